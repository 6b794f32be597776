#include "problems/graph/graph-problem.h"
#include "sample-graph.h"
#include "support.h"

#include <math.h>
#include <string.h>

constexpr int MOST_K = 24;

typedef struct {
  int cost;
  /* A letter for each vertex, so that strcmp() orders paths by their numbers. */
  char letters[SAMPLE_VERTICES + 1];
} Way;

static int
compare_ways (gconstpointer a, gconstpointer b)
{
  const Way *first = a;
  const Way *second = b;

  return first->cost != second->cost ? first->cost - second->cost : strcmp (first->letters, second->letters);
}

static void
add_paths (const SampleGraph *graph, Way way, int vertex, GArray *ways)
{
  way.letters[strlen (way.letters)] = (char) ('a' + vertex);
  if (graph->is_goal[vertex]) {
    g_array_append_val (ways, way);
    return;
  }
  for (int next = 0; next < graph->n_vertices; next++) {
    Way longer = way;
    longer.cost += graph->cheapest[vertex][next];
    if (longer.cost < NO_WAY && !strchr (way.letters, 'a' + next))
      add_paths (graph, longer, next, ways);
  }
}

static GArray *
list_paths (const SampleGraph *graph)
{
  GArray *ways = g_array_new (false, false, sizeof (Way));

  add_paths (graph, (Way){}, graph->start, ways);
  g_array_sort (ways, compare_ways);
  return ways;
}

static void
keep_if_cheap (int *least, int cost)
{
  for (int i = 0; i < MOST_K; i++) {
    int dearer = MAX (least[i], cost);
    least[i] = MIN (least[i], cost);
    cost = dearer;
  }
}

/* The cheapest walks from each vertex to a goal, allowing one more arc each round until nothing changes. */
static GArray *
list_walks (const SampleGraph *graph)
{
  GArray *ways = g_array_new (false, false, sizeof (Way));
  int least[SAMPLE_VERTICES][MOST_K];
  int before[SAMPLE_VERTICES][MOST_K];

  memset (least, 0x3f, sizeof least);
  do {
    memcpy (before, least, sizeof least);
    memset (least, 0x3f, sizeof least);
    for (int vertex = 0; vertex < graph->n_vertices; vertex++)
      if (graph->is_goal[vertex])
        keep_if_cheap (least[vertex], 0);
    for (int i = 0; i < graph->n_arcs; i++)
      for (int j = 0; j < MOST_K && before[graph->arcs[i].to][j] < NO_WAY; j++)
        keep_if_cheap (least[graph->arcs[i].from], graph->arcs[i].cost + before[graph->arcs[i].to][j]);
  } while (memcmp (before, least, sizeof least) != 0);

  for (int i = 0; i < MOST_K && least[graph->start][i] < NO_WAY; i++)
    g_array_append_vals (ways, &(Way){ least[graph->start][i] }, 1);
  return ways;
}

static void
assert_finds (Problem *problem, const char *options, const GArray *ways, bool in_order)
{
  const Graph *graph = ((GraphProblem *) problem)->graph;
  g_autoptr (Run) run = solve (problem, options);
  guint n_found = search_count_found (run->search, G_MAXUINT64);

  g_assert_cmpuint (n_found, ==, MIN (ways->len, run->space->k));
  g_assert_cmpint (search_get_status (run->search), ==, n_found == run->space->k ? SEARCH_SOLVED : SEARCH_UNSOLVABLE);
  for (guint i = 0; i < n_found; i++) {
    const Way *way = &g_array_index (ways, Way, i);
    g_autoptr (Path) path = search_dup_found_path (run->search, i);

    g_assert_cmpint ((int) round (10 * search_get_found_cost (run->search, i)), ==, way->cost);
    for (guint j = 0; in_order && j < path->length; j++)
      g_assert_cmpint (g_ascii_strtoll (graph_get_name (graph, *(guint32 *) path_get_state (path, j)), nullptr, 10), ==,
                       way->letters[j] - 'a');
  }
}

/* Algorithms that do not go by cost find as many ways, if not the cheapest. */
static void
assert_others_find_enough (Problem *problem, const GArray *ways, guint n_algorithms)
{
  static const char *const others[] = { "--algorithm bfs", "--algorithm dfs", "--algorithm greedy", "--weight 2",
                                        "--algorithm iddfs" };

  for (guint i = 0; i < n_algorithms; i++) {
    g_autoptr (Run) run = solve (problem, others[i]);
    g_assert_cmpuint (search_count_found (run->search, G_MAXUINT64), ==, MIN (ways->len, run->space->k));
  }
}

static void
test_paths_agree_with_brute_force (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < test_count (1500, 150); i++) {
    SampleGraph graph = random_graph (random, SAMPLE_VERTICES);
    g_autofree char *options = g_strdup_printf ("--kth %d", g_rand_int_range (random, 1, MOST_K));
    g_autoptr (Problem) problem = load (graph.text, options);
    g_autoptr (GArray) ways = list_paths (&graph);

    assert_finds (problem, nullptr, ways, true);
    assert_finds (problem, "--heuristic exact", ways, true);
    assert_finds (problem, "--algorithm dijkstra", ways, true);
    assert_finds (problem, "--algorithm idastar --order name", ways, true);
    assert_finds (problem, "--tie-break high-g", ways, false);
    assert_finds (problem, "--heuristic table", ways, false);
    assert_finds (problem, "--algorithm idastar --heuristic table", ways, false);
    assert_others_find_enough (problem, ways, 5);
  }
}

static void
test_walks_agree_with_brute_force (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint i = 0; i < test_count (1500, 150); i++) {
    SampleGraph graph = random_graph (random, 8);
    int k = g_rand_int_range (random, 1, MOST_K);
    g_autofree char *options = g_strdup_printf ("--kth %d --kth-of walks", k);
    g_autoptr (Problem) problem = load (graph.text, options);
    g_autoptr (GArray) ways = list_walks (&graph);

    assert_finds (problem, nullptr, ways, false);
    assert_finds (problem, "--tie-break fifo --order name", ways, false);
    assert_finds (problem, "--tie-break name", ways, false);
    assert_finds (problem, "--heuristic euclidean", ways, false);
    assert_finds (problem, "--algorithm dijkstra", ways, false);
    assert_finds (problem, "--algorithm idastar", ways, false);
    assert_others_find_enough (problem, ways, 4);
  }
}

static void
test_seeking_equals_a_fresh_run (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint i = 0; i < test_count (3000, 400); i++) {
    SampleGraph graph = random_graph (random, SAMPLE_VERTICES);
    g_autofree char *options =
      g_strdup_printf ("--kth %d --kth-of %s", g_rand_int_range (random, 1, MOST_K), i % 2 ? "walks" : "paths");
    g_autoptr (Problem) problem = load (graph.text, options);
    RunSpec spec = random_spec (random, problem, 2500);

    assert_rewinds (random, problem, &spec);
  }
}

/* A cheap clique whose only cheap way out is the vertex that leads into it. */
static void
test_avoiding_wastes_no_step (void)
{
  g_autoptr (GString) text = g_string_new ("directed\nstart: gate\ngoal: out\ngate out 1\n");

  for (int from = 0; from < 30; from++) {
    g_string_append_printf (text, "gate %d 1\n%d gate 1\n%d out 1000\n", from, from, from);
    for (int to = 0; to < 30; to++)
      g_string_append_printf (text, "%d %d 1\n", from, to);
  }

  g_autoptr (Problem) problem = load (text->str, "--kth 100");
  g_autoptr (Run) aware = solve (problem, nullptr);
  g_autoptr (Run) plain = solve (problem, "--heuristic exact --max-steps 5000");
  g_assert_cmpfloat (run_get_cost (aware), ==, 1002);
  g_assert_cmpuint (search_get_steps (aware->search), ==, 200);
  g_assert_cmpuint (search_count_found (plain->search, G_MAXUINT64), ==, 1);
}

/* Each of 200 walks is 200 vertices long, and passes 20 useless arcs at every one. */
static void
test_walks_queue_little (void)
{
  g_autoptr (GString) text = g_string_new ("directed\nstart: 0\ngoal: 200\n");

  for (int i = 1; i <= 200; i++) {
    g_string_append_printf (text, "0 1 %d\n%d %d 1\n", i, i, i + 1);
    for (int j = 0; j < 20; j++)
      g_string_append_printf (text, "%d %d %d\n", i, i + 1, 5000 - 20 * i - j);
  }

  g_autoptr (Problem) problem = load (text->str, "--kth 200 --kth-of walks");
  g_autoptr (Run) run = solve (problem, nullptr);
  g_assert_cmpfloat (run_get_cost (run), ==, 399);
  g_assert_cmpuint (search_get_totals (run->search).peak, <=, 200);
  g_assert_cmpuint (search_get_totals (run->search).memory, <, 40 * 200 * 200);
}

static void
test_contests (void)
{
  static const char *const cases[][3] = {
    { "kth-path", "10 4 1 1 3\n1 10 1\n10 3 1\n1 9 1\n9 3 1\n", "1-9-3\n" },
    { "kth-path", "10 4 2 1 3\r\n1 10 1 \r\n10 3 1\r\n\r\n1 9 1\r\n9 3 1", "1-10-3\n" },
    { "kth-path", "3 2 2 1 3\n1 2 1\n2 3 1\n", "No\n" },
    { "kth-path", "2000000000 1 1 7 1999999999\n7 1999999999 1\n", "7-1999999999\n" },
    { "kth-walk", "2 2\n1 2 3\n2 1 7\n1 2 3\n", "23\n" },
    { "kth-walk", "2 2\n1 2 3\n2 1 7\n1 1 1\n", "10\n" },
    { "kth-walk", "2 2\n1 2 3\n1 2 3\n1 2 2\n", "3\n" },
    { "kth-walk", "2 2\n1 2 4000000000\n2 1 1\n1 2 2\n", "8000000001\n" },
    { "kth-walk", "3 0\n2 2 1\n", "-1\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (ProblemFile) file =
      problem_file_new (source_new ("input", cases[i][1], strlen (cases[i][1]), nullptr), nullptr, nullptr);
    g_autoptr (Problem) problem = problem_file_get_case (file, 0, &(ProblemOptions){}, nullptr);
    g_autoptr (Run) run = solve (problem, nullptr);
    g_autoptr (GString) answer = g_string_new (nullptr);

    g_assert_cmpstr (file->format->name, ==, cases[i][0]);
    file->format->contest.write_answer (problem, run->search, answer);
    g_assert_cmpstr (answer->str, ==, cases[i][2]);
  }
}

static void
test_bad_input (void)
{
  assert_refused ("3 4 1 1 3\n1 2 5\n2 3 5\n", nullptr, "input:3: the input ends after 2 of its 4 arcs");
  assert_refused ("3 1 1 1 3\n1 2 5\n2 3 5\n", nullptr, "input:3: the input should have ended");
  assert_refused ("3 2 1 1 3\n1 2 5\n2 4 5\n", "--format kth-path", "input:3:");
  assert_refused ("3 1 1 1 3\n1 2 -5\n", "--format kth-path", "input:2:");
  assert_refused ("3 1 1 1 3\n1 2 x\n", "--format kth-path", "input:2:");
  assert_refused ("3 1 0 1 3\n1 2 5\n", "--format kth-path", "input:1:");
  assert_refused ("3 1 1 1 4\n1 2 5\n", "--format kth-path", "input:1:");
  assert_refused ("20 50\n1 2 5\n2 3 5\n", nullptr, "input:3: the input ends after 2 of its 50 arcs");
  assert_refused ("3 1\n1 2 5\n", "--format kth-walk", "input:2:");
  assert_refused ("3 1\n1 2 5\n1 2\n", "--format kth-walk", "input:3:");
  assert_refused ("50000000 50000000\n1 2 5\n", "--format kth-walk", "input:2:");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/kth/paths-agree-with-brute-force", test_paths_agree_with_brute_force);
  g_test_add_func ("/kth/walks-agree-with-brute-force", test_walks_agree_with_brute_force);
  g_test_add_func ("/kth/seeking-equals-a-fresh-run", test_seeking_equals_a_fresh_run);
  g_test_add_func ("/kth/avoiding-wastes-no-step", test_avoiding_wastes_no_step);
  g_test_add_func ("/kth/walks-queue-little", test_walks_queue_little);
  g_test_add_func ("/kth/contests", test_contests);
  g_test_add_func ("/kth/bad-input", test_bad_input);
  return g_test_run ();
}
