#include "problems/generator.h"
#include "problems/graph/graph-problem.h"
#include "problems/grid/grid.h"
#include "sample-edits.h"
#include "support.h"

static Problem *
make (const char *name, const guint *values, guint32 seed)
{
  g_autoptr (GError) error = nullptr;
  Problem *problem = generator_make (generator_find (name), values, seed, &(Progress){}, &error);

  g_assert_no_error (error);
  return problem;
}

static void
test_a_seed_decides_the_problem (void)
{
  for (const Generator *const *generator = generator_list (); *generator; generator++) {
    g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, nullptr);

    for (guint32 seed = 0; seed < 6; seed++) {
      g_autoptr (Problem) first = make_usual (*generator, seed);
      g_autoptr (Problem) second = make_usual (*generator, seed);
      g_autofree char *again = spell_problem (second);
      char *text = spell_problem (first);

      g_assert_cmpstr (text, ==, again);
      g_assert_cmpfloat (solve_cost (first, nullptr), >, 0);
      g_hash_table_add (seen, text);
    }
    g_assert_cmpuint (g_hash_table_size (seen), >=, 4);
  }
}

/* BFS uses none of the heuristics by which the boards were measured. */
static void
test_boards_need_the_moves_asked_for (void)
{
  static const struct {
    const char *name;
    guint values[MAX_DIALS];
    guint dial;
  } boards[] = {
    { "tiles", { 3, 3, 16 }, 2 }, { "tiles", { 2, 3, 21 }, 2 }, { "tiles", { 2, 2, 6 }, 2 },
    { "pancake", { 7, 8 }, 1 },   { "knights", { 7 }, 0 },      { "rotation", { 4 }, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++) {
    guint values[MAX_DIALS];

    memcpy (values, boards[i].values, sizeof values);
    for (guint *length = &values[boards[i].dial]; *length > 0; --*length) {
      g_autoptr (Problem) problem = make (boards[i].name, values, i + *length);
      g_assert_cmpfloat (solve_cost (problem, "--algorithm bfs"), ==, *length);
    }
  }
}

/* Only two boards need 31 moves. */
static void
test_the_hardest_eight_puzzle_is_found (void)
{
  for (guint32 seed = 0; seed < test_count (3, 1); seed++) {
    g_autoptr (Problem) problem = make ("tiles", (guint[]){ 3, 3, 31 }, seed);
    g_assert_cmpfloat (solve_cost (problem, nullptr), ==, 31);
  }
}

static void
test_the_impossible_is_refused (void)
{
  static const struct {
    const char *name;
    guint values[MAX_DIALS];
    const char *clue;
  } cases[] = {
    { "tiles", { 2, 2, 7 }, "turned up needs 6" },
    { "pancake", { 3, 4 }, "turned up needs 3" },
    { "pacman", { 5, 5, 9 }, "has room for only" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = nullptr;
    g_assert_null (generator_make (generator_find (cases[i].name), cases[i].values, 1, &(Progress){}, &error));
    g_assert_nonnull (strstr (error->message, cases[i].clue));
  }
}

static void
test_making_can_be_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = nullptr;

  g_cancellable_cancel (cancellable);
  g_assert_null (
    generator_make (generator_find ("pancake"), (guint[]){ 40, 40 }, 1, &(Progress){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* A connected maze with one door fewer than it has rooms is a tree. */
static void
test_a_maze_without_loops_is_a_tree (void)
{
  for (guint seed = 0; seed < 20; seed++) {
    g_autoptr (Problem) problem = make ("maze", (guint[]){ 5 + seed, 24 - seed, 0 }, seed);
    const Grid *grid = (const Grid *) problem;
    guint n_rooms = (grid->map->width / 2) * (grid->map->height / 2);
    guint n_free = 0;

    for (guint32 cell = 0; cell < map_n_cells (grid->map); cell++) {
      if (grid->map->costs[cell] == 0)
        continue;
      g_autoptr (Problem) trip = grid_new (grid->map, grid->start, cell, 4);
      g_assert_cmpfloat (solve_cost (trip, nullptr), >=, 0);
      n_free++;
    }
    g_assert_cmpuint (n_free, ==, 2 * n_rooms - 1);
  }
}

static void
test_maps_and_graphs_can_be_solved_at_any_setting (void)
{
  static const char *const names[] = { "maze", "field", "graph" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint round = 0; round < test_count (900, 200); round++) {
    const Generator *generator = generator_find (names[round % G_N_ELEMENTS (names)]);
    guint values[MAX_DIALS];

    for (guint i = 0; generator->dials[i].label; i++) {
      int least = (int) generator->dials[i].least;
      int most = generator->dials[i].most > 300 ? 40 : (int) generator->dials[i].most;
      int value = g_rand_int_range (random, least - most / 3, most + most / 3);
      values[i] = CLAMP (value, least, most);
    }

    g_autoptr (Problem) problem = make (generator->name, values, round);
    g_assert_cmpfloat (solve_cost (problem, nullptr), >, 0);
    if (problem->kind != &graph_kind)
      continue;

    const Graph *graph = ((const GraphProblem *) problem)->graph;
    g_assert_cmpuint (graph->n_vertices, ==, values[0]);
    g_assert_cmpint (graph->places, ==, 0);
    for (const Edge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++) {
      double drop =
        decimal_to_double (graph->estimates[edge->from].value) - decimal_to_double (graph->estimates[edge->to].value);
      g_assert_cmpfloat (ABS (drop), <=, (double) edge->cost);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/generators/a-seed-decides-the-problem", test_a_seed_decides_the_problem);
  g_test_add_func ("/generators/boards-need-the-moves-asked-for", test_boards_need_the_moves_asked_for);
  g_test_add_func ("/generators/the-hardest-eight-puzzle-is-found", test_the_hardest_eight_puzzle_is_found);
  g_test_add_func ("/generators/the-impossible-is-refused", test_the_impossible_is_refused);
  g_test_add_func ("/generators/making-can-be-cancelled", test_making_can_be_cancelled);
  g_test_add_func ("/generators/a-maze-without-loops-is-a-tree", test_a_maze_without_loops_is_a_tree);
  g_test_add_func ("/generators/maps-and-graphs-can-be-solved-at-any-setting",
                   test_maps_and_graphs_can_be_solved_at_any_setting);
  return g_test_run ();
}
