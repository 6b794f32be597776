#include "problems/spec.h"

#include <string.h>

static void
test_values_print_in_their_plain_spelling (void)
{
  static const char *const rows[][3] = {
    { "algorithm", "UCS", "dijkstra" },
    { "algorithm", "IDA*", "idastar" },
    { "weight", "1.250", "1.25" },
    { "weight", "999.999", "999.999" },
    { "weight", "0", "0" },
    { "tie-break", "Low-G", "low-g" },
    { "goal-test", "generate", "generate" },
    { "no-reopen", nullptr, "yes" },
    { "corners", "one", "one" },
    { "heuristic", "zero", "zero" },
    { "order", "", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    RunSpec spec = RUN_SPEC_DEFAULT;
    g_assert_true (run_spec_set (&spec, rows[i][0], rows[i][1], nullptr));
    g_autofree char *printed = run_spec_get (&spec, rows[i][0]);
    g_assert_cmpstr (printed, ==, rows[i][2]);
  }
}

static guint64
memory_of (const char *text)
{
  RunSpec spec = RUN_SPEC_DEFAULT;
  return run_spec_set (&spec, "max-memory", text, nullptr) ? spec.search.max_memory : 0;
}

static void
test_sizes_and_counts (void)
{
  guint64 count = 0;

  g_assert_cmpuint (memory_of ("512M"), ==, 512 << 20);
  g_assert_cmpuint (memory_of ("1.5gb"), ==, 1536 << 20);
  g_assert_cmpuint (memory_of ("4KiB"), ==, 4096);
  g_assert_cmpuint (memory_of ("4 GB"), ==, G_GUINT64_CONSTANT (4) << 30);
  g_assert_true (option_parse_count ("n", "1,234_567", 0, G_MAXUINT64, &count, nullptr));
  g_assert_cmpuint (count, ==, 1234567);
}

static void
test_wrong_values_are_named_and_change_nothing (void)
{
  static const char *const rows[][2] = {
    { "algorithm", "quantum" }, { "weight", "-1" },     { "weight", "nan" },
    { "weight", "1,5" },        { "weight", "1.0005" }, { "tie-break", "coin" },
    { "max-steps", "0" },       { "max-steps", "1,5" }, { "max-steps", "99999999999999999999" },
    { "max-memory", "lots" },   { "max-memory", "4X" }, { "max-memory", "-4G" },
    { "corners", "two" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    RunSpec spec = RUN_SPEC_DEFAULT;
    g_autoptr (GError) error = nullptr;
    g_autofree char *start = g_strdup_printf ("--%s: “%s”", rows[i][0], rows[i][1]);

    g_assert_false (run_spec_set (&spec, rows[i][0], rows[i][1], &error));
    g_assert_true (g_str_has_prefix (error->message, start));
    g_assert_true (spec.search.algorithm == ALGORITHM_ASTAR && spec.search.weight == WEIGHT_ONE);
    g_assert_true (!spec.tie_break_given && !spec.search.max_steps && !spec.search.max_memory && !spec.corners);
  }
}

static void
test_problem_options (void)
{
  ProblemOptions options = {};

  g_assert_true (problem_options_set (&options, "moves", "8", nullptr));
  g_assert_false (problem_options_set (&options, "moves", "6", nullptr));
  g_assert_cmpuint (options.moves, ==, 8);
  g_assert_true (problem_options_set (&options, "undirected", nullptr, nullptr));
  g_assert_cmpint (options.direction, ==, DIRECTION_UNDIRECTED);
  g_assert_true (problem_options_set (&options, "kth", "3", nullptr));
  g_assert_false (problem_options_set (&options, "kth", "0", nullptr));
  g_assert_cmpuint (options.kth, ==, 3);
  g_assert_true (problem_options_set (&options, "kth", "", nullptr));
  g_assert_cmpuint (options.kth, ==, 0);
  g_assert_false (problem_options_set (&options, "colour", "red", nullptr));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/problems/spec/values-print-in-their-plain-spelling", test_values_print_in_their_plain_spelling);
  g_test_add_func ("/problems/spec/sizes-and-counts", test_sizes_and_counts);
  g_test_add_func ("/problems/spec/wrong-values-are-named-and-change-nothing",
                   test_wrong_values_are_named_and_change_nothing);
  g_test_add_func ("/problems/spec/problem-options", test_problem_options);
  return g_test_run ();
}
