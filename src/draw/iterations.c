#include "draw/iterations.h"

#include "draw/text.h"
#include "player/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr int MARGIN = 9;
constexpr int WIDEST_BAR = 34;

/* The iterations that there is room for, around the one shown. */
typedef struct {
  Search *search;
  guint64 last_step;
  guint n_known;
  guint current;
  guint first;
  guint count;
  double pitch;
} Bars;

static Bars
choose_bars (const Scene *scene, Rect area)
{
  Search *search = scene->run->search;
  Bars bars = { search, scene->foresight ? search_get_steps (search) : search_get_shown (search) };
  double width = area.width - 2 * MARGIN;

  bars.n_known = MAX (search_count_layers (search, bars.last_step), 1);
  bars.current = run_get_iteration (scene->run) - 1;

  double label = 8 + 5.6 * (double) strlen (cost_text (search_get_layer (search, bars.n_known - 1).f).text);
  bars.count = MIN (bars.n_known, (guint) MAX (width / MAX (label, bars.last_step < 1000 ? 23 : 31), 1));
  bars.first = MIN (bars.current - MIN (bars.current, bars.count / 2), bars.n_known - bars.count);
  bars.pitch = MIN (floor (width / bars.count), WIDEST_BAR);
  return bars;
}

/* The steps of an iteration up to `last`. */
static guint64
count_steps (const Bars *bars, guint index, guint64 last)
{
  guint64 first = search_get_layer (bars->search, index).first_step;

  if (index + 1 < bars->n_known)
    last = MIN (last, search_get_layer (bars->search, index + 1).first_step - 1);
  return last + 1 - MIN (first, last + 1);
}

static void
paint_bar (const Canvas *canvas, const Bars *bars, guint index, Rect column, guint64 tallest)
{
  const Palette *palette = canvas->palette;
  const Tone *tone = &palette->looks[index == bars->current ? LOOK_CURRENT : LOOK_CLOSED];
  guint64 all = count_steps (bars, index, bars->last_step);
  guint64 done = count_steps (bars, index, search_get_shown (bars->search));
  double bottom = column.y + column.height;
  double height = ceil (column.height * (double) all / (double) tallest);
  double done_height = ceil (column.height * (double) done / (double) tallest);
  NumberText bound = cost_text (search_get_layer (bars->search, index).f);
  TextStyle style = { 10.5, done ? palette->text : palette->dim, ALIGN_CENTRE, .bold = done > 0 };

  canvas_fill_box (canvas, (Rect){ column.x + 2, bottom - height, column.width - 4, height }, 0, palette->rule);
  canvas_fill_box (canvas, (Rect){ column.x + 2, bottom - done_height, column.width - 4, done_height }, 0,
                   tone->strong);
  text_draw_within (canvas, rect_around (rect_middle_x (column), bottom - height - 9, column.width + 2, 12), style,
                    short_count_text (all).text);
  style.bold = true;
  if (index == bars->current) {
    style.colour = palette->on_strong;
    text_draw_pill (canvas, rect_middle_x (column), bottom + 14, style, tone->strong, bound.text);
  } else {
    style.colour = palette->dim;
    text_draw (canvas, rect_middle_x (column), bottom + 14, style, bound.text);
  }
}

void
iterations_paint (const Canvas *canvas, const Scene *scene, Rect area)
{
  const Palette *palette = canvas->palette;
  Bars bars = choose_bars (scene, area);
  Rect plot = rect_inset (area, MARGIN);
  Rect title = rect_cut_top (&plot, 58);
  Rect note = rect_cut_bottom (&plot, area.height > 220 ? 36 : 0);
  guint64 tallest = 1;

  rect_cut_bottom (&plot, 28);
  text_draw (canvas, title.x, title.y + 8, (TextStyle){ 12.5, palette->text, .bold = true, .max_width = title.width },
             _ ("Nodes per iteration"));
  text_printf (canvas, title.x, title.y + 26, (TextStyle){ 11.5, palette->dim, .max_width = title.width },
               bars.count < bars.n_known ? _ ("%u of %u bounds") : _ ("by bound"), bars.count, bars.n_known);
  for (guint i = bars.first; i < bars.first + bars.count; i++)
    tallest = MAX (tallest, count_steps (&bars, i, bars.last_step));
  for (guint i = 0; i < bars.count; i++)
    paint_bar (canvas, &bars, bars.first + i, (Rect){ plot.x + i * bars.pitch, plot.y, bars.pitch, plot.height },
               tallest);
  canvas_fill_box (canvas, (Rect){ plot.x, plot.y + plot.height, plot.width, 1 }, 0, palette->link);

  guint64 shown = search_get_shown (bars.search);
  TextStyle style = { 11.5, palette->dim, .max_width = note.width };
  if (note.height > 0) {
    text_printf (canvas, note.x, note.y + 12, style,
                 run_shows_end (scene->run) ? _ ("%s in the last one") : _ ("%s in this one so far"),
                 short_count_text (count_steps (&bars, bars.current, shown)).text);
    if (shown < bars.last_step)
      text_draw (canvas, note.x, note.y + 29, style, _ ("Grey is still to come"));
  }
}

guint64
iterations_pick (const Scene *scene, Rect area, double x)
{
  Bars bars = choose_bars (scene, area);
  double column = (x - area.x - MARGIN) / bars.pitch;

  return column >= 0 && column < bars.count ? search_get_layer (bars.search, bars.first + (guint) column).first_step
                                            : 0;
}
