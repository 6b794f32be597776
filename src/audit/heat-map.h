/* How many states have each pair of h* and h. */
#pragma once

#include <glib.h>

constexpr int HEAT_BINS = 48;

/* Bin i is centred on i × `width`. */
typedef struct {
  double width;
  guint count;
} HeatAxis;

typedef struct {
  guint32 right;
  guint32 over; /* with h > h* */
} HeatCell;

typedef struct {
  HeatAxis true_cost;
  HeatAxis h;
  HeatCell cells[HEAT_BINS][HEAT_BINS]; /* by h*, then by h */
} HeatMap;

/* For values up to `most` that are all multiples of `grain`. Few of those each get a bin of their own. */
HeatAxis heat_axis_new (double most, double grain);

/* Values past the end fall in the last bin. */
static inline guint
heat_axis_find (HeatAxis self, double value)
{
  return (guint) MIN (value / self.width + 0.5, self.count - 1);
}
