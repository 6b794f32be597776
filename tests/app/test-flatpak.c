/* The portal's folders are ordinary ones here, in a runtime folder of the test's own. */
#include "app/file-watch.h"
#include "app/window-support.h"
#include "problems/flatpak.h"
#include "scratch.h"
#include "support.h"

#define MAP "type octile\nheight 1\nwidth 3\nmap\n...\n"
#define SCENARIO "version 1\n0\ta.map\t3\t1\t0\t0\t2\t0\t2\n"
#define GRAPH "p sp 2 1\na 1 2 5\n"
#define ADVICE "flatpak override --user --filesystem=FOLDER " STARSTEP_APP_ID

static const char *
lend (const char *name, const char *text)
{
  char *path = g_build_filename (g_get_user_runtime_dir (), "doc", "1a2b", name, nullptr);
  g_autofree char *folder = g_path_get_dirname (path);

  g_test_queue_free (path);
  g_setenv ("FLATPAK_ID", STARSTEP_APP_ID, true);
  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, nullptr));
  return path;
}

/* Whether opening the file and starting a search fails or warns with the clue. */
static bool
tells (const char *path, const char *options, const char *clue)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (ProblemFile) file = problem_file_open (path, nullptr, &error);
  ProblemOptions ends =
    g_str_has_suffix (path, ".gr") ? (ProblemOptions){ .start = "1", .goal = "2" } : (ProblemOptions){};
  g_autoptr (Problem) problem = file ? problem_file_get_case (file, 0, &ends, &error) : nullptr;
  RunSpec spec = spec_from (options);
  g_autoptr (Run) run = problem ? run_new (problem, &spec, &error) : nullptr;

  if (run == nullptr)
    return error && strstr (error->message, clue);
  search_advance_to (run->search, G_MAXUINT64);

  const GError *failure = run_get_failure (run);
  const char *told = failure ? failure->message : run->space->warnings;
  return told && strstr (told, clue);
}

static void
test_scenario_asks_for_its_folder (void)
{
  const char *alone = lend ("a.scen", SCENARIO);
  const char *in_folder = lend ("maps/a.scen", SCENARIO);

  g_assert_true (tells (alone, nullptr, "Open with Its Folder"));
  g_assert_true (tells (in_folder, nullptr, "put it there"));
  lend ("maps/a.map", MAP);
  g_assert_false (tells (in_folder, nullptr, ""));
  g_unsetenv ("FLATPAK_ID");
  g_assert_true (tells (alone, nullptr, "put it there"));
}

static void
test_graph_warns_of_unseen_positions (void)
{
  g_assert_true (tells (lend ("a.gr", GRAPH), nullptr, "Open with Its Folder"));
  g_assert_false (tells (lend ("roads/a.gr", GRAPH), nullptr, ""));
}

static void
test_advice_follows_what_is_out_of_reach (void)
{
  const char *map = lend ("a.txt", "S.G\n");

  for (guint inside = 0; inside < 2; inside++, g_setenv ("FLATPAK_ID", STARSTEP_APP_ID, true)) {
    if (!inside)
      g_unsetenv ("FLATPAK_ID");
    g_assert_cmpint (tells ("/nowhere/a.txt", nullptr, ADVICE), ==, inside);
    g_assert_cmpint (tells (map, "--heuristic-command /nowhere/h", ADVICE), ==, inside);
    g_assert_cmpint (tells (map, "--heuristic-command false", ADVICE), ==, inside);
    g_assert_cmpint (flatpak_forgets ("/a.png"), ==, inside);
    g_assert_false (flatpak_forgets ("/proc/a.png"));
  }
}

static void
count_cb (gpointer count)
{
  ++*(guint *) count;
}

/* A call without a change would undo what has been typed in the window since. */
static void
test_lent_file_is_watched (void)
{
  guint n_saved = 0;
  guint n_untouched = 0;
  FileWatch *untouched = file_watch_new (lend ("a.lua", "-- a"), count_cb, &n_untouched);
  FileWatch *saved = file_watch_new (lend ("b.lua", "-- b"), count_cb, &n_saved);
  g_autoptr (GFile) file = g_file_new_for_path (lend ("b.lua", "-- c"));

  /* Two writes may fall within one tick of the file system's clock. */
  g_assert_true (g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1, 0, nullptr, nullptr));
  WAIT_UNTIL (n_saved == 1);
  g_assert_cmpuint (n_untouched, ==, 0);
  file_watch_free (untouched);
  file_watch_free (saved);
}

int
main (int argc, char **argv)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_stand_in_for (scratch, "XDG_RUNTIME_DIR");
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/flatpak/scenario-asks-for-its-folder", test_scenario_asks_for_its_folder);
  g_test_add_func ("/flatpak/graph-warns-of-unseen-positions", test_graph_warns_of_unseen_positions);
  g_test_add_func ("/flatpak/advice-follows-what-is-out-of-reach", test_advice_follows_what_is_out_of_reach);
  g_test_add_func ("/flatpak/lent-file-is-watched", test_lent_file_is_watched);
  return g_test_run ();
}
