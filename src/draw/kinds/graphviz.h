/* What is said to Graphviz and heard back. It runs as a child process, and learns only the numbers of vertices. */
#pragma once

#include "problems/graph/graph.h"

#include <gio/gio.h>

/* Sets `input` to what the child must be sent. Fails if Graphviz is missing or the graph too large for it. */
GSubprocess *graphviz_start (const Graph *graph, GBytes **input, GError **error);
/* By vertex, or null if the output lacks one. */
Point *graphviz_parse (const Graph *graph, GBytes *output);
