/* How files come into the window, and what it says of them. */
#include "app/window-support.h"
#include "scratch.h"

#include <glib/gstdio.h>
#include <stdio.h>

#define MAZE "#######\n#S    #\n#    G#\n#######\n"
#define WIDER_MAZE "########\n#S     #\n#     G#\n########\n"
#define MATRIX ",a,b,c\na,0,2,0\nb,2,0,3\nc,0,3,0\n"

static const Document *
document_of (StarstepWindow *window)
{
  return window_document (window);
}

static void
feed (const char *path, const char *text)
{
  FILE *stream = fopen (path, "w");

  g_assert (stream != nullptr);
  g_assert_cmpint (fputs (text, stream), >=, 0);
  g_assert_cmpint (fclose (stream), ==, 0);
}

static void
test_says_what_it_understood (void)
{
  StarstepWindow *window = open_window (write_file ("a <b>&c.txt", "3\n1 2 3\n4 5 6\n0 7 8\n"), nullptr);

  g_assert_true (shows_text (window, "a <b>&c.txt"));
  g_assert_true (shows_text (window, "goal blank-last · read as: Princeton board"));

  write_file ("a.map", "type octile\nheight 1\nwidth 4\nmap\n....\n");
  starstep_window_load (window, write_file ("a.scen", "version 1\n0\ta.map\t4\t1\t0\t0\t3\t0\t3.25\n"));
  WAIT_UNTIL (shows_text (window, "8-way · published length 3.25 · read as: Moving AI scenario"));
  activate (window, "win.seek(uint64 99)");
  assert_sentence (window, 1, "cost 3, which is optimal. The published length is 3.25.");
  close_window (window);
}

static void
test_asks_between_readings_and_switches (void)
{
  StarstepWindow *window = open_window (write_file ("matrix.csv", MATRIX), "--start a --goal c --step end");

  answer_message ("more than one way", "adjacency");
  WAIT_UNTIL (shows_text (window, "2 two-way edges, a to c · read as: Matrix, 0 is no edge"));
  settle (window);
  assert_sentence (window, 1, "cost 5");

  activate (window, "win.format::matrix");
  WAIT_UNTIL (shows_text (window, "3 two-way edges, a to c · read as: Matrix, 0 is a cost"));
  activate (window, "win.format::dimacs");
  WAIT_UNTIL (shows_text (window, "the header, “p sp NODES ARCS”, is missing"));
  g_assert_cmpstr (document_of (window)->file->format->name, ==, "matrix");
  close_window (window);
}

static void
test_reloads_and_keeps_the_step_and_settings (void)
{
  const char *path = write_file ("maze.txt", MAZE);
  StarstepWindow *window = open_window (path, "--step 3 --moves 8 --heuristic euclidean --start 2,1");

  write_file ("maze.txt", WIDER_MAZE);
  WAIT_UNTIL (shows_text (window, "8 × 4 cells, (2,1) to (6,2) · 8-way"));
  settle (window);
  g_assert_cmpuint (player_get_step (window_player (window)), ==, 3);
  g_assert_cmpstr (player_get_run (window_player (window), 1)->spec.heuristic, ==, "euclidean");

  write_file ("maze.txt", MAZE "#S    #\n");
  WAIT_UNTIL (shows_text (window, "maze.txt:5: there is a second start"));
  g_assert_true (shows_text (window, "8 × 4 cells"));
  g_assert_cmpuint (player_get_step (window_player (window)), ==, 3);

  /* Written in place, and with a wall where the start was chosen. */
  feed (path, "#####\n#S#G#\n#   #\n");
  WAIT_UNTIL (shows_text (window, "5 × 3 cells, (1,1) to (3,1) · 8-way"));
  close_window (window);
}

static bool
paints_within (StarstepWindow *window, guint milliseconds)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);
  gint64 end = g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND;

  WAIT_UNTIL (g_get_monotonic_time () >= end);
  return gdk_frame_clock_get_frame_counter (clock) > frame;
}

/* A pipe is a file that takes as long as the test likes. */
static void
test_a_slow_file_shows_progress_and_can_be_cancelled (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *slow = scratch_make_pipe (scratch, "slow");
  const char *slower = scratch_make_pipe (scratch, "slower");
  StarstepWindow *window = open_window (write_file ("first.txt", MAZE), nullptr);

  starstep_window_load (window, slow);
  WAIT_UNTIL (shows_text (window, "Opening slow…"));
  activate (window, "win.step");
  g_assert_cmpuint (player_get_step (window_player (window)), ==, 1);
  activate (window, "win.stop-loading");
  g_assert_false (shows_text (window, "Opening slow…"));
  feed (slow, MATRIX);

  starstep_window_load (window, slower);
  WAIT_UNTIL (shows_text (window, "Opening slower…"));
  g_assert_true (shows_text (window, "first.txt"));
  feed (slower, WIDER_MAZE);
  WAIT_UNTIL (shows_text (window, "8 × 4 cells"));
  g_assert_false (shows_text (window, "Opening"));
  WAIT_UNTIL (!paints_within (window, 100));
  close_window (window);
}

static void
test_a_large_file_opens_behind_the_window (void)
{
  g_autofree char *row = g_strnfill (1100, '.');
  g_autoptr (GString) text = g_string_new ("type octile\nheight 1000\nwidth 1100\nmap\n");

  for (guint y = 0; y < 1000; y++)
    g_string_append_printf (text, "%s\n", row);

  StarstepWindow *window = open_window (write_file ("large.map", text->str), "--start 0,0 --goal 20,9 --step 5");
  WAIT_UNTIL (shows_text (window, "1100 × 1000 cells, (0,0) to (20,9)"));
  settle (window);
  g_assert_cmpuint (player_get_step (window_player (window)), ==, 5);
  close_window (window);
}

static void
show_recent_files (GtkMenuButton *open)
{
  GtkPopover *menu = gtk_menu_button_get_popover (open);
  GtkWidget *item = nullptr;

  gtk_menu_button_popup (open);
  WAIT_UNTIL (shows_text (menu, "Examples"));
  for (guint i = 0; item == nullptr || !shows_text (item, "Recent Files"); i++)
    item = find_widget (menu, g_type_from_name ("GtkModelButton"), i);
  g_signal_emit_by_name (item, "clicked");
}

static void
test_lists_recent_files (void)
{
  const char *path = write_file ("my_maze é.txt", MAZE);
  const char *gone = write_file ("gone.txt", WIDER_MAZE);
  StarstepWindow *window = open_window (path, nullptr);
  GtkMenuButton *open = find_widget (window, GTK_TYPE_MENU_BUTTON, 0);
  GtkPopover *menu = gtk_menu_button_get_popover (open);
  g_autofree char *uri = g_filename_to_uri (path, nullptr, nullptr);
  g_autofree char *action = g_strdup_printf ("win.open-recent('%s')", uri);

  starstep_window_load (window, gone);
  WAIT_UNTIL (shows_text (window, "8 × 4 cells"));
  g_assert_no_errno (g_remove (gone));
  show_recent_files (open);
  WAIT_UNTIL (shows_text (menu, "my_maze é.txt"));
  g_assert_false (shows_text (menu, "gone.txt"));
  gtk_menu_button_popdown (open);

  activate (window, action);
  WAIT_UNTIL (shows_text (window, "7 × 4 cells"));
  activate (window, "win.clear-recent");
  show_recent_files (open);
  WAIT_UNTIL (shows_text (menu, "No files yet"));
  g_assert_false (shows_text (menu, "my_maze é.txt"));
  gtk_menu_button_popdown (open);
  close_window (window);
}

static void
assert_algorithms_after_example (StarstepWindow *window, const char *name, Algorithm left, Algorithm right)
{
  starstep_window_load (window, write_file (name, MAZE));
  WAIT_UNTIL (shows_text (window, name));
  g_assert_cmpuint (document_of (window)->n_lanes, ==, 2);
  g_assert_cmpint (player_get_run (window_player (window), 0)->spec.search.algorithm, ==, left);
  g_assert_cmpint (player_get_run (window_player (window), 1)->spec.search.algorithm, ==, right);
}

static void
test_an_example_does_not_choose_for_the_next_file (void)
{
  StarstepWindow *window = open_window (nullptr, "--algorithm greedy");
  StarstepModel *model = starstep_window_get_model (window);

  activate (window, "win.example::rotation");
  starstep_model_set_run_option (model, 1, "max-memory", "64M");
  assert_algorithms_after_example (window, "one.txt", ALGORITHM_BFS, ALGORITHM_GREEDY);

  activate (window, "win.example::rotation");
  starstep_model_set_run_option (model, 0, "algorithm", "dijkstra");
  assert_algorithms_after_example (window, "two.txt", ALGORITHM_DIJKSTRA, ALGORITHM_GREEDY);
  close_window (window);
}

static void
test_a_table_opened_over_a_graph_is_its_heuristic (void)
{
  const char *table = write_file ("values.txt", "a 4\nb 3\nc 0\n");
  StarstepWindow *window = open_window (write_file ("maze.txt", MAZE), nullptr);

  starstep_window_load (window, table);
  assert_message ("open its graph first");
  starstep_window_load (window, write_file ("roads.txt", "start: a\ngoal: c\na b 2\nb c 3\n"));
  WAIT_UNTIL (shows_text (window, "roads.txt"));
  starstep_window_load (window, table);
  WAIT_UNTIL (g_strcmp0 (player_get_run (window_player (window), 1)->spec.heuristic, table) == 0);
  g_assert_true (shows_text (window, "roads.txt"));

  static const char *const spellings[] = {
    "Homework;\nNode;h(n)\na;4,5\nb;3\nc;0\n",
    "Knoten;Wert\na;4,5\nb;3\nc;0\n",
    "h(a) = 4.5\nh(b) = inf\nh(c) = 0\n",
  };
  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++) {
    g_autofree char *name = g_strdup_printf ("values-%u.csv", i);
    table = write_file (name, spellings[i]);
    starstep_window_load (window, table);
    WAIT_UNTIL (g_strcmp0 (player_get_run (window_player (window), 1)->spec.heuristic, table) == 0);
    assert_sentence (window, 1, "0 + 4.5");
  }
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), "a\t1.5\nb\t1\nc\t0\n");
  activate (window, "win.paste");
  WAIT_UNTIL (shows_text (window, "roads-h.txt"));
  assert_sentence (window, 1, "0 + 1.5");
  starstep_window_load (window, write_file ("lanes.txt", "a b 5\nb c 1\nnode h\na 1\nb 1\nc 0\n"));
  WAIT_UNTIL (shows_text (window, "lanes.txt"));
  g_assert_nonnull (run_get_heuristic (player_get_run (window_player (window), 1)));
  close_window (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  window_support_init (false);
  g_test_add_func ("/files/says-what-it-understood", test_says_what_it_understood);
  g_test_add_func ("/files/asks-between-readings-and-switches", test_asks_between_readings_and_switches);
  g_test_add_func ("/files/reloads-and-keeps-the-step-and-settings", test_reloads_and_keeps_the_step_and_settings);
  g_test_add_func ("/files/a-slow-file-shows-progress-and-can-be-cancelled",
                   test_a_slow_file_shows_progress_and_can_be_cancelled);
  g_test_add_func ("/files/a-large-file-opens-behind-the-window", test_a_large_file_opens_behind_the_window);
  g_test_add_func ("/files/lists-recent-files", test_lists_recent_files);
  g_test_add_func ("/files/an-example-does-not-choose-for-the-next-file",
                   test_an_example_does_not_choose_for_the_next_file);
  g_test_add_func ("/files/a-table-opened-over-a-graph-is-its-heuristic",
                   test_a_table_opened_over_a_graph_is_its_heuristic);
  return g_test_run ();
}
