#include "app/widgets.h"

void
label_update (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_label (label), text))
    gtk_label_set_text (label, text);
}

void
label_update_markup (GtkLabel *label, const char *markup)
{
  if (!g_str_equal (gtk_label_get_label (label), markup))
    gtk_label_set_markup (label, markup);
}

void
button_show_playing (GtkButton *button, gboolean playing)
{
  const char *icon = playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";

  if (g_strcmp0 (gtk_button_get_icon_name (button), icon) != 0)
    gtk_button_set_icon_name (button, icon);
}

void
widget_update_class (GtkWidget *widget, const char *name, gboolean present)
{
  if (gtk_widget_has_css_class (widget, name) != present)
    (present ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
}

/* The focus moves only after a popover has closed, and so is cleared after that. */
static gboolean
release_keys_cb (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  /* What was chosen may have opened a place to type in. */
  if (!GTK_IS_TEXT_VIEW (focus) &&
      !(GTK_IS_TEXT (focus) && gtk_widget_get_mapped (focus) && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER)))
    gtk_window_set_focus (GTK_WINDOW (window), NULL);
  return G_SOURCE_REMOVE;
}

void
widget_release_keys (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  if (root && !g_object_get_data (G_OBJECT (root), "tabbing"))
    gtk_widget_add_tick_callback (GTK_WIDGET (root), release_keys_cb, NULL, NULL);
}

static gboolean
event_cb (GObject *window, GdkEvent *event)
{
  guint key = gdk_event_get_event_type (event) == GDK_KEY_PRESS ? gdk_key_event_get_keyval (event) : 0;

  if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab || gdk_event_get_event_type (event) == GDK_BUTTON_PRESS)
    g_object_set_data (window, "tabbing", key ? window : NULL);
  return FALSE;
}

void
window_watch_tabbing (GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "event", G_CALLBACK (event_cb), window);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

void
menu_button_release_keys (GtkMenuButton *button)
{
  g_signal_connect (gtk_menu_button_get_popover (button), "closed", G_CALLBACK (widget_release_keys), NULL);
}

void
menu_button_stretch_child (GtkMenuButton *button)
{
  GtkWidget *child = gtk_menu_button_get_child (button);

  gtk_widget_set_hexpand (child, TRUE);
  gtk_widget_set_halign (gtk_widget_get_parent (child), GTK_ALIGN_FILL);
}

void
action_enable (gpointer map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}

void
action_update (gpointer map, const char *name, GVariant *state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), state);
}

void
menu_append_choice (GMenu *menu, const char *label, const char *action, const char *target)
{
  g_autoptr (GString) text = g_string_new (label);
  g_autoptr (GMenuItem) item = NULL;

  /* A single underscore would mark a mnemonic. */
  g_string_replace (text, "_", "__", 0);
  item = g_menu_item_new (text->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, g_variant_new_string (target));
  g_menu_append_item (menu, item);
}

const char *
message_without_option (const char *message)
{
  const char *colon = g_str_has_prefix (message, "--") ? strstr (message, ": ") : NULL;
  return colon ? colon + 2 : message;
}
