/* How any reader makes a graph. */
#pragma once

#include "problems/graph/graph.h"

typedef struct GraphBuilder GraphBuilder;

/* Borrows the source, for messages. `line` below is an index into its lines, or NO_LINE. */
GraphBuilder *graph_builder_new (const Source *source);
void graph_builder_free (GraphBuilder *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GraphBuilder, graph_builder_free)

/* For the reader to fill in. */
GraphDefaults *graph_builder_get_defaults (GraphBuilder *self);
GString *graph_builder_get_warnings (GraphBuilder *self);
const Names *graph_builder_get_names (const GraphBuilder *self);
/* The vertex of that name, which must be valid UTF-8. Vertices are numbered from 0 as they first appear. */
guint32 graph_builder_add_vertex (GraphBuilder *self, const char *name);
guint32 graph_builder_add_numbered_vertex (GraphBuilder *self, guint64 number);
/* Fails on a cost that is negative or too large, past the limits on size, and if the reading is cancelled. */
bool graph_builder_add_edge (GraphBuilder *self, guint32 from, guint32 to, Decimal cost, bool two_way, guint line,
                             GError **error);
/* Counts costs to at least so many decimals, as if one of them had that many. */
void graph_builder_want_places (GraphBuilder *self, int places);
/* Positions are kept only if every vertex gets one. They must be finite. */
void graph_builder_set_position (GraphBuilder *self, guint32 vertex, Point position);
/* Takes the positions so far for longitudes and latitudes, in units of which so many make a degree, if they can be. */
void graph_builder_find_latitude (GraphBuilder *self, double degree);
void graph_builder_set_estimate (GraphBuilder *self, guint32 vertex, Estimate estimate);
void graph_builder_warn (GraphBuilder *self, guint line, const char *format, ...) G_GNUC_PRINTF (3, 4);
/* Fails if there is no vertex, or if costs could add up to too much. The builder can only be freed afterwards. */
Graph *graph_builder_finish (GraphBuilder *self, GError **error);
