/* What a window is like when it closes, kept in a key file for the next. A file needs no installed schema. */
#include "app/paths.h"
#include "app/sidebar.h"
#include "app/widgets.h"
#include "app/window-private.h"

#include <glib/gstdio.h>

#define FILE_NAME "window.ini"
#define GROUP "window"

/* In pixels. */
static constexpr int LARGEST = 16384;

static void
save_cb (StarstepWindow *self)
{
  g_autofree char *path = path_in_state (FILE_NAME);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GVariant) page = g_action_group_get_action_state (G_ACTION_GROUP (self), "page");
  g_autoptr (GError) error = nullptr;
  AdwStyleManager *style = adw_style_manager_get_default ();
  double speed = player_get_speed (starstep_model_get_player (self->model));
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_key_file_set_integer (file, GROUP, "width", width);
  g_key_file_set_integer (file, GROUP, "height", height);
  g_key_file_set_boolean (file, GROUP, "maximized", gtk_window_is_maximized (GTK_WINDOW (self)));
  g_key_file_set_boolean (file, GROUP, "hides-sidebar", !window_wants_sidebar (self));
  g_key_file_set_string (file, GROUP, "page", g_variant_get_string (page, nullptr));
  g_key_file_set_string (file, GROUP, "shade", shades[starstep_model_get_shade (self->model)].name);
  g_key_file_set_double (file, GROUP, "speed", speed);
  if (adw_style_manager_get_color_scheme (style) != ADW_COLOR_SCHEME_DEFAULT)
    g_key_file_set_boolean (file, GROUP, "dark", adw_style_manager_get_dark (style));
  g_mkdir_with_parents (folder, 0700);
  if (!g_key_file_save_to_file (file, path, &error))
    g_message ("%s", error->message);
}

/* What is missing or makes no sense stays as usual. */
static void
restore_cb (GtkApplication *application, GtkWindow *window)
{
  if (!STARSTEP_IS_WINDOW (window))
    return;

  StarstepWindow *self = STARSTEP_WINDOW (window);
  g_autofree char *path = path_in_state (FILE_NAME);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_signal_connect (self, "unmap", G_CALLBACK (save_cb), nullptr);
  if (!g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, nullptr))
    return;

  int width = g_key_file_get_integer (file, GROUP, "width", nullptr);
  int height = g_key_file_get_integer (file, GROUP, "height", nullptr);
  double speed = g_key_file_get_double (file, GROUP, "speed", nullptr);
  g_autofree char *page = g_key_file_get_string (file, GROUP, "page", nullptr);
  g_autofree char *shade = g_key_file_get_string (file, GROUP, "shade", nullptr);

  if (MIN (width, height) > 0 && MAX (width, height) <= LARGEST)
    gtk_window_set_default_size (window, width, height);
  if (g_key_file_get_boolean (file, GROUP, "maximized", nullptr))
    gtk_window_maximize (window);
  if (page && sidebar_has_page (page))
    g_action_group_activate_action (G_ACTION_GROUP (self), "page", g_variant_new_string (page));
  gtk_widget_set_visible (GTK_WIDGET (self->sidebar), !g_key_file_get_boolean (file, GROUP, "hides-sidebar", nullptr));
  if (shade)
    g_action_group_activate_action (G_ACTION_GROUP (self), "shade", g_variant_new_string (shade));
  if (speed >= 0.01 && speed <= SPEED_MAX)
    player_set_speed (starstep_model_get_player (self->model), speed);
  if (g_key_file_has_key (file, GROUP, "dark", nullptr))
    adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                        g_key_file_get_boolean (file, GROUP, "dark", nullptr)
                                          ? ADW_COLOR_SCHEME_FORCE_DARK
                                          : ADW_COLOR_SCHEME_FORCE_LIGHT);
}

void
starstep_window_keep_settings (GtkApplication *application)
{
  g_signal_connect_after (application, "window-added", G_CALLBACK (restore_cb), nullptr);
}
