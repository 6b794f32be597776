/* Open with Its Folder, which only a Flatpak has: the portal shows a file's companions only if their folder is chosen.
 */
#include "app/dialogs.h"
#include "app/window-private.h"
#include "problems/flatpak.h"

#include <glib/gi18n.h>

#define CHOSEN_NAME "chosen-name"

static void
folder_chosen_cb (const char *folder, gpointer self)
{
  g_autofree char *path = g_build_filename (folder, g_object_get_data (self, CHOSEN_NAME), nullptr);

  starstep_window_load (self, path);
}

static void
file_chosen_cb (const char *path, gpointer self)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *title = g_strdup_printf (_ ("Choose the Folder That Holds “%s”"), name);

  g_object_set_data_full (self, CHOSEN_NAME, g_path_get_basename (path), g_free);
  dialogs_choose_folder (self, title, folder_chosen_cb);
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  dialogs_choose_file (self, _ ("Open a Problem"), file_chosen_cb);
}

void
window_folder_init (StarstepWindow *self)
{
  static const GActionEntry entry = { "open-with-folder", open_cb };

  if (flatpak_is_running ())
    g_action_map_add_action_entries (G_ACTION_MAP (self), &entry, 1, self);
}
