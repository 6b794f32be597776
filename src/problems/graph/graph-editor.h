/* Drawing a graph by hand. A place is a vertex, and a link is an edge. */
#pragma once

#include "problems/editor.h"
#include "problems/graph/graph.h"

/* Of vertices plus edges: each change makes the whole graph anew. */
constexpr int GRAPH_MAX_EDITED = 200000;

extern const Editor graph_editor;

/* The problem with its vertices where they are drawn, at `points` of the frame. Those that are drawn at their own
 * positions keep them exactly. null for a graph that is too large to edit. */
Problem *graph_editor_pin (const Problem *problem, const Point *points, GraphFrame frame);
