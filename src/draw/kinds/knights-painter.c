#include "draw/kinds/knights-painter.h"

#include "draw/kinds/tray.h"
#include "draw/text.h"
#include "problems/knights/knights.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr int SMALLEST_FIGURE = 16;
constexpr int SMALLEST_NAMED = 40;

/* By Square. The two sides keep their colours in the dark as well. */
static const Colour piece_colours[] = { 0xfdfcf8, 0x2a2932 };
static const Colour line_colours[] = { 0x3a3842, 0x121116 };

static Rect
square_rect (Rect board, guint square, double gap)
{
  guint row = square / KNIGHTS_SIDE;

  return tray_get_piece (board, KNIGHTS_SIDE, KNIGHTS_SIDE, gap, square % KNIGHTS_SIDE, row);
}

/* A horse's head that looks left, on its base, in a square of side 100. */
static void
add_figure (const Canvas *canvas, Rect rect)
{
  static const guint8 curves[][6] = {
    { 31, 62, 46, 58, 48, 45 }, { 44, 49, 38, 49, 34, 53 }, { 32, 56, 29, 59, 26, 58 },
    { 21, 57, 17, 53, 19, 48 }, { 23, 41, 28, 36, 31, 29 }, { 33, 25, 36, 23, 39, 21 },
    { 39, 18, 39, 15, 40, 12 }, { 44, 13, 47, 16, 49, 19 }, { 70, 20, 79, 42, 74, 75 },
  };
  cairo_t *cr = canvas->cr;

  cairo_save (cr);
  cairo_translate (cr, rect.x, rect.y);
  cairo_scale (cr, rect.width / 100, rect.height / 100);
  cairo_move_to (cr, 33, 75);
  for (guint i = 0; i < G_N_ELEMENTS (curves); i++)
    cairo_curve_to (cr, curves[i][0], curves[i][1], curves[i][2], curves[i][3], curves[i][4], curves[i][5]);
  cairo_close_path (cr);
  canvas_add_box (canvas, (Rect){ 27, 75, 53, 11 }, 4);
  cairo_restore (cr);
}

static void
paint_knight (const Canvas *canvas, Rect rect, Square side)
{
  cairo_t *cr = canvas->cr;
  double unit = rect.height / 100;
  Colour detail = side == SQUARE_WHITE ? line_colours[side] : 0xc9c7d2;

  add_figure (canvas, rect);
  canvas_set_colour (canvas, piece_colours[side]);
  cairo_fill_preserve (cr);
  canvas_set_colour (canvas, line_colours[side]);
  cairo_set_line_width (cr, MAX (2.4 * unit, 0.8));
  cairo_stroke (cr);
  if (rect.height < 2 * SMALLEST_FIGURE)
    return;

  canvas_fill_disc (canvas, rect.x + 37.5 * unit, rect.y + 33 * unit, 2.3 * unit, detail);
  cairo_move_to (cr, rect.x + 53 * unit, rect.y + 26 * unit);
  cairo_curve_to (cr, rect.x + 66 * unit, rect.y + 30 * unit, rect.x + 70 * unit, rect.y + 47 * unit,
                  rect.x + 68 * unit, rect.y + 68 * unit);
  cairo_set_line_width (cr, 1.8 * unit);
  cairo_stroke (cr);
}

/* Chequered, and darker where the black knights belong. */
static Colour
square_colour (const Canvas *canvas, guint square)
{
  static const Colour colours[][2] = { { 0xf3ece0, 0xe6dbc8 }, { 0xaaa7b8, 0x9995a9 }, { 0xd3ccd0, 0xd3ccd0 } };
  return colour_mix (colours[knights_get_square (KNIGHTS_GOAL, square)][square % 2], canvas->palette->card,
                     canvas->palette->dark ? 0.22 : 0);
}

static void
paint_thumb (const Canvas *canvas, const Problem *problem, const void *data, Rect box, Look look)
{
  KnightsState state = *(const KnightsState *) data;
  const Tone *tone = &canvas->palette->looks[look];
  Rect board = rect_inset (box, box.height < 36 ? 2 : 4);
  double gap = board.height >= 25;

  if (board.height >= KNIGHTS_SIDE * SMALLEST_FIGURE) {
    for (guint square = 0; square < KNIGHTS_SQUARES; square++) {
      canvas_fill_box (canvas, square_rect (board, square, 0), 0, square_colour (canvas, square));
      if (square != knights_get_empty (state))
        paint_knight (canvas, square_rect (board, square, 0), knights_get_square (state, square));
    }
    return;
  }

  /* A middle tone, on which both sides and the empty square stand out. */
  canvas_fill_box (canvas, rect_inset (board, -gap), 0, colour_mix (tone->strong, piece_colours[SQUARE_WHITE], 0.35));
  for (Square side = SQUARE_WHITE; side <= SQUARE_BLACK; side++) {
    for (guint square = 0; square < KNIGHTS_SQUARES; square++)
      if (knights_get_square (state, square) == side)
        canvas_add_box (canvas, square_rect (board, square, gap), 0);
    canvas_set_colour (canvas, colour_mix (piece_colours[side], tone->strong, look == LOOK_PRUNED ? 0.4 : 0.05));
    cairo_fill (canvas->cr);
  }
}

static void
paint_coordinates (const Canvas *canvas, Rect board, double gap)
{
  double size = CLAMP (board.height / 36, 8, 13);
  TextStyle style = { size, 0x45434e, ALIGN_LEFT, .bold = true };

  for (guint i = 0; i < KNIGHTS_SIDE; i++) {
    Rect rank = square_rect (board, i * KNIGHTS_SIDE, gap);
    Rect file = square_rect (board, KNIGHTS_SQUARES - KNIGHTS_SIDE + i, gap);
    text_printf (canvas, rank.x + size * 0.45, rank.y + size * 0.9, style, "%u", KNIGHTS_SIDE - i);
    text_printf (canvas, file.x + size * 0.45, file.y + file.height - size * 0.9, style, "%c", 'a' + i);
  }
}

static bool
counts_misplaced (const char *heuristic)
{
  return g_strcmp0 (heuristic, knights_heuristics[KNIGHTS_MISPLACED].name) == 0;
}

static double
get_gap (Rect box)
{
  return CLAMP (round (box.height / 120), 1, 4);
}

static void
paint_board (const Canvas *canvas, const BoardScene *scene, Rect box)
{
  KnightsState state = *(const KnightsState *) scene->state;
  guint landing = scene->from ? knights_get_empty (*(const KnightsState *) scene->from) : KNIGHTS_SQUARES;
  guint32 misplaced = counts_misplaced (scene->heuristic) ? knights_get_misplaced (state) : 0;
  double gap = get_gap (box);
  Rect board = rect_inset (box, 2 * gap + 3);

  tray_paint (canvas, box, 4 * gap + 4);
  for (guint square = 0; square < KNIGHTS_SQUARES; square++) {
    Rect rect = square_rect (board, square, gap);
    canvas_fill_box (canvas, rect, 2 * gap, square_colour (canvas, square));
    if (square != knights_get_empty (state) && square != landing)
      paint_knight (canvas, rect, knights_get_square (state, square));
    if (misplaced >> square & 1 && (square != landing || scene->progress >= 1))
      tray_mark_piece (canvas, rect, 2 * gap);
  }
  if (board.height >= KNIGHTS_SIDE * SMALLEST_NAMED)
    paint_coordinates (canvas, board, gap);
  if (scene->from == nullptr)
    return;

  /* A knight in the air is nearer the eye. */
  Rect from = square_rect (board, knights_get_empty (state), gap);
  Rect to = square_rect (board, landing, gap);
  to.x += (from.x - to.x) * (1 - scene->progress);
  to.y += (from.y - to.y) * (1 - scene->progress);
  paint_knight (canvas, rect_inset (to, -0.2 * to.height * sin (G_PI * scene->progress)),
                knights_get_square (state, landing));
}

static char *
explain (const Problem *problem, const char *heuristic, const void *data)
{
  KnightsState state = *(const KnightsState *) data;
  guint32 misplaced = knights_get_misplaced (state);

  return counts_misplaced (heuristic)
           ? g_strdup_printf (_ ("%d black + %d white out of place"), __builtin_popcount (misplaced & state),
                              __builtin_popcount (misplaced & ~state))
           : nullptr;
}

static bool
get_site (const BoardScene *scene, Rect box, guint nth, Site *site, Rect *rect)
{
  *site = (Site){ SITE_PLACE, nth };
  *rect = square_rect (rect_inset (box, 2 * get_gap (box) + 3), nth, get_gap (box));
  return nth < KNIGHTS_SQUARES;
}

const Painter knights_painter = {
  .kind = &knights_kind,
  .get_aspect = tray_get_square_aspect,
  .paint_thumb = paint_thumb,
  .paint_board = paint_board,
  .explain = explain,
  .get_site = get_site,
};
