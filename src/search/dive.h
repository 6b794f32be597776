/* The depth-first walker's way through whole subtrees, for a space that can put its moves in a table.
 *
 * A state is one word of 4-bit fields. Its *pose* is the little that decides which moves it has, such as the place of
 * a blank and the move not to undo. A move reads one field, whose value gives the next state and the rise of f.
 * The steps and counts are those of the walker's own loop, which takes over wherever anything else happens. */
#pragma once

#include "search/space.h"

constexpr int POSE_EXITS = 3;
constexpr int FIELD_VALUES = 16;
/* The rise of the exits that a pose does not have. */
constexpr int NO_EXIT = G_MAXINT8;

typedef struct Pose Pose;

typedef struct {
  const Pose *to;
  guint64 flip;              /* times the field's value: the bits that the move changes */
  guint8 rise[FIELD_VALUES]; /* of f, by the field's value */
  guint8 shift;              /* of the field */
  guint8 move;
} PoseExit;

struct Pose {
  PoseExit exits[POSE_EXITS]; /* in the order of their moves */
  guint64 n_exits;
};

/* Made for the f of one search, which has no limit on the cost and tests the goal on selection. */
struct MoveTable {
  const Pose *(*find_pose) (const Space *space, const void *state, guint32 last_move);
  guint64 goal;
  /* Every rise is a multiple of this. */
  Cost grain;
};

/* Takes the steps of the subtree of the walker's top, which is not the start. true if it took them all. Otherwise the
 * top is now a goal, the deepest node so far, or the node after step `until`. */
bool walker_dive (Walker *self, guint64 until);
