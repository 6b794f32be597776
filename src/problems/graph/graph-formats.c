#include "problems/graph/graph-formats.h"

#include "problems/graph/graph-problem.h"

gboolean
graph_file_finish (ProblemFile *file, GraphBuilder *builder, GError **error)
{
  file->data = graph_builder_finish (builder, error);
  file->free_data = (GDestroyNotify) graph_unref;
  file->n_cases = 1;
  return file->data != NULL;
}

Problem *
graph_file_get_case (const ProblemFile *file, guint index, const ProblemOptions *options, GError **error)
{
  return graph_problem_new (file->data, file->source, options, error);
}
