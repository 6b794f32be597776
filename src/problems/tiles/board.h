/* A board of sliding tiles, the named goals, and which boards can reach which. */
#pragma once

#include "problems/problem.h"

constexpr int BOARD_MAX_SIDE = 10;
constexpr int BOARD_MAX_CELLS = BOARD_MAX_SIDE * BOARD_MAX_SIDE;

/* Row by row, each number below width * height once, with 0 for the blank. The other cells are 0. */
typedef struct {
  guint8 width;
  guint8 height;
  guint8 cells[BOARD_MAX_CELLS];
} Board;

typedef enum { GOAL_BLANK_LAST, GOAL_BLANK_FIRST, GOAL_SNAIL, N_NAMED_GOALS } NamedGoal;

/* By NamedGoal. */
extern const Choice named_goals[N_NAMED_GOALS + 1];

static inline guint
board_size (const Board *self)
{
  return (guint) self->width * self->height;
}

Board board_new_goal (guint width, guint height, NamedGoal goal);
/* N_NAMED_GOALS if it is none of them. */
NamedGoal board_name_goal (const Board *self);
guint board_find (const Board *self, guint8 tile);
/* Rows plus columns between two cells. */
guint board_distance (const Board *self, guint a, guint b);
bool board_reaches (const Board *self, const Board *goal);
void board_write (const Board *self, StateStyle style, GString *out);
