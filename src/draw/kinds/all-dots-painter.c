#include "draw/kinds/all-dots-painter.h"

#include "draw/kinds/tray.h"
#include "draw/text.h"
#include "problems/all-dots/all-dots.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

constexpr int YELLOW = 0xffd21f;
constexpr int OUTLINE = 0x4a3a00;
/* In pixels to a cell. */
constexpr double SMALLEST_WALLED = 1.5;
constexpr int SMALLEST_ROUNDED = 8;

/* A layout on the canvas. */
typedef struct {
  const Canvas *canvas;
  const AllDots *problem;
  Rect rect;
  double side; /* of a cell */
} Plan;

static double
get_aspect (const Problem *problem)
{
  const Map *map = ((const AllDots *) problem)->map;
  return CLAMP ((double) map->width / map->height, 0.5, 4);
}

static Plan
plan_new (const Canvas *canvas, const Problem *problem, Rect room)
{
  const Map *map = ((const AllDots *) problem)->map;
  Rect rect = rect_fit (room, (double) map->width / map->height);

  return (Plan){ canvas, (const AllDots *) problem, rect, rect.width / map->width };
}

static Rect
plan_get_cell (const Plan *self, guint x, guint y)
{
  return tray_get_cell (self->rect, self->problem->map->width, self->problem->map->height, x, y);
}

static Rect
plan_get_spot (const Plan *self, guint32 spot)
{
  guint32 cell = self->problem->cells[spot];
  return plan_get_cell (self, map_x (self->problem->map, cell), map_y (self->problem->map, cell));
}

/* Calls for each run of walls along a row, or down a column, with its first and its last cell. */
static void
trace_walls (const Plan *self, bool down, void (*add) (const Canvas *canvas, Rect first, Rect last))
{
  const Map *map = self->problem->map;
  guint length = down ? map->height : map->width;
  gsize stride = down ? map->pitch : 1;

  for (guint line = 0; line < (down ? map->width : map->height); line++) {
    const guint8 *costs = &map->costs[down ? map_cell (map, line, 0) : map_cell (map, 0, line)];
    for (guint i = 0; i < length; i++) {
      guint first = i;
      if (costs[i * stride])
        continue;
      while (i + 1 < length && !costs[(i + 1) * stride])
        i++;
      add (self->canvas, down ? plan_get_cell (self, line, first) : plan_get_cell (self, first, line),
           down ? plan_get_cell (self, line, i) : plan_get_cell (self, i, line));
    }
  }
}

static void
add_block (const Canvas *canvas, Rect first, Rect last)
{
  cairo_rectangle (canvas->cr, first.x, first.y, last.x + last.width - first.x, first.height);
}

static void
add_stroke (const Canvas *canvas, Rect first, Rect last)
{
  cairo_move_to (canvas->cr, rect_middle_x (first), rect_middle_y (first));
  cairo_line_to (canvas->cr, rect_middle_x (last), rect_middle_y (last));
}

static void
stroke_round (const Canvas *canvas, double width, Colour colour)
{
  cairo_save (canvas->cr);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (canvas->cr, width);
  canvas_set_colour (canvas, colour);
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);
}

/* Rounded walls are lines through their cells, with the holes between four of them filled in. */
static void
paint_walls (const Plan *self, bool rounded, Colour colour)
{
  const Map *map = self->problem->map;

  if (self->side < SMALLEST_WALLED)
    return;
  if (rounded) {
    trace_walls (self, false, add_stroke);
    trace_walls (self, true, add_stroke);
    stroke_round (self->canvas, 2 * round (self->side * 0.22), colour);
  } else {
    trace_walls (self, false, add_block);
  }
  for (guint y = 0; rounded && y + 1 < map->height; y++) {
    for (guint x = 0; x + 1 < map->width; x++) {
      const guint8 *costs = &map->costs[map_cell (map, x, y)];
      Rect cell = plan_get_cell (self, x, y);
      if (!(costs[0] | costs[1] | costs[map->pitch] | costs[map->pitch + 1]))
        cairo_rectangle (self->canvas->cr, rect_middle_x (cell), rect_middle_y (cell), self->side, self->side);
    }
  }
  canvas_set_colour (self->canvas, colour);
  cairo_fill (self->canvas->cr);
}

static void
paint_dots (const Plan *self, const DotsState *state, double size, Colour colour)
{
  for (guint dot = 0; dot < self->problem->n_dots; dot++) {
    if (dots_state_has (state, dot)) {
      Rect cell = plan_get_spot (self, self->problem->dot_spots[dot]);
      Rect rect = rect_around (rect_middle_x (cell), rect_middle_y (cell), size, size);
      canvas_add_box (self->canvas, size < 4 ? rect_round (rect) : rect, size < 4 ? 0 : size / 2);
    }
  }
  canvas_set_colour (self->canvas, colour);
  cairo_fill (self->canvas->cr);
}

/* `bite` is half the angle of the mouth. */
static void
paint_pacman (const Canvas *canvas, Rect cell, double radius, Heading heading, double bite)
{
  cairo_t *cr = canvas->cr;
  double x = rect_middle_x (cell);
  double y = rect_middle_y (cell);
  double facing = atan2 (heading_dy (heading), heading_dx (heading));

  cairo_move_to (cr, x - 0.2 * radius * cos (facing), y - 0.2 * radius * sin (facing));
  cairo_arc (cr, x, y, radius, facing + bite, facing - bite + 2 * G_PI);
  cairo_close_path (cr);
  canvas_set_colour (canvas, YELLOW);
  cairo_fill_preserve (cr);
  stroke_round (canvas, MAX (radius / 10, 0.8), OUTLINE);
  if (radius >= SMALLEST_ROUNDED) {
    double eye = facing + (heading == HEADING_LEFT ? 1.45 : -1.45);
    canvas_fill_disc (canvas, x + 0.55 * radius * cos (eye), y + 0.55 * radius * sin (eye), radius / 8, OUTLINE);
  }
}

static void
paint_thumb (const Canvas *canvas, const Problem *problem, const void *data, Rect box, Look look)
{
  const DotsState *state = data;
  const Tone *tone = &canvas->palette->looks[look];
  Plan plan = plan_new (canvas, problem, tray_paint_small (canvas, box, look));

  paint_walls (&plan, false, colour_mix (tone->soft, tone->strong, look == LOOK_PRUNED ? 0.3 : 0.42));
  paint_dots (&plan, state, MAX (round (plan.side * 0.45), plan.side >= 2 ? 2 : 1),
              look == LOOK_PRUNED ? tone->ink : canvas->palette->text);
  paint_pacman (canvas, plan_get_spot (&plan, state->spot), MAX (plan.side * 0.5, 3.5), HEADING_RIGHT, 0.6);
}

/* Adds a shortest way through the maze to the path. */
static void
add_way (const Plan *self, guint32 spot, guint dot)
{
  const AllDots *problem = self->problem;

  cairo_new_sub_path (self->canvas->cr);
  for (guint32 left = all_dots_get_distance (problem, spot, dot); left != NO_WAY; left--) {
    Rect cell = plan_get_spot (self, spot);
    cairo_line_to (self->canvas->cr, rect_middle_x (cell), rect_middle_y (cell));
    for (Heading heading = 0; heading < N_HEADINGS; heading++) {
      guint32 next = all_dots_step (problem, spot, heading);
      if (next != NO_CELL && all_dots_get_distance (problem, next, dot) < left) {
        spot = next;
        break;
      }
    }
  }
}

/* DOTS_ZERO if there is nothing to mark. */
static DotsHeuristic
find_heuristic (const AllDots *problem, const char *name, const DotsState *state)
{
  const Choice *choice = name ? choice_find (all_dots_heuristics, name) : nullptr;

  if (choice == nullptr || all_dots_find_nearest (problem, state) == NO_DOT ||
      all_dots_find_unreachable (problem) != NO_DOT)
    return DOTS_ZERO;
  return choice - all_dots_heuristics;
}

static void
paint_heuristic (const Plan *self, DotsHeuristic heuristic, const DotsState *state)
{
  const AllDots *problem = self->problem;
  const Canvas *canvas = self->canvas;
  const Tone *tone = tray_get_mark_tone (canvas);
  double width = MAX (self->side * 0.11, 1.5);

  if (heuristic == DOTS_SPANNING_TREE) {
    guint16 parents[ALL_DOTS_MAX];
    memset (parents, 0xff, sizeof parents);
    all_dots_span (problem, state, parents);
    for (guint dot = 0; dot < problem->n_dots; dot++)
      if (parents[dot] != NO_DOT)
        add_way (self, problem->dot_spots[dot], parents[dot]);
    stroke_round (canvas, 2 * width, colour_mix (tone->soft, tone->strong, 0.6));
  }
  add_way (self, state->spot,
           heuristic == DOTS_FARTHEST ? all_dots_find_farthest (problem, state)
                                      : all_dots_find_nearest (problem, state));
  cairo_set_dash (canvas->cr, (double[]){ width, 2 * width }, 2, 0);
  stroke_round (canvas, width, canvas->palette->looks[LOOK_CURRENT].strong);
  cairo_set_dash (canvas->cr, nullptr, 0, 0);
}

static void
paint_board (const Canvas *canvas, const BoardScene *scene, Rect box)
{
  const DotsState *state = scene->state;
  const DotsState *before = scene->from ? scene->from : state;
  double progress = scene->from ? scene->progress : 1;
  Plan plan = plan_new (canvas, scene->problem, tray_paint_panel (canvas, box));
  DotsHeuristic heuristic = find_heuristic (plan.problem, scene->heuristic, state);
  Rect from = plan_get_spot (&plan, before->spot);
  Rect cell = plan_get_spot (&plan, state->spot);

  paint_walls (&plan, plan.side >= SMALLEST_ROUNDED, canvas->palette->wall);
  if (heuristic != DOTS_ZERO)
    paint_heuristic (&plan, heuristic, state);
  paint_dots (&plan, progress < 0.7 ? before : state, MAX (plan.side * 0.36, 2), canvas->palette->text);
  cell.x += (from.x - cell.x) * (1 - progress);
  cell.y += (from.y - cell.y) * (1 - progress);
  paint_pacman (canvas, cell, MAX (plan.side * 0.52, 4),
                scene->from ? all_dots_find_heading (plan.problem, before, state) : HEADING_RIGHT,
                0.08 + 0.55 * fabs (cos (G_PI * progress)));
}

static char *
explain (const Problem *base, const char *name, const void *data)
{
  const AllDots *problem = (const AllDots *) base;
  const DotsState *state = data;
  DotsHeuristic heuristic = find_heuristic (problem, name, state);

  if (heuristic == DOTS_SPANNING_TREE)
    return g_strdup_printf (_ ("%u to the nearest dot + a tree of %u"),
                            all_dots_get_distance (problem, state->spot, all_dots_find_nearest (problem, state)),
                            (guint) all_dots_span (problem, state, nullptr));
  return heuristic == DOTS_FARTHEST ? g_strdup (_ ("the way to the farthest dot")) : nullptr;
}

static bool
get_site (const BoardScene *scene, Rect box, guint nth, Site *site, Rect *rect)
{
  Plan plan = plan_new (nullptr, scene->problem, tray_get_panel (box));
  const Map *map = plan.problem->map;
  guint32 cell = map_cell (map, nth % map->width, nth / map->width);

  *site = (Site){ SITE_PLACE, cell, cell == plan.problem->cells[plan.problem->start->spot] ? END_START : END_NONE };
  *rect = plan_get_cell (&plan, nth % map->width, nth / map->width);
  return nth < map->width * map->height;
}

const Painter all_dots_painter = {
  .kind = &all_dots_kind,
  .get_aspect = get_aspect,
  .paint_thumb = paint_thumb,
  .paint_board = paint_board,
  .explain = explain,
  .get_site = get_site,
};
