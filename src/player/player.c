#include "player/player-private.h"

#include <glib/gi18n.h>

Player *
player_new (void (*changed) (gpointer data), gpointer data)
{
  Player *self = g_new (Player, 1);

  *self = (Player){ .linked = true, .speed = 4, .changed = changed, .data = data };
  return self;
}

static gpointer
free_run_cb (gpointer run)
{
  run_free (run);
  return nullptr;
}

static void
put_run (Player *self, guint index, Run *run)
{
  Lane *lane = &self->lanes[index];

  if (index == self->active)
    g_clear_pointer (&self->watch, watch_free);
  if (lane->run && search_get_totals (lane->run->search).memory + lane->run->space->memory > LARGE_RUN)
    g_thread_unref (g_thread_new ("free", free_run_cb, lane->run));
  else if (lane->run)
    run_free (lane->run);
  *lane = (Lane){ run, lane->wanted, 1 };
}

void
player_free (Player *self)
{
  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->watch, watch_free);
  g_clear_pointer (&self->truth, true_costs_unref);
  for (guint i = 0; i < self->n_lanes; i++)
    run_free (self->lanes[i].run);
  g_free (self);
}

static Search *
search_of (const Player *self, guint lane)
{
  g_assert (lane < MAX_LANES);
  return self->lanes[lane].run->search;
}

static bool
moves (const Player *self, guint lane)
{
  return self->linked || lane == self->active;
}

static bool
is_running (const Player *self, guint lane)
{
  return search_get_status (search_of (self, lane)) == SEARCH_RUNNING || self->lanes[lane].run->waiting;
}

static bool
is_behind (const Player *self, guint lane)
{
  return is_running (self, lane) &&
         (search_get_steps (search_of (self, lane)) < self->lanes[lane].wanted || self->lanes[lane].run->waiting ||
          ((self->skipping || breaks_need_steps (self)) && lane == self->active));
}

static void
want (Player *self, guint64 step)
{
  for (guint i = 0; i < self->n_lanes; i++)
    if (moves (self, i))
      self->lanes[i].wanted = step;
}

/* The lane that has computed least of those that are behind, else of those that look ahead, else -1. */
static int
choose_lane (const Player *self)
{
  int chosen = -1;

  for (guint ahead = 0; ahead < 2 && chosen < 0; ahead++) {
    for (guint i = 0; i < self->n_lanes; i++) {
      guint64 steps = search_get_steps (search_of (self, i));
      bool due = ahead ? is_running (self, i) && steps < LOOKAHEAD_STEPS && self->lanes[i].spent < LOOKAHEAD_TIME
                       : is_behind (self, i);
      if (due && (chosen < 0 || steps < search_get_steps (search_of (self, chosen))))
        chosen = (int) i;
    }
  }
  return chosen;
}

/* Takes chunks for a slice at most, and none for looking ahead unless asked to. */
static void
compute (Player *self, bool look_ahead)
{
  gint64 now = g_get_monotonic_time ();
  gint64 deadline = now + SLICE;

  for (int i = choose_lane (self); i >= 0 && now < deadline && (look_ahead || is_behind (self, i));
       i = choose_lane (self)) {
    Lane *lane = &self->lanes[i];
    guint64 before = search_get_steps (lane->run->search);
    guint64 until = self->skipping || self->continuing ? STEP_END : MAX (lane->wanted, LOOKAHEAD_STEPS);
    gint64 began = now;

    if (lane->run->waiting)
      run_wait (lane->run);
    else
      search_advance (lane->run->search, MIN (lane->chunk, until - before));
    now = g_get_monotonic_time ();
    lane->spent += now - began;
    if (now - began > 2 * CHUNK_TIME)
      lane->chunk = MAX (lane->chunk / 2, 1);
    else if (now - began < CHUNK_TIME / 2 && until - before > lane->chunk && lane->chunk < G_MAXUINT32 / 4096)
      lane->chunk *= 2;
  }
}

static void
resolve_skip (Player *self)
{
  guint64 step = self->skipping ? skip_find_ahead (self->lanes[self->active].run, self->skip) : 0;

  if (self->skipping && (step > 0 || !is_running (self, self->active))) {
    guint64 last = search_get_steps (search_of (self, self->active));
    self->skipping = false;
    want (self, step > 0 ? step : MAX (last, player_get_step (self)));
  }
}

/* Linked lanes show no step that one of them has yet to compute. */
static void
show (Player *self)
{
  guint64 limit = self->linked ? breaks_get_limit (self) : STEP_END;

  for (guint i = 0; i < self->n_lanes && self->linked; i++)
    if (is_running (self, i))
      limit = MIN (limit, search_get_steps (search_of (self, i)));
  for (guint i = 0; i < self->n_lanes; i++)
    search_show (search_of (self, i),
                 MIN (MIN (self->lanes[i].wanted, i == self->active ? MIN (limit, breaks_get_limit (self)) : limit),
                      search_get_steps (search_of (self, i))));
}

static void
stop (Player *self)
{
  self->playing = self->skipping = false;
  self->continuing = 0;
  g_clear_handle_id (&self->timer, g_source_remove);
}

static gboolean idle_cb (gpointer data);

void
player_update (Player *self, bool look_ahead)
{
  guint64 last;

  compute (self, look_ahead);
  resolve_skip (self);
  if (breaks_work (self, &last)) {
    stop (self);
    want (self, last);
  }
  show (self);
  if (!self->continuing && player_knows_end (self, &last) && player_get_step (self) == last)
    stop (self);
  if (choose_lane (self) < 0 && !breaks_are_due (self))
    g_clear_handle_id (&self->idle, g_source_remove);
  else if (self->idle == 0)
    self->idle = g_idle_add (idle_cb, self);
  if (self->changed)
    self->changed (self->data);
}

static gboolean
idle_cb (gpointer data)
{
  player_update (data, true);
  return G_SOURCE_CONTINUE;
}

void
player_settle (Player *self)
{
  while (self->idle)
    player_update (self, true);
}

bool
player_make_runs (Problem *problem, const RunSpec *specs, guint n_lanes, Run *runs[MAX_LANES], GError **error)
{
  /* From the right: a fault that both specs share is told of the main one. */
  for (guint i = n_lanes; i-- > 0;) {
    runs[i] = run_begin (problem, &specs[i], error);
    if (runs[i] == nullptr) {
      g_clear_pointer (&runs[n_lanes - 1], run_free);
      return false;
    }
  }
  return true;
}

void
player_take_runs (Player *self, Run *runs[MAX_LANES], guint n_lanes)
{
  stop (self);
  for (guint i = 0; i < MAX_LANES; i++) {
    put_run (self, i, g_steal_pointer (&runs[i]));
    self->lanes[i].wanted = 0;
  }
  self->n_lanes = n_lanes;
  self->active = n_lanes - 1;
  self->linked = true;
  breaks_renew (self);
  player_update (self, false);
}

bool
player_start (Player *self, Problem *problem, const RunSpec *specs, guint n_lanes, GError **error)
{
  Run *runs[MAX_LANES] = { nullptr };

  if (!player_make_runs (problem, specs, n_lanes, runs, error))
    return false;
  player_take_runs (self, runs, n_lanes);
  return true;
}

bool
player_restart (Player *self, guint lane, const RunSpec *spec, GError **error)
{
  Run *run = run_begin (self->lanes[lane].run->problem, spec, error);

  if (run == nullptr)
    return false;
  if (!self->playing && (self->skipping || !player_is_seeking (self)))
    want (self, player_get_step (self));
  self->skipping = false;
  put_run (self, lane, run);
  if (lane == self->active)
    breaks_renew (self);
  player_update (self, false);
  return true;
}

void
player_judge (Player *self, guint lane, const Run *best)
{
  run_judge (self->lanes[lane].run, best);
}

guint
player_count_lanes (const Player *self)
{
  return self->n_lanes;
}

const Run *
player_get_run (const Player *self, guint lane)
{
  return self->lanes[lane].run;
}

const Run *
player_get_other (const Player *self, guint lane)
{
  return self->lanes[1 - lane].run;
}

char *
player_name_lane (const Player *self, guint lane)
{
  const char *label = run_get_algorithm_label (player_get_run (self, lane));
  const Run *other = player_get_other (self, lane);

  if (other == nullptr || !g_str_equal (label, run_get_algorithm_label (other)))
    return g_strdup (label);
  return g_strdup_printf (lane == 0 ? _ ("%s (left)") : _ ("%s (right)"), label);
}

guint
player_get_active (const Player *self)
{
  return self->active;
}

const Run *
player_get_active_run (const Player *self)
{
  return self->lanes[self->active].run;
}

void
player_set_active (Player *self, guint lane)
{
  if (lane != self->active && (!self->linked || self->skipping))
    player_set_playing (self, false);
  if (lane != self->active) {
    self->active = lane;
    breaks_renew (self);
  }
  player_update (self, false);
}

bool
player_is_linked (const Player *self)
{
  return self->linked;
}

void
player_set_linked (Player *self, bool linked)
{
  guint64 step = player_get_step (self);

  player_seek (self, step);
  self->linked = linked;
  player_seek (self, step);
}

guint64
player_get_step (const Player *self)
{
  guint64 step = 0;

  for (guint i = 0; i < self->n_lanes; i++)
    if (moves (self, i))
      step = MAX (step, search_get_shown (search_of (self, i)));
  return step;
}

guint64
player_count_steps (const Player *self)
{
  guint64 most = 0;

  for (guint i = 0; i < self->n_lanes; i++)
    most = MAX (most, search_get_steps (search_of (self, i)));
  return most;
}

bool
player_knows_end (const Player *self, guint64 *last)
{
  *last = 0;
  for (guint i = 0; i < self->n_lanes; i++) {
    if (moves (self, i) && is_running (self, i))
      return false;
    if (moves (self, i))
      *last = MAX (*last, search_get_steps (search_of (self, i)));
  }
  return true;
}

void
player_seek (Player *self, guint64 step)
{
  stop (self);
  want (self, step);
  player_update (self, false);
}

void
player_step (Player *self, int steps)
{
  guint64 step = player_get_step (self);
  player_seek (self, steps < 0 ? step - MIN (step, (guint64) -steps) : step + steps);
}

void
player_skip (Player *self, Skip skip, bool forwards)
{
  const Run *run = self->lanes[self->active].run;

  player_seek (self, player_get_step (self));
  /* Once the active run has ended, the other's layers are the ones that are left. */
  if (forwards && self->linked && self->n_lanes > 1 && run_shows_end (run) &&
      !run_shows_end (player_get_other (self, self->active))) {
    self->active = 1 - self->active;
    breaks_renew (self);
    run = self->lanes[self->active].run;
  }
  if (skip != SKIP_LAYER && !run_is_iterative (run)) {
    player_step (self, forwards ? 1 : -1);
  } else if (forwards) {
    self->skipping = true;
    self->skip = skip;
    resolve_skip (self);
    player_update (self, false);
  } else {
    player_seek (self, skip_find_behind (run, skip));
  }
}

bool
player_is_playing (const Player *self)
{
  return self->playing;
}

bool
player_is_seeking (const Player *self)
{
  for (guint i = 0; i < self->n_lanes && !self->playing; i++)
    if (is_behind (self, i) && !self->lanes[i].run->waiting)
      return true;
  return self->continuing != 0;
}

static gboolean
timer_cb (gpointer data)
{
  Player *self = data;
  double seconds = (double) (g_get_monotonic_time () - self->played_since) / G_TIME_SPAN_SECOND;

  want (self, self->played_from + (guint64) (seconds * self->speed + 0.5));
  /* The work is the idle source's, which yields to input and to drawing. */
  if (self->idle == 0)
    self->idle = g_idle_add (idle_cb, self);
  return G_SOURCE_CONTINUE;
}

static void
play_from (Player *self, guint64 step)
{
  guint64 shown = player_get_step (self);

  stop (self);
  breaks_arm (self, step == shown + 1 ? shown : step);
  self->playing = true;
  self->played_from = step;
  self->played_since = g_get_monotonic_time ();
  if (self->speed < SPEED_MAX)
    self->timer = g_timeout_add ((guint) MAX (1000 / self->speed, FRAME_MILLISECONDS), timer_cb, self);
  want (self, self->speed < SPEED_MAX ? step : STEP_END);
  player_update (self, false);
}

void
player_set_playing (Player *self, bool playing)
{
  guint64 step = player_get_step (self);
  guint64 last;

  if (!playing)
    player_seek (self, step);
  else if (player_knows_end (self, &last) && step == last)
    play_from (self, 0);
  else
    play_from (self, step + 1);
}

void
player_play_on (Player *self)
{
  play_from (self, MIN (self->lanes[self->active].wanted, STEP_END / 2));
}

double
player_get_speed (const Player *self)
{
  return self->speed;
}

void
player_set_speed (Player *self, double speed)
{
  self->speed = speed;
  if (self->playing)
    play_from (self, player_get_step (self));
  else if (self->changed)
    self->changed (self->data);
}
