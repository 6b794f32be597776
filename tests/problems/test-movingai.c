#include "sample-map.h"
#include "support.h"

#define HEADER "type octile\nheight 2\nwidth 4\nmap\n"
#define ENDS "--start 0,0 --goal 3,1"

static void
test_terrain_and_spellings_of_the_header (void)
{
  assert_map (HEADER ".SG@\nTWO.\n", ENDS, "S..#/###G");
  assert_map (HEADER ".SG@\n\nTWO.  \nText after the rows\n", ENDS, "S..#/###G");
  assert_map ("My map\r\nType Octile\r\nWidth: 4\r\nHeight\t2\r\nMAP\r\n.sg@\r\ntwo.", ENDS, "S..#/###G");
}

static void
test_moves_eight_ways_unless_told (void)
{
  g_autoptr (Problem) eight = load (HEADER "....\n....\n", ENDS);
  g_autoptr (Problem) four = load (HEADER "....\n....\n", ENDS " --moves 4");

  g_assert_cmpfloat_with_epsilon (solve_cost (eight, nullptr), 2 + G_SQRT2, 1e-12);
  g_assert_cmpfloat (solve_cost (four, nullptr), ==, 4);
}

static void
test_mistakes_are_named_with_their_line (void)
{
  assert_refused (HEADER "S...\n...G\n", nullptr, "no start and no goal");
  assert_refused (HEADER "....\n", ENDS, "input:5: the map ends after 1 of its 2 rows");
  assert_refused (HEADER "....\n.....\n", ENDS, "input:6: this row has 5 cells");
  assert_refused (HEADER "..é.\n....\n", ENDS, "input:5: “é” is no terrain");
  assert_refused ("type octile\nheight 2\nmap\n..\n", ENDS, "no “width” line");
  assert_refused ("type octile\nheight -2\nwidth 4\nmap\n", ENDS, "input:2: the height must be a whole number");
  assert_refused ("type octile\nheight 0\nwidth 4\nmap\n", ENDS, "input:2: the map has no cells");
  assert_refused ("type octile\nheight 4294967296\nwidth 4294967296\nmap\n", ENDS, "input:2: the map is too large");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/problems/movingai/terrain-and-spellings-of-the-header", test_terrain_and_spellings_of_the_header);
  g_test_add_func ("/problems/movingai/moves-eight-ways-unless-told", test_moves_eight_ways_unless_told);
  g_test_add_func ("/problems/movingai/mistakes-are-named-with-their-line", test_mistakes_are_named_with_their_line);
  return g_test_run ();
}
