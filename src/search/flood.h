/* Finds out, a little at a time, whether a dense space has any way to a goal. */
#pragma once

#include "search/space.h"

typedef enum { FLOOD_SPREADING, FLOOD_REACHED_GOAL, FLOOD_DRIED_UP } FloodStatus;

/* All zero is a flood that has yet to begin. It frees its memory when it ends. */
typedef struct {
  FloodStatus status;
  guint8 *seen;
  guint32 *waiting;
  guint32 n_waiting;
} Flood;

/* Goes on from at most `budget` states. */
FloodStatus flood_spread (Flood *self, const Space *space, guint64 budget);
void flood_clear (Flood *self);
