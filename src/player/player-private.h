/* Shared by the files that make up the player. */
#pragma once

#include "player/player.h"

/* A frame that is due waits for the slice to end, and the frame clock does not make up for the delay. */
constexpr GTimeSpan SLICE = 2 * G_TIME_SPAN_MILLISECOND;
/* The clock is read after each chunk of steps, whose size adapts to take about this long. */
constexpr GTimeSpan CHUNK_TIME = G_TIME_SPAN_MILLISECOND / 4;
constexpr int FRAME_MILLISECONDS = 16;
/* Giving back more memory than this would stall the main loop. */
constexpr int LARGE_RUN = 32 << 20;

typedef struct {
  Run *run;
  guint64 wanted;
  guint64 chunk;
  GTimeSpan spent;
} Lane;

struct Player {
  Lane lanes[MAX_LANES];
  guint n_lanes;
  guint active;
  bool linked;

  bool playing;
  double speed;
  gint64 played_since;
  guint64 played_from;
  /* The active lane computes on, and the lanes stay where they are, until it is known where this skip leads. */
  bool skipping;
  Skip skip;

  Breakpoints breakpoints;
  TrueCosts *truth;
  Watch *watch; /* of the active lane; null while no breakpoint is enabled */
  bool lacks_truth;
  guint64 armed_after; /* hits up to this step do not stop the player */
  /* 1 or -1 while the lanes stay where they are until the next hit that way is known. */
  int continuing;

  guint idle;
  guint timer;
  void (*changed) (gpointer data);
  gpointer data;
};

/* Does a slice of work, and shows its result. */
void player_update (Player *self, bool look_ahead);

/* Where a skip forwards leads, or 0 if that has not been computed. */
guint64 skip_find_ahead (const Run *run, Skip skip);
guint64 skip_find_behind (const Run *run, Skip skip);

/* Call whenever the active lane, its run or the breakpoints have changed. */
void breaks_renew (Player *self);
/* Hits after this step are to stop the player. */
void breaks_arm (Player *self, guint64 step);
/* Whether there are steps to check, and whether more must be computed first. */
bool breaks_are_due (const Player *self);
bool breaks_need_steps (const Player *self);
/* Checks steps for a slice. Returns whether the player is to stop, and then sets where. */
bool breaks_work (Player *self, guint64 *step);
/* The last step that may be shown, since none before it is a hit. */
guint64 breaks_get_limit (const Player *self);
