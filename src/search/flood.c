#include "search/flood.h"

static void
reach (Flood *self, guint32 state)
{
  if (!self->seen[state])
    self->waiting[self->n_waiting++] = state;
  self->seen[state] = true;
}

FloodStatus
flood_spread (Flood *self, const Space *space, guint64 budget)
{
  const SpaceOps *ops = space->ops;

  if (self->status == FLOOD_SPREADING && self->seen == nullptr) {
    self->seen = g_new0 (guint8, space->n_states);
    self->waiting = g_new (guint32, space->n_states);
    reach (self, *(const guint32 *) space->start);
  }
  for (; budget > 0 && self->status == FLOOD_SPREADING; budget--) {
    guint32 state = self->waiting[--self->n_waiting];
    guint32 move;
    guint32 next;

    for (MoveCursor moves = moves_of (space, ops, &state); moves_next (ops, &moves, &move);) {
      ops->apply (space, &state, move, &next);
      reach (self, next);
    }
    if (ops->is_goal (space, &state))
      self->status = FLOOD_REACHED_GOAL;
    else if (self->n_waiting == 0)
      self->status = FLOOD_DRIED_UP;
  }
  if (self->status != FLOOD_SPREADING)
    flood_clear (self);
  return self->status;
}

void
flood_clear (Flood *self)
{
  g_clear_pointer (&self->seen, g_free);
  g_clear_pointer (&self->waiting, g_free);
}
