/* Uses the window at random, through whatever keys, menus and controls it has on screen. It passes if nothing warns
 * or crashes, and every window is freed. The arguments, both optional: seconds to go on for, and a seed. */
#include "app/card.h"
#include "app/window-support.h"
#include "samples.h"
#include "scripts.h"

constexpr guint MOVES_A_WINDOW = 60;
constexpr guint USUAL_WINDOWS = 4;

static const char *const texts[] = {
  "", "0", "1", "2.5", "7", "-3", "1e99", "A", "2,2", "a_b 50%", "北京", "3 1 2", "1 2 3 4 5 6 7 0 8",
};
static const char *const scripts[] = {
  MANHATTAN,
  WITH_BLANK,
  THRICE,
  INCONSISTENT_VALUES,
  "function h(s) return 1 end",
  "function h(s) return 1 +* 2 end",
  "function h(s) while true do end end",
  "function h(s) return math.huge end",
  "",
  "A 3\nB 1\n",
};

static GRand *dice;
static guint n_seconds;
static guint seed = 1;
static guint n_moves;

static guint
roll (guint n)
{
  return (guint) g_rand_int_range (dice, 0, (gint32) n);
}

static gpointer
pick_widget (gpointer root, GType type)
{
  g_autoptr (GPtrArray) widgets = list_widgets (root, type);
  GtkWidget *widget = widgets->len > 0 ? widgets->pdata[roll (widgets->len)] : nullptr;

  return widget && gtk_widget_is_sensitive (widget) ? widget : nullptr;
}

static void
press_key (GtkWindow *window)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (window));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);
    if (g_strcmp0 (gtk_event_controller_get_name (controller), "keys") != 0)
      continue;

    GListModel *shortcuts = G_LIST_MODEL (controller);
    g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, roll (g_list_model_get_n_items (shortcuts)));
    g_autofree char *keys = gtk_shortcut_trigger_to_string (gtk_shortcut_get_trigger (shortcut));
    g_debug ("key %s", keys);
    if (!strstr (keys, "<Control>q"))
      gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), 0, GTK_WIDGET (window), nullptr);
  }
}

static void
choose_item (GtkWidget *button, GMenuModel *menu)
{
  if (menu == nullptr || g_menu_model_get_n_items (menu) == 0)
    return;

  int index = (int) roll (g_menu_model_get_n_items (menu));
  g_autoptr (GMenuLinkIter) links = g_menu_model_iterate_item_links (menu, index);
  g_autoptr (GVariant) target = g_menu_model_get_item_attribute_value (menu, index, G_MENU_ATTRIBUTE_TARGET, nullptr);
  g_autoptr (GMenuModel) inner = nullptr;
  g_autofree char *action = nullptr;

  if (g_menu_link_iter_get_next (links, nullptr, &inner)) {
    choose_item (button, inner);
  } else if (g_menu_model_get_item_attribute (menu, index, G_MENU_ATTRIBUTE_ACTION, "s", &action) &&
             !g_str_equal (action, "window.close")) {
    g_autofree char *name = g_action_print_detailed_name (action, target);
    g_debug ("menu %s", name);
    gtk_widget_activate_action_variant (button, action, target);
  }
}

static void
use_menu (GtkWindow *window)
{
  GtkMenuButton *button = pick_widget (window, GTK_TYPE_MENU_BUTTON);

  if (button)
    choose_item (GTK_WIDGET (button), gtk_menu_button_get_menu_model (button));
}

static void
click_button (GtkWindow *window)
{
  GtkWidget *button = pick_widget (window, GTK_TYPE_BUTTON);

  if (button == nullptr || gtk_widget_get_ancestor (button, GTK_TYPE_WINDOW_CONTROLS) ||
      gtk_widget_get_ancestor (button, GTK_TYPE_MENU_BUTTON) || gtk_widget_get_ancestor (button, GTK_TYPE_DROP_DOWN))
    return;
  g_debug ("button %s, %s", gtk_button_get_label (GTK_BUTTON (button)) ?: "",
           gtk_widget_get_tooltip_text (button) ?: "");
  g_signal_emit_by_name (button, "clicked");
}

static void
change_setting (GtkWindow *window)
{
  const GType types[] = { GTK_TYPE_DROP_DOWN, GTK_TYPE_CHECK_BUTTON, GTK_TYPE_SWITCH, GTK_TYPE_RANGE,
                          GTK_TYPE_LIST_VIEW };
  gpointer widget = pick_widget (window, types[roll (G_N_ELEMENTS (types))]);

  if (widget == nullptr)
    return;
  g_debug ("change a %s", G_OBJECT_TYPE_NAME (widget));
  if (GTK_IS_DROP_DOWN (widget)) {
    gtk_drop_down_set_selected (widget, roll (MAX (g_list_model_get_n_items (gtk_drop_down_get_model (widget)), 1)));
  } else if (GTK_IS_RANGE (widget)) {
    gtk_range_set_value (widget, g_rand_double (dice) * gtk_adjustment_get_upper (gtk_range_get_adjustment (widget)));
  } else if (GTK_IS_LIST_VIEW (widget)) {
    gtk_widget_activate_action (widget, "list.activate-item", "u", roll (8));
  } else {
    gtk_widget_activate (widget);
  }
}

static void
type_text (GtkWindow *window)
{
  GtkTextView *view = pick_widget (window, GTK_TYPE_TEXT_VIEW);
  GtkEditable *field = pick_widget (window, GTK_TYPE_TEXT);

  if (view && gtk_text_view_get_editable (view) && roll (2)) {
    guint index = roll (G_N_ELEMENTS (scripts));
    g_debug ("write script %u", index);
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (view), scripts[index], -1);
  } else if (field) {
    const char *text = texts[roll (G_N_ELEMENTS (texts))];
    g_debug ("type “%s”", text);
    gtk_editable_set_text (field, text);
    g_signal_emit_by_name (field, "activate");
  }
}

static void
drag (GtkWindow *window)
{
  g_autoptr (GtkWidget) area = nullptr;

  if (!g_set_object (&area, pick_widget (window, GTK_TYPE_DRAWING_AREA)))
    return;

  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (area);
  g_autoptr (GtkEventController) gesture = nullptr;
  double x = g_rand_double (dice) * gtk_widget_get_width (area);
  double y = g_rand_double (dice) * gtk_widget_get_height (area);
  double reach = roll (2) * 200.0;
  double dx = g_rand_double_range (dice, -1, 1) * reach;
  double dy = g_rand_double_range (dice, -1, 1) * reach;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);
    if (GTK_IS_GESTURE_DRAG (controller) && (gesture == nullptr || roll (2)))
      g_set_object (&gesture, controller);
  }
  if (gesture == nullptr)
    return;
  g_debug ("drag a %s at %.0f, %.0f by %.0f, %.0f", G_OBJECT_TYPE_NAME (area), x, y, dx, dy);
  g_signal_emit_by_name (gesture, "drag-begin", x, y);
  g_signal_emit_by_name (gesture, "drag-update", dx / 2, dy / 2);
  g_signal_emit_by_name (gesture, "drag-update", dx, dy);
  g_signal_emit_by_name (gesture, "drag-end", dx, dy);
}

static void
paste_problem (GtkWindow *window)
{
  g_autofree char *text = roll (2) ? random_tiles (dice, 2 + roll (3), 2 + roll (2), roll (30))
                                   : random_maze (dice, 2 + roll (30), 2 + roll (20), 0.25, roll (2));

  g_debug ("paste\n%s", text);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.paste", nullptr);
}

static void
open_example (GtkWindow *window)
{
  GtkMenuButton *open = find_widget (window, GTK_TYPE_MENU_BUTTON, 0);

  if (open)
    choose_item (GTK_WIDGET (open), gtk_menu_button_get_menu_model (open));
}

static void
resize (GtkWindow *window)
{
  gtk_window_set_default_size (window, 700 + (int) roll (900), 500 + (int) roll (400));
}

static GtkWindow *
find_dialog (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);
    if (!STARSTEP_IS_WINDOW (window) && gtk_widget_get_visible (GTK_WIDGET (window)))
      return window;
  }
  return nullptr;
}

/* No link is ever followed. */
static void
use_dialog (GtkWindow *dialog)
{
  static void (*const moves[]) (GtkWindow *) = { click_button, click_button, change_setting, type_text };

  g_debug ("in a %s", G_OBJECT_TYPE_NAME (dialog));
  if (ADW_IS_ABOUT_WINDOW (dialog) || roll (8) == 0)
    gtk_window_close (dialog);
  else
    moves[roll (G_N_ELEMENTS (moves))](dialog);
}

static void
use_window (GtkWindow *window)
{
  static const struct {
    void (*make) (GtkWindow *window);
    guint weight;
  } moves[] = { { press_key, 25 }, { use_menu, 17 },    { click_button, 20 }, { drag, 20 }, { change_setting, 6 },
                { type_text, 6 },  { open_example, 4 }, { paste_problem, 1 }, { resize, 1 } };

  guint i = 0;

  for (guint left = roll (100); left >= moves[i].weight; i++)
    left -= moves[i].weight;
  moves[i].make (window);
}

/* Often not even until the next frame, as when keys repeat. */
static void
pass_time (void)
{
  static const guint milliseconds[] = { 0, 0, 0, 5, 20, 20, 20, 80 };
  gint64 end = g_get_monotonic_time () + milliseconds[roll (G_N_ELEMENTS (milliseconds))] * G_TIME_SPAN_MILLISECOND;

  WAIT_UNTIL (g_get_monotonic_time () >= end);
}

static void
use_one_window (void)
{
  StarstepWindow *window = open_window (nullptr, nullptr);

  open_example (GTK_WINDOW (window));
  for (guint i = 0; i < MOVES_A_WINDOW; i++, n_moves++) {
    GtkWindow *dialog = find_dialog ();
    if (dialog)
      use_dialog (dialog);
    else
      use_window (GTK_WINDOW (window));
    pass_time ();
  }
  while (find_dialog ()) {
    gtk_window_close (find_dialog ());
    pass_time ();
  }
  /* As a click on the close button would. GTK 4.8 warns if a popover's tooltip falls due after its window is gone. */
  for (GtkPopover *popover; (popover = find_widget (window, GTK_TYPE_POPOVER, 0)); pass_time ())
    gtk_popover_popdown (popover);
  if (roll (2)) {
    gtk_widget_activate_action (GTK_WIDGET (window), "win.debug", "s", "audit");
    pass_time ();
  }
  close_window (window);
}

static void
test_nothing_goes_wrong (void)
{
  gint64 end = g_get_monotonic_time () + n_seconds * G_TIME_SPAN_SECOND;
  guint n_windows = 0;

  for (; n_seconds ? g_get_monotonic_time () < end : n_windows < USUAL_WINDOWS; n_windows++) {
    g_test_message ("seed %u", seed + n_windows);
    dice = g_rand_new_with_seed (seed + n_windows);
    use_one_window ();
    g_rand_free (dice);
  }
  g_test_message ("%u moves in %u windows", n_moves, n_windows);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  if (argc > 1)
    n_seconds = (guint) g_ascii_strtoull (argv[1], nullptr, 10);
  if (argc > 2)
    seed = (guint) g_ascii_strtoull (argv[2], nullptr, 10);
  window_support_init (true);
  /* GTK 4.8 leaks a task when an empty clipboard is read. */
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), BOARD);
  g_test_add_func ("/app/random-use/nothing-goes-wrong", test_nothing_goes_wrong);
  return g_test_run ();
}
