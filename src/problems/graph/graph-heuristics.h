/* The heuristics of a graph that are one value for each vertex. */
#pragma once

#include "problems/graph/graph-problem.h"

/* By vertex, in units `scale` times as fine as the graph's. */
typedef struct {
  Cost *values;
  Cost scale;
} VertexValues;

/* Missing estimates are 0, and those too fine to hold are rounded down. */
VertexValues graph_values_from_table (const Graph *graph, const Estimate *estimates);
/* Always consistent. The graph must have positions. */
VertexValues graph_values_from_positions (const GraphProblem *problem);

/* Whether h is 0 at the goals, and falls along no arc by more than its cost. */
bool graph_values_are_consistent (const VertexValues *self, const GraphProblem *problem);
bool graph_values_are_admissible (const VertexValues *self, const Distances *distances);
