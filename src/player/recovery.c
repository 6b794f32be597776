#include "player/recovery.h"

#include "player/stored.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "starstep", "unsaved", nullptr);
}

/* The copy itself is a new file each time it is written, so the lock is on another. */
static char *
get_lock_path (const Recovery *self)
{
  return g_strconcat (self->path, ".lock", nullptr);
}

static Recovery *
new_named (const char *base_name)
{
  g_autofree char *folder = get_folder ();
  Recovery *self = g_new (Recovery, 1);

  *self = (Recovery){ g_build_filename (folder, base_name, nullptr), -1 };
  return self;
}

Recovery *
recovery_new (void)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *base_name = g_strconcat (id, STORED_SUFFIX, nullptr);

  return new_named (base_name);
}

static void
unlock (Recovery *self)
{
  if (self->lock >= 0)
    close (self->lock);
  self->lock = -1;
}

static bool
lock (Recovery *self, GError **error)
{
  g_autofree char *path = get_lock_path (self);

  self->lock = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (self->lock >= 0 && flock (self->lock, LOCK_EX | LOCK_NB) == 0)
    return true;
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (errno), g_strerror (errno));
  unlock (self);
  return false;
}

/* The copy begins with two comments, the name and the origin. */
static bool
read_comments (Recovery *self)
{
  g_autofree char *text = nullptr;

  if (!g_file_get_contents (self->path, &text, nullptr, nullptr))
    return false;

  g_auto (GStrv) lines = g_strsplit (text, "\n", 3);
  if (g_strv_length (lines) < 3 || *lines[0] != '#' || *lines[1] != '#')
    return false;
  self->name = g_uri_unescape_string (lines[0] + 1, nullptr);
  self->origin = lines[1][1] ? g_uri_unescape_string (lines[1] + 1, nullptr) : nullptr;
  return self->name && g_utf8_validate (self->name, -1, nullptr);
}

Recovery *
recovery_claim (void)
{
  g_autofree char *folder = get_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, nullptr);
  Recovery *newest = nullptr;

  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    g_autoptr (Recovery) found = new_named (name);
    GStatBuf status;
    if (!g_str_has_suffix (name, STORED_SUFFIX) || g_stat (found->path, &status) != 0 ||
        (newest && status.st_mtime < newest->time) || !lock (found, nullptr) || !read_comments (found))
      continue;
    found->time = status.st_mtime;
    g_clear_pointer (&newest, recovery_free);
    newest = g_steal_pointer (&found);
  }
  return newest;
}

void
recovery_free (Recovery *self)
{
  unlock (self);
  g_free (self->path);
  g_free (self->name);
  g_free (self->origin);
  g_free (self);
}

bool
recovery_keep (Recovery *self, const GString *text, const char *name, const char *origin, GError **error)
{
  g_autofree char *folder = get_folder ();
  g_autofree char *absolute = origin ? g_canonicalize_filename (origin, nullptr) : g_strdup ("");
  g_autoptr (GString) copy = g_string_new ("#");

  g_string_append (g_string_append_uri_escaped (copy, name, nullptr, false), "\n#");
  g_string_append (g_string_append_uri_escaped (copy, absolute, "/", false), "\n");
  g_string_append_len (copy, text->str, (gssize) text->len);
  g_mkdir_with_parents (folder, 0700);
  return (self->lock >= 0 || lock (self, error)) &&
         g_file_set_contents_full (self->path, copy->str, (gssize) copy->len, G_FILE_SET_CONTENTS_CONSISTENT, 0600,
                                   error);
}

void
recovery_drop (Recovery *self)
{
  g_autofree char *lock_path = get_lock_path (self);

  if (self->lock < 0)
    return;
  g_unlink (self->path);
  g_unlink (lock_path);
  unlock (self);
}
