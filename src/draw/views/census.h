/* How many open and closed nodes a best-first search has at each g and h. It follows the shown step by adding up
 * changes, from the nearest of the copies that it keeps. */
#pragma once

#include "player/run.h"

constexpr int CENSUS_BINS = 256;

typedef struct {
  gint32 open;
  gint32 closed;
} Bin;

typedef struct Census Census;

/* Borrows the run. Its heuristic gives h even if its algorithm uses none. */
Census *census_new (const Run *run);
void census_free (Census *self);

/* Goes through about `budget` steps at most towards the shown one, and returns the step that it has come to. */
guint64 census_update (Census *self, guint64 budget);
/* How much of g, and of h, a bin spans. The last bin takes all that is beyond it. */
double census_get_bin_size (const Census *self);
/* The bins of one g, by h. */
const Bin *census_get_column (const Census *self, guint g);
/* No bin from these on has ever been used. */
void census_get_extent (const Census *self, guint *n_g, guint *n_h);
