/* The number of boards, then each as five rows of 0, 1 and *. */
#include "problems/knights/knights.h"
#include "problems/scanner.h"

#include <glib/gi18n.h>
#include <string.h>

static const BoardSyntax syntax = {
  .n_cells = KNIGHTS_SQUARES,
  .row_length = KNIGHTS_SIDE,
  .symbols = KNIGHTS_SYMBOLS,
  .hint = N_ ("a knight is 0 or 1, and the empty square is *"),
};

static bool
take_case (Scanner *scanner, KnightsState *state, GError **error)
{
  guint line = scanner->line;
  guint8 squares[KNIGHTS_SQUARES];
  guint n_empty = 0;

  if (!scanner_take_board (scanner, &syntax, squares, error))
    return false;
  *state = 0;
  for (guint i = 0; i < KNIGHTS_SQUARES; i++) {
    *state |= squares[i] == SQUARE_EMPTY ? (KnightsState) i << KNIGHTS_SQUARES : (KnightsState) squares[i] << i;
    n_empty += squares[i] == SQUARE_EMPTY;
  }
  return n_empty == 1 ||
         source_fail (scanner->source, line, error,
                      _ ("the board that begins here must have one empty square, *, and has %u"), n_empty);
}

/* A count such as 10000 looks like a row too, but then the rows do not make whole boards. */
static bool
lacks_count (Scanner scanner)
{
  gsize n_symbols = 0;

  for (guint n = 0; scanner_has_more (&scanner); n++) {
    int length;
    const char *word = scanner_take_word (&scanner, &length);
    n_symbols += length;
    if (n == 0 &&
        (strspn (word, KNIGHTS_SYMBOLS) < (gsize) length || (length < KNIGHTS_SIDE && scanner_ends_line (&scanner))))
      return false;
  }
  return n_symbols > 0 && n_symbols % KNIGHTS_SQUARES == 0;
}

static bool
read_file (ProblemFile *file, GError **error)
{
  Scanner scanner = scanner_begin (file->source);
  GArray *cases = problem_file_keep_cases (file, sizeof (KnightsState));
  gint64 promised = -1;

  if (!lacks_count (scanner) &&
      !scanner_take_number (&scanner, _ ("the number of boards"), 0, G_MAXINT, &promised, error))
    return false;
  while (scanner_has_more (&scanner)) {
    KnightsState state;
    if (cases->len == promised)
      return source_fail (file->source, scanner.line, error,
                          _ ("the input goes on after board %u, which should be its last"), cases->len);
    if (!take_case (&scanner, &state, error))
      return false;
    file->n_cases = g_array_append_val (cases, state)->len;
  }
  return cases->len >= promised ||
         source_fail (file->source, scanner.line, error, _ ("the input ends after %u of its %u boards"), cases->len,
                      (guint) promised);
}

static Fit
recognize (const Source *source)
{
  Scanner scanner = scanner_begin (source);
  guint n_knights = 0;
  guint n_empty = 0;
  guint n_others = 0;
  guint n_rows = 0;

  for (; n_rows <= KNIGHTS_SIDE && scanner_has_more (&scanner); n_rows++) {
    LineTally tally = scanner_tally_line (&scanner, KNIGHTS_SYMBOLS);
    if (tally.n_symbols + tally.n_others > KNIGHTS_SIDE + 2 && tally.n_symbols != KNIGHTS_SQUARES)
      return FIT_NONE;
    n_empty += strchr (source->lines[scanner.line].text, '*') != nullptr;
    n_knights += tally.n_symbols;
    n_others += n_rows > 0 ? tally.n_others : 0;
  }
  if (n_knights < 2 * KNIGHTS_SIDE || n_others > 1 || n_empty > 2)
    return FIT_NONE;
  if (format_reads (read_file, source))
    return FIT_CERTAIN;
  return n_empty > 0 ? FIT_CLOSE : FIT_LOOSE;
}

static Problem *
get_case (const ProblemFile *file, guint index, const ProblemOptions *options, GError **error)
{
  return problem_options_refuse_ends (options, error)
           ? knights_new (g_array_index ((GArray *) file->data, KnightsState, index))
           : nullptr;
}

static void
choose_spec (const ProblemFile *file, const Problem *problem, RunSpec *spec)
{
  spec->search.algorithm = ALGORITHM_IDASTAR;
  spec->heuristic = knights_heuristics[KNIGHTS_NEAR_GOAL].name;
}

const Format knights_format = {
  .name = "knights",
  .label = N_ ("Knights contest"),
  .recognize = recognize,
  .read = read_file,
  .get_case = get_case,
  .contest = { choose_spec, contest_write_cost },
};
