#include "audit/true-costs.h"

#include "problems/anatomy.h"
#include "search/heap.h"

#include <math.h>
#include <string.h>

/* Ten pancakes fit, and a map of 4096 × 4096. */
constexpr int MOST_STATES = 4000000;
constexpr int MOST_DENSE_STATES = 17000000;
/* Of a larger space: few enough for a script to be judged in a second. */
constexpr int MOST_NEAR_STATES = 200000;
constexpr int STATES_A_TURN = 4096;
constexpr int BATCH = 16;
constexpr int MOST_LINKS = 4000000;

static bool
fits (const Problem *problem, const Space *space, double *count)
{
  *count = space->ops->dense ? space->n_states : problem->kind->anatomy->count_states (problem);
  return *count <= (space->ops->dense ? MOST_DENSE_STATES : MOST_STATES);
}

double
true_costs_foresee (const Problem *problem, const Space *space)
{
  double count;

  return fits (problem, space, &count) ? count : MOST_NEAR_STATES;
}

Space *
true_costs_new_rules (const Problem *problem, Corners corners, Space **backward)
{
  RunSpec spec = RUN_SPEC_DEFAULT;

  spec.heuristic = "zero";
  spec.corners = corners;

  Space *rules = problem_new_space (problem, &spec, nullptr);
  if (backward)
    *backward = problem->kind->anatomy->reverse ? problem->kind->anatomy->reverse (problem, rules) : nullptr;
  return rules;
}

static inline guint32
settle (TrueCosts *self, const void *state, Cost cost)
{
  guint32 index = state_set_add (&self->states, state);

  if (index == self->costs->len)
    g_array_append_val (self->costs, cost);
  return index;
}

static bool
goes_on (const TrueCosts *self, guint32 turn, guint32 most, GCancellable *cancellable)
{
  return self->states.length <= most && (turn % STATES_A_TURN != 0 || !g_cancellable_is_cancelled (cancellable));
}

/* The successors of several states are made before any is looked up, so that the waits for memory overlap. */
static void
search_by_layers (TrueCosts *self, const Space *space, guint32 most, GCancellable *cancellable)
{
  g_autofree guint8 *successors = g_malloc_n ((gsize) BATCH * space->max_moves + 1, space->state_size);
  g_autofree guint32 *links = g_new (guint32, (gsize) BATCH * (space->max_moves + 1));
  guint32 move;

  for (guint32 i = 0, turn = 0; i < self->states.length && goes_on (self, turn, most, cancellable); turn += BATCH) {
    guint32 end = MIN (i + BATCH, self->states.length);
    guint8 *next = successors;
    guint count = 0;

    for (guint32 parent = i; parent < end; parent++) {
      const void *state = state_set_get (&self->states, parent);
      for (MoveCursor moves = moves_of (space, space->ops, state); moves_next (space->ops, &moves, &move);
           next += space->state_size) {
        space->ops->apply (space, state, move, next);
        state_set_prefetch (&self->states, next);
        links[count++] = 0;
      }
      links[count++] = NO_STATE;
    }
    next = successors;
    for (guint32 *link = links; link < links + count; link++) {
      if (*link == NO_STATE) {
        i++;
        continue;
      }
      *link = settle (self, next, g_array_index (self->costs, Cost, i) + 1);
      next += space->state_size;
    }
    if (self->links)
      g_array_append_vals (self->links, links, count);
  }
}

/* Dijkstra's algorithm. Only dense spaces have moves of other costs than 1. */
static void
search_by_cost (TrueCosts *self, const Space *space, guint32 most, GCancellable *cancellable)
{
  g_autofree Cost *queued = g_new0 (Cost, space->n_states); /* plus 1 */
  g_auto (Heap) open = {};
  guint32 move;
  guint32 next;

  for (guint32 i = 0; i < self->states.length && goes_on (self, i, most, cancellable); i++) {
    const guint32 *state = state_set_get (&self->states, i);
    for (MoveCursor moves = moves_of (space, space->ops, state); moves_next (space->ops, &moves, &move);) {
      Cost cost = g_array_index (self->costs, Cost, i) + space->ops->apply (space, state, move, &next);
      if (queued[next] == 0 || cost + 1 < queued[next]) {
        queued[next] = cost + 1;
        heap_push (&open, (HeapEntry){ .key = cost, .id = next });
      }
    }
    while (i + 1 == self->states.length && open.length > 0) {
      HeapEntry entry = heap_pop (&open);
      settle (self, &entry.id, entry.key);
    }
  }
}

/* The dearest layer may be unfinished. */
static void
drop_last_layer (TrueCosts *self)
{
  const Cost *costs = &g_array_index (self->costs, Cost, 0);
  guint32 length = self->costs->len;

  while (length > 0 && costs[length - 1] == costs[self->costs->len - 1])
    length--;
  if (length == 0) {
    self->all_goals = false;
    return;
  }
  state_set_truncate (&self->states, length);
  g_array_set_size (self->costs, length);
}

TrueCosts *
true_costs_new (Problem *problem, Corners corners, GCancellable *cancellable)
{
  const Anatomy *anatomy = problem->kind->anatomy;
  Space *reversed;
  g_autoptr (Space) rules = true_costs_new_rules (problem, corners, &reversed);
  g_autoptr (Space) backward = reversed;
  g_autoptr (GByteArray) goals = g_byte_array_new ();
  g_autoptr (TrueCosts) self = g_atomic_rc_box_new0 (TrueCosts);
  double count;
  guint32 most = fits (problem, rules, &count) ? G_MAXUINT32 : MOST_NEAR_STATES;

  *self =
    (TrueCosts){ problem_ref (problem), corners, .costs = g_array_new (false, false, sizeof (Cost)), rules->unit };
  state_set_init (&self->states, rules);
  state_set_reserve (&self->states, (guint32) MIN (count, most));
  self->all_goals = anatomy->list_goals == nullptr || anatomy->list_goals (problem, most, goals);
  if (anatomy->list_goals == nullptr)
    g_byte_array_append (goals, problem->kind->get_goal (problem), rules->state_size);
  for (guint i = 0; i < goals->len; i += rules->state_size)
    settle (self, goals->data + i, 0);

  /* The moves that this search makes are then those that an audit checks, which need not look them up again. */
  if (self->all_goals && rules->ops->unit_cost && !backward && most == G_MAXUINT32 &&
      count * rules->max_moves <= MOST_LINKS)
    self->links = g_array_sized_new (false, false, sizeof (guint32), (guint) count * (rules->max_moves + 1));
  if (self->all_goals)
    (rules->ops->unit_cost ? search_by_layers : search_by_cost) (self, backward ? backward : rules, most, cancellable);
  if (g_cancellable_is_cancelled (cancellable))
    return nullptr;
  self->complete = self->all_goals && self->states.length <= most;
  if (!self->complete)
    drop_last_layer (self);
  return g_steal_pointer (&self);
}

TrueCosts *
true_costs_lend (TrueCosts *self, Problem *problem)
{
  TrueCosts *loan = g_atomic_rc_box_dup (sizeof *self, self);

  loan->problem = problem_ref (problem);
  loan->lender = true_costs_ref (self->lender ? self->lender : self);
  return loan;
}

TrueCosts *
true_costs_ref (TrueCosts *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
finalize (gpointer data)
{
  TrueCosts *self = data;

  problem_unref (self->problem);
  if (self->lender) {
    true_costs_unref (self->lender);
    return;
  }
  state_set_clear (&self->states);
  g_array_unref (self->costs);
  g_clear_pointer (&self->links, g_array_unref);
}

void
true_costs_unref (TrueCosts *self)
{
  g_atomic_rc_box_release_full (self, finalize);
}

double
true_costs_get (const TrueCosts *self, const void *state)
{
  guint32 index = state_set_find (&self->states, state);

  if (index == NO_STATE)
    return self->complete ? INFINITY : NAN;
  return (double) g_array_index (self->costs, Cost, index) / (double) self->unit;
}

double
true_costs_get_radius (const TrueCosts *self)
{
  return (double) g_array_index (self->costs, Cost, self->costs->len - 1) / (double) self->unit;
}
