#include "app/card.h"
#include "app/lesson-panel.h"
#include "app/window-support.h"
#include "player/recovery.h"
#include "player/stored.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#define GRID "[starstep]\nversion=1\n[problem]\nkind=grid\n[map]\n1=S...\n2=.#..\n3=...G\n"

static bool
is_marked (StarstepWindow *window)
{
  return g_str_has_prefix (gtk_window_get_title (GTK_WINDOW (window)), "•");
}

static char *
read_all (const char *path)
{
  char *text;

  g_assert_true (g_file_get_contents (path, &text, nullptr, nullptr));
  return text;
}

static void
type_text (StarstepWindow *window, const char *text)
{
  GtkTextView *view = find_widget (find_widget (window, STARSTEP_TYPE_LESSON_PANEL, 0), GTK_TYPE_TEXT_VIEW, 0);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (view), text, -1);
  settle (window);
}

static void
write_notes (StarstepWindow *window, const char *text)
{
  activate (window, "win.write");
  type_text (window, text);
  activate (window, "win.write");
}

static void
set_run_option (StarstepWindow *window, guint lane, const char *key, const char *value)
{
  starstep_model_set_run_option (starstep_window_get_model (window), lane, key, value);
  settle (window);
}

static char *
hash_panes (StarstepWindow *window)
{
  GString *hashes = g_string_new (nullptr);

  /* A pane fits its controls to a new size in the frame after it. */
  settle (window);

  for (guint lane = 0; lane < window_document (window)->n_lanes; lane++) {
    g_autofree char *hash = hash_pixels (find_widget (window, STARSTEP_TYPE_STAGE, lane));
    g_string_append (hashes, hash);
  }
  return g_string_free (hashes, false);
}

static void
load (StarstepWindow *window, const char *path)
{
  starstep_window_load (window, path);
  WAIT_UNTIL (g_strcmp0 (window_document (window)->file->source->path, path) == 0);
  settle (window);
}

static void
test_every_kind_opens_as_it_was_left (void)
{
  static const char *const kinds[] = { "all-dots", "graph", "grid", "knights", "pancake", "rotation", "tiles" };
  StarstepWindow *window = open_window (nullptr, nullptr);

  resize_window (window, 1100, 600);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++) {
    g_autofree char *name = g_strconcat (kinds[i], STORED_SUFFIX, nullptr);
    g_autofree char *sample = read_all (g_test_get_filename (G_TEST_DIST, "documents", name, nullptr));
    const char *path = write_file (name, sample);

    load (window, path);
    g_assert_false (is_marked (window));

    g_autofree char *opened = hash_panes (window);
    set_run_option (window, 1, "algorithm", "dijkstra");
    g_assert_true (is_marked (window));
    activate (window, i % 2 ? "win.two-panes" : "card.view::tree");
    activate (window, "win.seek(uint64 1)");
    activate (window, "win.save");
    g_assert_false (is_marked (window));

    g_autofree char *left = hash_panes (window);
    g_autofree char *settings = stored_dup_fingerprint (window_document (window));
    g_assert_cmpstr (left, !=, opened);
    activate (window, "win.example::trap");
    load (window, path);

    g_autofree char *reopened = hash_panes (window);
    g_autofree char *settings_again = stored_dup_fingerprint (window_document (window));
    g_assert_cmpstr (reopened, ==, left);
    g_assert_cmpstr (settings_again, ==, settings);
  }
  close_window (window);
}

static void
test_a_failed_save_keeps_the_file_and_the_work (void)
{
  const char *path = write_file ("full.starstep", GRID);
  StarstepWindow *window = open_window (path, nullptr);
  struct rlimit limit;

  write_notes (window, "Homework");
  gtk_window_close (GTK_WINDOW (window));
  /* As on a full disk, only the first bytes can be written. */
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 10, limit.rlim_max });
  answer_message ("will be lost", "save");
  setrlimit (RLIMIT_FSIZE, &limit);
  assert_message ("No file has been changed");

  g_autofree char *text = read_all (path);
  g_assert_cmpstr (text, ==, GRID);
  g_assert_true (is_marked (window) && shows_text (window, "Homework"));
  close_window (window);
}

static void
test_unsaved_work_is_asked_about (void)
{
  static const char *const ways[] = { "win.example::eight", "win.lesson::07-ties.starstep" };
  const char *path = write_file ("asked.starstep", GRID);
  const char *other = write_file ("other.txt", "S.G\n");
  StarstepWindow *window = open_window (path, nullptr);

  activate (window, "win.step");
  g_assert_false (is_marked (window));
  write_notes (window, "First");
  for (guint i = 0; i < G_N_ELEMENTS (ways); i++) {
    activate (window, ways[i]);
    answer_message ("asked.starstep", "close");
    g_assert_true (is_marked (window) && shows_text (window, "First"));
  }
  starstep_window_load (window, other);
  answer_message ("asked.starstep", "save");
  g_assert_cmpstr (window_document (window)->file->source->path, ==, other);
  settle (window);
  g_assert_false (shows_text (window, "First"));

  /* Settings tried on a plain file are no work, but an edit is, until it is undone. */
  set_run_option (window, 0, "algorithm", "greedy");
  g_assert_false (is_marked (window));

  g_autoptr (Problem) moved =
    problem_file_get_case (window_document (window)->file, 0, &(ProblemOptions){ .start = "1,0" }, nullptr);
  g_assert_true (starstep_model_replace_problem (starstep_window_get_model (window), moved, 0, nullptr));
  g_assert_true (is_marked (window));
  activate (window, "win.undo");
  g_assert_false (is_marked (window));
  activate (window, "win.redo");
  starstep_window_load (window, path);
  answer_message ("other.txt", "discard");
  settle (window);
  g_assert_true (shows_text (window, "First") && !is_marked (window));
  g_assert_false (shows_text (window, "waits in the Open menu"));

  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_window_close (GTK_WINDOW (window));
  WAIT_UNTIL (window == nullptr);
}

static bool
has_copy (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "starstep", "unsaved", nullptr);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, nullptr);

  for (const char *name; dir && (name = g_dir_read_name (dir));)
    if (g_str_has_suffix (name, STORED_SUFFIX))
      return true;
  return false;
}

static void
work_and_crash (const char *path)
{
  StarstepWindow *window = open_window (path, "--step 2");

  write_notes (window, "An hour’s work");
  WAIT_UNTIL (has_copy ());
  /* The work of a window that is alive is not on offer. */
  g_assert_null (recovery_claim ());
  raise (SIGKILL);
}

static void
test_work_outlives_a_crash (void)
{
  const char *path = write_file ("crash.starstep", GRID);
  g_autofree char *program = g_file_read_link ("/proc/self/exe", nullptr);
  g_autoptr (GSubprocess) child = g_subprocess_new (0, nullptr, program, "crash", path, nullptr);

  g_assert_true (g_subprocess_wait (child, nullptr, nullptr));
  g_assert_cmpint (g_subprocess_get_term_sig (child), ==, SIGKILL);

  StarstepWindow *window = open_window (nullptr, nullptr);
  answer_message ("crash.starstep", "close");
  close_window (window);
  window = open_window (nullptr, nullptr);
  answer_message ("crash.starstep", "recover");
  settle (window);
  g_assert_true (shows_text (window, "An hour’s work") && is_marked (window) && has_copy ());
  g_assert_cmpuint (player_get_step (window_player (window)), ==, 2);
  activate (window, "win.save");
  g_assert_false (has_copy ());

  g_autofree char *text = read_all (path);
  g_assert_nonnull (strstr (text, "An hour’s work"));
  close_window (window);
}

static void
test_a_teacher_writes_a_lesson (void)
{
  const char *path = write_file ("mine.starstep", GRID);
  StarstepWindow *window = open_window (path, "--step 1");

  activate (window, "win.write");
  activate (window, "win.add-stop");
  type_text (window, "<b>One</b> \\n\ntwo");

  g_autofree char *first = hash_panes (window);
  starstep_model_set_problem_option (starstep_window_get_model (window), "moves", "8");
  activate (window, "win.two-panes");
  activate (window, "win.add-stop");
  type_text (window, "Diagonals");
  activate (window, "win.task");
  activate (window, "win.seek(uint64 3)");
  activate (window, "win.retake-stop");
  activate (window, "win.stop-earlier");
  activate (window, "win.remove-stop");
  g_assert_cmpuint (window_document (window)->n_lanes, ==, 1);
  activate (window, "win.restore-stop");
  activate (window, "win.next-stop");
  activate (window, "win.seek(uint64 4)");
  activate (window, "win.save");
  activate (window, "win.example::trap");

  load (window, path);
  g_assert_true (shows_text (window, "<b>One</b> \\n\ntwo"));
  g_assert_cmpuint (player_get_step (window_player (window)), ==, 4);
  activate (window, "win.stop(0)");
  g_assert_true (shows_text (window, "Diagonals") && shows_text (window, "Try It"));
  g_assert_cmpuint (player_get_step (window_player (window)), ==, 3);
  g_assert_cmpuint (window_document (window)->n_lanes, ==, 2);
  activate (window, "win.next-stop");
  activate (window, "win.write");

  g_autofree char *again = hash_panes (window);
  g_assert_cmpstr (again, ==, first);
  activate (window, "win.present");
  g_assert_true (shows_text (window, "One") && !is_marked (window));
  close_window (window);
}

static void
failed_cb (StarstepModel *model, const char *message)
{
  g_error ("%s", message);
}

static void
test_every_lesson_opens (void)
{
  g_autoptr (GDir) folder =
    g_dir_open (g_test_get_filename (G_TEST_DIST, "..", "resources", "lessons", nullptr), 0, nullptr);
  StarstepWindow *window = open_window (nullptr, nullptr);
  GActionGroup *actions = G_ACTION_GROUP (window);

  g_signal_connect (starstep_window_get_model (window), "failed", G_CALLBACK (failed_cb), nullptr);

  for (const char *name; (name = g_dir_read_name (folder));) {
    g_action_group_activate_action (actions, "lesson", g_variant_new_string (name));
    g_assert_true (g_action_group_get_action_enabled (actions, "next-stop"));
    while (g_action_group_get_action_enabled (actions, "next-stop"))
      g_action_group_activate_action (actions, "next-stop", nullptr);
    g_assert_true (shows_text (window, "Try It") && !is_marked (window));
  }
  close_window (window);
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "crash")) {
    window_support_init (false);
    work_and_crash (argv[2]);
  }
  g_test_init (&argc, &argv, nullptr);
  window_support_init (false);
  g_test_add_func ("/documents/every-kind-opens-as-it-was-left", test_every_kind_opens_as_it_was_left);
  g_test_add_func ("/documents/a-failed-save-keeps-the-file-and-the-work",
                   test_a_failed_save_keeps_the_file_and_the_work);
  g_test_add_func ("/documents/unsaved-work-is-asked-about", test_unsaved_work_is_asked_about);
  g_test_add_func ("/documents/work-outlives-a-crash", test_work_outlives_a_crash);
  g_test_add_func ("/documents/a-teacher-writes-a-lesson", test_a_teacher_writes_a_lesson);
  g_test_add_func ("/documents/every-lesson-opens", test_every_lesson_opens);
  return g_test_run ();
}
