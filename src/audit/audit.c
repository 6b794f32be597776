#include "audit/audit.h"

#include "audit/samples.h"

#include <math.h>
#include <stdlib.h>

constexpr int STATES_A_TURN = 256;

typedef struct {
  Audit *audit;
  Space *space;
  Cost *h;    /* by state */
  Cost scale; /* from the unit of the true costs to that of the space */
  Cost slack; /* what the rounding of a user's value may account for */
  void *next;
  int *progress;
  GCancellable *cancellable;
} Job;

/* A fault, by the numbers of its states. */
typedef struct {
  Cost true_cost;
  Cost excess;
  guint32 index;
  guint32 next;
  Cost move_cost;
} Find;

/* The least few. */
typedef struct {
  Find finds[2 * MOST_COUNTEREXAMPLES];
  guint count;
  Cost ceiling;
} Shortlist;

static inline const void *
state_at (const Audit *self, guint32 index)
{
  guint32 n_near = self->truth->states.length;

  return index < n_near ? state_set_get (&self->truth->states, index) : state_set_get (&self->samples, index - n_near);
}

static inline guint32
find_state (const Audit *self, const void *state)
{
  guint32 index = state_set_find (&self->truth->states, state);

  if (index != NO_STATE || self->n_sampled == 0)
    return index;
  index = state_set_find (&self->samples, state);
  return index == NO_STATE ? NO_STATE : self->truth->states.length + index;
}

/* COST_INFINITE if it is not known. */
static inline Cost
true_cost_at (const Job *job, guint32 index)
{
  const GArray *near = job->audit->truth->costs;
  Cost cost = index < near->len ? g_array_index (near, Cost, index)
                                : g_array_index (job->audit->sample_costs, Cost, index - near->len);

  return cost == COST_UNKNOWN ? COST_INFINITE : cost * job->scale;
}

static inline double
value_of (const Space *space, Cost cost)
{
  return cost == COST_INFINITE ? INFINITY : (double) cost / (double) space->unit;
}

/* Writes the estimates of all states, while the progress goes from `from` to `to`. */
static bool
estimate_all (const Job *job, Space *space, Cost *h, int from, int to, GError **error)
{
  const Audit *audit = job->audit;

  for (guint32 first = 0, count; first < audit->n_states; first += count) {
    guint32 n_near = audit->truth->states.length;
    Readiness readiness = READINESS_WAITING;

    count = MIN (STATES_A_TURN, (first < n_near ? n_near : audit->n_states) - first);
    while (readiness == READINESS_WAITING) {
      if (g_cancellable_set_error_if_cancelled (job->cancellable, error))
        return false;
      readiness = space_prepare (space, state_at (audit, first), count);
    }
    if (readiness == READINESS_FAILED) {
      g_propagate_error (error, g_error_copy (space->failure));
      return false;
    }
    for (guint32 i = first; i < first + count; i++)
      h[i] = space->ops->estimate (space, state_at (audit, i));
    if (job->progress)
      g_atomic_int_set (job->progress, from + (int) ((guint64) (to - from) * first / audit->n_states));
  }
  return true;
}

static int
compare_finds (const void *a, const void *b)
{
  const Find *first = a;
  const Find *second = b;

  if (first->true_cost != second->true_cost)
    return first->true_cost < second->true_cost ? -1 : 1;
  if (first->excess != second->excess)
    return first->excess > second->excess ? -1 : 1;
  if (first->index != second->index)
    return first->index > second->index ? -1 : 1;
  return (first->next > second->next) - (first->next < second->next);
}

static void
shortlist_trim (Shortlist *self)
{
  qsort (self->finds, self->count, sizeof (Find), compare_finds);
  if (self->count >= MOST_COUNTEREXAMPLES) {
    self->count = MOST_COUNTEREXAMPLES;
    self->ceiling = self->finds[self->count - 1].true_cost;
  }
}

static inline void
shortlist_add (Shortlist *self, Find find)
{
  if (find.true_cost > self->ceiling)
    return;
  self->finds[self->count++] = find;
  if (self->count == G_N_ELEMENTS (self->finds))
    shortlist_trim (self);
}

static void
shortlist_publish (Shortlist *self, const Job *job, Fault fault)
{
  shortlist_trim (self);
  for (const Find *find = self->finds; find < self->finds + self->count; find++) {
    Counterexample example = {
      .state = state_at (job->audit, find->index),
      .h = value_of (job->space, job->h[find->index]),
      .true_cost = find->true_cost == COST_INFINITE ? NAN : value_of (job->space, find->true_cost),
      .fault = fault,
    };
    if (find->next != NO_STATE) {
      example.next = state_at (job->audit, find->next);
      example.next_h = value_of (job->space, job->h[find->next]);
      example.move_cost = value_of (job->space, find->move_cost);
    }
    g_array_append_val (job->audit->counterexamples, example);
  }
}

/* `own` is the state's own fault, if it has one, and learns of a move that begins a best path. */
static inline void
check_move (const Job *job, Find *own, guint32 next, Cost cost, Shortlist *drops)
{
  Audit *audit = job->audit;
  Cost drop = job->h[own->index] - job->h[next];

  audit->n_moves++;
  if (drop > cost + job->slack) {
    audit->n_inconsistent++;
    audit->faults[own->index] |= FAULT_DROP;
    shortlist_add (drops, (Find){ own->true_cost, drop - cost, own->index, next, cost });
  }
  if (own->excess > job->slack && own->true_cost > 0 && true_cost_at (job, next) == own->true_cost - cost) {
    own->next = next;
    own->move_cost = cost;
  }
}

static void
check_moves (const Job *job, Find *own, Shortlist *drops)
{
  const Space *space = job->space;
  const void *state = state_at (job->audit, own->index);
  guint32 move;

  for (MoveCursor moves = moves_of (space, space->ops, state); moves_next (space->ops, &moves, &move);) {
    Cost cost = space->ops->apply (space, state, move, job->next);
    guint32 next = find_state (job->audit, job->next);

    if (next != NO_STATE)
      check_move (job, own, next, cost, drops);
  }
}

static void
note_overestimate (const Job *job, Find own, Shortlist *overestimates)
{
  Audit *audit = job->audit;
  const Space *space = job->space;
  Cost h = job->h[own.index];

  audit->n_inadmissible++;
  audit->n_nonzero_goals += space->ops->is_goal (space, state_at (audit, own.index));
  audit->worst_excess = MAX (audit->worst_excess, value_of (space, h == COST_INFINITE ? h : own.excess));
  audit->faults[own.index] |= FAULT_OVERESTIMATE;
  shortlist_add (overestimates, own);
}

static void
check_all (const Job *job)
{
  const GArray *links = job->audit->truth->links;
  const guint32 *link = links ? &g_array_index (links, guint32, 0) : nullptr;
  Shortlist overestimates = { .ceiling = COST_INFINITE };
  Shortlist drops = { .ceiling = COST_INFINITE };

  for (guint32 i = 0; i < job->audit->n_states; i++) {
    Find own = { true_cost_at (job, i), job->h[i] - true_cost_at (job, i), i, NO_STATE };

    if (i % STATES_A_TURN == 0 && g_cancellable_is_cancelled (job->cancellable))
      return;
    if (link) {
      for (; *link != NO_STATE; link++)
        check_move (job, &own, *link, job->scale, &drops);
      link++;
    } else {
      check_moves (job, &own, &drops);
    }
    if (own.excess > job->slack)
      note_overestimate (job, own, &overestimates);
  }
  shortlist_publish (&overestimates, job, FAULT_OVERESTIMATE);
  shortlist_publish (&drops, job, FAULT_DROP);
}

/* The greatest of some costs, and the greatest that divides them all. */
typedef struct {
  Cost most;
  Cost grain;
  Cost last;
} Spread;

static inline void
spread_add (Spread *self, Cost cost)
{
  if (cost == self->last || cost == COST_INFINITE)
    return;
  self->last = cost;
  self->most = MAX (self->most, cost);
  if (self->grain != 1)
    self->grain = cost_common_divisor (cost, self->grain);
}

static void
measure (const Job *job)
{
  Audit *audit = job->audit;
  const Space *space = job->space;
  Spread costs = {};
  Spread estimates = {};
  double sum = 0;
  guint64 n_summed = 0;

  for (guint32 i = 0; i < audit->n_states; i++) {
    if (true_cost_at (job, i) != COST_INFINITE) {
      spread_add (&costs, true_cost_at (job, i));
      spread_add (&estimates, job->h[i]);
    }
  }
  audit->heat.true_cost = heat_axis_new (value_of (space, costs.most), value_of (space, costs.grain));
  audit->heat.h = heat_axis_new (value_of (space, estimates.most), value_of (space, estimates.grain));

  for (guint32 i = 0; i < audit->n_states; i++) {
    double true_cost = value_of (space, true_cost_at (job, i));
    double h = value_of (space, job->h[i]);

    if (isinf (true_cost))
      continue;

    HeatCell *cell =
      &audit->heat.cells[heat_axis_find (audit->heat.true_cost, true_cost)][heat_axis_find (audit->heat.h, h)];
    ++*(audit->faults[i] & FAULT_OVERESTIMATE ? &cell->over : &cell->right);
    audit->n_judged++;
    sum += true_cost > 0 ? h / true_cost : 0;
    n_summed += true_cost > 0;
  }
  audit->mean_ratio = n_summed > 0 ? sum / (double) n_summed : NAN;
}

static void
compare_with (const Job *job, Space *rival)
{
  Audit *audit = job->audit;
  guint32 n_states = audit->n_states;
  g_autofree Cost *h = g_new0 (Cost, n_states);

  audit->has_rival = estimate_all (job, rival, h, 850, 1000, nullptr);
  for (guint32 i = 0; i < n_states && audit->has_rival; i++) {
    double own = value_of (job->space, job->h[i]);
    double other = value_of (rival, h[i]);

    audit->n_above += own > other + 2e-6;
    audit->n_below += own < other - 2e-6;
  }
}

Audit *
audit_new (TrueCosts *truth, Space *space, Space *rival, int *progress, GCancellable *cancellable, GError **error)
{
  g_autoptr (Audit) self = g_atomic_rc_box_new0 (Audit);

  self->truth = true_costs_ref (truth);
  self->counterexamples = g_array_new (false, false, sizeof (Counterexample));
  self->sample_costs = g_array_new (false, false, sizeof (Cost));
  if (!truth->complete) {
    state_set_init (&self->samples, space);
    samples_collect (truth, &self->samples, self->sample_costs, cancellable);
  }
  self->n_sampled = self->samples.length;
  self->n_states = truth->states.length + self->n_sampled;
  self->faults = g_new0 (guint8, self->n_states);

  g_autofree Cost *h = g_new0 (Cost, self->n_states);
  g_autofree void *next = g_malloc (space->state_size);
  Job job = { self, space, h, space->unit / truth->unit, space->rules && space->unit > 1, next, progress, cancellable };
  /* The start's parity is no concern of the states checked. */
  space->unsolvable = false;
  if (!estimate_all (&job, space, h, 100, 800, error))
    return nullptr;
  check_all (&job);
  measure (&job);
  if (rival) {
    rival->unsolvable = false;
    compare_with (&job, rival);
  }
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? nullptr : g_steal_pointer (&self);
}

Audit *
audit_ref (const Audit *self)
{
  return g_atomic_rc_box_acquire ((Audit *) self);
}

static void
audit_finalize (gpointer data)
{
  Audit *self = data;

  true_costs_unref (self->truth);
  g_array_unref (self->counterexamples);
  g_array_unref (self->sample_costs);
  state_set_clear (&self->samples);
  g_free (self->faults);
}

void
audit_unref (Audit *self)
{
  g_atomic_rc_box_release_full (self, audit_finalize);
}

Fault
audit_get_faults (const Audit *self, const void *state)
{
  guint32 index = find_state (self, state);

  return index == NO_STATE ? 0 : self->faults[index];
}
