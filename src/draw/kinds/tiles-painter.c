#include "draw/kinds/tiles-painter.h"

#include "draw/kinds/tray.h"
#include "draw/text.h"
#include "problems/tiles/tiles.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr int SMALLEST_NUMBERED = 8;
constexpr int SMALLEST_BADGED = 44;

static double
get_aspect (const Problem *problem)
{
  const Board *goal = &((const Tiles *) problem)->goal;
  return (double) goal->width / goal->height;
}

static void
paint_thumb (const Canvas *canvas, const Problem *problem, const void *state, Rect box, Look look)
{
  const Tiles *tiles = (const Tiles *) problem;
  const Tone *tone = &canvas->palette->looks[look];
  Board board = tiles_get_board (tiles, state);
  Rect tray = rect_inset (box, box.height < 36 ? 2 : 3);
  double side = tray.height / board.height;
  bool numbered = side >= SMALLEST_NUMBERED;
  Label labels[BOARD_MAX_CELLS];
  guint n_labels = 0;

  for (guint cell = 0; cell < board_size (&board); cell++) {
    guint row = cell / board.width;
    guint8 tile = board.cells[cell];
    Rect rect = tray_get_piece (tray, board.width, board.height, side >= 4, cell % board.width, row);

    /* Too small for numbers, a board shows which tiles are at home. */
    if (tile == 0 || (!numbered && tiles->home[tile] != cell))
      continue;
    canvas_add_box (canvas, rect, side > 20 ? side / 8 : 0);
    labels[n_labels] = (Label){ rect_middle_x (rect), rect_middle_y (rect) };
    labels[n_labels].text[0] = (char) ('0' + (tile < 10 ? tile : tile / 10));
    labels[n_labels++].text[1] = (char) (tile < 10 ? 0 : '0' + tile % 10);
  }
  canvas_set_colour (canvas, look == LOOK_OPEN ? colour_mix (tone->soft, tone->strong, 0.16) : tone->soft);
  cairo_fill (canvas->cr);
  if (numbered) {
    Colour ink = look == LOOK_OPEN || look == LOOK_PRUNED ? tone->ink : canvas->palette->text;
    text_draw_labels (canvas, (TextStyle){ side * (board_size (&board) > 10 ? 0.68 : 0.76), ink, .bold = side > 12 },
                      labels, n_labels);
  }
}

static TilesHeuristic
find_heuristic (const char *name)
{
  TilesHeuristic heuristic = tiles_find_heuristic (name);
  return heuristic == TILES_EXACT ? TILES_ZERO : heuristic;
}

/* The patterns of the view that gives a board its h. */
typedef struct {
  guint n_patterns; /* 0 for other heuristics */
  bool mirrored;
  PdbView view;
  Placing placings[PDB_MAX_PATTERNS];
} Groups;

static Groups
find_groups (const Tiles *tiles, TilesHeuristic heuristic, const Board *board)
{
  const Pdb *pdb = tiles_uses_pdb (heuristic) ? pdb_peek (&tiles->goal, tiles_pdb_size (heuristic)) : nullptr;
  Groups groups = {};
  PdbLens lens;

  if (pdb == nullptr)
    return groups;
  pdb_lens_init (&lens, pdb, &tiles->goal);

  guint plain = pdb_lens_read (&lens, 0, board->cells, groups.placings);
  groups.n_patterns = pdb->n_patterns;
  groups.mirrored = pdb_lens_read (&lens, 1, board->cells, groups.placings) > plain;
  groups.view = lens.views[groups.mirrored];
  pdb_lens_read (&lens, groups.mirrored, board->cells, groups.placings);
  return groups;
}

/* Each pattern has a letter as well as a colour. */
static const Tone *
get_group_tone (const Palette *palette, guint pattern)
{
  static const Look looks[PDB_MAX_PATTERNS] = { LOOK_CLOSED, LOOK_OPEN, LOOK_PATH, LOOK_CURRENT, LOOK_PRUNED };
  return &palette->looks[looks[pattern]];
}

/* The tile's pattern, and what all of that pattern adds to h. */
static void
paint_group_badge (const Canvas *canvas, const Groups *groups, guint8 tile, Rect rect)
{
  guint pattern = groups->view.pattern[tile];
  TextStyle style = { CLAMP (rect.height * 0.17, 9.5, 20), get_group_tone (canvas->palette, pattern)->ink, ALIGN_CENTRE,
                      .bold = true };

  text_printf (canvas, rect_middle_x (rect), rect.y + rect.height * 0.78, style, "%c = %u", 'A' + pattern,
               groups->placings[pattern].value);
}

/* What the tile adds to h, and the way to its home. */
static void
paint_badge (const Canvas *canvas, const Tiles *tiles, TilesHeuristic heuristic, guint8 tile, guint cell, guint leaves,
             Rect rect)
{
  const Tone *tone = leaves ? &canvas->palette->fault : &canvas->palette->looks[LOOK_CLOSED];
  guint width = tiles->goal.width;
  guint home = tiles->home[tile];
  guint share = tiles_get_share (tiles, heuristic, tile, cell);
  TextStyle style = { CLAMP (rect.height * 0.17, 9.5, 20), tone->ink, ALIGN_CENTRE, .bold = true };
  double y = rect.y + rect.height * 0.78;
  g_autoptr (GString) text = g_string_new (nullptr);

  if (share == 0 && leaves == 0) {
    text_draw (canvas, rect_middle_x (rect), y, (TextStyle){ style.size, canvas->palette->dim, ALIGN_CENTRE },
               _ ("home"));
    return;
  }
  g_string_printf (text, leaves ? "%u+%u" : "%u", share, 2 * leaves);
  if (heuristic != TILES_MISPLACED && leaves == 0) {
    g_string_append_c (text, ' ');
    if (home % width != cell % width)
      g_string_append (text, home % width < cell % width ? "←" : "→");
    if (home / width != cell / width)
      g_string_append (text, home < cell ? "↑" : "↓");
  }
  text_draw_pill (canvas, rect_middle_x (rect), y, style, tone->soft, text->str);
}

static double
get_gap (const Board *board, Rect box)
{
  return CLAMP (round (box.height / board->height / 16), 2, 8);
}

static void
paint_board (const Canvas *canvas, const BoardScene *scene, Rect box)
{
  const Tiles *tiles = (const Tiles *) scene->problem;
  const Palette *palette = canvas->palette;
  Board board = tiles_get_board (tiles, scene->state);
  Board before = tiles_get_board (tiles, scene->from ? scene->from : scene->state);
  TilesHeuristic heuristic = find_heuristic (scene->heuristic);
  double gap = get_gap (&board, box);
  Rect tray = rect_inset (rect_round (box), gap + 3);
  guint8 leavers[BOARD_MAX_CELLS] = {};
  Groups groups = find_groups (tiles, heuristic, &board);

  if (heuristic == TILES_LINEAR_CONFLICT)
    tiles_count_conflicts (tiles, board.cells, leavers);
  tray_paint (canvas, rect_round (box), 2 * gap + 2);

  for (guint cell = 0; cell < board_size (&board); cell++) {
    guint8 tile = board.cells[cell];
    if (tile == 0)
      continue;

    guint origin = board_find (&before, tile);
    int row = (int) (cell / board.width);
    int origin_row = (int) (origin / board.width);
    double back = 1 - scene->progress;
    Rect rect = tray_get_piece (tray, board.width, board.height, gap,
                                cell % board.width + back * ((double) (origin % board.width) - cell % board.width),
                                row + back * (origin_row - row));
    bool badged = heuristic != TILES_ZERO && rect.height >= SMALLEST_BADGED;
    bool at_home = heuristic != TILES_ZERO && tiles->home[tile] == cell;
    Colour ground = palette->dark ? palette->rule : palette->card;

    if (groups.n_patterns > 0) {
      const Tone *tone = get_group_tone (palette, groups.view.pattern[tile]);
      ground = colour_mix (tone->soft, tone->strong, 0.14);
    }
    canvas_fill_box (canvas, rect, 1.5 * gap, ground);
    text_printf (canvas, rect_middle_x (rect), rect.y + rect.height * (badged ? 0.38 : 0.5),
                 (TextStyle){ rect.height * (badged ? 0.42 : 0.5), at_home ? palette->dim : palette->text, ALIGN_CENTRE,
                              .bold = true },
                 "%u", tile);
    if (badged && groups.n_patterns > 0)
      paint_group_badge (canvas, &groups, tile, rect);
    else if (badged)
      paint_badge (canvas, tiles, heuristic, tile, cell, leavers[cell], rect);
  }
}

static char *
explain_groups (const Groups *groups)
{
  g_autoptr (GString) terms = g_string_new (nullptr);

  for (guint i = 0; i < groups->n_patterns; i++)
    g_string_append_printf (terms, "%s%c %u", i > 0 ? " + " : "", 'A' + i, groups->placings[i].value);
  return g_strdup_printf (groups->mirrored ? _ ("%s, mirrored") : "%s", terms->str);
}

static char *
explain (const Problem *problem, const char *name, const void *state)
{
  const Tiles *tiles = (const Tiles *) problem;
  TilesHeuristic heuristic = find_heuristic (name);
  Board board = tiles_get_board (tiles, state);
  g_autoptr (GString) terms = g_string_new (nullptr);
  Groups groups = find_groups (tiles, heuristic, &board);
  guint sum = 0;

  if (groups.n_patterns > 0)
    return explain_groups (&groups);
  if (heuristic == TILES_ZERO)
    return nullptr;
  for (guint cell = 0; cell < board_size (&board); cell++) {
    guint share = tiles_get_share (tiles, heuristic, board.cells[cell], cell);
    sum += share;
    if (board.cells[cell])
      g_string_append_printf (terms, "%s%u", terms->len ? " + " : "", share);
  }
  if (heuristic == TILES_LINEAR_CONFLICT)
    return g_strdup_printf (_ ("Manhattan %u + 2 × %u in conflict"), sum,
                            tiles_count_conflicts (tiles, board.cells, nullptr));
  if (board_size (&board) > TILES_MAX_PACKED)
    return g_strdup (heuristic == TILES_MISPLACED ? _ ("the tiles not at home")
                                                  : _ ("the sum of the tiles’ distances"));
  return g_strdup (terms->str);
}

static bool
get_site (const BoardScene *scene, Rect box, guint nth, Site *site, Rect *rect)
{
  const Board *goal = &((const Tiles *) scene->problem)->goal;
  double gap = get_gap (goal, box);
  guint row = nth / goal->width;

  *site = (Site){ SITE_PLACE, nth };
  *rect = tray_get_piece (rect_inset (box, gap + 3), goal->width, goal->height, gap, nth % goal->width, row);
  return nth < board_size (goal);
}

const Painter tiles_painter = {
  .kind = &tiles_kind,
  .get_aspect = get_aspect,
  .paint_thumb = paint_thumb,
  .paint_board = paint_board,
  .explain = explain,
  .get_site = get_site,
};
