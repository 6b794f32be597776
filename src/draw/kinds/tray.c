#include "draw/kinds/tray.h"

#include "draw/text.h"

#include <math.h>

constexpr int SMALLEST_NUMBERED_MARK = 26;

void
tray_paint (const Canvas *canvas, Rect box, double radius)
{
  const Tone *tone = &canvas->palette->looks[LOOK_CURRENT];

  canvas_fill_box (canvas, box, radius, tone->strong);
  canvas_fill_box (canvas, rect_inset (box, 2), radius - 2, colour_mix (tone->soft, tone->strong, 0.06));
}

Rect
tray_get_panel (Rect box)
{
  return rect_inset (box, CLAMP (round (box.height / 60), 2, 7) + 2);
}

Rect
tray_paint_panel (const Canvas *canvas, Rect box)
{
  Rect panel = tray_get_panel (box);
  double gap = panel.x - box.x - 2;

  tray_paint (canvas, box, 2 * gap + 4);
  canvas_fill_box (canvas, panel, gap + 2, canvas->palette->dark ? canvas->palette->inset : canvas->palette->card);
  return panel;
}

Rect
tray_paint_small (const Canvas *canvas, Rect box, Look look)
{
  Rect ground = rect_inset (box, box.height < 36 ? 2 : 3);

  if (look != LOOK_OPEN && look != LOOK_PRUNED)
    canvas_fill_box (canvas, ground, MIN (box.height / 10, 3), canvas->palette->looks[look].soft);
  return ground;
}

Rect
tray_get_cell (Rect rect, guint n_columns, guint n_rows, double column, double row)
{
  double width = rect.width / n_columns;
  double height = rect.height / n_rows;
  double x = round (rect.x + column * width);
  double y = round (rect.y + row * height);

  return (Rect){ x, y, round (rect.x + (column + 1) * width) - x, round (rect.y + (row + 1) * height) - y };
}

Rect
tray_get_piece (Rect rect, guint n_columns, guint n_rows, double gap, double column, double row)
{
  Rect cell =
    tray_get_cell ((Rect){ rect.x, rect.y, rect.width + gap, rect.height + gap }, n_columns, n_rows, column, row);

  return (Rect){ cell.x, cell.y, cell.width - gap, cell.height - gap };
}

double
tray_get_square_aspect (const Problem *problem)
{
  return 1;
}

const Tone *
tray_get_mark_tone (const Canvas *canvas)
{
  return &canvas->palette->looks[LOOK_CLOSED];
}

void
tray_mark_piece (const Canvas *canvas, Rect piece, double radius)
{
  Colour colour = tray_get_mark_tone (canvas)->strong;
  double size = CLAMP (piece.height * 0.15, 6.5, 12);
  double x = piece.x + piece.width - size;
  double y = piece.y + size;

  canvas_stroke_box (canvas, piece, radius, CLAMP (round (piece.height / 22), 2, 4), colour);
  if (piece.height < SMALLEST_NUMBERED_MARK)
    return;
  canvas_fill_disc (canvas, x, y, size, colour);
  text_draw (canvas, x, y, (TextStyle){ size * 1.4, canvas->palette->on_strong, ALIGN_CENTRE, .bold = true }, "1");
}
