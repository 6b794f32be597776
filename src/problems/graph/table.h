/* A heuristic in a file of its own: a node's name and its value on each line. */
#pragma once

#include "problems/graph/graph.h"

/* By vertex. Appends a warning for names that are not in the graph, and for vertices that are not in the table. */
Estimate *table_read (const Source *source, const Graph *graph, GString *warnings, GError **error);

/* Whether it has perhaps titles, and then values that are nearly all for the vertices of this graph. */
bool table_suits (const Source *source, const Graph *graph);

bool table_says_infinite (const char *text);
/* One value of a table: a number that is not negative, or "inf". */
bool table_parse_value (const Source *source, guint line, const char *text, Estimate *estimate, Marks *marks,
                        GError **error);
