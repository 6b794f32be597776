#include <gio/gio.h>
#include <string.h>

#define SAMPLE "2 3 4 1 5 x 7 6 8\n"
#define SOLVED "1 2 3 4 5 6 7 8 x\n"

/* `output` and `message` are patterns with * for any text. Standard input is a pipe with `input` in it. */
static void
assert_command (const char *arguments, const char *input, int status, const char *output, const char *message)
{
  g_autofree char *line = g_strconcat ("starstep-cli ", arguments, nullptr);
  g_auto (GStrv) argv = g_strsplit (g_strchomp (line), " ", -1);
  g_autofree char *out = nullptr;
  g_autofree char *err = nullptr;

  g_free (argv[0]);
  argv[0] = g_strdup (g_getenv ("STARSTEP_CLI"));
  g_autoptr (GSubprocess) process = g_subprocess_newv (
    (const char *const *) argv,
    G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, nullptr);
  g_assert_true (g_subprocess_communicate_utf8 (process, input, nullptr, &out, &err, nullptr));
  if (!g_pattern_match_simple (output, out) || !g_pattern_match_simple (message, err))
    g_error ("“%s” printed “%s” and said “%s”", arguments, out, err);
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, status);
}

static void
test_answers_exit_with_0 (void)
{
  assert_command ("solve -", SAMPLE, 0, "*19 moves, optimal*", "");
  assert_command ("solve --json -", "S#G\n", 0, "{\"case\":1,\"status\":\"unsolvable\",*}\n", "");
  assert_command ("trace - --as csv", "S#G\n", 0, "step,*\n1,*\n", "<stdin>: No path*");
  assert_command ("--help", "", 0, "Usage: *solve*", "");
  assert_command ("solve --help", "", 0, "*--algorithm*", "");
}

static void
test_cases_come_in_order (void)
{
  assert_command ("solve - --json --jobs 3 --algorithm bfs", SAMPLE SOLVED SOLVED, 0,
                  "{\"case\":1,*\"cost\":19,*}\n{\"case\":2,*\"cost\":0,*}\n{\"case\":3,*}\n", "");
  assert_command ("solve - --json --case 2", SAMPLE SOLVED, 0, "{\"case\":2,\"status\":\"solved\",\"cost\":0,*", "");
}

static void
test_bad_input_and_usage_exit_with_2 (void)
{
  assert_command ("solve -", "1 2 3\n4 5 6\n7 7 0\n", 2, "", "<stdin>:3: tile 7 appears twice\n");
  assert_command ("solve -", "", 2, "", "<stdin>: the file is empty\n");
  assert_command ("solve no-such-file", "", 2, "", "no-such-file: *\n");
  assert_command ("solve - --case 4294967295", SAMPLE, 2, "", "<stdin>: there is no case 4294967295*");
  assert_command ("solve - --heuristic psychic", SAMPLE SAMPLE, 2, "", "starstep-cli solve: --heuristic: *psychic*");
  assert_command ("trace - --as yaml", SAMPLE, 2, "", "*--as: *yaml*");
  assert_command ("solve - --algoritm bfs", "", 2, "", "*--algoritm*");
  assert_command ("solve", "", 2, "", "*give one file*");
  assert_command ("solve one two", "", 2, "", "*give one file*");
  assert_command ("dance", "", 2, "", "*dance*Usage: *");
  assert_command ("", "", 2, "", "Usage: *");
}

static void
test_a_limit_in_any_case_exits_with_3 (void)
{
  assert_command ("solve - --json --max-steps 5", SAMPLE SOLVED, 3, "*\"limit\":\"steps\"*\n*\"solved\"*\n", "");
  assert_command ("solve - --algorithm bfs --max-memory 100K", SAMPLE, 3, "*Memory ran out*", "");
  assert_command ("trace - --max-steps 2", SAMPLE, 3, "{\"step\":1,*\n{\"step\":2,*\n", "*limit of 2 steps*");
}

static void
test_exports_check_their_options (void)
{
  assert_command ("trace - --as markdown --from 2 --to 2", "S.G\n", 0, "*|\n| 2 | (1,0) |*stops at step 2*", "");
  assert_command ("trace - --as latex --algorithm bfs", SAMPLE, 0, "*\\end{document}\n", "*stops at step 1,000*");
  assert_command ("trace - --as csv --no-key", "S.G\n", 0, "*\n3,,,,,,,,,,,\n", "");
  assert_command ("trace - --worksheet", "S.G\n", 2, "", "*--worksheet: *");
  assert_command ("trace - --as posthoc --from 2", "S.G\n", 2, "", "*--from: *");
  assert_command ("trace - --as csv --list-length 0", "S.G\n", 2, "", "*--list-length: *");
  assert_command ("render - -o picture.jpg", "S.G\n", 2, "", "*.png, .svg, .pdf or .gif*");
  assert_command ("render - -o picture.png --to 2", "S.G\n", 2, "", "*for a .gif*");
  assert_command ("render - -o no/such/folder.gif", "S.G\n", 2, "", "*no/such/folder.gif*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/cli/solve/answers-exit-with-0", test_answers_exit_with_0);
  g_test_add_func ("/cli/solve/cases-come-in-order", test_cases_come_in_order);
  g_test_add_func ("/cli/solve/bad-input-and-usage-exit-with-2", test_bad_input_and_usage_exit_with_2);
  g_test_add_func ("/cli/solve/a-limit-in-any-case-exits-with-3", test_a_limit_in_any_case_exits_with_3);
  g_test_add_func ("/cli/exports-check-their-options", test_exports_check_their_options);
  return g_test_run ();
}
