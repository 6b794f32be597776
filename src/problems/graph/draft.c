#include "problems/graph/draft.h"

#include "problems/editor.h"
#include "problems/graph/graph-builder.h"

#include <math.h>

double
draft_measure (const GraphDraft *self, guint32 a, guint32 b)
{
  Point from = draft_get_vertex (self, a)->position;
  Point to = draft_get_vertex (self, b)->position;

  return hypot (from.x - to.x, from.y - to.y);
}

char *
draft_make_name (guint number)
{
  GString *name = g_string_new (nullptr);

  for (number++; number > 0; number = (number - 1) / 26)
    g_string_prepend_c (name, (char) ('A' + (number - 1) % 26));
  return g_string_free (name, false);
}

GraphDraft *
graph_draft_new (const GraphProblem *problem)
{
  GraphDraft *self = g_new0 (GraphDraft, 1);

  self->vertices = g_array_new (false, true, sizeof (DraftVertex));
  self->edges = g_array_new (false, true, sizeof (DraftEdge));
  if (problem == nullptr)
    return self;

  const Graph *graph = problem->graph;
  self->has_positions = graph->positions != nullptr;
  self->has_estimates = graph->estimates != nullptr;
  self->frame = graph->frame;
  self->defaults = graph->defaults;
  self->defaults.directed = problem->directed;
  self->defaults.start = problem->start;
  self->options = (ProblemOptions){ .kth = problem->k,
                                    .kth_of_walks = problem->target == TARGET_WALKS,
                                    .kth_of_given = problem->k > 0 };
  for (guint32 i = 0; i < graph->n_vertices; i++) {
    DraftVertex vertex = { graph_get_name (graph, i), graph->positions ? graph->positions[i] : (Point){},
                           graph->estimates ? graph->estimates[i] : (Estimate){}, problem->is_goal[i] };
    g_array_append_val (self->vertices, vertex);
  }
  for (const Edge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++) {
    DraftEdge copy = { edge->from, edge->to, edge->two_way, decimal_from_units (edge->cost, graph->places) };
    g_array_append_val (self->edges, copy);
  }
  return self;
}

void
graph_draft_free (GraphDraft *self)
{
  g_array_unref (self->vertices);
  g_array_unref (self->edges);
  g_free (self);
}

Problem *
graph_draft_finish (const GraphDraft *self, GError **error)
{
  g_autoptr (GraphBuilder) builder = graph_builder_new (editor_get_source ());
  g_autofree guint32 *numbers = g_new0 (guint32, self->vertices->len);
  GraphDefaults *defaults = graph_builder_get_defaults (builder);
  GArray *goals = defaults->goals;

  for (guint32 i = 0; i < self->vertices->len; i++) {
    const DraftVertex *vertex = draft_get_vertex (self, i);
    numbers[i] = vertex->name ? graph_builder_add_vertex (builder, vertex->name) : NO_VERTEX;
    if (vertex->name && self->has_positions)
      graph_builder_set_position (builder, numbers[i], vertex->position);
    if (vertex->name && self->has_estimates)
      graph_builder_set_estimate (builder, numbers[i],
                                  vertex->h.type == ESTIMATE_MISSING ? (Estimate){ ESTIMATE_FINITE } : vertex->h);
    if (vertex->name && vertex->is_goal)
      g_array_append_val (goals, numbers[i]);
  }
  *defaults = self->defaults;
  defaults->goals = goals;
  defaults->start = numbers[defaults->start];
  for (guint32 i = 0; i < self->edges->len; i++) {
    const DraftEdge *edge = draft_get_edge (self, i);
    if (numbers[edge->from] != NO_VERTEX && numbers[edge->to] != NO_VERTEX &&
        !graph_builder_add_edge (builder, numbers[edge->from], numbers[edge->to], edge->cost, edge->two_way, NO_LINE,
                                 error))
      return nullptr;
  }

  g_autoptr (Graph) graph = graph_builder_finish (builder, error);
  if (graph == nullptr)
    return nullptr;
  graph->frame = self->frame;
  return graph_problem_new (graph, editor_get_source (), &self->options, error);
}
