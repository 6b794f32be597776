#include "player/pseudocode.h"
#include "sample-runs.h"
#include "support.h"

#define REOPENING "directed\nfrom to cost\nS A 2\nS B 2\nA C 4\nB C 2\nC G 9\n\nnode h\nS 6\nA 4\nB 10\nC 1\nG 0\n"

/* A line for each, or for each lit one with its value. */
static char *
join_lines (const Run *run, bool lit)
{
  g_autoptr (GArray) lines = pseudocode_list (run);
  GString *text = g_string_new (nullptr);

  for (guint i = 0; i < lines->len; i++) {
    const CodeLine *line = &g_array_index (lines, CodeLine, i);
    if (!lit || line->lit)
      g_string_append_printf (text, "%s%s%s\n", line->text, lit && line->value ? " | " : "",
                              lit && line->value ? line->value : "");
  }
  return g_string_free (text, false);
}

static char *
list_step (const char *options, guint64 step, bool lit)
{
  g_autoptr (Problem) problem = load (REOPENING, "--start S --goal G");
  g_autoptr (Run) run = solve (problem, options);

  search_show (run->search, step);
  return join_lines (run, lit);
}

static void
test_a_step_lights_what_it_ran (void)
{
  g_autofree char *reopening = list_step (nullptr, 4, true);
  g_autofree char *pruning = list_step ("--algorithm idastar", 1, true);

  g_assert_cmpstr (reopening, ==,
                   "while open is not empty:\n"
                   "n ← the open node of least f | B [2 + 10 = 12]\n"
                   "move n from open to closed\n"
                   "if n is a goal: return its path | no\n"
                   "for each successor s of n: | 1 successor\n"
                   "g′ ← g(n) + cost(n, s) | g(n) = 2\n"
                   "else if s is closed and g′ < g(s): | C [5]\n"
                   "reopen it with g′\n");
  g_assert_nonnull (strstr (pruning, "if f(s) > bound: | B [12]\ncut s off\nelse: | A [6]\n"));
}

static void
test_lines_follow_the_conventions (void)
{
  static const char *const cases[][3] = {
    /* Options, what is there, and what is not. */
    { "--no-reopen", "give it g′", "reopen" },
    { "--goal-test generate", "if s was opened and is a goal", "if n is a goal" },
    { "--weight 1.5", "g′ + 1.5 × h(s)", "g′ + h(s)" },
    { "--tie-break name", "ties: by name", "newest" },
    { "--algorithm bfs", "the oldest open node", "g′" },
    { "--algorithm dfs", "make it the newest", "reopen" },
    { "--algorithm dijkstra", "of least g", "h(s)" },
    { "--algorithm greedy", "f(s) = h(s)", "g′ + h(s)" },
    { "--algorithm iddfs", "bound ← bound + 1", "f(s)" },
    { "--algorithm idastar", "not on n’s path", "open" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = list_step (cases[i][0], 0, false);
    if (!strstr (text, cases[i][1]) || strstr (text, cases[i][2]))
      g_error ("with %s:\n%s", cases[i][0], text);
  }
}

static void
check_against_counts (const Run *run)
{
  Search *search = run->search;
  g_autofree char *first = join_lines (run, false);
  SearchCounts before = {};

  for (guint64 step = 0; step <= search_get_steps (search); step++) {
    search_show (search, step);
    g_autofree char *all = join_lines (run, false);
    g_autofree char *lit = join_lines (run, true);
    SearchCounts after = search_get_counts (search);
    SearchStatus status = run_shows_end (run) ? search_get_status (search) : SEARCH_RUNNING;

    g_assert_cmpstr (all, ==, first);
    g_assert_cmpstr (lit, !=, "");
    g_assert_cmpint (strstr (lit, "for each") != nullptr, ==, after.expanded > before.expanded);
    g_assert_cmpint (strstr (lit, "reopen it") != nullptr, ==, after.reopened > before.reopened);
    g_assert_cmpint (strstr (lit, "return failure") != nullptr, ==, status == SEARCH_UNSOLVABLE);
    if (run->space->target == TARGET_ONE_PATH)
      g_assert_cmpint (strstr (lit, "path | yes") || strstr (lit, "path | cost") || strstr (lit, "it | yes"), ==,
                       status == SEARCH_SOLVED);
    before = after;
  }
}

static void
test_lit_lines_agree_with_the_counts (void)
{
  for_each_sample_run (check_against_counts);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/player/pseudocode/a-step-lights-what-it-ran", test_a_step_lights_what_it_ran);
  g_test_add_func ("/player/pseudocode/lines-follow-the-conventions", test_lines_follow_the_conventions);
  g_test_add_func ("/player/pseudocode/lit-lines-agree-with-the-counts", test_lit_lines_agree_with_the_counts);
  return g_test_run ();
}
