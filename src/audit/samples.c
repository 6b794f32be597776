#include "audit/samples.h"

#include "search/search.h"

#include <string.h>

constexpr int N_WALKS = 160;
constexpr int LONGEST_WALK = 160;
/* Of the search from the end of each walk, in successors. */
constexpr int SEARCH_WORK = 6000;

typedef struct {
  const TrueCosts *near;
  StateSet *states;
  GArray *costs;
} Samples;

static void
add (const Samples *self, const void *state, Cost cost)
{
  if (state_set_find (&self->near->states, state) != NO_STATE)
    return;

  guint32 index = state_set_add (self->states, state);
  if (index == self->costs->len)
    g_array_append_val (self->costs, cost);
  else if (cost != COST_UNKNOWN)
    g_array_index (self->costs, Cost, index) = cost;
}

/* Leaves `state` at the end of the walk, which turns straight back only where it must. */
static void
walk (const Samples *self, const Space *space, GRand *random, guint length, void *state)
{
  g_autofree void *before = g_memdup2 (state, space->state_size);
  g_autofree void *next = g_malloc (space->state_size);

  for (guint step = 0; step < length; step++) {
    guint32 chosen = NO_MOVE;
    guint32 move;
    int n_onward = 0;

    for (MoveCursor moves = moves_of (space, space->ops, state); moves_next (space->ops, &moves, &move);) {
      space->ops->apply (space, state, move, next);
      if (memcmp (next, before, space->state_size) == 0 ? n_onward == 0 : g_rand_int_range (random, 0, ++n_onward) == 0)
        chosen = move;
    }
    if (chosen == NO_MOVE)
      return;
    memcpy (before, state, space->state_size);
    space->ops->apply (space, before, chosen, state);
    add (self, state, COST_UNKNOWN);
  }
}

/* Each state on a cheapest path is as far from the goal as the rest of that path. */
static void
solve (const Samples *self, Space *solver, const void *state)
{
  SearchOptions options = { ALGORITHM_ASTAR, WEIGHT_ONE, .max_memory = G_MAXUINT32 };

  options.max_steps = SEARCH_WORK / solver->max_moves / MAX (solver->slowness, 1) + 1;
  solver->start = state;

  g_autoptr (Search) search = search_new (solver, &options);
  if (search_advance_to (search, G_MAXUINT64) != SEARCH_SOLVED)
    return;

  g_autoptr (Path) path = search_dup_found_path (search, 0);
  for (guint i = 0; i < path->length; i++)
    add (self, path_get_state (path, i), path->length - 1 - i);
}

void
samples_collect (const TrueCosts *near, StateSet *states, GArray *costs, GCancellable *cancellable)
{
  Samples self = { near, states, costs };
  Space *reversed;
  g_autoptr (Space) rules = true_costs_new_rules (near->problem, near->corners, &reversed);
  g_autoptr (Space) backward = reversed;
  RunSpec spec = RUN_SPEC_DEFAULT;
  /* A puzzle's default heuristic is admissible, and holds for any start. */
  g_autoptr (Space) solver = rules->ops->unit_cost ? problem_new_space (near->problem, &spec, nullptr) : nullptr;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree void *state = g_malloc (rules->state_size);

  if (solver) {
    solver->unsolvable = false;
    solver->cost_limit = 0;
  }
  for (guint i = 0; i < N_WALKS && !g_cancellable_is_cancelled (cancellable); i++) {
    memcpy (state, state_set_get (&near->states, g_rand_int_range (random, 0, (int) near->states.length)),
            rules->state_size);
    walk (&self, backward ? backward : rules, random, 2 + LONGEST_WALK * i * i / (N_WALKS * N_WALKS), state);
    if (solver)
      solve (&self, solver, state);
  }
}
