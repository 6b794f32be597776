#include "problems/flatpak.h"

#include <glib/gi18n.h>
#include <string.h>
#include <sys/stat.h>

bool
flatpak_is_running (void)
{
  return g_getenv ("FLATPAK_ID") != nullptr;
}

/* "ID/NAME" for a lent file, and "ID/FOLDER/NAME" for one in a lent folder. */
static const char *
within_portal (const char *path)
{
  if (path == nullptr || !flatpak_is_running ())
    return nullptr;

  g_autofree char *link = g_build_filename (g_get_user_runtime_dir (), "doc/", nullptr);
  const char *const mounts[] = { link, "/run/flatpak/doc/" };
  for (guint i = 0; i < G_N_ELEMENTS (mounts); i++)
    if (g_str_has_prefix (path, mounts[i]))
      return path + strlen (mounts[i]);
  return nullptr;
}

bool
flatpak_lends (const char *path)
{
  return within_portal (path) != nullptr;
}

bool
flatpak_lends_alone (const char *path)
{
  const char *rest = within_portal (path);

  return rest && strchr (rest, '/') == strrchr (rest, '/');
}

/* The sandbox's root lives in memory, and each folder that is shared with it is a mount of another device. */
bool
flatpak_forgets (const char *path)
{
  g_autofree char *name = g_path_get_dirname (path);
  struct stat folder;
  struct stat root;

  return flatpak_is_running () && stat (name, &folder) == 0 && stat ("/", &root) == 0 && folder.st_dev == root.st_dev;
}

const char *
flatpak_get_advice (void)
{
  return flatpak_is_running ()
           ? _ ("A Flatpak has none of your programs, and only the files that you choose in its window. To share a "
                "folder, run this and start Starstep again:\n"
                "flatpak override --user --filesystem=FOLDER io.github.starstep.Starstep")
           : nullptr;
}

void
flatpak_advise (GError **error)
{
  if (error == nullptr || !flatpak_is_running ())
    return;

  g_autofree char *message = (*error)->message;
  (*error)->message = g_strconcat (message, "\n", flatpak_get_advice (), nullptr);
}
