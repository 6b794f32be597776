/* Small tables about a node, and about two runs. */
#pragma once

#include "audit/audit.h"
#include "player/player.h"

/* Values are Pango markup. A link leads to a step, or is "parent". */
typedef struct {
  const char *label; /* translated; null if the first value takes its place */
  char *values[MAX_LANES];
} Fact;

/* Tables are arrays of Fact. */
/* What the search knows of a state, and of its node unless that is NO_NODE. If not `in_full`, just its values and
 * steps. Steps after the one shown are told as far as they have been computed. */
GArray *facts_of_node (const Run *run, const void *state, NodeId id, bool in_full);
/* The work of each run: up to the step shown, or all that has been computed. */
GArray *facts_of_runs (const Player *player, bool whole);

/* Adds to a node's facts what `truth` knows of its state. */
void facts_add_true_cost (GArray *facts, const TrueCosts *truth, const Run *run, const void *state, NodeId id);
GArray *facts_of_audit (const Audit *audit);
/* The last few of the first `count` hits, latest first. */
GArray *facts_of_hits (const Watch *watch, guint count, guint most);

/* Whether a link's address is that of a step. */
bool facts_read_link (const char *address, guint64 *step);

/* A best-first node as it stands at the last step computed. Its id is NO_NODE if there is none. */
Node facts_foresee (const Run *run, const void *state, NodeId id);

/* The b for which a uniform tree of this depth has so many nodes below its root. */
double effective_branching_factor (guint64 generated, guint depth);
