#include "player/findings.h"
#include "problems/anatomy.h"
#include "scripts.h"

#include <math.h>

#define DOTS "%%%%%%\n%P .%%\n%. % %\n% . .%\n%%%%%%\n"

static const struct {
  const char *text;
  const char *options;
  guint n_states; /* 0 if the audit cannot be exhaustive */
} problems[] = {
  { "1 2 3\n4 0 5\n", nullptr, 360 },
  { "S.9#\n.5..\n#.3G\n", "--format maze --moves 8", 10 },
  { "S A 1.5\nA G 2\nG S 7\nS X 1\nU A 0\n", INCONSISTENT_ENDS, 4 },
  { DOTS, "--goal all-dots", 128 },
  { "5\n3 1 5 2 4\n", "--format pancake", 120 },
  { "1\n10110\n01*11\n10111\n01001\n00000\n", "--format knights", 0 },
  { "1 1 1 1 3 2 3 2 3 1 3 2 2 3 1 2 2 2 3 1 2 1 3 3\n0\n", "--format rotation", 0 },
};

static Audit *
audit_of (TrueCosts *truth, RunSpec spec, const char *rival_name)
{
  RunSpec rival_spec = { .heuristic = rival_name };
  g_autoptr (GError) error = nullptr;
  g_autoptr (Space) space = findings_new_space (truth->problem, &spec, nullptr);
  g_autoptr (Space) rival = rival_name ? findings_new_space (truth->problem, &rival_spec, nullptr) : nullptr;
  Audit *audit = audit_new (truth, space, rival, nullptr, nullptr, &error);

  g_assert_no_error (error);
  return audit;
}

static double
solve_from (guint index, Problem *problem, const void *state)
{
  g_autofree char *name = problem_format_state (problem, state, STATE_AS_IN_FILE);
  g_autofree char *options = g_strdup_printf ("%s --start %s", problems[index].options, name);
  g_autoptr (Problem) moved = problem->kind->anatomy->start_from ? problem->kind->anatomy->start_from (problem, state)
                                                                 : load (problems[index].text, options);

  return solve_cost (moved, "");
}

static void
test_true_costs_are_those_of_forward_searches (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (problems); i++) {
    g_autoptr (Problem) problem = load (problems[i].text, problems[i].options);
    g_autoptr (TrueCosts) truth = true_costs_new (problem, CORNERS_NEVER, nullptr);

    g_assert_cmpuint (truth->complete ? truth->states.length : 0, ==, problems[i].n_states);
    for (guint32 n = 0; n < truth->states.length; n += 1 + truth->states.length / 40) {
      const void *state = state_set_get (&truth->states, n);
      g_assert_cmpfloat_with_epsilon (true_costs_get (truth, state), solve_from (i, problem, state), 1e-9);
    }
  }
}

static void
test_each_sample_passes_and_a_constant_fails (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (problems); i++) {
    if (problems[i].n_states == 0 && !test_count (true, false))
      continue;

    g_autoptr (Problem) problem = load (problems[i].text, problems[i].options);
    g_autoptr (TrueCosts) truth = true_costs_new (problem, CORNERS_NEVER, nullptr);
    g_autoptr (Audit) sample = audit_of (truth, scripted (problem->kind->anatomy->sample, ""), nullptr);
    g_autoptr (Audit) one = audit_of (truth, scripted ("function h(s) return 1 end", ""), nullptr);

    g_assert_false (findings_have_fault (sample));
    g_assert_cmpint (sample->n_sampled == 0, ==, truth->complete);
    g_assert_cmpuint (one->n_nonzero_goals, >, 0);
    g_assert_cmpuint (one->n_inadmissible, ==, one->n_nonzero_goals);
    g_assert_cmpuint (one->n_inconsistent, ==, 0);
  }
}

static void
test_counterexamples_come_from_the_smallest (void)
{
  g_autoptr (Problem) problem = load (problems[0].text, nullptr);
  g_autoptr (TrueCosts) truth = true_costs_new (problem, CORNERS_NEVER, nullptr);
  g_autoptr (Audit) audit = audit_of (truth, scripted (THRICE, ""), nullptr);
  const Counterexample *examples = &g_array_index (audit->counterexamples, Counterexample, 0);

  g_assert_cmpfloat (examples[0].h, ==, 3);
  g_assert_cmpfloat (examples[0].true_cost, ==, 1);
  for (guint i = 1; i < MOST_COUNTEREXAMPLES; i++) {
    g_assert_cmpfloat (examples[i].true_cost, >=, examples[i - 1].true_cost);
    g_assert_true (audit_get_faults (audit, examples[i].state) & FAULT_OVERESTIMATE);
  }
  /* Each move changes Manhattan by one, so one way along it h drops by three. */
  g_assert_cmpuint (audit->n_inconsistent, ==, audit->n_moves / 2);
}

static void
test_quality_is_measured (void)
{
  g_autoptr (Problem) problem = load ("S...G\n", nullptr);
  g_autoptr (TrueCosts) truth = true_costs_new (problem, CORNERS_NEVER, nullptr);
  RunSpec half = scripted ("function h(s) return (goal.x - s.x) / 2 end", "");
  g_autoptr (Audit) better = audit_of (truth, half, "zero");
  g_autoptr (Audit) worse = audit_of (truth, half, "manhattan");
  g_autofree char *words = findings_tell_quality (better, "<0>");

  g_assert_cmpstr (
    words, ==,
    "On average h is <b>50%</b> of h*. It <b>dominates</b> &lt;0&gt;: never lower, and higher on 4 of the states.");
  g_assert_cmpuint (worse->n_above, ==, 0);
  g_assert_cmpuint (worse->n_below, ==, 4);
  g_assert_cmpuint (better->heat.cells[4][4].right, ==, 1);
}

static void
test_rounding_is_no_fault (void)
{
  g_autoptr (Problem) problem = load ("S......\n.......\n.......\n......G\n", "--moves 8");
  g_autoptr (TrueCosts) truth = true_costs_new (problem, CORNERS_NEVER, nullptr);
  g_autoptr (Audit) audit = audit_of (
    truth, scripted ("function h(s) return math.sqrt((goal.x - s.x) ^ 2 + (goal.y - s.y) ^ 2) end", ""), nullptr);

  g_assert_false (findings_have_fault (audit));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/audit/true-costs-are-those-of-forward-searches", test_true_costs_are_those_of_forward_searches);
  g_test_add_func ("/audit/each-sample-passes-and-a-constant-fails", test_each_sample_passes_and_a_constant_fails);
  g_test_add_func ("/audit/counterexamples-come-from-the-smallest", test_counterexamples_come_from_the_smallest);
  g_test_add_func ("/audit/quality-is-measured", test_quality_is_measured);
  g_test_add_func ("/audit/rounding-is-no-fault", test_rounding_is_no_fault);
  return g_test_run ();
}
