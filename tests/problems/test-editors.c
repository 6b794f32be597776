#include "problems/editor.h"
#include "problems/graph/graph-problem.h"
#include "problems/grid/grid.h"
#include "sample-edits.h"
#include "support.h"

#define FIELD "S....\n.....\n....G\n"
#define DOTS "%%%%%%\n%P . %\n%   .%\n%%%%%%\n"
#define LINE "directed\nstart: S\ngoal: G\nfrom to cost\nS A 2\nA G 6\n\nnode x y\nS 0 0\nA 1 0\nG 4 0\n"
#define KNIGHTS "1\n11111\n01111\n00*11\n00001\n00000\n"
#define ROTATION "1 1 1 1 3 2 3 2 3 1 3 2 2 3 1 2 2 2 3 1 2 1 3 3\n0\n"

#define PLACE(index) { SITE_PLACE, index }
#define LINK(index) { SITE_LINK, index }
#define STROKE(...)                                                                                                    \
  &(Stroke){ (Site[]){ __VA_ARGS__ }, sizeof ((Site[]){ __VA_ARGS__ }) / sizeof (Site), brush, .cost = 5 }

static guint brush = 1;

/* `expected` is the new problem as it is spelt, null for no change, or after a "!" a part of the refusal. */
static void
take (Problem **problem, Problem *made, GError *error, const char *expected)
{
  if (expected && *expected == '!') {
    g_assert_nonnull (error);
    g_assert_nonnull (strstr (error->message, expected + 1));
    g_clear_error (&error);
    expected = nullptr;
  }
  g_assert_no_error (error);
  g_assert_cmpint (made == nullptr, ==, expected == nullptr);
  if (made) {
    assert_spelt (made, expected);
    problem_unref (*problem);
    *problem = made;
  }
}

static void
use (Problem **problem, const char *tool, const Stroke *stroke, const char *expected)
{
  GError *error = nullptr;
  Problem *made = editor_find_tool (editor_find (*problem), tool)->apply (*problem, stroke, &error);

  take (problem, made, error, expected);
}

static void
type (Problem **problem, Site site, const char *key, const char *text, const char *expected)
{
  GError *error = nullptr;
  Problem *made = editor_find (*problem)->set_field (*problem, site, key, text, &error);

  take (problem, made, error, expected);
}

static Site
cell (guint width, guint x, guint y, End end)
{
  return (Site){ SITE_PLACE, map_cell (&(Map){ .pitch = width + 2 }, x, y), end };
}

#define AT(x, y) cell (5, x, y, END_NONE)

static void
test_walls_and_terrain (void)
{
  g_autoptr (Problem) problem = load (FIELD, nullptr);

  use (&problem, "wall", STROKE (AT (2, 0), AT (2, 2)), "S.#../..#../..#.G");
  g_assert_cmpfloat (solve_cost (problem, nullptr), ==, -1);
  use (&problem, "wall", STROKE (AT (2, 1)), "S.#../...../..#.G");
  use (&problem, "terrain", STROKE (AT (2, 0), AT (2, 2)), "S.#../..5../..#.G");
  g_assert_cmpfloat (solve_cost (problem, nullptr), ==, 10);
  use (&problem, "erase", STROKE (AT (1, 1)), nullptr);
  use (&problem, "erase", STROKE (AT (2, 0), { SITE_NONE }, AT (2, 2)), "S..../..5../....G");
  brush = MAX_BRUSH;
  use (&problem, "wall", STROKE (AT (1, 1)), "S####/#####/####G");
  brush = 1;
  use (&problem, "clear", nullptr, "S..../...../....G");
  use (&problem, "clear", nullptr, nullptr);
}

static void
test_a_slanting_wall_stops_diagonal_moves (void)
{
  g_autoptr (Problem) problem = load (FIELD, "--moves 8");

  use (&problem, "wall", STROKE (AT (3, 0), AT (1, 2)), "S..#./..##./.##.G");
  g_assert_cmpuint (((const Grid *) problem)->moves, ==, 8);
  g_assert_cmpfloat (solve_cost (problem, "--corners always"), ==, -1);
}

static void
test_the_ends_of_a_grid (void)
{
  g_autoptr (Problem) problem = load ("S.#..\n.....\n....G\n", nullptr);

  use (&problem, "wall", STROKE (cell (5, 0, 0, END_START), AT (1, 0), AT (2, 0)), ".S#../...../....G");
  use (&problem, "erase", STROKE (cell (5, 4, 2, END_GOAL), AT (3, 0)), ".S#G./...../.....");
  g_assert_cmpfloat (solve_cost (problem, nullptr), ==, 4);
  use (&problem, "goal", STROKE (AT (2, 0)), "!is a wall");
  use (&problem, "goal", STROKE (cell (5, 3, 0, END_GOAL)), nullptr);
  use (&problem, "start", STROKE (AT (0, 2)), "..#G./...../S....");

  g_autoptr (Problem) diagonal = editor_set_option (problem, "moves", "8", nullptr);
  assert_spelt (diagonal, "..#G./...../S....");
  g_assert_cmpuint (((const Grid *) diagonal)->moves, ==, 8);
}

static void
test_dots (void)
{
  g_autoptr (Problem) problem = load (DOTS, "--goal all-dots");

  use (&problem, "dot", STROKE (cell (6, 1, 2, END_NONE), cell (6, 1, 0, END_NONE)), "######/#S.G.#/#G..G#/######");
  g_assert_cmpfloat (solve_cost (problem, nullptr), ==, 6);
  use (&problem, "wall", STROKE (cell (6, 3, 1, END_NONE)), "######/#S.#.#/#G..G#/######");
  use (&problem, "dot", STROKE (cell (6, 1, 2, END_NONE), cell (6, 4, 2, END_NONE)), "!at least one dot");
  use (&problem, "start", STROKE (cell (6, 4, 2, END_NONE)), "######/#..#.#/#G..S#/######");
  use (&problem, "start", STROKE (cell (6, 1, 1, END_NONE)), "######/#S.#.#/#G...#/######");
}

static void
test_tiles (void)
{
  g_autoptr (Problem) problem = load ("1 2 3 4 5 6 7 8 0", nullptr);

  use (&problem, "slide", STROKE (PLACE (2)), "1 2 0 4 5 3 7 8 6");
  use (&problem, "slide", STROKE (PLACE (3)), "!row or column");
  use (&problem, "slide", STROKE (PLACE (2)), nullptr);
  g_assert_cmpfloat (solve_cost (problem, nullptr), ==, 2);
  use (&problem, "swap", STROKE (PLACE (0), PLACE (1)), "2 1 0 4 5 3 7 8 6");
  g_assert_cmpfloat (solve_cost (problem, nullptr), ==, -1);
  for (guint32 seed = 0; seed < 20; seed++) {
    const Tool *shuffle = editor_find_tool (editor_find (problem), "shuffle");
    g_autoptr (Problem) shuffled = shuffle->apply (problem, &(Stroke){ .seed = seed }, nullptr);
    g_assert_cmpfloat (solve_cost (shuffled, nullptr), >, 0);
  }
  type (&problem, (Site){}, "board", "1 2 3 4 5 6 7 7 0", "!7");
  type (&problem, (Site){}, "board", "1 2 3 / 4 5 6 / 7 x 8", "1 2 3 4 5 6 7 0 8");
  use (&problem, "reset", nullptr, "1 2 3 4 5 6 7 8 0");
}

static void
test_pancakes (void)
{
  g_autoptr (Problem) problem = load ("4\n10 20 30 40", "--format pancake");

  use (&problem, "flip", STROKE (PLACE (2)), "30 20 10 40");
  use (&problem, "flip", STROKE (PLACE (0)), nullptr);
  use (&problem, "move", STROKE (PLACE (0), PLACE (3)), "20 10 40 30");
  use (&problem, "move", STROKE (PLACE (2), PLACE (1)), "20 40 10 30");
  use (&problem, "eat", nullptr, "3 1 2");
  use (&problem, "add", nullptr, "4 3 1 2");
  type (&problem, (Site){}, "stack", " 2  1 ", "2 1");
  type (&problem, (Site){}, "stack", "7", "!Type the sizes");
  type (&problem, (Site){}, "stack", "2 big", "!Type the sizes");
  use (&problem, "eat", nullptr, "!at least 2");
}

static void
test_knights_and_rotation (void)
{
  g_autoptr (Problem) knights = load (KNIGHTS, nullptr);
  g_autoptr (Problem) rotation = load (ROTATION, nullptr);

  use (&knights, "jump", STROKE (PLACE (0)), "!knight’s move");
  use (&knights, "jump", STROKE (PLACE (1)), "1*111 01111 00111 00001 00000");
  use (&knights, "swap", STROKE (PLACE (0), PLACE (24)), "0*111 01111 00111 00001 00001");
  type (&knights, (Site){}, "board", "11111 01111 00*11 00001 00000", "11111 01111 00*11 00001 00000");
  type (&rotation, (Site){}, "board", "9", "!Not possible: “9” cannot be");
  use (&rotation, "pull", STROKE (LINK (0)), "1 1 3 1 3 2 2 2 3 1 3 2 2 3 1 2 2 2 3 1 3 1 1 3");
  g_assert_cmpfloat (solve_cost (rotation, nullptr), ==, 1);
  use (&rotation, "swap", STROKE (PLACE (0), PLACE (23)), "3 1 3 1 3 2 2 2 3 1 3 2 2 3 1 2 2 2 3 1 3 1 1 1");
}

static void
test_drawing_a_graph (void)
{
  g_autoptr (Problem) problem = load (LINE, nullptr);

  use (&problem, "node", STROKE ({ SITE_SPACE, .x = 0, .y = -3 }), ">S@0,0 A@1,0 G*@4,0 B@0,3 | S>A:2 A>G:6");
  use (&problem, "arc", STROKE (PLACE (3), PLACE (2)), ">S@0,0 A@1,0 G*@4,0 B@0,3 | S>A:2 A>G:6 B>G:10");
  use (&problem, "arc", STROKE (PLACE (3), PLACE (2)), nullptr);
  use (&problem, "move", STROKE ({ SITE_PLACE, 1, .x = 1.25 }, { SITE_SPACE, .x = 2.25, .y = 1 }, { SITE_NONE }),
       ">S@0,0 A@2,-1 G*@4,0 B@0,3 | S>A:2 A>G:6 B>G:10");
  use (&problem, "delete", STROKE (PLACE (0)), "!is the start");
  use (&problem, "delete", STROKE (PLACE (2)), "!is the goal");
  use (&problem, "start", STROKE (PLACE (3), { SITE_SPACE }), "S@0,0 A@2,-1 G*@4,0 >B@0,3 | S>A:2 A>G:6 B>G:10");
  use (&problem, "delete", STROKE (PLACE (0)), "A@2,-1 G*@4,0 >B@0,3 | A>G:6 B>G:10");
  g_assert_cmpfloat (solve_cost (problem, nullptr), ==, 10);
  use (&problem, "goal", STROKE (PLACE (0)), "A*@2,-1 G@4,0 >B@0,3 | A>G:6 B>G:10");
  use (&problem, "delete", STROKE (LINK (0)), "A*@2,-1 G@4,0 >B@0,3 | B>G:10");
  use (&problem, "clear", nullptr, "A*@2,-1 >B@0,3 |");
  use (&problem, "clear", nullptr, nullptr);
}

static void
test_typing_in_a_graph (void)
{
  g_autoptr (Problem) problem = load ("start: S\ngoal: G\nfrom to cost\nS A 2\nA G 6\n", nullptr);

  type (&problem, (Site) LINK (0), "cost", " 0.25 ", ">S A G* | S-A:0.25 A-G:6");
  g_assert_cmpfloat (solve_cost (problem, nullptr), ==, 6.25);
  type (&problem, (Site) LINK (0), "cost", "-1", "!not a number from 0");
  type (&problem, (Site) LINK (0), "cost", "", "!not a number from 0");
  type (&problem, (Site) PLACE (1), "name", "G", "!Another node");
  type (&problem, (Site) PLACE (1), "name", " ", "!one line");
  type (&problem, (Site) PLACE (2), "name", "a, <b>", ">S A a, <b>* | S-A:0.25 A-a, <b>:6");
  type (&problem, (Site) PLACE (1), "h", "1.5", ">S=0 A=1.5 a, <b>*=0 | S-A:0.25 A-a, <b>:6");
  type (&problem, (Site) PLACE (0), "h", "inf", ">S=inf A=1.5 a, <b>*=0 | S-A:0.25 A-a, <b>:6");
  type (&problem, (Site) PLACE (0), "h", "many", "!not a number");
  use (&problem, "clear", nullptr, ">S=0 a, <b>*=0 |");
}

/* Names that a list of names would not tell apart. */
static void
test_an_option_keeps_the_ends_of_a_graph (void)
{
  g_autoptr (Problem) problem = load ("start: S\ngoal: A, B\nfrom to cost\nS A 2\nS B 6\nS C 1\n", nullptr);

  type (&problem, (Site) PLACE (1), "name", "S, C", ">S S, C* B* C | S-S, C:2 S-B:6 S-C:1");

  g_autoptr (GError) error = nullptr;
  g_autoptr (Problem) second = editor_set_option (problem, "kth", "2", &error);
  g_assert_no_error (error);
  assert_spelt (second, ">S S, C* B* C | S-S, C:2 S-B:6 S-C:1");
  use (&second, "delete", STROKE (PLACE (3)), ">S S, C* B* | S-S, C:2 S-B:6");
  g_assert_cmpuint (((const GraphProblem *) second)->k, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/editors/walls-and-terrain", test_walls_and_terrain);
  g_test_add_func ("/editors/a-slanting-wall-stops-diagonal-moves", test_a_slanting_wall_stops_diagonal_moves);
  g_test_add_func ("/editors/the-ends-of-a-grid", test_the_ends_of_a_grid);
  g_test_add_func ("/editors/dots", test_dots);
  g_test_add_func ("/editors/tiles", test_tiles);
  g_test_add_func ("/editors/pancakes", test_pancakes);
  g_test_add_func ("/editors/knights-and-rotation", test_knights_and_rotation);
  g_test_add_func ("/editors/drawing-a-graph", test_drawing_a_graph);
  g_test_add_func ("/editors/typing-in-a-graph", test_typing_in_a_graph);
  g_test_add_func ("/editors/an-option-keeps-the-ends-of-a-graph", test_an_option_keeps_the_ends_of_a_graph);
  return g_test_run ();
}
