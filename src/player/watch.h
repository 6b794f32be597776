/* The steps of a run at which breakpoints are hit. It reads the run's history, so the engines pay nothing for it, and
 * it knows of one stretch of steps, which grows at either end. */
#pragma once

#include "audit/true-costs.h"
#include "player/breakpoints.h"
#include "player/run.h"

typedef struct Watch Watch;

typedef struct {
  guint64 step;
  guint32 fired; /* a bit for each breakpoint, by its index */
} Hit;

/* Borrows the run. Without `truth` it never finds h > h*. */
Watch *watch_new (const Run *run, const Breakpoints *breakpoints, TrueCosts *truth);
void watch_free (Watch *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Watch, watch_free)

/* The stretch is the steps after the first of these, up to the second. */
guint64 watch_get_low (const Watch *self);
guint64 watch_get_high (const Watch *self);
/* Begins a new stretch at a step that is far from the present one. */
void watch_aim (Watch *self, guint64 step);
/* Each works until about the deadline. The first goes up to a step that has been computed, the second back to a hit. */
void watch_scan (Watch *self, guint64 until, gint64 deadline);
void watch_scan_back (Watch *self, gint64 deadline);

/* How many hits are known at or before a step. They are numbered in the order of their steps. */
guint watch_count_hits (const Watch *self, guint64 step);
Hit watch_get_hit (const Watch *self, guint index);
/* For one breakpoint: its hits up to a step, and the step of the next or 0. */
guint watch_count_own (const Watch *self, guint breakpoint, guint64 step, guint64 *next);
/* Why a condition cannot be tested, or null. */
const char *watch_get_error (const Watch *self, guint breakpoint);
/* In Pango markup: what happened, in a few words or as a whole sentence. */
char *watch_tell_hit (const Watch *self, Hit hit, bool in_full);
