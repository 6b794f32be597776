#include "search/space.h"

#include <string.h>

void
space_free (Space *self)
{
  self->ops->free (self);
}

Space
space_of_puzzle (const SpaceOps *ops, const SpaceEngines *engines, const void *start, guint state_size,
                 guint32 max_moves)
{
  return (Space){
    .ops = ops,
    .engines = engines,
    .start = start,
    .state_size = state_size,
    .max_moves = max_moves,
    .unit = 1,
    .uniform = true,
    .admissible = true,
    .consistent = true,
  };
}

Cost
space_estimate_zero (Space *self, const void *state)
{
  return 0;
}

void
space_free_block (Space *self)
{
  g_free (self);
}

guint32
space_find_move (const Space *self, const void *from, const void *to)
{
  g_autofree void *next = g_malloc (self->state_size);
  guint32 best = NO_MOVE;
  Cost least = COST_INFINITE;
  guint32 move;

  for (MoveCursor moves = moves_of (self, self->ops, from); moves_next (self->ops, &moves, &move);) {
    Cost cost = self->ops->apply (self, from, move, next);
    if (cost < least && memcmp (next, to, self->state_size) == 0) {
      best = move;
      least = cost;
    }
  }
  return best;
}

Cost
cost_common_divisor (Cost a, Cost b)
{
  return b == 0 ? a : cost_common_divisor (b, a % b);
}
