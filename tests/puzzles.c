#include "puzzles.h"

#include <string.h>

GHashTable *
ball_new (const char *origin, Rules rules, guint radius)
{
  GHashTable *ball = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, nullptr);
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();
  g_autoptr (GPtrArray) next = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (queue, g_strdup (origin));
  g_hash_table_insert (ball, queue->pdata[0], GUINT_TO_POINTER (1));
  for (guint head = 0; head < queue->len; head++) {
    guint distance = ball_distance (ball, queue->pdata[head]);
    if (distance == radius)
      break;
    g_ptr_array_set_size (next, 0);
    rules (queue->pdata[head], next);
    for (guint i = 0; i < next->len; i++) {
      if (!g_hash_table_contains (ball, next->pdata[i])) {
        g_ptr_array_add (queue, next->pdata[i]);
        g_hash_table_insert (ball, g_steal_pointer (&next->pdata[i]), GUINT_TO_POINTER (distance + 2));
      }
    }
  }
  return ball;
}

int
ball_distance (GHashTable *ball, const char *state)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (ball, state)) - 1;
}

int
ball_meet (GHashTable *small, GHashTable *large)
{
  GHashTableIter iter;
  gpointer state;
  int least = -1;

  for (g_hash_table_iter_init (&iter, small); g_hash_table_iter_next (&iter, &state, nullptr);) {
    int rest = ball_distance (large, state);
    if (rest >= 0 && (least < 0 || ball_distance (small, state) + rest < least))
      least = ball_distance (small, state) + rest;
  }
  return least;
}

char *
random_walk (GRand *random, const char *origin, Rules rules, guint n_moves)
{
  char *state = g_strdup (origin);

  for (guint i = 0; i < n_moves; i++) {
    g_autoptr (GPtrArray) next = g_ptr_array_new_with_free_func (g_free);
    rules (state, next);
    g_free (state);
    state = g_ptr_array_steal_index (next, g_rand_int_range (random, 0, (int) next->len));
  }
  return state;
}

static void
assert_consistent_along_walk (GRand *random, Space *space, guint n_moves)
{
  const SpaceOps *ops = space->ops;
  g_autofree void *state = g_memdup2 (space->start, space->state_size);
  g_autofree void *next = g_malloc (space->state_size);

  for (guint i = 0; i < n_moves; i++) {
    Cost h = ops->estimate (space, state);
    guint32 chosen = NO_MOVE;
    int n_seen = 0;
    guint32 move;

    g_assert_true (h == 0 || !ops->is_goal (space, state));
    for (MoveCursor moves = moves_of (space, ops, state); moves_next (ops, &moves, &move);) {
      Cost cost = ops->apply (space, state, move, next);
      g_assert_cmpint (h, <=, cost + ops->estimate (space, next));
      if (ops->estimate_after)
        g_assert_cmpint (ops->estimate_after (space, state, h, move), ==, ops->estimate (space, next));
      if (g_rand_int_range (random, 0, ++n_seen) == 0)
        chosen = move;
    }
    if (chosen == NO_MOVE)
      return;
    ops->apply (space, state, chosen, next);

    void *left = state;
    state = next;
    next = left;
  }
}

void
assert_heuristics_sound (GRand *random, Problem *problem, int cost, guint n_moves)
{
  for (const Choice *heuristic = problem->kind->get_heuristics (problem); heuristic->name; heuristic++) {
    if (!problem_is_prepared (problem, heuristic->name))
      continue;

    g_autoptr (Space) space = problem_new_space (problem, &(RunSpec){ .heuristic = heuristic->name }, nullptr);
    if (cost >= 0)
      g_assert_cmpint (space->ops->estimate (space, space->start), <=, cost);
    if (!space->unsolvable && space->consistent)
      assert_consistent_along_walk (random, space, n_moves);
  }
}

void
assert_solved_with (Problem *problem, const char *heuristic, int cost)
{
  g_autofree char *astar = g_strconcat ("--heuristic ", heuristic, nullptr);
  g_autofree char *idastar = g_strconcat (astar, " --algorithm idastar", nullptr);

  g_assert_cmpfloat (solve_cost (problem, astar), ==, cost);
  g_assert_cmpfloat (solve_cost (problem, idastar), ==, cost);
}

void
assert_rewinds_with_any_spec (GRand *random, Problem *problem, guint n_specs)
{
  for (guint i = 0; i < n_specs; i++) {
    RunSpec spec = random_spec (random, problem, 1500);
    assert_rewinds (random, problem, &spec);
  }
}

char *
solve_moves (Problem *problem, const char *options)
{
  g_autoptr (Run) run = solve (problem, options);
  GString *moves = g_string_new (nullptr);

  assert_replays (run);

  g_autoptr (Path) path = run_dup_solution (run);
  run_write_path (run, path, moves);
  return g_string_free (moves, false);
}

static char *
read_start (const char *kind, const char *text)
{
  g_autoptr (Problem) problem = load (text, "");
  g_autoptr (Space) space = problem_new_space (problem, &RUN_SPEC_DEFAULT, nullptr);

  g_assert_cmpstr (problem->kind->name, ==, kind);
  return problem_format_state (problem, space->start, STATE_AS_IN_FILE);
}

void
assert_read_alike (const char *kind, const char *clean, const char *variant)
{
  g_autofree char *wanted = read_start (kind, clean);
  g_autofree char *read = read_start (kind, variant);

  g_assert_cmpstr (read, ==, wanted);
}

void
slide_eight (const char *board, GPtrArray *next)
{
  int blank = (int) strcspn (board, "0");

  for (int cell = 0; cell < 9; cell++) {
    if (ABS (cell % 3 - blank % 3) + ABS (cell / 3 - blank / 3) == 1) {
      char *after = g_strdup (board);
      after[blank] = board[cell];
      after[cell] = '0';
      g_ptr_array_add (next, after);
    }
  }
}
