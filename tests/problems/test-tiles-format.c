#include "problems/tiles/tiles.h"
#include "samples.h"
#include "support.h"

#define FIFTEEN "1 5 2 3 4 0 6 7 8 9 10 11 12 13 14 15"
#define FIFTEEN_SHOWN "1 5 2 3 / 4 _ 6 7 / 8 9 10 11 / 12 13 14 15"

static void
assert_board (const char *text, const char *options, const char *wanted, NamedGoal goal)
{
  g_autoptr (Problem) problem = load (text, options);
  const Tiles *tiles = (const Tiles *) problem;

  g_assert_true (problem->kind == &tiles_kind);
  g_autofree char *start = problem_format_state (problem, tiles->start_state, STATE_FOR_PEOPLE);
  g_assert_cmpstr (start, ==, wanted);
  g_assert_cmpint (board_name_goal (&tiles->goal), ==, goal);
}

static void
test_spellings_of_one_board (void)
{
  static const char *const texts[] = {
    "2 3 4 1 5 x 7 6 8",
    "2 3 4\r\n1 5 X\r\n7 6 8",
    "3\n 2  3  4\n 1  5  0\n\n 7  6  8\n",
    "3 3\n2\t3\t4\n1\t5\t_\n7\t6\t8\n",
    "2,3,4,1,5,,7,6,8",
    "2;3;4\n1;5;\n7;6;8\n",
    "2\t3\t4\n1\t5\t\n7\t6\t8\n",
    "\t2\t\t3\t\t4\n\t1\t\t5\t\t0\n\t7\t\t6\t\t8\t\n",
    "2,3,4,\n1,5,,\n7,6,8,\n",
    "2,3,4,\n1,5,0,\n7,6,8,\n,,,\n",
    "[[2, 3, 4],\n [1, 5, 0],\n [7, 6, 8]]",
    "My first board\n2 3 4 # top\n1 5 0#9 9\n7 6 8\n",
    "234\n15x\n768\n",
    "2 3 4 / 1 5 _ / 7 6 8",
    "2.0,3.0,4.0\n1.0,5.0,0.0\n7.0,6.0,8.0\n",
    "2e+00 3e+00 4e+00\n1e+00 5e+00 0e+00\n7e+00 6e+00 8e+00\n",
    "+---+---+---+\n| 2 | 3 | 4 |\n| 1 | 5 | 0 |\n| 7 | 6 | 8 |\n+---+---+---+\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_board (texts[i], nullptr, "2 3 4 / 1 5 _ / 7 6 8", GOAL_BLANK_LAST);
}

static void
test_every_shape_with_and_without_its_size (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint width = 2; width <= BOARD_MAX_SIDE; width++) {
    for (guint height = 2; height <= BOARD_MAX_SIDE; height++) {
      g_autofree char *text = random_tiles (random, width, height, 500);
      g_autoptr (Problem) sized = load (text, nullptr);
      g_autoptr (Problem) bare = load (strchr (text, '\n'), nullptr);
      const Board *board = &((Tiles *) sized)->start;

      g_assert_true (sized->kind == &tiles_kind && bare->kind == &tiles_kind);
      g_assert_true (board->width == width && board->height == height);
      g_assert_cmpmem (board, sizeof *board, &((Tiles *) bare)->start, sizeof *board);
    }
  }
}

static void
test_goal_follows_the_layout (void)
{
  assert_board ("283104765", nullptr, "2 8 3 / 1 _ 4 / 7 6 5", GOAL_SNAIL);
  assert_board ("# This puzzle is solvable\n2\n1 2\n0 3\n", nullptr, "1 2 / _ 3", GOAL_SNAIL);
  assert_board (FIFTEEN, nullptr, FIFTEEN_SHOWN, GOAL_BLANK_FIRST);
  assert_board (FIFTEEN, "--goal Blank-Last", FIFTEEN_SHOWN, GOAL_BLANK_LAST);
  assert_board ("1 2\n0 3\nGoal:\n0 1\n2 3\n", nullptr, "1 2 / _ 3", GOAL_BLANK_FIRST);
  assert_board ("1 2\n0 3\n", "--goal 3,2,1,0", "1 2 / _ 3", N_NAMED_GOALS);
}

static void
test_many_boards_are_many_cases (void)
{
  assert_board ("1 2 3\n4 5 6\n7 8 0\n1 2 3\n4 0 5\n7 8 6\n", "--case 2", "1 2 3 / 4 _ 5 / 7 8 6", GOAL_BLANK_LAST);
  assert_board ("15 " FIFTEEN "\n16 " FIFTEEN, nullptr, FIFTEEN_SHOWN, GOAL_BLANK_FIRST);
  assert_board (FIFTEEN " 1\n" FIFTEEN " 44", nullptr, FIFTEEN_SHOWN, GOAL_BLANK_FIRST);
  assert_refused (FIFTEEN "\n" FIFTEEN, "--case 3", "there is no case 3: the file holds 2 cases");
}

static void
test_mistakes_are_named_with_their_line (void)
{
  assert_refused ("1 2 3\n4 5 6\n7 7 0\n", nullptr, "input:3: tile 7 appears twice");
  assert_refused ("1 2 3\n4 0 6\n7 8 0\n", nullptr, "input:3: the blank appears twice");
  assert_refused ("1 2 3\n4 5 6\n7 8 9\n", nullptr, "input:3: tile 9 does not belong");
  assert_refused ("1 2 3\n4 5 6\n7 0\n", nullptr, "input:3: this row should have 3 numbers");
  assert_refused ("3\n1 2 3\n4 5 0\n", "--format tiles", "input:3: the board ends after 2 of its 3 rows");
  assert_refused ("1 2 3\n4 five 6\n7 8 0\n", "--format tiles", "input:2: “five” is not a tile");
  assert_refused ("11\n1 2 3\n", "--format tiles", "input:1: a board has 2 to 10 rows");
  assert_refused ("1 2 3 4 0", "--format tiles", "5 numbers make no square board");
  assert_refused ("1 2\n0 3\n", "--goal 1,1,2,0", "--goal: the goal must have");
  assert_refused ("1 2\n0 3\n", "--start 0,1,2,3", "--start: the start is the board in the file");
  assert_refused ("1 2\n0 3\n", "--goal spiral", "--goal: “spiral” is neither");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/problems/tiles-format/spellings-of-one-board", test_spellings_of_one_board);
  g_test_add_func ("/problems/tiles-format/every-shape-with-and-without-its-size",
                   test_every_shape_with_and_without_its_size);
  g_test_add_func ("/problems/tiles-format/goal-follows-the-layout", test_goal_follows_the_layout);
  g_test_add_func ("/problems/tiles-format/many-boards-are-many-cases", test_many_boards_are_many_cases);
  g_test_add_func ("/problems/tiles-format/mistakes-are-named-with-their-line",
                   test_mistakes_are_named_with_their_line);
  return g_test_run ();
}
