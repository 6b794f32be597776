/* Long work on a run, such as an export, that tells how far it is and can be cancelled. */
#pragma once

#include "player/player.h"

/* Both fail only once the work has been cancelled. */
/* If `total` is STEP_END it is not known, and the fraction stays at 0. */
gboolean errand_report (const Progress *progress, guint64 done, guint64 total, GError **error);
/* Computes a run up to `step` or its end. */
gboolean errand_compute (const Progress *progress, const Run *run, guint64 step, GError **error);
