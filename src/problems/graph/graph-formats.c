#include "problems/graph/graph-formats.h"

#include "problems/graph/graph-problem.h"

#include <glib/gi18n.h>
#include <math.h>

void
graph_file_free_direction (ProblemFile *file)
{
  Graph *graph = file->data;

  for (guint32 i = 0; i < graph->n_edges; i++)
    graph->edges[i].two_way = false;
}

bool
graph_parse_cost (const Source *source, guint line, const char *text, Decimal *cost, GError **error)
{
  guint mark;

  if (!decimal_parse (text, cost, &mark))
    return source_fail (source, line, error, _ ("the cost, “%.40s”, is not a number"), text);
  return mark != MARK_DOUBTFUL_COMMA ||
         source_fail (source, line, error,
                      _ ("“%s” could have a decimal comma or thousands; write it with a point, or without the comma"),
                      text);
}

bool
graph_parse_point (const char *x, const char *y, Point *point)
{
  Decimal across;
  Decimal up;

  if (!decimal_parse (x, &across, nullptr) || !decimal_parse (y, &up, nullptr))
    return false;
  *point = (Point){ decimal_to_double (across), decimal_to_double (up) };
  return fabs (point->x) + fabs (point->y) <= GRAPH_MAX_COORDINATE;
}

bool
graph_file_finish (ProblemFile *file, GraphBuilder *builder, GError **error)
{
  file->data = graph_builder_finish (builder, error);
  file->free_data = (GDestroyNotify) graph_unref;
  file->n_cases = 1;
  return file->data != nullptr;
}

Problem *
graph_file_get_case (const ProblemFile *file, guint index, const ProblemOptions *options, GError **error)
{
  return graph_problem_new (file->data, file->source, options, error);
}
