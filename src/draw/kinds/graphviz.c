#include "draw/kinds/graphviz.h"

#include <glib/gi18n.h>
#include <math.h>
#include <signal.h>
#include <string.h>

/* neato gives the better picture, in time that grows with the square of the vertices. */
constexpr int MOST_FOR_NEATO = 400;
constexpr int MOST_VERTICES = 200000;
constexpr int MOST_EDGES = 1000000;

static GBytes *
write_graph (const Graph *graph)
{
  GString *text = g_string_new ("strict graph {\noverlap=true; splines=none; pack=true; node [shape=point];\n");

  for (guint32 vertex = 0; vertex < graph->n_vertices; vertex++)
    g_string_append_printf (text, "%u;\n", vertex);
  for (const Edge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++)
    if (edge->from != edge->to)
      g_string_append_printf (text, "%u--%u;\n", edge->from, (guint) edge->to);
  return g_string_free_to_bytes (g_string_append (text, "}\n"));
}

GSubprocess *
graphviz_start (const Graph *graph, GBytes **input, GError **error)
{
  if (graph->n_vertices > MOST_VERTICES || graph->n_edges > MOST_EDGES) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                 _ ("The graph is too large to lay out. Give the nodes’ positions in its file."));
    return nullptr;
  }

  /* A child that dies before it has read its input must not take this process with it. */
  signal (SIGPIPE, SIG_IGN);

  GSubprocess *child = g_subprocess_new (
    G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, nullptr, "dot",
    graph->n_vertices <= MOST_FOR_NEATO ? "-Kneato" : "-Ksfdp", "-Tplain", nullptr);
  if (child)
    *input = write_graph (graph);
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("Graphviz is not installed, so the nodes are not laid out. Install it, or drag them."));
  return child;
}

Point *
graphviz_parse (const Graph *graph, GBytes *output)
{
  gsize size;
  const char *bytes = g_bytes_get_data (output, &size);
  g_autofree char *text = g_strndup (size ? bytes : "", size);
  g_autofree Point *points = g_new (Point, graph->n_vertices);
  guint32 count = 0;

  /* The lines "node NUMBER X Y …" come in the order in which the vertices were named. */
  for (char *at = text; count < graph->n_vertices && (at = strchr (at, '\n')); count++) {
    if (strncmp (at, "\nnode ", strlen ("\nnode ")) != 0 ||
        g_ascii_strtoull (at + strlen ("\nnode "), &at, 10) != count)
      return nullptr;
    points[count].x = g_ascii_strtod (at, &at);
    points[count].y = g_ascii_strtod (at, &at);
    if (!isfinite (points[count].x + points[count].y))
      return nullptr;
  }
  return count == graph->n_vertices ? g_steal_pointer (&points) : nullptr;
}
