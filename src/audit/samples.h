/* States beyond those whose true costs are all known, met on random walks back from the goals. The walks are the same
 * every time. */
#pragma once

#include "audit/true-costs.h"

/* Adds them to `states`, and to `costs` each one's h* where a short search finds it, or else COST_UNKNOWN. */
void samples_collect (const TrueCosts *near, StateSet *states, GArray *costs, GCancellable *cancellable);
