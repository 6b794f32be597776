#include "draw/timeline.h"

#include "draw/text.h"
#include "player/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr int LABEL_WIDTH = 104;
constexpr int AXIS_HEIGHT = 22;
constexpr int MOST_GOALS = 400;

/* A run that has ended gets at least this share of the width, however much longer the other is. */
constexpr double LEAST_SHARE = 0.2;

/* A step's place is its share of the span, raised to a power of at most 1. */
typedef struct {
  guint64 span;
  double power;
} Axis;

typedef struct {
  const Canvas *canvas;
  const Run *run;
  Rect area;
  Axis axis;
  double cursor;
} Track;

static Rect
get_plot (Rect area)
{
  return rect_round (
    (Rect){ area.x + LABEL_WIDTH, area.y + 6, MAX (area.width - LABEL_WIDTH - 16, 1), area.height - 6 - AXIS_HEIGHT });
}

static Axis
get_axis (const Player *player)
{
  Axis axis = { MAX (player_count_steps (player), 1), 1 };

  for (guint lane = 0; lane < player_count_lanes (player); lane++) {
    const Search *search = player_get_run (player, lane)->search;
    double share = (double) search_get_steps (search) / (double) axis.span;
    if (search_get_status (search) != SEARCH_RUNNING && share > 0 && share < LEAST_SHARE)
      axis.power = log (LEAST_SHARE) / log (share);
  }
  return axis;
}

static double
step_x (Rect plot, Axis axis, guint64 step)
{
  return plot.x + round (plot.width * pow ((double) step / (double) axis.span, axis.power));
}

/* `x` is from the plot's left edge. */
static double
step_at (Rect plot, Axis axis, double x)
{
  return pow (CLAMP (x / plot.width, 0, 1), 1 / axis.power) * (double) axis.span;
}

/* A step's column ends at its place on the axis. */
static void
paint_curve (const Track *track)
{
  const Canvas *canvas = track->canvas;
  const Palette *palette = canvas->palette;
  Search *search = track->run->search;
  Rect area = track->area;
  guint width = (guint) (step_x (area, track->axis, search_get_steps (search)) - area.x);
  g_autofree double *values = g_new (double, width + 1);
  double low = G_MAXDOUBLE;
  double high = 0;

  if (search_get_steps (search) == 0)
    return;
  for (guint x = 0; x <= width; x++) {
    guint64 step = (guint64) ceil (step_at (area, track->axis, x + 0.5));
    values[x] = search_sample_f (search, x == 0 ? 1 : CLAMP (step, 1, search_get_steps (search)));
    low = MIN (low, values[x]);
    high = MAX (high, values[x]);
  }

  TextStyle style = { 10, palette->dim, ALIGN_RIGHT, .max_width = 40 };
  text_draw (canvas, area.x - 5, area.y + 6, style,
             high < 100 ? cost_text (round (high * 10) / 10).text : short_count_text ((guint64) round (high)).text);
  text_draw (canvas, area.x - 5, area.y + area.height - 6, style,
             low < 100 ? cost_text (round (low * 10) / 10).text : short_count_text ((guint64) round (low)).text);

  double bottom = area.y + area.height;
  for (guint x = 0; x <= width; x++)
    values[x] = round (bottom - 4 - (area.height - 9) * (high > low ? (values[x] - low) / (high - low) : 0.5));

  guint shown = (guint) (step_x (area, track->axis, search_get_shown (search)) - area.x);
  g_assert (shown <= width);
  for (guint part = 0; part < 4; part++) {
    bool is_line = part >= 2;
    guint end = part % 2 ? width : shown;
    for (guint x = part % 2 ? shown : 0, next = x; x < end; x = next) {
      while (next < end && values[next] == values[x])
        next++;
      if (!is_line) {
        cairo_rectangle (canvas->cr, area.x + x, values[x], next - x, bottom - values[x]);
      } else {
        cairo_rectangle (canvas->cr, area.x + x, values[x], next - x, 1);
        cairo_rectangle (canvas->cr, area.x + next - 1, MIN (values[x], values[next]), 1,
                         fabs (values[x] - values[next]));
      }
    }

    const Colour colours[] = { colour_mix (palette->ramp_low, palette->ramp_high, 0.25), palette->rule,
                               palette->looks[LOOK_CLOSED].strong, palette->link };
    canvas_set_colour (canvas, colours[part]);
    cairo_fill (canvas->cr);
  }
}

/* Only where they stand apart. */
static void
paint_layers (const Track *track)
{
  Search *search = track->run->search;
  guint n_layers = search_count_layers (search, G_MAXUINT64);
  double last_x = track->area.x;

  for (guint i = 1; i < n_layers && n_layers < track->area.width / 5; i++) {
    double x = step_x (track->area, track->axis, search_get_layer (search, i).first_step - 1);
    double height = run_is_iterative (track->run) ? track->area.height : 5;
    if (x - last_x >= 3)
      cairo_rectangle (track->canvas->cr, x, track->area.y + track->area.height - height, 1, height);
    last_x = x - last_x >= 3 ? x : last_x;
  }
  canvas_set_colour (track->canvas, track->canvas->palette->link);
  cairo_fill (track->canvas->cr);
}

static void
paint_end (const Track *track)
{
  const Canvas *canvas = track->canvas;
  Search *search = track->run->search;
  SearchStatus status = search_get_status (search);
  guint n_found = search_count_found (search, G_MAXUINT64);
  double x = step_x (track->area, track->axis, search_get_steps (search));
  double y = rect_middle_y (track->area);

  for (guint i = 0; i < n_found && track->run->space->target != TARGET_ONE_PATH; i += n_found / MOST_GOALS + 1)
    canvas_fill_box (
      canvas, (Rect){ step_x (track->area, track->axis, search_get_found_step (search, i)) - 1, track->area.y, 2, 5 },
      0, canvas->palette->looks[LOOK_PATH].strong);
  if (status == SEARCH_RUNNING)
    return;
  if (status == SEARCH_SOLVED)
    canvas_paint_goal (canvas, x, y, 7);
  else
    canvas_fill_box (canvas, rect_round (rect_around (x, y, 10, 10)), 2, canvas->palette->fault.strong);

  TextStyle style = { 11, canvas->palette->dim };
  g_autofree char *note = g_strdup_printf (status == SEARCH_SOLVED  ? _ ("goal at step %s")
                                           : status == SEARCH_LIMIT ? _ ("stopped at step %s")
                                                                    : _ ("no solution, at step %s"),
                                           count_text (search_get_steps (search)).text);
  double width = text_measure (canvas, style, note);
  x = track->cursor > x && track->cursor < x + 17 + width ? MAX (track->cursor - 7, x) : x;
  if (x + 14 + width < track->area.x + track->area.width)
    text_draw (canvas, x + 13, y, style, note);
}

static void
paint_track (const Track *track, const char *name, bool in_use)
{
  const Canvas *canvas = track->canvas;
  const Palette *palette = canvas->palette;
  Rect area = track->area;
  double x = area.x - LABEL_WIDTH;
  TextStyle style = { 12, in_use ? palette->text : palette->dim, .bold = true };
  while (style.size > 9 && text_measure (canvas, style, name) > LABEL_WIDTH - 30)
    style.size--;
  style.max_width = LABEL_WIDTH - 30;
  text_draw (canvas, x, rect_middle_y (area) - 7, style, name);
  text_draw (canvas, x, rect_middle_y (area) + 8, (TextStyle){ 10.5, palette->dim }, _ ("f by step"));
  canvas_fill_box (canvas, area, 0, palette->dark ? palette->inset : palette->window);
  paint_curve (track);
  paint_layers (track);
  paint_end (track);
}

/* A tick for each column of pixels that has a hit. */
static void
paint_hits (const Track *track, const Watch *watch)
{
  Rect area = track->area;
  guint count = watch_count_hits (watch, G_MAXUINT64);

  for (guint i = 0; i < count;) {
    guint64 step = watch_get_hit (watch, i).step;
    double x = step_x (area, track->axis, step);
    cairo_rectangle (track->canvas->cr, x - 1, area.y + area.height - 7, 2, 9);
    i = watch_count_hits (watch, MAX (step, (guint64) step_at (area, track->axis, x + 0.5 - area.x)));
  }
  canvas_set_colour (track->canvas, track->canvas->palette->fault.strong);
  cairo_fill (track->canvas->cr);
}

static void
paint_axis (const Canvas *canvas, Rect plot, Axis axis, guint64 shown)
{
  const Tone *tone = &canvas->palette->looks[LOOK_CURRENT];
  double y = plot.y + plot.height + 12;
  guint64 stride = round_stride ((double) axis.span * 70 / plot.width);
  TextStyle style = { 11, canvas->palette->on_strong, ALIGN_CENTRE, .bold = true };
  double half = text_measure (canvas, style, count_text (shown).text) / 2 + 7;
  Rect pill = text_draw_pill (canvas, MIN (step_x (plot, axis, shown), plot.x + plot.width + 16 - half), y, style,
                              tone->strong, count_text (shown).text);

  style = (TextStyle){ 11, canvas->palette->dim, ALIGN_CENTRE };
  double last_x = -G_MAXDOUBLE;
  for (guint64 step = 0; step <= axis.span; step = axis.power < 1 ? round_stride ((double) step + 1) : step + stride) {
    double x = step_x (plot, axis, step);
    if (x - last_x >= 36 && fabs (x - rect_middle_x (pill)) > half + 16)
      text_draw (canvas, x, y, style, short_count_text (step).text);
    last_x = x - last_x >= 36 ? x : last_x;
  }
}

void
timeline_paint (const Canvas *canvas, const Player *player, Rect area)
{
  Rect plot = get_plot (area);
  guint n_lanes = player_count_lanes (player);
  double pitch = floor (plot.height / n_lanes);
  Colour colour = canvas->palette->looks[LOOK_CURRENT].strong;

  for (guint lane = 0; lane < n_lanes; lane++) {
    Track track = {
      canvas, player_get_run (player, lane), { plot.x, plot.y + lane * pitch, plot.width, pitch - 3 }, get_axis (player)
    };
    bool linked = player_is_linked (player);
    double x = step_x (plot, track.axis, linked ? player_get_step (player) : search_get_shown (track.run->search));

    g_autofree char *name = player_name_lane (player, lane);

    track.cursor = x;
    paint_track (&track, name, linked || lane == player_get_active (player));
    if (lane == player_get_active (player) && player_get_watch (player))
      paint_hits (&track, player_get_watch (player));
    canvas_fill_box (canvas, (Rect){ x - 1, track.area.y - 3, 2, pitch + 3 }, 0, colour);
    if (linked ? lane == 0 : lane == player_get_active (player))
      canvas_fill_disc (canvas, x, track.area.y - 2, 4, colour);
  }
  paint_axis (canvas, plot, get_axis (player), player_get_step (player));
}

guint64
timeline_pick (const Player *player, Rect area, double x, double y, guint *lane)
{
  Rect plot = get_plot (area);

  *lane = (guint) CLAMP ((y - plot.y) / plot.height * player_count_lanes (player), 0, player_count_lanes (player) - 1);
  return (guint64) round (step_at (plot, get_axis (player), x - plot.x));
}

void
timeline_paint_counter (const Canvas *canvas, const Player *player, Rect area)
{
  guint64 last;
  bool ended = player_knows_end (player, &last);
  NumberText step = count_text (player_get_step (player));
  /* A tab keeps the place of the step, which is bold. */
  g_autofree char *words =
    g_strdup_printf (ended ? _ ("Step %s of %s") : _ ("Step %s"), "\t", count_text (ended ? last : 0).text);
  g_auto (GStrv) around = g_strsplit (words, "\t", 2);
  g_autofree char *whole = g_strjoinv (step.text, around);
  TextStyle plain = { 19, canvas->palette->text };
  TextStyle bold = { 19, canvas->palette->text, .bold = true };
  double x = area.x;

  while (bold.size > 11 && text_measure (canvas, bold, whole) > area.width)
    plain.size = --bold.size;
  x += text_draw (canvas, x, rect_middle_y (area), plain, around[0]);
  x += text_draw (canvas, x, rect_middle_y (area), bold, step.text);
  text_draw (canvas, x, rect_middle_y (area), plain, around[1]);
}
