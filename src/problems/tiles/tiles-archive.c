#include "problems/tiles/tiles-archive.h"

#include "problems/tiles/tiles-format.h"
#include "problems/tiles/tiles.h"

#include <glib/gi18n.h>
#include <string.h>

static void
write_problem (const Problem *problem, GString *out)
{
  const Tiles *self = (const Tiles *) problem;

  archive_write_state (out, "board", problem, self->start_state);
  archive_write_state (out, "goal", problem, self->goal_state);
}

static bool
check_tiles (const Entry *entry, const Board *board, GError **error)
{
  for (guint tile = 0; tile < board_size (board); tile++)
    if (memchr (board->cells, (int) tile, board_size (board)) == nullptr)
      return tile ? entry_fail (entry, error, _ ("the board has no tile %u"), tile)
                  : entry_fail (entry, error, _ ("the board has no blank; write it as _ or 0"));
  return MIN (board->width, board->height) >= 2 ||
         entry_fail (entry, error, _ ("a board has 2 to %d rows and columns, not %u × %u"), BOARD_MAX_SIDE,
                     board->width, board->height);
}

static bool
read_board (const Entry *entry, Board *board, GError **error)
{
  g_auto (GStrv) rows = g_strsplit (entry->value, "/", 0);
  guint count = 0;

  for (char **row = rows; *row; row++) {
    g_auto (GStrv) words = g_strsplit_set (*row, " \t,", 0);
    for (char **word = words; *word; word++) {
      guint64 tile = 0;
      if (**word == '\0')
        continue;
      if (!g_str_equal (*word, "_") && !g_ascii_string_to_unsigned (*word, 10, 0, BOARD_MAX_CELLS - 1, &tile, nullptr))
        return entry_fail (entry, error, _ ("“%.40s” is not a tile"), *word);
      if (count - board_size (board) == BOARD_MAX_SIDE || board->height == BOARD_MAX_SIDE)
        return entry_fail (entry, error, _ ("a board has up to %d rows of %d tiles, with a / between rows"),
                           BOARD_MAX_SIDE, BOARD_MAX_SIDE);
      board->cells[count++] = tile;
    }
    board->width = board->height++ ? board->width : count;
    if (count != board_size (board) || count == 0)
      return entry_fail (entry, error, _ ("the rows of the board differ in length"));
  }
  return check_tiles (entry, board, error);
}

static Problem *
read_problem (const Stored *stored, GError **error)
{
  const Entry *board = stored_require (stored, "board", error);
  ProblemOptions options = {};
  GError *cause = nullptr;
  Board start = {};

  if (board == nullptr || !read_board (board, &start, error) || !stored_get_option (stored, "goal", &options, error))
    return nullptr;

  Board goal = board_new_goal (start.width, start.height, GOAL_BLANK_LAST);
  Problem *problem = tiles_new_with_options (&start, &goal, &options, &cause);
  if (problem == nullptr)
    entry_blame (group_find (stored->keys, "goal"), cause, error);
  return problem;
}

static Problem *
vary (const Problem *problem, const Source *source, const ProblemOptions *options, GError **error)
{
  const Tiles *self = (const Tiles *) problem;
  return tiles_new_with_options (&self->start, &self->goal, options, error);
}

const Archivist tiles_archivist = { &tiles_kind, "board goal", write_problem, read_problem, vary };
