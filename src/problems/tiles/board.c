#include "problems/tiles/board.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

const Choice named_goals[N_NAMED_GOALS + 1] = {
  [GOAL_BLANK_LAST] = { "blank-last", N_ ("Blank last") },
  [GOAL_BLANK_FIRST] = { "blank-first", N_ ("Blank first") },
  [GOAL_SNAIL] = { "snail", N_ ("Snail") },
};

/* 1, 2, 3 and so on clockwise from the top left. The last cell reached stays blank. */
static void
fill_snail (Board *board)
{
  int x = 0;
  int y = 0;
  int dx = 1;
  int dy = 0;

  for (guint tile = 1; tile < board_size (board); tile++) {
    board->cells[y * board->width + x] = tile;
    if (x + dx < 0 || x + dx >= board->width || y + dy < 0 || y + dy >= board->height ||
        board->cells[(y + dy) * board->width + x + dx] != 0) {
      int turned = dx;
      dx = -dy;
      dy = turned;
    }
    x += dx;
    y += dy;
  }
}

Board
board_new_goal (guint width, guint height, NamedGoal goal)
{
  Board board = { .width = width, .height = height };

  if (goal == GOAL_SNAIL)
    fill_snail (&board);
  else
    for (guint tile = 1; tile < board_size (&board); tile++)
      board.cells[goal == GOAL_BLANK_FIRST ? tile : tile - 1] = tile;
  return board;
}

NamedGoal
board_name_goal (const Board *self)
{
  NamedGoal goal = 0;

  for (; goal < N_NAMED_GOALS; goal++) {
    Board named = board_new_goal (self->width, self->height, goal);
    if (memcmp (&named, self, sizeof named) == 0)
      break;
  }
  return goal;
}

guint
board_find (const Board *self, guint8 tile)
{
  return (const guint8 *) memchr (self->cells, tile, board_size (self)) - self->cells;
}

guint
board_distance (const Board *self, guint a, guint b)
{
  int width = self->width;
  return abs ((int) a % width - (int) b % width) + abs ((int) a / width - (int) b / width);
}

/* A move is one swap and takes the blank one cell further or nearer, so the two counts keep the same parity. */
bool
board_reaches (const Board *self, const Board *goal)
{
  Board board = *self;
  guint n_swaps = 0;

  for (guint cell = 0; cell < board_size (self); cell++) {
    if (board.cells[cell] != goal->cells[cell]) {
      board.cells[board_find (&board, goal->cells[cell])] = board.cells[cell];
      board.cells[cell] = goal->cells[cell];
      n_swaps++;
    }
  }
  return n_swaps % 2 == board_distance (self, board_find (self, 0), board_find (goal, 0)) % 2;
}

void
board_write (const Board *self, StateStyle style, GString *out)
{
  for (guint cell = 0; cell < board_size (self); cell++) {
    guint tile = self->cells[cell];
    if (cell > 0)
      g_string_append (out, style == STATE_FOR_PEOPLE && cell % self->width == 0 ? " / " : " ");
    if (tile >= 10)
      g_string_append_c (out, '0' + tile / 10);
    g_string_append_c (out, tile == 0 && style == STATE_FOR_PEOPLE ? '_' : '0' + tile % 10);
  }
}
