#include "draw/listing.h"

#include "draw/text.h"
#include "player/pseudocode.h"

#include <math.h>

constexpr int LARGEST = 16;
constexpr int SMALLEST = 9;
/* The code leaves this share of the width to values, even on its longest line. */
constexpr double SPARED = 0.1;

static double
measure_lines (const Canvas *canvas, const GArray *lines, double size)
{
  double widest = 0;

  for (guint i = 0; i < lines->len; i++) {
    const CodeLine *line = &g_array_index (lines, CodeLine, i);
    widest = MAX (widest, line->indent * size + text_measure (canvas, (TextStyle){ size }, line->text));
  }
  return widest;
}

static void
paint_line (const Canvas *canvas, const CodeLine *line, Rect row, double size)
{
  const Palette *palette = canvas->palette;
  const Tone *tone = &palette->looks[LOOK_CURRENT];

  if (line->lit) {
    canvas_fill_box (canvas, row, 0, tone->soft);
    canvas_fill_box (canvas, (Rect){ row.x, row.y, 3, row.height }, 0, tone->strong);
  }
  rect_cut_left (&row, 10 + line->indent * size);
  rect_cut_right (&row, 8);

  TextStyle style = { size, line->lit ? palette->text : palette->dim, .max_width = row.width };
  rect_cut_left (&row, text_draw (canvas, row.x, rect_middle_y (row), style, line->text) + size);
  if (line->value == nullptr || row.width < size)
    return;

  style = (TextStyle){ size, tone->ink, ALIGN_RIGHT, .bold = true };
  while (style.size > size * 0.75 && text_measure (canvas, style, line->value) > row.width)
    style.size--;
  style.max_width = row.width;
  text_draw (canvas, row.x + row.width, rect_middle_y (row), style, line->value);
}

void
listing_paint (const Canvas *canvas, const Run *run, Rect area)
{
  g_autoptr (GArray) lines = pseudocode_list (run);
  double height = MIN (floor ((area.height - 12) / lines->len), 2 * LARGEST);
  double size = CLAMP (floor (height * 0.72), SMALLEST, LARGEST);

  while (size > SMALLEST && measure_lines (canvas, lines, size) > area.width * (1 - SPARED) - 18)
    size--;
  canvas_fill_box (canvas, area, 8, canvas->palette->inset);
  rect_cut_top (&area, floor ((area.height - height * lines->len) / 2));
  for (guint i = 0; i < lines->len && height >= SMALLEST; i++)
    paint_line (canvas, &g_array_index (lines, CodeLine, i), rect_cut_top (&area, height), size);
}
