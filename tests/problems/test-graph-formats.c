/* The formats of graphs other than edge lists, each without --format. */
#include "problems/graph/graph-problem.h"
#include "scratch.h"
#include "support.h"

#define ENDS "--start a --goal c"
#define GRAPHML(keys, direction, body)                                                                                 \
  "<?xml version='1.0'?>\n<graphml xmlns='http://graphml.graphdrawing.org/xmlns'>" keys                                \
  "\n<graph edgedefault='" direction "'>\n" body "</graph></graphml>\n"
#define LENGTH_KEY "<key id='k' for='edge' attr.name='length' attr.type='string'/>"
#define XML_EDGE(from, to, length) "<edge source='" from "' target='" to "'><data key='k'>" length "</data></edge>\n"

static const Graph *
graph_of (const Problem *problem)
{
  g_assert_true (problem->kind == &graph_kind);
  return ((const GraphProblem *) problem)->graph;
}

/* `wanted` is each vertex with its arcs, in their order: "a>b:1,c:2 b> c>". */
static void
assert_arcs (const char *text, const char *options, const char *wanted)
{
  g_autoptr (Problem) problem = load (text, options);
  const Graph *graph = graph_of (problem);
  const Arcs *arcs = &((const GraphProblem *) problem)->arcs;
  g_autoptr (GString) found = g_string_new (nullptr);

  for (guint32 vertex = 0; vertex < graph->n_vertices; vertex++) {
    g_string_append_printf (found, "%s%s>", vertex ? " " : "", graph_get_name (graph, vertex));
    for (const Arc *arc = arcs_begin (arcs, vertex); arc < arcs_end (arcs, vertex); arc++)
      g_string_append_printf (found, "%s%s:%g", arc == arcs_begin (arcs, vertex) ? "" : ",",
                              graph_get_name (graph, arc->head),
                              (double) arc->cost / (double) decimal_power (graph->places));
  }
  if (!g_str_equal (found->str, wanted))
    g_error ("wanted “%s” and got “%s”, for:\n%s", wanted, found->str, text);
}

static void
assert_warns (const char *text, const char *options, const char *clue)
{
  g_autoptr (Problem) problem = load (text, options);

  assert_contains (graph_of (problem)->warnings->str, clue);
}

static void
test_matrix_as_people_save_it (void)
{
  static const char *const texts[] = {
    "from,a,b,c\na,0,1.5,-1\nb,-1,0,0\nc,4,-1,0\n",
    "\xef\xbb\xbf;a;b;c\r\na;0;1,5;-1\r\nb;-1;0;0\r\nc;4;-1,0;0",
    "Roads, 2024\r\r\ta\tb\tc\ra\t0\t1.5\tinf\rb\tINF\t0\t0\rc\t4\t∞\t0\r",
    "\"\",\"a\",\"b\",\"c\"\n\"a\",,1.5,\n,,,\n# a remark\n\"b\",,,0\n\"c\",4,,\n",
    "   a  b   c\na  0  1.5 -\nb  -  0   0\nc  4  -   0\n",
    ",,a,b,c,\n,C,4,x,0,\n,A,0,1.5,x,\n,B,x,0,0,\nSource: a survey\n",
    ",a,b,c\na,0,1.5,−1\nb,−1,0,0\nc,4,−1,0\n",
    "#,a,b,c\na,0,1.5,-1\nb,-1,0,0\nc,4,-1,0\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_arcs (texts[i], ENDS, "a>b:1.5 b>c:0 c>a:4");
  assert_arcs (",北京,\"Rome, GA\"\n北京,0,7\n\"Rome, GA\",7,0\n", "--start 北京 --goal 北京 --directed",
               "北京>Rome, GA:7 Rome, GA>北京:7");
  assert_arcs (",1,2,3\n1,0,5,-1\n2,-1,0,6\n3,-1,-1,0\n", "--start 1 --goal 3", "1>2:5 2>3:6 3>");
  assert_arcs ("0 5 -1 -1\n-1 0 6 -1\n-1 -1 0 7\n1 -1 -1 0\n", "--start 0 --goal 3", "0>1:5 1>2:6 2>3:7 3>0:1");
}

static void
test_matrix_of_many_columns (void)
{
  g_autoptr (GString) text = g_string_new (nullptr);

  for (int row = -1; row < 200; row++) {
    g_string_append_printf (text, "v%d", row);
    for (int column = 0; column < 200; column++)
      g_string_append_printf (text, row < 0 ? ",v%d" : ",%d", row < 0 ? column : column == row + 1 ? 3 : -1);
    g_string_append_c (text, '\n');
  }

  g_autoptr (Problem) problem = load (text->str, "--start v0 --goal v199");
  g_assert_cmpfloat (solve_cost (problem, nullptr), ==, 3 * 199);
}

static void
test_matrix_zeros_are_never_guessed (void)
{
  static const char doubtful[] = ",a,b,c\na,0,2,0\nb,2,0,3\nc,0,3,0\n";

  assert_refused (doubtful, ENDS, "choose --format matrix (Matrix, 0 is a cost) or --format adjacency");
  assert_arcs (doubtful, ENDS " --format matrix", "a>b:2,c:0 b>a:2,c:3 c>a:0,b:3");
  assert_arcs (doubtful, ENDS " --format adjacency", "a>b:2 b>a:2,c:3 c>b:3");
  assert_arcs (",a,b,c\na,0,1,0\nb,0,0,1\nc,0,0,0\n", ENDS, "a>b:1 b>c:1 c>");
  assert_refused ("0 5 2\n5 0 1\n2 1 0\n", "--start 0 --goal 2", "or --format edges");
}

static void
test_matrix_mistakes (void)
{
  assert_refused (",a,b,c\na,0,1,-1\nb,1,0,far\nc,-1,1,0\n", ENDS, "input:3: the cost, “far”, is not a number");
  assert_refused (",a,b,c\na,0,1,-1\nb,1,0,-2\nc,-1,1,0\n", ENDS, "input:3: the cost is negative");
  assert_refused (",a,b,c\na,0,1,-1\nb,1,0\nc,-1,1,0\n", ENDS, "input:3: this row should have 3 costs, and has 2");
  assert_refused (",a,b,c\na,0,1,-1\nb,1,0,1,5\n", ENDS, "input:3: this row should have 3 costs, and has 4");
  assert_refused (",a,b,c\na,0,1,-1\nb,1,0,1\n", ENDS, "input:3: the matrix ends without a row for “c”");
  assert_refused (",a,b,c\na,0,1,-1\nd,1,0,1\n", ENDS, "input:3: no column is named “d”");
  assert_refused (",a,b,c\na,0,1,-1\na,1,0,1\n", ENDS, "input:3: two rows are named “a”");
  assert_refused (",a,b,c\nd,0,1,-1\nb,1,0,1\nc,-1,1,0\n", ENDS, "input:2: no column is named “d”");
  assert_refused (",a,b,b\na,0,1,-1\nb,1,0,1\n", ENDS, "input:1: two columns are named “b”");
  assert_refused (",a,c\na,0,\"1,234\"\nc,-1,0\n", ENDS, "input:2: “1,234” could have a decimal comma or thousands");
}

static void
test_dot_costs_and_directions (void)
{
  assert_arcs ("digraph{a->b[label=2,weight=9];b->c[label=road;weight=\"3.5\"] c->a[len=4] c->b}", ENDS,
               "a>b:2 b>c:3.5 c>a:4,b:1");
  assert_arcs ("My graph\r\n/* graph x { */\r\nSTRICT Graph \"a map\"\r\n{ size=\"5,5\" node [shape=box]\r\n"
               "edge [weight=2] c [label=See] b // b -- d\r\na -- b -- c }",
               ENDS, "c>b:2 b>a:2,c:2 a>b:2");
  assert_arcs ("digraph { a -> b [dir=both] a -> c:n [dir=back] subgraph s { d } -> {a c} }", ENDS,
               "a>b:1 b>a:1 c>a:1 d>a:1,c:1");
  assert_arcs ("graph { a -- \"say \\\"hi\\\"\" -- 北京 -- c }", ENDS " --directed",
               "a>say \"hi\":1 say \"hi\">北京:1 北京>c:1 c>");
  assert_arcs ("digraph { a->b [cost=3] b->c [length=4] c->a [distance=5] }", ENDS, "a>b:3 b>c:4 c>a:5");
  assert_arcs ("digraph { b c d a; a->d; a->b; a->c }", ENDS, "b> c> d> a>d:1,b:1,c:1");
}

static void
test_dot_positions_and_doubts (void)
{
  g_autoptr (Problem) problem = load ("graph { a [pos=\"1,2!\", h=7] c [h=0, pos=\"3.5,-4\"] a -- c }", ENDS);

  g_assert_cmpfloat (graph_of (problem)->positions[1].x, ==, 3.5);
  g_assert_cmpfloat (graph_of (problem)->positions[1].y, ==, -4);
  g_assert_cmpint (graph_of (problem)->estimates[0].value.digits, ==, 7);
  assert_warns ("graph { a [h=1] a -- c }", ENDS, "gets 0: “c”");
  assert_refused ("graph {\na -- c\nc [h=near] }", ENDS, "input:3: the value of h, “near”");
  assert_warns ("graph { a -- c [label=\"5 km\"] }", ENDS, "1 edge has no number as its label");
  assert_warns ("graph { a -- c }\ngraph { d }", ENDS, "only the first");
  assert_warns ("graph {\n a -- c -- 1b }", ENDS, "input:2: warning: syntax ambiguity");
  assert_refused ("title\ngraph {\na -- b\nb -> c }", ENDS, "input:4: syntax error near '->'");
  assert_refused ("graph {\na -- c [label=\"1]\n", ENDS, "input:2: syntax error");
  assert_refused ("graph {\na -- b\nb -- c [weight=far] }", ENDS, "input:3: the cost, “far”, is not a number");
  assert_refused ("graph {\na -- b\nb -- c [label=-2] }", ENDS, "input:3: the cost is negative");
  assert_refused ("graph { }", ENDS, "no nodes");
}

/* Opening a pipe that nobody writes to would never end. */
static void
test_no_other_file_is_read (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *pipe = scratch_make_pipe (scratch, "pipe");
  g_autofree char *dot = g_strdup_printf ("graph { layout=dot; a [image=\"%s\", shapefile=\"%s\", shape=epsf]\n"
                                          "c [label=<<TABLE><TR><TD><IMG SRC=\"%s\"/></TD></TR></TABLE>>] a -- c }",
                                          pipe, pipe, pipe);
  g_autofree char *xml = g_strdup_printf ("<!DOCTYPE graphml [<!ENTITY e SYSTEM '%s'>]>\n<graphml>&e;</graphml>", pipe);

  assert_arcs (dot, ENDS, "a>c:1 c>a:1");
  assert_refused (xml, ENDS, "input:1: declared entities, such as “e”, are not read");
}

static void
test_graphml (void)
{
  assert_arcs (GRAPHML ("<key id='w' for='edge' attr.name='weight'/>" LENGTH_KEY, "directed",
                        "<node id='c'/>" XML_EDGE ("a", "R&amp;D", " 1.5 ") XML_EDGE ("a", "R&amp;D", "9")
                          XML_EDGE ("R&amp;D", "c", "<![CDATA[2]]>") "<data key='g'>7</data>"),
               ENDS, "c> a>R&D:1.5 R&D>c:2");
  assert_arcs ("A title\n\n" GRAPHML ("<key id='w' attr.name='Weight'><default>3</default></key>", "undirected",
                                      "<edge source='a' target='b'/><edge source='b' target='c' directed='true'/>"),
               ENDS, "a>b:3 b>a:3,c:3 c>");
  assert_arcs (GRAPHML ("", "undirected", "<edge source='a' target='c'/>"), ENDS " --directed", "a>c:1 c>");

  g_autoptr (Problem) problem =
    load (GRAPHML ("<key id='p' for='node' attr.name='y'/><key id='q' for='node' attr.name='x'/>", "directed",
                   "<node id='a'><data key='p'>51.5</data><data key='q'>-2.25</data></node>"),
          "--start a --goal a");
  g_assert_cmpfloat (graph_of (problem)->positions[0].x, ==, -2.25);
  g_assert_cmpfloat (graph_of (problem)->positions[0].y, ==, 51.5);
  g_assert_cmpfloat (graph_of (problem)->defaults.latitude, ==, 0);
}

static void
test_graphml_mistakes (void)
{
  assert_warns (GRAPHML (LENGTH_KEY, "directed", "<edge source='a' target='c'/>"), ENDS, "input:4: warning: 1 edge");
  assert_refused (GRAPHML (LENGTH_KEY, "directed", XML_EDGE ("a", "c", "nan")), ENDS, "input:4: the cost, “nan”");
  assert_refused (GRAPHML (LENGTH_KEY, "directed", XML_EDGE ("a", "c", "-1")), ENDS, "input:4: the cost is negative");
  assert_refused (GRAPHML ("", "directed", "<edge source='a'/>"), ENDS, "input:4: this element has no “target”");
  assert_refused (GRAPHML ("", "directed", "<hyperedge/>"), ENDS, "input:4: a hyperedge");
  assert_refused ("<graphml><graph>\n<node id='a'/>\n<node", ENDS, "input:3: the XML is broken or cut short");
}

static void
test_dimacs (void)
{
  static const char ends[] = "--start 1 --goal 3";

  assert_arcs ("c a road\np sp 4 2\nc\na 3 1 0\na 1 2 7\n\na 1 2 5\nc the end", ends, "1>2:5 2> 3>1:0 4>");
  assert_arcs ("A road map\rP\tSP\t3\t1\r\tA\t1\t3\t2,5\r", ends, "1>3:2.5 2> 3>");
  assert_arcs ("p sp 20000000 1\na 3 1 2\n", ends, "3>1:2 1>");
  assert_refused ("p sp 3 3\na 1 2 1\na 2 3 1\n", ends,
                  "input:1: the header promises 3 arcs, and the file ends after 2");
  assert_refused ("p sp 3 1\na 1 4 1\n", ends, "input:2: “4” is not a node");
  assert_refused ("p sp 3 1\na 0 1 1\n", ends, "input:2: “0” is not a node");
  assert_refused ("p sp 3 1\na 1 3\n", ends, "input:2: this line is neither “a FROM TO COST”");
  assert_refused ("p sp 3 1\na 1 3 -1\n", ends, "input:2: the cost is negative");
  assert_refused ("p sp 99999999999 1\n", ends, "input:1: the graph is past the limit");
  assert_refused ("p aux sp co 1\nv 1 2 3\n", ends, "open the .gr file");
}

static void
test_dimacs_positions_lie_beside_it (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *path = scratch_write (scratch, "a road.d.gr", "p sp 2 1\na 1 2 5\n", -1);
  g_autoptr (GError) error = nullptr;

  scratch_write (scratch, "a road.d.co", "c x\np aux sp co 2\nv 2 -73530767 41085396\nv 1 0 0\n", -1);
  g_autoptr (ProblemFile) file = problem_file_open (path, nullptr, nullptr);
  g_assert_cmpfloat (((Graph *) file->data)->positions[1].x, ==, -73530767);
  g_assert_cmpfloat (((Graph *) file->data)->defaults.latitude, ==, 20.5);

  scratch_write (scratch, "a road.d.co", "v 1 0 0\nv 2 east 1\n", -1);
  g_assert_null (problem_file_open (path, nullptr, &error));
  g_assert_nonnull (strstr (error->message, "a road.d.co:2: the position is not two numbers"));
}

static void
test_state_space (void)
{
  g_autoptr (Problem) problem = load ("#\na\nc d\na: b,1 d,9\nb: b,1 c,2\nc:\nd:\n", nullptr);

  g_assert_cmpfloat (solve_cost (problem, nullptr), ==, 3);
  g_assert_cmpuint (((GraphProblem *) problem)->goals->len, ==, 2);
  assert_arcs ("Lab 1: a map\r\n\r\nA\r\nc\r\nc :\r\n# x: y,1\r\na:\tb, 1.5  c,2,5\r\nb:c,0", nullptr,
               "c> a>b:1.5,c:2.5 b>c:0");
  assert_arcs ("start\ngoal\nstart: goal,4\ngoal:\n", nullptr, "start>goal:4 goal>");
  assert_arcs ("(0,0)\n(0,1)\n(0,0): (0,1),4\n(0,1):\n", nullptr, "(0,0)>(0,1):4 (0,1)>");
  assert_warns ("a\nz\na: b,1\n", nullptr, "input:2: warning: a goal, but none of the states below: “z”");
  assert_refused ("z\nb\na: b,1\n", nullptr, "input:1: the start, “z”, is none of the states");
  assert_refused ("a\nb\na: b,1\nb: a\n", nullptr, "input:4: a successor is NAME,COST, and “a” is not");
  assert_refused ("a\nb\na: b,1\nb: a,far\n", nullptr, "input:4: the cost, “far”");
  assert_refused ("a\nb\na: b,1\nb:\nc a,1\n", nullptr, "input:5: this line should be");
}

static void
test_edge_lists_stay_edge_lists (void)
{
  assert_arcs ("1 2 5\n2 3 5\nstart: 1\ngoals: 2,3\n", nullptr, "1>2:5 2>1:5,3:5 3>2:5");
  assert_arcs ("a,b,1\nb,c,2\nc,a,0\n", ENDS " --directed", "a>b:1 b>c:2 c>a:0");
  assert_arcs ("P5 2 3\nP2 2 1\n", "--start P5 --goal P2 --directed", "P5>2:3 2> P2>2:1");
  assert_arcs ("Graph of roads\np sp 3\na c 1\n", ENDS " --directed", "p>sp:3 sp> a>c:1 c>");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/problems/matrix/as-people-save-it", test_matrix_as_people_save_it);
  g_test_add_func ("/problems/matrix/of-many-columns", test_matrix_of_many_columns);
  g_test_add_func ("/problems/matrix/zeros-are-never-guessed", test_matrix_zeros_are_never_guessed);
  g_test_add_func ("/problems/matrix/mistakes", test_matrix_mistakes);
  g_test_add_func ("/problems/dot/costs-and-directions", test_dot_costs_and_directions);
  g_test_add_func ("/problems/dot/positions-and-doubts", test_dot_positions_and_doubts);
  g_test_add_func ("/problems/dot/no-other-file-is-read", test_no_other_file_is_read);
  g_test_add_func ("/problems/graphml/keys-and-directions", test_graphml);
  g_test_add_func ("/problems/graphml/mistakes", test_graphml_mistakes);
  g_test_add_func ("/problems/dimacs/arcs-and-mistakes", test_dimacs);
  g_test_add_func ("/problems/dimacs/positions-lie-beside-it", test_dimacs_positions_lie_beside_it);
  g_test_add_func ("/problems/state-space/states-and-mistakes", test_state_space);
  g_test_add_func ("/problems/formats/edge-lists-stay-edge-lists", test_edge_lists_stay_edge_lists);
  return g_test_run ();
}
