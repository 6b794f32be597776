/* A cairo context with a palette and fonts, and the shapes that all painters use. Units are pixels at scale 1. */
#pragma once

#include "draw/palette.h"

#include <cairo.h>

typedef struct {
  double x;
  double y;
  double width;
  double height;
} Rect;

typedef struct Fonts Fonts;

typedef struct {
  cairo_t *cr;
  const Palette *palette;
  Fonts *fonts;
  int scale; /* of the screen, for images that are set pixel by pixel; 0 stands for 1 */
} Canvas;

Rect rect_inset (Rect rect, double by);
Rect rect_around (double x, double y, double width, double height);
/* The largest rectangle of this ratio of width to height, in the middle of `rect`. */
Rect rect_fit (Rect rect, double aspect);
/* Each takes a strip off one side of `rect` and returns it. */
Rect rect_cut_top (Rect *rect, double height);
Rect rect_cut_bottom (Rect *rect, double height);
Rect rect_cut_left (Rect *rect, double width);
Rect rect_cut_right (Rect *rect, double width);
/* Moved onto whole pixels, where edges are sharp and fills are quick. */
Rect rect_round (Rect rect);
bool rect_contains (Rect rect, double x, double y);
bool rect_overlaps (Rect a, Rect b);

static inline double
rect_middle_x (Rect rect)
{
  return rect.x + rect.width / 2;
}

static inline double
rect_middle_y (Rect rect)
{
  return rect.y + rect.height / 2;
}

void canvas_set_colour (const Canvas *self, Colour colour);
/* Adds to the path, so that many shapes of one colour can be filled at once. */
void canvas_add_box (const Canvas *self, Rect rect, double radius);
/* Saves the context and clips it. Undo with cairo_restore(). */
void canvas_push_clip (const Canvas *self, Rect rect);

void canvas_fill_box (const Canvas *self, Rect rect, double radius, Colour colour);
/* The line lies inside the rectangle. */
void canvas_stroke_box (const Canvas *self, Rect rect, double radius, double line_width, Colour colour);
void canvas_fill_disc (const Canvas *self, double x, double y, double radius, Colour colour);
void canvas_stroke_line (const Canvas *self, double x0, double y0, double x1, double y1, double line_width,
                         Colour colour);

/* The ground of a small board or a node: solid for most looks, an outline if open, dashed if pruned. */
void canvas_paint_frame (const Canvas *self, Rect rect, double radius, Look look);
/* The symbol of a look, as in the legend, about `size` across. */
void canvas_paint_symbol (const Canvas *self, double x, double y, double size, Look look);
void canvas_paint_start (const Canvas *self, double x, double y, double radius);
void canvas_paint_goal (const Canvas *self, double x, double y, double radius);
/* The mark of a fault or a hit, about `size` across. */
void canvas_paint_fault (const Canvas *self, double x, double y, double size);
/* The ring around what the user has clicked. */
void canvas_paint_selection (const Canvas *self, Rect rect, double radius);
