/* What the tree and the stack share: a row for each depth, and a camera that rests on the current node's row. */
#pragma once

#include "draw/thumb.h"

typedef struct {
  Size thumb;    /* in the world */
  double height; /* of a row, in the world */
  guint first;   /* the depths on screen, some of which may be empty */
  guint last;
} Rows;

/* Frames the camera on a world that is `width` wide and has `n_rows`, or at least the current node's children. */
Rows rows_frame (const Scene *scene, Rect area, double width, guint n_rows);
/* On screen: the middle of the nodes at a depth. */
double rows_get_y (const Rows *self, const Camera *camera, guint depth);
