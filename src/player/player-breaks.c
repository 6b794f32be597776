/* Holds the player back until the steps ahead have been checked, and stops it at a hit. */
#include "player/player-private.h"

void
breaks_renew (Player *self)
{
  g_clear_pointer (&self->watch, watch_free);
  self->continuing = 0;
  if (self->n_lanes == 0 || !breakpoints_any (&self->breakpoints))
    return;

  const Run *run = self->lanes[self->active].run;
  bool fits = self->truth && self->truth->problem == run->problem && self->truth->corners == run->spec.corners;
  self->lacks_truth = !fits && self->breakpoints.all[BREAK_OVERESTIMATE].enabled;
  self->watch = watch_new (run, &self->breakpoints, fits ? self->truth : nullptr);
  self->armed_after = search_get_shown (run->search);
}

static Search *
get_search (const Player *self)
{
  return self->lanes[self->active].run->search;
}

static guint64
next_hit (const Player *self)
{
  guint passed = watch_count_hits (self->watch, self->armed_after);

  return passed < watch_count_hits (self->watch, STEP_END) ? watch_get_hit (self->watch, passed).step : STEP_END;
}

/* While paused, only as far as a run is computed ahead. */
static guint64
scan_target (const Player *self)
{
  guint64 wanted = self->continuing > 0 ? STEP_END : self->playing ? self->lanes[self->active].wanted : 0;

  return MIN (MAX (wanted, LOOKAHEAD_STEPS), search_get_steps (get_search (self)));
}

static bool
has_checked_all (const Player *self)
{
  return watch_get_high (self->watch) >= search_get_steps (get_search (self));
}

bool
breaks_are_due (const Player *self)
{
  return self->watch && !self->lacks_truth && (self->continuing || watch_get_high (self->watch) < scan_target (self));
}

bool
breaks_need_steps (const Player *self)
{
  return self->continuing > 0 && !self->lacks_truth && has_checked_all (self);
}

static bool
go_back (Player *self, guint64 *step)
{
  if (watch_get_high (self->watch) < self->armed_after) {
    watch_scan (self->watch, self->armed_after, g_get_monotonic_time () + SLICE);
    return false;
  }

  guint n_before = self->armed_after > 0 ? watch_count_hits (self->watch, self->armed_after - 1) : 0;
  if (n_before == 0 && watch_get_low (self->watch) > 0) {
    watch_scan_back (self->watch, g_get_monotonic_time () + SLICE);
    return false;
  }
  *step = n_before > 0 ? watch_get_hit (self->watch, n_before - 1).step : 0;
  return true;
}

bool
breaks_work (Player *self, guint64 *step)
{
  if (self->watch == nullptr || self->lacks_truth)
    return false;
  if (self->continuing < 0)
    return go_back (self, step);

  watch_scan (self->watch, scan_target (self), g_get_monotonic_time () + SLICE);
  *step = next_hit (self);
  if (*step != STEP_END)
    return self->continuing || (self->playing && *step <= self->lanes[self->active].wanted);
  *step = MAX (search_get_steps (get_search (self)), player_get_step (self));
  return self->continuing && has_checked_all (self) && search_get_status (get_search (self)) != SEARCH_RUNNING;
}

guint64
breaks_get_limit (const Player *self)
{
  if (self->watch == nullptr || !self->playing || has_checked_all (self))
    return STEP_END;
  return MAX (watch_get_high (self->watch), self->armed_after);
}

void
breaks_arm (Player *self, guint64 step)
{
  self->armed_after = step;
  if (self->watch)
    watch_aim (self->watch, MIN (step, search_get_steps (get_search (self))));
}

void
player_set_breakpoints (Player *self, const Breakpoints *breakpoints)
{
  self->breakpoints = *breakpoints;
  breaks_renew (self);
  if (self->n_lanes > 0)
    player_update (self, false);
}

void
player_set_true_costs (Player *self, TrueCosts *truth)
{
  int continuing = self->continuing;
  guint64 armed_after = self->armed_after;

  g_clear_pointer (&self->truth, true_costs_unref);
  self->truth = truth ? true_costs_ref (truth) : nullptr;
  if (self->watch && self->lacks_truth && truth) {
    breaks_renew (self);
    breaks_arm (self, armed_after);
    self->continuing = continuing;
    player_update (self, false);
  }
}

bool
player_lacks_true_costs (const Player *self)
{
  return self->watch && self->lacks_truth;
}

const Watch *
player_get_watch (const Player *self)
{
  return self->watch;
}

bool
player_get_hit (const Player *self, Hit *hit)
{
  guint64 step = player_get_step (self);
  guint count = self->watch && !self->playing ? watch_count_hits (self->watch, step) : 0;

  if (count > 0)
    *hit = watch_get_hit (self->watch, count - 1);
  return count > 0 && hit->step == step;
}

void
player_continue (Player *self, bool forwards)
{
  player_seek (self, player_get_step (self));
  if (self->watch == nullptr)
    return;

  guint64 shown = search_get_shown (get_search (self));
  breaks_arm (self, shown);
  self->continuing = forwards ? 1 : -1;
  player_update (self, false);
}
