#include "player/player.h"
#include "player/why.h"
#include "scripts.h"
#include "support.h"

#include <string.h>

static Player *
start (Problem *problem, RunSpec spec, const char *text)
{
  Player *player = player_new (nullptr, nullptr);
  g_autoptr (TrueCosts) truth =
    strstr (text, "overestimate") ? true_costs_new (problem, CORNERS_NEVER, nullptr) : nullptr;
  Breakpoints breakpoints;

  g_assert_true (breakpoints_parse (&breakpoints, text, nullptr));
  g_assert_true (player_start (player, problem, &spec, 1, nullptr));
  player_set_breakpoints (player, &breakpoints);
  player_set_true_costs (player, truth);
  player_settle (player);
  return player;
}

static guint64
go (Player *player, bool forwards)
{
  player_continue (player, forwards);
  player_settle (player);
  return player_get_step (player);
}

/* Takes the text. */
static void
assert_says (char *text, const char *clue)
{
  assert_contains (text, clue);
  g_free (text);
}

static void
test_text_form_round_trips (void)
{
  Breakpoints breakpoints = breakpoints_none ();

  g_assert_true (breakpoints_parse (&breakpoints, "OFF  when g > 5\r\n\r\n  F-Falls \nexpanded New York\n", nullptr));
  g_assert_false (breakpoints_parse (&breakpoints, "sometimes", nullptr));
  g_assert_false (breakpoints_parse (&breakpoints, "expanded", nullptr));

  g_autofree char *text = breakpoints_format (&breakpoints);
  g_assert_cmpstr (text, ==, "f-falls\noff when g > 5\nexpanded New York\n");
}

/* The steps select S, A, C, B, C and G, with f = 0, 1, 4, 7, 2 and 7. */
static void
test_each_kind_is_hit_at_its_step (void)
{
  static const struct {
    const char *text;
    guint step;
    const char *clue;
  } cases[] = {
    { "f-falls", 5, "lowers h from 6 to 0" },
    { "reopened", 4, "C was closed with g = 4" },
    { "goal-generated", 3, "costs 9" },
    { "bound-rises", 2, "from 0 to 1" },
    { "generated c", 2, "c is generated" },
    { "expanded B", 4, "h = 6" },
    { "when s.name == 'C' and g < 3", 5, "g &lt; 3" },
  };

  g_autoptr (Problem) problem = load (INCONSISTENT_GRAPH, INCONSISTENT_ENDS);
  Hit hit;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Player) player = start (problem, scripted (INCONSISTENT_VALUES, ""), cases[i].text);

    g_assert_cmpuint (go (player, true), ==, cases[i].step);
    g_assert_true (player_get_hit (player, &hit));
    assert_says (watch_tell_hit (player_get_watch (player), hit, true), cases[i].clue);
    g_assert_cmpuint (go (player, false), ==, 0);
    player_set_speed (player, SPEED_MAX);
    player_set_playing (player, true);
    player_settle (player);
    g_assert_cmpuint (player_get_step (player), ==, cases[i].step);
    g_assert_false (player_is_playing (player));
  }

  g_autoptr (Player) player =
    start (problem, scripted ("function h(s) return s.name == 'B' and 6.5 or 0 end", ""), "overestimate\nwhen g +");
  g_assert_cmpuint (go (player, true), ==, 4);
  g_assert_nonnull (watch_get_error (player_get_watch (player), N_PLAIN_BREAKS));
  g_assert_cmpuint (go (player, true), ==, 6);
  g_assert_cmpuint (go (player, false), ==, 4);
}

static void
test_bounds_are_found_far_ahead_and_behind (void)
{
  g_autoptr (Problem) problem = load ("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3\n", nullptr);
  g_autoptr (Player) player = start (problem, spec_from ("--algorithm idastar"), "bound-rises");
  const Search *search = player_get_run (player, 0)->search;

  player_seek (player, 1500000);
  player_settle (player);

  guint begun = search_count_layers (search, 1500000);
  guint64 next = go (player, true);
  g_assert_cmpuint (next, ==, search_get_layer (search, begun).first_step);
  g_assert_cmpuint (go (player, false), ==, search_get_layer (search, begun - 1).first_step);
  g_assert_cmpuint (go (player, false), ==, search_get_layer (search, begun - 2).first_step);
}

static void
test_a_dear_answer_has_a_cause (void)
{
  static const char *const cases[][4] = {
    { INCONSISTENT_VALUES, "--no-reopen", "C", "closed too early</b>, with g = 4 where 2" },
    { "function h(s) return s.name == 'B' and 20 or 0 end", "", "B", "h = 20, where the true cost is 6" },
    { "function h(s) return s.name == 'B' and 20 or 0 end", "--algorithm idastar", "B", "overestimate" },
    { INCONSISTENT_VALUES, "--weight 2", "B", "by the weight" },
    { INCONSISTENT_VALUES, "--goal-test generate", "B", "<b>generated</b>" },
    { INCONSISTENT_VALUES, "--algorithm greedy", "B", "passed over for its h = 6" },
    { INCONSISTENT_VALUES, "--algorithm bfs", "C", "fewest moves but costs 4 where 2" },

    { INCONSISTENT_VALUES, "--algorithm iddfs", "B", "number of moves" },
    { "function h(s) return s.name == 'C' and math.huge or 0 end", "", "C", "ruled out" },
    { "function h(s) return s.name == 'C' and math.huge or 0 end", "--algorithm idastar", "C", "ruled out" },
  };
  g_autoptr (Problem) problem = load (INCONSISTENT_GRAPH, INCONSISTENT_ENDS);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    RunSpec spec = scripted (cases[i][0], cases[i][1]);
    g_autoptr (Run) run = run_new (problem, &spec, nullptr);
    g_autoptr (Run) best = run_find_best (problem, &spec, nullptr);
    Cause cause;

    search_advance_to (run->search, G_MAXUINT64);
    run_judge (run, best);
    g_assert_true (why_not_optimal (run, &cause));
    assert_says (problem_format_state (problem, cause.state, STATE_AS_IN_FILE), cases[i][2]);
    assert_says (cause.text, cases[i][3]);
  }
}

static void
test_every_dear_answer_has_a_cause (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (11);
  guint n_dear[N_ALGORITHMS] = {};

  for (guint i = 0; i < test_count (3000, 700); i++) {
    g_autoptr (GString) arcs = g_string_new ("0 7 40\n");
    g_autoptr (GString) script = g_string_new ("local values = {");

    for (guint arc = 0; arc < 20; arc++)
      g_string_append_printf (arcs, "%d %d %d\n", arc % 7, g_rand_int_range (random, 0, 8),
                              g_rand_int_range (random, 1, 9));
    for (guint node = 0; node < 8; node++)
      g_string_append_printf (script, "%d / %d,", g_rand_int_range (random, 1, 20), g_rand_int_range (random, 0, 12));
    g_string_append (script, "} function h(s) return values[s.name + 1] end");

    g_autoptr (Problem) problem = load (arcs->str, "--format edges --directed --start 0 --goal 7");
    RunSpec spec = scripted (script->str, "");
    spec.search = random_spec (random, problem, 10000).search;

    g_autoptr (Run) run = run_new (problem, &spec, nullptr);
    g_autoptr (Run) best = run_find_best (problem, &spec, nullptr);
    Cause cause;

    search_advance_to (run->search, G_MAXUINT64);
    run_judge (run, best);
    if (run->verdict != VERDICT_NOT_OPTIMAL)
      continue;
    n_dear[spec.search.algorithm]++;
    g_assert_true (why_is_in_doubt (run));
    if (!why_not_optimal (run, &cause))
      g_error ("No cause for %s on\n%s%s", run_get_algorithm_label (run), arcs->str, script->str);
    g_free (cause.text);
  }
  for (Algorithm algorithm = 0; algorithm < N_ALGORITHMS; algorithm++)
    g_assert_cmpuint (n_dear[algorithm], >, 0);
}

static void
test_turns_and_partings_are_explained (void)
{
  g_autoptr (Problem) problem = load ("S..\n...\n..G\n", nullptr);
  g_autoptr (Run) high = solve (problem, "");
  g_autoptr (Run) twin = solve (problem, "");
  g_autoptr (Run) low = solve (problem, "--tie-break low-g");
  NodeId open[3];
  guint64 step = 1;

  search_show (high->search, 2);
  g_assert_cmpuint (search_list_open (high->search, open, 3), ==, 3);

  Why why = why_of_node (high, search_get_node (high->search, open[2]).state, open[2]);
  g_assert_cmpstr (why.tie_break, ==, "low-g");
  assert_says (why.text, "ties for the least, but <b>2 open nodes</b> go first: 2 by a larger g. It never gets a turn");

  g_assert_cmpint (why_find_parting (high, low, &step, G_MAXINT64), ==, PARTING_FOUND);
  g_assert_cmpuint (step, ==, 2);
  assert_says (why_parted (high, low, step), "takes <b>(1,0)</b>: both choices have f = 4");
  g_assert_cmpint (why_find_parting (high, twin, &step, G_MAXINT64), ==, PARTING_NONE);
  g_assert_cmpuint (search_get_shown (high->search), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/player/breakpoints/text-form-round-trips", test_text_form_round_trips);
  g_test_add_func ("/player/breakpoints/each-kind-is-hit-at-its-step", test_each_kind_is_hit_at_its_step);
  g_test_add_func ("/player/breakpoints/bounds-are-found-far-ahead-and-behind",
                   test_bounds_are_found_far_ahead_and_behind);
  g_test_add_func ("/player/breakpoints/a-dear-answer-has-a-cause", test_a_dear_answer_has_a_cause);
  g_test_add_func ("/player/breakpoints/every-dear-answer-has-a-cause", test_every_dear_answer_has_a_cause);
  g_test_add_func ("/player/breakpoints/turns-and-partings-are-explained", test_turns_and_partings_are_explained);
  return g_test_run ();
}
