#include "puzzles.h"

#include <string.h>

#define GOAL "111110111100*110000100000"
#define TWO_JUMPS "11111\n011*1\n00111\n00001\n00000\n"

static void
jump (const char *board, GPtrArray *next)
{
  int empty = (int) (strchr (board, '*') - board);

  for (int square = 0; square < 25; square++) {
    if (ABS ((square % 5 - empty % 5) * (square / 5 - empty / 5)) == 2) {
      char *after = g_strdup (board);
      after[empty] = board[square];
      after[square] = '*';
      g_ptr_array_add (next, after);
    }
  }
}

static void
test_agrees_with_plain_search (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GHashTable) near_goal = ball_new (GOAL, jump, 8);
  guint n_at_limit = 0;
  guint n_beyond = 0;

  for (guint i = 0; i < test_count (400, 160); i++) {
    g_autofree char *board = random_walk (random, GOAL, jump, i % 40);
    g_autoptr (GHashTable) near_board = ball_new (board, jump, 7);
    g_autoptr (Problem) problem = load (board, "--format knights");
    int cost = ball_meet (near_board, near_goal);

    n_at_limit += cost == 15;
    n_beyond += cost < 0;
    assert_solved_with (problem, "near-goal", cost);
    if (cost >= 0 && cost <= 12)
      assert_solved_with (problem, "misplaced", cost);
    if (cost >= 0 && cost <= 6)
      g_assert_cmpfloat (solve_cost (problem, "--algorithm bfs"), ==, cost);
    assert_heuristics_sound (random, problem, cost, 50);
  }
  g_assert_cmpuint (n_at_limit, >, 0);
  g_assert_cmpuint (n_beyond, >, 0);
}

static void
test_rewinds (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint i = 0; i < test_count (100, 15); i++) {
    g_autofree char *board = random_walk (random, GOAL, jump, i % 25);
    g_autoptr (Problem) problem = load (board, "--format knights");
    assert_rewinds_with_any_spec (random, problem, 3);
  }
}

static void
test_moves_name_their_squares (void)
{
  g_autoptr (Problem) problem = load ("1\n" TWO_JUMPS, "");
  g_autofree char *moves = solve_moves (problem, "--algorithm idastar");

  g_assert_cmpstr (moves, ==, "b5-d4 c3-b5");
}

static void
test_other_counts_are_unsolvable (void)
{
  g_autoptr (Problem) problem = load ("1\n11111\n11111\n00*11\n00001\n00000\n", "");
  g_autofree char *reason = problem->kind->explain_unsolvable (problem);

  g_assert_cmpfloat (solve_cost (problem, ""), ==, -1);
  g_assert_nonnull (strstr (reason, "13 black"));
}

static void
test_reads_as_typed (void)
{
  g_autoptr (GString) many = g_string_new ("10000\n");

  assert_read_alike ("knights", "1\n" TWO_JUMPS, TWO_JUMPS);
  assert_read_alike ("knights", "1\n" TWO_JUMPS, "Sample Input\r\n\r\n1\r\n" TWO_JUMPS "\n\n");
  assert_read_alike ("knights", "1\n" TWO_JUMPS, "1,,,,\n1,1,1,1,1\n0,1,1,*,1\n0,0,1,1,1\n0,0,0,0,1\n0,0,0,0,0");
  assert_read_alike ("knights", "1\n" TWO_JUMPS, "11111 011*1 00111 00001 00000");
  for (guint i = 0; i < 10000; i++)
    g_string_append (many, TWO_JUMPS);
  assert_read_alike ("knights", TWO_JUMPS, many->str);
}

static void
test_bad_input (void)
{
  assert_refused ("1\n11111\n01111\n00*11\n", "", "input:4: the input ends after 15");
  assert_refused ("2\n" TWO_JUMPS, "", "input:6: the input ends after 1 of its 2");
  assert_refused ("1\n" TWO_JUMPS TWO_JUMPS, "", "input:7: the input goes on");
  assert_refused ("1\n11111\n0111\n00*11\n00001\n00000\n", "", "input:3: a row has 5");
  assert_refused ("1\n11111\n011111\n00*11\n00001\n00000\n", "", "input:3: a row has 5");
  assert_refused ("1\n11111\n01111\n00*11\n00001\n000000\n", "", "input:6: this line goes on");
  assert_refused ("1\n11111\n01211\n00*11\n00001\n00000\n", "", "input:3: “2”");
  assert_refused ("1\n11111\n01*11\n00*11\n00001\n00000\n", "", "input:2: the board that begins here");
  assert_refused ("1\n11111\n01111\n00011\n00001\n00000\n", "--format knights", "has 0");
  assert_refused ("-1\n" TWO_JUMPS, "--format knights", "input:1: the number of boards");
  assert_refused (TWO_JUMPS, "--goal snail", "--goal");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/knights/agrees-with-plain-search", test_agrees_with_plain_search);
  g_test_add_func ("/knights/rewinds", test_rewinds);
  g_test_add_func ("/knights/moves-name-their-squares", test_moves_name_their_squares);
  g_test_add_func ("/knights/other-counts-are-unsolvable", test_other_counts_are_unsolvable);
  g_test_add_func ("/knights/reads-as-typed", test_reads_as_typed);
  g_test_add_func ("/knights/bad-input", test_bad_input);
  return g_test_run ();
}
