#include "problems/grid/grid.h"
#include "sample-map.h"
#include "samples.h"
#include "support.h"

static void
test_corner_rules (void)
{
  static const struct {
    const char *text;
    double costs[3];
  } rows[] = { { "S.\n.G\n", { G_SQRT2, G_SQRT2, G_SQRT2 } },
               { "S#\n.G\n", { 2, G_SQRT2, G_SQRT2 } },
               { "#G\nS.\n", { 2, G_SQRT2, G_SQRT2 } },
               { "G#\n#S\n", { -1, -1, G_SQRT2 } } };

  static const char *const rules[] = { "--order rldu", "--corners one", "--corners always" };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (Problem) problem = load (rows[i].text, "--moves 8");
    for (guint rule = 0; rule < G_N_ELEMENTS (rules); rule++)
      g_assert_cmpfloat_with_epsilon (solve_cost (problem, rules[rule]), rows[i].costs[rule], 1e-12);
  }
}

static void
test_a_move_costs_the_cell_entered_times_its_length (void)
{
  g_autoptr (Problem) problem = load ("S##\n#7#\n##G\n", "--moves 8");

  g_assert_cmpfloat_with_epsilon (solve_cost (problem, "--corners always"), 8 * G_SQRT2, 1e-12);
}

/* Consistent, and 0 at the goal, is admissible too. */
static bool
is_consistent (Space *space, const Grid *grid)
{
  const SpaceOps *ops = space->ops;
  bool holds = ops->estimate (space, &grid->goal) == 0;
  guint32 move;
  guint32 next;

  for (guint32 cell = 0; cell < space->n_states; cell++) {
    if (grid->map->costs[cell] == 0)
      continue;
    for (MoveCursor moves = moves_of (space, ops, &cell); moves_next (ops, &moves, &move);) {
      Cost cost = ops->apply (space, &cell, move, &next);
      holds &= ops->estimate (space, &cell) <= cost + ops->estimate (space, &next);
    }
  }
  return holds;
}

static void
test_heuristics_are_what_they_claim (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < test_count (24, 6); i++) {
    g_autofree char *text = random_maze (random, 60, 50, 0.1, i % 3 == 0);
    g_autoptr (Problem) problem = load (text, i % 2 ? "--moves 8" : nullptr);
    double best = solve_cost (problem, "--algorithm dijkstra --corners always");

    for (const Choice *heuristic = problem->kind->get_heuristics (problem); heuristic->name; heuristic++) {
      g_autofree char *options = g_strconcat ("--corners always --heuristic ", heuristic->name, nullptr);
      g_autoptr (Run) run = solve (problem, options);
      bool sound = i % 2 == 0 || !g_str_equal (heuristic->name, "manhattan");

      g_assert_cmpint (is_consistent (run->space, (Grid *) problem), ==, sound);
      g_assert_true (run->space->consistent == sound && run->space->admissible == sound);
      if (sound)
        g_assert_cmpfloat (solve_cost (problem, options), ==, best);
    }
  }
}

static void
test_order_decides_among_equal_paths (void)
{
  g_autoptr (Problem) problem = load ("S.\n.G\n", nullptr);
  g_autoptr (GString) text = g_string_new (nullptr);

  for (guint i = 0; i < 2; i++) {
    g_autoptr (Run) run = solve (problem, i ? "--algorithm bfs --order rdlu" : "--algorithm bfs");
    g_autoptr (Path) path = run_dup_solution (run);
    run_write_path (run, path, g_string_append_c (text, '|'));
  }
  g_assert_cmpstr (text->str, ==, "|(0,0) (0,1) (1,1)|(0,0) (1,0) (1,1)");
}

static void
test_options_move_the_ends (void)
{
  g_autoptr (Problem) there = load ("S#\n.G\n", "--start 1,1");

  g_assert_cmpfloat (solve_cost (there, nullptr), ==, 0);
  assert_map ("S#\n.G\n", "--start '(0, 1)' --goal 0,0", "G#/S.");
  assert_refused ("S#\n.G\n", "--start 1,0", "--start: 1,0 is a wall");
  assert_refused ("S#\n.G\n", "--goal 0,2", "--goal: 0,2 is outside the map");
  assert_refused ("S#\n.G\n", "--goal home", "--goal: “home” is not a cell");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/problems/grid/corner-rules", test_corner_rules);
  g_test_add_func ("/problems/grid/a-move-costs-the-cell-entered-times-its-length",
                   test_a_move_costs_the_cell_entered_times_its_length);
  g_test_add_func ("/problems/grid/heuristics-are-what-they-claim", test_heuristics_are_what_they_claim);
  g_test_add_func ("/problems/grid/order-decides-among-equal-paths", test_order_decides_among_equal_paths);
  g_test_add_func ("/problems/grid/options-move-the-ends", test_options_move_the_ends);
  return g_test_run ();
}
