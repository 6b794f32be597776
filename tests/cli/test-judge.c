#include "puzzles.h"
#include "support.h"

#include <gio/gio.h>
#include <string.h>

#define KNIGHTS_NEAR "11111\n011*1\n00111\n00001\n00000\n"
#define KNIGHTS_FAR "00000\n10000\n11*00\n11110\n11111\n"

typedef struct {
  int status;
  char *out;
  char *err;
} Outcome;

static void
outcome_clear (Outcome *self)
{
  g_free (self->out);
  g_free (self->err);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outcome, outcome_clear)

static Outcome
judge (const char *format, const char *input)
{
  GSubprocessFlags pipes =
    G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE;
  g_autoptr (GSubprocess) child =
    g_subprocess_new (pipes, nullptr, g_getenv ("STARSTEP_CLI"), "judge", format, nullptr);
  Outcome outcome = {};

  g_assert_true (g_subprocess_communicate_utf8 (child, input, nullptr, &outcome.out, &outcome.err, nullptr));
  outcome.status = g_subprocess_get_exit_status (child);
  return outcome;
}

static void
assert_answers (const char *format, const char *input, const char *wanted)
{
  g_auto (Outcome) outcome = judge (format, input);

  g_assert_cmpstr (outcome.err, ==, "");
  g_assert_cmpint (outcome.status, ==, 0);
  g_assert_cmpstr (outcome.out, ==, wanted);
}

static void
assert_rejects (const char *format, const char *input, const char *clue)
{
  g_auto (Outcome) outcome = judge (format, input);

  g_assert_cmpint (outcome.status, ==, 2);
  g_assert_cmpstr (outcome.out, ==, "");
  assert_contains (outcome.err, clue);
}

static void
assert_moves_solve (const char *start, const char *moves, const char *goal)
{
  g_autofree char *board = g_strdup (start);
  int blank = (int) strcspn (board, "0");

  for (; *moves; moves++) {
    int x = blank % 3 + (*moves == 'r') - (*moves == 'l');
    int y = blank / 3 + (*moves == 'd') - (*moves == 'u');
    g_assert_true (x >= 0 && x < 3 && y >= 0 && y < 3);
    board[blank] = board[3 * y + x];
    blank = 3 * y + x;
    board[blank] = '0';
  }
  g_assert_cmpstr (board, ==, goal);
}

static void
check_eight_puzzles (const char *format, const char *goal, GHashTable *all, char **boards, guint n_boards)
{
  bool wants_moves = g_str_equal (format, "eight-moves");
  g_autoptr (GString) input = g_string_new (nullptr);

  for (guint i = 0; i < n_boards; i++)
    g_string_append_printf (input, "%s\n", boards[i]);
  if (wants_moves)
    g_strdelimit (input->str, "0", 'x');

  g_auto (Outcome) outcome = judge (format, input->str);
  char *rest = outcome.out;

  g_assert_cmpint (outcome.status, ==, 0);
  for (guint i = 0; i < n_boards; i++) {
    const char *line = strsep (&rest, "\n");
    g_assert_nonnull (rest);
    g_assert_cmpint (wants_moves ? (gint64) strlen (line) : g_ascii_strtoll (line, nullptr, 10), ==,
                     ball_distance (all, boards[i]));
    if (wants_moves)
      assert_moves_solve (boards[i], line, goal);
  }
  g_assert_cmpstr (rest, ==, "");
}

/* A large batch is solved with the table, and a small one without. */
static void
test_every_eight_puzzle (gconstpointer format)
{
  const char *goal = g_str_equal (format, "eight-moves") ? "123456780" : "123804765";
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GHashTable) all = ball_new (goal, slide_eight, G_MAXUINT);
  g_autofree char **boards = (char **) g_hash_table_get_keys_as_array (all, nullptr);

  g_assert_cmpuint (g_hash_table_size (all), ==, 181440);
  check_eight_puzzles (format, goal, all, boards + test_count (0, g_rand_int_range (random, 0, 170000)),
                       test_count (181440, 2000));
  check_eight_puzzles (format, goal, all, boards + g_rand_int_range (random, 0, 170000), 20);
}

static void
test_answers (void)
{
  assert_answers ("eight-moves", "1 2 3 4 5 6 7 8 x\n2 1 3 4 5 6 7 8 x\n1 2 3 4\nX 5 7 8 6", "\nunsolvable\nrd\n");
  assert_answers ("eight-length", "123804765\r\n123456780\r\n023184765\r\n", "0\n-1\n2\n");
  assert_answers ("knights", "2\n" KNIGHTS_NEAR KNIGHTS_FAR, "2\n-1\n");
  assert_answers ("knights", "0\n", "");
  assert_answers ("knights", "1\n" KNIGHTS_NEAR "\032", "2\n");
  assert_answers ("kth-walk", "2 1\r\n1 2 3\r\n1 2 1\032", "3\n");
  assert_answers ("pancake", "1\n8\n3\n30 20 10\n3\n1 3 2\n", "0\n1\n3\n");
  assert_answers (
    "rotation", "1 1 1 1 1 1 2 2 2 1 1 2 2 3 3 2 2 2 3 3 3 3 3 3\n1 1 1 1 1 1 1 2 2 1 1 2 2 3 3 2 2 2 3 3 2 3 3 3\n0\n",
    "No moves needed\n2\nA\n2\n");
  assert_answers ("rotation", "0\n", "");
}

static void
test_bad_input (void)
{
  assert_rejects ("eight-moves", "1 2 3 4 5 6 7 8 x\n1 2 3\n", "<stdin>:2: the input ends after 3");
  assert_rejects ("eight-moves", "1 2 3 4 5 6 7 8 x\n\n1 2 3 4 5 6 7 7 x\n", "<stdin>:3: tile 7 appears twice");
  assert_rejects ("eight-length", "123804765\n123894765\n", "<stdin>:2: “9”");
  assert_rejects ("eight-length", "Boards\n", "<stdin>:1: ");
  assert_rejects ("knights", "2\n" KNIGHTS_NEAR, "<stdin>:6: ");
  assert_rejects ("pancake", "3\n1 2\n", "<stdin>:2: ");
  assert_rejects ("rotation", "1 2 3\n", "<stdin>:1: ");
  assert_rejects ("pancake", "\n", "empty");
}

static void
test_takes_only_contests (void)
{
  assert_rejects ("maze", "", "eight-moves, eight-length");
  assert_rejects ("chess", "", "kth-walk");
  assert_rejects (nullptr, "", "format");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_data_func ("/judge/every-eight-puzzle/moves", "eight-moves", test_every_eight_puzzle);
  g_test_add_data_func ("/judge/every-eight-puzzle/length", "eight-length", test_every_eight_puzzle);
  g_test_add_func ("/judge/answers", test_answers);
  g_test_add_func ("/judge/bad-input", test_bad_input);
  g_test_add_func ("/judge/takes-only-contests", test_takes_only_contests);
  return g_test_run ();
}
