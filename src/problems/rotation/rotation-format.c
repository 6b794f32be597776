/* Boards of 24 numbers from 1 to 3, up to a 0 or the end of the file. */
#include "problems/rotation/rotation.h"
#include "problems/scanner.h"

#include <glib/gi18n.h>
#include <string.h>

static const BoardSyntax syntax = {
  .n_cells = ROTATION_CELLS,
  .symbols = "123",
  .hint = N_ ("a block is 1, 2 or 3"),
};

static bool
at_end_mark (Scanner scanner)
{
  return *scanner.at++ == '0' && scanner_ends_line (&scanner);
}

static bool
read_file (ProblemFile *file, GError **error)
{
  Scanner scanner = scanner_begin (file->source);
  GArray *cases = problem_file_keep_cases (file, sizeof (RotationState));

  if (!scanner_has_more (&scanner))
    return source_fail (file->source, scanner.line, error, _ ("there is no board in this file"));
  while (scanner_has_more (&scanner) && !at_end_mark (scanner)) {
    guint line = scanner.line;
    Scanner first = scanner;
    guint8 symbols[ROTATION_CELLS];
    RotationState state = 0;
    LineTally tally = scanner_tally_line (&first, syntax.symbols);

    /* Left to run on into the next line, a short board would shift all that follow. */
    if (tally.n_others == 0 && tally.n_symbols > ROTATION_CELLS / 2 && tally.n_symbols % ROTATION_CELLS != 0)
      return source_fail (file->source, line, error, _ ("a board has %d numbers, and this line has %u"), ROTATION_CELLS,
                          tally.n_symbols);
    if (!scanner_take_board (&scanner, &syntax, symbols, error))
      return false;
    for (guint cell = 0; cell < ROTATION_CELLS; cell++)
      state |= symbols[cell] < 2 ? (RotationState) 1 << (cell + 32 * symbols[cell]) : 0;
    file->n_cases = g_array_append_val (cases, state)->len;
  }
  return true;
}

/* A board stands on one line, or is drawn in its rows of two and seven. */
static Fit
recognize (const Source *source)
{
  Scanner scanner = scanner_begin (source);
  LineTally first = scanner_tally_line (&scanner, syntax.symbols);
  bool on_one_line =
    first.n_symbols > ROTATION_CELLS / 2 && first.n_others <= 2 && strpbrk (source->lines[scanner.line].text, "23");

  if (!on_one_line && (first.n_symbols != 2 || scanner_tally_line (&scanner, syntax.symbols).n_symbols != 2 ||
                       scanner_tally_line (&scanner, syntax.symbols).n_symbols != ROTATION_LINE))
    return FIT_NONE;
  return format_reads (read_file, source) ? FIT_CERTAIN : FIT_CLOSE;
}

static Problem *
get_case (const ProblemFile *file, guint index, const ProblemOptions *options, GError **error)
{
  return problem_options_refuse_ends (options, error)
           ? rotation_new (g_array_index ((GArray *) file->data, RotationState, index))
           : nullptr;
}

/* IDA* tries the moves from A to H, so the first shortest string that it finds is the first in the alphabet. */
static void
choose_spec (const ProblemFile *file, const Problem *problem, RunSpec *spec)
{
  spec->search.algorithm = ALGORITHM_IDASTAR;
  spec->heuristic = rotation_heuristics[ROTATION_NEAR_GOAL].name;
}

/* Some symbol has at least eight blocks, and the moves reach all their placings: every board has a solution. */
static void
write_answer (const Problem *problem, const Search *search, GString *out)
{
  g_autoptr (Path) path = search_dup_found_path (search, 0);

  if (path->length == 1)
    g_string_append (out, "No moves needed");
  contest_write_moves (problem, search, out);
  g_string_append_printf (out, "\n%u\n",
                          1 + rotation_get_leader (*(const RotationState *) path_get_state (path, path->length - 1)));
}

const Format rotation_format = {
  .name = "rotation",
  .label = N_ ("Rotation game contest"),
  .recognize = recognize,
  .read = read_file,
  .get_case = get_case,
  .contest = { choose_spec, write_answer },
};
