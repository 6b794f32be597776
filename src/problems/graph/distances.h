/* Dijkstra's algorithm run backwards from the goals: each vertex's distance to the nearest, and the tree of ways there.
 */
#pragma once

#include "problems/graph/arcs.h"
#include "search/heap.h"

typedef struct {
  /* By vertex. COST_INFINITE and NO_VERTEX where no goal can be reached; a goal has no `next` either. */
  Cost *to_goal;
  guint32 *next;
  /* The vertices in the order in which they were settled. */
  guint32 *order;
  guint32 n_settled;
  Heap open;
} Distances;

/* `self` is all zero, or was measured on the same graph before. `reversed` holds the arcs turned round, and `goals` is
 * of guint32. Ways keep off the vertices that are non-zero in `blocked`, unless that is null. */
void distances_measure (Distances *self, const Arcs *reversed, const GArray *goals, const guint32 *blocked);
void distances_clear (Distances *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Distances, distances_clear)
