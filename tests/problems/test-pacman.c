#include "sample-map.h"
#include "support.h"

static void
test_all_but_walls_is_floor (void)
{
  assert_map ("%%%%%%\n%PoG.%\n%%%%%%\n", nullptr, "######/#S..G#/######");
  assert_map ("A small level\r\n\r\n%%%%%%\r\n%p1 .%\r\n%%%%%%", nullptr, "######/#S..G#/######");
  assert_map ("%%%%\n%P\n%%.%\n", nullptr, "####/#S../##G#");
}

static void
test_stray_white_space_adds_no_cells (void)
{
  assert_map ("%%%%%\n%P .% \n%%%%%\t\n", nullptr, "#####/#S.G#/#####");
  assert_map (" \n%%%%%\n%P.     \n%%%%%\n  \n", nullptr, "#####/#SG../#####");
}

static void
test_several_dots_need_a_goal (void)
{
  assert_refused ("%%%%%\n%.P.%\n%%%%%\n", nullptr, "the layout has 2 dots; choose --goal all-dots");
  assert_map ("%%%%%\n%.P.%\n%%%%%\n", "--goal 1,1", "#####/#GS.#/#####");
}

static void
test_mistakes_are_named (void)
{
  assert_refused ("%%%%\n%P.%\n%P %\n", nullptr, "input:3: there is a second start");
  assert_refused ("%%%%\n%PG%\n%%%%\n", nullptr, "the map has no goal");
  assert_refused ("%%%%\n% .%\n%%%%\n", nullptr, "the map has no start");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/problems/pacman/all-but-walls-is-floor", test_all_but_walls_is_floor);
  g_test_add_func ("/problems/pacman/several-dots-need-a-goal", test_several_dots_need_a_goal);
  g_test_add_func ("/problems/pacman/mistakes-are-named", test_mistakes_are_named);
  g_test_add_func ("/problems/pacman/stray-white-space-adds-no-cells", test_stray_white_space_adds_no_cells);
  return g_test_run ();
}
