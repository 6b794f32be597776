#include "puzzles.h"

#include <string.h>

#define FORK "%%%%%%%%\n%.. P .%\n%%%%%%%%\n"

static void
walk (const char *layout, GPtrArray *next)
{
  int pitch = (int) strcspn (layout, "\n") + 1;
  int at = (int) strcspn (layout, "P");
  const int steps[] = { -pitch, pitch, -1, 1 };

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++) {
    if (layout[at + steps[i]] != '%') {
      char *after = g_strdup (layout);
      after[at] = ' ';
      after[at + steps[i]] = 'P';
      g_ptr_array_add (next, after);
    }
  }
}

static int
find_cost (const char *layout)
{
  g_autoptr (GHashTable) all = ball_new (layout, walk, G_MAXUINT);
  g_autofree gpointer *states = g_hash_table_get_keys_as_array (all, nullptr);
  guint least = G_MAXUINT;

  for (guint i = 0; states[i]; i++)
    if (strchr (states[i], '.') == nullptr)
      least = MIN (least, (guint) ball_distance (all, states[i]));
  return (int) least;
}

/* Inside a wall all round. */
static char *
random_layout (GRand *random, int width, int height, double wall_share, guint n_dots)
{
  GString *text = g_string_new (nullptr);

  for (int y = -1; y <= height; y++) {
    for (int x = -1; x <= width; x++)
      g_string_append_c (
        text, x < 0 || y < 0 || x == width || y == height || g_rand_double (random) < wall_share ? '%' : ' ');
    g_string_append_c (text, '\n');
  }
  for (guint placed = 0; placed <= n_dots;) {
    char *cell =
      &text->str[(g_rand_int_range (random, 0, height) + 1) * (width + 3) + g_rand_int_range (random, 0, width) + 1];
    if (*cell != '.')
      *cell = placed++ < n_dots ? '.' : 'P';
  }
  return g_string_free (text, false);
}

static void
test_agrees_with_plain_search (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint n_unsolvable = 0;

  for (guint i = 0; i < test_count (400, 50); i++) {
    g_autofree char *layout = random_layout (random, 6, 4, 0.3, 1 + i % 6);
    g_autoptr (Problem) problem = load (layout, "--goal all-dots");
    int cost = find_cost (layout);

    n_unsolvable += cost < 0;
    assert_solved_with (problem, "spanning-tree", cost);
    assert_solved_with (problem, "farthest-dot", cost);
    g_assert_cmpfloat (solve_cost (problem, "--algorithm bfs --order rldu"), ==, cost);
    assert_heuristics_sound (random, problem, cost, 60);
  }
  g_assert_cmpuint (n_unsolvable, >, 0);
}

/* Pacman clears the short arm first, and passes his start again. */
static void
test_dots_fill_several_words (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  static const guint counts[] = { 31, 32, 33, 64, 96, 97 };

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++) {
    g_autofree char *arm = g_strnfill (counts[i] - 3, '.');
    g_autofree char *layout = g_strconcat ("%", arm, "P...%\n", nullptr);
    g_autoptr (Problem) problem = load (layout, "--goal all-dots");

    g_assert_cmpfloat (solve_cost (problem, ""), ==, counts[i] + 3);
    assert_heuristics_sound (random, problem, (int) counts[i] + 3, 100);
  }
}

static void
test_rewinds (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint i = 0; i < test_count (100, 12); i++) {
    g_autofree char *layout = random_layout (random, 9, 6, 0.1, i % 6 == 5 ? 36 : 2 + i % 6);
    g_autoptr (Problem) problem = load (layout, "--goal all-dots");
    assert_rewinds_with_any_spec (random, problem, 3);
  }
}

static void
test_goals_and_starts (void)
{
  g_autoptr (Problem) all = load (FORK, "--goal ALL-DOTS");
  g_autoptr (Problem) one = load (FORK, "--goal one-dot");
  g_autoptr (Problem) on_dot = load (FORK, "--goal all-dots --start 1,1");
  g_autofree char *moves = solve_moves (all, "");

  g_assert_cmpstr (moves, ==, "rrlllll");
  g_assert_cmpfloat (solve_cost (one, ""), ==, 2);
  g_assert_cmpfloat (solve_cost (on_dot, ""), ==, 5);
}

static Problem *
open_as_window_does (const char *text, const char *goal)
{
  g_autoptr (ProblemFile) file =
    problem_file_new (source_new ("input", text, strlen (text), nullptr), nullptr, nullptr);
  return problem_file_get_case (file, 0, &(ProblemOptions){ .goal = goal, .guess_ends = true }, nullptr);
}

static void
test_opens_as_all_dots_and_switches (void)
{
  g_autoptr (Problem) all = open_as_window_does (FORK, nullptr);
  g_autoptr (GArray) settings = problem_list_settings (all);
  g_autoptr (Problem) one = open_as_window_does (FORK, g_array_index (settings, Setting, 0).choices[1].name);
  g_autoptr (GArray) way_back = problem_list_settings (one);

  g_assert_cmpstr (all->kind->name, ==, "all-dots");
  g_assert_cmpstr (one->kind->name, ==, "grid");
  g_assert_nonnull (choice_find (g_array_index (way_back, Setting, 0).choices, "all-dots"));
}

static void
test_bad_input (void)
{
  g_autofree char *dots = g_strnfill (1001, '.');
  g_autofree char *crowded = g_strconcat ("%P", dots, "%\n", nullptr);
  g_autoptr (Problem) opened = open_as_window_does (crowded, nullptr);

  assert_refused (crowded, "--goal all-dots", "at most 1000");
  g_assert_cmpstr (opened->kind->name, ==, "grid");
  assert_refused ("%%%%\n%P %\n%%%%\n", "--goal all-dots", "no dot");
  assert_refused ("%%%%\n%..%\n%%%%\n", "--goal all-dots", "no start");
  assert_refused (FORK, "--goal all-dots --moves 8", "--moves");
  assert_refused (FORK, "--goal all-dots --start 0,0", "0,0");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/all-dots/agrees-with-plain-search", test_agrees_with_plain_search);
  g_test_add_func ("/all-dots/dots-fill-several-words", test_dots_fill_several_words);
  g_test_add_func ("/all-dots/rewinds", test_rewinds);
  g_test_add_func ("/all-dots/goals-and-starts", test_goals_and_starts);
  g_test_add_func ("/all-dots/opens-as-all-dots-and-switches", test_opens_as_all_dots_and_switches);
  g_test_add_func ("/all-dots/bad-input", test_bad_input);
  return g_test_run ();
}
