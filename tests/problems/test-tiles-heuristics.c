#include "problems/tiles/tiles.h"
#include "puzzles.h"
#include "samples.h"

#include <string.h>

static Board
board_of (const char *digits)
{
  Board board = { .width = 3, .height = 3 };

  for (guint cell = 0; cell < 9; cell++)
    board.cells[cell] = digits[cell] - '0';
  return board;
}

/* One space of each heuristic serves all boards, since only the goal shapes it. */
static void
test_every_eight_puzzle (gconstpointer goal_digits)
{
  g_autoptr (GHashTable) all = ball_new (goal_digits, slide_eight, test_count (31, 16));
  g_autofree gpointer *boards = g_hash_table_get_keys_as_array (all, nullptr);
  Board goal = board_of (goal_digits);
  g_autoptr (Problem) solved = tiles_new (&goal, &goal);
  g_autoptr (GPtrArray) spaces = g_ptr_array_new_with_free_func ((GDestroyNotify) space_free);
  const Choice *heuristics = tiles_kind.get_heuristics (solved);

  for (guint h = 0; heuristics[h].name; h++)
    g_ptr_array_add (spaces, problem_new_space (solved, &(RunSpec){ .heuristic = heuristics[h].name }, nullptr));
  for (guint i = 0; boards[i]; i++) {
    Board start = board_of (boards[i]);
    g_autoptr (Problem) problem = tiles_new (&start, &goal);
    const guint64 *state = ((Tiles *) problem)->start_state;
    int cost = ball_distance (all, boards[i]);

    for (guint h = 0; heuristics[h].name; h++) {
      Space *space = spaces->pdata[h];
      Cost estimate = space->ops->estimate (space, state);
      guint64 next;
      guint32 move;

      g_assert_cmpint (estimate, <=, cost);
      g_assert_true (!g_str_equal (heuristics[h].name, "exact") || estimate == cost);
      for (MoveCursor moves = moves_of (space, space->ops, state); moves_next (space->ops, &moves, &move);) {
        space->ops->apply (space, state, move, &next);
        g_assert_true (!space->consistent || estimate <= 1 + space->ops->estimate (space, &next));
      }
    }
    if (i % 100 == 0) {
      assert_solved_with (problem, "manhattan", cost);
      assert_solved_with (problem, "linear-conflict", cost);
    }
  }
}

static void
test_other_shapes (void)
{
  static const guint shapes[][2] = { { 2, 2 }, { 2, 3 }, { 3, 2 }, { 4, 2 }, { 2, 4 }, { 4, 4 }, { 5, 3 }, { 6, 5 } };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < test_count (160, 24); i++) {
    const guint *shape = shapes[i % G_N_ELEMENTS (shapes)];
    bool small = shape[0] * shape[1] <= TILES_MAX_EXACT;
    g_autofree char *text = random_tiles (random, shape[0], shape[1], small ? 50 + i : 7 + i % 3);
    g_autoptr (Problem) problem = load (text, "--format tiles");
    int cost = (int) solve_cost (problem, "--algorithm bfs");

    assert_solved_with (problem, "linear-conflict", cost);
    if (small)
      assert_solved_with (problem, "exact", cost);
    else
      g_assert_null (choice_find (problem->kind->get_heuristics (problem), "exact"));
    assert_heuristics_sound (random, problem, cost, 300);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_data_func ("/tiles-heuristics/every-eight-puzzle/blank-last", "123456780", test_every_eight_puzzle);
  g_test_add_data_func ("/tiles-heuristics/every-eight-puzzle/snail", "123804765", test_every_eight_puzzle);
  g_test_add_func ("/tiles-heuristics/other-shapes", test_other_shapes);
  return g_test_run ();
}
