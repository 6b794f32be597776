#include "player/playback.h"

#include <math.h>

constexpr double SLOWEST_RATE = 2.5;
/* A long solution is played faster, so as to take about this long. */
constexpr int LONGEST_SECONDS = 15;
constexpr int LONGEST_SECONDS_ON_A_MAP = 5;

Playback *
playback_new (const Run *run)
{
  Playback *self = g_new0 (Playback, 1);

  self->path = run_dup_solution (run);
  self->rate = MAX (SLOWEST_RATE, (double) self->path->length /
                                    (run->problem->kind->get_cell ? LONGEST_SECONDS_ON_A_MAP : LONGEST_SECONDS));
  playback_set_playing (self, true);
  return self;
}

void
playback_free (Playback *self)
{
  path_free (self->path);
  g_free (self);
}

void
playback_set_playing (Playback *self, bool playing)
{
  guint last = self->path->length - 1;

  if (playing && self->moves == last)
    self->moves = 0;
  self->playing = playing;
  self->target = playing ? last : (guint) ceil (self->moves);
}

void
playback_step (Playback *self, int moves)
{
  gint64 from = self->playing ? (gint64) ceil (self->moves) : self->target;

  self->playing = false;
  self->target = (guint) CLAMP (from + moves, 0, self->path->length - 1);
  self->moves = CLAMP (self->moves, self->target - 1.0, self->target + 1.0);
}

bool
playback_advance (Playback *self, double seconds)
{
  double reach = seconds * self->rate * (self->playing ? 1 : 2);

  self->moves = CLAMP (self->target, self->moves - reach, self->moves + reach);
  self->playing = self->playing && self->moves != self->target;
  return self->moves != self->target;
}

double
playback_get_moves (const Playback *self, bool glides)
{
  return glides ? self->moves : self->moves < self->target ? ceil (self->moves) : floor (self->moves);
}
