/* A walker's stack, saved as its moves, and a few such checkpoints that are dense near the step last reached. */
#pragma once

#include "search/walker.h"

typedef struct {
  guint64 step;
  guint32 move;
} SavedFrame;

/* Free with g_free(). */
typedef struct {
  WalkerPlace place;
  SavedFrame frames[]; /* from the start to the top */
} Checkpoint;

gsize checkpoint_size (guint32 depth);
Checkpoint *checkpoint_new (const Walker *walker);
/* The walker must have room for the stack. */
void checkpoint_restore (const Checkpoint *self, Walker *walker);

/* For each power of two, the checkpoints at the last two odd multiples of it that a walker paused at. The gaps between
 * these rungs grow with the distance, so going back n steps replays about n, however long the run. Zero it to begin. */
typedef struct {
  Checkpoint *rungs[2 * 40];
} Ladder;

/* Where to pause next on the way from `step` to `until`, with gaps between two powers of two. May be past `until`. */
guint64 ladder_next_rung (guint64 step, guint64 until, guint64 least_gap, guint64 most_gap);
void ladder_save (Ladder *self, const Walker *walker);
/* The latest checkpoint at or before `step` that is later than `other`, or else `other`, which may be null. */
const Checkpoint *ladder_find (const Ladder *self, guint64 step, const Checkpoint *other);
void ladder_clear (Ladder *self);
