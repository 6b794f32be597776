/* The arcs that leave each vertex, in one array. */
#pragma once

#include "problems/graph/graph.h"

typedef struct __attribute__ ((packed, aligned (4))) {
  Cost cost;
  guint32 head;
} Arc;

/* All zero is empty. The arcs of vertex v are those from first[v] up to first[v + 1]. */
typedef struct {
  guint32 n_vertices;
  guint32 *first;
  Arc *all;
  guint32 max_degree;
} Arcs;

typedef enum {
  ARCS_FORWARD = 1,  /* each edge as it is written */
  ARCS_BACKWARD = 2, /* each edge turned round */
  ARCS_PARALLEL = 4, /* otherwise arcs with the same ends are one: the cheapest, in the place of the first */
} ArcsFlags;

/* In the order of the file. */
void arcs_init (Arcs *self, const Graph *graph, ArcsFlags flags);
/* The same, made once and kept for as long as the graph lives. They must be neither changed nor cleared. */
Arcs arcs_share (Graph *graph, ArcsFlags flags);
void arcs_init_copy (Arcs *self, const Arcs *other);
void arcs_clear (Arcs *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Arcs, arcs_clear)

static inline guint32
arcs_count (const Arcs *self)
{
  return self->first[self->n_vertices];
}

static inline guint32
arcs_degree (const Arcs *self, guint32 vertex)
{
  return self->first[vertex + 1] - self->first[vertex];
}

static inline Arc *
arcs_begin (const Arcs *self, guint32 vertex)
{
  return self->all + self->first[vertex];
}

static inline Arc *
arcs_end (const Arcs *self, guint32 vertex)
{
  return arcs_begin (self, vertex + 1);
}

/* Sorts one vertex's arcs. Equal ones keep their order. */
void arcs_sort (Arcs *self, guint32 vertex, GCompareDataFunc compare, gconstpointer data);
/* The vertices that can be reached from `start`, those fewer arcs away first. Sets `count`. */
guint32 *arcs_list_reachable (const Arcs *self, guint32 start, guint32 *count);
