#include "problems/anatomy.h"
#include "problems/graph/graph-problem.h"
#include "problems/graph/table.h"

#include <glib/gi18n.h>

static const char sample[] = "local values = {\n"
                             "  -- [\"A\"] = 3,\n"
                             "}\n"
                             "function h(s)\n"
                             "  return values[s.name] or 0\n"
                             "end\n";

typedef struct {
  Space base;
  Arcs arcs;
  Cost scale;
} Backward;

static void
tell_state (const Problem *problem, const void *state, Teller *teller)
{
  const Graph *graph = ((const GraphProblem *) problem)->graph;
  guint32 vertex = *(const guint32 *) state;

  teller->text (teller, "name", graph_get_name (graph, vertex));
  if (graph->positions) {
    teller->number (teller, "x", graph->positions[vertex].x);
    teller->number (teller, "y", graph->positions[vertex].y);
  }
}

static void
tell_problem (const Problem *problem, Teller *teller)
{
  const GArray *goals = ((const GraphProblem *) problem)->goals;

  teller->open (teller, "goal");
  tell_state (problem, &g_array_index (goals, guint32, 0), teller);
  teller->close (teller, "goal");
  teller->open (teller, "goals");
  for (guint i = 0; i < goals->len; i++) {
    teller->open (teller, nullptr);
    tell_state (problem, &g_array_index (goals, guint32, i), teller);
    teller->close (teller, nullptr);
  }
  teller->close (teller, "goals");
}

static bool
list_goals (const Problem *problem, guint most, GByteArray *states)
{
  const GArray *goals = ((const GraphProblem *) problem)->goals;

  g_byte_array_append (states, (const guint8 *) goals->data, goals->len * sizeof (guint32));
  return true;
}

static guint32
count_moves (const Space *space, const void *state)
{
  return arcs_degree (&((const Backward *) space)->arcs, *(const guint32 *) state);
}

static Cost
step_back (const Space *space, const void *state, guint32 move, void *next)
{
  const Backward *self = (const Backward *) space;
  const Arc *arc = arcs_begin (&self->arcs, *(const guint32 *) state) + move;

  *(guint32 *) next = arc->head;
  return arc->cost * self->scale;
}

static void
free_backward (Space *space)
{
  arcs_clear (&((Backward *) space)->arcs);
  g_free (space);
}

static Space *
reverse (const Problem *base, const Space *forward)
{
  static const SpaceOps ops = { .dense = true, .count_moves = count_moves, .apply = step_back, .free = free_backward };
  const GraphProblem *problem = (const GraphProblem *) base;
  Backward *self = g_new (Backward, 1);

  *self = (Backward){ *forward, .scale = forward->unit / decimal_power (problem->graph->places) };
  arcs_init (&self->arcs, problem->graph, ARCS_BACKWARD | ARCS_PARALLEL | (problem->directed ? 0 : ARCS_FORWARD));
  self->base.ops = &ops;
  self->base.max_moves = self->arcs.max_degree;
  return &self->base;
}

static bool
is_table (const Problem *problem, const Source *source)
{
  return table_suits (source, GRAPH_PROBLEM (problem)->graph);
}

const Anatomy graph_anatomy = {
  .legend = N_ ("s.name, goal.name, and goals: a list of all goals\n"
                "Each also has x and y if the file gives positions."),
  .sample = sample,
  .tell_state = tell_state,
  .tell_problem = tell_problem,
  .list_goals = list_goals,
  .reverse = reverse,
  .is_table = is_table,
};
