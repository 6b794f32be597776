#include "app/drafts.h"
#include "app/editor.h"
#include "app/window-support.h"
#include "scripts.h"

static GtkTextBuffer *
get_buffer (StarstepWindow *window)
{
  return gtk_text_view_get_buffer (find_widget (find_widget (window, STARSTEP_TYPE_EDITOR, 0), GTK_TYPE_TEXT_VIEW, 0));
}

static const Audit *
get_audit (StarstepWindow *window)
{
  return inspector_get_audit (starstep_model_get_inspector (starstep_window_get_model (window)), 1).audit;
}

static void
click (StarstepWindow *window, const char *label)
{
  GtkWidget *button;

  for (guint i = 0; (button = find_widget (window, GTK_TYPE_BUTTON, i)) && !shows_text (button, label);)
    i++;
  g_assert_nonnull (button);
  g_signal_emit_by_name (button, "clicked");
  settle (window);
}

static void
test_a_script_is_refuted_mended_and_kept (void)
{
  const char *board = write_file ("small.txt", "4 1 2\n5 0 3\n");
  StarstepWindow *window = open_window (board, nullptr);

  activate (window, "win.debug::script");
  WAIT_UNTIL (shows_text (window, "dominated"));
  gtk_text_buffer_set_text (get_buffer (window), "function h(s)\n  return 1 +* 2\nend", -1);
  WAIT_UNTIL (shows_text (window, "Line 2:"));
  gtk_text_buffer_set_text (get_buffer (window), WITH_BLANK, -1);
  WAIT_UNTIL (shows_text (window, "h = 2, but the true cost is 1"));
  g_assert_false (shows_text (window, "Line 2:"));

  g_assert_true (shows_text (window, "One move solves it: the blank goes right."));

  g_autoptr (Audit) audit = audit_ref (get_audit (window));
  click (window, "Search from Here");
  g_assert_true (get_audit (window) == audit);
  assert_sentence (window, 0, "1 2 3 / 4 _ 5");
  activate (window, "win.end");
  assert_sentence (window, 0, "1 move");

  gtk_text_buffer_set_text (get_buffer (window), MANHATTAN, -1);
  WAIT_UNTIL (shows_text (window, "equals Manhattan"));
  g_assert_cmpuint (get_audit (window)->n_inadmissible, ==, 0);

  gtk_text_buffer_set_text (get_buffer (window), "function h(s) return 0.25 end", -1);
  close_window (window);
  window = open_window (board, nullptr);
  activate (window, "win.debug::script");
  assert_sentence (window, 0, "0 + 0.25");
  close_window (window);
}

static void
test_a_saved_file_is_read_again (void)
{
  const char *script = write_file ("mine.lua", "function h(s) return 0 end");
  g_autofree char *options = g_strconcat ("--heuristic ", script, nullptr);
  StarstepWindow *window = open_window (write_file ("row.txt", "S...G\n"), options);

  g_assert_true (g_file_set_contents (script, "function h(s) return 2 end", -1, nullptr));
  WAIT_UNTIL (get_audit (window) && get_audit (window)->n_inadmissible == 2);
  assert_sentence (window, 1, "0 + 2");
  close_window (window);
}

static void
test_a_mended_program_is_run_again ()
{
  const char *script = write_file ("mine.sh", "while read state; do echo 2; done\n");
  g_autofree char *options = g_strdup_printf ("--heuristic-command 'sh %s'", script);
  StarstepWindow *window = open_window (write_file ("row.txt", "S...G\n"), options);

  activate (window, "win.page::heuristic");
  WAIT_UNTIL (get_audit (window) && get_audit (window)->n_inadmissible == 2);
  g_assert_true (g_file_set_contents (script, "while read state; do echo 0; done\n", -1, nullptr));
  click (window, "Run the Program Again");
  WAIT_UNTIL (get_audit (window) && get_audit (window)->n_inadmissible == 0);
  assert_sentence (window, 1, "0 + 0");
  close_window (window);
}

static void
test_an_audit_outlasts_the_start_but_not_the_goal ()
{
  StarstepWindow *window = open_window (write_file ("row.txt", "S...G\n"), nullptr);
  StarstepModel *model = starstep_window_get_model (window);

  g_assert_true (starstep_model_set_heuristic (model, 1, "two.lua", "function h(s) return 2 end", nullptr));
  WAIT_UNTIL (get_audit (window));

  g_autoptr (Audit) audit = audit_ref (get_audit (window));
  const void *state = g_array_index (audit->counterexamples, Counterexample, 1).state;
  starstep_model_start_from (model, state);
  g_assert_true (window_document (window)->problem != audit->truth->problem);
  g_assert_true (get_audit (window) == audit);
  g_assert_cmpfloat (true_costs_get (inspector_get_true_costs (starstep_model_get_inspector (model)), state), ==, 1);
  starstep_model_set_problem_option (model, "goal", "1,0");
  WAIT_UNTIL (get_audit (window));
  g_assert_cmpuint (get_audit (window)->n_inadmissible, ==, 3);
  close_window (window);
}

static void
test_a_breakpoint_is_edited ()
{
  StarstepWindow *window = open_window (write_file ("row.txt", "S...G\n"), nullptr);
  Breakpoints breakpoints = breakpoints_none ();
  const Breakpoints *held = &window_document (window)->breakpoints;
  static const char *const texts[] = { "g >>", "g > 1", "h == 0" };

  g_assert_true (breakpoints_parse (&breakpoints, "when g >>\nwhen h == 0\n", nullptr));
  starstep_model_set_breakpoints (starstep_window_get_model (window), &breakpoints);
  activate (window, "win.page::breakpoints");
  for (guint i = 1; i < G_N_ELEMENTS (texts); i++) {
    GtkWidget *row = gtk_widget_get_parent (find_widget (window, GTK_TYPE_SWITCH, N_PLAIN_BREAKS));

    g_signal_emit_by_name (find_widget (row, GTK_TYPE_BUTTON, 0), "clicked");
    GtkEditable *entry = find_widget (find_widget (window, GTK_TYPE_POPOVER, 0), GTK_TYPE_ENTRY, 0);
    g_assert_cmpstr (gtk_editable_get_text (entry), ==, texts[i - 1]);
    gtk_editable_set_text (entry, texts[i]);
    g_signal_emit_by_name (entry, "activate");
    settle (window);
    g_assert_cmpstr (held->all[N_PLAIN_BREAKS].argument, ==, texts[i]);
    g_assert_cmpuint (held->count, ==, N_PLAIN_BREAKS + 3 - i);
  }
  close_window (window);
}

static void
test_boards_break_between_rows ()
{
  StarstepWindow *window = open_window (write_file ("board.txt", BOARD), nullptr);

  activate (window, "win.page::compare");
  click (window, "Go to the First Difference");
  WAIT_UNTIL (shows_text (window, "They first differ"));
  g_assert_true (shows_text (window, "\u00a0/ "));
  close_window (window);
}

static bool
draft_holds (StarstepWindow *window, const char *name, const char *clue)
{
  g_autofree char *path = drafts_get_path (player_get_run (window_player (window), 0)->problem, name);
  g_autofree char *text = nullptr;

  return g_file_get_contents (path, &text, nullptr, nullptr) && strstr (text, clue);
}

static void
test_typing_is_kept_without_a_pause_and_spares_older_drafts (void)
{
  const char *script = write_file ("own.lua", "function h(s) return 0 end");
  g_autofree char *options = g_strconcat ("--heuristic ", script, nullptr);
  const char *row = write_file ("row.txt", "S...G\n");
  StarstepWindow *window = open_window (row, options);

  activate (window, "win.debug::current");
  gtk_text_buffer_insert_at_cursor (get_buffer (window), "-- first\n", -1);
  close_window (window);

  window = open_window (row, options);
  activate (window, "win.debug::current");
  gtk_text_buffer_insert_at_cursor (get_buffer (window), "-- second\n", -1);
  WAIT_UNTIL (
    (gtk_text_buffer_insert_at_cursor (get_buffer (window), " ", -1), draft_holds (window, "own.lua", "second")));
  g_assert_true (draft_holds (window, "own (1).lua", "first"));
  gtk_text_buffer_insert_at_cursor (get_buffer (window), "-- third\n", -1);
  WAIT_UNTIL (draft_holds (window, "own.lua", "third"));
  g_assert_false (draft_holds (window, "own (2).lua", ""));
  close_window (window);
}

static void
test_saving_and_applying_leave_later_typing_alone (void)
{
  StarstepWindow *window = open_window (write_file ("stack.txt", "3\n3 1 2\n"), "--format pancake");
  g_autoptr (GString) typed = g_string_new ("function h(s) return 0 end --");
  g_autofree char *shown = nullptr;

  activate (window, "win.debug::script");
  gtk_text_buffer_set_text (get_buffer (window), typed->str, -1);
  for (guint i = 0; i < 2; i++) {
    const char *applied = player_get_run (window_player (window), 0)->spec.heuristic_text;

    WAIT_UNTIL (player_get_run (window_player (window), 0)->spec.heuristic_text != applied);
    gtk_text_buffer_insert_at_cursor (get_buffer (window), "x", -1);
    g_string_append_c (typed, 'x');
  }
  settle (window);
  g_object_get (get_buffer (window), "text", &shown, nullptr);
  g_assert_cmpstr (shown, ==, typed->str);
  close_window (window);
}

static void
test_a_breakpoint_stops_the_play_and_the_cause_is_shown (void)
{
  g_autofree char *options =
    g_strconcat (INCONSISTENT_ENDS " --heuristic ", write_file ("values.lua", INCONSISTENT_VALUES), nullptr);
  StarstepWindow *window = open_window (write_file ("graph.txt", INCONSISTENT_GRAPH), options);
  StarstepModel *model = starstep_window_get_model (window);

  activate (window, "win.page::breakpoints");
  gtk_switch_set_active (find_widget (window, GTK_TYPE_SWITCH, BREAK_F_FALLS), true);
  WAIT_UNTIL (shows_text (window, "first hit ahead, at step 5"));
  player_set_speed (window_player (window), SPEED_MAX);
  activate (window, "win.play");
  g_assert_cmpuint (player_get_step (window_player (window)), ==, 5);
  assert_sentence (window, 1, "Stopped because f falls from 7 to 2");
  g_assert_true (shows_text (window, "hit 1 time so far"));

  g_assert_true (drafts_use_table (model, 1, &(guint32){ 2 }, "20"));
  activate (window, "win.end");
  WAIT_UNTIL (player_get_run (window_player (window), 1)->verdict == VERDICT_NOT_OPTIMAL);
  settle (window);
  assert_sentence (window, 1, "not optimal: 7 is possible");
  activate (window, "card.cause");
  WAIT_UNTIL (shows_text (window, "h = 20, where the true cost is 6"));
  WAIT_UNTIL (shows_text (window, "6, below h"));

  activate (window, "win.page::compare");
  click (window, "Go to the First Difference");
  WAIT_UNTIL (shows_text (window, "They first differ at step 3"));
  close_window (window);
}

static void
test_a_hanging_heuristic_holds_nothing_up (void)
{
  static const char *const views[] = { "card.view::density", "card.view::board", "card.view::audit" };
  StarstepWindow *window = open_window (write_file ("board.txt", BOARD), "--versus none");
  StarstepModel *model = starstep_window_get_model (window);

  for (guint i = 0; i < G_N_ELEMENTS (views); i++) {
    activate (window, views[i]);
    starstep_model_set_run_option (model, 0, "heuristic-command", "sleep 600");
    for (guint turn = 0; turn < 20; turn++)
      g_main_context_iteration (nullptr, false);
    g_assert_true (player_get_run (window_player (window), 0)->waiting);
    starstep_model_set_run_option (model, 0, "heuristic", "misplaced");
  }
  g_assert_true (starstep_model_set_heuristic (model, 0, "loop.lua", "function h(s) while true do end end", nullptr));
  g_assert_true (player_get_run (window_player (window), 0)->waiting);
  inspector_cancel (starstep_model_get_inspector (model), 0);
  WAIT_UNTIL (shows_text (window, "The audit was cancelled"));
  activate (window, "card.view::tree");
  assert_sentence (window, 0, "endless loop, on the board");
  close_window (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  window_support_init (false);
  g_test_add_func ("/app/debugging/a-script-is-refuted-mended-and-kept", test_a_script_is_refuted_mended_and_kept);
  g_test_add_func ("/app/debugging/a-mended-program-is-run-again", test_a_mended_program_is_run_again);
  g_test_add_func ("/app/debugging/an-audit-outlasts-the-start-but-not-the-goal",
                   test_an_audit_outlasts_the_start_but_not_the_goal);
  g_test_add_func ("/app/debugging/a-breakpoint-is-edited", test_a_breakpoint_is_edited);
  g_test_add_func ("/app/debugging/boards-break-between-rows", test_boards_break_between_rows);
  g_test_add_func ("/app/debugging/a-saved-file-is-read-again", test_a_saved_file_is_read_again);
  g_test_add_func ("/app/debugging/typing-is-kept-without-a-pause-and-spares-older-drafts",
                   test_typing_is_kept_without_a_pause_and_spares_older_drafts);
  g_test_add_func ("/app/debugging/saving-and-applying-leave-later-typing-alone",
                   test_saving_and_applying_leave_later_typing_alone);
  g_test_add_func ("/app/debugging/a-breakpoint-stops-the-play-and-the-cause-is-shown",
                   test_a_breakpoint_stops_the_play_and_the_cause_is_shown);
  g_test_add_func ("/app/debugging/a-hanging-heuristic-holds-nothing-up", test_a_hanging_heuristic_holds_nothing_up);
  return g_test_run ();
}
