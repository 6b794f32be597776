#include "puzzles.h"

#include <string.h>

#define BOARD "1 2 3 1 2 3 1 2 3 1 2 3 1 2 3 1 2 3 1 2 3 1 2 3\n"

/* The board as it is drawn, with a letter for each cell. */
static const char *const picture[] = { "  a b  ", "  c d  ", "efghijk", "  l m  ", "nopqrst", "  u v  ", "  w x  " };

static void
pull (const char *board, int letter, char *after)
{
  static const int ends[8][4] = { { 2, 0, 0, 1 },  { 4, 0, 0, 1 },  { 6, 2, -1, 0 }, { 6, 4, -1, 0 },
                                  { 4, 6, 0, -1 }, { 2, 6, 0, -1 }, { 0, 4, 1, 0 },  { 0, 2, 1, 0 } };
  const int *end = ends[letter - 'A'];
  int cells[7];

  for (int i = 0; i < 7; i++)
    cells[i] = picture[end[1] + i * end[3]][end[0] + i * end[2]] - 'a';
  memcpy (after, board, 25);
  for (int i = 0; i < 7; i++)
    after[cells[i]] = board[cells[(i + 1) % 7]];
}

static void
pull_each (const char *board, GPtrArray *next)
{
  for (int letter = 'A'; letter <= 'H'; letter++) {
    g_ptr_array_add (next, g_malloc (25));
    pull (board, letter, next->pdata[next->len - 1]);
  }
}

/* Tries all strings of a length in the order of the alphabet. */
static bool
try_all (const char *board, guint length, char *moves)
{
  char after[25];

  if (length == 0) {
    *moves = '\0';
    for (const char *cell = "hilmpqr"; *cell; cell++)
      if (board[*cell - 'a'] != board['g' - 'a'])
        return false;
    return true;
  }
  for (*moves = 'A'; *moves <= 'H'; ++*moves) {
    pull (board, *moves, after);
    if (try_all (after, length - 1, moves + 1))
      return true;
  }
  return false;
}

/* Eight blocks of each symbol if `even`, else any rim around a solved centre; then so many moves. */
static char *
random_board (GRand *random, bool even, guint n_moves)
{
  char solved[25] = "";
  guint shift = g_rand_int_range (random, 0, 3);

  g_strlcpy (solved, even ? "121212333123312333121212" : "??????333??33??333??????", sizeof solved);
  for (char *c = solved; *c; c++)
    *c = (char) ('1' + (*c == '?' ? g_rand_int_range (random, 0, 3) : *c - '1' + (int) shift) % 3);
  return random_walk (random, solved, pull_each, n_moves);
}

static void
test_first_shortest_string (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < test_count (280, 18); i++) {
    g_autofree char *board = random_board (random, i % 2, i % test_count (7, 6));
    g_autoptr (Problem) problem = load (board, "--format rotation");
    char wanted[8];
    int length = 0;

    while (!try_all (board, length, wanted))
      length++;

    g_autofree char *by_centre = solve_moves (problem, "--algorithm idastar");
    g_autofree char *by_table = solve_moves (problem, "--algorithm idastar --heuristic near-goal");
    g_assert_cmpstr (by_centre, ==, wanted);
    g_assert_cmpstr (by_table, ==, wanted);
    assert_solved_with (problem, "centre", length);
    assert_heuristics_sound (random, problem, length, 100);
  }
}

/* These lie beyond the table and beyond brute force. */
static void
test_heuristics_agree_on_deep_boards (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  gsize longest = 0;

  for (guint i = 0; i < test_count (40, 8); i++) {
    g_autofree char *board = random_board (random, true, 300);
    g_autoptr (Problem) problem = load (board, "--format rotation");
    g_autofree char *by_centre = solve_moves (problem, "--algorithm idastar");
    g_autofree char *by_table = solve_moves (problem, "--algorithm idastar --heuristic near-goal");

    g_assert_cmpstr (by_table, ==, by_centre);
    longest = MAX (longest, strlen (by_table));
  }
  g_assert_cmpuint (longest, >=, 9);
}

static void
test_rewinds (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint i = 0; i < test_count (100, 12); i++) {
    g_autofree char *board = random_board (random, true, i % 12);
    g_autoptr (Problem) problem = load (board, "--format rotation");
    assert_rewinds_with_any_spec (random, problem, 3);
  }
}

static void
test_reads_as_typed (void)
{
  assert_read_alike ("rotation", BOARD "0\n", BOARD);
  assert_read_alike ("rotation", BOARD "0\n", "Sample Input\n123123123123123123123123\r\n0\r\nSample Output\n");
  assert_read_alike ("rotation", BOARD "0\n", "  1 2\n  3 1\n2312312\n  3 1\n2312312\n  3 1\n  2 3\n");
}

static void
test_bad_input (void)
{
  assert_refused (BOARD "1 2 3 1 2\n", "", "input:2: the input ends after 5");
  assert_refused (BOARD "1 2 3 1 2\n0\n", "", "input:3: “0” cannot be cell 6");
  assert_refused ("1 " BOARD BOARD "0\n", "", "input:1: a board has 24 numbers, and this line has 25");
  assert_refused (BOARD "4 " BOARD, "", "input:2: “4”");
  assert_refused (BOARD "0 " BOARD, "", "input:2: “0”");
  assert_refused ("Rotation game\n", "--format rotation", "no board");
  assert_refused ("0\n", "--format rotation", "no case 1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/rotation/first-shortest-string", test_first_shortest_string);
  g_test_add_func ("/rotation/heuristics-agree-on-deep-boards", test_heuristics_agree_on_deep_boards);
  g_test_add_func ("/rotation/rewinds", test_rewinds);
  g_test_add_func ("/rotation/reads-as-typed", test_reads_as_typed);
  g_test_add_func ("/rotation/bad-input", test_bad_input);
  return g_test_run ();
}
