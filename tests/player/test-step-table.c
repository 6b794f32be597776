#include "player/quoting.h"
#include "player/trace.h"
#include "sample-runs.h"
#include "support.h"

#include <json-glib/json-glib.h>

#define NAMES "directed\nS\ta_b & 50%\t1\nS\tx|y\t2\na_b & 50%\tG\t4\nx|y\tG\t1\n"
#define ENDS "--format edges --start S --goal G"

static char *
write_run (Trace trace, const char *as, const Run *run)
{
  GString *out = g_string_new (nullptr);

  trace.format = trace_format_find (as, nullptr);
  g_assert_true (trace_check (&trace, nullptr));
  g_assert_true (trace_write (&trace, run, out, nullptr, &(Progress){}, nullptr));
  return g_string_free (out, false);
}

static void
assert_holds (Trace trace, const char *as, const char *text, const char *options, const char *pattern)
{
  g_autoptr (Problem) problem = load (text, options);
  RunSpec spec = spec_from (options);
  g_autoptr (Run) run = run_new (problem, &spec, nullptr);
  g_autofree char *written = write_run (trace, as, run);

  if (!g_pattern_match_simple (pattern, written))
    g_error ("wanted\n%s\nbut got\n%s", pattern, written);
}

static void
test_markdown_has_the_lists (void)
{
  assert_holds (TRACE_DEFAULT, "markdown", NAMES, ENDS " --algorithm dijkstra",
                "## Dijkstra\n*\n\n"
                "| Step | Selected | g | Open | Closed |\n"
                "|--:|---|--:|---|---|\n"
                "| 0 |  |  | S [0] |  |\n"
                "| 1 | S | 0 | a\\_b \\& 50% [1], x\\|y [2] | S |\n"
                "| 2 | a\\_b \\& 50% | 1 | x\\|y [2], G [5] | S, a\\_b \\& 50% |\n"
                "| 3 | x\\|y | 2 | G [3] | S, a\\_b \\& 50%, x\\|y |\n"
                "| 4 | G | 3 |  | S, a\\_b \\& 50%, x\\|y, G |\n"
                "\nSolution (cost 3): S → x\\|y → G\n");
  assert_holds (TRACE_DEFAULT, "markdown", "S2G\n", "--algorithm idastar",
                "*| Step | Bound | Selected | g | h | f | Waiting | Path | Cut off |\n*"
                "| 1 | 2 | (0,0) | 0 | 2 | 2 |  | (0,0) | (1,0) [3] |\n*");
}

static void
test_latex_is_a_whole_document (void)
{
  assert_holds (TRACE_DEFAULT, "latex", NAMES, ENDS " --algorithm dijkstra",
                "\\documentclass{article}\n*\\begin{document}\n*\\begin{longtable}{|R{*}|L{*}|R{*}|L{*}|L{*}|}\n*"
                "\n2 & a\\_b \\& 50\\% & 1 & x\\textbar{}y~[2], G~[5] & S, a\\_b \\& 50\\% \\\\ \\hline\n*"
                "\\end{longtable}\n*\\end{document}\n");
}

static void
test_a_worksheet_keeps_its_answers_for_the_key (void)
{
  Trace trace = TRACE_DEFAULT;

  trace.sheet = SHEET_BLANK;
  assert_holds (
    trace, "markdown", NAMES, ENDS " --algorithm bfs",
    "## Worksheet: BFS\n*|\n| 0 |  |  | S [0] |  |\n| 1 |  |  |  |  |\n| 2 |  |  |  |  |\n| 3 |  |  |  |  |\n"
    "| 4 |  |  |  |  |\n\nWhat does the search return, and at what cost?\n");
  trace.sheet = SHEET_BLANK_AND_KEY;
  assert_holds (trace, "latex", NAMES, ENDS,
                "*{Worksheet: *\n3 &  &  & *\\clearpage\n\\section*{Answer key: *\n3 & x*");
  assert_holds (trace, "csv", "S.G\n", nullptr,
                "step,*\n1,\"0,0\",*\n2,,,,,,,,,,,\n3,,,,,,,,,,,\n\nstep,*\n3,\"2,0\",*");
}

static void
test_a_worksheet_states_its_problem (void)
{
  Trace trace = TRACE_DEFAULT;
  g_autofree char *wide = g_strdup_printf ("S%50sG\n", "");

  trace.sheet = SHEET_BLANK;
  assert_holds (trace, "markdown", NAMES, ENDS " --heuristic exact",
                "*\n\n- S (h = 3) → a\\_b \\& 50% (1), x\\|y (2)\n- a\\_b \\& 50% (h = 4) → G (4)\n"
                "- x\\|y (h = 1) → G (1)\n- G (h = 0)\n\n| Step |*");
  assert_holds (trace, "latex", "S G 0.25\n", ENDS " --algorithm bfs",
                "*\n\\par{}S * G (0.25)\n\\par{}G * S (0.25)\n*");
  assert_holds (trace, "markdown", "S#G\n.7.\n", nullptr,
                "*\n```\n    0  1  2\n 0  S  #  G\n 1  .  7  .\n```\n\n| Step |*");
  assert_holds (trace, "latex", "%%%%%\n%.P.%\n%%%%%\n", "--goal all-dots", "*{verbatim}\n*\n 1  #  o  S  o  #\n*");
  assert_holds (trace, "markdown", wide, "--format maze", "*too large to print here.\n\n| Step |*");
  assert_holds (trace, "markdown", "1 2 3 4 5 6 7 x 8", nullptr, "*Fill in the empty rows.\n\n| Step |*");
}

static void
test_long_runs_and_lists_are_cut_and_say_so (void)
{
  Trace trace = TRACE_DEFAULT;
  g_autoptr (GError) error = nullptr;

  trace.list_length = 1;
  assert_holds (
    trace, "markdown", "8 6 7\n2 5 4\n3 0 1\n", "--algorithm bfs",
    "*\n| 1000 | *], … * more | 999 earlier …, * |\n\nThe table stops at step 1,000. The search goes on.\n");
  trace.first = trace.last = 2;
  assert_holds (
    trace, "markdown", NAMES, ENDS " --algorithm dijkstra",
    "*---|\n| 2 | a\\_b \\& 50% | 1 | x\\|y [2], … 1 more | 1 earlier …, a\\_b \\& 50% |\n\nThe table stops*");
  trace.format = trace_format_find ("latex", nullptr);
  trace.last = 3 + MOST_TABLE_ROWS;
  g_assert_false (trace_check (&trace, &error));
  g_assert_nonnull (strstr (error->message, "at most 10,000"));
}

static void
test_any_text_stays_text (void)
{
  static const struct {
    QuoteFunc quote;
    const char *text;
    const char *quoted;
  } cases[] = {
    { quote_latex, "\\input{x}$#", "\\textbackslash{}input\\{x\\}\\$\\#" },
    { quote_latex, "^^5c~", "\\textasciicircum{}\\textasciicircum{}5c\\textasciitilde{}" },
    { quote_latex, "a--b\n\né北", "a-{}-b  é\\uni{5317}{北}" },
    { quote_markdown, "[a](b) <i>*$x$*`", "[a]\\(b) \\<i\\>\\*\\$x\\$\\*\\`" },
    { quote_markdown, "a\\|\nb", "a\\\\\\| b" },
    { quote_csv, "@SUM(A1)", "\"'@SUM(A1)\"" },
    { quote_csv, " =1", "\"' =1\"" },
    { quote_csv, "-1+2", "\"'-1+2\"" },
    { quote_csv, "a\"b", "\"a\"\"b\"" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GString) out = g_string_new (nullptr);
    cases[i].quote (cases[i].text, out);
    g_assert_cmpstr (out->str, ==, cases[i].quoted);
  }
}

static void
check_posthoc (const Run *run)
{
  g_autofree char *text = write_run (TRACE_DEFAULT, "posthoc", run);
  g_autoptr (JsonNode) root = json_from_string (text, nullptr);
  JsonObject *trace = json_node_get_object (root);
  JsonArray *events = json_object_get_array_member (trace, "events");
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  const char *type = "";
  guint64 n_expanded = 0;

  g_assert_cmpstr (json_object_get_string_member (trace, "version"), ==, "1.4.0");
  for (guint i = 0; i < json_array_get_length (events); i++) {
    JsonObject *event = json_array_get_object_element (events, i);
    const char *parent = json_object_get_string_member_with_default (event, "pId", nullptr);
    bool is_new = g_hash_table_add (known, (gpointer) json_object_get_string_member (event, "id"));

    type = json_object_get_string_member (event, "type");
    n_expanded += g_str_equal (type, "closing");
    g_assert_cmpint (g_str_equal (type, "source"), ==, i == 0);
    g_assert_cmpint (json_object_has_member (event, "x"), ==, json_object_has_member (trace, "views"));
    g_assert_true (parent == nullptr || g_hash_table_contains (known, parent));
    g_assert_true (parent == nullptr || is_new == g_str_equal (type, "generating"));
  }

  bool solved = search_get_status (run->search) == SEARCH_SOLVED;
  g_assert_cmpint (g_str_equal (type, "end"), ==, solved);
  g_assert_cmpuint (n_expanded + solved, ==, search_get_steps (run->search));
}

static void
test_posthoc_events_make_a_tree (void)
{
  for_each_sample_run (check_posthoc);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/player/step-table/markdown-has-the-lists", test_markdown_has_the_lists);
  g_test_add_func ("/player/step-table/latex-is-a-whole-document", test_latex_is_a_whole_document);
  g_test_add_func ("/player/step-table/a-worksheet-keeps-its-answers-for-the-key",
                   test_a_worksheet_keeps_its_answers_for_the_key);
  g_test_add_func ("/player/step-table/long-runs-and-lists-are-cut-and-say-so",
                   test_long_runs_and_lists_are_cut_and_say_so);
  g_test_add_func ("/player/step-table/a-worksheet-states-its-problem", test_a_worksheet_states_its_problem);
  g_test_add_func ("/player/step-table/any-text-stays-text", test_any_text_stays_text);
  g_test_add_func ("/player/step-table/posthoc-events-make-a-tree", test_posthoc_events_make_a_tree);
  return g_test_run ();
}
