#include "sample-edits.h"

#include "problems/all-dots/all-dots.h"
#include "problems/graph/graph-problem.h"
#include "problems/grid/grid.h"

#include <math.h>

Problem *
make_usual (const Generator *generator, guint32 seed)
{
  g_autoptr (GError) error = nullptr;
  guint values[MAX_DIALS];

  for (guint i = 0; i < MAX_DIALS; i++)
    values[i] = generator->dials[i].usual;

  Problem *problem = generator_make (generator, values, seed, &(Progress){}, &error);
  g_assert_no_error (error);
  return problem;
}

static char *
spell_map (const Map *map, guint32 start, const guint32 *goals, guint n_goals)
{
  GString *text = g_string_new (nullptr);

  for (guint y = 0; y < map->height; y++) {
    g_string_append (text, y > 0 ? "/" : "");
    for (guint x = 0; x < map->width; x++) {
      guint32 cell = map_cell (map, x, y);
      char mark = "#.23456789"[map->costs[cell]];
      for (guint i = 0; i < n_goals; i++)
        mark = goals[i] == cell ? 'G' : mark;
      g_assert_true (map->costs[cell] > 0 || (mark == '#' && cell != start));
      g_assert_true (map->costs[cell] <= 1 || map->has_terrain);
      g_string_append_c (text, cell == start ? 'S' : mark);
    }
  }
  return g_string_free (text, false);
}

static char *
spell_graph (const GraphProblem *problem)
{
  const Graph *graph = problem->graph;
  GString *text = g_string_new (nullptr);

  for (guint32 i = 0; i < graph->n_vertices; i++) {
    g_string_append_printf (text, "%s%s%s", i == problem->start ? ">" : "", graph_get_name (graph, i),
                            problem->is_goal[i] ? "*" : "");
    if (graph->positions)
      g_string_append_printf (text, "@%g,%g", graph->positions[i].x + 0.0, graph->positions[i].y + 0.0);
    if (graph->estimates)
      g_string_append_printf (
        text, "=%g",
        graph->estimates[i].type == ESTIMATE_INFINITE ? INFINITY : decimal_to_double (graph->estimates[i].value));
    g_string_append_c (text, ' ');
  }
  g_string_append_c (text, '|');
  for (const Edge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++)
    g_string_append_printf (text, " %s%c%s:%g", graph_get_name (graph, edge->from),
                            problem->directed && !edge->two_way ? '>' : '-', graph_get_name (graph, edge->to),
                            (double) edge->cost / pow (10, graph->places));
  return g_string_free (text, false);
}

char *
spell_problem (const Problem *problem)
{
  const Grid *grid = (const Grid *) problem;
  const AllDots *dots = (const AllDots *) problem;

  if (problem->kind == &graph_kind)
    return spell_graph ((const GraphProblem *) problem);
  if (problem->kind == &grid_kind)
    return spell_map (grid->map, grid->start, &grid->goal, 1);
  if (problem->kind == &all_dots_kind)
    return spell_map (dots->map, dots->cells[dots->start->spot], (const guint32 *) dots->map->goals->data,
                      dots->map->goals->len);

  RunSpec spec = RUN_SPEC_DEFAULT;
  g_autoptr (Space) space = problem_new_space (problem, &spec, nullptr);
  return problem_format_state (problem, space->start, STATE_AS_IN_FILE);
}

void
assert_spelt (const Problem *problem, const char *expected)
{
  g_autofree char *text = spell_problem (problem);
  g_assert_cmpstr (text, ==, expected);
}
