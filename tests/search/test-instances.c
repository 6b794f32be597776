/* Each instance of the engines that a problem has compiled for itself, against the general one, step for step. */
#include "sample-graph.h"
#include "samples.h"
#include "support.h"

/* As many as there are uses of DEFINE_ENGINES. */
constexpr guint N_INSTANCES = 18;

static GHashTable *instances;

static void
assert_show_alike (Search *own, Search *general, guint state_size, guint64 step)
{
  search_show (own, step);
  search_show (general, step);

  Node got = search_get_node (own, search_get_current (own));
  Node wanted = search_get_node (general, search_get_current (general));
  SearchCounts got_counts = search_get_counts (own);
  SearchCounts wanted_counts = search_get_counts (general);
  g_assert_cmpmem (got.state, state_size, wanted.state, state_size);
  g_assert_cmpfloat (got.g, ==, wanted.g);
  g_assert_cmpfloat (got.f, ==, wanted.f);
  g_assert_cmpuint (got.generated_at, ==, wanted.generated_at);
  g_assert_cmpmem (&got_counts, sizeof got_counts, &wanted_counts, sizeof wanted_counts);
}

/* The instance takes its steps in stretches, since some of its short cuts need more than one. Showing a step of a
 * depth-first search costs its whole stack, so there the later stretches are compared only at their ends. */
static void
compare_runs (GRand *random, Problem *problem, const RunSpec *spec)
{
  g_autoptr (Run) own = run_new (problem, spec, nullptr);

  if (own == nullptr || own->space->engines == nullptr)
    return;

  g_autoptr (Run) general = run_new (problem, spec, nullptr);
  general->space->engines = nullptr;
  for (guint64 step = 0; search_get_status (own->search) == SEARCH_RUNNING;) {
    search_advance (own->search, g_rand_int_range (random, 1, 200));

    guint64 end = search_get_steps (own->search);
    g_assert_cmpint (search_advance_to (general->search, end), ==, search_get_status (own->search));
    g_assert_cmpuint (search_get_totals (general->search).generated, ==, search_get_totals (own->search).generated);
    if (run_is_iterative (own) && step > 30)
      step = end;
    for (; step <= end; step++)
      assert_show_alike (own->search, general->search, own->space->state_size, step);
  }
  if (search_get_steps (own->search) > 1)
    g_hash_table_add (instances, (gpointer) own->space->engines);
}

/* Every heuristic and algorithm, with the default conventions and with others at random. */
static void
check (GRand *random, char *text, const char *options)
{
  g_autoptr (Problem) problem = load (text, options);

  for (const Choice *choice = problem->kind->get_heuristics (problem); choice->name; choice++) {
    for (guint turn = 0; !choice->on_request && turn < N_ALGORITHMS * test_count (3, 2); turn++) {
      RunSpec spec = turn < N_ALGORITHMS ? RUN_SPEC_DEFAULT : random_spec (random, problem, 0);

      spec.heuristic = choice->name;
      spec.search.algorithm = turn % N_ALGORITHMS;
      spec.search.max_steps = turn < N_ALGORITHMS ? test_count (2500, 300) : test_count (500, 100);
      if (algorithm_is_informed (spec.search.algorithm) || choice == problem->kind->get_heuristics (problem))
        compare_runs (random, problem, &spec);
    }
  }
  g_free (text);
}

static char *
random_stack (GRand *random, int count)
{
  g_autofree int *sizes = g_new0 (int, count);
  GString *text = g_string_new (nullptr);

  for (int i = 0; i < count; i++) {
    int other = g_rand_int_range (random, 0, i + 1);
    sizes[i] = sizes[other];
    sizes[other] = i + 1;
  }
  g_string_printf (text, "%d\n", count);
  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "%d ", sizes[i]);
  return g_string_free (text, false);
}

static void
test_same_steps (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);

  instances = g_hash_table_new (nullptr, nullptr);
  check (random, random_tiles (random, 3, 3, 60), nullptr);
  check (random, random_tiles (random, 2, 7, 200), nullptr);
  check (random, random_tiles (random, 3, 6, 90), nullptr);
  check (random, random_maze (random, 60, 50, 0.15, false), nullptr);
  check (random, random_maze (random, 60, 50, 0.2, false), "--moves 8");
  check (random, random_maze (random, 60, 50, 0.15, true), "--moves 8");
  check (random, random_stack (random, 16), "--format pancake");
  check (random, random_stack (random, 23), "--format pancake");
  check (random, random_stack (random, 70), "--format pancake");
  check (random, g_strdup ("1\n10110\n01*11\n10111\n01001\n00000\n"), "--format knights");
  check (random, g_strdup ("3 2 1 2 3 1 1 2 1 2 3 1 1 2 3 2 1 1 2 2 3 3 3 3\n0\n"), "--format rotation");
  check (random, g_strdup ("%%%%%%%%%\n%.  %  .%\n% % P % %\n%.  .  .%\n%%%%%%%%%\n"), "--goal all-dots");
  for (guint i = 0; i < 4; i++) {
    SampleGraph graph = random_graph (random, SAMPLE_VERTICES);
    check (random, g_strdup (graph.text), nullptr);
    check (random, g_strdup (graph.text), "--kth 20");
    check (random, g_strdup (graph.text), "--kth 20 --kth-of walks");
  }
  g_assert_cmpuint (g_hash_table_size (instances), ==, N_INSTANCES);
  g_hash_table_unref (instances);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/search/instances/same-steps", test_same_steps);
  return g_test_run ();
}
