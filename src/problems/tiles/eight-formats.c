#include "problems/tiles/eight-formats.h"

#include "problems/scanner.h"
#include "problems/tiles/tiles-format.h"
#include "problems/tiles/tiles.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr int SIDE = 3;
constexpr int N_CELLS = 9;
/* The table takes as long to build as Manhattan takes for about so many boards. */
constexpr int BOARDS_TO_REPAY_TABLE = 100;

static const BoardSyntax syntax = {
  .n_cells = N_CELLS,
  .symbols = "012345678",
  .blanks = "xX_",
  .hint = N_ ("a tile is a digit from 1 to 8, and the blank is x or 0"),
};

static bool
take_case (Scanner *scanner, guint8 *cells, GError **error)
{
  guint line = scanner->line;
  guint seen = 0;

  if (!scanner_take_board (scanner, &syntax, cells, error))
    return false;
  for (guint i = 0; i < N_CELLS; i++) {
    if (seen & 1U << cells[i])
      return cells[i] ? source_fail (scanner->source, line, error, _ ("tile %u appears twice"), cells[i])
                      : source_fail (scanner->source, line, error, _ ("the blank appears twice"));
    seen |= 1U << cells[i];
  }
  return true;
}

static bool
read_file (ProblemFile *file, GError **error)
{
  Scanner scanner = scanner_begin (file->source);
  GArray *cases = problem_file_keep_cases (file, N_CELLS);

  do {
    guint8 cells[N_CELLS];
    if (!take_case (&scanner, cells, error))
      return false;
    file->n_cases = g_array_append_vals (cases, cells, 1)->len;
  } while (scanner_has_more (&scanner));
  return true;
}

/* The format of tiles reads most such files to the same goal, and comes first. */
static Fit
recognize_moves (const Source *source)
{
  Scanner scanner = scanner_begin (source);

  if (!format_reads (read_file, source))
    return FIT_NONE;
  while (*scanner.at != '0' && g_ascii_isdigit (*scanner.at)) {
    scanner.at++;
    scanner_has_more (&scanner);
  }
  return *scanner.at == '0' ? FIT_NONE : FIT_CERTAIN;
}

static Fit
recognize_length (const Source *source)
{
  Scanner scanner = scanner_begin (source);
  return strspn (scanner.at, syntax.symbols) >= N_CELLS && format_reads (read_file, source) ? FIT_CERTAIN : FIT_NONE;
}

static Problem *
get_case (const ProblemFile *file, guint index, const ProblemOptions *options, GError **error)
{
  Board start = { .width = SIDE, .height = SIDE };
  Board goal = board_new_goal (SIDE, SIDE, file->format == &eight_moves_format ? GOAL_BLANK_LAST : GOAL_SNAIL);

  memcpy (start.cells, ((GArray *) file->data)->data + (gsize) index * N_CELLS, N_CELLS);
  return tiles_new_with_options (&start, &goal, options, error);
}

static void
choose_spec (const ProblemFile *file, const Problem *problem, RunSpec *spec)
{
  spec->search.algorithm = ALGORITHM_IDASTAR;
  if (file->n_cases >= BOARDS_TO_REPAY_TABLE)
    spec->heuristic = "exact";
}

static void
write_moves (const Problem *problem, const Search *search, GString *out)
{
  if (search_get_status (search) == SEARCH_SOLVED)
    contest_write_moves (problem, search, out);
  else
    g_string_append (out, "unsolvable");
  g_string_append_c (out, '\n');
}

const Format eight_moves_format = {
  .name = "eight-moves",
  .label = N_ ("8-puzzle contest: the moves"),
  .recognize = recognize_moves,
  .read = read_file,
  .get_case = get_case,
  .contest = { choose_spec, write_moves },
};

const Format eight_length_format = {
  .name = "eight-length",
  .label = N_ ("8-puzzle contest: the number of moves"),
  .recognize = recognize_length,
  .read = read_file,
  .get_case = get_case,
  .contest = { choose_spec, contest_write_cost },
};
