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

  *self = (Scratch){ g_dir_make_tmp ("starstep-XXXXXX", NULL), g_ptr_array_new_with_free_func (g_free) };
  g_assert_nonnull (self->folder);
  return self;
}

void
scratch_free (Scratch *self)
{
  for (guint i = 0; i < self->paths->len; i++)
    g_remove (self->paths->pdata[i]);
  g_rmdir (self->folder);
  g_ptr_array_unref (self->paths);
  g_free (self->folder);
  g_free (self);
}

static const char *
add_path (Scratch *self, const char *name)
{
  g_ptr_array_add (self->paths, g_build_filename (self->folder, name, NULL));
  return self->paths->pdata[self->paths->len - 1];
}

const char *
scratch_write (Scratch *self, const char *name, const void *bytes, gssize length)
{
  const char *path = add_path (self, name);

  g_assert_true (g_file_set_contents_full (path, bytes, length, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return path;
}

const char *
scratch_make_pipe (Scratch *self, const char *name)
{
  const char *path = add_path (self, name);

  g_assert_no_errno (mkfifo (path, 0600));
  return path;
}
