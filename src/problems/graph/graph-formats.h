/* The formats of graphs. docs/graphs.md has their rules. Each leaves a Graph as its file's data. */
#pragma once

#include "problems/format.h"
#include "problems/graph/graph.h"

extern const Format edges_format;
extern const Format kth_path_format;
extern const Format kth_walk_format;

/* For a Format's read: finishes the graph as the file's one case. */
gboolean graph_file_finish (ProblemFile *file, GraphBuilder *builder, GError **error);
Problem *graph_file_get_case (const ProblemFile *file, guint index, const ProblemOptions *options, GError **error);
