/* The true cost h* from each state to a goal, found by searching backwards: for all states where they fit in memory,
 * and else for those nearest a goal. It never changes once made, so threads may share it. */
#pragma once

#include "problems/problem.h"
#include "search/state-set.h"

#include <gio/gio.h>

typedef struct TrueCosts {
  Problem *problem;
  Corners corners;
  StateSet states; /* from the least h* */
  GArray *costs;   /* of Cost, by state */
  Cost unit;
  /* Unless null, of guint32: for each state in turn, the states to which its moves of cost 1 lead, then NO_STATE. */
  GArray *links;
  /* A state that is missing reaches no goal. Otherwise, if `all_goals`, it is dearer than the last one here. */
  bool complete;
  bool all_goals;
  struct TrueCosts *lender; /* unless null, the owner of the states, costs and links */
} TrueCosts;

/* How many states true_costs_new() will hold at most. */
double true_costs_foresee (const Problem *problem, const Space *space);

/* null if cancelled. */
TrueCosts *true_costs_new (Problem *problem, Corners corners, GCancellable *cancellable);
/* The same costs for a problem that differs only in its start. */
TrueCosts *true_costs_lend (TrueCosts *self, Problem *problem);
TrueCosts *true_costs_ref (TrueCosts *self);
void true_costs_unref (TrueCosts *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrueCosts, true_costs_unref)

/* Infinite if no goal can be reached, and NaN if it is not known. */
double true_costs_get (const TrueCosts *self, const void *state);
/* The greatest h* here. */
double true_costs_get_radius (const TrueCosts *self);

/* The problem's moves with no heuristic, and unless `backward` is null, the moves turned round or null if they are the
 * same. The second borrows the first. */
Space *true_costs_new_rules (const Problem *problem, Corners corners, Space **backward);
