/* The graph kind: a way from one vertex to any of the goals, or the k-th shortest. A state is a vertex, as a guint32.
 */
#pragma once

#include "problems/graph/distances.h"
#include "problems/problem.h"

typedef struct {
  Problem base;
  Graph *graph;
  bool directed;
  /* Only walks tell parallel arcs apart. */
  Arcs arcs;
  guint32 start;
  GArray *goals;   /* of guint32, each once */
  guint8 *is_goal; /* by vertex */
  Target target;
  guint32 k;
  Choice heuristics[6];
} GraphProblem;

#define GRAPH_PROBLEM(problem) ((const GraphProblem *) (problem))

extern const ProblemKind graph_kind;
extern const Anatomy graph_anatomy;

/* What the options leave open is taken from the graph's defaults. The source is for messages. */
Problem *graph_problem_new (Graph *graph, const Source *source, const ProblemOptions *options, GError **error);
/* The vertices that a text names: one, or else several between commas, semicolons or spaces. Returns null, or the name
 * that is not in the graph, which the caller frees. */
char *graph_parse_vertices (const Names *names, const char *text, GArray *vertices);

/* Whether a run tries arcs in the order of cost + h, which lets it stop at the first that is of no use. */
bool graph_sorts_by_promise (const GraphProblem *problem, const RunSpec *spec);
Space *graph_new_space (const Problem *problem, const RunSpec *spec, GError **error);
/* The reverse pass that made the space's heuristic, in the graph's own units, or null if none did. */
const Distances *graph_space_get_distances (const Space *space);
/* A vertex's h whatever the path to it: for `avoiding`, the distance with nothing to avoid. May be infinite, or NaN
 * where a user's heuristic has not been asked. */
double graph_space_get_estimate (const Space *space, guint32 vertex);
