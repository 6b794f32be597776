#include "audit/heat-map.h"

#include <math.h>

HeatAxis
heat_axis_new (double most, double grain)
{
  double least = most / (HEAT_BINS - 1);
  double width = most > 0 ? ceil (least / grain) * grain : 1;

  /* Where the values are in effect continuous, bins have a round width. */
  if (grain < least / 8) {
    double power = pow (10, floor (log10 (least)));
    width = ceil (2 * least / power) * power / 2;
  }
  return (HeatAxis){ width, MIN ((guint) (most / width + 0.5) + 1, HEAT_BINS) };
}
