#include "problems/graph/graph-builder.h"

#include <glib/gi18n.h>
#include <math.h>

/* Rounding a cost by more than this share of it is worth a warning. */
constexpr double NOTICEABLE = 1e-6;

struct GraphBuilder {
  const Source *source;
  Graph *graph;
  GArray *edges;     /* until the end, a cost is the digits of a Decimal */
  GArray *exponents; /* of gint16, by edge */
  GArray *positions; /* NAN where there is none */
  GArray *estimates;
  int places;
  double total;
  double dearest;
};

GraphBuilder *
graph_builder_new (const Source *source)
{
  GraphBuilder *self = g_new0 (GraphBuilder, 1);

  self->source = source;
  self->graph = g_atomic_rc_box_new0 (Graph);
  names_init (&self->graph->names);
  self->graph->defaults = (GraphDefaults){ .start = NO_VERTEX, .goals = g_array_new (false, false, sizeof (guint32)) };
  self->graph->warnings = g_string_new (nullptr);
  self->edges = g_array_new (false, false, sizeof (Edge));
  self->exponents = g_array_new (false, false, sizeof (gint16));
  self->positions = g_array_new (false, false, sizeof (Point));
  self->estimates = g_array_new (false, true, sizeof (Estimate));
  return self;
}

void
graph_builder_free (GraphBuilder *self)
{
  g_clear_pointer (&self->graph, graph_unref);
  g_array_unref (self->edges);
  g_array_unref (self->exponents);
  g_array_unref (self->positions);
  g_array_unref (self->estimates);
  g_free (self);
}

GraphDefaults *
graph_builder_get_defaults (GraphBuilder *self)
{
  return &self->graph->defaults;
}

GString *
graph_builder_get_warnings (GraphBuilder *self)
{
  return self->graph->warnings;
}

const Names *
graph_builder_get_names (const GraphBuilder *self)
{
  return &self->graph->names;
}

guint32
graph_builder_add_vertex (GraphBuilder *self, const char *name)
{
  guint32 vertex = names_add (&self->graph->names, name);

  self->graph->n_vertices = self->graph->names.starts->len;
  return vertex;
}

guint32
graph_builder_add_numbered_vertex (GraphBuilder *self, guint64 number)
{
  char name[24];

  g_snprintf (name, sizeof name, "%" G_GUINT64_FORMAT, number);
  return graph_builder_add_vertex (self, name);
}

static bool
check_size (const GraphBuilder *self, guint line, GError **error)
{
  if (self->graph->n_vertices <= GRAPH_MAX_VERTICES && self->edges->len <= GRAPH_MAX_EDGES)
    return true;
  return source_fail (self->source, line, error, _ ("the graph is past the limit of %u nodes or %u edges"),
                      GRAPH_MAX_VERTICES, GRAPH_MAX_EDGES);
}

bool
graph_builder_add_edge (GraphBuilder *self, guint32 from, guint32 to, Decimal cost, bool two_way, guint line,
                        GError **error)
{
  double size = decimal_to_double (cost);
  Edge edge = { from, to, !!two_way, cost.digits };
  gint16 exponent = cost.exponent;

  if (cost.digits < 0)
    return source_fail (self->source, line, error, _ ("the cost is negative; these searches need costs of 0 or more"));
  if (size > DECIMAL_MOST)
    return source_fail (self->source, line, error, _ ("the cost is above the limit of %g"), DECIMAL_MOST);
  g_array_append_val (self->edges, edge);
  g_array_append_val (self->exponents, exponent);
  self->places = MAX (self->places, decimal_places (cost));
  self->total += size;
  self->dearest = MAX (self->dearest, size);
  return check_size (self, line, error) && source_proceed (self->source, line, self->source->n_lines, error);
}

void
graph_builder_want_places (GraphBuilder *self, int places)
{
  self->places = MAX (self->places, places);
}

static void
pad_positions (GraphBuilder *self)
{
  Point none = { NAN, NAN };

  while (self->positions->len < self->graph->n_vertices)
    g_array_append_val (self->positions, none);
}

void
graph_builder_set_position (GraphBuilder *self, guint32 vertex, Point position)
{
  pad_positions (self);
  g_array_index (self->positions, Point, vertex) = position;
}

void
graph_builder_find_latitude (GraphBuilder *self, double degree)
{
  double mean = 0;

  pad_positions (self);
  for (guint i = 0; i < self->positions->len; i++) {
    Point position = g_array_index (self->positions, Point, i);
    if (!(fabs (position.x) <= 360 * degree && fabs (position.y) <= 90 * degree))
      return;
    mean += position.y / degree / self->positions->len;
  }
  self->graph->defaults.latitude = CLAMP (round (mean * 10) / 10, -GRAPH_MAX_LATITUDE, GRAPH_MAX_LATITUDE);
}

void
graph_builder_set_estimate (GraphBuilder *self, guint32 vertex, Estimate estimate)
{
  g_array_set_size (self->estimates, self->graph->n_vertices);
  g_array_index (self->estimates, Estimate, vertex) = estimate;
}

void
graph_builder_warn (GraphBuilder *self, guint line, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  graph_append_warning (self->graph->warnings, self->source, line, message);
}

static void
finish_costs (GraphBuilder *self)
{
  Graph *graph = self->graph;
  bool noticeable = false;

  graph->places = decimal_choose_places (graph->longest, 0, self->places);
  graph->n_edges = self->edges->len;
  graph->edges = g_array_steal (self->edges, nullptr);
  for (guint32 i = 0; i < graph->n_edges; i++) {
    Decimal cost = { graph->edges[i].cost, g_array_index (self->exponents, gint16, i) };
    graph->edges[i].cost = decimal_to_units (cost, graph->places, true);
    noticeable |= decimal_places (cost) > graph->places && (double) graph->edges[i].cost * NOTICEABLE < 0.5;
  }
  if (noticeable)
    graph_builder_warn (self, NO_LINE, _ ("costs are rounded to the nearest %g, so that their sums stay exact"),
                        1 / (double) decimal_power (graph->places));
}

static void
finish_positions (GraphBuilder *self)
{
  g_autoptr (GString) list = g_string_new (nullptr);
  guint count = 0;

  pad_positions (self);
  for (guint32 vertex = 0; vertex < self->graph->n_vertices; vertex++)
    if (isnan (g_array_index (self->positions, Point, vertex).x))
      names_append_to_list (list, count++, graph_get_name (self->graph, vertex));
  if (count == 0)
    self->graph->positions = g_array_steal (self->positions, nullptr);
  else
    graph_builder_warn (self, NO_LINE, _ ("the positions are not used, since there is none for %s"), list->str);
}

Graph *
graph_builder_finish (GraphBuilder *self, GError **error)
{
  Graph *graph = self->graph;

  graph->longest = MIN (self->total, self->dearest * graph->n_vertices);
  if (graph->n_vertices == 0) {
    source_fail (self->source, NO_LINE, error, _ ("the graph has no nodes"));
    return nullptr;
  }
  if (graph->longest > DECIMAL_MOST) {
    source_fail (self->source, NO_LINE, error, _ ("the costs of a path could add up to more than the limit of %g"),
                 DECIMAL_MOST);
    return nullptr;
  }
  if (!check_size (self, NO_LINE, error))
    return nullptr;

  finish_costs (self);
  if (self->positions->len > 0)
    finish_positions (self);
  if (self->estimates->len > 0) {
    graph->estimates = g_array_steal (g_array_set_size (self->estimates, graph->n_vertices), nullptr);
    graph_warn_of_missing_estimates (graph, graph->estimates, self->source, graph->warnings);
  }
  return g_steal_pointer (&self->graph);
}
