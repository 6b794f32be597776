#include "player/report.h"
#include "support.h"

static void
assert_report (void (*write) (const Report *, GString *), const char *text, const char *options, const char *clue)
{
  g_autoptr (Problem) problem = load (text, options);
  g_autoptr (Run) run = solve (problem, options);
  g_autoptr (GString) out = g_string_new (nullptr);

  write (&(Report){ run, 2, true, 0.25 }, out);
  assert_contains (out->str, clue);
}

static void
test_json_of_each_outcome (void)
{
  assert_report (report_write_json, "1 2\n0 3\n", "--algorithm idastar",
                 "{\"case\":2,\"status\":\"solved\",\"cost\":1,\"moves\":\"r\",\"expanded\":1,\"generated\":2,"
                 "\"reopened\":0,\"optimal\":true,\"goal\":\"1 2 3 0\",\"bounds\":[1],\"seconds\":0.25}\n");
  assert_report (report_write_json, "S.\n.G\n", "--moves 8", "\"cost\":1.4142135623731,\"path\":[[0,0],[1,1]],");
  assert_report (report_write_json, "S.#G\n", nullptr,
                 "\"unsolvable\",\"expanded\":2,\"generated\":2,\"reopened\":0,\"optimal\":null");
  assert_report (report_write_json, "S..G\n", "--max-steps 2",
                 "\"status\":\"limit\",\"limit\":\"steps\",\"expanded\":2,");
  assert_report (report_write_json, "a\\b,c,1\n", "--format edges --start 'a\\b' --goal c", "[\"a\\\\b\",\"c\"]");
}

static void
test_a_second_search_judges_an_unproven_answer (void)
{
  assert_report (report_write_json, "S9G\n...\n", "--algorithm bfs", "\"optimal\":false,\"best_cost\":4,");
  assert_report (report_write_json, "S.G\n...\n", "--algorithm greedy", "\"optimal\":true,");
  assert_report (report_write_text, "S9G\n...\n", "--algorithm bfs", "cost 10, not optimal: the best is 4\n");
}

static void
test_text_states_goal_moves_and_work (void)
{
  static const char *const lines[] = { "Case 2: 8-puzzle.", "  Goal       1 2 3 / 4 5 6 / 7 8 _\n",
                                       "  Search     A* with Manhattan\n", "  Solved     19 moves, optimal\n",
                                       "  Work       312 expanded, 837 generated, in 0.2500 s\n" };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    assert_report (report_write_text, "2 3 4 1 5 x 7 6 8", nullptr, lines[i]);
  assert_report (report_write_text, "S#G\n...\n", "--algorithm idastar", "  Bounds     2, 4\n");
  assert_report (report_write_text, "S#G\n", nullptr, "  Unsolvable No path");
}

static void
test_a_heading_tells_cases_apart (void)
{
  assert_report (report_write_text, "3\n10 30 20\n", nullptr, "A stack of 3, from the top: 10, 30, 20\n");
  assert_report (report_write_text, "9\n100002 100001 100003 100004 100005 100006 100007 100008 100009\n",
                 "--format pancake", "100005, 100006, …\n");
  assert_report (report_write_text, "11111\n011*1\n00111\n00001\n00000\n", nullptr,
                 "From 11111 011*1 00111 00001 00000,");
  assert_report (report_write_text, "1 1 1 1 1 1 1 2 2 1 1 2 2 3 3 2 2 2 3 3 2 3 3 3\n0\n", nullptr,
                 "From 11 11 1112211 22 3322233 23 33,");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/player/report/json-of-each-outcome", test_json_of_each_outcome);
  g_test_add_func ("/player/report/a-second-search-judges-an-unproven-answer",
                   test_a_second_search_judges_an_unproven_answer);
  g_test_add_func ("/player/report/text-states-goal-moves-and-work", test_text_states_goal_moves_and_work);
  g_test_add_func ("/player/report/a-heading-tells-cases-apart", test_a_heading_tells_cases_apart);
  return g_test_run ();
}
