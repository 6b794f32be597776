#include "problems/graph/distances.h"

static inline void
reach (Distances *self, guint32 vertex, Cost distance, guint32 next, const guint32 *blocked)
{
  if (distance < self->to_goal[vertex] && !(blocked && blocked[vertex])) {
    self->to_goal[vertex] = distance;
    self->next[vertex] = next;
    heap_push (&self->open, (HeapEntry){ .key = distance, .id = vertex });
  }
}

void
distances_measure (Distances *self, const Arcs *reversed, const GArray *goals, const guint32 *blocked)
{
  guint32 n = reversed->n_vertices;

  if (self->to_goal == nullptr) {
    self->to_goal = g_new (Cost, n);
    self->next = g_new (guint32, n);
    self->order = g_new (guint32, n);
  }
  for (guint32 vertex = 0; vertex < n; vertex++) {
    self->to_goal[vertex] = COST_INFINITE;
    self->next[vertex] = NO_VERTEX;
  }
  self->n_settled = 0;
  for (guint i = 0; i < goals->len; i++)
    reach (self, g_array_index (goals, guint32, i), 0, NO_VERTEX, blocked);

  while (self->open.length > 0) {
    HeapEntry entry = heap_pop (&self->open);
    if (entry.key > self->to_goal[entry.id])
      continue;
    self->order[self->n_settled++] = entry.id;
    for (const Arc *arc = arcs_begin (reversed, entry.id), *end = arcs_end (reversed, entry.id); arc < end; arc++)
      reach (self, arc->head, entry.key + arc->cost, entry.id, blocked);
  }
}

void
distances_clear (Distances *self)
{
  g_free (self->to_goal);
  g_free (self->next);
  g_free (self->order);
  heap_clear (&self->open);
}
