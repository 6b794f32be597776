#include "draw/canvas.h"

#include "draw/text.h"

#include <math.h>

Rect
rect_inset (Rect rect, double by)
{
  return (Rect){ rect.x + by, rect.y + by, MAX (rect.width - 2 * by, 0), MAX (rect.height - 2 * by, 0) };
}

Rect
rect_around (double x, double y, double width, double height)
{
  return (Rect){ x - width / 2, y - height / 2, width, height };
}

Rect
rect_fit (Rect rect, double aspect)
{
  double width = MIN (rect.width, rect.height * aspect);
  return rect_around (rect_middle_x (rect), rect_middle_y (rect), width, width / aspect);
}

Rect
rect_cut_top (Rect *rect, double height)
{
  Rect strip = { rect->x, rect->y, rect->width, MIN (height, rect->height) };

  rect->y += strip.height;
  rect->height -= strip.height;
  return strip;
}

Rect
rect_cut_bottom (Rect *rect, double height)
{
  height = MIN (height, rect->height);
  rect->height -= height;
  return (Rect){ rect->x, rect->y + rect->height, rect->width, height };
}

Rect
rect_cut_left (Rect *rect, double width)
{
  Rect strip = { rect->x, rect->y, MIN (width, rect->width), rect->height };

  rect->x += strip.width;
  rect->width -= strip.width;
  return strip;
}

Rect
rect_cut_right (Rect *rect, double width)
{
  width = MIN (width, rect->width);
  rect->width -= width;
  return (Rect){ rect->x + rect->width, rect->y, width, rect->height };
}

Rect
rect_round (Rect rect)
{
  return (Rect){ round (rect.x), round (rect.y), round (rect.width), round (rect.height) };
}

bool
rect_contains (Rect rect, double x, double y)
{
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

bool
rect_overlaps (Rect a, Rect b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

void
canvas_set_colour (const Canvas *self, Colour colour)
{
  cairo_set_source_rgb (self->cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0, (colour & 0xff) / 255.0);
}

void
canvas_add_box (const Canvas *self, Rect rect, double radius)
{
  cairo_t *cr = self->cr;
  double r = MIN (radius, MIN (rect.width, rect.height) / 2);
  double right = rect.x + rect.width;
  double bottom = rect.y + rect.height;
  /* How far from the corner the control points of a quarter circle lie. Curves are much cheaper than cairo_arc(). */
  double c = r * 0.4477;

  if (r < 0.75) {
    cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
    return;
  }
  cairo_move_to (cr, rect.x + r, rect.y);
  cairo_line_to (cr, right - r, rect.y);
  cairo_curve_to (cr, right - c, rect.y, right, rect.y + c, right, rect.y + r);
  cairo_line_to (cr, right, bottom - r);
  cairo_curve_to (cr, right, bottom - c, right - c, bottom, right - r, bottom);
  cairo_line_to (cr, rect.x + r, bottom);
  cairo_curve_to (cr, rect.x + c, bottom, rect.x, bottom - c, rect.x, bottom - r);
  cairo_line_to (cr, rect.x, rect.y + r);
  cairo_curve_to (cr, rect.x, rect.y + c, rect.x + c, rect.y, rect.x + r, rect.y);
  cairo_close_path (cr);
}

void
canvas_push_clip (const Canvas *self, Rect rect)
{
  cairo_save (self->cr);
  /* On whole pixels a clip costs nothing. */
  cairo_rectangle (self->cr, floor (rect.x), floor (rect.y), ceil (rect.width), ceil (rect.height));
  cairo_clip (self->cr);
}

void
canvas_fill_box (const Canvas *self, Rect rect, double radius, Colour colour)
{
  canvas_set_colour (self, colour);
  canvas_add_box (self, rect, radius);
  cairo_fill (self->cr);
}

void
canvas_stroke_box (const Canvas *self, Rect rect, double radius, double line_width, Colour colour)
{
  canvas_set_colour (self, colour);
  canvas_add_box (self, rect_inset (rect, line_width / 2), radius - line_width / 2);
  cairo_set_line_width (self->cr, line_width);
  cairo_stroke (self->cr);
}

void
canvas_fill_disc (const Canvas *self, double x, double y, double radius, Colour colour)
{
  canvas_fill_box (self, rect_around (x, y, 2 * radius, 2 * radius), radius, colour);
}

void
canvas_stroke_line (const Canvas *self, double x0, double y0, double x1, double y1, double line_width, Colour colour)
{
  canvas_set_colour (self, colour);
  cairo_set_line_width (self->cr, line_width);
  cairo_move_to (self->cr, x0, y0);
  cairo_line_to (self->cr, x1, y1);
  cairo_stroke (self->cr);
}

void
canvas_paint_frame (const Canvas *self, Rect rect, double radius, Look look)
{
  const Tone *tone = &self->palette->looks[look];
  double line_width = CLAMP (rect.height / 10, 1, 2);

  if (look == LOOK_PRUNED) {
    canvas_fill_box (self, rect, radius, self->palette->card);
    cairo_set_dash (self->cr, (double[]){ 3, 2 }, 2, 0);
    canvas_stroke_box (self, rect, radius, 1, tone->strong);
    cairo_set_dash (self->cr, nullptr, 0, 0);
    return;
  }
  canvas_fill_box (self, rect, radius, tone->strong);
  if (look == LOOK_OPEN)
    canvas_fill_box (self, rect_inset (rect, line_width), radius - line_width,
                     colour_mix (self->palette->card, tone->soft, 0.6));
}

void
canvas_paint_symbol (const Canvas *self, double x, double y, double size, Look look)
{
  Rect square = rect_around (round (x), round (y), size, size);

  if (look == LOOK_PATH)
    canvas_paint_frame (self, rect_around (round (x), round (y), size * 1.15, size * 0.6), size, look);
  else
    canvas_paint_frame (self, square, look == LOOK_CURRENT ? size : size * (look == LOOK_OPEN ? 0.3 : 0.15), look);
}

void
canvas_paint_start (const Canvas *self, double x, double y, double radius)
{
  canvas_fill_disc (self, x, y, radius + 1, self->palette->card);
  canvas_fill_disc (self, x, y, radius, self->palette->text);
  text_draw (self, x, y, (TextStyle){ radius * 1.25, self->palette->card, ALIGN_CENTRE, .bold = true }, "S");
}

void
canvas_paint_goal (const Canvas *self, double x, double y, double radius)
{
  canvas_fill_disc (self, x, y, radius + 1, self->palette->card);
  canvas_fill_disc (self, x, y, radius, self->palette->text);
  for (int i = 0; i < 10; i++) {
    double reach = radius * (i % 2 ? 0.32 : 0.72);
    cairo_line_to (self->cr, x + reach * sin (i * G_PI / 5), y - reach * cos (i * G_PI / 5));
  }
  canvas_set_colour (self, self->palette->card);
  cairo_fill (self->cr);
}

void
canvas_paint_selection (const Canvas *self, Rect rect, double radius)
{
  canvas_stroke_box (self, rect_inset (rect, -3), radius + 3, 2, self->palette->text);
}

void
canvas_paint_fault (const Canvas *self, double x, double y, double size)
{
  cairo_move_to (self->cr, x, y - 0.45 * size);
  cairo_rel_line_to (self->cr, size / 2, 0.9 * size);
  cairo_rel_line_to (self->cr, -size, 0);
  canvas_set_colour (self, self->palette->fault.strong);
  cairo_fill (self->cr);
}
