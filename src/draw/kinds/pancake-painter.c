#include "draw/kinds/pancake-painter.h"

#include "draw/kinds/tray.h"
#include "draw/text.h"
#include "problems/pancake/pancake.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr int SMALLEST_LABELLED = 10;
constexpr int PALE = 0xf6d391;
constexpr int BROWNED = 0xd58f3c;
constexpr int CRUST = 0x9a5a1c;
constexpr int LABEL = 0x4a2a08;

/* Where a stack stands. */
typedef struct {
  const Pancakes *pancakes;
  double middle;
  double bottom;
  double pitch; /* from one pancake to the next */
  double widest;
} Pile;

static double
pile_get_top (const Pile *self, guint index)
{
  return self->bottom - (self->pancakes->count - index) * self->pitch;
}

static double
pile_get_width (const Pile *self, guint rank)
{
  return self->widest * (0.14 + 0.86 * rank / self->pancakes->count);
}

static void
paint_thumb (const Canvas *canvas, const Problem *problem, const void *state, Rect box, Look look)
{
  const Pancakes *pancakes = (const Pancakes *) problem;
  const Tone *tone = &canvas->palette->looks[look];
  const guint8 *ranks = state;
  Rect room = rect_inset (tray_paint_small (canvas, box, look), round (box.height / 24));
  double pitch = MIN (room.height / pancakes->count, room.height / 5);
  double gap = pitch >= 3 ? ceil (pitch / 8) : 0;
  Pile pile = { pancakes, round (rect_middle_x (room)), room.y + room.height, pitch >= 3 ? floor (pitch) : pitch,
                room.width };

  pile.bottom -= floor ((room.height - pile.pitch * pancakes->count - gap) / 2);
  for (guint i = 0; i < pancakes->count; i++) {
    double top = round (pile_get_top (&pile, i));
    double half = round (pile_get_width (&pile, ranks[i]) / 2);
    double height = round (pile_get_top (&pile, i + 1)) - top - gap;
    if (height > 0)
      canvas_add_box (canvas, (Rect){ pile.middle - half, top, 2 * half, height }, height >= 8 ? height / 2 : 0);
  }
  canvas_set_colour (canvas, look == LOOK_PRUNED ? tone->strong : colour_mix (tone->strong, tone->ink, 0.5));
  cairo_fill (canvas->cr);
}

static void
paint_pancake (const Canvas *canvas, const Pile *pile, guint index, guint rank, bool labelled)
{
  double height = pile->pitch > 6 ? pile->pitch * 0.9 : pile->pitch;
  Rect rect =
    rect_around (pile->middle, pile_get_top (pile, index) + pile->pitch / 2, pile_get_width (pile, rank), height);
  Colour colour = colour_mix (PALE, BROWNED, 0.15 + 0.6 * rank / pile->pancakes->count);

  canvas_fill_box (canvas, rect, height / 2, colour_mix (colour, CRUST, 0.55));
  if (height > 6)
    canvas_fill_box (canvas, (Rect){ rect.x + 1, rect.y + 1, rect.width - 2, height * 0.84 - 1 }, height * 0.42,
                     colour);
  if (labelled && height >= SMALLEST_LABELLED) {
    rect.height *= 0.9;
    text_draw_within (canvas, rect, (TextStyle){ CLAMP (height * 0.55, 9, 22), LABEL, ALIGN_CENTRE, .bold = true },
                      pile->pancakes->sizes[rank - 1]);
  }
}

static void
paint_plate (const Canvas *canvas, const Pile *pile, double height)
{
  Colour colour = colour_mix (canvas->palette->link, canvas->palette->card, 0.2);
  double width = pile->widest * 1.1;

  canvas_fill_box (canvas, (Rect){ pile->middle - width * 0.3, pile->bottom, width * 0.6, height }, height * 0.4,
                   colour_mix (colour, canvas->palette->wall, 0.3));
  canvas_fill_box (canvas, (Rect){ pile->middle - width / 2, pile->bottom, width, height * 0.6 }, height * 0.3, colour);
}

/* The top `count` of the stack as it was, turning about their middle. They shrink so as to stay below `ceiling`. */
static void
paint_flip (const Canvas *canvas, const Pile *pile, const guint8 *before, guint count, double progress, double ceiling)
{
  double angle = G_PI * progress;
  double height = count * pile->pitch;
  double base = pile_get_top (pile, count);
  double swept = fabs (cos (angle)) * height + sin (angle) * pile->widest;
  double scale = MIN (1, (base - ceiling) / swept);

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, pile->middle, base - scale * swept / 2);
  cairo_rotate (canvas->cr, -angle);
  cairo_scale (canvas->cr, scale, scale);
  cairo_translate (canvas->cr, -pile->middle, height / 2 - base);
  for (guint i = 0; i < count; i++)
    paint_pancake (canvas, pile, i, before[i], false);
  cairo_restore (canvas->cr);
}

/* A line from the seam below a pancake to a mark in the margin. */
static void
paint_gap (const Canvas *canvas, const Pile *pile, const guint8 *ranks, guint index, double margin_x)
{
  const Tone *tone = tray_get_mark_tone (canvas);
  double y = round (pile_get_top (pile, index + 1));
  double size = MIN (CLAMP (pile->widest / 20, 9, 15), pile->pitch * 0.6);
  double from = pile->middle + pile_get_width (pile, MIN (ranks[index], ranks[index + 1])) / 2;

  cairo_set_dash (canvas->cr, (double[]){ 4, 3 }, pile->pitch >= SMALLEST_LABELLED ? 2 : 0, 0);
  canvas_stroke_line (canvas, pile->pitch >= SMALLEST_LABELLED ? from : margin_x - 8, y, margin_x, y,
                      MIN (2, pile->pitch / 2), tone->strong);
  cairo_set_dash (canvas->cr, nullptr, 0, 0);
  if (size >= 8)
    text_draw_pill (canvas, margin_x, y, (TextStyle){ size, canvas->palette->on_strong, ALIGN_CENTRE, .bold = true },
                    tone->strong, _ ("gap"));
  else if (size >= 4)
    canvas_fill_disc (canvas, margin_x, y, size / 2, tone->strong);
}

static bool
counts_gaps (const char *heuristic)
{
  return g_strcmp0 (heuristic, pancake_heuristics[PANCAKE_GAP].name) == 0;
}

static Pile
place_pile (const BoardScene *scene, Rect box, Rect *margin, Rect *plate)
{
  const Pancakes *pancakes = (const Pancakes *) scene->problem;
  Rect room = rect_inset (tray_get_panel (box), round (box.height / 28));

  *margin = rect_cut_right (&room, counts_gaps (scene->heuristic) ? CLAMP (box.width * 0.12, 26, 50) : 0);
  *plate = rect_cut_bottom (&room, MAX (box.height / 22, 6));
  return (Pile){ pancakes, rect_middle_x (room), plate->y, room.height * 0.9 / MAX (pancakes->count, 7),
                 room.width / 1.1 };
}

static void
paint_board (const Canvas *canvas, const BoardScene *scene, Rect box)
{
  const Pancakes *pancakes = (const Pancakes *) scene->problem;
  const guint8 *ranks = scene->state;
  bool with_gaps = counts_gaps (scene->heuristic);
  guint n_turning = scene->from && scene->progress < 1 ? pancake_find_flip (pancakes, scene->from, ranks) : 0;
  Rect panel = tray_paint_panel (canvas, box);
  Rect margin;
  Rect plate;
  Pile pile = place_pile (scene, box, &margin, &plate);

  paint_plate (canvas, &pile, plate.height);
  for (guint i = n_turning; i < pancakes->count; i++) {
    if (with_gaps && pancake_is_gap (ranks[i], ranks[i + 1]))
      paint_gap (canvas, &pile, ranks, i, rect_middle_x (margin) + 2);
    paint_pancake (canvas, &pile, i, ranks[i], true);
  }
  if (n_turning > 0)
    paint_flip (canvas, &pile, scene->from, n_turning, scene->progress, panel.y + 2);
}

static char *
explain (const Problem *problem, const char *heuristic, const void *state)
{
  guint count = ((const Pancakes *) problem)->count;
  const guint8 *ranks = state;
  guint inside = 0;

  if (!counts_gaps (heuristic))
    return nullptr;
  for (guint i = 0; i + 1 < count; i++)
    inside += pancake_is_gap (ranks[i], ranks[i + 1]);
  return g_strdup_printf (
    ngettext ("%u gap in the stack + %d at the plate", "%u gaps in the stack + %d at the plate", inside), inside,
    pancake_is_gap (ranks[count - 1], ranks[count]));
}

static bool
get_site (const BoardScene *scene, Rect box, guint nth, Site *site, Rect *rect)
{
  Pile pile = place_pile (scene, box, rect, rect);

  *site = (Site){ SITE_PLACE, nth };
  *rect = rect_around (pile.middle, pile_get_top (&pile, nth) + pile.pitch / 2, pile.widest + 8, pile.pitch);
  return nth < pile.pancakes->count;
}

const Painter pancake_painter = {
  .kind = &pancake_kind,
  .get_aspect = tray_get_square_aspect,
  .paint_thumb = paint_thumb,
  .paint_board = paint_board,
  .explain = explain,
  .get_site = get_site,
};
