#include "app/export-dialog.h"
#include "app/export-job.h"
#include "app/pages.h"
#include "app/quiz-bar.h"
#include "app/stage.h"
#include "app/transport.h"
#include "app/window-support.h"

#define FORK                                                                                                           \
  "directed\nstart: S\ngoal: G\nfrom to cost\nS A 1\nS B 1\nS C 5\nA G 9\n\nnode x y\nS 0 1\nA 1 0\nB 1 1\nC 1 2\nG "  \
  "2 1\n"

typedef enum {
  KIND_PNG,
  KIND_SVG,
  KIND_PDF,
  KIND_GIF,
  KIND_MARKDOWN,
  KIND_LATEX,
  KIND_CSV,
  KIND_POSTHOC,
  KIND_JSONL
} Kind;

static void
test_present_hides_all_but_the_panes (void)
{
  StarstepWindow *window = open_window (nullptr, "--step 5");
  graphene_rect_t bounds;

  activate (window, "win.present");
  g_assert_null (find_widget (window, ADW_TYPE_HEADER_BAR, 0));
  g_assert_null (find_widget (window, STARSTEP_TYPE_TRANSPORT, 0));
  g_assert_null (find_widget (window, STARSTEP_TYPE_STATE_PAGE, 0));
  g_assert_false (shows_text (window, "Algorithm"));
  g_assert_true (gtk_widget_compute_bounds (GTK_WIDGET (window_stage_at (window, 0)), GTK_WIDGET (window), &bounds));
  g_assert_cmpfloat (bounds.size.width, >, 1.2 * gtk_widget_get_width (GTK_WIDGET (window_stage_at (window, 0))));
  g_assert_cmpfloat (starstep_stage_lay_out (window_stage_at (window, 0)).table.height, ==, 0);
  activate (window, "win.step");
  g_assert_true (shows_text (window, "Step 6"));

  activate (window, "win.pseudocode");
  g_assert_null (find_widget (window, STARSTEP_TYPE_STAGE, 1));
  g_assert_cmpfloat (starstep_stage_lay_out (window_stage_at (window, 0)).listing.width, >, 300);

  g_action_group_activate_action (G_ACTION_GROUP (window), "escape", nullptr);
  settle (window);
  g_assert_nonnull (find_widget (window, STARSTEP_TYPE_STAGE, 1));
  g_assert_nonnull (find_widget (window, STARSTEP_TYPE_STATE_PAGE, 0));
  g_assert_true (shows_text (window, "Algorithm"));
  close_window (window);
}

/* As a click on a graph's node. */
static void
pick (StarstepWindow *window, const char *name)
{
  const Run *run = player_get_run (window_player (window), 0);

  for (guint32 state = 0; state < run->space->n_states; state++) {
    g_autofree char *text = problem_format_state (run->problem, &state, STATE_AS_IN_FILE);
    if (g_str_equal (text, name))
      starstep_model_select (starstep_window_get_model (window), 0, (Pick){ &state, NO_NODE });
  }
  settle (window);
}

static void
test_predict_judges_picks_and_keeps_the_score (void)
{
  StarstepWindow *window = open_window (write_file ("fork.txt", FORK), "--algorithm dijkstra --versus none");

  pick (window, "S");
  g_assert_cmpuint (player_get_step (window_player (window)), ==, 0);
  activate (window, "win.predict");
  g_assert_null (find_widget (window, STARSTEP_TYPE_TRANSPORT, 0));
  g_assert_null (find_widget (window, STARSTEP_TYPE_STATE_PAGE, 0));
  g_assert_false (starstep_model_get_scene (starstep_window_get_model (window), 0).foresight);

  pick (window, "S");
  g_assert_true (shows_text (window, "Right.") && shows_text (window, "1 of 1 right"));
  pick (window, "C");
  g_assert_true (shows_text (window, "Not that one.") && shows_text (window, "1 of 2 right"));
  g_assert_cmpuint (player_get_step (window_player (window)), ==, 1);
  pick (window, "A");
  g_assert_true (shows_text (window, "ties for the least") && shows_text (window, "1 of 2 right"));
  g_assert_cmpuint (player_get_step (window_player (window)), ==, 2);
  activate (window, "card.algorithm::bfs");
  g_assert_true (shows_text (window, "0 of 0 right"));

  activate (window, "win.page::lists");
  g_assert_null (find_widget (window, STARSTEP_TYPE_QUIZ_BAR, 0));
  g_assert_nonnull (find_widget (window, STARSTEP_TYPE_LISTS_PAGE, 0));
  close_window (window);
}

static StarstepExportDialog *
find_dialog (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GObject) window = g_list_model_get_item (windows, i);
    if (STARSTEP_IS_EXPORT_DIALOG (window))
      return STARSTEP_EXPORT_DIALOG (window);
  }
  return nullptr;
}

static StarstepExportDialog *
open_dialog (StarstepWindow *window, Kind kind)
{
  activate (window, "win.export");
  adw_combo_row_set_selected (find_widget (find_dialog (), ADW_TYPE_COMBO_ROW, 0), kind);
  return find_dialog ();
}

static void
done_cb (GObject *source, GAsyncResult *result, gpointer outcome)
{
  g_task_propagate_boolean (G_TASK (result), outcome);
}

static char *
read_file (const char *path)
{
  char *text = nullptr;

  g_assert_true (g_file_get_contents (path, &text, nullptr, nullptr));
  return text;
}

static char *
export_as (StarstepWindow *window, Kind kind)
{
  const char *path = write_file ("exported", "");

  starstep_export_dialog_save (open_dialog (window, kind), path);
  WAIT_UNTIL (find_dialog () == nullptr);
  return read_file (path);
}

static void
test_every_kind_is_exported (void)
{
  static const char *const beginnings[] = { "\x89PNG",         "<?xml", "%PDF",         "GIF89a",     "## fork.txt · A",
                                            "\\documentclass", "step,", "{\"version\"", "{\"step\":1" };
  StarstepWindow *window = open_window (write_file ("fork.txt", FORK), "--step 2");

  for (Kind kind = 0; kind <= KIND_JSONL; kind++) {
    g_autofree char *text = export_as (window, kind);
    g_assert_true (g_str_has_prefix (text, beginnings[kind]));
  }
  activate (window, "win.export");
  g_assert_cmpuint (adw_combo_row_get_selected (find_widget (find_dialog (), ADW_TYPE_COMBO_ROW, 0)), ==, KIND_JSONL);
  gtk_window_destroy (GTK_WINDOW (find_dialog ()));
  g_assert_cmpuint (player_get_step (window_player (window)), ==, 2);
  close_window (window);
}

/* A drawing, without the numbers that cairo gives to its surfaces. */
static char *
export_drawing (StarstepWindow *window)
{
  g_autofree char *svg = export_as (window, KIND_SVG);
  g_autoptr (GRegex) ids = g_regex_new ("surface\\d+", 0, 0, nullptr);

  return g_regex_replace_literal (ids, svg, -1, 0, "", 0, nullptr);
}

static void
test_the_picture_is_what_is_on_screen (void)
{
  static const char *const changes[] = { "card.zoom(2)", "win.shade::age", "card.view::tree", "win.step" };
  StarstepWindow *window =
    open_window (write_file ("maze.txt", "S..#....\n.#.#.##.\n.#...#.G\n"), "--step 9 --versus none");
  g_autofree char *last = export_drawing (window);
  g_autofree char *again = export_drawing (window);

  g_assert_true (g_str_equal (last, again));
  for (guint i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autofree char *before = g_steal_pointer (&last);
    activate (window, changes[i]);
    last = export_drawing (window);
    g_assert_false (g_str_equal (before, last));
  }
  close_window (window);
}

static void
test_a_failed_or_cancelled_export_keeps_the_old_file (void)
{
  StarstepWindow *window = open_window (nullptr, nullptr);
  const char *path = write_file ("old.gif", "old");
  g_autofree char *below = g_build_filename (path, "new.gif", nullptr);
  StarstepExportDialog *dialog = open_dialog (window, KIND_CSV);

  starstep_export_dialog_save (dialog, below);
  assert_message ("new.gif");

  adw_combo_row_set_selected (find_widget (dialog, ADW_TYPE_COMBO_ROW, 0), KIND_GIF);
  gtk_spin_button_set_value (find_widget (dialog, GTK_TYPE_SPIN_BUTTON, 0), 9999);
  starstep_export_dialog_save (dialog, path);
  assert_message ("before it begins");

  gtk_spin_button_set_value (find_widget (dialog, GTK_TYPE_SPIN_BUTTON, 0), 0);
  starstep_export_dialog_save (dialog, path);
  /* A second export takes the first one's place. */
  starstep_export_dialog_save (dialog, path);
  WAIT_UNTIL (gtk_progress_bar_get_fraction (find_widget (dialog, GTK_TYPE_PROGRESS_BAR, 0)) > 0);
  gtk_window_close (GTK_WINDOW (dialog));
  WAIT_UNTIL (find_dialog () == nullptr);
  close_window (window);

  g_autofree char *text = read_file (path);
  g_assert_cmpstr (text, ==, "old");
}

static void
test_a_cancelled_job_writes_nothing (void)
{
  StarstepWindow *window = open_window (nullptr, nullptr);
  const char *path = write_file ("old.jsonl", "old");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = nullptr;
  Trace trace = TRACE_DEFAULT;

  trace.format = trace_format_find ("jsonl", nullptr);
  g_cancellable_cancel (cancellable);
  export_job_start (export_job_new_trace (&trace, player_get_run (window_player (window), 0)), path, cancellable,
                    done_cb, &error);
  close_window (window);
  WAIT_UNTIL (error != nullptr);

  g_autofree char *text = read_file (path);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpstr (text, ==, "old");
}

/* Of the pane in use, which is paused on a breakpoint and has faults to mark. */
static ExportJob *
new_picture_job (StarstepWindow *window)
{
  Poster poster = { "",
                    1,
                    { starstep_model_get_scene (starstep_window_get_model (window), 0) },
                    { starstep_stage_copy_pane (window_stage_at (window, 0)) } };
  Picture picture = { PICTURE_PNG, SLIDE_AREA, 1, .steps = { player_get_step (window_player (window)) } };

  return export_job_new_picture (&picture, &poster);
}

static void
succeeded_cb (GObject *source, GAsyncResult *result, gpointer done)
{
  g_assert_true (g_task_propagate_boolean (G_TASK (result), nullptr));
  *(bool *) done = true;
}

static GBytes *
run_job (ExportJob *job)
{
  const char *path = write_file ("exported", "");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  bool done = false;

  export_job_start (job, path, nullptr, succeeded_cb, &done);
  WAIT_UNTIL (done);
  return g_file_load_bytes (file, nullptr, nullptr, nullptr);
}

static void
test_a_job_borrows_nothing_from_the_window (void)
{
  StarstepWindow *window = open_window (write_file ("fork.txt", FORK), "--versus none");
  StarstepModel *model = starstep_window_get_model (window);
  Breakpoints breakpoints;

  g_assert_true (starstep_model_set_heuristic (model, 0, "h.lua", "function h(s) return 99 end", nullptr));
  WAIT_UNTIL (starstep_model_get_scene (model, 0).audit != nullptr);
  g_assert_true (breakpoints_parse (&breakpoints, "expanded S", nullptr));
  starstep_model_set_breakpoints (model, &breakpoints);
  activate (window, "win.step");

  Scene scene = starstep_model_get_scene (model, 0);
  g_assert_nonnull (scene.alert);
  g_assert_true (scene_has_faults (&scene));

  g_autoptr (GBytes) at_once = run_job (new_picture_job (window));
  ExportJob *job = new_picture_job (window);
  close_window (window);

  g_autoptr (GBytes) later = run_job (job);
  g_assert_true (g_bytes_equal (at_once, later));
}

static void
test_the_picture_keeps_the_verdict ()
{
  StarstepWindow *window = open_window (write_file ("marsh.txt", "S9G\n...\n"), "--versus none --algorithm greedy");
  Run *run = (Run *) player_get_run (window_player (window), 0);

  activate (window, "win.end");
  WAIT_UNTIL (run->verdict == VERDICT_NOT_OPTIMAL);

  g_autoptr (GBytes) judged = run_job (new_picture_job (window));
  run->verdict = VERDICT_UNKNOWN;
  g_autoptr (GBytes) unjudged = run_job (new_picture_job (window));
  g_assert_false (g_bytes_equal (judged, unjudged));
  close_window (window);
}

static void
test_a_spreadsheet_is_told_the_encoding ()
{
  StarstepWindow *window = open_window (write_file ("cities.txt", "start: 北京\ngoal: 天津\n北京 天津 1\n"), nullptr);
  Trace trace = TRACE_DEFAULT;

  trace.format = trace_format_find ("csv", nullptr);

  g_autoptr (GBytes) bytes = run_job (export_job_new_trace (&trace, player_get_run (window_player (window), 1)));
  g_assert_true (g_str_has_prefix (g_bytes_get_data (bytes, nullptr), "\ufeffstep,node,"));
  close_window (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  window_support_init (false);
  g_test_add_func ("/app/export/a-failed-or-cancelled-export-keeps-the-old-file",
                   test_a_failed_or_cancelled_export_keeps_the_old_file);
  g_test_add_func ("/app/export/a-cancelled-job-writes-nothing", test_a_cancelled_job_writes_nothing);
  g_test_add_func ("/app/export/a-job-borrows-nothing-from-the-window", test_a_job_borrows_nothing_from_the_window);
  g_test_add_func ("/app/export/every-kind-is-exported", test_every_kind_is_exported);
  g_test_add_func ("/app/export/the-picture-is-what-is-on-screen", test_the_picture_is_what_is_on_screen);
  g_test_add_func ("/app/present/hides-all-but-the-panes", test_present_hides_all_but_the_panes);
  g_test_add_func ("/app/export/the-picture-keeps-the-verdict", test_the_picture_keeps_the_verdict);
  g_test_add_func ("/app/export/a-spreadsheet-is-told-the-encoding", test_a_spreadsheet_is_told_the_encoding);
  g_test_add_func ("/app/predict/judges-picks-and-keeps-the-score", test_predict_judges_picks_and_keeps_the_score);
  return g_test_run ();
}
