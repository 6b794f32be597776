/* What a frame shows of each vertex on a sheet: its place in the search, or in the reverse pass behind the heuristic.
 */
#pragma once

#include "draw/kinds/graph-sheet.h"

/* For k-th searches, by vertex: its open nodes, and how often it has been selected, as of `step`. */
typedef struct {
  struct Visits {
    guint32 open;
    guint32 selected;
  } *visits;

  guint64 step;
} VisitCounts;

/* All zero to begin. Serves one run, beside one other. */
typedef struct {
  const Scene *scene;
  const Sheet *sheet;
  /* null, or the reverse pass that is shown, and how many vertices it has settled. */
  const Distances *reverse;
  guint32 n_settled;

  /* Of guint32: the path to light, which ends at `current`. Of a very long walk, only its end. */
  GArray *path;
  guint32 current;
  /* null if the path is not the search's own. Else its nodes. */
  const NodeId *lineage;
  /* As the sheet's vertices: Glimpse in this run and, where they are compared, in the other. */
  GArray *glimpses[2];
  bool compared;
  Shade shade;
  /* The least value of a closed vertex, and the share of the ramp that 1 more takes. */
  float low;
  float per_value;

  VisitCounts counts[2];
  guint32 *ranks; /* by vertex, its place in the reverse pass */
} Status;

void status_clear (Status *self);
/* Sets the path and the current vertex. `reverse` and `lit` may be null; `lit` takes the place of the scene's own. */
void status_begin (Status *self, const Scene *scene, const Distances *reverse, guint32 n_settled, const Path *lit);
/* Next, once the camera is aimed. */
void status_look (Status *self, const Sheet *sheet);

static inline const Glimpse *
status_get_glimpse (const Status *self, guint index)
{
  return &g_array_index (self->glimpses[0], Glimpse, index);
}

/* For a closed vertex, from 0 to 1: its place on the ramp or, where runs are compared, whether it alone closed it. */
static inline float
status_get_shade (const Status *self, guint index)
{
  if (self->compared)
    return g_array_index (self->glimpses[1], Glimpse, index).status != NODE_CLOSED;
  if (self->per_value == 0)
    return 0.25F;
  return (shade_get_value (self->shade, status_get_glimpse (self, index)) - self->low) * self->per_value;
}

Colour status_get_colour (const Status *self, const Palette *palette, double shade);
/* The vertex before this one in the tree, or in the reverse pass the one after it, or NO_VERTEX. */
guint32 status_get_parent (const Status *self, guint32 vertex);
/* The number on a vertex's badge, or 0: how often a k-th search has selected it, or its place in the reverse pass. */
guint32 status_get_badge (const Status *self, guint32 vertex);
/* The reverse pass's distance so far. */
double status_get_distance (const Status *self, guint32 vertex);
