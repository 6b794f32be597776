/* What editing lays over a view: where the tool would act, what is selected, and a pair that is being joined. */
#pragma once

#include "draw/canvas.h"
#include "problems/editor.h"

typedef struct {
  Site hover;
  Site selected;
  Site anchor;
  guint brush;
  /* The pointer, in pixels, or NaN, and the lane of the pane that it is in. */
  double x;
  double y;
  guint lane;
} Sketch;

/* A rounded rectangle, in pixels. It is 0 wide for nothing. */
typedef struct {
  Rect rect;
  double radius;
} Outline;

void sketch_paint (const Sketch *self, const Canvas *canvas, Outline hover, Outline selected, Outline anchor,
                   bool has_pointer);
