/* A solution, played move by move. */
#pragma once

#include "player/run.h"

/* Read-only for callers. */
typedef struct {
  Path *path;
  double moves; /* that have been made, with a fraction for one under way */
  guint target; /* the moves at which it comes to rest */
  double rate;  /* in moves a second */
  bool playing;
} Playback;

/* For a solved run. It is at the start, and playing. */
Playback *playback_new (const Run *run);
void playback_free (Playback *self);

/* Playing from the end starts over. A move under way is finished. */
void playback_set_playing (Playback *self, bool playing);
/* Pauses, and makes or takes back so many moves, as far as there are any. */
void playback_step (Playback *self, int moves);
/* Lets time pass, and returns whether it is still moving. */
bool playback_advance (Playback *self, double seconds);
/* Unless pieces are to glide, a move under way counts as done. */
double playback_get_moves (const Playback *self, bool glides);
