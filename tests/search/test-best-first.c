#include "samples.h"
#include "support.h"

#define SAMPLE "2 3 4 1 5 x 7 6 8"
#define HARD_15 "13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6"

static Problem *
random_problem (GRand *random, guint size)
{
  bool tiles = g_rand_boolean (random);
  guint width = g_rand_int_range (random, 2, 6);
  guint height = g_rand_int_range (random, 2, 6);
  bool terrain = g_rand_boolean (random);
  g_autofree char *text =
    tiles ? random_tiles (random, width, height, size) : random_maze (random, size + width, size, 0.2, terrain);

  return load (text, !tiles && g_rand_boolean (random) ? "--moves 8" : nullptr);
}

static void
test_counts_of_a_known_run (void)
{
  g_autoptr (Problem) problem = load (SAMPLE, nullptr);
  g_autoptr (Run) run = solve (problem, nullptr);
  SearchTotals totals = search_get_totals (run->search);

  g_assert_cmpfloat (run_get_cost (run), ==, 19);
  g_assert_cmpuint (totals.steps, ==, 313);
  g_assert_cmpuint (totals.expanded, ==, 312);
  g_assert_cmpuint (totals.generated, ==, 837);
}

static void
test_optimal_searches_agree_with_bfs (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < test_count (400, 80); i++) {
    g_autofree char *text =
      i % 2 ? random_tiles (random, 2 + i % 3, 2 + i % 5, 12) : random_maze (random, 6, 5, 0.25, false);
    g_autoptr (Problem) problem = load (text, nullptr);
    double cost = solve_cost (problem, "--algorithm bfs");

    g_assert_cmpfloat (solve_cost (problem, "--algorithm astar"), ==, cost);
    g_assert_cmpfloat (solve_cost (problem, "--algorithm astar --tie-break low-g --heuristic zero"), ==, cost);
    g_assert_cmpfloat (solve_cost (problem, "--algorithm dijkstra --tie-break name"), ==, cost);
    g_assert_cmpfloat (solve_cost (problem, "--algorithm idastar"), ==, cost);
    g_assert_cmpfloat (solve_cost (problem, "--algorithm iddfs"), ==, cost);
    g_assert_cmpfloat (solve_cost (problem, "--algorithm greedy"), >=, cost);
    g_assert_cmpfloat (solve_cost (problem, "--weight 2"), <=, MAX (2 * cost, cost));
  }
}

static void
test_seeking_equals_a_fresh_run (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint i = 0; i < test_count (1500, 300); i++) {
    g_autoptr (Problem) problem = random_problem (random, 10);
    RunSpec spec = random_spec (random, problem, 3000);
    assert_rewinds (random, problem, &spec);
  }
}

/* Long enough for the open list to be recovered from history, and for tables to grow. */
static void
test_seeking_in_long_runs (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint i = 0; i < test_count (150, 25); i++) {
    g_autoptr (Problem) problem = random_problem (random, 150);
    RunSpec spec = random_spec (random, problem, 30000);
    assert_rewinds (random, problem, &spec);
  }
}

/* The open list is just the open nodes, and its first is the one that the next step selects. */
static void
test_open_list_is_in_order_of_selection (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (guint i = 0; i < test_count (200, 40); i++) {
    g_autoptr (Problem) problem = random_problem (random, 120);
    RunSpec spec = random_spec (random, problem, 20000);
    spec.search.algorithm %= ALGORITHM_IDDFS;
    g_autoptr (Run) run = run_new (problem, &spec, nullptr);
    Search *search = run->search;

    search_advance_to (search, G_MAXUINT64);
    guint64 step = g_rand_int_range (random, 0, (int) search_get_steps (search));
    search_show (search, step);

    guint n_open = search_get_counts (search).open;
    g_autofree NodeId *all = g_new (NodeId, n_open + 1);
    NodeId few[5];
    guint n_few = search_list_open (search, few, G_N_ELEMENTS (few));
    g_assert_cmpuint (search_list_open (search, all, n_open + 1), ==, n_open);
    g_assert_cmpmem (few, n_few * sizeof *few, all, MIN (n_open, G_N_ELEMENTS (few)) * sizeof *all);

    guint counted = 0;
    for (NodeId id = 0; search_has_node (search, id); id++)
      counted += search_get_node (search, id).status == NODE_OPEN;
    g_assert_cmpuint (counted, ==, n_open);
    for (guint j = 0; j < n_open; j++)
      g_assert_cmpint (search_get_node (search, all[j]).status, ==, NODE_OPEN);

    search_show (search, step + 1);
    g_assert_cmpuint (search_get_current (search), ==, all[0]);
  }
}

static void
test_memory_budget_ends_the_run_at_one_step (void)
{
  g_autoptr (Problem) problem = load (HARD_15, nullptr);
  g_autoptr (Run) run = solve (problem, "--algorithm bfs --max-memory 4M");
  g_autoptr (Run) sliced = run_new (problem, &run->spec, nullptr);
  SearchTotals totals = search_get_totals (run->search);

  g_assert_cmpint (search_get_limit (run->search), ==, LIMIT_MEMORY);
  g_assert_cmpuint (totals.memory, <=, 4 << 20);
  g_assert_cmpuint (totals.memory, >, 2 << 20);

  while (search_advance (sliced->search, 7) == SEARCH_RUNNING)
    ;
  g_assert_cmpuint (search_get_steps (sliced->search), ==, totals.steps);

  search_show (run->search, totals.steps);
  g_assert_cmpuint (search_get_counts (run->search).closed, ==, totals.steps);
}

static void
test_goal_tested_on_generation_is_selected_next (void)
{
  g_autoptr (Problem) problem = load ("S9G\n...\n", nullptr);
  g_autoptr (Problem) near = load ("S..\n.G.\n", nullptr);
  g_autoptr (Run) late = solve (near, "--algorithm bfs");
  g_autoptr (Run) early = solve (near, "--algorithm bfs --goal-test generate");

  g_assert_cmpfloat (solve_cost (problem, "--algorithm bfs"), ==, 10);
  g_assert_cmpfloat (solve_cost (problem, "--algorithm dijkstra"), ==, 4);
  g_assert_cmpuint (search_get_totals (late->search).expanded, ==, 3);
  g_assert_cmpuint (search_get_totals (early->search).expanded, ==, 2);
}

static void
test_dfs_takes_the_newest_and_never_reopens (void)
{
  g_autoptr (Problem) problem = load ("S..\n...\nG..\n", nullptr);
  g_autoptr (Run) run = solve (problem, "--algorithm dfs");

  g_assert_cmpfloat (run_get_cost (run), ==, 6);
  g_assert_cmpuint (search_get_totals (run->search).expanded, ==, 6);
  g_assert_cmpuint (search_get_totals (run->search).reopened, ==, 0);
}

/* DFS fills the room to the right first, and leaves a long run of replaced nodes above the goal's. */
static void
test_many_replaced_nodes_are_cleared_in_parts (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (9);
  g_autofree char *floor = g_strnfill (200, '.');
  RunSpec spec = spec_from ("--algorithm dfs");

  for (guint walled = 0; walled < 2; walled++) {
    g_autoptr (GString) text = g_string_new (nullptr);
    for (guint y = 0; y < 200; y++)
      g_string_append_printf (text, "%s%s\n", y > 0 ? "###" : walled ? "G#S" : "G.S", floor);

    g_autoptr (Problem) problem = load (text->str, nullptr);
    g_autoptr (Run) run = run_new (problem, &spec, nullptr);
    guint64 n_calls = 1;
    while (search_advance (run->search, 1) == SEARCH_RUNNING)
      n_calls++;
    g_assert_cmpint (search_get_status (run->search), ==, walled ? SEARCH_UNSOLVABLE : SEARCH_SOLVED);
    g_assert_cmpuint (search_get_steps (run->search), ==, 200 * 200 + (walled ? 1 : 3));
    g_assert_cmpuint (n_calls, >, search_get_steps (run->search) - walled);
    assert_rewinds (random, problem, &spec);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/search/best-first/counts-of-a-known-run", test_counts_of_a_known_run);
  g_test_add_func ("/search/best-first/optimal-searches-agree-with-bfs", test_optimal_searches_agree_with_bfs);
  g_test_add_func ("/search/best-first/seeking-equals-a-fresh-run", test_seeking_equals_a_fresh_run);
  g_test_add_func ("/search/best-first/seeking-in-long-runs", test_seeking_in_long_runs);
  g_test_add_func ("/search/best-first/open-list-is-in-order-of-selection", test_open_list_is_in_order_of_selection);
  g_test_add_func ("/search/best-first/memory-budget-ends-the-run-at-one-step",
                   test_memory_budget_ends_the_run_at_one_step);
  g_test_add_func ("/search/best-first/goal-tested-on-generation-is-selected-next",
                   test_goal_tested_on_generation_is_selected_next);
  g_test_add_func ("/search/best-first/dfs-takes-the-newest-and-never-reopens",
                   test_dfs_takes_the_newest_and_never_reopens);
  g_test_add_func ("/search/best-first/many-replaced-nodes-are-cleared-in-parts",
                   test_many_replaced_nodes_are_cleared_in_parts);
  return g_test_run ();
}
