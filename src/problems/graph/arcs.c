#include "problems/graph/arcs.h"

#include <string.h>

/* Counts the arc, or once there is room puts it in place. first[tail + 1] is where the tail's next arc goes. */
static inline void
place_arc (Arcs *self, guint32 tail, guint32 head, Cost cost)
{
  if (self->all)
    self->all[self->first[tail + 1]++] = (Arc){ cost, head };
  else
    self->first[tail + 2]++;
}

static void
place_edges (Arcs *self, const Graph *graph, ArcsFlags flags)
{
  for (guint32 i = 0; i < graph->n_edges; i++) {
    const Edge *edge = &graph->edges[i];
    bool loop = edge->from == edge->to;
    if (edge->two_way || loop || flags & ARCS_FORWARD)
      place_arc (self, edge->from, edge->to, edge->cost);
    if ((edge->two_way || flags & ARCS_BACKWARD) && !loop)
      place_arc (self, edge->to, edge->from, edge->cost);
  }
}

static void
merge_parallel (Arcs *self)
{
  /* By head: one past the latest arc to it that was kept. */
  g_autofree guint32 *latest = g_new0 (guint32, self->n_vertices);
  guint32 n_kept = 0;

  for (guint32 vertex = 0, next = 0; vertex < self->n_vertices; vertex++) {
    self->first[vertex] = n_kept;
    for (; next < self->first[vertex + 1]; next++) {
      Arc arc = self->all[next];
      if (latest[arc.head] > self->first[vertex]) {
        Arc *kept = &self->all[latest[arc.head] - 1];
        kept->cost = MIN (kept->cost, arc.cost);
      } else {
        self->all[n_kept++] = arc;
        latest[arc.head] = n_kept;
      }
    }
  }
  self->first[self->n_vertices] = n_kept;
}

void
arcs_init (Arcs *self, const Graph *graph, ArcsFlags flags)
{
  guint32 n = graph->n_vertices;

  *self = (Arcs){ .n_vertices = n, .first = g_new0 (guint32, n + 2) };
  place_edges (self, graph, flags);
  for (guint32 vertex = 0; vertex < n; vertex++)
    self->first[vertex + 2] += self->first[vertex + 1];
  self->all = g_new0 (Arc, self->first[n + 1] + 1);
  place_edges (self, graph, flags);
  if (!(flags & ARCS_PARALLEL))
    merge_parallel (self);
  for (guint32 vertex = 0; vertex < n; vertex++)
    self->max_degree = MAX (self->max_degree, arcs_degree (self, vertex));
}

static void
free_shared (gpointer arcs)
{
  arcs_clear (arcs);
  g_free (arcs);
}

Arcs
arcs_share (Graph *graph, ArcsFlags flags)
{
  g_autofree char *name = g_strdup_printf ("arcs-%u", (guint) flags);
  GQuark key = g_quark_from_string (name);

  if (g_datalist_id_get_data (&graph->attachments, key) == nullptr) {
    Arcs *made = g_new (Arcs, 1);
    arcs_init (made, graph, flags);
    /* Another thread may have been quicker. */
    if (!g_datalist_id_replace_data (&graph->attachments, key, nullptr, made, free_shared, nullptr))
      free_shared (made);
  }
  return *(const Arcs *) g_datalist_id_get_data (&graph->attachments, key);
}

void
arcs_init_copy (Arcs *self, const Arcs *other)
{
  *self = *other;
  self->first = g_memdup2 (other->first, (other->n_vertices + 1) * sizeof (guint32));
  self->all = g_memdup2 (other->all, (arcs_count (other) + 1) * sizeof (Arc));
}

void
arcs_clear (Arcs *self)
{
  g_free (self->first);
  g_free (self->all);
  *self = (Arcs){};
}

void
arcs_sort (Arcs *self, guint32 vertex, GCompareDataFunc compare, gconstpointer data)
{
  g_qsort_with_data (arcs_begin (self, vertex), (int) arcs_degree (self, vertex), sizeof (Arc), compare,
                     (gpointer) data);
}

guint32 *
arcs_list_reachable (const Arcs *self, guint32 start, guint32 *count)
{
  g_autofree guint8 *seen = g_new0 (guint8, self->n_vertices);
  guint32 *list = g_new (guint32, self->n_vertices);

  *count = 1;
  list[0] = start;
  seen[start] = true;
  for (guint32 i = 0; i < *count; i++) {
    for (const Arc *arc = arcs_begin (self, list[i]); arc < arcs_end (self, list[i]); arc++) {
      if (!seen[arc->head])
        list[(*count)++] = arc->head;
      seen[arc->head] = true;
    }
  }
  return list;
}
