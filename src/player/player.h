/* Runs side by side, and the step that they show. One idle source advances them in slices, up to the step that is
 * wanted, and removes itself when there is nothing to do. Use from the thread of the default main context. */
#pragma once

#include "player/watch.h"

constexpr int MAX_LANES = 2;
constexpr double SPEED_MAX = G_MAXDOUBLE;
constexpr guint64 STEP_END = G_MAXUINT64;
/* A run is computed ahead of the step shown, within both limits, so that the timeline shows a small one whole. */
constexpr int LOOKAHEAD_STEPS = 400000;
constexpr GTimeSpan LOOKAHEAD_TIME = 600 * G_TIME_SPAN_MILLISECOND;

typedef struct Player Player;

/* `changed`, if not null, is called whenever a getter may answer anew, up to hundreds of times a second. */
Player *player_new (void (*changed) (gpointer data), gpointer data);
void player_free (Player *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Player, player_free)

/* Both fail if a spec does not suit the problem, and then change nothing. */
/* Begins a run for each spec, paused at step 0. The last is the active one. */
bool player_start (Player *self, Problem *problem, const RunSpec *specs, guint n_lanes, GError **error);
/* Begins a lane's run anew, and brings it to the step that was shown, or to that of a seek under way. */
bool player_restart (Player *self, guint lane, const RunSpec *spec, GError **error);
/* player_start() in two halves, of which the first is for any thread. It fills an empty array, and the second empties
 * it. */
bool player_make_runs (Problem *problem, const RunSpec *specs, guint n_lanes, Run *runs[MAX_LANES], GError **error);
void player_take_runs (Player *self, Run *runs[MAX_LANES], guint n_lanes);

/* As run_judge(). */
void player_judge (Player *self, guint lane, const Run *best);

guint player_count_lanes (const Player *self);
const Run *player_get_run (const Player *self, guint lane);
/* The run beside a lane's, or null. */
const Run *player_get_other (const Player *self, guint lane);
/* "A*", or "A* (left)" if both run the same algorithm. */
char *player_name_lane (const Player *self, guint lane);

/* The lane whose layers and subtrees are skipped and, when the lanes are not linked, the only one that moves. */
guint player_get_active (const Player *self);
const Run *player_get_active_run (const Player *self);
void player_set_active (Player *self, guint lane);
bool player_is_linked (const Player *self);
/* Linking brings the other lane to the active one's step. */
void player_set_linked (Player *self, bool linked);

/* The step shown. A run that has ended before it shows its last. */
guint64 player_get_step (const Player *self);
/* The most steps that a run has computed. */
guint64 player_count_steps (const Player *self);
/* Whether the runs that move have ended, and if so, sets `last` to the last step of the longer. */
bool player_knows_end (const Player *self, guint64 *last);

/* These pause. A step that is not computed within one slice is shown when it is, and those before it on the way. */
void player_seek (Player *self, guint64 step);
void player_step (Player *self, int steps);

typedef enum {
  SKIP_LAYER, /* to the first step of an f-layer or an iteration */
  SKIP_OVER,  /* depth-first: past the current node's subtree, or back to its elder sibling */
  SKIP_OUT,   /* depth-first: past the parent's subtree, or back to the parent */
} Skip;

void player_skip (Player *self, Skip skip, bool forwards);

bool player_is_playing (const Player *self);
/* Whether it is on its way to a step that was asked for. */
bool player_is_seeking (const Player *self);
/* Playing from the end starts over. Pausing also ends a seek. */
void player_set_playing (Player *self, bool playing);
/* Plays on from the step that was last asked for, whether or not it has been reached. */
void player_play_on (Player *self);
/* In steps a second. */
double player_get_speed (const Player *self);
void player_set_speed (Player *self, double speed);

/* Playing pauses at the active lane's hits. A seek passes over them. */
void player_set_breakpoints (Player *self, const Breakpoints *breakpoints);
/* Pauses, and goes to the next hit that way, or else to the end or the start. */
void player_continue (Player *self, bool forwards);
/* null while no breakpoint is enabled. */
const Watch *player_get_watch (const Player *self);
/* Whether it is paused on a hit. */
bool player_get_hit (const Player *self, Hit *hit);
/* To find h > h*, the player waits until it is given the true costs of the active lane. */
bool player_lacks_true_costs (const Player *self);
void player_set_true_costs (Player *self, TrueCosts *truth);

/* Does at once all that the idle source would do while paused. */
void player_settle (Player *self);
