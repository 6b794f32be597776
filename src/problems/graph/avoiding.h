/* The distance to a goal that keeps off a path's own vertices, which is the exact cost of that path's best completion.
 *
 * Where the tree of shortest ways misses the path, the tree has the answer. Elsewhere A* looks for a detour to a vertex
 * whose answer is known, with the tree as its heuristic. Once the detours round one path have taken as long as
 * measuring every distance anew would, that is done instead. */
#pragma once

#include "problems/graph/distances.h"

typedef struct Avoiding Avoiding;

/* Borrows all four. `tree` was measured with nothing blocked. */
Avoiding *avoiding_new (const Arcs *arcs, const Arcs *reversed, const GArray *goals, const Distances *tree);
void avoiding_free (Avoiding *self);

/* For the space's `on_path`, `path_version` and `ceiling`. */
Cost avoiding_estimate (Avoiding *self, const Space *space, guint32 vertex);
