#include "player/facts.h"
#include "player/roster.h"
#include "samples.h"
#include "support.h"

static Roster *
complete (const Run *run, RosterList list, const char *query)
{
  Roster *roster = roster_new (run, list, query);

  while (!roster_work (roster))
    ;
  return roster;
}

static void
test_lists_are_whole_and_in_order (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < test_count (60, 15); i++) {
    g_autofree char *text = i % 4 ? random_tiles (random, 4, 4, 200) : random_maze (random, 90, 90, 0.1, true);
    g_autoptr (Problem) problem = load (text, nullptr);
    RunSpec spec = random_spec (random, problem, 20000);
    g_autoptr (Run) run = run_new (problem, &spec, nullptr);
    Search *search = run->search;

    search_advance_to (search, G_MAXUINT64);
    search_show (search, g_rand_int_range (random, 0, (int) search_get_steps (search) + 1));

    SearchCounts counts = search_get_counts (search);
    g_autofree NodeId *ids = g_new (NodeId, MAX (counts.open, counts.closed) + 1);
    g_autoptr (Roster) open = complete (run, ROSTER_OPEN, "");
    g_autoptr (Roster) closed = complete (run, ROSTER_CLOSED, "");
    guint32 place;

    g_assert_cmpuint (roster_count (open), ==, search_list_open (search, ids, counts.open));
    for (guint32 row = 0; row < counts.open; row++)
      g_assert_cmpuint (roster_get (open, row, &place), ==, ids[row]);

    guint n_closed = 0;
    search_list_closed (search, ids, counts.closed);
    for (guint32 row = 0; row < roster_count (closed); row++)
      if (search_get_node (search, roster_get (closed, row, &place)).status == NODE_CLOSED)
        g_assert_cmpuint (roster_get (closed, row, &place), ==, ids[n_closed++]);
    g_assert_cmpuint (n_closed, ==, counts.closed);
  }
}

static guint32
count_matches (const char *text, const char *query)
{
  g_autoptr (Problem) problem = load (text, nullptr);
  g_autoptr (Run) run = solve (problem, "--algorithm bfs");

  search_show (run->search, search_get_steps (run->search));
  g_autoptr (Roster) roster = complete (run, ROSTER_CLOSED, query);
  return roster_count (roster);
}

static void
test_a_query_matches_whole_numbers_and_the_start_of_a_word (void)
{
  const char *row = "S............G";
  const char *roads = "start: Ash\ngoal: Élm\nAsh Ashby 1\nAshby Nash 1\nNash Élm 1\n";

  g_assert_cmpuint (count_matches (row, "1,0"), ==, 1);
  g_assert_cmpuint (count_matches (row, "( 11 0 )"), ==, 1);
  g_assert_cmpuint (count_matches (row, "1"), ==, 1);
  g_assert_cmpuint (count_matches (row, "14,0"), ==, 0);
  g_assert_cmpuint (count_matches (roads, "ash"), ==, 2);
  g_assert_cmpuint (count_matches (roads, "él"), ==, 1);
}

static void
test_effective_branching_factor (void)
{
  g_assert_cmpfloat_with_epsilon (effective_branching_factor (2 + 4 + 8, 3), 2, 1e-9);
  g_assert_cmpfloat_with_epsilon (effective_branching_factor (52, 5), 1.92, 0.005);
  g_assert_cmpfloat_with_epsilon (effective_branching_factor (7, 1), 7, 1e-9);
  g_assert_cmpfloat_with_epsilon (effective_branching_factor (40, 40), 1, 1e-6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/player/roster/lists-are-whole-and-in-order", test_lists_are_whole_and_in_order);
  g_test_add_func ("/player/roster/a-query-matches-whole-numbers-and-the-start-of-a-word",
                   test_a_query_matches_whole_numbers_and_the_start_of_a_word);
  g_test_add_func ("/player/facts/effective-branching-factor", test_effective_branching_factor);
  return g_test_run ();
}
