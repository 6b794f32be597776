#include "draw/audit-chart.h"

#include "draw/painter.h"
#include "draw/pane.h"
#include "draw/text.h"
#include "player/findings.h"
#include "player/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr int KEY_STEPS = 8;

typedef struct {
  const Canvas *canvas;
  const HeatMap *map;
  Rect area;
  guint32 fullest;
} Plot;

static double
plot_x (const Plot *plot, double true_cost)
{
  HeatAxis axis = plot->map->true_cost;

  return plot->area.x + (true_cost / axis.width + 0.5) * plot->area.width / axis.count;
}

static double
plot_y (const Plot *plot, double h)
{
  HeatAxis axis = plot->map->h;

  return plot->area.y + plot->area.height - (h / axis.width + 0.5) * plot->area.height / axis.count;
}

static Rect
cell_rect (const Plot *plot, guint column, guint row)
{
  double left = round (plot_x (plot, (column - 0.5) * plot->map->true_cost.width));
  double right = round (plot_x (plot, (column + 0.5) * plot->map->true_cost.width));
  double top = round (plot_y (plot, (row + 0.5) * plot->map->h.width));
  double bottom = round (plot_y (plot, (row - 0.5) * plot->map->h.width));

  return (Rect){ left, top + 1, MAX (right - left - 1, 1), MAX (bottom - top - 1, 1) };
}

static Colour
heat_colour (const Palette *palette, bool over, double place)
{
  return over ? colour_mix (palette->card, palette->fault.strong, 0.5 + 0.5 * place)
              : colour_mix (palette->card, palette->looks[LOOK_CLOSED].strong, 0.25 + 0.75 * place);
}

static void
paint_counts (const Canvas *canvas, const Audit *audit, Rect row)
{
  const Palette *palette = canvas->palette;
  const char *const words[] = { _ ("states"), _ ("moves checked") };
  const guint64 counts[] = { audit->n_states, audit->n_moves };
  double size = row.width < 460 ? 15 : 20;
  double x = row.x + 4;
  double y = rect_middle_y (row);
  Rect pill = text_draw_pill (canvas, row.x + row.width, y, (TextStyle){ 13, palette->text, ALIGN_RIGHT, .bold = true },
                              palette->rule, audit->truth->complete ? _ ("Exhaustive") : _ ("Partial"));

  for (guint i = 0; i < 2 && x + 130 < pill.x; i++) {
    x += text_draw (canvas, x, y, (TextStyle){ size, palette->text, .bold = true }, count_text (counts[i]).text) + 6;
    x += text_draw (canvas, x, y + (size - 13) * 0.35, (TextStyle){ 13, palette->dim, .max_width = pill.x - x - 4 },
                    words[i]) +
         size;
  }
}

static void
paint_verdict (const Canvas *canvas, const Audit *audit, Rect box)
{
  const Palette *palette = canvas->palette;
  bool faulty = findings_have_fault (audit);
  const Tone *tone = faulty ? &palette->fault : &palette->looks[audit->truth->complete ? LOOK_PATH : LOOK_CLOSED];
  g_autofree char *verdict = findings_tell_verdict (audit);
  g_autofree char *consequence = findings_tell_consequence (audit);
  g_autoptr (GString) markup = g_string_new (verdict);
  g_autofree char *opening = g_strdup_printf ("<span weight='bold' color='#%06x'>", tone->ink);

  g_string_replace (markup, "<b>", opening, 0);
  g_string_replace (markup, "</b>", "</span>", 0);
  g_string_append_printf (markup, "\n<span size='85%%' color='#%06x'>%s</span>", palette->dim, consequence);
  canvas_fill_box (canvas, box, 8, tone->soft);
  canvas_stroke_box (canvas, box, 8, 1, colour_mix (tone->soft, tone->strong, 0.35));

  Rect mark = rect_cut_left (&box, 52);
  if (faulty)
    canvas_paint_fault (canvas, rect_middle_x (mark), rect_middle_y (mark) - 1, 30);
  else
    canvas_fill_disc (canvas, rect_middle_x (mark), rect_middle_y (mark), 13, tone->strong);
  if (faulty || !audit->truth->complete) {
    text_draw (canvas, rect_middle_x (mark), rect_middle_y (mark) + 3 * faulty,
               (TextStyle){ 15, palette->on_strong, ALIGN_CENTRE, .bold = true }, faulty ? "!" : "?");
  } else {
    canvas_stroke_line (canvas, mark.x + 20, rect_middle_y (mark), mark.x + 25, rect_middle_y (mark) + 5, 2.5,
                        palette->on_strong);
    canvas_stroke_line (canvas, mark.x + 24, rect_middle_y (mark) + 5, mark.x + 33, rect_middle_y (mark) - 5, 2.5,
                        palette->on_strong);
  }
  rect_cut_right (&box, 8);
  text_draw_paragraph (canvas, box, (TextStyle){ 15.5, palette->text }, markup->str);
}

static double
choose_stride (HeatAxis axis, double pixels, double spacing)
{
  double least = MAX (axis.width * axis.count * spacing / pixels, axis.width);

  return (double) round_stride (least * 1000) / 1000;
}

static void
paint_axes (const Plot *plot)
{
  const Canvas *canvas = plot->canvas;
  Rect area = plot->area;
  TextStyle style = { 11, canvas->palette->dim, ALIGN_CENTRE };
  TextStyle title = { 12, canvas->palette->dim, ALIGN_CENTRE, .bold = true };
  double across = choose_stride (plot->map->true_cost, area.width, 55);
  double up = choose_stride (plot->map->h, area.height, 32);

  for (guint i = 0; i < HEAT_BINS && plot_x (plot, i * across) < area.x + area.width - 4; i++)
    text_draw (canvas, plot_x (plot, i * across), area.y + area.height + 11, style, cost_text (i * across).text);
  style.align = ALIGN_RIGHT;
  for (guint i = 0; i < HEAT_BINS && plot_y (plot, i * up) > area.y + 3; i++)
    text_draw (canvas, area.x - 6, plot_y (plot, i * up), style,
               i * up < 1000 ? cost_text (i * up).text : short_count_text ((guint64) (i * up)).text);
  text_draw (canvas, rect_middle_x (area), area.y + area.height + 28, title, _ ("True cost h*"));
  title.align = ALIGN_LEFT;
  text_draw (canvas, area.x - 34, area.y - 9, title, _ ("Estimate h"));
}

/* From the corner to where it leaves the plot. */
static void
add_diagonal (const Plot *plot)
{
  const HeatMap *map = plot->map;
  double first = -0.5 * MAX (map->true_cost.width, map->h.width);
  double last = MIN (map->true_cost.width * (map->true_cost.count - 0.5), map->h.width * (map->h.count - 0.5));

  first = MAX (first, -MIN (map->true_cost.width, map->h.width) * HEAT_BINS);
  cairo_move_to (plot->canvas->cr, plot_x (plot, first), plot_y (plot, first));
  cairo_line_to (plot->canvas->cr, plot_x (plot, last), plot_y (plot, last));
}

static void
paint_cells (const Plot *plot)
{
  const Canvas *canvas = plot->canvas;
  Rect area = plot->area;
  double x;
  double y;

  canvas_push_clip (canvas, area);
  canvas_fill_box (canvas, area, 0, canvas->palette->inset);
  add_diagonal (plot);
  cairo_get_current_point (canvas->cr, &x, &y);
  cairo_line_to (canvas->cr, x, area.y);
  cairo_line_to (canvas->cr, area.x, area.y);
  cairo_line_to (canvas->cr, area.x, area.y + area.height);
  canvas_set_colour (canvas, colour_mix (canvas->palette->inset, canvas->palette->fault.soft, 0.7));
  cairo_fill (canvas->cr);

  for (guint column = 0; column < plot->map->true_cost.count; column++) {
    for (guint row = 0; row < plot->map->h.count; row++) {
      HeatCell cell = plot->map->cells[column][row];
      guint32 count = cell.over ? cell.over : cell.right;
      if (count > 0)
        canvas_fill_box (canvas, cell_rect (plot, column, row), 2,
                         heat_colour (canvas->palette, cell.over > 0, log (count) / log (MAX (plot->fullest, 2))));
    }
  }
  add_diagonal (plot);
  canvas_set_colour (canvas, canvas->palette->text);
  cairo_set_line_width (canvas->cr, 1.2);
  cairo_set_dash (canvas->cr, (double[]){ 5, 3 }, 2, 0);
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);
  text_draw (canvas, CLAMP (x, area.x + 20, area.x + area.width - 20),
             y > area.y + 1     ? y - 16
             : x < area.x + 220 ? area.y + 8
                                : area.y - 8,
             (TextStyle){ 11, canvas->palette->text, ALIGN_CENTRE, .bold = true }, "h = h*");
}

/* Under the plot, where it hides no cell. */
static void
paint_key (const Plot *plot, const Audit *audit)
{
  const Canvas *canvas = plot->canvas;
  Rect area = plot->area;
  TextStyle style = { 10.5, canvas->palette->dim, ALIGN_RIGHT };
  double y = area.y + area.height + 28;
  double x = area.x + area.width;

  if (area.width >= 440) {
    x -= text_draw (canvas, x, y, style, short_count_text (plot->fullest).text) + 5 + KEY_STEPS * 9;
    for (guint i = 0; i < 2 * KEY_STEPS; i++)
      canvas_fill_box (canvas, rect_round ((Rect){ x + i % KEY_STEPS * 9, i < KEY_STEPS ? y - 6 : y, 9, 6 }), 0,
                       heat_colour (canvas->palette, i < KEY_STEPS, i % KEY_STEPS / (KEY_STEPS - 1.0)));
    text_draw (canvas, x - 5, y, style, _ ("States: 1"));
  }
  if (audit->n_inadmissible > 0)
    text_draw (canvas, area.x + 48, area.y - 9, (TextStyle){ 12, canvas->palette->fault.ink, .bold = true },
               _ ("Above the line: h > h*"));
}

void
audit_chart_paint (const Canvas *canvas, const Audit *audit, const Counterexample *example, Rect area)
{
  paint_counts (canvas, audit, rect_cut_top (&area, PANE_COUNTS_HEIGHT));
  paint_verdict (canvas, audit, rect_cut_top (&area, area.width < 520 ? 76 : 58));

  Plot plot = { canvas, &audit->heat,
                rect_round ((Rect){ area.x + 38, area.y + 24, area.width - 46, area.height - 64 }) };
  if (plot.area.width < 60 || plot.area.height < 40)
    return;
  for (guint column = 0; column < HEAT_BINS; column++)
    for (guint row = 0; row < HEAT_BINS; row++)
      plot.fullest =
        MAX (plot.fullest, MAX (audit->heat.cells[column][row].right, audit->heat.cells[column][row].over));
  paint_cells (&plot);
  paint_axes (&plot);
  paint_key (&plot, audit);
  if (example && !isnan (example->true_cost))
    canvas_stroke_box (canvas,
                       rect_inset (cell_rect (&plot, heat_axis_find (audit->heat.true_cost, example->true_cost),
                                              heat_axis_find (audit->heat.h, example->h)),
                                   -2),
                       4, 2, canvas->palette->text);
}

void
audit_chart_paint_state (const Canvas *canvas, const Problem *problem, const void *state, Rect area)
{
  const Painter *painter = painter_find (problem);

  if (painter->paint_board) {
    Palette palette = *canvas->palette;
    Canvas tinted = *canvas;

    palette.looks[LOOK_CURRENT] = palette.fault;
    tinted.palette = &palette;
    painter->paint_board (&tinted, &(BoardScene){ problem, state, .progress = 1 },
                          rect_round (rect_fit (area, painter->get_aspect (problem))));
    return;
  }

  g_autofree char *name = problem_format_state (problem, state, STATE_FOR_PEOPLE);
  Rect box = rect_round (rect_around (rect_middle_x (area), rect_middle_y (area), area.width, 64));
  canvas_fill_box (canvas, box, 12, canvas->palette->fault.soft);
  canvas_stroke_box (canvas, box, 12, 3, canvas->palette->fault.strong);
  text_draw_within (canvas, rect_inset (box, 10), (TextStyle){ 24, canvas->palette->text, .bold = true }, name);
}
