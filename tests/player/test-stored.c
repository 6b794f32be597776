#include "player/stored.h"
#include "problems/archive.h"
#include "sample-graph.h"
#include "samples.h"
#include "scratch.h"
#include "support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define HEAD "[starstep]\nversion=1\n"
#define GRID HEAD "[problem]\nkind=grid\n[map]\n1=S.#\n2=..G\n"
#define GRAPH HEAD "[problem]\nkind=graph\nstart=a\ngoal=b\n[edges]\n1=a b 2\n"
#define TILES HEAD "[problem]\nkind=tiles\n"

static ProblemFile *
read_text (const char *text, GError **error)
{
  Source *source = source_new ("input", text, strlen (text), error);
  return source ? problem_file_new (source, nullptr, error) : nullptr;
}

/* Takes the file. */
static Document *
open_file (ProblemFile *file, const char *arguments)
{
  g_autofree char *line = g_strconcat ("test ", arguments, nullptr);
  g_auto (GStrv) words = g_strsplit (g_strchomp (line), " ", 0);
  g_autoptr (GOptionContext) context = g_option_context_new (nullptr);
  g_autoptr (GError) error = nullptr;
  Document *document = document_new (player_new (nullptr, nullptr));
  Options options = OPTIONS_DEFAULT;

  g_assert_nonnull (file);
  options_add_to_context (&options, context, true);
  g_assert_true (g_option_context_parse_strv (context, &words, nullptr));
  stored_adopt (file, &options, &error);
  g_assert_no_error (error);
  document_open (document, file, &options, &error);
  g_assert_no_error (error);
  player_seek (document->player, options.step);
  player_settle (document->player);
  document_set_breakpoints (document,
                            options.staging.is_document ? &options.staging.breakpoints : &document->breakpoints);
  return document;
}

static Document *
open_text (const char *text, const char *arguments)
{
  g_autoptr (GError) error = nullptr;
  ProblemFile *file = read_text (text, &error);

  g_assert_no_error (error);
  return open_file (file, arguments);
}

static GString *
write_document (const Document *document, const char *notes)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (Lesson) lesson = lesson_new ();
  g_auto (Moment) now = {};

  lesson_set_notes (lesson, notes ? notes : "");
  g_assert_true (moment_capture (&now, document, &(Looks){}, nullptr));

  GString *text = stored_write (&now, lesson, &error);

  g_assert_no_error (error);
  return text;
}

static void
assert_same_runs (Problem *first, Problem *second, const RunSpec *spec)
{
  g_autoptr (Run) a = run_new (first, spec, nullptr);
  g_autoptr (Run) b = run_new (second, spec, nullptr);

  g_assert_cmpint (search_advance_to (a->search, G_MAXUINT64), ==, search_advance_to (b->search, G_MAXUINT64));
  g_assert_cmpuint (search_get_steps (a->search), ==, search_get_steps (b->search));
  for (guint64 step = 0; step <= search_get_steps (a->search); step++) {
    search_show (a->search, step);
    search_show (b->search, step);

    g_autofree char *before = describe_shown_step (a);
    g_autofree char *after = describe_shown_step (b);
    g_assert_cmpstr (before, ==, after);
  }
}

/* Takes the document. What is read back runs alike and is written alike, and GKeyFile reads it too. */
static void
assert_survives (GRand *random, Document *taken)
{
  g_autoptr (Document) document = taken;
  g_autoptr (GString) text = write_document (document, nullptr);
  g_autoptr (Document) again = open_text (text->str, "");
  g_autoptr (GString) second_text = write_document (again, nullptr);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *before = document->problem->kind->describe (document->problem);
  g_autofree char *after = again->problem->kind->describe (again->problem);

  g_assert_cmpstr (text->str, ==, second_text->str);
  g_assert_cmpstr (before, ==, after);
  g_assert_cmpstr (document->problem->published, ==, again->problem->published);
  g_assert_true (g_key_file_load_from_data (keys, text->str, text->len, 0, nullptr));
  g_assert_cmpint (g_key_file_get_integer (keys, "starstep", "version", nullptr), ==, ARCHIVE_VERSION);
  for (guint i = 0; i < test_count (6, 2); i++) {
    RunSpec spec = random_spec (random, document->problem, 15);
    if (problem_is_prepared (document->problem, spec.heuristic) && g_strcmp0 (spec.heuristic, "near-goal") != 0)
      assert_same_runs (document->problem, again->problem, &spec);
  }
}

static void
test_every_format_survives (void)
{
  static const char *const files[][2] = {
    { "../resources/examples/all-dots.txt", "--goal all-dots" },
    { "../resources/examples/all-dots.txt", "--goal one-dot" },
    { "../resources/examples/eight.txt", "--goal snail" },
    { "../resources/examples/fifteen.txt", "" },
    { "../resources/examples/knights.txt", "" },
    { "../resources/examples/kth-paths.txt", "" },
    { "../resources/examples/kth-walks.txt", "--goal 1 --start 1" },
    { "../resources/examples/pancakes.txt", "" },
    { "../resources/examples/roads.txt", "--directed" },
    { "../resources/examples/rotation.txt", "" },
    { "../resources/examples/swamp.txt", "--moves 8 --start 10,6 --goal 10,6" },
    { "fuzz/seeds/dimacs/road.gr", "" },
    { "fuzz/seeds/dot/map.dot", "" },
    { "fuzz/seeds/graphml/map.graphml", "" },
    { "fuzz/seeds/image/plain.pgm", "" },
    { "fuzz/seeds/matrix/named.csv", "" },
    { "fuzz/seeds/scen/a.scen", "" },
    { "fuzz/seeds/state-space/lab.txt", "" },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    assert_survives (
      random, open_file (problem_file_open (g_test_get_filename (G_TEST_DIST, files[i][0], nullptr), nullptr, nullptr),
                         files[i][1]));
}

static void
test_awkward_problems_survive (void)
{
  static const char *const texts[] = {
    "digraph { \"a b\" -> \"\\\"q\" [weight=0.30000000000000004]; \"\\\"q\" -> \"x=\" [weight=0.001, dir=both];"
    " \"x=\" -> \"two-way\" [weight=7]; \"two-way\" -> \"|北京\\\\ \" [weight=1000000000]; \"#\" -> \"[a]\" "
    "[weight=0]; "
    "lonely }",
    "a,b,0.30000000000000004\nb,c,0.1\nnode,x,y,h\na,0.1,1e-7,inf\nb,0.30000000000000004,-2,1e-30\nc,0.5,0,\n",
    "start: a\ngoal: c, b\na b 1\na b 2\nb b 1\nb c 1000000000000\n",
    "4\n-1.50 1e3 007 12345678901234567890\n",
    "1\n5\n",
    "%%%%\n%P.%\n%%%%\n",
    "2 5\n1 2 3 4 5\n6 7 0 8 9\n",
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_survives (random, open_text (texts[i], ""));
  assert_survives (random, open_text (HEAD "[problem]\nkind=graph\n[edges]\n1=\"a\\nb\\t\" \"\" 1\n", ""));
  assert_survives (random,
                   open_text (HEAD "[problem]\nkind=all-dots\nstart=1,0\ndots=3,0 0,0 1,0\n[map]\n1=....\n", ""));
}

static void
test_random_problems_survive (void)
{
  static const char *const targets[] = { "", "--kth 3", "--kth 4 --kth-of walks" };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint i = 0; i < test_count (30, 6); i++) {
    g_autofree char *maze = random_maze (random, 9, 6, 0.25, i % 2);
    g_autofree char *tiles = random_tiles (random, 2 + i % 4, 2 + i % 3, 20);
    assert_survives (random, open_text (maze, i % 3 ? "--moves 8" : ""));
    assert_survives (random, open_text (tiles, ""));
    assert_survives (random, open_text (random_graph (random, SAMPLE_VERTICES).text, targets[i % 3]));
  }
}

/* These files stand for those that users have saved. They are never to be changed. */
static void
test_saved_samples_still_open (void)
{
  static const struct {
    const char *name;
    guint64 step;
    double costs[MAX_LANES];
    guint64 expanded[MAX_LANES];
  } samples[] = {
    { "all-dots", 4, { 13, 13 }, { 118, 49 } },      { "graph", 2, { 6, 4.25 }, { 1, 2 } },
    { "grid", 3, { 6.65685, 7.82843 }, { 20, 11 } }, { "knights", 5, { 8, 8 }, { 25, 92 } },
    { "pancake", 2, { 5, 5 }, { 118, 5 } },          { "rotation", 6, { 5, 5 }, { 15, 40 } },
    { "tiles", 3, { 8, 8 }, { 218, 44 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++) {
    g_autofree char *name = g_strconcat (samples[i].name, STORED_SUFFIX, nullptr);
    g_autoptr (Document) document = open_file (
      problem_file_open (g_test_get_filename (G_TEST_DIST, "documents", name, nullptr), nullptr, nullptr), "");

    g_assert_cmpstr (document->problem->kind->name, ==, samples[i].name);
    g_assert_cmpuint (player_get_step (document->player), ==, samples[i].step);
    for (guint lane = 0; lane < MAX_LANES; lane++) {
      const Run *run = player_get_run (document->player, lane);
      search_advance_to (run->search, G_MAXUINT64);
      g_assert_cmpfloat_with_epsilon (run_get_cost (run), samples[i].costs[lane], 1e-4);
      g_assert_cmpuint (search_get_totals (run->search).expanded, ==, samples[i].expanded[lane]);
    }
  }
}

static void
test_heuristics_go_into_the_document (void)
{
  static const char script[] = "function h(s)\n\t  return #'\\n[x]' - 4  \n\nend\n";
  g_autoptr (Scratch) first = scratch_new ();
  g_autoptr (Scratch) second = scratch_new ();
  const char *right = scratch_write (first, "h.lua", script, -1);
  const char *left = scratch_write (second, "h.lua", "function h(s) return 1 end\n", -1);
  g_autofree char *arguments = g_strdup_printf ("--heuristic %s --versus greedy:%s", right, left);
  g_autoptr (Document) document = open_text (GRAPH, arguments);

  g_assert_cmpint (g_unlink (right), ==, 0);

  g_autoptr (GString) text = write_document (document, " indented\n\n[left]\n");
  g_autoptr (Document) again = open_text (text->str, "");
  g_autoptr (Lesson) lesson = lesson_read (again->file, nullptr);
  g_assert_null (strstr (text->str, g_get_tmp_dir ()));
  g_assert_cmpstr (again->specs[1].heuristic_text, ==, script);
  g_assert_cmpstr (again->specs[0].heuristic_text, ==, "function h(s) return 1 end\n");
  g_assert_cmpstr (again->specs[1].heuristic, ==, "input/other-h.lua");
  g_assert_cmpstr (lesson->notes, ==, " indented\n\n[left]\n");

  g_autofree char *table = g_strconcat ("--heuristic ", scratch_write (first, "zero", "a 2\nb 0\n", -1), nullptr);
  g_autoptr (Document) with_table = open_text (GRAPH, table);
  g_autoptr (GString) table_text = write_document (with_table, nullptr);
  g_autoptr (Document) table_again = open_text (table_text->str, "");
  const Run *run = player_get_run (table_again->player, 0);
  g_assert_cmpfloat (run_estimate (run, run->space->start), ==, 2);
}

static void
test_a_command_is_never_stored (void)
{
  g_autoptr (Document) document = open_text (GRID, "");

  run_spec_set (&document->specs[1], "heuristic-command", "./my-program", nullptr);
  g_assert_true (stored_omits_command (document));

  g_autoptr (GString) text = write_document (document, nullptr);
  g_assert_null (strstr (text->str, "my-program"));
}

static void
test_options_override_the_document (void)
{
  static const char text[] = GRID "[left]\nalgorithm=greedy\nheuristic=zero\n[right]\nalgorithm=idastar\nweight=2\n"
                                  "[view]\nstep=2\n[breakpoints]\n1=f-falls\n2=off expanded 1,1\n";
  g_autoptr (Document) plain = open_text (text, "");
  g_autoptr (Document) changed = open_text (text, "--algorithm astar --order rldu --goal 0,1 --step 1");
  g_autoptr (Document) alone = open_text (text, "--versus none");
  g_autofree char *breakpoints = breakpoints_format (&plain->breakpoints);

  g_assert_cmpstr (breakpoints, ==, "f-falls\noff expanded 1,1\n");
  g_assert_cmpint (plain->specs[1].search.algorithm, ==, ALGORITHM_IDASTAR);
  g_assert_cmpuint (player_get_step (plain->player), ==, 2);
  g_assert_cmpint (changed->specs[0].search.algorithm, ==, ALGORITHM_GREEDY);
  g_assert_cmpstr (changed->specs[0].order, ==, "rldu");
  g_assert_cmpint (changed->specs[1].search.algorithm, ==, ALGORITHM_ASTAR);
  g_assert_cmpuint (changed->specs[1].search.weight, ==, 2 * WEIGHT_ONE);
  g_assert_cmpuint (player_get_step (changed->player), ==, 1);
  g_assert_cmpfloat (solve_cost (changed->problem, nullptr), ==, 1);
  g_assert_cmpuint (alone->n_lanes, ==, 1);
}

static void
test_typing_habits_do_not_matter (void)
{
  g_autoptr (Document) clean = open_text (GRID "[right]\nalgorithm=greedy\n", "");
  g_autoptr (Document) typed =
    open_text ("\xef\xbb\xbf# Mine\r\n\r\n[Starstep] \r\n Version = 1 \r\n[RIGHT]\r\nAlgorithm= Greedy\t"
               "\r\n[ problem ]\r\nKind=Grid\r\n[map]\r\nrow= s.# \r\n\r\nrow=..g",
               "");
  g_autoptr (GString) first = write_document (clean, nullptr);
  g_autoptr (GString) second = write_document (typed, nullptr);

  g_assert_cmpstr (first->str, ==, second->str);
}

static void
test_faults_name_their_line (void)
{
  static const char *const cases[][2] = {
    { "[starstep]\nversion=2\nall new syntax\n", "input:2: *newer Starstep*" },
    { "[starstep]\n[problem]\n", "input:1: *version=1 is missing" },
    { HEAD, "input: *no [problem]" },
    { GRID "[right]\nheuristic-command=./my-program\n", "input:9: *not a key*" },
    { GRID "[stop 1]\nright-heuristic-command=./my-program\n", "input:9: *not a key*" },
    { GRAPH "[right]\nheuristic=../h\n[heuristic ../h]\n1=a 1\n", "input:10: *not a path" },
    { GRID "[view]\nstop=2\n[stop 1]\n", "input:9: *" },
    { GRID "[stop 1]\ntask=perhaps\n", "input:9: *neither yes nor no" },
    { HEAD "[problem]\nkind=chess\n", "input:4: *chess*all-dots*" },
    { GRID "...\n", "input:8: *KEY=VALUE*" },
    { GRID "3=....\n", "input:8: this row has 4 cells*" },
    { GRID "3=.é.\n", "input:8: “é” is not a cell*" },
    { GRID "3=.S.\n", "input:8: *second S*" },
    { GRID "[map]\n", "input:8: *already on line 5" },
    { GRID "[edges]\n", "input:8: nothing*[edges]" },
    { GRID "[right\n", "input:8: *]" },
    { GRID "[right]\nalgoritm=bfs\n", "input:9: *algoritm*algorithm*" },
    { GRID "[right]\nweight=2\nweight=3\n", "input:10: *line 9" },
    { GRID "[right]\nweight=heavy\n", "input:9: “heavy” is not a number*" },
    { GRID "[right]\norder=north\n", "input:9: *north*" },
    { GRID "[right]\nheuristic-command=true\n", "input:9: *not a key*" },
    { GRID "[right]\nheuristic=mine.lua\n", "input:9: *no [heuristic mine.lua]" },
    { GRID "[right]\nheuristic=t\n[heuristic t]\n", "input:9: *.lua" },
    { GRID "[view]\npanes=3\n", "input:9: *from 1 to 2" },
    { GRID "[breakpoints]\n1=f-falls\n2=sometimes\n", "input:10: *sometimes*" },
    { GRID "[stop 1]\n[stop 2]\nproblem=other\n", "input:10: *no [problem other]" },
    { GRID "[stop 1]\n[stop 2]\ngoal=2,0\n", "input:10: 2,0 is a wall" },
    { GRAPH "[right]\nheuristic=../table.txt\n", "input:10: *no [heuristic ../table.txt]" },
    { GRAPH "2=Old Town b 1\n", "input:9: *quote*" },
    { GRAPH "2=\"Old b 1\n", "input:9: *not closed" },
    { GRAPH "2=a b -1\n", "input:9: *negative*" },
    { GRAPH "[nodes]\n1=a\n", "input:8: *no node named “b”" },
    { GRAPH "[nodes]\n1=a x=1\n", "input:10: x= goes with y=*" },
    { GRAPH "[nodes]\n1=a x=nan y=0\n", "input:10: *not a coordinate" },
    { TILES, "input:3: *“board”" },
    { TILES "board=1 2 / 3\n", "input:5: *differ in length" },
    { TILES "board=1 2 3 4 5 6 7 _ 8\n", "input:5: *not 9 × 1" },
    { TILES "board=1 / _ / 2\n", "input:5: *not 1 × 3" },
    { TILES "board=1 1 / 3 _\n", "input:5: *no tile 2" },
    { TILES "board=1 2 / 3 _\ngoal=1 2 3\n", "input:6: *3 cells*" },
    { HEAD "[problem]\nkind=pancake\nstack=1 2 2\n", "input:5: size 2 appears twice*" },
    { HEAD "[problem]\nkind=rotation\nboard=0\n", "input:5: *" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = nullptr;
    g_autoptr (ProblemFile) file = read_text (cases[i][0], &error);
    if ((file && stored_adopt (file, &OPTIONS_DEFAULT, &error)) ||
        !g_pattern_match_simple (cases[i][1], error->message))
      g_error ("wanted “%s” and got “%s”", cases[i][1], error ? error->message : "no error");
  }
}

static void
assert_holds (const char *path, const char *text)
{
  g_autofree char *contents = nullptr;

  g_assert_true (g_file_get_contents (path, &contents, nullptr, nullptr));
  g_assert_cmpstr (contents, ==, text);
}

static void
test_a_failed_save_keeps_the_old_file (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GString) text = g_string_new (GRID);
  g_autoptr (GString) broken = g_string_new (HEAD);
  g_autoptr (GError) error = nullptr;
  const char *path = scratch_write (scratch, "a.starstep", GRAPH, -1);
  struct rlimit limit;

  /* As on a full disk, only the first bytes can be written. */
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 10, limit.rlim_max });
  bool saved = stored_save (text, path, &error);
  setrlimit (RLIMIT_FSIZE, &limit);

  g_assert_false (saved);
  g_assert_nonnull (strstr (error->message, "a.starstep"));
  g_assert_false (stored_save (broken, path, nullptr));
  assert_holds (path, GRAPH);
}

static void
test_a_save_keeps_links_and_permissions (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GString) text = g_string_new (GRID);
  const char *path = scratch_write (scratch, "a.starstep", GRAPH, -1);
  const char *link = scratch_write (scratch, "link.starstep", "", -1);
  GStatBuf status;

  g_assert_true (g_unlink (link) == 0 && symlink (path, link) == 0 && g_chmod (path, 0600) == 0);

  g_assert_true (stored_save (text, link, nullptr));
  assert_holds (path, GRID);
  g_assert_cmpint (g_stat (path, &status), ==, 0);
  g_assert_cmpuint (status.st_mode & 0777, ==, 0600);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/stored/every-format-survives", test_every_format_survives);
  g_test_add_func ("/stored/awkward-problems-survive", test_awkward_problems_survive);
  g_test_add_func ("/stored/random-problems-survive", test_random_problems_survive);
  g_test_add_func ("/stored/saved-samples-still-open", test_saved_samples_still_open);
  g_test_add_func ("/stored/heuristics-go-into-the-document", test_heuristics_go_into_the_document);
  g_test_add_func ("/stored/a-command-is-never-stored", test_a_command_is_never_stored);
  g_test_add_func ("/stored/options-override-the-document", test_options_override_the_document);
  g_test_add_func ("/stored/typing-habits-do-not-matter", test_typing_habits_do_not_matter);
  g_test_add_func ("/stored/faults-name-their-line", test_faults_name_their_line);
  g_test_add_func ("/stored/a-failed-save-keeps-the-old-file", test_a_failed_save_keeps_the_old_file);
  g_test_add_func ("/stored/a-save-keeps-links-and-permissions", test_a_save_keeps_links_and_permissions);
  return g_test_run ();
}
