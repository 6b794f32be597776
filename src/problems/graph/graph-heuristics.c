#include "problems/graph/graph-heuristics.h"

#include <math.h>

/* The decimals to which straight lines are measured, where there is room. */
constexpr int LINE_PLACES = 6;

static VertexValues
values_new (const Graph *graph, int places)
{
  return (VertexValues){ g_new0 (Cost, graph->n_vertices), decimal_power (places - graph->places) };
}

VertexValues
graph_values_from_table (const Graph *graph, const Estimate *estimates)
{
  double bound = graph->longest;
  int wanted = 0;

  for (guint32 vertex = 0; vertex < graph->n_vertices; vertex++) {
    bound = MAX (bound, decimal_to_double (estimates[vertex].value));
    wanted = MAX (wanted, decimal_places (estimates[vertex].value));
  }

  int places = decimal_choose_places (bound, graph->places, wanted);
  VertexValues self = values_new (graph, places);
  for (guint32 vertex = 0; vertex < graph->n_vertices; vertex++) {
    const Estimate *estimate = &estimates[vertex];
    if (estimate->type == ESTIMATE_INFINITE)
      self.values[vertex] = COST_INFINITE;
    else if (decimal_to_double (estimate->value) * (double) decimal_power (places) > DECIMAL_MOST)
      self.values[vertex] = (Cost) DECIMAL_MOST;
    else
      self.values[vertex] = decimal_to_units (estimate->value, places, false);
  }
  return self;
}

static double
measure_line (const Graph *graph, guint32 a, guint32 b)
{
  double dx = graph->positions[a].x - graph->positions[b].x;
  double dy = graph->positions[a].y - graph->positions[b].y;

  return sqrt (dx * dx + dy * dy);
}

/* The least cost for a unit of length on any edge, in the graph's units. */
static double
find_least_rate (const Graph *graph)
{
  double rate = graph->defaults.to_scale ? (double) decimal_power (graph->places) : INFINITY;

  for (guint32 i = 0; i < graph->n_edges; i++) {
    double length = measure_line (graph, graph->edges[i].from, graph->edges[i].to);
    if (length > 0)
      rate = MIN (rate, (double) graph->edges[i].cost / length);
  }
  return isfinite (rate) ? rate : 0;
}

VertexValues
graph_values_from_positions (const GraphProblem *problem)
{
  const Graph *graph = problem->graph;
  int places = decimal_choose_places (graph->longest * 1000, graph->places, LINE_PLACES);
  VertexValues self = values_new (graph, places);
  double rate = find_least_rate (graph) * (double) self.scale;

  /* Rounding may break consistency by a hair, and then a slightly lower rate mends it. */
  for (guint attempt = 0;; attempt++) {
    for (guint32 vertex = 0; vertex < graph->n_vertices; vertex++) {
      double nearest = INFINITY;
      for (guint i = 0; i < problem->goals->len; i++)
        nearest = fmin (nearest, measure_line (graph, vertex, g_array_index (problem->goals, guint32, i)));
      self.values[vertex] = rate > 0 ? (Cost) fmin (nearest * rate, DECIMAL_MOST) : 0;
    }
    if (graph_values_are_consistent (&self, problem))
      return self;
    rate *= fmax (1 - 1e-12 * pow (1000, attempt), 0);
  }
}

bool
graph_values_are_consistent (const VertexValues *self, const GraphProblem *problem)
{
  const Arcs *arcs = &problem->arcs;

  for (guint32 vertex = 0; vertex < problem->graph->n_vertices; vertex++) {
    Cost h = self->values[vertex];
    if (problem->is_goal[vertex] && h != 0)
      return false;
    for (const Arc *arc = arcs_begin (arcs, vertex); arc < arcs_end (arcs, vertex); arc++)
      if (h - self->values[arc->head] > arc->cost * self->scale)
        return false;
  }
  return true;
}

bool
graph_values_are_admissible (const VertexValues *self, const Distances *distances)
{
  for (guint32 i = 0; i < distances->n_settled; i++)
    if (self->values[distances->order[i]] > distances->to_goal[distances->order[i]] * self->scale)
      return false;
  return true;
}
