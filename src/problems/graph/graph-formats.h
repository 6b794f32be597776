/* The formats of graphs. docs/formats.md has their rules. Each leaves a Graph as its file's data. */
#pragma once

#include "problems/format.h"
#include "problems/graph/graph-builder.h"

extern const Format edges_format;
extern const Format matrix_format;
extern const Format adjacency_format;
extern const Format dot_format;
extern const Format graphml_format;
extern const Format dimacs_format;
extern const Format state_space_format;
extern const Format kth_path_format;
extern const Format kth_walk_format;

/* For a Format's read: finishes the graph as the file's one case. */
bool graph_file_finish (ProblemFile *file, GraphBuilder *builder, GError **error);
/* Afterwards, where every edge is two-way: makes their direction the user's to switch. */
void graph_file_free_direction (ProblemFile *file);
/* A cost as a file spells it. Fails on what is no number, and on a comma that may stand between thousands. */
bool graph_parse_cost (const Source *source, guint line, const char *text, Decimal *cost, GError **error);
/* Whether both texts are numbers that can be a position. */
bool graph_parse_point (const char *x, const char *y, Point *point);
Problem *graph_file_get_case (const ProblemFile *file, guint index, const ProblemOptions *options, GError **error);
