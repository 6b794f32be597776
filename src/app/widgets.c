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
button_show_playing (GtkButton *button, bool playing)
{
  const char *icon = playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";

  if (g_strcmp0 (gtk_button_get_icon_name (button), icon) != 0)
    gtk_button_set_icon_name (button, icon);
}

void
widget_update_class (GtkWidget *widget, const char *name, bool present)
{
  if (gtk_widget_has_css_class (widget, name) != present)
    (present ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
}

void
box_remove_all (GtkBox *box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (box)));)
    gtk_box_remove (box, child);
}

guint64
spin_button_read (GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return (guint64) gtk_spin_button_get_value (button);
}

char *
text_view_dup_text (GtkTextView *view)
{
  char *text;

  g_object_get (gtk_text_view_get_buffer (view), "text", &text, nullptr);
  return text;
}

/* A text field or a popover that has taken the keys meanwhile keeps them. */
static void
after_paint_cb (GdkFrameClock *clock, GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  g_signal_handlers_disconnect_by_func (clock, after_paint_cb, window);
  if (focus && !GTK_IS_TEXT (focus) && !GTK_IS_TEXT_VIEW (focus) &&
      gtk_widget_get_native (focus) == GTK_NATIVE (window))
    gtk_window_set_focus (window, nullptr);
}

void
widget_release_keys (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GdkFrameClock *clock = root ? gtk_widget_get_frame_clock (GTK_WIDGET (root)) : nullptr;

  /* GTK moves the focus out of a popover that has closed only at the end of the next frame. */
  if (clock && !g_object_get_data (G_OBJECT (root), "tabbing")) {
    g_signal_connect_object (clock, "after-paint", G_CALLBACK (after_paint_cb), root, G_CONNECT_AFTER);
    gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  }
}

static gboolean
event_cb (GObject *window, GdkEvent *event)
{
  guint key = gdk_event_get_event_type (event) == GDK_KEY_PRESS ? gdk_key_event_get_keyval (event) : 0;

  if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab || gdk_event_get_event_type (event) == GDK_BUTTON_PRESS)
    g_object_set_data (window, "tabbing", key ? window : nullptr);
  return false;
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
  g_signal_connect (gtk_menu_button_get_popover (button), "closed", G_CALLBACK (widget_release_keys), nullptr);
}

void
menu_button_stretch_child (GtkMenuButton *button)
{
  GtkWidget *child = gtk_menu_button_get_child (button);

  gtk_widget_set_hexpand (child, true);
  gtk_widget_set_halign (gtk_widget_get_parent (child), GTK_ALIGN_FILL);
}

void
action_enable (gpointer map, const char *name, bool enabled)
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
  g_autoptr (GMenuItem) item = nullptr;

  /* A single underscore would mark a mnemonic. */
  g_string_replace (text, "_", "__", 0);
  item = g_menu_item_new (text->str, nullptr);
  g_menu_item_set_action_and_target_value (item, action, g_variant_new_string (target));
  g_menu_append_item (menu, item);
}

const char *
message_without_option (const char *message)
{
  const char *colon = g_str_has_prefix (message, "--") ? strstr (message, ": ") : nullptr;
  return colon ? colon + 2 : message;
}
