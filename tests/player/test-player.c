#include "player/player.h"
#include "support.h"

#define SAMPLE "2 3 4 1 5 x 7 6 8"
#define HARD_15 "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3"

static Player *
start (const char *text, const char *left, const char *right)
{
  g_autoptr (Problem) problem = load (text, nullptr);
  Player *player = player_new (nullptr, nullptr);
  RunSpec specs[] = { spec_from (left), spec_from (right) };

  g_assert_true (player_start (player, problem, specs + !left, left ? 2 : 1, nullptr));
  return player;
}

static Search *
search_of (const Player *player, guint lane)
{
  return player_get_run (player, lane)->search;
}

static guint64
seek (Player *player, guint64 step)
{
  player_seek (player, step);
  player_settle (player);
  return player_get_step (player);
}

static guint64
skip (Player *player, Skip kind, bool forwards)
{
  player_skip (player, kind, forwards);
  player_settle (player);
  return player_get_step (player);
}

static guint
depth_at (Player *player, guint64 step)
{
  guint length;

  seek (player, step);
  search_get_lineage (search_of (player, 0), &length);
  return length - 1;
}

static void
test_lanes_move_in_lockstep (void)
{
  g_autoptr (Player) player = start (HARD_15, "--algorithm bfs", "--algorithm idastar");

  player_set_speed (player, SPEED_MAX);
  player_set_playing (player, true);
  while (player_get_step (player) < 50000) {
    g_main_context_iteration (nullptr, true);
    g_assert_cmpuint (search_get_shown (search_of (player, 0)), ==, search_get_shown (search_of (player, 1)));
  }
  player_set_playing (player, false);

  guint64 step = player_get_step (player);
  player_settle (player);
  g_assert_cmpuint (player_get_step (player), ==, step);
  g_assert_false (g_main_context_pending (nullptr));
}

static void
test_the_step_ends_at_the_longer_run (void)
{
  g_autoptr (Player) player = start (SAMPLE, "--algorithm idastar", nullptr);

  g_assert_cmpuint (seek (player, STEP_END), ==, 920);
  g_assert_cmpuint (search_get_shown (search_of (player, 1)), ==, 313);
  player_step (player, 1);
  player_step (player, -1);
  g_assert_cmpuint (player_get_step (player), ==, 919);
  seek (player, 0);
  player_step (player, -1);
  g_assert_cmpuint (player_get_step (player), ==, 0);
}

static void
test_playing_stops_at_the_end_and_starts_over (void)
{
  g_autoptr (Player) player = start ("S...G", nullptr, nullptr);

  player_set_speed (player, 1000);
  player_set_playing (player, true);
  while (player_is_playing (player))
    g_main_context_iteration (nullptr, true);
  g_assert_cmpuint (player_get_step (player), ==, 5);
  player_set_playing (player, true);
  g_assert_cmpuint (player_get_step (player), ==, 0);
  g_assert_true (player_is_playing (player));
}

static void
test_an_unlinked_lane_moves_alone (void)
{
  g_autoptr (Player) player = start (SAMPLE, "--algorithm bfs", nullptr);

  seek (player, 10);
  player_set_linked (player, false);
  g_assert_cmpuint (seek (player, STEP_END), ==, 313);
  g_assert_cmpuint (search_get_shown (search_of (player, 0)), ==, 10);
  player_set_active (player, 0);
  player_step (player, 1);
  g_assert_cmpuint (player_get_step (player), ==, 11);
  g_assert_cmpuint (search_get_shown (search_of (player, 1)), ==, 313);
  player_set_linked (player, true);
  g_assert_cmpuint (search_get_shown (search_of (player, 1)), ==, 11);
}

static void
test_a_restarted_lane_keeps_the_step (void)
{
  g_autoptr (Player) player = start (SAMPLE, "--algorithm bfs", nullptr);
  RunSpec spec = spec_from ("--heuristic misplaced");
  RunSpec wrong = spec_from ("--heuristic octile");

  seek (player, 500);
  g_assert_true (player_restart (player, 1, &spec, nullptr));
  g_assert_false (player_restart (player, 1, &wrong, nullptr));
  player_settle (player);
  g_assert_cmpstr (player_get_run (player, 1)->spec.heuristic, ==, "misplaced");
  g_assert_cmpuint (search_get_shown (search_of (player, 1)), ==, 500);
}

/* The later layers lie beyond what is computed ahead. */
static void
test_skips_to_each_layer (void)
{
  g_autoptr (Player) player = start (HARD_15, nullptr, "--algorithm idastar");
  guint64 firsts[7];

  for (guint i = 0; i < G_N_ELEMENTS (firsts); i++) {
    firsts[i] = skip (player, SKIP_LAYER, true);
    g_assert_cmpuint (search_get_layer (search_of (player, 0), i).first_step, ==, firsts[i]);
    g_assert_cmpfloat (search_get_layer (search_of (player, 0), i).f, ==, 41 + 2 * i);
  }
  for (guint i = G_N_ELEMENTS (firsts); i-- > 0;)
    g_assert_cmpuint (skip (player, SKIP_LAYER, false), ==, i ? firsts[i - 1] : 0);
}

static void
test_skips_over_and_out_of_subtrees (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (Player) player = start (SAMPLE, nullptr, "--algorithm idastar");
  guint64 last = seek (player, STEP_END);

  for (guint i = 0; i < 60; i++) {
    guint64 step = g_rand_int_range (random, 2, (int) last);
    bool out = g_rand_boolean (random);
    guint depth = depth_at (player, step);
    guint level = depth - (out && depth > 0);
    guint64 after = step + 1;
    guint64 before = step - 1;

    while (after < last && depth_at (player, after) > level)
      after++;
    while (depth_at (player, before) > level)
      before--;
    seek (player, step);
    g_assert_cmpuint (skip (player, out ? SKIP_OUT : SKIP_OVER, true), ==, after);
    seek (player, step);
    g_assert_cmpuint (skip (player, out ? SKIP_OUT : SKIP_OVER, false), ==, before);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/player/player/lanes-move-in-lockstep", test_lanes_move_in_lockstep);
  g_test_add_func ("/player/player/the-step-ends-at-the-longer-run", test_the_step_ends_at_the_longer_run);
  g_test_add_func ("/player/player/playing-stops-at-the-end-and-starts-over",
                   test_playing_stops_at_the_end_and_starts_over);
  g_test_add_func ("/player/player/an-unlinked-lane-moves-alone", test_an_unlinked_lane_moves_alone);
  g_test_add_func ("/player/player/a-restarted-lane-keeps-the-step", test_a_restarted_lane_keeps_the_step);
  g_test_add_func ("/player/player/skips-to-each-layer", test_skips_to_each_layer);
  g_test_add_func ("/player/player/skips-over-and-out-of-subtrees", test_skips_over_and_out_of_subtrees);
  return g_test_run ();
}
