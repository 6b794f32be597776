#include "sample-map.h"
#include "samples.h"
#include "support.h"

static void
test_spellings_of_one_maze (void)
{
  static const char *const texts[] = {
    "S.#.\n#..#\n##.G\n",
    "A #\n#  #\n## B",
    "s *\r\n*  *\r\n** e\r\n",
    "S █\n█  █\n██ G\n",
    "S X \nX  X\nXX G\n",
    "\n\nS.#.\n#..#\n##.G\n\n\n",
    "3 4\nS.#.\n#..#\n##.G\n",
    "Stage 1\nS.#.\n#..#\n##.G\nDrawn for the quiz\n",
    "S.#.\n\n#..#\n\n##.G\n",
    "```\nS.#.\n#..#\n##.G\n```\n",
    "A,0,1,0\n1,0,0,1\n1,1,0,B\n",
    "S010\n1001\n110F\n",
    "sep=;\nA;0;1;0\n1;0;0;1\n;;;\n1;1;0;B\n",
    "A\t0.0\t1.0\t0.0\n1.0\t0.0\t0.0\t1.0\n1.0\t1.0\t0.0\tB\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_map (texts[i], nullptr, "S.#./#..#/##.G");
}

static void
test_tables_take_their_ends_from_options (void)
{
  assert_map ("[[0, 1],\n [0, 0]]\n", "--start 0,0 --goal 1,1", "S#/.G");
  assert_map ("1001\n1000\n", "--start 1,0 --goal 3,1", "#S.#/#..G");
  assert_map ("0.00e+00 1.00e+00\n0.00e+00 0.00e+00\n", "--start 0,0 --goal 1,1", "S#/.G");
}

static void
test_digits_are_terrain_even_in_the_first_row (void)
{
  assert_map ("234\nS9G\n", nullptr, "234/S9G");
  assert_map ("23 4\nS1#G\n", nullptr, "23.4/S.#G");
  assert_map ("S##G\n    \n", nullptr, "S##G/....");
}

/* Floor reads as blanks, terrain as tiles and walls as comments. */
static void
test_no_maze_is_taken_for_another_format (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  assert_map ("S###\n123#\n45.#\n###G\n", nullptr, "S###/.23#/45.#/###G");
  for (guint i = 0; i < test_count (5000, 500); i++) {
    g_autofree char *text = random_maze (random, 2 + i % 13, 1 + i % 11, i % 4 * 0.1, true);
    g_autofree char *picture = g_strdelimit (g_strchomp (g_strdup (text)), "\n", '/');
    assert_map (text, nullptr, picture);
  }
}

static void
test_mistakes_are_named_with_their_line (void)
{
  g_autofree char *floor = g_strnfill (20000, '.');
  g_autofree char *wide = g_strconcat ("S", floor, "G", nullptr);

  assert_refused ("#####\n#S G#\n#S  #\n", nullptr, "input:3: there is a second start");
  assert_refused ("#####\n#S G#\n#G  #\n", nullptr, "input:3: there is a second goal");
  assert_refused ("#####\n#  G#\n#####\n", nullptr, "the map has no start");
  assert_refused ("#####\n#S\tG#\n#####\n", nullptr, "input:2: a tab");
  assert_refused ("A,0,0,1\n1,0,0\n1,1,0,B\n", nullptr, "input:2: this row has 3 cells");
  assert_refused ("A,0,0,1\n1,NaN,0,0\n1,1,0,B\n", nullptr, "input:2: “NaN” is no cell");
  assert_refused ("A,0,0,1\nNaN,1,0,1\n0,0,0,0\n0,1,1,B\n", nullptr, "input:2: “NaN” is no cell");
  assert_refused ("1,#DIV/0!,1,1\nA,0,0,1\n1,0,0,0\n1,1,0,B\n", nullptr, "input:1: “#DIV/0!” is no cell");
  assert_refused ("A,0,0,1\n1,0,0,B\n1,1,0,0\n1,1,wall,1\n", nullptr, "input:4: “wall” is no cell");
  assert_refused ("S,.,.,.\n.,#,.,G\n", "--format maze", "input:1: “.” is no cell");
  assert_refused (wide, nullptr, "the map is too large");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/problems/maze/spellings-of-one-maze", test_spellings_of_one_maze);
  g_test_add_func ("/problems/maze/tables-take-their-ends-from-options", test_tables_take_their_ends_from_options);
  g_test_add_func ("/problems/maze/digits-are-terrain-even-in-the-first-row",
                   test_digits_are_terrain_even_in_the_first_row);
  g_test_add_func ("/problems/maze/no-maze-is-taken-for-another-format", test_no_maze_is_taken_for_another_format);
  g_test_add_func ("/problems/maze/mistakes-are-named-with-their-line", test_mistakes_are_named_with_their_line);
  return g_test_run ();
}
