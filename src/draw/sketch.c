#include "draw/sketch.h"

#include <math.h>

static void
paint_outline (const Canvas *canvas, Outline outline, double width, Colour colour)
{
  if (outline.rect.width == 0)
    return;
  canvas_stroke_box (canvas, rect_inset (outline.rect, -width - 1), outline.radius + width + 1, width + 2,
                     canvas->palette->card);
  canvas_stroke_box (canvas, rect_inset (outline.rect, -width), outline.radius + width, width, colour);
}

void
sketch_paint (const Sketch *self, const Canvas *canvas, Outline hover, Outline selected, Outline anchor,
              bool has_pointer)
{
  Colour accent = canvas->palette->accent;
  double x = rect_middle_x (anchor.rect);
  double y = rect_middle_y (anchor.rect);
  double length = hypot (self->x - x, self->y - y);
  double skipped = MIN (anchor.rect.width, anchor.rect.height) / 2;

  if (anchor.rect.width > 0 && has_pointer && length > skipped && !rect_contains (anchor.rect, self->x, self->y)) {
    cairo_set_dash (canvas->cr, (double[]){ 6, 5 }, 2, 0);
    canvas_stroke_line (canvas, x + (self->x - x) * skipped / length, y + (self->y - y) * skipped / length, self->x,
                        self->y, 2, accent);
    cairo_set_dash (canvas->cr, nullptr, 0, 0);
  }
  paint_outline (canvas, hover, 2, accent);
  paint_outline (canvas, selected, 3, accent);
  paint_outline (canvas, anchor, 3, accent);
}
