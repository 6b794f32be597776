#include "app/paths.h"

#include <gio/gio.h>
#include <string.h>

char *
path_in_state (const char *name)
{
  return g_build_filename (g_get_user_state_dir (), "starstep", name, nullptr);
}

int
path_measure_stem (const char *path)
{
  const char *dot = strrchr (path, '.');

  return (int) (dot && dot > path && !strchr (dot, G_DIR_SEPARATOR) ? (gsize) (dot - path) : strlen (path));
}

char *
path_dup_version (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
    g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, nullptr, nullptr);

  return info ? g_strdup (g_file_info_get_etag (info)) : nullptr;
}

int
path_compare (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}
