#include "problems/graph/graph-editor.h"

#include "problems/graph/draft.h"
#include "problems/graph/table.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

constexpr int LONGEST_NAME = 200;

static GraphDraft *
begin (const Problem *problem, GError **error)
{
  const Graph *graph = GRAPH_PROBLEM (problem)->graph;

  if (graph->n_vertices + graph->n_edges <= GRAPH_MAX_EDITED)
    return graph_draft_new (GRAPH_PROBLEM (problem));
  editor_refuse (error, _ ("A graph of more than %d nodes and edges is too large to edit."), GRAPH_MAX_EDITED);
  return nullptr;
}

/* With no more figures than a hand can mean. Without a frame, points are positions. */
static Point
to_position (GraphFrame frame, double x, double y)
{
  double spacing = frame.spacing > 0 ? frame.spacing : 1;
  double grain = pow (10, 3 - floor (log10 (spacing)));

  return (Point){ round ((frame.origin.x + x * spacing / graph_frame_get_x_scale (frame)) * grain) / grain,
                  round ((frame.origin.y - y * spacing) * grain) / grain };
}

Problem *
graph_editor_pin (const Problem *problem, const Point *points, GraphFrame frame)
{
  g_autoptr (GraphDraft) draft = begin (problem, nullptr);

  if (draft == nullptr)
    return nullptr;
  for (guint32 i = 0; i < draft->vertices->len; i++) {
    Point *position = &draft_get_vertex (draft, i)->position;
    Point own = graph_frame_place (frame, *position);
    if (!draft->has_positions || hypot (own.x - points[i].x, own.y - points[i].y) > 1e-9)
      *position = to_position (frame, points[i].x, points[i].y);
  }
  draft->defaults.to_scale &= draft->has_positions;
  draft->has_positions = true;
  draft->frame = frame;
  return graph_draft_finish (draft, nullptr);
}

static const Site *
last_site (const Stroke *stroke)
{
  const Site *site = &stroke->sites[stroke->n_sites - 1];

  while (site > stroke->sites && site->type == SITE_NONE)
    site--;
  return site;
}

static Problem *
move (const Problem *problem, const Stroke *stroke, GError **error)
{
  const Site *first = stroke->sites;
  const Site *last = last_site (stroke);
  g_autoptr (GraphDraft) draft = first->type == SITE_PLACE && last != first ? begin (problem, error) : nullptr;

  if (draft == nullptr)
    return nullptr;

  Point *position = &draft_get_vertex (draft, first->index)->position;
  Point middle =
    draft->frame.spacing > 0 ? graph_frame_place (draft->frame, *position) : (Point){ position->x, -position->y };
  if (last->x == first->x && last->y == first->y)
    return nullptr;
  *position = to_position (draft->frame, middle.x + last->x - first->x, middle.y + last->y - first->y);
  return graph_draft_finish (draft, error);
}

/* A number among numbers, and else a letter. */
static char *
choose_name (const Graph *graph)
{
  bool numbered = g_ascii_isdigit (*graph_get_name (graph, graph->n_vertices - 1));

  for (guint number = 0;; number++) {
    g_autofree char *name = numbered ? g_strdup_printf ("%u", number + 1) : draft_make_name (number);
    if (names_find (&graph->names, name) == NO_VERTEX)
      return g_steal_pointer (&name);
  }
}

static Problem *
add_node (const Problem *problem, const Stroke *stroke, GError **error)
{
  if (stroke->sites[0].type == SITE_PLACE)
    return move (problem, stroke, error);

  g_autoptr (GraphDraft) draft = begin (problem, error);
  if (draft == nullptr)
    return nullptr;

  g_autofree char *name = choose_name (GRAPH_PROBLEM (problem)->graph);
  DraftVertex vertex = { name, to_position (draft->frame, last_site (stroke)->x, last_site (stroke)->y) };
  g_array_append_val (draft->vertices, vertex);
  return graph_draft_finish (draft, error);
}

/* An edge along which one can go from the one to the other, or -1. */
static gssize
find_edge (const GraphProblem *problem, guint32 from, guint32 to)
{
  for (guint32 i = 0; i < problem->graph->n_edges; i++) {
    const Edge *edge = &problem->graph->edges[i];
    if ((edge->from == from && edge->to == to) ||
        (edge->from == to && edge->to == from && (edge->two_way || !problem->directed)))
      return i;
  }
  return -1;
}

/* A whole number: what the other edges cost for its length on average, or what they all cost alike. */
static Decimal
suggest_cost (const GraphDraft *draft, const DraftEdge *edge)
{
  double costs = 0;
  double lengths = 0;
  bool alike = true;

  for (guint i = 0; i < draft->edges->len; i++) {
    double cost = decimal_to_double (draft_get_edge (draft, i)->cost);
    costs += cost;
    lengths += draft_measure (draft, draft_get_edge (draft, i)->from, draft_get_edge (draft, i)->to);
    alike &= cost == decimal_to_double (draft_get_edge (draft, 0)->cost);
  }
  if (draft->edges->len == 0)
    return DECIMAL_ONE;
  if (alike || lengths == 0)
    return draft_get_edge (draft, 0)->cost;
  return decimal_from_units (
    (gint64) CLAMP (ceil (draft_measure (draft, edge->from, edge->to) * costs / lengths), 1, 1e15), 0);
}

static Problem *
add_arc (const Problem *problem, const Stroke *stroke, GError **error)
{
  DraftEdge edge = { stroke->sites[0].index, stroke->sites[1].index };
  g_autoptr (GraphDraft) draft =
    find_edge (GRAPH_PROBLEM (problem), edge.from, edge.to) < 0 ? begin (problem, error) : nullptr;

  if (draft == nullptr)
    return nullptr;
  edge.cost = suggest_cost (draft, &edge);
  g_array_append_val (draft->edges, edge);
  return graph_draft_finish (draft, error);
}

/* The vertex that the stroke passed last. */
static guint32
last_vertex (const Stroke *stroke)
{
  guint i = stroke->n_sites - 1;

  while (stroke->sites[i].type != SITE_PLACE)
    i--;
  return stroke->sites[i].index;
}

static Problem *
place_start (const Problem *problem, const Stroke *stroke, GError **error)
{
  g_autoptr (GraphDraft) draft =
    last_vertex (stroke) != GRAPH_PROBLEM (problem)->start ? begin (problem, error) : nullptr;

  if (draft == nullptr)
    return nullptr;
  draft->defaults.start = last_vertex (stroke);
  return graph_draft_finish (draft, error);
}

static Problem *
place_goal (const Problem *problem, const Stroke *stroke, GError **error)
{
  const GraphProblem *self = GRAPH_PROBLEM (problem);
  guint32 goal = last_vertex (stroke);
  g_autoptr (GraphDraft) draft = self->goals->len > 1 || !self->is_goal[goal] ? begin (problem, error) : nullptr;

  if (draft == nullptr)
    return nullptr;
  for (guint32 i = 0; i < draft->vertices->len; i++)
    draft_get_vertex (draft, i)->is_goal = i == goal;
  return graph_draft_finish (draft, error);
}

static Problem *
delete_part (const Problem *problem, const Stroke *stroke, GError **error)
{
  const GraphProblem *self = GRAPH_PROBLEM (problem);
  guint32 index = stroke->sites[0].index;
  g_autoptr (GraphDraft) draft = begin (problem, error);

  if (draft == nullptr)
    return nullptr;
  if (stroke->sites[0].type == SITE_LINK)
    g_array_remove_index (draft->edges, index);
  else if (index == self->start)
    return editor_refuse (error, _ ("This node is the start. Make another the start first."));
  else if (self->is_goal[index] && self->goals->len == 1)
    return editor_refuse (error, _ ("This node is the goal. Make another the goal first."));
  else
    draft_get_vertex (draft, index)->name = nullptr;
  return graph_draft_finish (draft, error);
}

static Problem *
clear (const Problem *problem, const Stroke *stroke, GError **error)
{
  const GraphProblem *self = GRAPH_PROBLEM (problem);
  bool is_clear =
    self->graph->n_edges == 0 && self->graph->n_vertices == self->goals->len + !self->is_goal[self->start];
  g_autoptr (GraphDraft) draft = is_clear ? nullptr : begin (problem, error);

  if (draft == nullptr)
    return nullptr;
  g_array_set_size (draft->edges, 0);
  for (guint32 i = 0; i < draft->vertices->len; i++) {
    DraftVertex *vertex = draft_get_vertex (draft, i);
    /* An h that suited the old arcs may overestimate on those to come. */
    vertex->h = (Estimate){ ESTIMATE_MISSING };
    if (i != draft->defaults.start && !vertex->is_goal)
      vertex->name = nullptr;
  }
  return graph_draft_finish (draft, error);
}

/* What was added or clicked. A node that was dragged leaves the keys to the window. */
static Site
select_first (const Problem *before, const Problem *after, const Stroke *stroke)
{
  guint32 n_before = GRAPH_PROBLEM (before)->graph->n_vertices;

  if (GRAPH_PROBLEM (after)->graph->n_vertices > n_before)
    return (Site){ SITE_PLACE, n_before };
  return stroke->n_sites == 1 || stroke->sites[0].type == SITE_LINK ? stroke->sites[0] : (Site){ SITE_NONE };
}

static Site
select_arc (const Problem *before, const Problem *after, const Stroke *stroke)
{
  gssize edge = find_edge (GRAPH_PROBLEM (after), stroke->sites[0].index, stroke->sites[1].index);
  return edge < 0 ? (Site){ SITE_NONE } : (Site){ SITE_LINK, edge };
}

static char *
format_decimal (Decimal value)
{
  GString *text = g_string_new (nullptr);

  decimal_write (value, text);
  return g_string_free (text, false);
}

static void
list_fields (const Problem *problem, Site site, GArray *fields)
{
  const Graph *graph = GRAPH_PROBLEM (problem)->graph;

  if (site.type == SITE_LINK) {
    problem_add_setting (fields, "cost", N_ ("Cost"), nullptr,
                         format_decimal (decimal_from_units (graph->edges[site.index].cost, graph->places)));
  } else if (site.type == SITE_PLACE) {
    Estimate h = graph->estimates ? graph->estimates[site.index] : (Estimate){ ESTIMATE_MISSING };
    problem_add_setting (fields, "name", N_ ("Name"), nullptr, g_strdup (graph_get_name (graph, site.index)));
    problem_add_setting (fields, "h", "h", nullptr,
                         h.type == ESTIMATE_FINITE ? format_decimal (h.value)
                                                   : g_strdup (h.type == ESTIMATE_INFINITE ? "∞" : ""));
  }
}

static bool
parse_amount (const char *text, Decimal *value, GError **error)
{
  if (decimal_parse (text, value, nullptr) && value->digits >= 0 && decimal_to_double (*value) <= DECIMAL_MOST)
    return true;
  editor_refuse (error, _ ("“%s” is not a number from 0 to %g."), text, DECIMAL_MOST);
  return false;
}

static bool
check_name (const Graph *graph, guint32 vertex, const char *name, GError **error)
{
  guint32 holder = names_find (&graph->names, name);

  if (*name == '\0' || g_utf8_strlen (name, -1) > LONGEST_NAME || strpbrk (name, "\t\r\n"))
    editor_refuse (error, _ ("A name is one line of 1 to %d characters."), LONGEST_NAME);
  else if (holder != NO_VERTEX && holder != vertex)
    editor_refuse (error, _ ("Another node is named “%s”."), name);
  else
    return true;
  return false;
}

static bool
parse_estimate (const char *text, Estimate *h, GError **error)
{
  bool infinite = table_says_infinite (text);

  *h = (Estimate){ infinite ? ESTIMATE_INFINITE : ESTIMATE_FINITE };
  return infinite || *text == '\0' || parse_amount (text, &h->value, error);
}

static Problem *
set_field (const Problem *problem, Site site, const char *key, const char *typed, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (typed));
  g_autoptr (GraphDraft) draft = begin (problem, error);
  bool ok;

  if (draft == nullptr)
    return nullptr;
  if (site.type == SITE_LINK) {
    ok = parse_amount (text, &draft_get_edge (draft, site.index)->cost, error);
  } else if (g_str_equal (key, "name")) {
    ok = check_name (GRAPH_PROBLEM (problem)->graph, site.index, text, error);
    draft_get_vertex (draft, site.index)->name = text;
  } else {
    ok = parse_estimate (text, &draft_get_vertex (draft, site.index)->h, error);
    draft->has_estimates = true;
  }
  return ok ? graph_draft_finish (draft, error) : nullptr;
}

static Problem *
remake (const Problem *problem, const ProblemOptions *options, GError **error)
{
  const GraphProblem *self = GRAPH_PROBLEM (problem);
  g_autoptr (GArray) settings = problem_list_settings (problem);
  ProblemOptions all = *options;

  for (guint i = 0; i < settings->len; i++) {
    const Setting *setting = &g_array_index (settings, Setting, i);
    if (g_str_equal (setting->key, "start") && all.start == nullptr)
      all.start = setting->value;
    if (g_str_equal (setting->key, "goal") && all.goal == nullptr)
      all.goal = setting->value;
  }
  if (all.direction == DIRECTION_FROM_FILE)
    all.direction = self->directed ? DIRECTION_DIRECTED : DIRECTION_UNDIRECTED;
  return graph_problem_new (self->graph, editor_get_source (), &all, error);
}

static gsize
weigh (const Problem *problem)
{
  const Graph *graph = GRAPH_PROBLEM (problem)->graph;
  return graph->names.text->len + (gsize) graph->n_vertices * 100 + graph->n_edges * (sizeof (Edge) + 2 * sizeof (Arc));
}

static const Tool tools[] = {
  { "move", N_ ("Move"), N_ ("Drag a node. Click a node or an arc to type its name, h or cost."), GESTURE_DRAG,
    ON_PLACE | ON_LINK, move, .select = select_first },
  { "node", N_ ("Node"), N_ ("Click to add a node."), GESTURE_DRAG, ON_PLACE | ON_LINK | ON_SPACE, add_node,
    .select = select_first },
  { "arc", N_ ("Arc"), N_ ("Drag from one node to another, and type the cost."), GESTURE_PAIR, ON_PLACE, add_arc,
    .select = select_arc },
  { "delete", N_ ("Delete"), N_ ("Click a node or an arc to delete it."), GESTURE_CLICK, ON_PLACE | ON_LINK,
    delete_part },
  { "start", N_ ("Start"), N_ ("Click or drag to where the search begins."), GESTURE_DRAG, ON_PLACE, place_start },
  { "goal", N_ ("Goal"), N_ ("Click or drag to where the search ends."), GESTURE_DRAG, ON_PLACE, place_goal },
  { "clear", N_ ("Clear"), N_ ("Delete all but the start and the goal"), .apply = clear },
  { nullptr },
};

const Editor graph_editor = {
  .kind = &graph_kind,
  .tools = tools,
  .remake = remake,
  .weigh = weigh,
  .list_fields = list_fields,
  .set_field = set_field,
};
