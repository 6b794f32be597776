/* What a run is doing, in words. All results are plain text unless they say otherwise. */
#pragma once

#include "player/run.h"

/* "A* with Manhattan" */
char *narrate_method (const Run *run);
/* The order of moves, the ties, the goal test and the reopening that are in force. */
char *narrate_conventions (const Run *run);
/* "ties: oldest" */
const char *narrate_ties (const Run *run);
/* "19 moves", or "cost 19.66". */
char *narrate_cost (const Run *run, double cost);
char *narrate_unsolvable (const Run *run);
char *narrate_limit (const Run *run);

/* In Pango markup: why the shown step chose its node or, at the end, how it came out. The work is then compared with
 * that of `other`, which may be null. */
char *narrate_step (const Run *run, const Run *other);
/* "18 + 9 = 27", as far as the algorithm has those terms. */
char *narrate_sum (const Run *run, const Node *node);
/* In Pango markup: the name in bold, or a phrase in its place if it is long. */
char *narrate_name (const Run *run, const Node *node);
/* In Pango markup: "f = 18 + 9 = 27", or whatever the algorithm goes by. */
char *narrate_priority (const Run *run, const Node *node);
/* In Pango markup: the move of a path that leads to its state at `index`. */
char *narrate_move (const Run *run, const Path *path, guint index);
