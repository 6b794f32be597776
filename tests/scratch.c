#include "scratch.h"

#include <glib/gstdio.h>
#include <sys/stat.h>

struct Scratch {
  char *folder;
  GPtrArray *paths;
};

Scratch *
scratch_new (void)
{
  Scratch *self = g_new (Scratch, 1);

  *self = (Scratch){ g_dir_make_tmp ("starstep-XXXXXX", nullptr), g_ptr_array_new_with_free_func (g_free) };
  g_assert_nonnull (self->folder);
  return self;
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? nullptr : g_dir_open (path, 0, nullptr);

  for (const char *name; folder && (name = g_dir_read_name (folder));) {
    g_autofree char *child = g_build_filename (path, name, nullptr);
    remove_tree (child);
  }
  g_remove (path);
}

void
scratch_free (Scratch *self)
{
  remove_tree (self->folder);
  g_ptr_array_unref (self->paths);
  g_free (self->folder);
  g_free (self);
}

void
scratch_stand_in_for (Scratch *self, const char *variable)
{
  g_setenv (variable, self->folder, true);
}

static const char *
add_path (Scratch *self, const char *name)
{
  g_ptr_array_add (self->paths, g_build_filename (self->folder, name, nullptr));
  return self->paths->pdata[self->paths->len - 1];
}

const char *
scratch_write (Scratch *self, const char *name, const void *bytes, gssize length)
{
  const char *path = add_path (self, name);

  g_assert_true (g_file_set_contents_full (path, bytes, length, G_FILE_SET_CONTENTS_NONE, 0600, nullptr));
  return path;
}

const char *
scratch_make_pipe (Scratch *self, const char *name)
{
  const char *path = add_path (self, name);

  g_assert_no_errno (mkfifo (path, 0600));
  return path;
}
