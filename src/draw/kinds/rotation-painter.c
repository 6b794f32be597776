#include "draw/kinds/rotation-painter.h"

#include "draw/kinds/tray.h"
#include "draw/text.h"
#include "problems/rotation/rotation.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr int SMALLEST_NUMBERED = 11;
constexpr double LETTER_PLACE = -0.92;

/* By symbol. They differ in lightness as well as in hue. */
static const Colour block_colours[ROTATION_SYMBOLS] = { 0xf2c53d, 0xe8785c, 0x6756b8 };
static const Colour number_colours[ROTATION_SYMBOLS] = { 0x4a3600, 0x3d1004, 0xffffff };

/* By cell. */
static const guint8 columns[ROTATION_CELLS] = {
  2, 4, 2, 4, 0, 1, 2, 3, 4, 5, 6, 2, 4, 0, 1, 2, 3, 4, 5, 6, 2, 4, 2, 4
};
static const guint8 rows[ROTATION_CELLS] = { 0, 0, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 5, 5, 6, 6 };

static Rect
board_rect (Rect box)
{
  return rect_inset (tray_get_panel (box), round (box.height * 0.095));
}

static Rect
cell_rect (Rect board, guint cell)
{
  return tray_get_cell (board, ROTATION_LINE, ROTATION_LINE, columns[cell], rows[cell]);
}

/* The place so many cells along a move's line, from the end at its letter. */
static Rect
line_rect (Rect board, guint move, double along)
{
  const guint8 *line = rotation_lines[move];

  return tray_get_cell (board, ROTATION_LINE, ROTATION_LINE,
                        columns[line[0]] + along * (columns[line[1]] - columns[line[0]]),
                        rows[line[0]] + along * (rows[line[1]] - rows[line[0]]));
}

static Rect
span (Rect a, Rect b)
{
  double x = MIN (a.x, b.x);
  double y = MIN (a.y, b.y);

  return (Rect){ x, y, MAX (a.x + a.width, b.x + b.width) - x, MAX (a.y + a.height, b.y + b.height) - y };
}

static Rect
whole_line (Rect board, guint move)
{
  return span (line_rect (board, move, 0), line_rect (board, move, ROTATION_LINE - 1));
}

static Rect
centre_rect (Rect board)
{
  return span (cell_rect (board, __builtin_ctz (ROTATION_CENTRE)),
               cell_rect (board, g_bit_storage (ROTATION_CENTRE) - 1));
}

static Rect
block_rect (Rect cell)
{
  return rect_inset (cell, MAX (round (cell.height / 16), 1));
}

static void
paint_block (const Canvas *canvas, Rect cell, guint symbol)
{
  Rect rect = block_rect (cell);

  canvas_fill_box (canvas, rect, rect.height / 5, block_colours[symbol]);
  text_printf (canvas, rect_middle_x (rect), rect_middle_y (rect),
               (TextStyle){ MAX (rect.height * 0.52, 8.5), number_colours[symbol], ALIGN_CENTRE, .bold = true }, "%u",
               symbol + 1);
}

static void
paint_thumb (const Canvas *canvas, const Problem *problem, const void *data, Rect box, Look look)
{
  RotationState state = *(const RotationState *) data;
  Rect board = tray_paint_small (canvas, box, look);
  double side = board.height / ROTATION_LINE;

  if (side >= SMALLEST_NUMBERED) {
    for (guint cell = 0; cell < ROTATION_CELLS; cell++)
      paint_block (canvas, cell_rect (board, cell), rotation_get_symbol (state, cell));
    return;
  }

  double gap = side >= 5;
  board = (Rect){ board.x, board.y, board.width - gap, board.height - gap };

  Rect centre = centre_rect (board);
  canvas_fill_box (canvas, (Rect){ centre.x, centre.y, centre.width + gap, centre.height + gap }, 0,
                   look == LOOK_PRUNED ? canvas->palette->link : 0x2a2932);
  for (guint symbol = 0; symbol < ROTATION_SYMBOLS; symbol++) {
    for (guint32 cells = rotation_get_cells (state, symbol); cells; cells &= cells - 1) {
      Rect rect = cell_rect (board, __builtin_ctz (cells));
      cairo_rectangle (canvas->cr, rect.x + gap, rect.y + gap, rect.width - gap, rect.height - gap);
    }
    canvas_set_colour (canvas,
                       colour_mix (block_colours[symbol], canvas->palette->card, look == LOOK_PRUNED ? 0.45 : 0));
    cairo_fill (canvas->cr);
  }
}

static void
paint_letters (const Canvas *canvas, Rect board, guint pulled)
{
  double side = board.height / ROTATION_LINE;

  for (guint move = 0; move < ROTATION_MOVES; move++) {
    Rect rect = line_rect (board, move, LETTER_PLACE);
    Colour colour = move == pulled ? canvas->palette->on_strong : canvas->palette->dim;
    if (move == pulled)
      canvas_fill_disc (canvas, rect_middle_x (rect), rect_middle_y (rect), side * 0.3,
                        canvas->palette->looks[LOOK_CURRENT].strong);
    text_printf (canvas, rect_middle_x (rect), rect_middle_y (rect),
                 (TextStyle){ MAX (side * 0.36, 8), colour, ALIGN_CENTRE, .bold = true }, "%c", 'A' + move);
  }
}

/* The last block is seen twice, as it leaves and as it enters. */
static void
paint_pull (const Canvas *canvas, Rect board, RotationState state, guint move, double progress)
{
  canvas_push_clip (canvas, whole_line (board, move));
  for (int i = -1; i < ROTATION_LINE; i++)
    paint_block (canvas, line_rect (board, move, i + 1 - progress),
                 rotation_get_symbol (state, rotation_lines[move][(i + ROTATION_LINE) % ROTATION_LINE]));
  cairo_restore (canvas->cr);
}

static guint32
find_odd_cells (const char *heuristic, RotationState state)
{
  if (g_strcmp0 (heuristic, rotation_heuristics[ROTATION_BY_CENTRE].name) != 0)
    return 0;
  return ROTATION_CENTRE & ~rotation_get_cells (state, rotation_get_leader (state));
}

static void
paint_board (const Canvas *canvas, const BoardScene *scene, Rect box)
{
  const Palette *palette = canvas->palette;
  RotationState state = *(const RotationState *) scene->state;
  guint move = scene->from ? rotation_find_move (*(const RotationState *) scene->from, state) : ROTATION_MOVES;
  guint32 odd = find_odd_cells (scene->heuristic, state);
  guint32 moving = 0;
  Rect board = board_rect (box);
  double side = board.height / ROTATION_LINE;
  Rect centre = rect_inset (centre_rect (board), -round (side / 12));

  tray_paint_panel (canvas, box);
  for (guint line = 0; line < ROTATION_MOVES / 2; line++)
    canvas_add_box (canvas, rect_inset (whole_line (board, line), -round (side / 24)), side / 4);
  canvas_set_colour (canvas, palette->rule);
  cairo_fill (canvas->cr);
  canvas_fill_box (canvas, centre, side / 3, colour_mix (palette->rule, palette->link, 0.7));
  paint_letters (canvas, board, move);

  for (guint i = 0; scene->from && scene->progress < 1 && i < ROTATION_LINE; i++)
    moving |= 1U << rotation_lines[move][i];
  for (guint cell = 0; cell < ROTATION_CELLS; cell++) {
    if (moving >> cell & 1)
      continue;
    paint_block (canvas, cell_rect (board, cell), rotation_get_symbol (state, cell));
    if (odd >> cell & 1)
      tray_mark_piece (canvas, cell_rect (board, cell), side / 4.5);
  }
  if (moving)
    paint_pull (canvas, board, state, move, scene->progress);
}

static char *
explain (const Problem *problem, const char *heuristic, const void *data)
{
  RotationState state = *(const RotationState *) data;
  guint32 odd = find_odd_cells (heuristic, state);

  return odd ? g_strdup_printf (_ ("8 centre cells − %d alike"), ROTATION_CENTRE_CELLS - __builtin_popcount (odd))
             : nullptr;
}

static bool
get_site (const BoardScene *scene, Rect box, guint nth, Site *site, Rect *rect)
{
  if (nth >= ROTATION_CELLS + ROTATION_MOVES)
    return false;
  *site = nth < ROTATION_CELLS ? (Site){ SITE_PLACE, nth } : (Site){ SITE_LINK, nth - ROTATION_CELLS };
  *rect = nth < ROTATION_CELLS ? cell_rect (board_rect (box), nth)
                               : block_rect (line_rect (board_rect (box), site->index, LETTER_PLACE));
  return true;
}

const Painter rotation_painter = {
  .kind = &rotation_kind,
  .get_aspect = tray_get_square_aspect,
  .paint_thumb = paint_thumb,
  .paint_board = paint_board,
  .explain = explain,
  .get_site = get_site,
};
