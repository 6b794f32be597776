#include "problems/table-cache.h"
#include "problems/tiles/tiles.h"
#include "puzzles.h"
#include "samples.h"
#include "scratch.h"

#include <string.h>

/* Any goal at all, with the blank at a given cell. */
static Board
random_goal (GRand *random, guint width, guint height, guint blank)
{
  Board goal = { width, height };

  for (guint cell = 1; cell < width * height; cell++) {
    guint other = g_rand_int_range (random, 1, (int) cell + 1);
    goal.cells[cell] = goal.cells[other];
    goal.cells[other] = cell;
  }
  goal.cells[0] = goal.cells[blank];
  goal.cells[blank] = 0;
  return goal;
}

/* Breadth-first search from the goal meets each board with its true cost. */
static void
assert_admissible_around (const Board *goal, guint n_boards)
{
  g_autoptr (Problem) problem = tiles_new (goal, goal);
  g_autoptr (Space) pdb = problem_new_space (problem, &(RunSpec){ .heuristic = "pdb" }, nullptr);
  g_autoptr (Space) manhattan = problem_new_space (problem, &(RunSpec){}, nullptr);
  Board unreachable = *goal;
  guint8 *one = &unreachable.cells[board_find (goal, 1)];
  guint8 *two = &unreachable.cells[board_find (goal, 2)];
  guint n_stronger = 0;

  *one = 2;
  *two = 1;
  g_autoptr (Problem) endless = tiles_new (goal, &unreachable);
  g_autoptr (Space) space = problem_new_space (endless, &(RunSpec){}, nullptr);
  space->unsolvable = false;
  g_autoptr (Search) search = search_new (space, &(SearchOptions){ ALGORITHM_BFS, .max_steps = n_boards });

  search_advance_to (search, G_MAXUINT64);
  for (NodeId id = 0; id < search_get_steps (search); id++) {
    Node node = search_get_node (search, id);
    Cost h = pdb->ops->estimate (pdb, node.state);
    Cost plain = manhattan->ops->estimate (manhattan, node.state);
    g_assert_cmpint (h, <=, (Cost) node.g);
    g_assert_cmpint (h, >=, plain);
    n_stronger += h > plain;
  }
  g_assert_true (n_stronger > 0 || board_size (goal) == 4);
}

static void
test_admissible_for_every_blank (void)
{
  static const guint shapes[][2] = { { 2, 2 }, { 2, 3 }, { 3, 2 }, { 4, 2 }, { 3, 3 } };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++) {
    for (guint blank = 0; blank < shapes[i][0] * shapes[i][1]; blank++) {
      Board goal = random_goal (random, shapes[i][0], shapes[i][1], blank);
      assert_admissible_around (&goal, test_count (181440, 3000));
    }
  }
}

static Board
scramble (GRand *random, const Board *goal, guint n_moves)
{
  Board board = *goal;

  for (guint blank = board_find (goal, 0), last = blank; n_moves > 0;) {
    guint next = g_rand_int_range (random, 0, (int) board_size (goal));
    if (next == last || board_distance (goal, blank, next) != 1)
      continue;
    board.cells[blank] = board.cells[next];
    board.cells[next] = 0;
    last = blank;
    blank = next;
    n_moves--;
  }
  return board;
}

/* Depth-first search updates the placings move by move. Each node must still get the estimate of its board. */
static void
assert_notes_are_true (Problem *problem)
{
  RunSpec spec = spec_from ("--algorithm idastar --heuristic pdb --max-steps 300");
  g_autoptr (Run) run = run_new (problem, &spec, nullptr);

  while (search_advance (run->search, 1) == SEARCH_RUNNING) {
    search_show (run->search, search_get_steps (run->search));
    Node node = search_get_node (run->search, search_get_current (run->search));
    g_assert_cmpfloat (node.h, ==, run_estimate (run, node.state));
  }
}

static void
test_larger_boards (void)
{
  /* Width, height and the blank's home. Under the sanitizers only the first few are built. */
  static const guint goals[][3] = { { 4, 3, 11 }, { 2, 5, 3 }, { 6, 3, 0 },  { 4, 4, 15 }, { 4, 4, 0 },
                                    { 4, 4, 9 },  { 4, 4, 7 }, { 5, 3, 14 }, { 5, 5, 24 }, { 5, 5, 12 } };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint i = 0; i < test_count (G_N_ELEMENTS (goals), 3); i++) {
    Board goal = random_goal (random, goals[i][0], goals[i][1], goals[i][2]);

    assert_admissible_around (&goal, test_count (100000, 10000));
    for (guint j = 0; j < test_count (6, 1); j++) {
      Board start = scramble (random, &goal, 26 + 2 * j);
      g_autoptr (Problem) problem = tiles_new (&start, &goal);
      RunSpec spec = spec_from ("--algorithm idastar --heuristic pdb --max-steps 3000");

      assert_solved_with (problem, "pdb", (int) solve_cost (problem, "--algorithm idastar"));
      assert_notes_are_true (problem);
      assert_rewinds (random, problem, &spec);
    }
  }
}

/* With every tile in the one pattern, the table is the whole puzzle's. */
static void
test_whole_pattern_is_exact (void)
{
  Board goal = board_new_goal (3, 3, GOAL_BLANK_FIRST);
  g_autoptr (GHashTable) all = ball_new ("012345678", slide_eight, test_count (31, 14));
  g_autofree char **boards = (char **) g_hash_table_get_keys_as_array (all, nullptr);
  g_autofree Pdb *pdb = g_new0 (Pdb, 1);
  g_autofree guint8 *table = g_malloc0 (pattern_init (pdb->patterns, 3, 3, 0, 0776));
  Placing placings[PDB_MAX_PATTERNS];
  PdbLens lens;

  pdb->n_patterns = 1;
  pattern_set_table (pdb->patterns, table);
  g_assert_true (pattern_build (pdb->patterns, &(Progress){}, 0, 1));
  pdb_lens_init (&lens, pdb, &goal);
  for (guint i = 0; boards[i]; i++) {
    guint8 cells[9];
    for (guint cell = 0; cell < 9; cell++)
      cells[cell] = boards[i][cell] - '0';
    g_assert_cmpint (pdb_lens_read (&lens, i % PDB_MAX_VIEWS, cells, placings), ==, ball_distance (all, boards[i]));
  }
}

static void
cancel_cb (double fraction, gpointer cancellable)
{
  if (fraction > 0.3)
    g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  Board goal = board_new_goal (2, 6, GOAL_BLANK_LAST);
  g_autoptr (Problem) problem = tiles_new (&goal, &goal);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = nullptr;

  g_assert_false (problem_prepare (problem, "pdb", &(Progress){ cancellable, cancel_cb, cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (problem_is_prepared (problem, "pdb"));
  g_assert_true (problem_prepare (problem, "pdb", &(Progress){}, nullptr));
  g_assert_true (problem_is_prepared (problem, "pdb"));
}

static void
test_cache_refuses_damage (void)
{
  gsize size = 600003;
  g_autofree CacheBlock *block = cache_block_new (size);
  g_autofree char *path = table_cache_get_path ("table");
  g_autofree char *other_path = table_cache_get_path ("other");
  g_autofree char *file = nullptr;
  gsize length;

  for (gsize i = 0; i < size; i++)
    block->bytes[i] = i * i % 251;
  g_assert_null (table_cache_load ("table", size));
  g_assert_true (table_cache_save ("table", block, size, nullptr));

  g_autofree CacheBlock *loaded = table_cache_load ("table", size);
  g_assert_cmpmem (loaded->bytes, size, block->bytes, size);
  g_assert_true (g_file_get_contents (path, &file, &length, nullptr));
  for (gsize back = 1; back <= length; back = back * 3 + 1) {
    g_assert_true (g_file_set_contents (path, file, (gssize) (length - back), nullptr));
    g_assert_null (table_cache_load ("table", size));
    file[length - back] ^= 0x10;
    g_assert_true (g_file_set_contents (path, file, (gssize) length, nullptr));
    g_assert_null (table_cache_load ("table", size));
    file[length - back] ^= 0x10;
  }
  g_assert_true (g_file_set_contents (other_path, file, (gssize) length, nullptr));
  g_assert_null (table_cache_load ("other", size));
}

/* A board too small to be offered large tables has them built in no time. */
static void
test_damaged_cache_is_rebuilt (void)
{
  Board goal = board_new_goal (2, 4, GOAL_BLANK_LAST);
  g_autofree CacheBlock *wrong = cache_block_new (8);

  g_assert_true (table_cache_save ("pdb1-2x4-0", wrong, 8, nullptr));

  const Pattern *built = pdb_get (&goal, PDB_LARGE, &(Progress){}, nullptr)->patterns;
  g_autofree Pattern *blank = g_new (Pattern, 1);
  gsize size = pattern_init (blank, 2, 4, 0, built->homes);
  g_autofree CacheBlock *saved = table_cache_load ("pdb1-2x4-0", size);
  g_assert_nonnull (saved);
  g_assert_cmpmem (saved->bytes, size, built->excess, size);
}

int
main (int argc, char **argv)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_stand_in_for (scratch, "XDG_CACHE_HOME");
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/pdb/admissible-for-every-blank", test_admissible_for_every_blank);
  g_test_add_func ("/pdb/larger-boards", test_larger_boards);
  g_test_add_func ("/pdb/whole-pattern-is-exact", test_whole_pattern_is_exact);
  g_test_add_func ("/pdb/cancel", test_cancel);
  g_test_add_func ("/pdb/cache-refuses-damage", test_cache_refuses_damage);
  g_test_add_func ("/pdb/damaged-cache-is-rebuilt", test_damaged_cache_is_rebuilt);
  return g_test_run ();
}
