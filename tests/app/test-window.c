#include "app/examples.h"
#include "app/stage.h"
#include "app/window-support.h"
#include "draw/views/views.h"

#define SAMPLE "2 3 4 1 5 x 7 6 8\n"
#define HARD_15 "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3\n"

static guint64
shown_step (StarstepWindow *window)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (window), "seek");
  return g_variant_get_uint64 (state);
}

static bool
is_playing (StarstepWindow *window)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (window), "play");
  return g_variant_get_boolean (state);
}

static void
test_steps_goes_back_and_plays_to_the_end (void)
{
  StarstepWindow *window = open_window (write_file ("board.txt", SAMPLE), nullptr);
  GtkWidget *stage = find_widget (window, STARSTEP_TYPE_STAGE, 1);

  g_assert_true (shows_text (window, "board.txt"));
  g_assert_cmpuint (shown_step (window), ==, 0);
  g_assert_false (is_playing (window));
  assert_sentence (window, 1, "only the start open");

  activate (window, "win.step");
  activate (window, "win.step");
  g_autofree char *second = hash_pixels (stage);
  assert_sentence (window, 1, "Expands 2 3 _ / 1 5 4 / 7 6 8: f = 1 + 8 = 9");
  activate (window, "win.step");
  g_autofree char *third = hash_pixels (stage);
  activate (window, "win.step-back");
  g_autofree char *again = hash_pixels (stage);
  g_assert_cmpuint (shown_step (window), ==, 2);
  g_assert_cmpstr (second, !=, third);
  g_assert_cmpstr (second, ==, again);

  activate (window, "win.speed(99)");
  activate (window, "win.play");
  g_assert_false (is_playing (window));
  g_assert_cmpuint (shown_step (window), ==, 31873);
  assert_sentence (window, 1, "19 moves, which is optimal. A* expanded 312 nodes, BFS 31,872.");

  activate (window, "win.seek(uint64 99999999)");
  g_assert_cmpuint (shown_step (window), ==, 31873);
  activate (window, "win.step-back");
  g_assert_cmpuint (shown_step (window), ==, 31872);
  close_window (window);
}

static void
test_plays_the_solution (void)
{
  StarstepWindow *window = open_window (write_file ("board.txt", SAMPLE), "--versus none --step end");
  StarstepStage *stage = find_widget (window, STARSTEP_TYPE_STAGE, 0);
  StarstepModel *model = starstep_window_get_model (window);

  g_assert_true (shows_text (window, "Play Solution"));
  activate (window, "card.solution");
  g_assert_true (starstep_stage_get_view (stage) == &board_view);
  activate (window, "win.end");
  activate (window, "win.step-back");
  WAIT_UNTIL (starstep_model_get_playback (model)->moves == 18);
  assert_sentence (window, 0, "Move 18 of 19");
  g_assert_cmpuint (shown_step (window), ==, 313);

  activate (window, "win.escape");
  g_assert_true (starstep_stage_get_view (stage) == &tree_view);
  close_window (window);
}

static void
test_a_bad_file_leaves_the_problem_open (void)
{
  StarstepWindow *window = open_window (write_file ("board.txt", SAMPLE), "--step 7");

  starstep_window_load (window, write_file ("broken.txt", "1 2 3\n4 5 6\n7 7 0\n"));
  assert_message ("broken.txt:3:");
  g_assert_true (shows_text (window, "board.txt"));
  g_assert_cmpuint (shown_step (window), ==, 7);
  close_window (window);
}

static void
test_pasted_contest_input_lists_its_cases (void)
{
  StarstepWindow *window = open_window (write_file ("board.txt", SAMPLE), "--heuristic misplaced --goal snail");

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)),
                          "2\n10110\n01*11\n10111\n01001\n00000\n11111\n01111\n00011\n0*001\n00000\n");
  activate (window, "win.paste");
  WAIT_UNTIL (shows_text (window, "Case 1 of 2"));
  g_assert_cmpstr (window_document (window)->problem->kind->name, ==, "knights");
  activate (window, "win.next-case(1)");
  g_assert_true (shows_text (window, "Case 2 of 2"));

  GtkWidget *cases = find_widget (window, g_type_from_name ("StarstepCases"), 0);
  int from = -1;
  int to = -1;
  gtk_menu_button_popup (find_widget (cases, GTK_TYPE_MENU_BUTTON, 0));
  WAIT_UNTIL (shows_text (cases, "1.  From 10110 01*11 10111 01001 00000"));
  /* So that a number which is typed replaces it. */
  g_assert_true (gtk_editable_get_selection_bounds (find_widget (cases, GTK_TYPE_SPIN_BUTTON, 0), &from, &to));
  g_assert_cmpint (to - from, ==, 1);
  gtk_menu_button_popdown (find_widget (cases, GTK_TYPE_MENU_BUTTON, 0));
  close_window (window);
}

static void
test_a_solution_is_copied_once_it_is_reached (void)
{
  StarstepWindow *window = open_window (write_file ("stack.txt", "3\n3 1 2\n"), "--algorithm idastar");
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  const char *const steps[][2] = { { "win.step", "as it was" }, { "win.end", "3 2" } };

  gdk_clipboard_set_text (clipboard, "as it was");
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++) {
    g_auto (GValue) value = G_VALUE_INIT;

    activate (window, steps[i][0]);
    activate (window, "win.copy-solution");
    g_value_init (&value, G_TYPE_STRING);
    g_assert_true (gdk_content_provider_get_value (gdk_clipboard_get_content (clipboard), &value, nullptr));
    g_assert_cmpstr (g_value_get_string (&value), ==, steps[i][1]);
  }
  close_window (window);
}

static void
test_a_click_gives_a_missing_end (void)
{
  StarstepWindow *window =
    open_window (write_file ("room.map", "type octile\nheight 2\nwidth 4\nmap\n....\n.@..\n"), "--start 0,0");
  StarstepModel *model = starstep_window_get_model (window);
  g_autoptr (Path) path = run_dup_solution (player_get_run (window_player (window), 1));

  g_assert_true (shows_text (window, "gives no goal"));
  starstep_model_select (model, 1, (Pick){ path_get_state (path, 1), NO_NODE });
  settle (window);
  g_assert_false (shows_text (window, "gives no goal"));
  g_assert_true (shows_text (window, "(0,0) to (1,0)"));
  close_window (window);
}

static void
test_a_selected_node_tells_its_steps (void)
{
  StarstepWindow *window = open_window (write_file ("row.txt", "#######\n#S...G#\n#######\n"), "--step 2");
  Search *search = player_get_run (window_player (window), 1)->search;

  starstep_model_select (starstep_window_get_model (window), 1, (Pick){ search_get_node (search, 2).state, 2 });
  settle (window);
  g_assert_true (shows_text (window, "Selected cell"));
  g_assert_true (shows_text (window, "(2,1)"));
  g_assert_true (shows_text (window, "later, at step 3"));
  g_assert_true (shows_text (window, "1 of 1"));
  close_window (window);
}

static void
test_the_memory_limit_offers_idastar (void)
{
  StarstepWindow *window = open_window (write_file ("hard.txt", "5 1 7 3 9 0 11 4 13 2 8 15 6 10 14 12\n"),
                                        "--goal blank-last --versus none --algorithm bfs --max-memory 1M --step end");

  assert_sentence (window, 0, "Memory ran out");
  g_assert_true (shows_text (window, "Use IDA*"));
  activate (window, "win.step-back");
  assert_sentence (window, 0, "Expands");
  activate (window, "card.use-idastar");
  activate (window, "win.end");
  assert_sentence (window, 0, "32 moves, which is optimal");
  close_window (window);
}

/* The search gives way to the main loop, in which the action arrives. */
static void
test_pause_stops_a_search_that_runs_flat_out (void)
{
  StarstepWindow *window = open_window (write_file ("hard.txt", HARD_15), "--versus none --algorithm bfs");
  guint64 ahead = player_count_steps (window_player (window));

  activate (window, "win.speed(99)");
  g_action_group_activate_action (G_ACTION_GROUP (window), "play", nullptr);
  WAIT_UNTIL (shown_step (window) > ahead + 1000);
  g_action_group_activate_action (G_ACTION_GROUP (window), "play", nullptr);

  guint64 step = shown_step (window);
  settle (window);
  g_assert_false (is_playing (window));
  g_assert_cmpuint (shown_step (window), ==, step);
  close_window (window);
}

static void
test_every_example_opens_on_every_page (void)
{
  static const char *const pages[] = { "win.page::lists", "win.page::compare", "win.page::setup", "win.page::state" };
  StarstepWindow *window = open_window (nullptr, nullptr);

  g_assert_cmpint (player_get_run (window_player (window), 0)->spec.search.algorithm, ==, ALGORITHM_BFS);
  g_assert_cmpint (player_get_run (window_player (window), 1)->spec.search.algorithm, ==, ALGORITHM_ASTAR);
  for (const Example *example = examples; example->name; example++) {
    g_autofree char *action = g_strconcat ("win.example::", example->name, nullptr);
    activate (window, action);
    g_assert_true (shows_text (window, example->label));

    Search *search = player_get_run (window_player (window), 1)->search;
    g_assert_cmpint (search_advance_to (search, 1000000), ==, SEARCH_SOLVED);
    player_seek (window_player (window), search_get_steps (search) / 2);
    for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
      activate (window, pages[i]);
  }
  close_window (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  window_support_init (false);
  g_test_add_func ("/app/window/steps-goes-back-and-plays-to-the-end", test_steps_goes_back_and_plays_to_the_end);
  g_test_add_func ("/app/window/plays-the-solution", test_plays_the_solution);
  g_test_add_func ("/app/window/a-bad-file-leaves-the-problem-open", test_a_bad_file_leaves_the_problem_open);
  g_test_add_func ("/app/window/a-solution-is-copied-once-it-is-reached", test_a_solution_is_copied_once_it_is_reached);
  g_test_add_func ("/app/window/pasted-contest-input-lists-its-cases", test_pasted_contest_input_lists_its_cases);
  g_test_add_func ("/app/window/a-click-gives-a-missing-end", test_a_click_gives_a_missing_end);
  g_test_add_func ("/app/window/a-selected-node-tells-its-steps", test_a_selected_node_tells_its_steps);
  g_test_add_func ("/app/window/the-memory-limit-offers-idastar", test_the_memory_limit_offers_idastar);
  g_test_add_func ("/app/window/pause-stops-a-search-that-runs-flat-out", test_pause_stops_a_search_that_runs_flat_out);
  g_test_add_func ("/app/window/every-example-opens-on-every-page", test_every_example_opens_on_every_page);
  return g_test_run ();
}
