/* The true distances of the states nearest to a goal, for puzzles whose moves cost 1 and can all be undone.
 * As a heuristic it is consistent. A table never changes once made, so threads may share it. */
#pragma once

#include <glib.h>

constexpr int GOAL_TABLE_MAX_MOVES = 8;

/* Writes the keys of the states one move from a state, and returns how many there are. */
typedef guint (*NeighboursFunc) (guint32 key, gconstpointer data, guint32 next[GOAL_TABLE_MAX_MOVES]);

typedef struct {
  guint32 *keys;
  guint8 *distances; /* plus 1, and 0 in an empty slot */
  guint bits;        /* of a slot's index */
  guint beyond;      /* no state that is missing is nearer than this */
} GoalTable;

/* Searches breadth first from the goals until it holds `capacity` states, which must be more than the goals.
 * Kinds keep their tables for the life of the program. */
GoalTable *goal_table_new (const guint32 *goals, guint n_goals, guint capacity, NeighboursFunc neighbours,
                           gconstpointer data);

static inline guint32
goal_table_find (const GoalTable *self, guint32 key)
{
  guint32 slot = key * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - self->bits);

  while (self->distances[slot] && self->keys[slot] != key)
    slot = (slot + 1) & ((1U << self->bits) - 1);
  return slot;
}

/* The distance of a state, or the least that it can be. */
static inline guint
goal_table_get (const GoalTable *self, guint32 key)
{
  guint stored = self->distances[goal_table_find (self, key)];
  return stored ? stored - 1 : self->beyond;
}
