#include "draw/kinds/graph-labels.h"

#include "player/narration.h"
#include "player/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr int N_DIRECTIONS = 16;
constexpr int NOTE_PLACES = 16 * N_DIRECTIONS;
constexpr int WIDEST_NAME = 130;
/* The best arrangement and size of type are sought for so many labels. */
constexpr int MOST_RECONCILED = 110;
constexpr int MOST_MEASURED = 20000;
/* In choosing the size of type: a caption with this penalty is one flaw, a cost that is left out is ten, and a
 * caption that is left out twenty. */
constexpr int FLAWED = 22;
constexpr int LEFT_OUT = 10;

typedef struct {
  Labels *labels;
  const Canvas *canvas;
  const Sheet *sheet;
  const Run *run;
} Job;

void
labels_clear (Labels *self)
{
  g_clear_pointer (&self->captions, g_array_unref);
  g_clear_pointer (&self->costs, g_array_unref);
  room_clear (&self->room);
  distances_clear (&self->from_start);
}

char *
labels_format_value (const Run *run, const Node *node, bool tight)
{
  Priority priority = run_get_priority (run);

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
labels_locate_badge (Point point, double radius, bool count)
{
  return (Point){ point.x + (count ? 1 : -1) * (radius * 0.75 + 3), point.y - radius * 0.75 - 3 };
}

/* Values as wide as most that the vertex will show. It may first be reached by a way dearer than the best. */
static Node
guess_widest (const Job *job, guint32 vertex)
{
  const Graph *graph = job->sheet->problem->graph;
  const Cost *distances = job->labels->from_start.to_goal;
  Cost unit = job->run->space->unit;
  double fraction = unit == 1 ? 0 : unit == 10 ? 0.8 : 0.88;
  double h = graph_space_get_estimate (job->run->space, vertex);
  double g = graph->longest / sqrt (graph->n_vertices);

  if (run_get_priority (job->run) == PRIORITY_DEPTH)
    return (Node){ .f = MIN (graph->n_vertices, 100) };
  if (distances)
    g = distances[vertex] == COST_INFINITE ? 0 : (double) distances[vertex] / (double) decimal_power (graph->places);
  h = isfinite (h) ? floor (h) : 0;
  g = floor (job->sheet->problem->target == TARGET_ONE_PATH ? 1.5 * g : 2 * (g + h) + 10);
  return (Node){ .g = g + (graph->places ? fraction : 0), .h = h + fraction, .f = g + h + fraction };
}

/* Whatever its figures turn out to be. */
static double
measure_value (const Job *job, const char *text)
{
  g_autofree char *zeros = g_strdelimit (g_strdup (text), "123456789", '0');
  return ceil (text_measure (job->canvas, job->labels->value_style, zeros));
}

static void
cover_shapes (Labels *self, const Sheet *sheet, const Run *run)
{
  const GraphProblem *problem = sheet->problem;

  room_reset (&self->room, sheet->area);
  for (guint i = 0; i < sheet->links->len && sheet->links->len <= MOST_STROKED_LINKS; i++) {
    const Link *link = &g_array_index (sheet->links, Link, i);
    Point curve[4];
    sheet_get_curve (sheet, link, curve);

    int count = (int) MIN (hypot (curve[3].x - curve[0].x, curve[3].y - curve[0].y) / 3 + (link->bend != 0) * 24, 400);
    for (int step = 1; step < count; step++) {
      Point point = curve_get_point (curve, (double) step / count);
      room_cover (&self->room, rect_around (point.x, point.y, 3, 3), COVER_LINE);
    }
  }
  for (guint i = 0; i < sheet->n_on_screen; i++) {
    Point point = g_array_index (sheet->points, Point, i);
    guint32 vertex = sheet_get_vertex (sheet, i);
    bool is_end = vertex == problem->start || problem->is_goal[vertex];
    double size = 2 * sheet_get_radius (sheet, vertex);
    Point mark = labels_locate_badge (point, sheet->radius, false);
    Point count = labels_locate_badge (point, sheet->radius, true);

    room_cover (&self->room, rect_around (point.x, point.y, size, size), COVER_SOLID);
    if (is_end && sheet->names_inside)
      room_cover (&self->room, rect_around (mark.x, mark.y, 14, 14), COVER_SOLID);
    if (sheet->near && (problem->target != TARGET_ONE_PATH || graph_space_get_distances (run->space)))
      room_cover (&self->room, (Rect){ count.x - 7, count.y - 7, 22, 14 }, COVER_SOLID);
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
  double reach = radius + 5 + 5.0 * ring;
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

bool
labels_find_room (const Labels *self, Point point, double radius, Rect *notes, guint n_before)
{
  Rect *place = &notes[n_before];
  int least = BLOCKED;

  for (guint i = 0; i < NOTE_PLACES; i++) {
    int penalty = (int) (i / N_DIRECTIONS * 16);
    Rect rect = get_candidate (point, radius + 3, place->width, place->height, i);
    int cover = penalty < least ? room_measure (&self->room, rect, least - penalty) : BLOCKED;

    for (guint j = 0; j < n_before; j++)
      cover = rect_overlaps (rect, notes[j]) ? BLOCKED : cover;
    if (cover != BLOCKED) {
      least = cover + penalty;
      *place = rect;
    }
  }
  return least != BLOCKED;
}

typedef enum { DETAIL_SUM, DETAIL_NUMBER, DETAIL_NAME } Detail;

/* The sizes of a caption's parts. */
static Caption
size_caption (const Job *job, guint index, Detail detail)
{
  const Labels *labels = job->labels;
  guint32 vertex = sheet_get_vertex (job->sheet, index);
  Caption caption = {};

  if (!job->sheet->names_inside) {
    caption.name.width =
      ceil (text_measure (job->canvas, labels->name_style, graph_get_name (job->sheet->problem->graph, vertex)));
    caption.name.height = round (labels->name_style.size + 1.5);
  }
  if (detail != DETAIL_NAME) {
    Node widest = guess_widest (job, vertex);
    g_autofree char *sum = labels_format_value (job->run, &widest, labels->tight);
    caption.value.width = measure_value (job, detail == DETAIL_SUM ? sum : cost_text (widest.f).text);
    caption.value.height = round (labels->value_style.size + 1.5);
  }
  return caption;
}

/* Unless `thorough`, lists only places that beat all before them. */
static void
wish_caption (const Job *job, guint index, Caption caption, bool thorough, Wish *wish)
{
  const Sheet *sheet = job->sheet;
  Point point = g_array_index (sheet->points, Point, index);
  double radius = sheet_get_radius (sheet, sheet_get_vertex (sheet, index)) - 2 * !sheet->near;
  double width = MAX (caption.name.width, caption.value.width);
  double height = caption.name.height + caption.value.height;
  guint n_places = thorough ? MOST_PLACES : sheet->near ? N_DIRECTIONS : 4;

  wish->count = wish->chosen = 0;
  for (guint i = 0; i < n_places && height > 0; i++) {
    int penalty = (int) (i / N_DIRECTIONS * 12 + i % N_DIRECTIONS / 4);
    int most = thorough || wish->count == 0 ? BLOCKED : wish->places[0].penalty - penalty;
    Rect rect = get_candidate (point, radius, width, height, i);
    int cover = most > 0 ? room_measure (&job->labels->room, rect, most) : BLOCKED;
    if (cover != BLOCKED)
      wish_add (wish, rect, cover + penalty + measure_doubt (sheet, rect, point));
  }
}

static void
wish_cost (const Job *job, guint index, Wish *wish)
{
  static const double places[] = { 0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74 };
  const Link *link = &g_array_index (job->sheet->links, Link, index);
  TextStyle style = job->labels->cost_style;
  double width = text_measure (job->canvas, style, sheet_format_cost (job->sheet, link).text) + 5;
  Point curve[4];

  wish->count = wish->chosen = 0;
  sheet_get_curve (job->sheet, link, curve);
  for (guint i = 0; i < G_N_ELEMENTS (places); i++) {
    Point point = curve_get_point (curve, places[i]);
    Rect rect = rect_round (rect_around (point.x, point.y, width, round (style.size + 2.5)));
    int cover = room_measure (&job->labels->room, rect, BLOCKED);
    /* Its own line is always under it, so only the crossing of another is worth leaving the middle for. */
    if (cover != BLOCKED)
      wish_add (wish, rect, cover + (i > 0 ? 7 + (int) i : 0));
  }
}

static Rect
align_within (Rect block, double width, Align align)
{
  return (Rect){ round (block.x + (block.width - width) * align / 2), block.y, width, block.height };
}

static void
set_caption (const Job *job, guint index, Caption sizes, Rect block)
{
  Caption *caption = &g_array_index (job->labels->captions, Caption, index);
  double aside = (rect_middle_x (block) - g_array_index (job->sheet->points, Point, index).x) / block.width;

  /* Text leans towards its vertex. */
  caption->align = aside > 0.2 ? ALIGN_LEFT : aside < -0.2 ? ALIGN_RIGHT : ALIGN_CENTRE;
  caption->name = align_within (rect_cut_top (&block, sizes.name.height), sizes.name.width, caption->align);
  caption->value = align_within (block, sizes.value.width, caption->align);
}

/* Gives a vertex as much of its caption as there is still room for. */
static void
squeeze_caption (const Job *job, guint index)
{
  for (Detail detail = job->sheet->near ? DETAIL_SUM : DETAIL_NAME; detail <= DETAIL_NAME; detail++) {
    Caption sizes = size_caption (job, index, detail);
    Wish wish;

    wish_caption (job, index, sizes, false, &wish);
    const struct Place *place = room_grant (&job->labels->room, &wish);
    if (place) {
      set_caption (job, index, sizes, place->rect);
      return;
    }
  }
}

static bool
is_well_inside (const Sheet *sheet, guint32 vertex)
{
  Point point = sheet_locate (sheet, vertex);
  return rect_contains (rect_inset (sheet->area, 8), point.x, point.y);
}

/* Returns the flaws of the arrangement. */
static guint
place_together (const Job *job, Detail detail)
{
  const Sheet *sheet = job->sheet;
  Labels *labels = job->labels;
  guint n = sheet->n_on_screen;
  g_autofree Wish *wishes = g_new (Wish, n + sheet->links->len + 1);
  guint n_flaws = detail == DETAIL_SUM ? 0 : n / 2 + 1;

  for (guint i = 0; i < n; i++)
    wish_caption (job, i, size_caption (job, i, detail), true, &wishes[i]);
  for (guint i = 0; i < sheet->links->len; i++)
    wish_cost (job, i, &wishes[n + i]);
  wishes_reconcile (wishes, n + sheet->links->len);

  for (guint i = 0; i < sheet->links->len; i++) {
    const Link *link = &g_array_index (sheet->links, Link, i);
    const struct Place *place = room_grant (&labels->room, &wishes[n + i]);
    if (place)
      g_array_index (labels->costs, Rect, i) = place->rect;
    else if (is_well_inside (sheet, link->from) && is_well_inside (sheet, link->to))
      n_flaws += LEFT_OUT;
  }
  for (guint i = 0; i < n; i++) {
    const struct Place *place = room_grant (&labels->room, &wishes[i]);
    if (place)
      set_caption (job, i, size_caption (job, i, detail), place->rect);
    if (is_well_inside (sheet, sheet_get_vertex (sheet, i)))
      n_flaws += place ? place->penalty / FLAWED : 2 * LEFT_OUT;
  }
  for (guint i = 0; i < n; i++)
    if (g_array_index (labels->captions, Caption, i).value.width == 0)
      squeeze_caption (job, i);
  return n_flaws;
}

static void
place_in_turn (const Job *job)
{
  const Sheet *sheet = job->sheet;

  for (guint i = 0; i < sheet->n_on_screen; i++)
    squeeze_caption (job, i);
  for (guint i = 0; i < sheet->links->len && sheet->links->len <= MOST_STROKED_LINKS; i++) {
    Wish wish;

    wish_cost (job, i, &wish);
    const struct Place *place = room_grant (&job->labels->room, &wish);
    if (place)
      g_array_index (job->labels->costs, Rect, i) = place->rect;
  }
}

/* From the largest, each for usual edges of at least so many pixels. */
static const struct {
  double size;
  double least_scale;
  bool tight;
  Detail detail;
} types[] = {
  { 13.5, 95, false },
  { 12.5, 80, false },
  { 12, 55, true },
  { 11.5, 0, true },
  { 10.5, 0, true },
  { 9.5, 0, true },
  { 10, 0, true, DETAIL_NUMBER },
  { 9, 0, true, DETAIL_NUMBER },
};

constexpr int CROWDED_TYPE = 4;

static void
begin_with_type (const Job *job, guint type)
{
  Labels *self = job->labels;
  const Sheet *sheet = job->sheet;
  double size = types[type].size;

  self->name_style = (TextStyle){ size, .bold = sheet->near, .max_width = WIDEST_NAME };
  self->value_style = (TextStyle){ size - (sheet->names_inside ? 0 : 0.5) };
  self->cost_style = (TextStyle){ size - 1, .align = ALIGN_CENTRE };
  self->tight = types[type].tight;
  g_array_set_size (g_array_set_size (self->captions, 0), sheet->n_on_screen);
  g_array_set_size (g_array_set_size (self->costs, 0), sheet->links->len);
  cover_shapes (self, sheet, job->run);
}

/* In the largest type in which the labels have no flaw, or else in that in which they have the fewest. */
static void
place_at_best (const Job *job)
{
  guint best = 0;
  guint least = G_MAXUINT;

  for (guint type = 0; type < G_N_ELEMENTS (types) && least > 0; type++) {
    if (job->sheet->camera.scale < types[type].least_scale || (type > CROWDED_TYPE && least < LEFT_OUT))
      continue;
    begin_with_type (job, type);

    guint n_flaws = place_together (job, types[type].detail) + 3 * (type > CROWDED_TYPE);
    best = n_flaws < least ? type : best;
    least = MIN (least, n_flaws);
  }
  if (job->labels->name_style.size != types[best].size) {
    begin_with_type (job, best);
    place_together (job, types[best].detail);
  }
}

void
labels_update (Labels *self, const Canvas *canvas, const Sheet *sheet, const Run *run)
{
  const GraphProblem *problem = sheet->problem;
  Job job = { self, canvas, sheet, run };

  if (self->captions == nullptr) {
    g_autoptr (GArray) start = g_array_append_vals (g_array_new (false, false, sizeof (guint32)), &problem->start, 1);
    self->captions = g_array_new (false, true, sizeof (Caption));
    self->costs = g_array_new (false, true, sizeof (Rect));
    if (problem->graph->n_vertices <= MOST_MEASURED)
      distances_measure (&self->from_start, &problem->arcs, start, nullptr);
  } else if (self->sheet_version == sheet->version) {
    return;
  }
  self->sheet_version = sheet->version;
  if (sheet->near && sheet->n_on_screen + sheet->links->len <= MOST_RECONCILED) {
    place_at_best (&job);
  } else {
    begin_with_type (&job, CROWDED_TYPE);
    place_in_turn (&job);
  }
}
