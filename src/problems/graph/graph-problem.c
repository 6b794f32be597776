#include "problems/graph/graph-problem.h"

#include "problems/fields.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr int MOST_GOALS_TOLD = 3;

char *
graph_parse_vertices (const Names *names, const char *text, GArray *vertices)
{
  g_autoptr (GHashTable) folded = nullptr;
  g_auto (Fields) fields = {};
  g_autofree char *whole = g_strstrip (g_strdup (text));
  guint32 vertex = names_find_typed (names, whole, &folded);
  const char *mark = text_has_separator (whole, ';') ? ";" : strpbrk (whole, ",\t");
  guint n_before = vertices->len;

  if (vertex != NO_VERTEX) {
    g_array_append_val (vertices, vertex);
    return nullptr;
  }
  if (mark == nullptr && text_has_separator (whole, ','))
    mark = ",";
  fields_split (&fields, whole, mark ? *mark : ' ');
  for (Cursor name = cursor_at (&fields, 0); name.index < MAX (fields.count, 1); cursor_advance (&name)) {
    if (*name.text == '\0' && fields.count > 0)
      continue;
    vertex = names_find_typed (names, name.text, &folded);
    if (vertex == NO_VERTEX) {
      g_array_set_size (vertices, n_before);
      return mark ? g_strdup (name.text) : g_steal_pointer (&whole);
    }
    g_array_append_val (vertices, vertex);
  }
  return nullptr;
}

static bool
parse_option (const Graph *graph, const char *key, const char *text, GArray *vertices, GError **error)
{
  g_autofree char *unknown = graph_parse_vertices (&graph->names, text, vertices);
  return unknown == nullptr || option_fail (error, key, _ ("the graph has no node named “%s”"), unknown);
}

static bool
take_ends (GraphProblem *self, const ProblemOptions *options, GError **error)
{
  const GraphDefaults *defaults = &self->graph->defaults;
  g_autoptr (GArray) starts = g_array_new (false, false, sizeof (guint32));
  g_autoptr (GArray) named = g_array_new (false, false, sizeof (guint32));
  const GArray *goals = options->goal ? named : defaults->goals;

  if ((options->start && !parse_option (self->graph, "start", options->start, starts, error)) ||
      (options->goal && !parse_option (self->graph, "goal", options->goal, named, error)))
    return false;
  if (starts->len > 1)
    return option_fail (error, "start", _ ("“%s” is several nodes, and a search starts from one"), options->start);

  self->start = starts->len ? g_array_index (starts, guint32, 0) : defaults->start;
  for (guint i = 0; i < goals->len; i++) {
    guint32 goal = g_array_index (goals, guint32, i);
    if (!self->is_goal[goal])
      g_array_append_val (self->goals, goal);
    self->is_goal[goal] = true;
  }
  self->base.guessed = (self->start == NO_VERTEX ? GUESSED_START : 0) | (goals->len == 0 ? GUESSED_GOAL : 0);
  return true;
}

/* The first vertex that is no goal, and one that is as many arcs from it as any. */
static void
guess_ends (GraphProblem *self)
{
  if (self->start == NO_VERTEX)
    for (self->start = 0; self->is_goal[self->start] && self->start + 1 < self->graph->n_vertices;)
      self->start++;
  if (self->goals->len == 0) {
    guint32 count;
    g_autofree guint32 *reachable = arcs_list_reachable (&self->arcs, self->start, &count);
    g_array_append_val (self->goals, reachable[count - 1]);
    self->is_goal[reachable[count - 1]] = true;
  }
}

static const Choice zero = { "zero", N_ ("Zero"), N_ ("No estimate: every node counts 0.") };
static const Choice from_file = { "table", N_ ("Table"), N_ ("The h that the file gives for each node.") };
static const Choice euclidean = {
  "euclidean", N_ ("Euclidean"),
  N_ ("The straight line to the nearest goal, scaled so that no edge costs less than its length.")
};
static const Choice exact = { "exact", N_ ("Exact"),
                              N_ ("The true distance to the goal, from Dijkstra’s algorithm run backwards from it.") };
static const Choice avoiding = { "avoiding", N_ ("Avoiding"),
                                 N_ ("The true distance to the goal without passing the path’s own nodes again.") };

static void
list_heuristics (GraphProblem *self)
{
  Choice *next = self->heuristics;

  if (self->target == TARGET_SIMPLE_PATHS)
    *next++ = avoiding;
  if (self->target != TARGET_ONE_PATH)
    *next++ = exact;
  if (self->graph->estimates)
    *next++ = from_file;
  *next++ = zero;
  if (self->graph->positions)
    *next++ = euclidean;
  if (self->target == TARGET_ONE_PATH)
    *next++ = exact;
}

static Target
choose_target (const GraphDefaults *defaults, const ProblemOptions *options)
{
  if (options->kth == 0 && defaults->k == 0)
    return TARGET_ONE_PATH;
  if (options->kth_of_given)
    return options->kth_of_walks ? TARGET_WALKS : TARGET_SIMPLE_PATHS;
  return defaults->target == TARGET_WALKS ? TARGET_WALKS : TARGET_SIMPLE_PATHS;
}

Problem *
graph_problem_new (Graph *graph, const Source *source, const ProblemOptions *options, GError **error)
{
  static const char *const titles[] = {
    [TARGET_ONE_PATH] = N_ ("Graph"),
    [TARGET_SIMPLE_PATHS] = N_ ("K-th shortest simple path"),
    [TARGET_WALKS] = N_ ("K-th shortest walk"),
  };
  static const char *const lacks[] = {
    [GUESSED_START] = N_ ("the graph has no start; give it with --start NAME"),
    [GUESSED_GOAL] = N_ ("the graph has no goal; give it with --goal NAME"),
    [GUESSED_START | GUESSED_GOAL] =
      N_ ("the graph has no start and no goal; give them with --start NAME and --goal NAME"),
  };
  Target target = choose_target (&graph->defaults, options);
  GraphProblem *self = problem_new (&graph_kind, sizeof (GraphProblem), g_strdup (_ (titles[target])));
  g_autoptr (Problem) problem = &self->base;

  self->graph = graph_ref (graph);
  self->directed = options->direction ? options->direction == DIRECTION_DIRECTED : graph->defaults.directed;
  self->target = target;
  self->k = options->kth ? options->kth : graph->defaults.k;
  self->goals = g_array_new (false, false, sizeof (guint32));
  self->is_goal = g_new0 (guint8, graph->n_vertices);
  if (!take_ends (self, options, error))
    return nullptr;
  if (!options->guess_ends && problem->guessed) {
    source_fail (source, NO_LINE, error, "%s", _ (lacks[problem->guessed]));
    return nullptr;
  }
  if (!options->guess_ends && options->kth_of_given && target == TARGET_ONE_PATH) {
    option_fail (error, "kth-of", _ ("say which one is wanted with --kth K"));
    return nullptr;
  }

  self->arcs = arcs_share (graph, ARCS_FORWARD | (self->directed ? 0 : ARCS_BACKWARD) |
                                    (target == TARGET_WALKS ? ARCS_PARALLEL : 0));
  guess_ends (self);
  list_heuristics (self);
  return g_steal_pointer (&problem);
}

static void
finalize (Problem *problem)
{
  GraphProblem *self = (GraphProblem *) problem;

  graph_unref (self->graph);
  g_array_unref (self->goals);
  g_free (self->is_goal);
}

static const Choice *
get_heuristics (const Problem *problem)
{
  return GRAPH_PROBLEM (problem)->heuristics;
}

static const Choice *
get_orders (const Problem *problem)
{
  static const Choice file_first[] = { { "file", N_ ("As in the file") }, { "name", N_ ("By name") }, { nullptr } };
  static const Choice name_first[] = { { "name", N_ ("By name") }, { "file", N_ ("As in the file") }, { nullptr } };

  return GRAPH_PROBLEM (problem)->graph->defaults.order_by_name ? name_first : file_first;
}

static void
write_state (const Problem *problem, const void *state, StateStyle style, GString *out)
{
  g_string_append (out, graph_get_name (GRAPH_PROBLEM (problem)->graph, *(const guint32 *) state));
}

static char *
describe (const Problem *problem)
{
  const GraphProblem *self = GRAPH_PROBLEM (problem);
  const Graph *graph = self->graph;
  GString *text = g_string_new (nullptr);

  g_string_printf (text, ngettext ("%u node", "%u nodes", graph->n_vertices), graph->n_vertices);
  g_string_append_printf (text,
                          self->directed ? ngettext (", %u one-way arc", ", %u one-way arcs", graph->n_edges)
                                         : ngettext (", %u two-way edge", ", %u two-way edges", graph->n_edges),
                          graph->n_edges);
  g_string_append_printf (text, _ (", %s to "), graph_get_name (graph, self->start));
  if (self->goals->len > MOST_GOALS_TOLD)
    g_string_append_printf (text, _ ("any of %u goals"), self->goals->len);
  else
    for (guint i = 0; i < self->goals->len; i++)
      g_string_append_printf (text, i ? _ (" or %s") : "%s",
                              graph_get_name (graph, g_array_index (self->goals, guint32, i)));
  if (self->target != TARGET_ONE_PATH)
    g_string_append_printf (text, _ (", k = %u"), self->k);
  return g_string_free (text, false);
}

static char *
describe_moves (const Problem *problem, const RunSpec *spec)
{
  if (graph_sorts_by_promise (GRAPH_PROBLEM (problem), spec))
    return g_strdup (_ ("arcs tried by cost + h"));
  if (g_ascii_strcasecmp (spec->order ? spec->order : get_orders (problem)->name, "name") == 0)
    return g_strdup (_ ("neighbours tried by name"));
  return g_strdup (_ ("neighbours tried as in the file"));
}

/* As graph_parse_vertices() reads it. */
static char *
format_goals (const GraphProblem *self)
{
  GString *text = g_string_new (nullptr);

  for (guint i = 0; i < self->goals->len; i++) {
    g_autoptr (GString) name = g_string_new (graph_get_name (self->graph, g_array_index (self->goals, guint32, i)));
    const char *quote = self->goals->len > 1 && strpbrk (name->str, ",;\"#") ? "\"" : "";
    if (*quote)
      g_string_replace (name, "\"", "\"\"", 0);
    g_string_append_printf (text, "%s%s%s%s", i ? "; " : "", quote, name->str, quote);
  }
  return g_string_free (text, false);
}

static void
list_settings (const Problem *problem, GArray *settings)
{
  static const Choice directions[] = { { "no", N_ ("Two-way") }, { "yes", N_ ("One-way") }, { nullptr } };
  static const Choice counted[] = { { "paths", N_ ("Simple paths") }, { "walks", N_ ("Walks") }, { nullptr } };
  const GraphProblem *self = GRAPH_PROBLEM (problem);

  problem_add_setting (settings, "start", N_ ("Start"), nullptr, g_strdup (graph_get_name (self->graph, self->start)));
  problem_add_setting (settings, "goal", N_ ("Goal"), nullptr, format_goals (self));
  problem_add_setting (settings, "directed", N_ ("Edges"), directions, g_strdup (directions[self->directed].name));
  problem_add_setting (settings, "kth", N_ ("K-th shortest"), nullptr,
                       self->k ? g_strdup_printf ("%u", self->k) : g_strdup (""));
  if (self->target != TARGET_ONE_PATH)
    problem_add_setting (settings, "kth-of", N_ ("Among"), counted,
                         g_strdup (counted[self->target == TARGET_WALKS].name));
}

const ProblemKind graph_kind = {
  .name = "graph",
  .noun = N_ ("node"),
  .anatomy = &graph_anatomy,
  .get_heuristics = get_heuristics,
  .new_space = graph_new_space,
  .write_state = write_state,
  .describe = describe,
  .describe_moves = describe_moves,
  .finalize = finalize,
  .takes_tables = true,
  .get_orders = get_orders,
  .list_settings = list_settings,
};
