#include "app/card.h"
#include "app/desktop.h"
#include "app/pages.h"
#include "app/window-support.h"
#include "problems/graph/graph-problem.h"
#include "problems/grid/grid.h"

#include <math.h>

#define FORK "directed\nstart: S\ngoal: G\nfrom to cost\nS A 1\nS B 4\nA G 9\n\nnode x y\nS 0 1\nA 1 0\nB 1 2\nG 2 1\n"

static StarstepStage *
get_stage (StarstepWindow *window)
{
  return window_stage_at (window, player_get_active (window_player (window)));
}

/* Gives the focus keys such as "Right <Control>Down", with no frame between them. */
static void
press (StarstepWindow *window, const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (gtk_window_get_focus (GTK_WINDOW (window)));

  for (char **name = names; *name; name++) {
    GdkModifierType held;
    guint key;
    bool taken = false;

    g_assert_true (gtk_accelerator_parse (*name, &key, &held));
    for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
      g_autoptr (GObject) controller = g_list_model_get_object (controllers, i);
      if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
        g_signal_emit_by_name (controller, "key-pressed", key, 0, held, &taken);
    }
    g_assert_true (taken);
  }
  settle (window);
}

static void
assert_name (gpointer widget, const char *clue)
{
  g_autofree char *name = gtk_test_accessible_check_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, "");

  if (name == nullptr || !strstr (name, clue))
    g_error ("wanted “%s” in the name “%s”", clue, name ? name : "");
}

static void
test_cursor_predicts (void)
{
  StarstepWindow *window = open_window (write_file ("fork.txt", FORK), "--algorithm dijkstra --versus none --step 1");

  activate (window, "win.predict");
  activate (window, "win.cursor");
  assert_name (get_stage (window), "S: current");
  press (window, "Up");
  assert_name (get_stage (window), "B: open, g = 4");
  press (window, "Return");
  g_assert_true (shows_text (window, "Not that one."));
  press (window, "Down Return");
  g_assert_true (shows_text (window, "Right."));
  assert_name (get_stage (window), "A: current");
  press (window, "Escape");
  g_assert_null (gtk_window_get_focus (GTK_WINDOW (window)));
  assert_name (get_stage (window), "Dijkstra");
  close_window (window);
}

static void
test_cursor_gives_the_ends (void)
{
  StarstepWindow *window =
    open_window (write_file ("bare.map", "type octile\nheight 3\nwidth 4\nmap\n....\n....\n....\n"), "");
  StarstepModel *model = starstep_window_get_model (window);

  g_assert_cmpstr (starstep_model_get_wanted_end (model), ==, "start");
  activate (window, "win.cursor");
  press (window, "<Control>Up <Control>Left Right Return");
  press (window, "<Control>Up <Control>Right Down Return");
  g_assert_null (starstep_model_get_wanted_end (model));

  const Grid *grid = (const Grid *) window_document (window)->problem;
  g_assert_cmpuint (grid->start, ==, map_cell (grid->map, 1, 0));
  g_assert_cmpuint (grid->goal, ==, map_cell (grid->map, 3, 1));
  close_window (window);
}

static void
test_cursor_paints_walls (void)
{
  StarstepWindow *window = open_window (write_file ("field.txt", "S....\n.....\n....G\n"), "");

  activate (window, "win.edit");
  activate (window, "win.cursor");
  press (window, "<Control>Up <Control>Left Right space Right Down space Left Left Return");

  const Map *map = ((const Grid *) window_document (window)->problem)->map;
  for (guint i = 0; i < 15; i++)
    g_assert_cmpint (map->costs[map_cell (map, i % 5, i / 5)] == 0, ==, i == 1 || i == 2 || i == 5 || i == 7);
  assert_name (get_stage (window), "Wall at 0,1");
  close_window (window);
}

static void
test_cursor_draws_a_graph (void)
{
  StarstepWindow *window = open_window (write_file ("fork.txt", FORK), "--versus none");

  activate (window, "win.edit");
  activate (window, "win.cursor");
  activate (window, "win.tool(1)");
  press (window, "<Control>Left Return");
  g_assert_cmpuint (((const GraphProblem *) window_document (window)->problem)->graph->n_vertices, ==, 5);
  g_assert_true (GTK_IS_TEXT (gtk_window_get_focus (GTK_WINDOW (window))));
  activate (window, "win.tool(2)");
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (get_stage (window))));
  press (window, "Return greater");
  press (window, "less less Return");
  g_assert_cmpuint (((const GraphProblem *) window_document (window)->problem)->graph->n_edges, ==, 4);
  close_window (window);
}

static void
test_cursor_slides_tiles_and_selects_in_a_tree (void)
{
  StarstepWindow *window = open_window (write_file ("eight.txt", "1 2 3\n4 5 6\n0 7 8\n"), "--step 1");

  activate (window, "win.cursor");
  press (window, "Down Return");
  g_assert_true (shows_text (window, "Selected"));
  assert_name (get_stage (window), ": open, g = 1");
  activate (window, "win.switch-pane");
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (get_stage (window))));
  activate (window, "win.edit");
  press (window, "<Control>Down <Control>Right Return");
  assert_name (get_stage (window), "Place 9");
  g_assert_cmpuint (search_get_counts (player_get_run (window_player (window), 1)->search).expanded, ==, 0);
  close_window (window);
}

static void
test_lists_take_arrows (void)
{
  StarstepWindow *window = open_window (write_file ("fork.txt", FORK), "--algorithm dijkstra --step 1");

  activate (window, "win.page::lists");
  gtk_widget_grab_focus (find_widget (find_widget (window, STARSTEP_TYPE_LISTS_PAGE, 0), GTK_TYPE_DRAWING_AREA, 0));
  press (window, "Down Down Down");
  activate (window, "win.page::state");
  assert_name (find_widget (find_widget (window, STARSTEP_TYPE_STATE_PAGE, 0), GTK_TYPE_DRAWING_AREA, 0), "B: open");
  close_window (window);
}

static graphene_rect_t
measure_card (StarstepWindow *window, guint lane)
{
  graphene_rect_t bounds;

  g_assert_true (
    gtk_widget_compute_bounds (find_widget (window, STARSTEP_TYPE_CARD, lane), GTK_WIDGET (window), &bounds));
  return bounds;
}

static void
test_small_windows (void)
{
  static const char *const actions[] = { "win.lesson::12-find-the-bug.starstep", "win.edit", "win.edit",
                                         "card.view::audit", "win.predict" };
  StarstepWindow *window = open_window (nullptr, "");

  resize_window (window, 900, 900);
  g_assert_cmpfloat (measure_card (window, 1).origin.x, ==, measure_card (window, 0).origin.x);
  g_assert_cmpfloat (measure_card (window, 1).origin.y, >, measure_card (window, 0).size.height);
  resize_window (window, 1024, 600);
  g_assert_cmpfloat (starstep_stage_lay_out (get_stage (window)).view.height, >, 180);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    activate (window, actions[i]);

    graphene_rect_t right = measure_card (window, 1);
    g_assert_cmpfloat (right.origin.y, ==, measure_card (window, 0).origin.y);
    g_assert_cmpfloat (right.origin.x + right.size.width, <, 1024);
    g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (window)), <=, 600);
  }
  close_window (window);
}

/* Returns how many controls it has checked. */
static guint
check_names (GtkWidget *widget)
{
  bool is_whole = GTK_IS_MENU_BUTTON (widget) || GTK_IS_EDITABLE (widget) || GTK_IS_BUTTON (widget);
  bool is_control = is_whole || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SCALE (widget) || GTK_IS_SWITCH (widget) ||
                    GTK_IS_TEXT_VIEW (widget) || (GTK_IS_DRAWING_AREA (widget) && gtk_widget_get_focusable (widget));
  const char *icon = GTK_IS_BUTTON (widget)        ? gtk_button_get_icon_name (GTK_BUTTON (widget))
                     : GTK_IS_MENU_BUTTON (widget) ? gtk_menu_button_get_icon_name (GTK_MENU_BUTTON (widget))
                                                   : nullptr;
  guint count = is_control;

  if (!gtk_widget_get_mapped (widget) || GTK_IS_WINDOW_CONTROLS (widget))
    return 0;
  if (is_control && !gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL) &&
      !gtk_test_accessible_has_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    g_test_fail_printf ("a %s in a %s has no name", G_OBJECT_TYPE_NAME (widget),
                        G_OBJECT_TYPE_NAME (gtk_widget_get_parent (widget)));
  if (icon && gtk_widget_get_tooltip_text (widget) == nullptr)
    g_test_fail_printf ("the button with %s has no tooltip", icon);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !is_whole;
       child = gtk_widget_get_next_sibling (child))
    count += check_names (child);
  return count;
}

static void
test_controls_have_names (void)
{
  static const char *const actions[] = {
    "win.page::heuristic",
    "win.page::breakpoints",
    "win.page::lists",
    "win.page::compare",
    "win.page::setup",
    "win.edit",
    "win.tool(1)",
    "win.edit",
    "win.end",
    "card.solution",
    "win.predict",
    "win.present",
    "win.page::state",
    "win.lesson::12-find-the-bug.starstep",
    "win.write",
    "win.export",
    "win.new",
  };
  StarstepWindow *window = open_window (nullptr, "");
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    activate (window, actions[i]);
    for (guint j = g_list_model_get_n_items (windows); j-- > 0;) {
      g_autoptr (GtkWindow) top = g_list_model_get_item (windows, j);
      g_assert_cmpuint (check_names (GTK_WIDGET (top)), >=, 2);
      if (top != GTK_WINDOW (window))
        gtk_window_destroy (top);
    }
  }
  close_window (window);
}

static void
test_warning_is_dismissed (void)
{
  StarstepWindow *window = open_window (write_file ("fork.txt", FORK), "");

  g_assert_true (starstep_model_set_heuristic (starstep_window_get_model (window), 1, "h.txt", "S 1\nA 1\n", nullptr));
  settle (window);

  g_autofree char *warning = g_strchomp (g_strdup (player_get_run (window_player (window), 1)->space->warnings));
  g_assert_true (shows_text (window, warning));
  activate (window, "win.dismiss");
  activate (window, "win.step");
  g_assert_false (shows_text (window, warning));
  close_window (window);
}

static void
test_pieces_jump_without_motion (void)
{
  StarstepWindow *window = open_window (write_file ("eight.txt", "1 2 3\n4 5 6\n0 7 8\n"), "--versus none --step end");
  StarstepModel *model = starstep_window_get_model (window);

  starstep_model_open_playback (model, 0);
  playback_advance (starstep_model_get_playback (model), 0.01);
  g_assert_cmpfloat (starstep_model_get_scene (model, 0).lit_moves, ==, 1);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", true, nullptr);
  g_assert_cmpfloat (starstep_model_get_scene (model, 0).lit_moves, <, 1);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", false, nullptr);
  close_window (window);
}

/* As WCAG 2 defines them. */
static double
measure_luminance (Colour colour)
{
  static constexpr double weights[] = { 0.0722, 0.7152, 0.2126 };
  double sum = 0;

  for (guint i = 0; i < 3; i++) {
    double part = (colour >> 8 * i & 0xff) / 255.0;
    sum += weights[i] * (part <= 0.04045 ? part / 12.92 : pow ((part + 0.055) / 1.055, 2.4));
  }
  return sum;
}

static double
measure_contrast (Colour a, Colour b)
{
  double ratio = (measure_luminance (a) + 0.05) / (measure_luminance (b) + 0.05);
  return MAX (ratio, 1 / ratio);
}

static void
test_stark_palettes (void)
{
  for (int dark = 0; dark < 2; dark++) {
    const Palette *palette = palette_get_stark (dark);

    g_assert_cmpfloat (measure_contrast (palette->dim, palette->inset), >=, 7);
    g_assert_cmpfloat (measure_contrast (palette->text, palette->ramp_high), >=, 7);
    g_assert_cmpfloat (measure_contrast (palette->link, palette->card), >=, 4.5);
    g_assert_cmpfloat (measure_contrast (palette->looks[LOOK_OPEN].strong, palette->ramp_high), >=, 1.8);
    for (Look look = 0; look < N_LOOKS; look++) {
      g_assert_cmpfloat (measure_contrast (palette->looks[look].ink, palette->looks[look].soft), >=, 7);
      g_assert_cmpfloat (measure_contrast (palette->looks[look].strong, palette->card), >=, 3);
    }
  }
}

static void
test_open_and_closed_differ_in_lightness ()
{
  for (guint i = 0; i < 4; i++) {
    const Palette *palette = i < 2 ? palette_get (i % 2) : palette_get_stark (i % 2);

    for (guint tenth = 0; tenth <= 10; tenth++)
      g_assert_cmpfloat (
        measure_contrast (palette->open_afar, colour_mix (palette->ramp_low, palette->ramp_high, tenth / 10.0)), >=,
        1.8);
    g_assert_cmpfloat (measure_contrast (palette->open_afar, palette->card), >=, 3);
  }
}

/* The last test, since it leaves the application keeping settings. */
static void
test_settings_are_remembered (void)
{
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "starstep", "window.ini", nullptr);

  /* The script that runs the test names a folder of its own. */
  g_assert_nonnull (g_getenv ("XDG_STATE_HOME"));
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  starstep_window_keep_settings (GTK_APPLICATION (g_application_get_default ()));

  StarstepWindow *window = open_window (nullptr, "");
  resize_window (window, 1100, 700);

  int width = gtk_widget_get_width (GTK_WIDGET (window));
  activate (window, "win.page::compare");
  activate (window, "win.shade::g");
  activate (window, "win.speed(99)");
  activate (window, "win.dark");
  activate (window, "win.predict");
  close_window (window);
  desktop_set_dark (false);

  window = open_window (nullptr, "");
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), ==, width);
  g_assert_nonnull (find_widget (window, STARSTEP_TYPE_COMPARE_PAGE, 0));
  g_assert_cmpint (starstep_model_get_shade (starstep_window_get_model (window)), ==, SHADE_G);
  g_assert_cmpfloat (player_get_speed (window_player (window)), ==, SPEED_MAX);
  g_assert_true (desktop_get_palette ()->dark);
  activate (window, "win.sidebar");
  activate (window, "win.dark");
  close_window (window);

  window = open_window (nullptr, "");
  g_assert_null (find_widget (window, STARSTEP_TYPE_COMPARE_PAGE, 0));
  g_assert_cmpint (adw_style_manager_get_color_scheme (adw_style_manager_get_default ()), ==, ADW_COLOR_SCHEME_DEFAULT);
  close_window (window);

  g_assert_true (
    g_file_set_contents (path, "[window]\nwidth=-3\nheight=x\npage=no\nshade=no\nspeed=nan\n", -1, nullptr));
  window = open_window (nullptr, "");
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), >, 1500);
  g_assert_nonnull (find_widget (window, STARSTEP_TYPE_STATE_PAGE, 0));
  g_assert_cmpfloat (player_get_speed (window_player (window)), ==, 4);
  close_window (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  window_support_init (false);
  g_test_add_func ("/access/cursor-predicts", test_cursor_predicts);
  g_test_add_func ("/access/cursor-gives-the-ends", test_cursor_gives_the_ends);
  g_test_add_func ("/access/cursor-paints-walls", test_cursor_paints_walls);
  g_test_add_func ("/access/cursor-draws-a-graph", test_cursor_draws_a_graph);
  g_test_add_func ("/access/cursor-on-puzzles", test_cursor_slides_tiles_and_selects_in_a_tree);
  g_test_add_func ("/access/lists-take-arrows", test_lists_take_arrows);
  g_test_add_func ("/access/small-windows", test_small_windows);
  g_test_add_func ("/access/controls-have-names", test_controls_have_names);
  g_test_add_func ("/access/warning-is-dismissed", test_warning_is_dismissed);
  g_test_add_func ("/access/pieces-jump-without-motion", test_pieces_jump_without_motion);
  g_test_add_func ("/access/stark-palettes", test_stark_palettes);
  g_test_add_func ("/app/access/open-and-closed-differ-in-lightness", test_open_and_closed_differ_in_lightness);
  g_test_add_func ("/access/settings-are-remembered", test_settings_are_remembered);
  return g_test_run ();
}
