#include "problems/graph/graph-archive.h"
#include "problems/graph/graph-problem.h"

/* In few digits, if those give back the very same number. */
static void
write_double (GString *out, const char *before, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.15g", number), nullptr) != number)
    g_ascii_dtostr (text, sizeof text, number);
  g_string_append (out, before);
  g_string_append (out, text);
}

static void
write_names (const Graph *graph, const char *key, const guint32 *vertices, guint count, GString *out)
{
  g_string_append_printf (out, "%s=", key);
  for (guint i = 0; i < count; i++)
    write_word (out, graph_get_name (graph, vertices[i]));
  g_string_append_c (out, '\n');
}

/* Rounding can leave costs in a finer unit than their digits show, and straight lines are measured in that unit. */
static bool
costs_show_unit (const Graph *graph)
{
  for (guint32 i = 0; i < graph->n_edges; i++)
    if (graph->edges[i].cost % 10 != 0)
      return true;
  return graph->places == 0;
}

static void
write_keys (const GraphProblem *self, GString *out)
{
  const Graph *graph = self->graph;

  write_key (out, "directed", self->directed ? "yes" : "no");
  write_names (graph, "start", &self->start, 1, out);
  write_names (graph, "goal", (const guint32 *) self->goals->data, self->goals->len, out);
  if (self->target != TARGET_ONE_PATH) {
    write_key (out, "kth", "%u", self->k);
    write_key (out, "kth-of", self->target == TARGET_WALKS ? "walks" : "paths");
  }
  if (graph->defaults.skip_empty_walk)
    write_key (out, "skip-empty-walk", "yes");
  if (graph->defaults.order_by_name)
    write_key (out, "order-by-name", "yes");
  if (graph->positions && !graph->defaults.to_scale)
    write_key (out, "to-scale", "no");
  if (graph->defaults.latitude != 0) {
    write_double (out, "latitude=", graph->defaults.latitude);
    g_string_append_c (out, '\n');
  }
  if (!costs_show_unit (graph))
    write_key (out, "decimals", "%d", graph->places);
}

static void
write_nodes (Graph *graph, GString *out)
{
  const Point *drawn = g_datalist_get_data (&graph->attachments, GRAPH_DRAWN);

  write_group (out, "nodes", "");
  for (guint32 vertex = 0; vertex < graph->n_vertices; vertex++) {
    Estimate estimate = graph->estimates ? graph->estimates[vertex] : (Estimate){ ESTIMATE_MISSING };

    write_row (out, vertex, graph->n_vertices);
    write_word (out, graph_get_name (graph, vertex));
    if (graph->positions) {
      write_double (out, " x=", graph->positions[vertex].x);
      write_double (out, " y=", graph->positions[vertex].y);
    }
    if (estimate.type == ESTIMATE_INFINITE)
      g_string_append (out, " h=inf");
    else if (graph->estimates)
      decimal_write (estimate.value, g_string_append (out, " h="));
    if (drawn) {
      write_double (out, " across=", drawn[vertex].x);
      write_double (out, " down=", drawn[vertex].y);
    }
    g_string_append_c (out, '\n');
  }
}

void
graph_write (const Problem *problem, GString *out)
{
  const GraphProblem *self = (const GraphProblem *) problem;
  Graph *graph = self->graph;

  write_keys (self, out);
  write_nodes (graph, out);
  write_group (out, "edges", "");
  for (guint32 i = 0; i < graph->n_edges; i++) {
    const Edge *edge = &graph->edges[i];

    write_row (out, i, graph->n_edges);
    write_word (out, graph_get_name (graph, edge->from));
    write_word (out, graph_get_name (graph, edge->to));
    decimal_write (decimal_from_units (edge->cost, graph->places), g_string_append_c (out, ' '));
    g_string_append (out, edge->two_way ? " two-way\n" : "\n");
  }
}
