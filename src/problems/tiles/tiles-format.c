/* Puts rows of numbers together into boards. */
#include "problems/tiles/tiles-format.h"

#include "problems/tiles/tiles-rows.h"
#include "problems/tiles/tiles.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

typedef struct {
  Board start;
  Board goal;
} TilesCase;

typedef struct {
  const Source *source;
  TileRows text;
  guint next; /* row */
  /* Lines of a square number + 1 begin with an index, unless they end with a length. Decided once for the file. */
  guint index_width;
  const char *spelling; /* of the last board */
} Parser;

static const TileRow *
row_at (const Parser *self, guint index)
{
  return &g_array_index (self->text.rows, TileRow, index);
}

static const guint *
numbers_of (const Parser *self, guint row)
{
  return &g_array_index (self->text.numbers, guint, row_at (self, row)->first);
}

static guint
rows_left (const Parser *self)
{
  return self->text.rows->len - self->next;
}

/* The side of a square of so many cells, or 0. */
static guint
square_side (guint n_cells)
{
  guint side = (guint) lround (sqrt (n_cells));
  return side * side == n_cells && side >= 2 && side <= BOARD_MAX_SIDE ? side : 0;
}

static guint
count_distinct_tiles (const guint *numbers, guint length)
{
  bool seen[BOARD_MAX_CELLS] = { false };
  guint count = 0;

  for (guint i = 0; i < length && length <= BOARD_MAX_CELLS; i++) {
    if (numbers[i] < length && !seen[numbers[i]]) {
      seen[numbers[i]] = true;
      count++;
    }
  }
  return count;
}

static bool
rows_make_board (const Parser *self, guint first, guint width, guint height)
{
  if (first + height > self->text.rows->len)
    return false;
  for (guint i = 0; i < height; i++)
    if (row_at (self, first + i)->length != width)
      return false;
  return count_distinct_tiles (numbers_of (self, first), width * height) == width * height;
}

/* Takes the board's cells from one row or from all its own, passing over `skip` numbers before each and `spare` in all.
 */
static bool
take_board (Parser *self, Board *board, bool on_one_line, guint skip, guint spare, GError **error)
{
  guint size = board_size (board);
  guint n_rows = on_one_line ? 1 : board->height;
  guint width = on_one_line ? size : board->width;
  bool seen[BOARD_MAX_CELLS] = { false };

  for (guint r = 0; r < n_rows; r++, self->next++) {
    if (rows_left (self) == 0)
      return source_fail (self->source, row_at (self, self->next - 1)->line, error,
                          _ ("the board ends after %u of its %u rows"), r, n_rows);

    const TileRow *row = row_at (self, self->next);
    if (row->length != width + spare)
      return source_fail (self->source, row->line, error, _ ("this row should have %u numbers, and has %u"),
                          width + spare, row->length);
    for (guint i = 0; i < width; i++) {
      guint tile = numbers_of (self, self->next)[skip + i];
      if (tile >= size)
        return source_fail (self->source, row->line, error,
                            _ ("tile %u does not belong on a %u × %u board, whose tiles are 1 to %u and the blank, 0"),
                            tile, board->width, board->height, size - 1);
      if (seen[tile])
        return tile ? source_fail (self->source, row->line, error, _ ("tile %u appears twice"), tile)
                    : source_fail (self->source, row->line, error, _ ("the blank appears twice"));
      seen[tile] = true;
      board->cells[r * width + i] = tile;
    }
  }
  return true;
}

static bool
set_shape (const Parser *self, Board *board, guint width, guint height, GError **error)
{
  if (width < 2 || height < 2 || width > BOARD_MAX_SIDE || height > BOARD_MAX_SIDE)
    return source_fail (self->source, row_at (self, self->next)->line, error,
                        _ ("a board has 2 to %d rows and columns, not %u × %u"), BOARD_MAX_SIDE, width, height);
  *board = (Board){ .width = width, .height = height };
  return true;
}

/* Two numbers may also be the first row of a board that is two wide. */
static bool
at_size_line (const Parser *self)
{
  const guint *numbers = numbers_of (self, self->next);

  if (row_at (self, self->next)->length != 2)
    return row_at (self, self->next)->length == 1;
  return rows_left (self) > 1 && (row_at (self, self->next + 1)->length != 2 ||
                                  (numbers[1] == 2 && numbers[0] >= 2 && numbers[0] <= BOARD_MAX_SIDE &&
                                   rows_make_board (self, self->next + 1, 2, numbers[0])));
}

static bool
take_sized_board (Parser *self, Board *board, GError **error)
{
  const guint *numbers = numbers_of (self, self->next);

  if (!set_shape (self, board, numbers[row_at (self, self->next)->length - 1], numbers[0], error))
    return false;
  self->next++;
  bool on_one_line = rows_left (self) > 0 && row_at (self, self->next)->length == board_size (board);
  return take_board (self, board, on_one_line, 0, 0, error);
}

/* Nine numbers may also be a row of a board that is nine wide, which would have many tiles above 8. */
static bool
at_board_line (const Parser *self)
{
  guint length = row_at (self, self->next)->length;
  guint n_large = 0;

  if (length > BOARD_MAX_SIDE)
    return square_side (length) || square_side (length - 1);
  if (length != 9)
    return square_side (length) && rows_left (self) == 1 && self->next == 0;
  for (guint r = self->next; r < self->next + MIN (rows_left (self), 2); r++)
    for (guint i = 0; i < row_at (self, r)->length; i++)
      n_large += numbers_of (self, r)[i] > 8;
  return n_large < 5;
}

/* The reading under which more lines are boards wins. Fails if they are boards under both, and no more under either. */
static bool
choose_index_width (Parser *self, GError **error)
{
  guint doubtful_line = NO_LINE;
  int votes = 0;

  for (guint r = 0; r < self->text.rows->len; r++) {
    guint size = row_at (self, r)->length - 1;
    if (size <= BOARD_MAX_SIDE || !square_side (size))
      continue;

    bool after_index = count_distinct_tiles (numbers_of (self, r) + 1, size) == size;
    bool before_length = count_distinct_tiles (numbers_of (self, r), size) == size;
    votes += after_index - before_length;
    if (after_index && before_length)
      doubtful_line = MIN (doubtful_line, row_at (self, r)->line);
  }
  self->index_width = votes >= 0;
  return votes != 0 || doubtful_line == NO_LINE ||
         source_fail (self->source, doubtful_line, error,
                      _ ("this could be an index and a board, or a board and its length; remove the number that is no "
                         "tile"));
}

static bool
take_board_line (Parser *self, Board *board, GError **error)
{
  guint length = row_at (self, self->next)->length;
  guint spare = square_side (length) == 0;
  guint side = square_side (length - spare);

  return set_shape (self, board, side, side, error) &&
         take_board (self, board, true, spare ? self->index_width : 0, spare, error);
}

/* The most rows that make a board and leave whole boards. Failing that, the rows as they are grouped, whose fault
 * take_board() will then name. */
static guint
guess_height (const Parser *self, guint width)
{
  guint group = 1;

  while (group < rows_left (self) && group <= BOARD_MAX_SIDE && !row_at (self, self->next + group)->after_gap)
    group++;
  for (guint height = BOARD_MAX_SIDE; height >= 2; height--)
    if ((height == group || rows_left (self) % height == 0) && rows_make_board (self, self->next, width, height))
      return height;
  if (group < width && group == rows_left (self) &&
      count_distinct_tiles (numbers_of (self, self->next), width) < width - 1)
    return width;
  return group >= 2 && group <= BOARD_MAX_SIDE && group % width != 0 && group < 2 * width ? group : width;
}

static bool
take_any_board (Parser *self, Board *board, NamedGoal *goal, GError **error)
{
  guint width = row_at (self, self->next)->length;

  *goal = self->text.from_generator || self->text.unspaced_digits ? GOAL_SNAIL : GOAL_BLANK_LAST;
  if (at_size_line (self)) {
    self->spelling = width == 1 ? N_ ("Princeton board") : nullptr;
    return take_sized_board (self, board, error);
  }
  if (at_board_line (self)) {
    if (*goal == GOAL_BLANK_LAST && (width == 16 || width == 17)) {
      *goal = GOAL_BLANK_FIRST;
      self->spelling = N_ ("Korf’s lines");
    }
    return take_board_line (self, board, error);
  }
  if (rows_left (self) == 1 && self->next == 0)
    return source_fail (self->source, row_at (self, 0)->line, error,
                        _ ("%u numbers make no square board; write a rectangle row by row"), width);
  return set_shape (self, board, width, width > BOARD_MAX_SIDE ? rows_left (self) : guess_height (self, width),
                    error) &&
         take_board (self, board, false, 0, 0, error);
}

/* A board under the label "Goal" is the goal of those since the last such board. */
static bool
set_goal (const Parser *self, GArray *cases, guint first, const Board *goal, guint line, GError **error)
{
  if (first == cases->len)
    return source_fail (self->source, line, error, _ ("a goal must come after its board"));
  for (guint i = first; i < cases->len; i++) {
    TilesCase *item = &g_array_index (cases, TilesCase, i);
    if (item->start.width != goal->width || item->start.height != goal->height)
      return source_fail (self->source, line, error, _ ("the goal has another size than the board"));
    item->goal = *goal;
  }
  return true;
}

static bool
take_cases (Parser *self, GArray *cases, guint most, GError **error)
{
  guint first_without_goal = 0;

  if (self->text.rows->len == 0)
    return source_fail (self->source, NO_LINE, error, _ ("there is no board in this file"));
  if (!choose_index_width (self, error))
    return false;
  while (rows_left (self) > 0 && cases->len < most) {
    const TileRow *row = row_at (self, self->next);
    TilesCase item = {};
    NamedGoal goal;

    if (!take_any_board (self, &item.start, &goal, error))
      return false;
    if (row->after_goal) {
      if (!set_goal (self, cases, first_without_goal, &item.start, row->line, error))
        return false;
      first_without_goal = cases->len;
    } else {
      item.goal = board_new_goal (item.start.width, item.start.height, goal);
      g_array_append_val (cases, item);
    }
  }
  return true;
}

/* Whether the first numbers are nearly all different tiles of one board, as after a slip of the finger. */
static bool
is_nearly_a_board (const Parser *self, bool has_words)
{
  guint first = self->text.rows->len > 1 && at_size_line (self);
  guint width = row_at (self, first)->length;
  guint size = MIN (width >= 9 ? width : width * width, self->text.numbers->len - row_at (self, first)->first);
  guint n_blanks = 0;

  /* A size line that has nothing to do with the rows is some other format's header. */
  if (first && numbers_of (self, 0)[0] != width && numbers_of (self, 0)[row_at (self, 0)->length - 1] != width &&
      !square_side (width))
    return false;
  /* The floor of a maze is written like blanks. */
  for (guint i = 0; i < size; i++)
    n_blanks += numbers_of (self, first)[i] == 0;
  return size >= 4 && n_blanks <= 2 && width <= 17 &&
         4 * count_distinct_tiles (numbers_of (self, first), size) >= (has_words ? 4 * size - 4 : 3 * size - 3) &&
         (width != 3 || self->text.rows->len <= first + 3 || row_at (self, first + 3)->after_gap);
}

static Fit
recognize (const Source *source)
{
  g_auto (TileRows) text = {};
  g_autoptr (GArray) cases = g_array_new (false, false, sizeof (TilesCase));
  /* Enough to decide, and a multiple of every height. */
  bool all_tiles = tile_rows_read (&text, source, 2520, nullptr);
  Parser parser = { .source = source, .text = text };

  if (text.rows->len == 0)
    return all_tiles ? FIT_NONE : FIT_FAINT;
  if (take_cases (&parser, cases, 1, nullptr))
    return all_tiles && take_cases (&parser, cases, 100, nullptr) ? FIT_CERTAIN : FIT_CLOSE;
  parser.next = 0;
  return is_nearly_a_board (&parser, !all_tiles) ? FIT_CLOSE : FIT_FAINT;
}

static bool
read_file (ProblemFile *file, GError **error)
{
  g_auto (TileRows) text = {};
  GArray *cases = problem_file_keep_cases (file, sizeof (TilesCase));

  if (!tile_rows_read (&text, file->source, G_MAXUINT, error))
    return false;

  Parser parser = { .source = file->source, .text = text };
  if (!take_cases (&parser, cases, G_MAXUINT, error))
    return false;
  file->spelling = text.from_generator ? N_ ("École 42 board") : parser.spelling;
  file->n_cases = cases->len;
  return true;
}

/* A name, or the tiles in any spelling, which take the shape of `goal`. */
static bool
parse_goal (const char *text, Board *goal, GError **error)
{
  const Choice *named = choice_find (named_goals, text);
  g_autoptr (Source) source = source_new ("--goal", text, strlen (text), nullptr);
  g_auto (TileRows) rows = {};
  guint size = board_size (goal);

  if (named) {
    *goal = board_new_goal (goal->width, goal->height, named - named_goals);
    return true;
  }
  if (!source || !tile_rows_read (&rows, source, G_MAXUINT, nullptr) || rows.numbers->len == 0)
    return option_fail (error, "goal", _ ("“%s” is neither a board nor one of blank-last, blank-first, snail"), text);
  if (rows.numbers->len != size)
    return option_fail (error, "goal", _ ("the goal has %u cells, but the board has %u"), rows.numbers->len, size);

  const guint *numbers = &g_array_index (rows.numbers, guint, 0);
  if (count_distinct_tiles (numbers, size) != size)
    return option_fail (error, "goal", _ ("the goal must have the blank and each of the tiles 1 to %u once"), size - 1);
  for (guint cell = 0; cell < size; cell++)
    goal->cells[cell] = numbers[cell];
  return true;
}

Problem *
tiles_new_with_options (const Board *start, const Board *goal, const ProblemOptions *options, GError **error)
{
  Board chosen = *goal;

  if (options->start) {
    option_fail (error, "start", _ ("the start is the board in the file"));
    return nullptr;
  }
  return !options->goal || parse_goal (options->goal, &chosen, error) ? tiles_new (start, &chosen) : nullptr;
}

static Problem *
get_case (const ProblemFile *file, guint index, const ProblemOptions *options, GError **error)
{
  const TilesCase *item = &g_array_index ((GArray *) file->data, TilesCase, index);
  return tiles_new_with_options (&item->start, &item->goal, options, error);
}

const Format tiles_format = {
  .name = "tiles",
  .label = N_ ("Sliding tiles"),
  .recognize = recognize,
  .read = read_file,
  .get_case = get_case,
};
