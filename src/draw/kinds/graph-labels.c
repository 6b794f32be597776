#include "draw/kinds/graph-labels.h"

#include "player/narration.h"
#include "player/numbers.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* The side of a square of `cover`, in pixels. */
#define SQUARE 2
#define N_DIRECTIONS 16
#define N_GAPS 3
#define NOTE_GAPS 16
#define WIDEST_NAME 130
/* Larger type is tried only for so few vertices, and costs only for so few links. */
#define MOST_FOR_LARGE 60
#define MOST_COSTS 300
#define MOST_MEASURED 20000
#define BLOCKED G_MAXINT
/* In choosing the size of type: a caption over so many squares of lines is a flaw, and one left out is ten. */
#define CROSSED 16
#define LEFT_OUT 10

enum { COVER_LINE = 1, COVER_SOLID = 2 };

void
labels_clear (Labels *self)
{
  g_clear_pointer (&self->captions, g_array_unref);
  g_clear_pointer (&self->costs, g_array_unref);
  g_free (self->cover);
}

char *
labels_format_value (const Run *run, const Node *node, gboolean tight)
{
  Priority priority = algorithm_get_info (run->spec.search.algorithm)->priority;

  if (priority == PRIORITY_DEPTH)
    return g_strdup_printf (_ ("depth %s"), cost_text (node->f).text);
  if (priority != PRIORITY_G_PLUS_H)
    return g_strdup_printf ("%c = %s", priority == PRIORITY_G ? 'g' : 'h', cost_text (node->f).text);

  char *sum = narrate_sum (run, node);
  char *out = sum;
  for (const char *c = sum; *c; c++)
    if (*c != ' ' || !tight)
      *out++ = *c;
  *out = '\0';
  return sum;
}

Point
labels_locate_badge (Point point, double radius, gboolean count)
{
  return (Point){ point.x + (count ? 1 : -1) * (radius * 0.75 + 3), point.y - radius * 0.75 - 3 };
}

/* From the distance to the farthest vertex, or a guess at it where measuring would take long. */
static Node
find_widest (const Run *run)
{
  const GraphProblem *problem = (const GraphProblem *) run->problem;
  const Graph *graph = problem->graph;
  double fraction = run->space->unit == 1 ? 0 : run->space->unit == 10 ? 0.8 : 0.88;
  double g = graph->longest / sqrt (graph->n_vertices);
  double h = 0;

  if (graph->n_vertices <= MOST_MEASURED) {
    g_autoptr (GArray) start = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (guint32)), &problem->start, 1);
    g_auto (Distances) from_start = { 0 };
    distances_measure (&from_start, &problem->arcs, start, NULL);
    g =
      (double) from_start.to_goal[from_start.order[from_start.n_settled - 1]] / (double) decimal_power (graph->places);
  }
  for (guint32 vertex = 0; vertex < MIN (graph->n_vertices, MOST_MEASURED); vertex++)
    if (isfinite (graph_space_get_estimate (run->space, vertex)))
      h = MAX (h, graph_space_get_estimate (run->space, vertex));
  g = floor (g * (problem->target == TARGET_ONE_PATH ? 1.2 : 3));
  if (algorithm_get_info (run->spec.search.algorithm)->priority == PRIORITY_DEPTH)
    return (Node){ .f = MIN (graph->n_vertices, 100) };
  return (Node){ .g = g + (graph->places ? fraction : 0), .h = floor (h) + fraction, .f = g + floor (h) + fraction };
}

/* How many squares of the rectangle have lines in them, or BLOCKED. Gives up at `most`. */
static int
measure_cover (const Labels *self, Rect rect, int most)
{
  int left = (int) floor ((rect.x - self->area.x) / SQUARE);
  int top = (int) floor ((rect.y - self->area.y) / SQUARE);
  int right = (int) ceil ((rect.x + rect.width - self->area.x) / SQUARE);
  int bottom = (int) ceil ((rect.y + rect.height - self->area.y) / SQUARE);
  int count = 0;

  if (left < 0 || top < 0 || right > self->columns || bottom > self->rows)
    return BLOCKED;
  for (int y = top; y < bottom; y++) {
    guint8 all = 0;
    for (const guint8 *square = self->cover + y * self->columns + left, *end = square + right - left; square < end;
         square++) {
      all |= *square;
      count += *square;
    }
    if (all & COVER_SOLID || count >= most)
      return BLOCKED;
  }
  return count;
}

static void
add_cover (Labels *self, Rect rect, guint8 what)
{
  int left = (int) CLAMP (floor ((rect.x - self->area.x) / SQUARE), 0, self->columns);
  int top = (int) CLAMP (floor ((rect.y - self->area.y) / SQUARE), 0, self->rows);
  int right = (int) CLAMP (ceil ((rect.x + rect.width - self->area.x) / SQUARE), 0, self->columns);
  int bottom = (int) CLAMP (ceil ((rect.y + rect.height - self->area.y) / SQUARE), 0, self->rows);

  for (int y = top; y < bottom; y++)
    for (int x = left; x < right; x++)
      self->cover[y * self->columns + x] |= what;
}

static void
cover_shapes (Labels *self, const Sheet *sheet, const Run *run)
{
  const GraphProblem *problem = sheet->problem;

  memset (self->cover, 0, (gsize) self->columns * self->rows);
  for (guint i = 0; i < sheet->links->len && sheet->links->len <= MOST_COSTS; i++) {
    const Link *link = &g_array_index (sheet->links, Link, i);
    Point curve[4];
    sheet_get_curve (sheet, link, curve);

    int count = (int) MIN (hypot (curve[3].x - curve[0].x, curve[3].y - curve[0].y) / 3 + (link->bend != 0) * 24, 400);
    for (int step = 1; step < count; step++) {
      Point point = curve_get_point (curve, (double) step / count);
      add_cover (self, rect_around (point.x, point.y, 3, 3), COVER_LINE);
    }
  }
  for (guint i = 0; i < sheet->n_on_screen; i++) {
    Point point = g_array_index (sheet->points, Point, i);
    guint32 vertex = sheet_get_vertex (sheet, i);
    gboolean is_end = vertex == problem->start || problem->is_goal[vertex];
    double size = 2 * sheet_get_radius (sheet, vertex);
    Point mark = labels_locate_badge (point, sheet->radius, FALSE);
    Point count = labels_locate_badge (point, sheet->radius, TRUE);

    add_cover (self, rect_around (point.x, point.y, size, size), COVER_SOLID);
    if (is_end && sheet->names_inside)
      add_cover (self, rect_around (mark.x, mark.y, 14, 14), COVER_SOLID);
    if (sheet->near && (problem->target != TARGET_ONE_PATH || graph_space_get_distances (run->space)))
      add_cover (self, (Rect){ count.x - 7, count.y - 7, 22, 14 }, COVER_SOLID);
  }
}

/* The places round a vertex, the likeliest first: below, above, right, left, and then those between. */
static Rect
get_candidate (Point point, double radius, double width, double height, guint index)
{
  static const guint8 turns[N_DIRECTIONS] = { 4, 12, 0, 8, 2, 6, 14, 10, 3, 5, 13, 11, 1, 7, 15, 9 };
  double angle = turns[index % N_DIRECTIONS] * 2 * G_PI / N_DIRECTIONS;
  double longer = MAX (fabs (cos (angle)), fabs (sin (angle)));
  guint ring = index / N_DIRECTIONS;
  double reach = radius + 4 + 5.0 * ring;
  double x = cos (angle) / longer;
  double y = sin (angle) / longer;

  /* At a corner the label may come nearer, since the vertex is round. */
  if (fabs (x * y) > 0.9)
    return rect_round (
      rect_around (point.x + x * (reach + width / 2), point.y + y * (reach / 2 + height / 2), width, height));
  return rect_round (
    rect_around (point.x + x * (reach + width / 2), point.y + y * (reach + height / 2), width, height));
}

static double
measure_gap (Rect rect, Point point)
{
  double x = MAX (MAX (rect.x - point.x, point.x - rect.x - rect.width), 0);
  double y = MAX (MAX (rect.y - point.y, point.y - rect.y - rect.height), 0);

  return sqrt (x * x + y * y);
}

/* How readily a label could be taken for another vertex's. */
static int
measure_doubt (const Sheet *sheet, Rect rect, Point own)
{
  double reach = measure_gap (rect, own) + 8;
  double doubt = 0;

  for (guint i = 0; i < sheet->n_on_screen; i++) {
    Point other = g_array_index (sheet->points, Point, i);
    if (other.x != own.x || other.y != own.y)
      doubt += MAX (reach - measure_gap (rect, other), 0);
  }
  return (int) (3 * doubt);
}

static gboolean
find_place (const Labels *self, const Sheet *sheet, Point point, double radius, Rect *place)
{
  int least = BLOCKED;

  for (guint i = 0; i < (sheet->near ? N_DIRECTIONS * N_GAPS : 4); i++) {
    int penalty = (int) (i / N_DIRECTIONS * 14 + i % N_DIRECTIONS / 4);
    if (penalty >= least)
      break;

    Rect rect = get_candidate (point, radius, place->width, place->height, i);
    int cover = measure_cover (self, rect, least - penalty);
    if (cover != BLOCKED && (cover += penalty + measure_doubt (sheet, rect, point)) < least) {
      least = cover;
      *place = rect;
    }
  }
  return least != BLOCKED;
}

gboolean
labels_find_room (const Labels *self, Point point, double radius, Rect *notes, guint n_before)
{
  Rect *place = &notes[n_before];
  int least = BLOCKED;

  for (guint i = 0; i < N_DIRECTIONS * NOTE_GAPS; i++) {
    int penalty = (int) (i / N_DIRECTIONS * 16);
    Rect rect = get_candidate (point, radius + 3, place->width, place->height, i);
    int cover = penalty < least ? measure_cover (self, rect, least - penalty) : BLOCKED;

    for (guint j = 0; j < n_before; j++)
      cover = rect_overlaps (rect, notes[j]) ? BLOCKED : cover;
    if (cover != BLOCKED) {
      least = cover + penalty;
      *place = rect;
    }
  }
  return least != BLOCKED;
}

static Rect
align_within (Rect block, double width, Align align)
{
  return (Rect){ round (block.x + (block.width - width) * align / 2), block.y, width, block.height };
}

/* Widths of 0 leave a part out. */
static gboolean
place_caption (Labels *self, const Sheet *sheet, guint index, double name_width, double value_width)
{
  Caption *caption = &g_array_index (self->captions, Caption, index);
  Point point = g_array_index (sheet->points, Point, index);
  double name_height = name_width > 0 ? round (self->name_style.size + 1.5) : 0;
  double value_height = value_width > 0 ? round (self->value_style.size + 1.5) : 0;
  Rect block = { .width = ceil (MAX (name_width, value_width)), .height = name_height + value_height };

  if (block.height == 0 ||
      !find_place (self, sheet, point, sheet_get_radius (sheet, sheet_get_vertex (sheet, index)), &block))
    return FALSE;
  self->n_flaws += measure_cover (self, block, CROSSED) == BLOCKED;
  add_cover (self, (Rect){ block.x - 2, block.y, block.width + 4, block.height }, COVER_SOLID);

  /* Text leans towards its vertex. */
  double aside = (rect_middle_x (block) - point.x) / block.width;
  caption->align = aside > 0.2 ? ALIGN_LEFT : aside < -0.2 ? ALIGN_RIGHT : ALIGN_CENTRE;
  caption->name = align_within (rect_cut_top (&block, name_height), name_width, caption->align);
  caption->value = align_within (block, value_width, caption->align);
  return TRUE;
}

/* Those that `failed` to get all of their caption in an earlier try go first, and others may join them. */
static void
place_captions (Labels *self, const Canvas *canvas, const Sheet *sheet, const Run *run, gboolean *failed)
{
  g_autofree char *sum = labels_format_value (run, &self->widest, self->tight);
  g_autofree gboolean *early = g_memdup2 (failed, sheet->n_on_screen * sizeof *failed);
  double sum_width = text_measure (canvas, self->value_style, sum) + 2;
  double f_width = text_measure (canvas, self->value_style, cost_text (self->widest.f).text) + 2;

  for (guint turn = 0; turn < 2 * sheet->n_on_screen; turn++) {
    guint i = turn % sheet->n_on_screen;
    if (early[i] != (turn == i))
      continue;

    Point point = g_array_index (sheet->points, Point, i);
    const char *name = graph_get_name (sheet->problem->graph, sheet_get_vertex (sheet, i));
    double width = sheet->names_inside ? 0 : text_measure (canvas, self->name_style, name);
    if (place_caption (self, sheet, i, width, sheet->near ? sum_width : 0) || !sheet->near ||
        !rect_contains (rect_inset (sheet->area, 8), point.x, point.y))
      continue;
    failed[i] = TRUE;
    self->n_flaws += LEFT_OUT;
    if (!place_caption (self, sheet, i, width, f_width))
      place_caption (self, sheet, i, width, 0);
  }
}

static void
place_costs (Labels *self, const Canvas *canvas, const Sheet *sheet)
{
  static const double places[] = { 0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74 };
  double unit = (double) decimal_power (sheet->problem->graph->places);

  for (guint i = 0; i < sheet->links->len && sheet->links->len <= MOST_COSTS; i++) {
    const Link *link = &g_array_index (sheet->links, Link, i);
    double width = text_measure (canvas, self->cost_style, cost_text ((double) link->cost / unit).text) + 5;
    Rect *best = &g_array_index (self->costs, Rect, i);
    int least = BLOCKED;
    Point curve[4];

    sheet_get_curve (sheet, link, curve);
    for (guint j = 0; j < G_N_ELEMENTS (places); j++) {
      Point point = curve_get_point (curve, places[j]);
      Rect rect = rect_round (rect_around (point.x, point.y, width, round (self->cost_style.size + 2.5)));
      int cover = measure_cover (self, rect, BLOCKED);
      /* Its own line is always under it. Only the crossing of another is worth leaving the middle for. */
      if (cover != BLOCKED && cover + 8 * (j > 0) < least) {
        least = cover + (int) j;
        *best = rect;
      }
    }
    add_cover (self, *best, least == BLOCKED ? 0 : COVER_SOLID);

    Point middle = curve_get_point (curve, 0.5);
    if (least == BLOCKED && rect_contains (rect_inset (sheet->area, 12), middle.x, middle.y))
      self->n_flaws += LEFT_OUT;
  }
}

static const struct {
  double size;
  gboolean tight;
  double least_scale;
} settings[] = { { 13.5, FALSE, 90 }, { 12.5, FALSE, 75 }, { 12.5, TRUE, 75 },
                 { 11.5, TRUE },      { 11, TRUE },        { 10.5, TRUE } };

static void
place_all (Labels *self, const Canvas *canvas, const Sheet *sheet, const Run *run, guint setting, gboolean *failed)
{
  gboolean costs_first = sheet->n_on_screen <= MOST_FOR_LARGE && sheet->links->len <= 3 * sheet->n_on_screen;
  double size = settings[setting].size;

  self->name_style = (TextStyle){ size, .bold = sheet->near, .max_width = WIDEST_NAME };
  self->value_style = (TextStyle){ size - (sheet->names_inside ? 0 : 0.5) };
  self->cost_style = (TextStyle){ size - 1, .align = ALIGN_CENTRE };
  self->tight = settings[setting].tight;
  self->n_flaws = 0;
  g_array_set_size (g_array_set_size (self->captions, 0), sheet->n_on_screen);
  g_array_set_size (g_array_set_size (self->costs, 0), sheet->links->len);
  cover_shapes (self, sheet, run);
  if (costs_first)
    place_costs (self, canvas, sheet);
  place_captions (self, canvas, sheet, run, failed);
  if (!costs_first)
    place_costs (self, canvas, sheet);
}

/* The largest type in which the labels have no flaw, or else that in which they have the fewest. */
static void
place_at_best (Labels *self, const Canvas *canvas, const Sheet *sheet, const Run *run)
{
  gsize size = (sheet->n_on_screen + 1) * sizeof (gboolean);
  g_autofree gboolean *failed = g_malloc0 (size);
  g_autofree gboolean *best_order = g_malloc0 (size);
  guint best = G_N_ELEMENTS (settings) - 1;
  guint least = G_MAXUINT;

  for (guint i = 0;
       i < G_N_ELEMENTS (settings) && sheet->n_on_screen <= MOST_FOR_LARGE && sheet->links->len <= 3 * MOST_FOR_LARGE;
       i++) {
    if (sheet->camera.scale < settings[i].least_scale)
      continue;

    g_autofree gboolean *order = g_memdup2 (failed, size);
    place_all (self, canvas, sheet, run, i, failed);
    if (self->n_flaws == 0)
      return;
    if (self->n_flaws < least) {
      least = self->n_flaws;
      best = i;
      memcpy (best_order, order, size);
    }
  }
  place_all (self, canvas, sheet, run, best, best_order);
}

void
labels_update (Labels *self, const Canvas *canvas, const Sheet *sheet, const Run *run)
{
  if (self->captions == NULL) {
    self->captions = g_array_new (FALSE, TRUE, sizeof (Caption));
    self->costs = g_array_new (FALSE, TRUE, sizeof (Rect));
    self->widest = find_widest (run);
  } else if (self->sheet_version == sheet->version) {
    return;
  }
  self->sheet_version = sheet->version;
  self->area = sheet->area;
  self->columns = (int) (sheet->area.width / SQUARE);
  self->rows = (int) (sheet->area.height / SQUARE);
  self->cover = g_realloc (self->cover, (gsize) self->columns * self->rows + 1);
  place_at_best (self, canvas, sheet, run);
}
