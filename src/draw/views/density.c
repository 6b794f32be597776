/* Open and closed nodes as a density over g and h, where one sees which side of f = C* a search keeps to. */
#include "draw/text.h"
#include "draw/views/census.h"
#include "draw/views/views.h"
#include "player/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

/* Steps are counted in turns, for so long in each frame. */
constexpr int STEPS_A_TURN = 4096;
constexpr int COUNTING_MICROSECONDS = 1200;
constexpr int MOST_PATH_POINTS = 512;

typedef struct {
  Census *census;
} Density;

typedef struct {
  const Canvas *canvas;
  const Scene *scene;
  const Census *census;
  Rect area;
  guint n_g; /* bins */
  guint n_h;
  gint32 fullest;
} Plot;

static bool
suits (const Run *run)
{
  return !run_is_iterative (run) && !run->space->ops->dense;
}

static void
clear (gpointer data)
{
  g_clear_pointer (&((Density *) data)->census, census_free);
}

/* A value lies in the middle of its bin. */
static double
plot_x (const Plot *plot, double g)
{
  return plot->area.x + (g / census_get_bin_size (plot->census) + 0.5) * plot->area.width / plot->n_g;
}

static double
plot_y (const Plot *plot, double h)
{
  return plot->area.y + plot->area.height * (1 - (h / census_get_bin_size (plot->census) + 0.5) / plot->n_h);
}

/* C*, if a run that has ended has proven it, else 0. */
static double
find_best_cost (const Scene *scene)
{
  const Run *runs[] = { scene->run, scene->other };

  for (guint i = 0; i < G_N_ELEMENTS (runs); i++)
    if (runs[i] && search_get_status (runs[i]->search) == SEARCH_SOLVED && search_is_optimal (runs[i]->search) &&
        (scene->foresight || run_shows_end (runs[i])))
      return run_get_cost (runs[i]);
  return 0;
}

/* The f that a plain A* has come to, else 0. */
static double
find_front (const Run *run)
{
  if (run == nullptr || run->spec.search.algorithm != ALGORITHM_ASTAR || run->spec.search.weight != WEIGHT_ONE)
    return 0;

  double f = run_get_current (run).f;
  return isfinite (f) ? f : 0;
}

static void
measure (Plot *plot, double line)
{
  guint n_g;
  guint n_h;
  guint reach = (guint) MIN (line / census_get_bin_size (plot->census), CENSUS_BINS - 2) + 2;

  census_get_extent (plot->census, &n_g, &n_h);
  plot->n_g = plot->n_h = MAX (reach, 8);
  for (guint g = 0; g < n_g; g++) {
    const Bin *column = census_get_column (plot->census, g);
    for (guint h = 0; h < n_h; h++) {
      if (column[h].open || column[h].closed) {
        plot->n_g = MAX (plot->n_g, g + 1);
        plot->n_h = MAX (plot->n_h, h + 1);
        plot->fullest = MAX (plot->fullest, MAX (column[h].open, column[h].closed));
      }
    }
  }
}

/* A bin with both kinds has the closed nodes in its lower half and the open ones in its upper. */
static void
paint_bins (const Plot *plot)
{
  const Palette *palette = plot->canvas->palette;
  const Tone *open = &palette->looks[LOOK_OPEN];
  double width = plot->area.width / plot->n_g;
  double height = plot->area.height / plot->n_h;
  double gap = MIN (width, height) >= 6;
  double top = log (plot->fullest + 1.0);

  for (guint g = 0; g < plot->n_g; g++) {
    const Bin *column = census_get_column (plot->census, g);
    for (guint h = 0; h < plot->n_h; h++) {
      if (column[h].open == 0 && column[h].closed == 0)
        continue;

      double x = round (plot->area.x + g * width);
      double y = round (plot->area.y + (plot->n_h - 1 - h) * height);
      Rect cell = { x, y, round (plot->area.x + (g + 1) * width) - x - gap,
                    round (plot->area.y + (plot->n_h - h) * height) - y - gap };
      if (column[h].open)
        canvas_fill_box (plot->canvas, rect_cut_top (&cell, column[h].closed ? round (cell.height / 2) : cell.height),
                         0, colour_mix (open->soft, open->strong, 0.2 + 0.8 * log (column[h].open) / top));
      if (column[h].closed)
        canvas_fill_box (plot->canvas, cell, 0,
                         colour_mix (palette->looks[LOOK_CLOSED].soft, palette->looks[LOOK_CLOSED].ink,
                                     0.15 + 0.85 * log (column[h].closed) / top));
    }
  }
}

static void
paint_axes (const Plot *plot)
{
  const Canvas *canvas = plot->canvas;
  Rect area = plot->area;
  double size = census_get_bin_size (plot->census);
  double bottom = area.y + area.height;
  TextStyle style = { 11, canvas->palette->dim, ALIGN_CENTRE };

  canvas_fill_box (canvas, (Rect){ area.x - 1, area.y, 1, area.height }, 0, canvas->palette->link);
  canvas_fill_box (canvas, (Rect){ area.x - 1, bottom, area.width + 1, 1 }, 0, canvas->palette->link);

  guint64 stride = round_stride (plot->n_g * size * 36 / area.width);
  for (guint64 g = 0; (double) g < plot->n_g * size; g += stride)
    text_draw (canvas, plot_x (plot, (double) g), bottom + 12, style, count_text (g).text);
  text_draw (canvas, rect_middle_x (area), bottom + 28, style,
             plot->n_g == CENSUS_BINS ? _ ("g, the cost so far; the last column holds all beyond it")
                                      : _ ("g, the cost so far"));

  style.align = ALIGN_RIGHT;
  stride = round_stride (plot->n_h * size * 28 / area.height);
  for (guint64 h = 0; (double) h < plot->n_h * size; h += stride)
    text_draw (canvas, area.x - 7, plot_y (plot, (double) h), style, count_text (h).text);
}

static void
paint_line (const Plot *plot, double f, bool is_best)
{
  const Canvas *canvas = plot->canvas;
  Colour colour = is_best ? canvas->palette->text : canvas->palette->dim;

  cairo_set_dash (canvas->cr, (double[]){ 6, 4 }, 2, 0);
  canvas_stroke_line (canvas, plot_x (plot, 0), plot_y (plot, f), plot_x (plot, f), plot_y (plot, 0), 1.5, colour);
  cairo_set_dash (canvas->cr, nullptr, 0, 0);
  g_autofree char *label =
    g_strdup_printf (is_best ? _ ("g + h = C* = %s") : _ ("g + h = %s; C* is not yet known"), cost_text (f).text);
  text_draw_pill (canvas, plot_x (plot, f * 0.06) + 12, plot_y (plot, f * 0.94) - 12,
                  (TextStyle){ 12.5, colour, .bold = true }, canvas->palette->inset, label);
}

static void
paint_path (const Plot *plot)
{
  const Canvas *canvas = plot->canvas;
  const Run *run = plot->scene->run;
  guint length;
  const NodeId *lineage = search_get_lineage (run->search, &length);
  guint stride = length / MOST_PATH_POINTS + 1;
  double x = 0;
  double y = 0;

  for (guint i = (length - 1) % stride; i < length; i += stride) {
    Node node = search_get_node (run->search, lineage[i]);
    x = MIN (plot_x (plot, node.g), plot->area.x + plot->area.width);
    y = MAX (plot_y (plot, run_estimate (run, node.state)), plot->area.y);
    cairo_line_to (canvas->cr, x, y);
  }
  canvas_set_colour (canvas, canvas->palette->looks[LOOK_PATH].strong);
  cairo_set_line_width (canvas->cr, 2.5);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_stroke (canvas->cr);
  canvas_paint_start (canvas, plot_x (plot, 0),
                      MAX (plot_y (plot, run_estimate (run, run->space->start)), plot->area.y), 8);
  canvas_fill_disc (canvas, x, y, 7, canvas->palette->card);
  canvas_fill_disc (canvas, x, y, 5.5, canvas->palette->looks[LOOK_CURRENT].strong);
}

static void
paint (gpointer data, const Canvas *canvas, const Scene *scene, Rect area)
{
  Density *self = data;
  const Run *run = scene->run;

  if (self->census == nullptr)
    self->census = census_new (run);

  gint64 deadline = scene->redraw ? g_get_monotonic_time () + COUNTING_MICROSECONDS : G_MAXINT64;
  guint64 counted;
  do
    counted = census_update (self->census, STEPS_A_TURN);
  while (counted < search_get_shown (run->search) && g_get_monotonic_time () < deadline);

  double best = find_best_cost (scene);
  double line = best > 0 ? best : find_front (run);
  Plot plot = { canvas, scene, self->census,
                rect_round ((Rect){ area.x + 40, area.y + 34, area.width - 54, area.height - 74 }) };
  TextStyle caption = { 12, canvas->palette->dim };

  if (plot.area.width < 40 || plot.area.height < 20)
    return;
  /* Both panes reach as far, so that they can be compared by eye. */
  measure (&plot, MAX (line, find_front (scene->other)));
  paint_axes (&plot);
  paint_bins (&plot);
  if (line > 0)
    paint_line (&plot, line, best > 0);
  paint_path (&plot);

  g_autofree char *heuristic = run_dup_heuristic_label (run);
  text_printf (canvas, area.x + 12, area.y + 15, caption, _ ("h, by %s"), heuristic);
  caption.align = ALIGN_RIGHT;
  if (counted < search_get_shown (run->search) && scene->redraw) {
    text_printf (canvas, area.x + area.width - 12, area.y + 15, caption, _ ("counted to step %s"),
                 count_text (counted).text);
    scene->redraw (scene->redraw_data);
  } else {
    text_printf (canvas, area.x + area.width - 12, area.y + 15, caption, _ ("strongest colour: %s"),
                 count_text (plot.fullest).text);
  }
}

const ViewClass density_view = {
  .name = "density",
  .label = N_ ("Density"),
  .note = N_ ("Stronger colour means more nodes, on a log scale"),
  .size = sizeof (Density),
  .on_inset = true,
  .paint = paint,
  .suits = suits,
  .clear = clear,
};
