#include "problems/graph/graph-problem.h"
#include "support.h"

#include <string.h>

static Graph *
read_graph (const char *text)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (ProblemFile) file = problem_file_new (source_new ("input", text, strlen (text), nullptr), nullptr, &error);

  if (file == nullptr || !g_str_equal (file->format->name, "edges"))
    g_error ("%s, for:\n%s", file ? file->format->name : error->message, text);
  return graph_ref (file->data);
}

/* `wanted` is "FROM|TO|COST " for each edge. */
static void
assert_edges (const char *text, const char *wanted)
{
  g_autoptr (Graph) graph = read_graph (text);
  g_autoptr (GString) list = g_string_new (nullptr);

  for (const Edge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++)
    g_string_append_printf (list, "%s|%s|%.15g ", graph_get_name (graph, edge->from), graph_get_name (graph, edge->to),
                            (double) edge->cost / (double) decimal_power (graph->places));
  g_assert_cmpstr (list->str, ==, wanted);
  g_assert_cmpstr (graph->warnings->str, ==, "");
}

static void
test_as_people_save_them (void)
{
  static const char *const texts[] = {
    "ab cd 1.5\ncd ef 20\n",
    "\xef\xbb\xbf"
    "ab cd 1.5\r\ncd ef 20",
    "ab cd 1.5\rcd ef 20\rend of input\rx y z\r",
    "  ab   cd\t1.50  \n\n\ncd\tef\t2e1\n",
    "ab\tcd\t1,5\ncd\t\tef\t20\n",
    "ab;cd;1,5;;\n;;;;\ncd;ef;20;;\nEND OF INPUT;;;;\n",
    "ab,cd, 1.5\ncd , ef,20\n",
    ",ab,cd,1.5\n,cd,ef,20\n",
    "\"ab\",\"cd\",\"1,5\"\n\"cd\",\"ef\",\"20\"\n",
    "ab cd 1,5\ncd\xc2\xa0"
    "ef 20\n",
    "# roads, all of them\n// more\nab cd 1.5 # a slow one\n% cd ef 1\ncd ef 20\n",
    "Roads, as surveyed\nab cd 1.5\ncd ef 20\n",
    "Roads of 2020\n\nFrom,To,Distance (km)\nab,cd,1.5\ncd,ef,20\n",
    "Von;Nach;Strecke\nab;cd;1,5\ncd;ef;20\n",
    "```csv\nab,cd,1.5\ncd,ef,20\n```\n",
    "作业三，道路\nab，cd，1.5\ncd， ef，20\n",
    "距离；终点；起点\n1,5；cd；ab\n20；ef；cd\n",
    "from to fare\nab cd 1.5\ncd ef 20\n",
    "SOURCE,TARGET,Type,WEIGHT,book\nab,cd,Undirected,1.5,1\ncd,ef,,20,\n",
    ",weight,target,source\n0,1.5,cd,ab\n1,20,ef,cd\n",
    "3\n2\nab cd 1.5\ncd ef 20\n",
    "3 2\nab cd 1.5\ncd ef 20\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_edges (texts[i], "ab|cd|1.5 cd|ef|20 ");
}

static void
test_names (void)
{
  assert_edges ("New York,San José,3\n北京,New York,4\n", "New York|San José|3 北京|New York|4 ");
  assert_edges ("\"a b\" \"say \"\"hi\"\"\" 3\n\"#1\" <b> 4\n", "a b|say \"hi\"|3 #1|<b>|4 ");
  assert_edges ("北京，中国,天津,1\n天津,（上海）,2\n", "北京，中国|天津|1 天津|（上海）|2 ");
  assert_edges ("Paris, TX;Gate #3;1\n", "Paris, TX|Gate #3|1 ");
  assert_edges ("Room 1,Room 2,5\nRoom 2,Room 3,6\n", "Room 1|Room 2|5 Room 2|Room 3|6 ");
  assert_edges ("start goal 1\nu v 2\n", "start|goal|1 u|v|2 ");
  assert_edges ("0 1 4\n1 2 1\n2 3 1\n0 2 1\n1 3 1\n", "0|1|4 1|2|1 2|3|1 0|2|1 1|3|1 ");
  assert_edges ("1 2 7\n2 3 7\n1 3 20\n", "1|2|7 2|3|7 1|3|20 ");
  assert_edges ("3 2\n1 2 5\n2 3 5\n", "1|2|5 2|3|5 ");
}

static void
test_costs (void)
{
  assert_edges ("a b\nb u\nu v\n", "a|b|1 b|u|1 u|v|1 ");
  assert_edges ("Source,Target\na,b\n", "a|b|1 ");
  assert_edges ("a b .5\nb c 5.\nc d +0\nd e 1E-3\ne f -0\n", "a|b|0.5 b|c|5 c|d|0 d|e|0.001 e|f|0 ");
  assert_edges ("a;b;1.234,5\nb;c;1,250\nc;d;2 000\n", "a|b|1234.5 b|c|1.25 c|d|2000 ");
  assert_edges ("a,b,\"1,234.5\"\nb,c,\"1,000,000\"\n", "a|b|1234.5 b|c|1000000 ");
  assert_edges ("a b 0.30000000000000004\nb c 100\n", "a|b|0.3 b|c|100 ");
}

static void
test_one_file_holds_everything (void)
{
  static const char *const texts[] = {
    "Directed\nStart: a\nGoals: b, c\na b 1\na c 2\nnode x y h\na 0 0 1\nb -1 2.5 0\nc 3 4 0\n",
    "directed\n起点：a\n终点：b，c\na，b，1\na，c，2\n节点，x，y，启发值\na，0，0，1\nb，-1，2.5，0\nc，3，4，0\n",
    "Id,h,Y,X\na,1,0,0\nb,0,2.5,-1\nc,0,4,3\nSource,Target,Weight\na,b,1\na,c,2\nstart:,a,\n\"goal: b, "
    "c\",,\ndirected,,\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (Graph) graph = read_graph (texts[i]);
    g_assert_true (graph->defaults.directed);
    g_assert_cmpuint (graph->defaults.start, ==, 0);
    g_assert_cmpuint (graph->defaults.goals->len, ==, 2);
    g_assert_cmpuint (graph->n_edges, ==, 2);
    g_assert_cmpfloat (graph->positions[1].x, ==, -1);
    g_assert_cmpfloat (graph->positions[1].y, ==, 2.5);
    g_assert_cmpint (graph->estimates[0].value.digits, ==, 1);
  }
}

static void
test_direction (void)
{
  g_autoptr (Problem) both = load ("a b 1\n", "--start b --goal a");
  g_autoptr (Problem) one = load ("a b 1\n", "--start b --goal a --directed");
  g_autoptr (Problem) overridden = load ("directed\na b 3\nb a 5\n", "--start b --goal a --undirected");

  g_assert_cmpfloat (solve_cost (both, nullptr), ==, 1);
  g_assert_cmpfloat (solve_cost (one, nullptr), ==, -1);
  g_assert_cmpfloat (solve_cost (overridden, "--algorithm bfs"), ==, 3);
}

static void
test_arrows ()
{
  static const char *const one_way[] = {
    "A -> B 3\nB -> C 4.5\n",
    "A -> B: 3\nB -> C: 4,5\n",
    "A → B 3\nB→C：4.5\n",
    "A->B,3\nB->C,4.5\n",
    "A->B 3\nB-->C 4.5\n",
    "A-> B 3\nB-> C 4.5\n",
    "A -> B 3\nB -> C 4.5\nnode, x, y\nA, 2, 0\nB, 1, 1\nC, 0, 0\n",
    "Roads\nA -> B = 3; # slow\n\nC <- B\t4.5\n",
    "start: A\nA -> B 3\nB -> C 4.5\nnode h\nA 2\nB 1\nC 0\n",
    "A -> B 3\nB -> C 4.5\nnode x y\nA 2 0\nB 1 1\nC 0 0\n",
  };
  static const char mixed[] = "A -- B 3\nB -> C 4\nC <-> D 1\n";

  static const struct {
    const char *text;
    const char *options;
    double cost;
  } ways[] = {
    { mixed, "--start B --goal A", 3 },
    { mixed, "--start A --goal D", 8 },
    { mixed, "--start D --goal C", 1 },
    { mixed, "--start C --goal B", -1 },
    { mixed, "--start C --goal B --undirected", 4 },
    { "C -- D 3\n", "--start D --goal C", 3 },
    { "C -- D 3\n", "--start D --goal C --directed", -1 },
    { "directed\nC -- D 3\n", "--start D --goal C", 3 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (one_way); i++) {
    g_autoptr (Graph) graph = read_graph (one_way[i]);
    g_assert_true (graph->defaults.directed);
    assert_edges (one_way[i], "A|B|3 B|C|4.5 ");
  }
  for (guint i = 0; i < G_N_ELEMENTS (ways); i++) {
    g_autoptr (Problem) problem = load (ways[i].text, ways[i].options);
    g_assert_cmpfloat (solve_cost (problem, nullptr), ==, ways[i].cost);
  }
  assert_edges ("A -> B 3\n", "A|B|3 ");
  assert_edges ("A->B 3\nA->B 2\n", "A|B|3 A|B|2 ");
  assert_edges ("1 -> 2 3\n2 -> 3 4\n", "1|2|3 2|3|4 ");
  assert_edges ("Saint-Denis->Aix-en 3\nRoom 1 -> Room 2: 5\n\"a--b\" -- \"c, d\" 1\n",
                "Saint-Denis|Aix-en|3 Room 1|Room 2|5 a--b|c, d|1 ");
  assert_edges ("a--b c 3\nc d->e 4\n", "a--b|c|3 c|d->e|4 ");
  assert_edges ("a--b,c,3\n", "a--b|c|3 ");
}

static void
test_doubtful_arrows ()
{
  static const char *const lines[] = {
    "B C 4",         "B -> C",     "B -> C -> D 4",   "B--C--D 4",   "Room 1 -> Room 2",
    "B -> C cost 4", "B -> C 4,5", "B -> C: 4, D: 5", "B -> C four", "B -> C -4",
  };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_autofree char *text = g_strdup_printf ("A -> B 3\n%s\nC -> A 1\n", lines[i]);
    assert_refused (text, nullptr, "input:2:");
  }
  assert_refused ("A -> B\nB -> C\n", nullptr, "input:1: among arrows");
  assert_refused ("1 -> 2\n2 -> 3\n", nullptr, "input:1: among arrows");
  assert_refused ("a->b,3\nc,a->b\n", nullptr, "input:2: among arrows");
  assert_refused ("A -- B 3\nB -> C 1\nundirected\n", nullptr, "input:2: this arrow goes one way");
}

static void
test_other_ends_reuse_the_arcs ()
{
  static const char text[] = "a b 1\nb c 2\n";
  g_autoptr (ProblemFile) file =
    problem_file_new (source_new ("input", text, strlen (text), nullptr), nullptr, nullptr);
  ProblemOptions options = { .start = "a", .goal = "b" };
  g_autoptr (Problem) first = problem_file_get_case (file, 0, &options, nullptr);
  const Arc *arcs = GRAPH_PROBLEM (first)->arcs.all;

  options.start = "c";
  g_autoptr (Problem) second = problem_file_get_case (file, 0, &options, nullptr);
  options.direction = DIRECTION_DIRECTED;
  g_autoptr (Problem) one_way = problem_file_get_case (file, 0, &options, nullptr);

  g_assert_true (GRAPH_PROBLEM (second)->arcs.all == arcs);
  g_clear_pointer (&first, problem_unref);
  g_assert_cmpfloat (solve_cost (second, nullptr), ==, 2);
  g_assert_cmpfloat (solve_cost (one_way, nullptr), ==, -1);
}

static void
test_doubts_are_told (void)
{
  static const char *const cases[][2] = {
    { "a\tb\t7\nb\tc\t1,234\n", "input:2: warning: a number such as 1,234" },
    { "a;b;7,5\nb;c;1.234\n", "input:2: warning: a number such as 1.234" },
    { "a;b;7\nb;c;1.234\n", "input:2: warning: a number such as 1.234" },
    { "a b 7\nnode h\na 1,000\nb 0\n", "input:3: warning: a number such as 1,234" },
    { "Ayr Wick 1\nayr Oban 2\n", "letter case: “ayr”" },
    { "a b 1\nnode x y\na 0 0\n", "none for “b”" },
    { "a b 1\nnode h\na 1\nbee 0\n", "on no edge: “bee”" },
    { "a b 1\nnode h\na 1\n", "gets 0: “b”" },
    { "a b 1e14\nb c 0.00001\n", "rounded to the nearest 0.1," },
    { "Source,Target,Type\na,b,Directed\n", "--directed" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Graph) graph = read_graph (cases[i][0]);
    assert_contains (graph->warnings->str, cases[i][1]);
  }
}

static void
test_bad_input (void)
{
  static const char *const cases[][2] = {
    { "a b 1\nb c -4\n", "input:2: the cost is negative" },
    { "a b 1\nb c far\n", "input:2: the cost, “far”" },
    { "a b far\nb c 1\n", "input:1: the cost, “far”" },
    { "a b\nb c 1\n", "input:1: this line has 2 fields" },
    { "a b 1\nb c\n", "input:2: this line has 2 fields" },
    { "Bad Ems c 1\nb c 1\n", "input:1: this line has 4 fields" },
    { "a,b,1\nb,c,1,5\n", "input:2: this line has 4 fields" },
    { "a b 1\nb c nan\n", "input:2" },
    { "a b 1\nb c inf\n", "input:2" },
    { "a b 1\nb c 0x10\n", "input:2" },
    { "a b 1\nb c 1.2.3\n", "input:2" },
    { "a b 1\nb c 1e999999999999999999999\n", "input:2: the cost is above" },
    { "a b 9e17\nb c 9e17\n", "could add up" },
    { "a b 1\nb c 1,234\n", "input:2: “1,234” could have" },
    { "a,b,1\n\"b,c,1\n", "input:2: a quotation mark" },
    { "from,to,cost\na,,1\n", "input:2: a node’s name is missing" },
    { "from,to,cost\na,b,\n", "input:2: the cost is missing" },
    { "from,to,cost\na,b,1,5\n", "input:2: this line has 4 fields where its header has 3" },
    { "a,b,1\nfrom,to,cost\nb,c,1\n", "input:1: this edge is above the header" },
    { "from,to,cost\n", "no nodes" },
    { "4\n3\n0 1 0.5\n1 2 0.5\n", "input:2: the file promises 3 edges" },
    { "a b 1\ngoal: z\n", "input:2: the graph has no node named “z”" },
    { "start: a\nstart: b\na b 1\n", "input:2: this is a second start" },
    { "a b 1\nnode x y\na 0 0\na 1 1\n", "input:4: “a” is in the table of nodes twice" },
    { "a b 1\nnode x y\na 0\n", "input:3: y is missing" },
    { "a b 1\nnode x y\na 0 1e400\n", "input:3: the position" },
    { "a b 1\nnode h\na -1\n", "input:3: the value of h" },
    { "Ayr 30\nWick 0\n", "--heuristic" },
    { "Node;h(n)\nAyr;30\nWick;0\n", "--heuristic" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], "--format edges", cases[i][1]);
}

/* Under the sanitizers this finds reads out of bounds. */
static void
test_damaged_files_are_read_or_refused (void)
{
  static const char whole[] =
    "Title\nstart: a\ngoal: \"b\"; c\nfrom,to,cost\na,\"b\",1.5 # x\nb,c,2e1\nnode,x,y,h\na,0,0,inf\n";
  static const char noise[] = "\"\t\n ,;:#.-e019a";
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < test_count (5000, 1000); i++) {
    g_autofree char *text = g_strndup (whole, g_rand_int_range (random, 1, 2 * sizeof whole));
    g_autoptr (GError) error = nullptr;

    for (guint left = 1 + i % 6; left > 0; left--) {
      char c = noise[g_rand_int_range (random, 0, sizeof noise - 1)];
      text[g_rand_int_range (random, 0, (int) strlen (text))] = c;
    }

    g_autoptr (Problem) problem = try_load (text, "--format edges", &error);
    g_assert_true (problem ? solve_cost (problem, nullptr) >= -1 : g_str_has_prefix (error->message, "input:"));
  }
}

static void
test_many_goals ()
{
  constexpr guint N_GOALS = 200;
  g_autoptr (GString) text = g_string_new ("start: s\n");
  g_autoptr (GString) goals = g_string_new (nullptr);

  for (guint i = 0; i < N_GOALS; i++) {
    g_string_append_printf (text, "s n%u 1\n", i);
    g_string_append_printf (goals, "%sn%u", i == 0 ? "" : i % 7 ? "," : ",,", i);
  }
  g_string_append_printf (text, "goals: %s\n", goals->str);

  g_autoptr (Graph) graph = read_graph (text->str);
  g_assert_cmpuint (graph->defaults.goals->len, ==, N_GOALS);
  g_string_append (g_string_truncate (text, text->len - 1), ",nowhere\n");
  assert_refused (text->str, nullptr, "no node named “nowhere”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/edges/as-people-save-them", test_as_people_save_them);
  g_test_add_func ("/edges/names", test_names);
  g_test_add_func ("/edges/costs", test_costs);
  g_test_add_func ("/edges/one-file-holds-everything", test_one_file_holds_everything);
  g_test_add_func ("/edges/direction", test_direction);
  g_test_add_func ("/edges/arrows", test_arrows);
  g_test_add_func ("/edges/doubtful-arrows", test_doubtful_arrows);
  g_test_add_func ("/edges/other-ends-reuse-the-arcs", test_other_ends_reuse_the_arcs);
  g_test_add_func ("/edges/doubts-are-told", test_doubts_are_told);
  g_test_add_func ("/edges/bad-input", test_bad_input);
  g_test_add_func ("/edges/damaged-files-are-read-or-refused", test_damaged_files_are_read_or_refused);
  g_test_add_func ("/problems/edges/many-goals", test_many_goals);
  return g_test_run ();
}
