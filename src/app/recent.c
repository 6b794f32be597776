#include "app/recent.h"

#include "app/paths.h"
#include "app/widgets.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* A URI a line, the latest first. */
#define LIST_NAME "recent-files"
constexpr int MOST_KEPT = 10;
constexpr int MOST_LETTERS = 36;

static bool
is_enabled (void)
{
  gboolean enabled;

  g_object_get (gtk_settings_get_default (), "gtk-recent-files-enabled", &enabled, nullptr);
  return enabled;
}

static GStrv
read_list (void)
{
  g_autofree char *path = path_in_state (LIST_NAME);
  g_autofree char *text = nullptr;
  bool found =
    is_enabled () && g_file_get_contents (path, &text, nullptr, nullptr) && g_utf8_validate (text, -1, nullptr);

  return g_strsplit (found ? g_strchomp (text) : "", "\n", -1);
}

void
recent_add (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *list = path_in_state (LIST_NAME);
  g_autofree char *folder = g_path_get_dirname (list);
  g_auto (GStrv) older = read_list ();
  g_autoptr (GString) text = g_string_new (uri);

  for (guint i = 0, count = 1; older[i] && count < MOST_KEPT; i++) {
    if (!g_str_equal (older[i], uri)) {
      g_string_append_printf (text, "\n%s", older[i]);
      count++;
    }
  }
  g_string_append_c (text, '\n');
  /* Replacing the file whole would make the window wait for the disk, and GLib does not cut short one that exists. */
  recent_clear ();
  if (is_enabled () && g_mkdir_with_parents (folder, 0700) == 0)
    g_file_set_contents_full (list, text->str, -1, G_FILE_SET_CONTENTS_NONE, 0600, nullptr);
}

void
recent_clear (void)
{
  g_autofree char *path = path_in_state (LIST_NAME);
  g_remove (path);
}

/* The file's name, after its folder's if another in the list has the same. */
static char *
make_label (GStrv uris, guint index, const char *path)
{
  const char *name = strrchr (uris[index], '/');
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *folder = g_filename_display_basename (parent);
  g_autofree char *own = g_filename_display_basename (path);
  bool has_twin = false;

  for (guint i = 0; uris[i]; i++)
    has_twin |= i != index && g_str_has_suffix (uris[i], name);

  g_autofree char *label = has_twin ? g_strconcat (folder, "/", own, nullptr) : g_steal_pointer (&own);
  glong excess = g_utf8_strlen (label, -1) - MOST_LETTERS;
  return excess > 0 ? g_strconcat ("…", g_utf8_offset_to_pointer (label, excess), nullptr) : g_steal_pointer (&label);
}

void
recent_fill_menu (GMenu *menu, const char *open_action, const char *clear_action)
{
  g_auto (GStrv) uris = read_list ();

  g_menu_remove_all (menu);
  for (guint i = 0; i < MOST_KEPT && uris[i]; i++) {
    g_autofree char *path = g_filename_from_uri (uris[i], nullptr, nullptr);
    g_autofree char *label = path && g_file_test (path, G_FILE_TEST_EXISTS) ? make_label (uris, i, path) : nullptr;
    if (label)
      menu_append_choice (menu, label, open_action, uris[i]);
  }
  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) > 0)
    g_menu_append (menu, _ ("_Clear the List"), clear_action);
  else
    g_menu_append (menu, _ ("No files yet"), "win.none");
}
