/* A graph problem taken apart, so that it can be changed and put together again. */
#pragma once

#include "problems/graph/graph-problem.h"

typedef struct {
  const char *name; /* borrowed; null once it is deleted, and its edges go with it */
  Point position;
  Estimate h;
  bool is_goal;
} DraftVertex;

typedef struct {
  guint32 from;
  guint32 to;
  bool two_way;
  Decimal cost;
} DraftEdge;

typedef struct {
  GArray *vertices;
  GArray *edges;
  bool has_positions;
  bool has_estimates;
  GraphFrame frame;
  GraphDefaults defaults; /* but for its goals */
  ProblemOptions options;
} GraphDraft;

/* Of a problem, which must outlive it, or empty for null. */
GraphDraft *graph_draft_new (const GraphProblem *problem);
void graph_draft_free (GraphDraft *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GraphDraft, graph_draft_free)

static inline DraftVertex *
draft_get_vertex (const GraphDraft *self, guint32 index)
{
  return &g_array_index (self->vertices, DraftVertex, index);
}

static inline DraftEdge *
draft_get_edge (const GraphDraft *self, guint32 index)
{
  return &g_array_index (self->edges, DraftEdge, index);
}

/* Vertices and edges keep their order. Fails on a cost that a file could not have. */
Problem *graph_draft_finish (const GraphDraft *self, GError **error);

/* The straight line between two vertices. */
double draft_measure (const GraphDraft *self, guint32 a, guint32 b);
/* A to Z, then AA, AB and so on. */
char *draft_make_name (guint number);
