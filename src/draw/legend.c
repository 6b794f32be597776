#include "draw/legend.h"

#include "draw/text.h"

#include <glib/gi18n.h>
#include <math.h>

const Choice shades[N_SHADES + 1] = {
  [SHADE_F] = { "f", N_ ("f"), N_ ("Closed, by f") },
  [SHADE_G] = { "g", N_ ("g"), N_ ("Closed, by g") },
  [SHADE_H] = { "h", N_ ("h"), N_ ("Closed, by h") },
  [SHADE_AGE] = { "age", N_ ("Age"), N_ ("Closed, by step") },
  [SHADE_DIFFERENCE] = { "difference", N_ ("Difference"), N_ ("Closed in this pane only") },
};

typedef struct {
  const Canvas *canvas;
  Rect rest;
} Row;

/* Writes a label, and returns the box of its symbol, which is empty if the two do not fit. */
static Rect
add_entry (Row *row, double width, const char *label)
{
  TextStyle style = { 13, row->canvas->palette->text };
  double needed = width + 7 + text_measure (row->canvas, style, label);

  if (needed > row->rest.width)
    return (Rect){ -100, -100, 0, 0 };

  Rect entry = rect_cut_left (&row->rest, needed + 18);
  text_draw (row->canvas, entry.x + width + 7, rect_middle_y (entry), style, label);
  return rect_round ((Rect){ entry.x, rect_middle_y (entry) - 7, width, 14 });
}

static void
add_look (Row *row, Look look, const char *label)
{
  Rect box = add_entry (row, 14, label);
  canvas_paint_symbol (row->canvas, rect_middle_x (box), rect_middle_y (box), 14, look);
}

static void
add_shades (Row *row, Shade shade)
{
  const Canvas *canvas = row->canvas;
  Rect box = add_entry (row, shade == SHADE_DIFFERENCE ? 14 : 44, _ (shades[shade].summary));

  if (shade == SHADE_DIFFERENCE) {
    canvas_fill_box (canvas, box, 0, shade_get_difference (canvas->palette, false));
    canvas_fill_box (canvas, add_entry (row, 14, _ ("In both")), 0, shade_get_difference (canvas->palette, true));
    return;
  }
  for (guint i = 0; i < 4; i++)
    canvas_fill_box (canvas, rect_cut_left (&box, 11), 0, shade_get_colour (canvas->palette, i / 3.0));
}

void
legend_paint (const Legend *self, const Canvas *canvas, Rect area)
{
  const ViewClass *view = self->view;
  const char *words = self->note ? self->note : view->note;
  Row row = { canvas, area };
  TextStyle note = { 12, canvas->palette->dim, ALIGN_RIGHT };

  add_look (&row, LOOK_OPEN, _ ("Open"));
  if (view->uses_shade)
    add_shades (&row, self->shade);
  else
    add_look (&row, LOOK_CLOSED, _ ("Closed"));
  add_look (&row, LOOK_CURRENT, _ ("Current"));
  add_look (&row, LOOK_PATH, _ ("Path"));
  if (self->with_faults) {
    Rect box = add_entry (&row, 14, _ ("Fault"));
    canvas_paint_fault (canvas, rect_middle_x (box), rect_middle_y (box), 14);
  }
  if (self->with_pruned)
    add_look (&row, LOOK_PRUNED, _ ("Pruned"));
  else if (!view->uses_shade && view->uses_camera)
    add_look (&row, LOOK_PRUNED, _ ("Replaced by another path"));
  if (view->has_walls)
    canvas_fill_box (canvas, add_entry (&row, 14, _ ("Wall")), 2, canvas->palette->wall);
  if (view->uses_shade) {
    Rect start = add_entry (&row, 16, _ ("Start"));
    Rect goal = add_entry (&row, 16, _ ("Goal"));
    canvas_paint_start (canvas, rect_middle_x (start), rect_middle_y (start), 8);
    canvas_paint_goal (canvas, rect_middle_x (goal), rect_middle_y (goal), 8);
  }
  if (words && text_measure (canvas, note, _ (words)) < row.rest.width)
    text_draw (canvas, area.x + area.width, rect_middle_y (area), note, _ (words));
}
