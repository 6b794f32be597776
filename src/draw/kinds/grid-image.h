/* The cells of a grid that are on screen, as an image with a pixel for each or, from afar, for each block of cells.
 * A block looks like one of its cells. */
#pragma once

#include "draw/view.h"
#include "problems/grid/grid.h"

typedef struct {
  guint x; /* the first cell */
  guint y;
  guint columns; /* in blocks */
  guint rows;
  guint stride; /* cells to the side of a block */
} GridWindow;

/* What one run has made of the blocks. While it steps forwards, only those that it has not closed need another look. */
typedef struct {
  Glimpse *glimpses; /* by block */
  float *values;     /* by block: what the shade of a closed one stands for, else below 0 */
  float low;         /* of the closed */
  float high;
  guint32 *unclosed; /* blocks */
  guint32 n_unclosed;
  guint64 step;
  guint64 n_reopened;
  Shade shade;
} GridLayer;

/* All zero to begin. Serves one run, beside one other. */
typedef struct {
  GridWindow window;
  const Palette *palette;
  guint32 *cells;      /* by block, the cell that stands for it, or 0 if it is all wall */
  Colour *ground;      /* by block */
  GridLayer layers[2]; /* of the scene's run and, when they are compared, of the other */
  cairo_surface_t *surface;
} GridImage;

void grid_image_clear (GridImage *self);
/* Brings the glimpses and the pixels up to date with the scene and its camera, whose world is the map, a unit a cell.
 * Open cells are left as ground unless `with_open`. false if no cell is on screen. */
bool grid_image_update (GridImage *self, const Scene *scene, const Canvas *canvas, bool with_open);
/* Colours the block of a cell, and `spread` more to its right and below, if it is on screen. */
void grid_image_mark (GridImage *self, guint x, guint y, guint spread, Colour colour);
void grid_image_paint (GridImage *self, const Canvas *canvas, const Camera *camera);
