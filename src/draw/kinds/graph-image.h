/* More arcs and vertices than there is time to draw as shapes, set pixel by pixel. */
#pragma once

#include "draw/kinds/graph-status.h"

/* All zero to begin. */
typedef struct {
  guint64 sheet_version;
  const Palette *palette;
  int scale; /* the images' pixels to one of the canvas */
  /* The arcs and the untouched vertices, which are kept while the sheet stays, and a frame's copy of them. */
  cairo_surface_t *ground;
  cairo_surface_t *surface;
} GraphImage;

void graph_image_clear (GraphImage *self);
/* Covers the sheet's area. A near sheet gets only its arcs. */
void graph_image_paint (GraphImage *self, const Canvas *canvas, const Status *status);
