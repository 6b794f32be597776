#include "problems/graph/graph-problem.h"
#include "sample-graph.h"
#include "support.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#define DIAMOND "start: a\ngoal: New York\na,b,1\na,c,2\nb,New York,5\nc,New York,2\n"

static int
solve_tenths (Problem *problem, const char *options)
{
  double cost = solve_cost (problem, options);
  return cost < 0 ? NO_WAY : (int) round (cost * 10);
}

static char *
solve_path (const char *text, const char *options)
{
  g_autoptr (Problem) problem = load (text, options);
  g_autoptr (Run) run = solve (problem, options);
  g_autoptr (Path) path = run_dup_solution (run);
  GString *names = g_string_new (nullptr);

  run_write_path (run, path, names);
  return g_string_free (names, false);
}

static void
assert_path (const char *text, const char *options, const char *wanted)
{
  g_autofree char *path = solve_path (text, options);
  g_assert_cmpstr (path, ==, wanted);
}

static guint
count_fewest_arcs (const SampleGraph *graph)
{
  guint reached = 1U << graph->start;

  for (guint count = 0;; count++) {
    guint next = reached;
    for (int vertex = 0; vertex < graph->n_vertices; vertex++)
      if (graph->is_goal[vertex] && reached >> vertex & 1)
        return count;
    for (int i = 0; i < graph->n_arcs; i++)
      next |= (reached >> graph->arcs[i].from & 1) << graph->arcs[i].to;
    reached = next;
  }
}

static void
test_algorithms_agree_with_brute_force (void)
{
  static const char *const optimal[] = {
    "--algorithm dijkstra",
    "--heuristic table --order name",
    "--heuristic zero --tie-break name",
    "--heuristic exact --no-reopen",
    "--heuristic euclidean --no-reopen",
    "--algorithm idastar",
    "--algorithm idastar --heuristic exact",
  };
  static const char *const complete[] = { "--algorithm dfs", "--algorithm greedy", "--weight 2", "--no-reopen" };
  static const char *const shallowest[] = { "--algorithm bfs", "--algorithm iddfs" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < test_count (1500, 150); i++) {
    SampleGraph graph = random_graph (random, 10);
    g_autoptr (Problem) problem = load (graph.text, nullptr);
    int best = graph.to_goal[graph.start];

    for (guint j = 0; j < G_N_ELEMENTS (optimal); j++)
      g_assert_cmpint (solve_tenths (problem, optimal[j]), ==, best);
    for (guint j = 0; j < G_N_ELEMENTS (complete); j++) {
      int cost = solve_tenths (problem, complete[j]);
      g_assert_true (cost >= best && (cost == NO_WAY) == (best == NO_WAY));
    }
    for (guint j = 0; j < G_N_ELEMENTS (shallowest) && best != NO_WAY; j++) {
      g_autoptr (Run) run = solve (problem, shallowest[j]);
      g_autoptr (Path) path = run_dup_solution (run);
      assert_replays (run);
      g_assert_cmpuint (path->length - 1, ==, count_fewest_arcs (&graph));
    }
  }
}

/* What a space claims of its heuristic must be so, for tables too. */
static void
test_heuristics_are_what_they_claim (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  guint n_inconsistent = 0;

  for (guint i = 0; i < test_count (1000, 150); i++) {
    SampleGraph graph = random_graph (random, SAMPLE_VERTICES);
    g_autoptr (Problem) problem = load (graph.text, nullptr);
    const Names *names = &((GraphProblem *) problem)->graph->names;

    for (const Choice *choice = graph_kind.get_heuristics (problem); choice->name; choice++) {
      g_autoptr (Space) space = problem_new_space (problem, &(RunSpec){ .heuristic = choice->name }, nullptr);
      double h[SAMPLE_VERTICES] = {};
      bool consistent = true;

      for (guint32 vertex = 0; vertex < space->n_states; vertex++) {
        guint number = g_ascii_strtoull (names_get (names, vertex), nullptr, 10);
        h[number] = 10 * graph_space_get_estimate (space, vertex);
        g_assert_true (graph.to_goal[number] == NO_WAY || h[number] <= graph.to_goal[number] + 1e-9);
      }
      for (int j = 0; j < graph.n_arcs; j++)
        consistent &= h[graph.arcs[j].from] <= graph.arcs[j].cost + h[graph.arcs[j].to] + 1e-9;
      g_assert_true (space->admissible);
      g_assert_cmpint (space->consistent, ==, consistent);
      g_assert_true (consistent || g_str_equal (choice->name, "table"));
      n_inconsistent += !consistent;
    }
  }
  g_assert_cmpuint (n_inconsistent, >, 20);
}

static void
test_seeking_equals_a_fresh_run (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint i = 0; i < test_count (3000, 400); i++) {
    SampleGraph graph = random_graph (random, SAMPLE_VERTICES);
    g_autoptr (Problem) problem = load (graph.text, nullptr);
    RunSpec spec = random_spec (random, problem, 3000);

    if (i % 2)
      spec.heuristic = "table";
    assert_rewinds (random, problem, &spec);
  }
}

static void
test_decimals_tie_exactly (void)
{
  const char *text = "start: s\ngoal: t\ns a 0.1\na t 0.2\ns b 0.3\nb t 0\n";
  g_autoptr (Problem) problem = load (text, nullptr);

  g_assert_cmpfloat (solve_cost (problem, nullptr), ==, 0.3);
  /* In binary fractions the way through b would be cheaper, and replace the first. */
  assert_path (text, "--tie-break fifo", "s → a → t");
  assert_path ("s t 3000000000000001\ns a 1e15\na t 2e15\n", "--start s --goal t", "s → a → t");
}

static void
test_names_go_in_natural_order (void)
{
  static const char *const sorted[] = { "", "0", "02", "2", "9", "10", "10a", "B", "a", "a2", "a2b", "a10", "é" };
  const char *text = "start: s\ngoal: t\ns 10 1\ns 2 1\n10 t 1\n2 t 1\n";

  for (int i = 0; i < (int) G_N_ELEMENTS (sorted); i++)
    for (int j = 0; j < (int) G_N_ELEMENTS (sorted); j++)
      g_assert_cmpint (CLAMP (names_compare (sorted[i], sorted[j]), -1, 1), ==, CLAMP (i - j, -1, 1));
  assert_path (text, "--algorithm bfs", "s → 10 → t");
  assert_path (text, "--algorithm bfs --order name", "s → 2 → t");
}

static void
test_straight_lines (void)
{
  static const struct {
    const char *text;
    double h;
  } cases[] = {
    { "a b 7\nnode x y\na 0 0\nb 3 4\n", 5 },
    { "a b 2\nnode x y\na 0 0\nb 300 400\n", 2 },
    { "a b 2\nnode x y\na 1 1\nb 1 1\n", 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Problem) problem = load (cases[i].text, "--start a --goal b");
    g_autoptr (Run) run = solve (problem, "--heuristic euclidean");
    g_assert_cmpfloat_with_epsilon (graph_space_get_estimate (run->space, 0), cases[i].h, 2e-6);
  }
}

static void
test_ends (void)
{
  assert_path (DIAMOND, nullptr, "a → c → New York");
  assert_path (DIAMOND, "--start 'new york' --goal 'b, c'", "New York → c");
  assert_path (DIAMOND, "--goal a", "a");
  assert_refused ("a b 1\n", nullptr, "--start NAME and --goal NAME");
  assert_refused ("a b 1\n", "--start a", "--goal NAME");
  assert_refused (DIAMOND, "--goal b,Paris", "no node named “Paris”");
  assert_refused (DIAMOND, "--start a,b", "several");
  assert_refused (DIAMOND, "--kth-of walks", "--kth K");
}

static void
test_settings_give_the_same_problem (void)
{
  const char *text = "a,\"b, c\",1\n\"b, c\",d,1\n";
  g_autoptr (ProblemFile) file =
    problem_file_new (source_new ("input", text, strlen (text), nullptr), nullptr, nullptr);
  ProblemOptions options = { .guess_ends = true };
  g_autoptr (Problem) guessed = problem_file_get_case (file, 0, &options, nullptr);

  g_assert_cmpint (guessed->guessed, ==, GUESSED_START | GUESSED_GOAL);
  g_assert_cmpfloat (solve_cost (guessed, nullptr), ==, 2);

  g_autoptr (Problem) first = load (text, "--start a --goal 'd; b, c' --directed --kth 3 --kth-of walks");
  g_autoptr (GArray) settings = problem_list_settings (first);
  for (guint i = 0; i < settings->len; i++) {
    const Setting *setting = &g_array_index (settings, Setting, i);
    g_assert_true (problem_options_set (&options, setting->key, setting->value, nullptr));
  }

  g_autoptr (Problem) second = problem_file_get_case (file, 0, &options, nullptr);
  g_autofree char *description = graph_kind.describe (second);
  g_assert_cmpstr (description, ==, "3 nodes, 2 one-way arcs, a to d or b, c, k = 3");
  g_assert_cmpint (((GraphProblem *) second)->target, ==, TARGET_WALKS);
}

static Run *
run_with_table (const char *table, GError **error)
{
  g_autoptr (Problem) problem = load (DIAMOND, nullptr);
  g_autofree char *path = nullptr;
  RunSpec spec = RUN_SPEC_DEFAULT;

  close (g_file_open_tmp ("XXXXXX-h.txt", &path, nullptr));
  g_assert_true (g_file_set_contents_full (path, table, -1, G_FILE_SET_CONTENTS_NONE, 0600, nullptr));
  spec.heuristic = g_intern_string (path);

  Run *run = run_new (problem, &spec, error);
  g_unlink (path);
  return run;
}

static void
test_tables_as_people_save_them (void)
{
  static const char *const tables[] = {
    "a 3.5\nb 1\nc 2\nNew York 0\n",
    "a, 3.5\r\nb, 1\r\nc, 2\r\nNew York, 0\r\nEND OF INPUT\r\nrubbish",
    "h(a) = 3.5\nh(b)=1\nh( c ) 2\nh(New York): 0\n",
    "a：3.5\nb，1\nc；2\nNew York：0\n",
    "# estimates\na: 3,5\nb: 1\nc: 2\nNew York: 0",
    "Estimates\n\nNode;h;\nA;3,5;\n;;\nB;1;\nC;2;\nnew york;0;\n",
    "\xef\xbb\xbf\"a\"\t\"3.50\"\n\"b\"\t1\nc = 2\n\"New York\"\t0\na\t3.5\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++) {
    g_autoptr (GError) error = nullptr;
    g_autoptr (Run) run = run_with_table (tables[i], &error);
    g_assert_no_error (error);
    g_assert_cmpstr (run->space->warnings, ==, nullptr);
    g_assert_cmpfloat (graph_space_get_estimate (run->space, 0), ==, 3.5);
    g_assert_cmpfloat (graph_space_get_estimate (run->space, 2), ==, 2);
  }
}

static void
test_tables_name_what_is_amiss (void)
{
  static const char *const refused[][2] = {
    { "a far\nb 1\n", "h.txt:1: the value of h, “far”" },
    { "a 1\nb -1\n", "h.txt:2: the value of h, -1" },
    { "a 1\nb nan\n", "h.txt:2" },
    { "a 1\nb 2\na 3\n", "h.txt:3: “a” already" },
    { "a 1\nwho knows\n", "h.txt:2" },
    { "x 1\ny 2\n", "no line gives" },
  };
  g_autoptr (Run) run = run_with_table ("a 1\nbee 1\nc 1,000\nNew Yrok 0\n", nullptr);

  g_assert_nonnull (strstr (run->space->warnings, "h.txt:2: warning: 2 names are not in the graph and are skipped: "
                                                  "“bee”, “New Yrok”\n"));
  g_assert_nonnull (strstr (run->space->warnings, "h.txt:3: warning: a number such as 1,234"));
  g_assert_nonnull (strstr (run->space->warnings, "get 0: “b”, “New York”\n"));
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++) {
    g_autoptr (GError) error = nullptr;
    g_assert_null (run_with_table (refused[i][0], &error));
    g_assert_nonnull (strstr (error->message, refused[i][1]));
  }
}

static void
test_overestimates_are_found_out (void)
{
  g_autoptr (Problem) problem = load (DIAMOND "node,h\na,0\nb,0\nc,inf\nNew York,0\n", nullptr);
  g_autoptr (Run) run = solve (problem, nullptr);
  double best;

  g_assert_false (run->space->admissible);
  g_assert_cmpfloat (run_get_cost (run), ==, 6);
  g_assert_cmpint (run_check (run, &best), ==, VERDICT_NOT_OPTIMAL);
  g_assert_cmpfloat (best, ==, 4);
}

static Problem *
load_example (const char *name)
{
  g_autofree char *text = nullptr;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "..", "resources", "examples", name, nullptr),
                                      &text, nullptr, nullptr));
  return load (text, nullptr);
}

static void
test_examples_teach_their_lessons (void)
{
  g_autoptr (Problem) roads = load_example ("roads.txt");
  g_autoptr (Problem) reopening = load_example ("reopening.txt");
  g_autoptr (Run) by_road = solve (roads, nullptr);
  g_autoptr (Run) reopened = solve (reopening, nullptr);

  g_assert_true (by_road->space->consistent && by_road->space->warnings == nullptr);
  g_assert_cmpfloat (solve_cost (roads, "--algorithm bfs"), >, run_get_cost (by_road));
  g_assert_cmpfloat (solve_cost (roads, "--algorithm greedy"), >, run_get_cost (by_road));
  g_assert_true (reopened->space->admissible && !reopened->space->consistent);
  g_assert_cmpuint (search_get_totals (reopened->search).reopened, >, 0);
  g_assert_cmpfloat (solve_cost (reopening, "--no-reopen"), >, run_get_cost (reopened));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/graph/algorithms-agree-with-brute-force", test_algorithms_agree_with_brute_force);
  g_test_add_func ("/graph/heuristics-are-what-they-claim", test_heuristics_are_what_they_claim);
  g_test_add_func ("/graph/seeking-equals-a-fresh-run", test_seeking_equals_a_fresh_run);
  g_test_add_func ("/graph/decimals-tie-exactly", test_decimals_tie_exactly);
  g_test_add_func ("/graph/names-go-in-natural-order", test_names_go_in_natural_order);
  g_test_add_func ("/graph/straight-lines", test_straight_lines);
  g_test_add_func ("/graph/ends", test_ends);
  g_test_add_func ("/graph/settings-give-the-same-problem", test_settings_give_the_same_problem);
  g_test_add_func ("/graph/tables-as-people-save-them", test_tables_as_people_save_them);
  g_test_add_func ("/graph/tables-name-what-is-amiss", test_tables_name_what_is_amiss);
  g_test_add_func ("/graph/overestimates-are-found-out", test_overestimates_are_found_out);
  g_test_add_func ("/graph/examples-teach-their-lessons", test_examples_teach_their_lessons);
  return g_test_run ();
}
