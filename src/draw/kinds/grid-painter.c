#include "draw/kinds/grid-painter.h"

#include "draw/kinds/grid-image.h"
#include "draw/kinds/grid-sites.h"
#include "draw/text.h"
#include "player/numbers.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* In pixels to a cell: from where cells have lines and shapes, numbers, costs and sums. */
constexpr int SMALLEST_SHAPED = 7;
constexpr int SMALLEST_NUMBERED = 12;
constexpr int SMALLEST_PRICED = 18;
constexpr int SMALLEST_SUMMED = 58;
constexpr int LARGEST_FIT = 72;
constexpr int LARGEST = 120;
/* Of a longer path, seen from afar, only some cells are marked. */
constexpr int MOST_MARKS = 20000;

typedef struct {
  GridImage image;
  guint32 picked;
} GridView;

typedef struct {
  const Canvas *canvas;
  const Scene *scene;
  const Camera *camera;
  const Map *map;
  GridImage *image;
  const NodeId *lineage; /* null if the path is the scene's lit one */
  guint length;          /* of the path, in cells */
  GHashTable *on_path;   /* its cells on screen, once it is painted */
} Frame;

static void
clear (gpointer data)
{
  grid_image_clear (&((GridView *) data)->image);
}

static guint32
path_cell (const Frame *frame, guint index)
{
  return *(const guint32 *) (frame->lineage ? search_get_node (frame->scene->run->search, frame->lineage[index]).state
                                            : path_get_state (frame->scene->lit, index));
}

static Rect
cell_rect (const Frame *frame, guint32 cell)
{
  return grid_sites_get_rect (frame->map, frame->camera, cell);
}

/* How many moves a cell is from the screen, at least. */
static guint
moves_to_screen (const Frame *frame, guint32 cell)
{
  GridWindow window = frame->image->window;
  int x = (int) map_x (frame->map, cell) - (int) window.x;
  int y = (int) map_y (frame->map, cell) - (int) window.y;
  int across = MAX (-x, x + 1 - (int) (window.columns * window.stride));
  int down = MAX (-y, y + 1 - (int) (window.rows * window.stride));

  return MAX (MAX (across, down), 0);
}

static void
mark_path (const Frame *frame)
{
  GridWindow window = frame->image->window;
  guint stride = MAX (window.stride, window.stride > 1 ? frame->length / MOST_MARKS : 1);
  double block = frame->camera->scale * window.stride;
  guint spread = block < 0.99 ? (guint) (2 / block) : block < 2.5;

  for (guint i = 0; i < frame->length;) {
    guint32 cell = path_cell (frame, i);
    guint away = moves_to_screen (frame, cell);
    grid_image_mark (frame->image, map_x (frame->map, cell), map_y (frame->map, cell), spread,
                     frame->canvas->palette->looks[LOOK_PATH].strong);
    i += MAX (stride, away);
  }
}

static void
stroke_path (const Frame *frame)
{
  cairo_t *cr = frame->canvas->cr;
  double scale = frame->camera->scale;
  double width = scale * (scale < SMALLEST_NUMBERED ? 0.6 : scale < 20 ? 0.86 : 0.74);
  bool joined = false;

  for (guint i = 0; i < frame->length;) {
    guint32 cell = path_cell (frame, i);
    guint away = moves_to_screen (frame, cell);
    Rect rect = cell_rect (frame, cell);
    bool straight = joined && away == 0 && i + 1 < frame->length &&
                    cell - path_cell (frame, i - 1) == path_cell (frame, i + 1) - cell;

    if (away <= 1 && !straight)
      (joined ? cairo_line_to : cairo_move_to) (cr, rect_middle_x (rect), rect_middle_y (rect));
    if (away == 0)
      g_hash_table_add (frame->on_path, GUINT_TO_POINTER (cell));
    joined = away <= 1;
    i += MAX (away, 2) - 1;
  }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  canvas_set_colour (frame->canvas, frame->canvas->palette->card);
  cairo_set_line_width (cr, width + 2.5);
  cairo_stroke_preserve (cr);
  canvas_set_colour (frame->canvas, frame->canvas->palette->looks[LOOK_PATH].strong);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
}

static void
paint_lines (const Frame *frame)
{
  const Camera *camera = frame->camera;
  cairo_t *cr = frame->canvas->cr;
  GridWindow window = frame->image->window;
  double left = round (camera_screen_x (camera, window.x));
  double top = round (camera_screen_y (camera, window.y));
  double right = round (camera_screen_x (camera, window.x + window.columns));
  double bottom = round (camera_screen_y (camera, window.y + window.rows));

  cairo_set_source_rgba (cr, 0.5, 0.5, 0.55, frame->canvas->palette->stark ? 0.55 : 0.16);
  for (guint x = window.x; x <= window.x + window.columns; x++)
    cairo_rectangle (cr, round (camera_screen_x (camera, x)), top, 1, bottom - top);
  cairo_fill (cr);
  for (guint y = window.y; y <= window.y + window.rows; y++)
    cairo_rectangle (cr, left, round (camera_screen_y (camera, y)), right - left, 1);
  cairo_fill (cr);
}

static void
paint_open (const Frame *frame)
{
  const GridImage *image = frame->image;
  double scale = frame->camera->scale;

  for (gsize i = 0; i < (gsize) image->window.columns * image->window.rows; i++) {
    NodeStatus status = image->layers[0].glimpses[i].status;
    if (status == NODE_OPEN || status == NODE_PRUNED) {
      Rect rect = cell_rect (frame, image->cells[i]);
      rect = rect_inset ((Rect){ rect.x + 1, rect.y + 1, rect.width - 1, rect.height - 1 }, scale >= 20);
      canvas_paint_frame (frame->canvas, rect, scale >= SMALLEST_NUMBERED ? scale / 4 : 0,
                          status == NODE_OPEN ? LOOK_OPEN : LOOK_PRUNED);
    }
  }
}

/* As many figures as fit, or none. */
static bool
write_value (Label *label, double value, guint room)
{
  char digits[sizeof label->text];
  bool whole = fabs (value - round (value)) < 1e-4;
  guint64 scaled = (guint64) round (value * 10);
  guint count = 0;

  if (value > 1e9)
    return false;
  if (!whole && (double) scaled < pow (10, room - 1)) {
    digits[count++] = (char) ('0' + scaled % 10);
    digits[count++] = '.';
    scaled /= 10;
  } else {
    scaled = (guint64) round (value);
  }
  for (guint n_figures = 0; scaled > 0 || n_figures == 0; scaled /= 10, n_figures++) {
    if (n_figures == room)
      return false;
    digits[count++] = (char) ('0' + scaled % 10);
  }
  for (guint i = 0; i < count; i++)
    label->text[i] = digits[count - 1 - i];
  return true;
}

static void
paint_numbers (const Frame *frame, guint32 current)
{
  enum { ON_CLOSED, ON_OPEN, ON_PATH, ON_PRUNED, N_GROUNDS };

  const Palette *palette = frame->canvas->palette;
  const GridImage *image = frame->image;
  const Colour inks[N_GROUNDS] = { palette->text, palette->looks[LOOK_OPEN].ink, palette->on_strong, palette->dim };
  gsize count = (gsize) image->window.columns * image->window.rows;
  double scale = frame->camera->scale;
  bool summed = scale >= SMALLEST_SUMMED && frame->scene->run->spec.search.algorithm == ALGORITHM_ASTAR;
  double greatest = 10;

  for (gsize i = 0; i < count; i++)
    if (image->layers[0].glimpses[i].status != NODE_REPLACED)
      greatest = MAX (greatest, shade_get_value (frame->scene->shade, &image->layers[0].glimpses[i]));

  double size = MIN (MIN (scale * 0.52, 4 + scale * 0.33), (scale - 2) / (0.58 * floor (log10 (greatest) + 1)));
  guint room = (guint) MIN ((scale - 2) / (0.58 * size) + 1e-6, 9);
  g_autofree Label *labels = g_new (Label, count);
  for (guint ground = 0; ground < N_GROUNDS && size >= 7.5; ground++) {
    guint n_labels = 0;
    for (gsize i = 0; i < count; i++) {
      const Glimpse *glimpse = &image->layers[0].glimpses[i];
      if (glimpse->status == NODE_REPLACED)
        continue;

      guint own = glimpse->status == NODE_CLOSED ? ON_CLOSED : glimpse->status == NODE_OPEN ? ON_OPEN : ON_PRUNED;
      if (image->cells[i] == current || g_hash_table_contains (frame->on_path, GUINT_TO_POINTER (image->cells[i])))
        own = ON_PATH;
      if (own != ground)
        continue;

      Rect rect = cell_rect (frame, image->cells[i]);
      labels[n_labels] = (Label){ rect_middle_x (rect) + 0.4, rect_middle_y (rect) + 0.4 - (summed ? scale / 10 : 0) };
      n_labels += write_value (&labels[n_labels], shade_get_value (frame->scene->shade, glimpse), room);
      if (summed)
        text_printf (frame->canvas, rect_middle_x (rect), rect.y + 0.7 * scale,
                     (TextStyle){ scale / 6, inks[ground], ALIGN_CENTRE }, "%s+%s",
                     cost_text (round (glimpse->g * 10.0) / 10).text, cost_text (round (glimpse->h * 10.0) / 10).text);
    }
    text_draw_labels (frame->canvas, (TextStyle){ size, inks[ground], .bold = ground != ON_CLOSED && scale >= 20 },
                      labels, n_labels);
  }
}

static void
paint_terrain_costs (const Frame *frame)
{
  const GridImage *image = frame->image;
  const Palette *palette = frame->canvas->palette;

  for (gsize i = 0; i < (gsize) image->window.columns * image->window.rows; i++) {
    guint cost = frame->map->costs[image->cells[i]];
    if (cost <= 1 || image->layers[0].glimpses[i].status != NODE_REPLACED)
      continue;

    Rect rect = cell_rect (frame, image->cells[i]);
    /* Without room for its cost, a speck tells terrain from a closed cell. */
    if (frame->camera->scale < SMALLEST_PRICED) {
      canvas_fill_box (frame->canvas, rect_round (rect_around (rect_middle_x (rect), rect_middle_y (rect), 2, 2)), 0,
                       colour_mix (palette->text, palette->terrain, 0.55));
    } else {
      text_printf (
        frame->canvas, rect_middle_x (rect), rect_middle_y (rect),
        (TextStyle){ frame->camera->scale * 0.42, colour_mix (palette->text, palette->terrain, 0.35), ALIGN_CENTRE },
        "x%u", cost);
    }
  }
}

static void
paint_marks (const Frame *frame, guint32 current)
{
  const Canvas *canvas = frame->canvas;
  const Grid *grid = (const Grid *) frame->scene->run->problem;
  double scale = frame->camera->scale;
  Rect start = cell_rect (frame, grid->start);
  Rect goal = cell_rect (frame, grid->goal);
  Rect now = cell_rect (frame, current);
  double radius = MAX (scale * 0.42, SMALLEST_MARK);
  double reach = MAX (scale * 0.55, current == grid->start || current == grid->goal ? radius + 3.5 : 5);

  if (search_get_shown (frame->scene->run->search) > 0) {
    canvas_fill_disc (canvas, rect_middle_x (now), rect_middle_y (now), reach + 1, canvas->palette->card);
    canvas_fill_disc (canvas, rect_middle_x (now), rect_middle_y (now), reach,
                      canvas->palette->looks[LOOK_CURRENT].strong);
  }
  if (scale >= SMALLEST_NUMBERED)
    paint_numbers (frame, current);
  if (scale >= SMALLEST_SHAPED)
    paint_terrain_costs (frame);
  canvas_paint_start (canvas, rect_middle_x (start), rect_middle_y (start), radius);
  canvas_paint_goal (canvas, rect_middle_x (goal), rect_middle_y (goal), radius);
  if (frame->scene->selected_state) {
    Rect rect = cell_rect (frame, *(const guint32 *) frame->scene->selected_state);
    canvas_paint_selection (
      canvas, rect_around (rect_middle_x (rect), rect_middle_y (rect), MAX (scale - 2, 5), MAX (scale - 2, 5)), 2);
  }
}

/* Where cells are too small for a mark of their own, the faulty ones take its colour. */
static void
paint_faults (const Frame *frame, bool as_marks)
{
  const GridImage *image = frame->image;
  double size = MIN (frame->camera->scale * 0.4, 18);

  for (gsize i = 0; i < (gsize) image->window.columns * image->window.rows; i++) {
    guint32 cell = image->cells[i];
    if (!audit_get_faults (frame->scene->audit, &cell))
      continue;
    if (as_marks) {
      Rect rect = cell_rect (frame, cell);
      /* Beside a number, it keeps to the corner. */
      if (image->layers[0].glimpses[i].status == NODE_REPLACED)
        scene_mark_fault (frame->scene, frame->canvas, &cell, rect_middle_x (rect), rect_middle_y (rect), size);
      else
        scene_mark_fault (frame->scene, frame->canvas, &cell, rect.x + rect.width - size * 0.3, rect.y + size * 0.3,
                          size * 0.8);
    } else if (image->layers[0].glimpses[i].status == NODE_REPLACED) {
      grid_image_mark (frame->image, map_x (frame->map, cell), map_y (frame->map, cell), 0,
                       colour_mix (frame->canvas->palette->card, frame->canvas->palette->fault.strong, 0.3));
    }
  }
}

static void
paint_rulers (const Frame *frame)
{
  const Camera *camera = frame->camera;
  GridWindow window = frame->image->window;
  Rect area = camera->area;
  guint64 stride = round_stride ((frame->map->width > 100 ? 44 : 30) / camera->scale);
  TextStyle style = { 10.5, frame->canvas->palette->dim, ALIGN_CENTRE };

  for (guint64 x = window.x / stride * stride; x < frame->map->width; x += stride) {
    double place = camera_screen_x (camera, (double) x + 0.5);
    if (place > area.x + area.width - 8)
      break;
    if (place >= area.x)
      text_draw (frame->canvas, place, MAX (camera_screen_y (camera, 0), area.y) - 9, style,
                 exact_text ((double) x).text);
  }
  style.align = ALIGN_RIGHT;
  for (guint64 y = window.y / stride * stride; y < frame->map->height; y += stride) {
    double place = camera_screen_y (camera, (double) y + 0.5);
    if (place > area.y + area.height - 4)
      break;
    if (place >= area.y)
      text_draw (frame->canvas, MAX (camera_screen_x (camera, 0), area.x) - 6, place, style,
                 exact_text ((double) y).text);
  }
}

static void
aim_camera (const Frame *frame, Rect area, guint32 current)
{
  Camera *camera = frame->scene->camera;
  const Map *map = frame->map;

  rect_cut_top (&area, 18);
  rect_cut_left (&area, map->height > 1000 ? 34 : map->height > 100 ? 28 : 22);
  rect_cut_right (&area, map->width > 40 ? 8 : 1);
  rect_cut_bottom (&area, map->height > 24 ? 8 : 1);
  camera_frame (camera, area, (Rect){ 0, 0, map->width, map->height }, LARGEST_FIT, LARGEST);
  camera_track (camera, map_x (map, current) + 0.5, map_y (map, current) + 0.5);
  /* Cells of a whole number of pixels all look alike, if that wastes little room. */
  if (!camera->moved && camera->scale >= SMALLEST_SHAPED)
    camera->scale = floor (camera->scale);
  camera->x += (camera_screen_x (camera, 0) - round (camera_screen_x (camera, 0))) / camera->scale;
  camera->y += (camera_screen_y (camera, 0) - round (camera_screen_y (camera, 0))) / camera->scale;
}

static void
paint (gpointer data, const Canvas *canvas, const Scene *scene, Rect area)
{
  GridView *self = data;
  g_autoptr (GHashTable) on_path = g_hash_table_new (nullptr, nullptr);
  Frame frame = { canvas,        scene,
                  scene->camera, ((const Grid *) scene->run->problem)->map,
                  &self->image,  .on_path = on_path };

  if (scene->lit)
    frame.length = MIN ((guint) round (scene->lit_moves) + 1, scene->lit->length);
  else
    frame.lineage = search_get_lineage (scene->run->search, &frame.length);

  guint32 current = path_cell (&frame, frame.length - 1);
  aim_camera (&frame, area, current);

  bool shaped = scene->camera->scale >= SMALLEST_SHAPED;
  if (!grid_image_update (&self->image, scene, canvas, !shaped))
    return;
  paint_rulers (&frame);
  if (scene_has_faults (scene) && scene->camera->scale < SMALLEST_NUMBERED)
    paint_faults (&frame, false);
  if (!shaped)
    mark_path (&frame);

  Rect clip = scene->camera->area;
  canvas_push_clip (canvas, scene->camera->moved ? (Rect){ clip.x, clip.y, clip.width + 1, clip.height + 1 } : area);
  grid_image_paint (&self->image, canvas, scene->camera);
  if (shaped) {
    paint_lines (&frame);
    paint_open (&frame);
    stroke_path (&frame);
  } else {
    canvas_stroke_box (
      canvas,
      rect_inset (
        rect_round ((Rect){ camera_screen_x (scene->camera, 0), camera_screen_y (scene->camera, 0),
                            frame.map->width * scene->camera->scale, frame.map->height * scene->camera->scale }),
        -1),
      0, 1, canvas->palette->rule);
  }
  if (scene_has_faults (scene) && scene->camera->scale >= SMALLEST_NUMBERED)
    paint_faults (&frame, true);
  paint_marks (&frame, current);
  cairo_restore (canvas->cr);
}

static Pick
pick (gpointer data, const Scene *scene, double x, double y)
{
  GridView *self = data;
  const Map *map = ((const Grid *) scene->run->problem)->map;
  /* Where cells are too small to aim at, a click on a wall takes the floor a pixel or two away. */
  static const double offsets[] = { 0, 1, -1, 2, -2 };
  guint count = scene->camera->scale < 3 ? G_N_ELEMENTS (offsets) : 1;

  for (guint i = 0; i < count * count; i++) {
    double column = camera_world_x (scene->camera, x + offsets[i % count]);
    double row = camera_world_y (scene->camera, y + offsets[i / count]);
    if (!rect_contains ((Rect){ 0, 0, map->width, map->height }, column, row))
      continue;
    self->picked = map_cell (map, (guint) column, (guint) row);
    if (map->costs[self->picked])
      return (Pick){ &self->picked, NO_NODE };
  }
  return (Pick){ nullptr, NO_NODE };
}

static const ViewClass grid_view = {
  .name = "map",
  .label = N_ ("Grid"),
  .note = N_ ("Cells show the value that colours them; x5 is the cost of entering one"),
  .size = sizeof (GridView),
  .uses_camera = true,
  .uses_shade = true,
  .has_walls = true,
  .paint = paint,
  .clear = clear,
  .pick = pick,
  .locate = grid_sites_locate,
  .outline = grid_sites_outline,
  .list_targets = grid_sites_list_targets,
};

const Painter grid_painter = { .kind = &grid_kind, .map = &grid_view };
