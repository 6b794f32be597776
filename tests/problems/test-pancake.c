#include "puzzles.h"

#include <string.h>

/* A stack is a string of rising characters when sorted. */
static void
flip (const char *stack, GPtrArray *next)
{
  for (gsize count = 2; count <= strlen (stack); count++) {
    char *after = g_strdup (stack);
    for (gsize i = 0; i < count; i++)
      after[i] = stack[count - 1 - i];
    g_ptr_array_add (next, after);
  }
}

static char *
sorted_stack (guint count)
{
  char *stack = g_malloc0 (count + 1);

  for (guint i = 0; i < count; i++)
    stack[i] = (char) (i + 1);
  return stack;
}

/* The sizes are spread out, and some are below zero. */
static Problem *
load_stack (const char *stack)
{
  g_autoptr (GString) text = g_string_new (nullptr);

  g_string_printf (text, "%zu\n", strlen (stack));
  for (const char *c = stack; *c; c++)
    g_string_append_printf (text, "%d ", *c * *c * 7 - 30);
  return load (text->str, "");
}

static void
test_every_small_stack (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint count = 1; count <= test_count (7, 5); count++) {
    g_autofree char *goal = sorted_stack (count);
    g_autoptr (GHashTable) all = ball_new (goal, flip, G_MAXUINT);
    g_autofree gpointer *stacks = g_hash_table_get_keys_as_array (all, nullptr);

    for (guint i = 0; stacks[i]; i++) {
      g_autoptr (Problem) problem = load_stack (stacks[i]);
      assert_solved_with (problem, "gap", ball_distance (all, stacks[i]));
      assert_heuristics_sound (random, problem, ball_distance (all, stacks[i]), 1);
    }
  }
}

/* Of every height, since flips and gaps are worked out eight pancakes at a time. */
static void
test_tall_stacks (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint count = 100; count >= 8; count -= count > 26 ? test_count (1, 37) : 1) {
    g_autofree char *goal = sorted_stack (count);
    g_autofree char *stack = random_walk (random, goal, flip, 4);
    g_autoptr (GHashTable) near_goal = ball_new (goal, flip, 2);
    g_autoptr (GHashTable) near_stack = ball_new (stack, flip, 2);
    g_autoptr (Problem) problem = load_stack (stack);
    int cost = ball_meet (near_stack, near_goal);

    assert_solved_with (problem, "gap", cost);
    assert_heuristics_sound (random, problem, cost, 10);
  }
}

static void
test_passing_over_flips_changes_no_step (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint count = 2; count <= 100; count += test_count (1, 7)) {
    g_autofree char *goal = sorted_stack (count);
    g_autofree char *stack = random_walk (random, goal, flip, 200);
    g_autoptr (Problem) problem = load_stack (stack);
    RunSpec spec = spec_from ("--algorithm idastar");
    g_autoptr (Run) quick = run_new (problem, &spec, nullptr);
    g_autoptr (Run) plain = run_new (problem, &spec, nullptr);

    g_assert_nonnull (quick->space->ops->find_slopes);
    plain->space->engines = nullptr;
    for (guint round = 0; round < 20; round++) {
      g_assert_cmpint (search_advance (quick->search, 211), ==, search_advance (plain->search, 211));
      g_assert_cmpuint (search_get_steps (quick->search), ==, search_get_steps (plain->search));
      g_assert_cmpuint (search_get_totals (quick->search).generated, ==, search_get_totals (plain->search).generated);
    }
  }
}

static void
test_rewinds (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (guint i = 0; i < test_count (100, 12); i++) {
    g_autofree char *goal = sorted_stack (i % 4 == 3 ? 24 + i % 9 : 2 + i % 11);
    g_autofree char *stack = random_walk (random, goal, flip, 30);
    g_autoptr (Problem) problem = load_stack (stack);
    assert_rewinds_with_any_spec (random, problem, 2);
  }
}

static void
test_sizes_compare_as_numbers (void)
{
  g_autoptr (Problem) mixed = load ("4\n9 -0.5 10 1e2\n", "");
  g_autoptr (Problem) huge = load ("3\n9007199254740993 9007199254740992 5\n", "");
  g_autofree char *mixed_moves = solve_moves (mixed, "");
  g_autofree char *huge_moves = solve_moves (huge, "");

  g_assert_cmpstr (mixed_moves, ==, "2");
  g_assert_cmpstr (huge_moves, ==, "3");
}

static void
test_reads_as_typed (void)
{
  g_autoptr (Problem) second = load ("2\n1 2\n\n3\n3 2 1\n", "--case 2");

  g_assert_cmpfloat (solve_cost (second, ""), ==, 1);
  assert_read_alike ("pancake", "5\n2 4 3 5 1\n", "My stack\r\n5;;;;\r\n2;4;3;5;1\r\n;;;;\r\n");
  assert_read_alike ("pancake", "5\n2 4 3 5 1\n", "5\n[2, 4, 3, 5, 1] # top first");
  assert_read_alike ("pancake", "5\n2 4 3 5 1\n", "5\n2\n4\n3\n5\n1\n");
  assert_read_alike ("pancake", "6\n20 40 30 50 10 60\n", "6 20 40 30 50 10 60");
}

static void
test_bad_input (void)
{
  assert_refused ("5\n2 4 3 5\n", "", "input:2: the input ends after 4");
  assert_refused ("3\n2 4 3 5\n", "", "input:2: this stack has more");
  assert_refused ("4\n2 4 2.0 5\n", "", "input:2: size 2.0 appears twice");
  assert_refused ("4\n2 4 big 5\n", "", "input:2: “big”");
  assert_refused ("4\n2 4 nan 5\n", "", "input:2: “nan”");
  assert_refused ("101\n1 2 3\n", "", "input:1: the number of pancakes");
  assert_refused ("99999999999999999999999\n1\n", "--format pancake", "input:1: the number of pancakes");
  assert_refused ("0\n", "--format pancake", "input:1: the number of pancakes");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/pancake/every-small-stack", test_every_small_stack);
  g_test_add_func ("/pancake/tall-stacks", test_tall_stacks);
  g_test_add_func ("/pancake/passing-over-flips-changes-no-step", test_passing_over_flips_changes_no_step);
  g_test_add_func ("/pancake/rewinds", test_rewinds);
  g_test_add_func ("/pancake/sizes-compare-as-numbers", test_sizes_compare_as_numbers);
  g_test_add_func ("/pancake/reads-as-typed", test_reads_as_typed);
  g_test_add_func ("/pancake/bad-input", test_bad_input);
  return g_test_run ();
}
