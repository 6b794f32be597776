/* Small tables about a node, and about two runs. */
#pragma once

#include "player/player.h"

/* Values are Pango markup. A link is "step:N", or "parent". */
typedef struct {
  const char *label; /* translated */
  char *values[MAX_LANES];
} Fact;

/* Both return an array of Fact. */
/* What the search knows of a state, and of its node unless that is NO_NODE. If not `in_full`, just its values and
 * steps. Steps after the one shown are told as far as they have been computed. */
GArray *facts_of_node (const Run *run, const void *state, NodeId id, gboolean in_full);
/* The work of each run: up to the step shown, or all that has been computed. */
GArray *facts_of_runs (const Player *player, gboolean whole);

/* The b for which a uniform tree of this depth has so many nodes below its root. */
double effective_branching_factor (guint64 generated, guint depth);
