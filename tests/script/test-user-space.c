#include "script/user-space.h"
#include "scripts.h"
#include "support.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static Run *
finish (Problem *problem, RunSpec spec)
{
  Run *run = run_new (problem, &spec, nullptr);

  search_advance_to (run->search, G_MAXUINT64);
  return run;
}

static void
assert_holds (const GError *error, const char *clue)
{
  g_assert_nonnull (error);
  assert_contains (error->message, clue);
}

/* Takes the estimator, and is in a hurry. */
static void
assert_fails (Problem *problem, Estimator *estimator, GTimeSpan patience, const char *clue)
{
  RunSpec spec = RUN_SPEC_DEFAULT;
  g_autoptr (Space) space = user_space_new (problem_new_space (problem, &spec, nullptr), estimator, false);

  estimator->patience = patience;
  while (space_prepare (space, space->start, 1) == READINESS_WAITING)
    continue;
  assert_holds (space->failure, clue);
}

static void
test_a_script_takes_the_steps_of_its_built_in (void)
{
  static const char *const options[] = { "", "--algorithm idastar", "--algorithm greedy",
                                         "--weight 1.5 --tie-break fifo" };
  g_autoptr (Problem) problem = load (BOARD, nullptr);
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (guint i = 0; i < G_N_ELEMENTS (options); i++) {
    RunSpec spec = scripted (MANHATTAN, options[i]);
    g_autoptr (Run) own = finish (problem, spec);
    g_autoptr (Run) built_in = solve (problem, options[i]);

    g_assert_cmpuint (search_get_steps (own->search), ==, search_get_steps (built_in->search));
    g_assert_cmpuint (search_get_totals (own->search).generated, ==, search_get_totals (built_in->search).generated);
    assert_replays (own);
    assert_rewinds (random, problem, &spec);
  }
}

static void
test_fractions_are_kept (void)
{
  g_autoptr (Problem) problem = load (BOARD, nullptr);
  g_autoptr (Run) own = finish (problem, scripted (SUM_OF_DISTANCES ("t ~= 0", "1.1"), ""));
  g_autoptr (Run) weighted = solve (problem, "--weight 1.1");

  g_assert_cmpfloat (run_estimate (own, own->space->start), ==, 9.9);
  g_assert_cmpuint (search_get_steps (own->search), ==, search_get_steps (weighted->search));
}

static void
test_bad_scripts_are_named_with_line_and_state (void)
{
  static const char *const cases[][2] = {
    { "function h(s)\n return 1 +\nend", "h.lua:3: unexpected symbol" },
    { "function h(s) if 1 != 0 then end end", "near '!'; Lua writes “~=”" },
    { "function h(s) return 1 && 2 end", "“and”" },
    { "function h(s) if s = 0 then end end", "compares with “==”" },
    { "function h(s) n += 1 end", "no “+=”" },
    { "local function h(s) return 0 end", "must define" },
    { "\nfunction h(s) return '3' end",
      "h.lua:2: h returns a string instead of a number, on the board “2 3 4 1 5 0 7 6 8”" },
    { "function h(s) return -0.5 end", "-0.5, which is negative" },
    { "function h(s) return 0 / 0 end", "NaN" },
    { "function h(s)\n return io.open('x') end", "h.lua:2: “io” is not available" },
    { "function h(s) return distance(0, 1) end", "from 1 to 9, not 0" },
    { "function h(s) return #('x'):rep(1 << 30) end", "more memory" },
    { "function h(s) return ('a'):find('a') end", "find" },
    { "function h(s) error({}) end", "h.lua:1: an error" },
    { "n = 0 function h(s) n = n + 1 return n end", "two values, 1 and then 2" },
  };
  static const char *const endless[] = {
    "while true do end",
    "function h(s) while true do end end",
    "function h(s) table.sort({ 1, 2 }, function () while true do end end) end",
    "function h(s) while true do string.rep('', 1 << 60) end end",
  };
  g_autoptr (Problem) problem = load (BOARD, nullptr);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_fails (problem, estimator_new_lua (problem, "h.lua", cases[i][0]), G_TIME_SPAN_MINUTE, cases[i][1]);
  for (guint i = 0; i < G_N_ELEMENTS (endless); i++)
    assert_fails (problem, estimator_new_lua (problem, "h.lua", endless[i]), 20000, "h.lua:1: it runs on and on");
}

static void
test_tables_can_be_sorted (void)
{
  g_autoptr (Problem) problem = load (BOARD, nullptr);
  RunSpec spec = scripted ("function h(s) table.sort(s.tiles, function (a, b) return a > b end) "
                           "return tonumber(table.concat(s.tiles)) end",
                           "");
  g_autoptr (Run) run = run_new (problem, &spec, nullptr);

  g_assert_cmpfloat (run_estimate (run, run->space->start), ==, 876543210);
}

static void
test_a_failure_leaves_the_steps_before_it (void)
{
  g_autoptr (Problem) problem = load ("S.....G\n", nullptr);

  for (guint iterative = 0; iterative < 2; iterative++) {
    g_autoptr (Run) run = finish (problem, scripted ("function h(s) if s.x < 4 then return goal.x - s.x end end",
                                                     iterative ? "--algorithm idastar" : ""));

    assert_holds (run_get_failure (run), "on the cell “4,0”");
    g_assert_cmpuint (search_get_steps (run->search), ==, 3);
    search_show (run->search, 3);
    g_assert_cmpfloat (search_get_node (run->search, search_get_current (run->search)).h, ==, 4);
  }
}

static void
test_commands_answer_or_are_reported (void)
{
  static const char *const cases[][2] = {
    { "true", "ended without an answer, on the board" },
    { "sh -c 'echo Oops >&2'", "ended with “Oops”" },
    { "sh -c 'read a; echo 3 apples'", "“3 apples” instead of a number" },
    { "sh -c 'read a; echo -1'", "“-1” instead" },
    { "sh -c 'read a; printf \"1\\n1\\n1\\n\"'", "after its answer" },
    { "/no/such/program", "/no/such/program: " },
    { "'open", "'open: " },
  };
  g_autoptr (Problem) problem = load (BOARD, nullptr);
  g_autoptr (Problem) row = load ("S.....G\n", nullptr);
  g_autoptr (Run) run =
    finish (row, spec_from ("--heuristic-command \"sh -c 'while IFS=, read x y; do echo $((6 - x)); done'\""));
  g_autofree char *stored = run_spec_get (&run->spec, "heuristic");

  g_assert_cmpfloat (run_estimate (run, run->space->start), ==, 6);
  g_assert_cmpfloat (run_get_cost (run), ==, 6);
  g_assert_cmpstr (stored, ==, "");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_fails (problem, estimator_new_command (problem, cases[i][0]), G_TIME_SPAN_MINUTE, cases[i][1]);
  assert_fails (problem, estimator_new_command (problem, "sleep 60"), 20000, "gives no answer");
}

/* The helper holds a pipe open, whose reader comes to an end only when the helper does. */
static void
test_a_command_takes_its_children_along ()
{
  g_autoptr (Problem) problem = load (BOARD, nullptr);
  g_autofree char *folder = g_dir_make_tmp (nullptr, nullptr);
  g_autofree char *path = g_build_filename (folder, "pipe", nullptr);
  g_autofree char *command = g_strdup_printf ("sh -c 'exec 3>\"$0\"; sleep 100 & echo oops; wait' '%s'", path);

  g_assert_cmpint (mkfifo (path, 0600), ==, 0);
  struct pollfd reader = { open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC), POLLIN };
  assert_fails (problem, estimator_new_command (problem, command), G_TIME_SPAN_MINUTE, "“oops” instead");
  int n_ready;
  /* SIGCHLD may interrupt it. */
  do
    n_ready = poll (&reader, 1, 20000);
  while (n_ready < 0 && errno == EINTR);
  g_assert_cmpint (n_ready, ==, 1);
  g_assert_true (reader.revents & POLLHUP);
  close (reader.fd);
  unlink (path);
  rmdir (folder);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/script/user-space/a-script-takes-the-steps-of-its-built-in",
                   test_a_script_takes_the_steps_of_its_built_in);
  g_test_add_func ("/script/user-space/fractions-are-kept", test_fractions_are_kept);
  g_test_add_func ("/script/user-space/bad-scripts-are-named-with-line-and-state",
                   test_bad_scripts_are_named_with_line_and_state);
  g_test_add_func ("/script/user-space/tables-can-be-sorted", test_tables_can_be_sorted);
  g_test_add_func ("/script/user-space/a-failure-leaves-the-steps-before-it",
                   test_a_failure_leaves_the_steps_before_it);
  g_test_add_func ("/script/user-space/commands-answer-or-are-reported", test_commands_answer_or_are_reported);
  g_test_add_func ("/script/user-space/a-command-takes-its-children-along", test_a_command_takes_its_children_along);
  return g_test_run ();
}
