#include "problems/goal-table.h"

static inline bool
add (GoalTable *self, guint32 key, guint distance)
{
  guint32 slot = goal_table_find (self, key);

  if (self->distances[slot])
    return false;
  self->keys[slot] = key;
  self->distances[slot] = distance + 1;
  return true;
}

GoalTable *
goal_table_new (const guint32 *goals, guint n_goals, guint capacity, NeighboursFunc neighbours, gconstpointer data)
{
  GoalTable *self = g_new0 (GoalTable, 1);
  g_autofree guint32 *queue = g_new (guint32, capacity + GOAL_TABLE_MAX_MOVES);
  guint length = 0;

  self->bits = g_bit_storage (capacity + capacity / 3 + GOAL_TABLE_MAX_MOVES);
  self->keys = g_new (guint32, 1U << self->bits);
  self->distances = g_new0 (guint8, 1U << self->bits);
  for (guint i = 0; i < n_goals; i++)
    if (add (self, goals[i], 0))
      queue[length++] = goals[i];

  for (guint head = 0, layer_end = 0; head < length && length < capacity; head++) {
    guint32 next[GOAL_TABLE_MAX_MOVES];

    if (head == layer_end) {
      layer_end = length;
      self->beyond++;
    }
    for (guint i = 0, n = neighbours (queue[head], data, next); i < n; i++)
      if (add (self, next[i], self->beyond))
        queue[length++] = next[i];
  }
  return self;
}
