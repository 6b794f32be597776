#include "player/quiz.h"
#include "sample-runs.h"
#include "support.h"

#include <pango/pango.h>

#define FORK "directed\nS a<b 1\nS B 1\nS C 5\na<b D 1\nB G 9\nC G 9\nD G 9\n"

static Guess
guess (Quiz *quiz, const Run *run, const void *state, NodeId id)
{
  g_autofree char *reason = nullptr;
  Guess result = quiz_guess (quiz, 0, run, state, id, &reason);

  g_assert_true (pango_parse_markup (reason, -1, 0, nullptr, nullptr, nullptr, nullptr));
  return result;
}

static void
check_next_is_right (const Run *run)
{
  Search *search = run->search;
  g_autoptr (Quiz) quiz = quiz_new ();

  for (guint64 step = 0; step < search_get_steps (search); step++) {
    search_show (search, step + 1);
    g_autofree void *next =
      g_memdup2 (search_get_node (search, search_get_current (search)).state, run->space->state_size);
    NodeId choices[3];
    guint n_right = 0;

    search_show (search, step);
    g_assert_cmpint (guess (quiz, run, next, NO_NODE), ==, GUESS_RIGHT);
    for (guint i = 0, count = quiz_list_choices (run, choices, G_N_ELEMENTS (choices)); i < count; i++)
      n_right += guess (quiz, run, search_get_node (search, choices[i]).state, choices[i]) == GUESS_RIGHT;
    g_assert_cmpuint (n_right, >, 0);
  }
  search_show (search, search_get_steps (search));
  g_assert_cmpint (guess (quiz, run, run->space->start, NO_NODE), ==, GUESS_VOID);
  g_assert_cmpuint (quiz->n_right, ==, search_get_steps (search));
  g_assert_cmpuint (quiz->n_asked, ==, quiz->n_right);
}

static void
test_the_next_node_is_always_right (void)
{
  for_each_sample_run (check_next_is_right);
}

static void
assert_guess (Quiz *quiz, const Run *run, const char *name, Guess wanted, const char *clue)
{
  for (guint32 state = 0; state < run->space->n_states; state++) {
    g_autofree char *text = problem_format_state (run->problem, &state, STATE_AS_IN_FILE);
    g_autofree char *reason = nullptr;
    if (g_str_equal (text, name)) {
      g_assert_cmpint (quiz_guess (quiz, 0, run, &state, NO_NODE, &reason), ==, wanted);
      assert_contains (reason, clue);
      return;
    }
  }
  g_assert_not_reached ();
}

static Run *
run_fork (const char *options, guint64 step)
{
  g_autoptr (Problem) problem = load (FORK, "--start S --goal G");
  Run *run = solve (problem, options);

  search_show (run->search, step);
  return run;
}

static void
test_ties_are_right_and_only_first_guesses_score (void)
{
  g_autoptr (Run) run = run_fork ("--algorithm dijkstra --tie-break fifo", 1);
  g_autoptr (Quiz) quiz = quiz_new ();

  assert_guess (quiz, run, "S", GUESS_VOID, "finished with <b>S</b>");
  assert_guess (quiz, run, "G", GUESS_VOID, "not on the open list");
  g_assert_cmpuint (quiz->n_asked, ==, 0);
  assert_guess (quiz, run, "C", GUESS_WRONG, "g = <b>5</b>, but another");
  assert_guess (quiz, run, "B", GUESS_RIGHT, "takes <b>a&lt;b</b> (ties: oldest)");
  assert_guess (quiz, run, "a<b", GUESS_RIGHT, "no open node has less");
  g_assert_cmpuint (quiz->n_asked, ==, 1);
  g_assert_cmpuint (quiz->n_right, ==, 0);

  search_show (run->search, 2);
  assert_guess (quiz, run, "B", GUESS_RIGHT, "<b>B</b>");
  assert_guess (quiz, run, "D", GUESS_WRONG, "<b>2</b>");
  g_assert_cmpuint (quiz->n_asked, ==, 2);
  g_assert_cmpuint (quiz->n_right, ==, 1);
}

static void
test_depth_first_takes_the_newest (void)
{
  g_autoptr (Run) first = run_fork ("--algorithm iddfs", 1);
  g_autoptr (Run) deep = run_fork ("--algorithm iddfs", 6);
  g_autoptr (Quiz) quiz = quiz_new ();

  assert_guess (quiz, first, "B", GUESS_WRONG, "next iteration");
  assert_guess (quiz, first, "S", GUESS_RIGHT, "starts over");
  assert_guess (quiz, deep, "C", GUESS_RIGHT, "order of successors");
  search_show (deep->search, 7);
  assert_guess (quiz, deep, "C", GUESS_WRONG, "takes the newest");
  assert_guess (quiz, deep, "D", GUESS_RIGHT, "<b>D</b>");
}

static void
test_a_generated_goal_goes_first (void)
{
  g_autoptr (Run) run = run_fork ("--algorithm dijkstra --tie-break fifo --goal-test generate", 3);
  g_autoptr (Quiz) quiz = quiz_new ();

  assert_guess (quiz, run, "D", GUESS_WRONG, "tested when");
  assert_guess (quiz, run, "G", GUESS_RIGHT, "before all others");
}

static void
test_choices_do_not_tell_the_order (void)
{
  g_autoptr (Run) oldest = run_fork ("--algorithm dijkstra --tie-break fifo", 1);
  g_autoptr (Run) newest = run_fork ("--algorithm dfs", 1);
  NodeId ids[2][3];

  g_assert_cmpuint (quiz_list_choices (oldest, ids[0], 3), ==, 3);
  g_assert_cmpuint (quiz_list_choices (newest, ids[1], 3), ==, 3);
  g_assert_cmpmem (ids[0], sizeof ids[0], ids[1], sizeof ids[1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/player/quiz/the-next-node-is-always-right", test_the_next_node_is_always_right);
  g_test_add_func ("/player/quiz/ties-are-right-and-only-first-guesses-score",
                   test_ties_are_right_and_only_first_guesses_score);
  g_test_add_func ("/player/quiz/depth-first-takes-the-newest", test_depth_first_takes_the_newest);
  g_test_add_func ("/player/quiz/a-generated-goal-goes-first", test_a_generated_goal_goes_first);
  g_test_add_func ("/player/quiz/choices-do-not-tell-the-order", test_choices_do_not_tell_the_order);
  return g_test_run ();
}
