#include "search/checkpoint.h"

gsize
checkpoint_size (guint32 depth)
{
  return sizeof (Checkpoint) + ((gsize) depth + 1) * sizeof (SavedFrame);
}

Checkpoint *
checkpoint_new (const Walker *walker)
{
  Checkpoint *self = g_malloc (checkpoint_size (walker->place.depth));

  self->place = walker->place;
  for (guint32 depth = 0; depth <= walker->place.depth; depth++) {
    const StackFrame *frame = walker_frame (walker, walker->search->space->ops, depth);
    self->frames[depth] = (SavedFrame){ frame->step, frame->move };
  }
  return self;
}

void
walker_descend (Walker *self, guint32 move)
{
  const Space *space = self->search->space;
  const SpaceOps *ops = space->ops;
  StackFrame *frame = walker_frame (self, ops, self->place.depth);
  StackFrame *child = walker_frame (self, ops, self->place.depth + 1);

  frame_open_moves (frame, space, ops);
  for (guint32 tried = NO_MOVE; tried != move && moves_next (ops, &frame->moves, &tried);)
    ;
  walker_make_child (self, ops, self->place.depth++, frame, move, -1, child);
  walker_visit (self, ops, child, 1);
}

void
checkpoint_restore (const Checkpoint *self, Walker *walker)
{
  Space *space = walker->search->space;
  const SpaceOps *ops = space->ops;

  for (; walker->place.depth > 0; walker->place.depth--)
    walker_visit (walker, ops, walker_frame (walker, ops, walker->place.depth), -1);
  space->on_path = walker->visits;
  space->path_version++;
  for (guint32 depth = 0; depth <= self->place.depth; depth++) {
    if (depth > 0)
      walker_descend (walker, self->frames[depth].move);
    walker_frame (walker, ops, depth)->step = self->frames[depth].step;
  }
  walker->place = self->place;
  walker->pass_goal = false;
}

guint64
ladder_next_rung (guint64 step, guint64 until, guint64 least_gap, guint64 most_gap)
{
  guint64 gap = least_gap;

  while (gap < most_gap && gap <= (until - step) / 4)
    gap *= 2;
  return (step / gap + 1) * gap;
}

void
ladder_save (Ladder *self, const Walker *walker)
{
  guint64 step = walker->place.steps;
  guint level = __builtin_ctzll (step);

  /* To restore a stack takes as long as to replay that many steps. */
  if (level >= G_N_ELEMENTS (self->rungs) / 2 || walker->place.depth >> MIN (level, 31) > 0)
    return;

  Checkpoint **rung = &self->rungs[2 * level + (step >> level) / 2 % 2];
  g_free (*rung);
  *rung = checkpoint_new (walker);
}

const Checkpoint *
ladder_find (const Ladder *self, guint64 step, const Checkpoint *other)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->rungs); i++) {
    const Checkpoint *rung = self->rungs[i];
    if (rung && rung->place.steps <= step && (other == nullptr || rung->place.steps > other->place.steps))
      other = rung;
  }
  return other;
}

void
ladder_clear (Ladder *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->rungs); i++)
    g_clear_pointer (&self->rungs[i], g_free);
}
