/* Small runs of every algorithm, on a problem of each sort, under seeded random conventions. */
#pragma once

#include "player/run.h"

/* Each run has been computed to its end, or to a limit of a few dozen steps. */
void for_each_sample_run (void (*check) (const Run *run));
