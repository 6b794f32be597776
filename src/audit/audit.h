/* A heuristic judged against the true costs: is it admissible, is it consistent, and how good is it? Only states from
 * which a goal can be reached count, and the moves between them. A finished audit never changes. */
#pragma once

#include "audit/heat-map.h"
#include "audit/true-costs.h"

constexpr int MOST_COUNTEREXAMPLES = 100;

typedef enum {
  FAULT_OVERESTIMATE = 1, /* h > h* */
  FAULT_DROP = 2,         /* along a move from here, h falls by more than the move costs */
} Fault;

/* The states belong to the audit. */
typedef struct {
  const void *state;
  double h;
  double true_cost; /* NaN if not known */
  /* For a drop, the move along which h falls. For an overestimate, the first of a cheapest path, if that is known. */
  const void *next;
  double next_h;
  double move_cost;
  Fault fault;
} Counterexample;

typedef struct {
  TrueCosts *truth;
  guint64 n_states;
  guint64 n_sampled; /* of those, beyond the ones that `truth` has */
  guint64 n_judged;  /* those whose h* is known */
  guint64 n_moves;

  guint64 n_inadmissible;
  guint64 n_inconsistent;
  guint64 n_nonzero_goals;
  double worst_excess;
  /* Of Counterexample: the first few overestimates and then the first few drops, each from the least h*. */
  GArray *counterexamples;

  /* Over the judged states that are no goal: the mean of h / h*, or NaN if there are none. */
  double mean_ratio;
  /* On how many states h is above and below the rival's, if there was one and it worked. */
  bool has_rival;
  guint64 n_above;
  guint64 n_below;
  HeatMap heat;

  /* Private. States are numbered as in `truth`, and the samples after them. */
  StateSet samples;
  GArray *sample_costs;
  guint8 *faults;
} Audit;

/* `space` and `rival`, which may be null, are spaces of the problem with a heuristic each. `progress`, unless null, is
 * set atomically to thousandths. Fails if cancelled, or with the error of a user's heuristic. */
Audit *audit_new (TrueCosts *truth, Space *space, Space *rival, int *progress, GCancellable *cancellable,
                  GError **error);
/* Threads may share it. */
Audit *audit_ref (const Audit *self);
void audit_unref (Audit *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Audit, audit_unref)

/* A set of Fault, which is empty for a state that was not checked. */
Fault audit_get_faults (const Audit *self, const void *state);
