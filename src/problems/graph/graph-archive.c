#include "problems/graph/graph-archive.h"

#include "problems/graph/graph-formats.h"
#include "problems/graph/graph-problem.h"
#include "problems/graph/table.h"

#include <glib/gi18n.h>
#include <math.h>

enum { X, Y, ACROSS, DOWN, N_COORDINATES };

typedef struct {
  GraphBuilder *builder;
  bool lists_nodes; /* so that a name that is not among them is a mistake */
  GArray *drawn;    /* of Point */
} Reader;

static bool
read_coordinate (const Entry *entry, const char *text, double most, double *value, GError **error)
{
  char *end;

  *value = g_ascii_strtod (text, &end);
  return (end > text && *end == '\0' && fabs (*value) <= most) ||
         entry_fail (entry, error, _ ("“%.40s” is not a coordinate"), text);
}

static bool
read_attribute (Reader *self, const Entry *row, guint32 vertex, const char *word, double *coordinates, GError **error)
{
  static const char *const names[N_COORDINATES] = { "x=", "y=", "across=", "down=" };

  if (g_ascii_strncasecmp (word, "h=", 2) == 0) {
    Estimate estimate;
    if (!table_parse_value (row->source, row->line, word + 2, &estimate, &(Marks){}, error))
      return false;
    graph_builder_set_estimate (self->builder, vertex, estimate);
    return true;
  }
  for (guint i = 0; i < N_COORDINATES; i++)
    if (g_ascii_strncasecmp (word, names[i], strlen (names[i])) == 0)
      return read_coordinate (row, word + strlen (names[i]), GRAPH_MAX_COORDINATE, &coordinates[i], error);
  return entry_fail (row, error, _ ("“%.40s” is not x=, y=, h=, across= or down=; quote a name that has spaces"), word);
}

static bool
read_node (Reader *self, const Entry *row, GError **error)
{
  g_auto (GStrv) words = entry_split (row, error);
  double at[N_COORDINATES] = { NAN, NAN, NAN, NAN };

  if (words == nullptr || words[0] == nullptr)
    return words && entry_fail (row, error, _ ("the node has no name"));
  if (names_find (graph_builder_get_names (self->builder), words[0]) != NO_VERTEX)
    return entry_fail (row, error, _ ("there is already a node named “%.40s”"), words[0]);

  guint32 vertex = graph_builder_add_vertex (self->builder, words[0]);
  for (char **word = words + 1; *word; word++)
    if (!read_attribute (self, row, vertex, *word, at, error))
      return false;
  if (!isnan (at[X]) != !isnan (at[Y]) || !isnan (at[ACROSS]) != !isnan (at[DOWN]))
    return entry_fail (row, error, _ ("x= goes with y=, and across= with down="));
  if (!isnan (at[X]))
    graph_builder_set_position (self->builder, vertex, (Point){ at[X], at[Y] });
  if (!isnan (at[ACROSS]))
    g_array_append_vals (self->drawn, &(Point){ at[ACROSS], at[DOWN] }, 1);
  return true;
}

static bool
find_vertex (Reader *self, const Entry *entry, const char *name, guint32 *vertex, GError **error)
{
  *vertex = self->lists_nodes ? names_find (graph_builder_get_names (self->builder), name)
                              : graph_builder_add_vertex (self->builder, name);
  return *vertex != NO_VERTEX || entry_fail (entry, error, _ ("the graph has no node named “%s”"), name);
}

static bool
read_edge (Reader *self, const Entry *row, GError **error)
{
  g_auto (GStrv) words = entry_split (row, error);
  guint count = words ? g_strv_length (words) : 0;
  bool two_way = count > 2 && g_ascii_strcasecmp (words[count - 1], "two-way") == 0;
  Decimal cost = DECIMAL_ONE;
  guint32 from;
  guint32 to;

  count -= two_way;
  if (count < 2 || count > 3)
    return words && entry_fail (row, error, _ ("an edge is FROM TO COST; quote a name that has spaces"));
  return find_vertex (self, row, words[0], &from, error) && find_vertex (self, row, words[1], &to, error) &&
         (count == 2 || graph_parse_cost (row->source, row->line, words[2], &cost, error)) &&
         graph_builder_add_edge (self->builder, from, to, cost, two_way, row->line, error);
}

/* One name needs no quotes. */
static bool
read_vertices (Reader *self, const Entry *entry, GArray *vertices, GError **error)
{
  guint32 vertex = entry ? names_find (graph_builder_get_names (self->builder), entry->value) : NO_VERTEX;

  if (entry == nullptr)
    return true;
  if (vertex != NO_VERTEX && strchr (entry->value, '"') == nullptr && strchr (entry->value, ' ')) {
    g_array_append_val (vertices, vertex);
    return true;
  }

  g_auto (GStrv) names = entry_split (entry, error);
  for (char **name = names; names && *name; name++) {
    if (!find_vertex (self, entry, *name, &vertex, error))
      return false;
    g_array_append_val (vertices, vertex);
  }
  return names != nullptr;
}

static bool
read_keys (Reader *self, const Stored *stored, GError **error)
{
  GraphDefaults *defaults = graph_builder_get_defaults (self->builder);
  g_autoptr (GArray) starts = g_array_new (false, false, sizeof (guint32));
  const Entry *start = group_find (stored->keys, "start");
  const Entry *decimals = group_find (stored->keys, "decimals");
  const Entry *latitude = group_find (stored->keys, "latitude");
  ProblemOptions options = {};
  GError *cause = nullptr;
  guint64 places = 0;

  self->lists_nodes = true;
  defaults->to_scale = true;
  if (!read_vertices (self, start, starts, error) ||
      !read_vertices (self, group_find (stored->keys, "goal"), defaults->goals, error) ||
      !group_get_flag (stored->keys, "directed", &defaults->directed, error) ||
      !group_get_flag (stored->keys, "skip-empty-walk", &defaults->skip_empty_walk, error) ||
      !group_get_flag (stored->keys, "order-by-name", &defaults->order_by_name, error) ||
      !group_get_flag (stored->keys, "to-scale", &defaults->to_scale, error) ||
      (latitude && !read_coordinate (latitude, latitude->value, GRAPH_MAX_LATITUDE, &defaults->latitude, error)) ||
      !stored_get_option (stored, "kth", &options, error) || !stored_get_option (stored, "kth-of", &options, error))
    return false;
  if (starts->len > 1)
    return entry_fail (start, error, _ ("“%s” is several nodes, and a search starts from one"), start->value);
  if (decimals && !option_parse_count (decimals->key, decimals->value, 0, DECIMAL_MOST_PLACES, &places, &cause))
    return entry_blame (decimals, cause, error);

  graph_builder_want_places (self->builder, (int) places);
  defaults->start = starts->len ? g_array_index (starts, guint32, 0) : NO_VERTEX;
  defaults->k = options.kth;
  if (options.kth)
    defaults->target = options.kth_of_walks ? TARGET_WALKS : TARGET_SIMPLE_PATHS;
  return true;
}

static Problem *
read_problem (const Stored *stored, GError **error)
{
  const Source *source = stored->keys->head.source;
  const Group *nodes = stored_take_block (stored, "nodes");
  const Group *edges = stored_take_block (stored, "edges");
  g_autoptr (GraphBuilder) builder = graph_builder_new (source);
  g_autoptr (GArray) drawn = g_array_new (false, false, sizeof (Point));
  Reader self = { builder, nodes != nullptr, drawn };

  GROUP_FOREACH (row, nodes)
    if (!read_node (&self, row, error))
      return nullptr;
  GROUP_FOREACH (row, edges)
    if (!read_edge (&self, row, error))
      return nullptr;

  g_autoptr (Graph) graph = read_keys (&self, stored, error) ? graph_builder_finish (builder, error) : nullptr;
  if (graph == nullptr)
    return nullptr;
  /* A node that was added by hand has no place in the drawing, which is then made anew. */
  if (drawn->len == graph->n_vertices)
    g_datalist_set_data_full (&graph->attachments, GRAPH_DRAWN, g_array_steal (drawn, nullptr), g_free);
  return graph_problem_new (graph, source, &(ProblemOptions){ .guess_ends = true }, error);
}

static Problem *
vary (const Problem *problem, const Source *source, const ProblemOptions *options, GError **error)
{
  return graph_problem_new (((const GraphProblem *) problem)->graph, source, options, error);
}

const Archivist graph_archivist = {
  &graph_kind, "directed start goal kth kth-of skip-empty-walk order-by-name to-scale latitude decimals",
  graph_write, read_problem,
  vary,
};
