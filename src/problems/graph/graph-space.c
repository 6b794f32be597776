/* The moves and heuristics of a graph. */
#include "problems/graph/avoiding.h"
#include "problems/graph/graph-heuristics.h"
#include "problems/graph/table.h"
#include "search/engines.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

typedef struct {
  Space base;
  const GraphProblem *problem;
  /* The problem's own, unless they are in `sorted`. */
  Arcs arcs;
  Arcs sorted;
  Arcs reversed;
  /* Its values are null for zero, and those of `distances` if `from_distances`. */
  VertexValues h;
  bool from_distances;
  Distances distances;
  Avoiding *avoiding;
  GString *warnings;
} GraphSpace;

#define GRAPH_SPACE(space) ((const GraphSpace *) (space))

static inline guint32
count_moves (const Space *space, const void *state)
{
  return arcs_degree (&GRAPH_SPACE (space)->arcs, *(const guint32 *) state);
}

static inline Cost
apply (const Space *space, const void *state, guint32 move, void *next)
{
  const Arc *arc = arcs_begin (&GRAPH_SPACE (space)->arcs, *(const guint32 *) state) + move;

  *(guint32 *) next = arc->head;
  return arc->cost * GRAPH_SPACE (space)->h.scale;
}

static inline bool
is_goal (const Space *space, const void *state)
{
  return GRAPH_SPACE (space)->problem->is_goal[*(const guint32 *) state];
}

static inline Cost
estimate (Space *space, const void *state)
{
  const GraphSpace *self = GRAPH_SPACE (space);

  if (self->avoiding)
    return avoiding_estimate (self->avoiding, space, *(const guint32 *) state);
  return self->h.values ? self->h.values[*(const guint32 *) state] : 0;
}

static inline Cost
look_up (Space *space, const void *state)
{
  return GRAPH_SPACE (space)->h.values[*(const guint32 *) state];
}

static int
compare (const Space *space, const void *a, const void *b)
{
  const Graph *graph = GRAPH_SPACE (space)->problem->graph;
  return names_compare (graph_get_name (graph, *(const guint32 *) a), graph_get_name (graph, *(const guint32 *) b));
}

static void
free_space (Space *space)
{
  GraphSpace *self = (GraphSpace *) space;

  if (!self->from_distances)
    g_free (self->h.values);
  g_clear_pointer (&self->avoiding, avoiding_free);
  distances_clear (&self->distances);
  arcs_clear (&self->sorted);
  arcs_clear (&self->reversed);
  g_string_free (self->warnings, true);
  g_free (self);
}

#define GRAPH_OPS                                                                                                      \
  .state_size = sizeof (guint32), .dense = true, .count_moves = count_moves, .apply = apply, .is_goal = is_goal,       \
  .compare = compare, .free = free_space

static const SpaceOps graph_ops = { GRAPH_OPS, .estimate = estimate, .favours_astar = true };
static const SpaceOps narrow_ops = { GRAPH_OPS, .estimate = look_up, .narrow = true, .favours_astar = true };

DEFINE_ENGINES (graph_engines, &graph_ops);
DEFINE_ENGINES (narrow_engines, &narrow_ops);

static const Arcs *
get_reversed (const GraphSpace *self)
{
  return self->problem->directed ? &self->reversed : &self->problem->arcs;
}

static void
measure_distances (GraphSpace *self)
{
  if (self->problem->directed)
    arcs_init (&self->reversed, self->problem->graph, ARCS_BACKWARD | ARCS_PARALLEL);
  distances_measure (&self->distances, get_reversed (self), self->problem->goals, nullptr);
}

static void
use_table (GraphSpace *self, const Estimate *estimates)
{
  self->h = graph_values_from_table (self->problem->graph, estimates);
  self->base.consistent = graph_values_are_consistent (&self->h, self->problem);
  if (!self->base.consistent) {
    measure_distances (self);
    self->base.admissible = graph_values_are_admissible (&self->h, &self->distances);
  }
}

static bool
use_heuristic (GraphSpace *self, const char *name, const char *text, GError **error)
{
  const GraphProblem *problem = self->problem;

  if (!choice_find (problem->heuristics, name)) {
    g_autoptr (Source) source =
      text ? source_new (name, text, strlen (text), error) : source_new_from_path (name, error);
    g_autofree Estimate *estimates = source ? table_read (source, problem->graph, self->warnings, error) : nullptr;
    if (estimates == nullptr)
      return false;
    use_table (self, estimates);
  } else if (g_str_equal (name, "table")) {
    use_table (self, problem->graph->estimates);
  } else if (g_str_equal (name, "euclidean")) {
    self->h = graph_values_from_positions (problem);
  } else if (!g_str_equal (name, "zero")) {
    measure_distances (self);
    self->h.values = self->distances.to_goal;
    self->from_distances = true;
    if (g_str_equal (name, "avoiding"))
      self->avoiding = avoiding_new (&problem->arcs, get_reversed (self), problem->goals, &self->distances);
  }
  return true;
}

static int
compare_heads (gconstpointer a, gconstpointer b, gpointer space)
{
  guint32 first = ((const Arc *) a)->head;
  guint32 second = ((const Arc *) b)->head;

  return compare (space, &first, &second);
}

typedef struct {
  const Cost *to_goal;
  guint32 next;
} Promise;

/* Among equals the tree's arc is first, since round a cycle that costs nothing the others may never reach a goal. */
static int
compare_promises (gconstpointer a, gconstpointer b, gpointer data)
{
  const Promise *promise = data;
  const Arc *first = a;
  const Arc *second = b;
  Cost one = MIN (promise->to_goal[first->head], COST_INFINITE / 2) + first->cost;
  Cost other = MIN (promise->to_goal[second->head], COST_INFINITE / 2) + second->cost;

  if (one != other)
    return one < other ? -1 : 1;
  return (second->head == promise->next) - (first->head == promise->next);
}

bool
graph_sorts_by_promise (const GraphProblem *problem, const RunSpec *spec)
{
  return problem->target == TARGET_WALKS && algorithm_is_informed (spec->search.algorithm) &&
         (spec->heuristic == nullptr || g_str_equal (spec->heuristic, "exact"));
}

static void
order_arcs (GraphSpace *self, bool by_name, bool by_promise)
{
  self->arcs = self->problem->arcs;
  if (!by_name && !by_promise)
    return;
  arcs_init_copy (&self->sorted, &self->problem->arcs);
  self->arcs = self->sorted;
  for (guint32 vertex = 0; vertex < self->arcs.n_vertices; vertex++) {
    if (by_name)
      arcs_sort (&self->sorted, vertex, compare_heads, self);
    if (by_promise)
      arcs_sort (&self->sorted, vertex, compare_promises,
                 &(Promise){ self->distances.to_goal, self->distances.next[vertex] });
  }
}

static bool
costs_are_equal (const Arcs *arcs)
{
  for (guint32 i = 1; i < arcs_count (arcs); i++)
    if (arcs->all[i].cost != arcs->all[0].cost)
      return false;
  return true;
}

Space *
graph_new_space (const Problem *base, const RunSpec *spec, GError **error)
{
  const GraphProblem *problem = (const GraphProblem *) base;
  const Graph *graph = problem->graph;
  const Choice *order =
    spec->order ? choice_find (graph_kind.get_orders (base), spec->order) : graph_kind.get_orders (base);

  if (order == nullptr) {
    option_fail (error, "order", _ ("“%s” is not one of %s"), spec->order, "file, name");
    return nullptr;
  }

  GraphSpace *self = g_new0 (GraphSpace, 1);
  g_autoptr (Space) space = &self->base;
  *space = (Space){
    .ops = &graph_ops,
    .engines = &graph_engines,
    .start = &problem->start,
    .state_size = sizeof (guint32),
    .n_states = graph->n_vertices,
    .max_moves = problem->arcs.max_degree,
    .uniform = costs_are_equal (&problem->arcs),
    .admissible = true,
    .consistent = true,
    .target = problem->target,
    .k = problem->k,
    .skip_empty_walk = problem->target == TARGET_WALKS && graph->defaults.skip_empty_walk,
    .ceiling = COST_INFINITE,
  };
  self->problem = problem;
  self->h.scale = 1;
  self->warnings = g_string_new (graph->warnings->str);
  if (!use_heuristic (self, spec->heuristic, spec->heuristic_text, error))
    return nullptr;

  bool by_promise = graph_sorts_by_promise (problem, spec);
  order_arcs (self, g_str_equal (order->name, "name"), by_promise);
  space->exact = by_promise || self->avoiding;
  space->unit = decimal_power (graph->places) * self->h.scale;
  /* A search for k walks has up to k nodes for each vertex, and no walk passes a vertex more than k + 1 times. */
  if (by_promise && 2 * (problem->k + 2.0) * graph->longest * (double) space->unit < G_MAXINT32) {
    space->ops = &narrow_ops;
    space->engines = &narrow_engines;
  }
  if (self->avoiding == nullptr)
    arcs_clear (&self->reversed);
  space->warnings = self->warnings->len ? self->warnings->str : nullptr;
  return g_steal_pointer (&space);
}

const Distances *
graph_space_get_distances (const Space *space)
{
  return !space->rules && GRAPH_SPACE (space)->from_distances ? &GRAPH_SPACE (space)->distances : nullptr;
}

double
graph_space_get_estimate (const Space *space, guint32 vertex)
{
  const Cost *values = space->rules ? nullptr : GRAPH_SPACE (space)->h.values;
  Cost h = space->rules ? space->ops->recall (space, &vertex) : values ? values[vertex] : 0;

  if (h == COST_UNKNOWN)
    return NAN;
  return h == COST_INFINITE ? INFINITY : (double) h / (double) space->unit;
}
