/* Long work, such as an export, that tells how far it is and can be cancelled. */
#pragma once

#include "player/player.h"

/* Both fail only once the work has been cancelled. */
/* If `total` is STEP_END it is not known, and the fraction stays at 0. */
bool errand_report (const Progress *progress, guint64 done, guint64 total, GError **error);
/* Computes a run up to `step` or its end. */
bool errand_compute (const Progress *progress, const Run *run, guint64 step, GError **error);

/* How far a worker has come, for any thread to read. All zero to begin. */
typedef struct {
  int thousandths;
} Gauge;

/* Its reports go to the gauge, which it borrows. */
Progress gauge_get_progress (Gauge *self, GCancellable *cancellable);
/* From 0 to 1. */
double gauge_read (const Gauge *self);
