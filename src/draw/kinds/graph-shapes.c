#include "draw/kinds/graph-shapes.h"

#include "player/numbers.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* In a k-th search a vertex shows its best open node, if that is among so many of the first. */
constexpr int OPEN_LOOKED_AT = 200;
constexpr int MOST_NOTES = 6;
constexpr int MOST_BOLD_LINKS = 150;

typedef struct {
  Look look;
  Arrival arrival;
  /* The node whose values are shown, and the one that it replaced, or NO_NODE. */
  NodeId node;
  NodeId previous;
} Figure;

typedef struct {
  Look look;
  bool backwards;
  bool given_up;
} LinkLook;

typedef struct {
  const Canvas *canvas;
  const Palette *palette;
  const Status *status;
  const Sheet *sheet;
  const Labels *labels;
  const Run *run;
  /* As the sheet's vertices, which `indices` finds, and as its links. */
  Figure *figures;
  GHashTable *indices;
  LinkLook *strokes;
} Frame;

static Figure *
find_figure (const Frame *frame, guint32 vertex)
{
  return g_hash_table_lookup (frame->indices, GUINT_TO_POINTER (vertex));
}

static guint32
vertex_of (const Frame *frame, NodeId id)
{
  return *(const guint32 *) search_get_node (frame->run->search, id).state;
}

/* Marks the link by which the search came from `parent`, which in the reverse pass leads to it. */
static LinkLook *
mark_link (const Frame *frame, guint32 parent, guint32 vertex, Look look)
{
  guint32 from = frame->status->reverse ? vertex : parent;
  guint32 index = sheet_find_link (frame->sheet, from, frame->status->reverse ? parent : vertex);

  if (index == NO_LINK)
    return nullptr;
  frame->strokes[index] = (LinkLook){ look, g_array_index (frame->sheet->links, Link, index).from != from };
  return &frame->strokes[index];
}

static void
survey_vertex (const Frame *frame, guint index)
{
  static const Look looks[] = {
    [NODE_OPEN] = LOOK_OPEN, [NODE_CLOSED] = LOOK_CLOSED, [NODE_PRUNED] = LOOK_PRUNED, [NODE_REPLACED] = LOOK_PLAIN
  };
  Search *search = frame->run->search;
  guint32 vertex = sheet_get_vertex (frame->sheet, index);
  Figure *figure = &frame->figures[index];

  *figure = (Figure){ looks[status_get_glimpse (frame->status, index)->status], ARRIVAL_NEW, NO_NODE, NO_NODE };
  g_hash_table_insert (frame->indices, GUINT_TO_POINTER (vertex), figure);
  if (figure->look == LOOK_PLAIN)
    return;

  guint32 parent = status_get_parent (frame->status, vertex);
  if (parent != NO_VERTEX)
    mark_link (frame, parent, vertex, figure->look);
  if (!frame->status->reverse && (frame->run->space->target == TARGET_ONE_PATH || run_is_iterative (frame->run))) {
    figure->node = search_find (search, &vertex);
    /* Depth-first order moves a waiting node without making it any cheaper. */
    if (figure->look == LOOK_OPEN && frame->run->spec.search.algorithm != ALGORITHM_DFS)
      figure->arrival = search_get_arrival (search, figure->node, &figure->previous);
  }
}

static void
survey_best_open (const Frame *frame)
{
  NodeId ids[OPEN_LOOKED_AT];
  guint count = search_list_open (frame->run->search, ids, OPEN_LOOKED_AT);

  for (guint i = 0; i < count; i++) {
    Node node = search_get_node (frame->run->search, ids[i]);
    Figure *figure = find_figure (frame, *(const guint32 *) node.state);
    if (figure == nullptr || figure->node != NO_NODE)
      continue;
    figure->node = ids[i];
    if (node.parent != NO_NODE)
      mark_link (frame, vertex_of (frame, node.parent), *(const guint32 *) node.state, LOOK_OPEN);
  }
}

static bool
has_just_changed (const Frame *frame, const Figure *figure)
{
  return figure->arrival != ARRIVAL_NEW &&
         search_get_node (frame->run->search, figure->node).generated_at == search_get_shown (frame->run->search);
}

static void
survey (const Frame *frame)
{
  const Status *status = frame->status;
  const guint32 *path = (const guint32 *) status->path->data;
  bool begun = status->lineage == nullptr || search_get_shown (frame->run->search) > 0;

  for (guint i = 0; i < frame->sheet->vertices->len; i++)
    survey_vertex (frame, i);
  if (!status->reverse && frame->run->space->target != TARGET_ONE_PATH && !run_is_iterative (frame->run))
    survey_best_open (frame);
  for (guint i = 0; i < frame->sheet->vertices->len; i++) {
    if (!has_just_changed (frame, &frame->figures[i]))
      continue;
    NodeId old_parent = search_get_node (frame->run->search, frame->figures[i].previous).parent;
    guint32 index = sheet_find_link (frame->sheet, vertex_of (frame, old_parent), sheet_get_vertex (frame->sheet, i));
    if (index != NO_LINK)
      frame->strokes[index].given_up = frame->strokes[index].look == LOOK_PLAIN;
  }

  for (guint i = 0; i < status->path->len && begun; i++) {
    Figure *figure = find_figure (frame, path[i]);
    if (figure == nullptr)
      continue;
    figure->look = i + 1 == status->path->len ? LOOK_CURRENT : LOOK_PATH;
    if (status->lineage)
      figure->node = status->lineage[i];
    else if (frame->run->space->target != TARGET_ONE_PATH)
      figure->node = NO_NODE;
    if (i > 0)
      mark_link (frame, path[i - 1], path[i], LOOK_PATH);
  }
}

/* Where a curve is `distance` from its end, coming from its middle. */
static double
find_approach (const Point curve[4], double distance)
{
  double far = 0.5;
  double near = 1;

  for (int i = 0; i < 16; i++) {
    Point point = curve_get_point (curve, (far + near) / 2);
    *(hypot (point.x - curve[3].x, point.y - curve[3].y) > distance ? &far : &near) = (far + near) / 2;
  }
  return far;
}

static Point
point_between (Point a, Point b, double t)
{
  return (Point){ a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t };
}

static void
paint_link (const Frame *frame, const Link *link, LinkLook stroke)
{
  static const double widths[N_LOOKS] = {
    [LOOK_PLAIN] = 1.2, [LOOK_OPEN] = 2.2, [LOOK_CLOSED] = 2.2, [LOOK_PATH] = 5, [LOOK_PRUNED] = 1.6
  };
  const Palette *palette = frame->palette;
  cairo_t *cr = frame->canvas->cr;
  bool crowded = frame->sheet->links->len > MOST_BOLD_LINKS;
  double width = widths[stroke.given_up ? LOOK_OPEN : stroke.look] * (!crowded                   ? 1
                                                                      : stroke.look == LOOK_PATH ? 0.8
                                                                                                 : 0.6);
  double head = 6 + 1.4 * width;
  double end = 1;
  Link drawn = stroke.backwards ? (Link){ link->to, link->from, .bend = -link->bend } : *link;
  Point curve[4];

  sheet_get_curve (frame->sheet, &drawn, curve);
  canvas_set_colour (frame->canvas, stroke.given_up             ? palette->fault.strong
                                    : stroke.look == LOOK_PLAIN ? palette->link
                                                                : palette->looks[stroke.look].strong);
  if (!link->two_way || (frame->status->reverse && stroke.look != LOOK_PLAIN)) {
    double radius = sheet_get_radius (frame->sheet, drawn.to) + 1;
    Point tip = curve_get_point (curve, find_approach (curve, radius));
    Point base = curve_get_point (curve, find_approach (curve, radius + head));
    Point side = { (tip.y - base.y) * 0.45, (base.x - tip.x) * 0.45 };
    cairo_move_to (cr, tip.x, tip.y);
    cairo_line_to (cr, base.x + side.x, base.y + side.y);
    cairo_line_to (cr, base.x - side.x, base.y - side.y);
    cairo_fill (cr);
    end = find_approach (curve, radius + head - 1);
  }

  Point first = point_between (curve[0], curve[1], end);
  Point second = point_between (first, point_between (curve[1], curve[2], end), end);
  Point last = curve_get_point (curve, end);
  if (link->bend != 0 || link->from == link->to) {
    cairo_move_to (cr, curve[0].x, curve[0].y);
    cairo_curve_to (cr, first.x, first.y, second.x, second.y, last.x, last.y);
  } else if (line_clip (&curve[0], &last, rect_inset (frame->sheet->area, -8))) {
    cairo_move_to (cr, curve[0].x, curve[0].y);
    cairo_line_to (cr, last.x, last.y);
  }
  cairo_set_dash (cr, (double[]){ 4, 3 }, stroke.given_up || stroke.look == LOOK_PRUNED ? 2 : 0, 0);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
  cairo_set_dash (cr, nullptr, 0, 0);
}

static void
paint_links (const Frame *frame)
{
  static const Look order[] = { LOOK_PLAIN, LOOK_PRUNED, LOOK_CLOSED, LOOK_OPEN, LOOK_PATH };
  const GArray *links = frame->sheet->links;

  for (guint turn = links->len > MOST_STROKED_LINKS; turn < G_N_ELEMENTS (order); turn++)
    for (guint i = 0; i < links->len; i++)
      if (frame->strokes[i].look == order[turn])
        paint_link (frame, &g_array_index (links, Link, i), frame->strokes[i]);
}

static void
paint_costs (const Frame *frame)
{
  const GArray *links = frame->sheet->links;
  TextStyle style = frame->labels->cost_style;

  for (guint i = 0; i < links->len; i++) {
    Rect rect = g_array_index (frame->labels->costs, Rect, i);
    Look look = frame->strokes[i].look;
    if (rect.width == 0)
      continue;
    style.colour = look == LOOK_PLAIN ? frame->palette->dim : frame->palette->looks[look].ink;
    style.bold = look == LOOK_PATH;
    canvas_fill_box (frame->canvas, rect, look == LOOK_PATH ? 4 : 0, frame->palette->card);
    text_draw (frame->canvas, rect_middle_x (rect), rect_middle_y (rect), style,
               sheet_format_cost (frame->sheet, &g_array_index (links, Link, i)).text);
  }
}

static void
paint_badge (const Frame *frame, Point point, guint32 vertex)
{
  guint32 count = status_get_badge (frame->status, vertex);
  const Tone *tone = &frame->palette->looks[LOOK_CLOSED];
  TextStyle style = { 9.5, tone->ink, ALIGN_CENTRE, .bold = true };

  if (count == 0)
    return;

  g_autofree char *text = frame->status->reverse ? g_strdup (ordinal_text (count).text)
                                                 : g_strdup_printf ("%s×", short_count_text (count).text);
  Point place = labels_locate_badge (point, frame->sheet->radius, true);
  Rect pill = rect_round ((Rect){ place.x - 7, place.y - 7, text_measure (frame->canvas, style, text) + 7, 14 });
  canvas_fill_box (frame->canvas, rect_inset (pill, -1), 8, frame->palette->card);
  canvas_fill_box (frame->canvas, pill, 7, tone->soft);
  text_draw (frame->canvas, rect_middle_x (pill), rect_middle_y (pill), style, text);
}

static void
paint_vertex (const Frame *frame, guint index)
{
  const Canvas *canvas = frame->canvas;
  const Palette *palette = frame->palette;
  const Sheet *sheet = frame->sheet;
  const Figure *figure = &frame->figures[index];
  guint32 vertex = sheet_get_vertex (sheet, index);
  Point exact = g_array_index (sheet->points, Point, index);
  Point point = { round (exact.x), round (exact.y) };
  double radius = sheet_get_radius (frame->sheet, vertex);
  Rect box = rect_around (point.x, point.y, 2 * radius, 2 * radius);
  /* Open vertices are squarer, so that they differ by more than their colour. */
  double corner = figure->look == LOOK_OPEN ? radius * 0.6 : radius;
  Colour ink = figure->look == LOOK_PATH || figure->look == LOOK_CURRENT ? palette->on_strong : palette->text;

  if (figure->arrival == ARRIVAL_REOPENED || has_just_changed (frame, figure)) {
    canvas_fill_box (canvas, rect_inset (box, -3), corner + 3, palette->fault.strong);
    canvas_fill_box (canvas, rect_inset (box, -1), corner + 1, palette->card);
  }
  /* Its ring tells it from a closed node without the help of colour. */
  if (figure->look == LOOK_CURRENT) {
    canvas_fill_disc (canvas, point.x, point.y, radius + 3.5, palette->looks[LOOK_CURRENT].strong);
    canvas_fill_disc (canvas, point.x, point.y, radius + 1.7, palette->card);
  }
  if (figure->look == LOOK_PLAIN) {
    canvas_fill_disc (canvas, point.x, point.y, radius, palette->link);
    canvas_fill_disc (canvas, point.x, point.y, radius - 1.4, palette->card);
  } else if (figure->look == LOOK_CLOSED) {
    double shade = status_get_shade (frame->status, index);
    canvas_fill_disc (canvas, point.x, point.y, radius,
                      frame->status->compared && shade == 0 ? palette->link : palette->looks[LOOK_CLOSED].strong);
    canvas_fill_disc (canvas, point.x, point.y, radius - 1, status_get_colour (frame->status, palette, shade));
  } else {
    canvas_paint_frame (canvas, box, corner, figure->look);
  }

  Point mark = sheet->names_inside ? labels_locate_badge (point, radius, false) : point;
  double mark_radius = sheet->names_inside ? 7 : radius - 3.5;
  if (sheet->names_inside)
    text_draw_within (canvas, rect_inset (box, 2), (TextStyle){ MIN (radius, 14), ink, .bold = true },
                      graph_get_name (sheet->problem->graph, vertex));
  if (sheet->problem->is_goal[vertex])
    canvas_paint_goal (canvas, mark.x, mark.y, mark_radius);
  else if (vertex == sheet->problem->start)
    canvas_paint_start (canvas, mark.x, mark.y, mark_radius);
  if (frame->status->scene->selected_state && *(const guint32 *) frame->status->scene->selected_state == vertex)
    canvas_paint_selection (canvas, rect_inset (box, -1), corner + 1);
  paint_badge (frame, point, vertex);
}

/* Sets `bare` to the one number that is shown where the whole does not fit. null if the vertex has no value. */
static char *
format_value (const Frame *frame, guint index, bool tight, double *bare)
{
  guint32 vertex = sheet_get_vertex (frame->sheet, index);
  const Run *run = frame->run;

  if (frame->figures[index].node != NO_NODE) {
    Node node = search_get_node (run->search, frame->figures[index].node);
    *bare = node.f;
    return labels_format_value (run, &node, tight);
  }
  if (!run_is_informed (run) || g_str_equal (run->spec.heuristic, "zero"))
    return nullptr;
  *bare = frame->status->reverse ? status_get_distance (frame->status, vertex)
                                 : graph_space_get_estimate (run->space, vertex);
  if (isnan (*bare))
    return nullptr;

  bool at_most = frame->status->reverse && frame->figures[index].look == LOOK_OPEN;
  return g_strdup_printf (at_most ? "h ≤ %s" : "h = %s", cost_text (*bare).text);
}

/* On a ground of its own, in case a line passes under it. */
static void
paint_text (const Frame *frame, Rect rect, TextStyle style, const char *text)
{
  double width = text_measure (frame->canvas, style, text);
  double left = round (rect.x + (rect.width - width) * style.align / 2);

  canvas_fill_box (frame->canvas, (Rect){ left - 1, rect.y, width + 2, rect.height }, 0, frame->palette->card);
  style.align = ALIGN_LEFT;
  text_draw (frame->canvas, left, rect_middle_y (rect), style, text);
}

static void
paint_caption (const Frame *frame, guint index)
{
  const Caption *caption = &g_array_index (frame->labels->captions, Caption, index);
  const Figure *figure = &frame->figures[index];
  TextStyle style = frame->labels->value_style;
  double bare = 0;
  g_autofree char *value =
    caption->value.width > 0 ? format_value (frame, index, frame->labels->tight, &bare) : nullptr;
  Rect name = caption->name;

  style.align = caption->align;
  style.colour = figure->look == LOOK_PLAIN ? frame->palette->dim : frame->palette->looks[figure->look].ink;
  if (has_just_changed (frame, figure))
    style.colour = frame->palette->fault.ink;
  if (value && text_measure (frame->canvas, style, value) > caption->value.width + 2) {
    g_free (value);
    value = format_value (frame, index, true, &bare);
  }
  if (value && text_measure (frame->canvas, style, value) <= caption->value.width + 2)
    paint_text (frame, caption->value, style, value);
  else if (value && (figure->node != NO_NODE || frame->status->reverse) &&
           text_measure (frame->canvas, style, cost_text (bare).text) <= caption->value.width + 2)
    paint_text (frame, caption->value, style, cost_text (bare).text);

  /* A name above its vertex comes down to it while it has no value below. */
  if (value == nullptr &&
      name.y + name.height + caption->value.height < g_array_index (frame->sheet->points, Point, index).y)
    name.y += caption->value.height;
  style = frame->labels->name_style;
  style.align = caption->align;
  style.colour = frame->palette->text;
  if (name.width > 0)
    paint_text (frame, name, style,
                graph_get_name (frame->sheet->problem->graph, sheet_get_vertex (frame->sheet, index)));
}

/* Returns whether there was room for it. */
static bool
paint_note (const Frame *frame, guint index, Rect *notes, guint n_before)
{
  const Figure *figure = &frame->figures[index];
  const Tone *tone = &frame->palette->fault;
  Search *search = frame->run->search;
  Point point = g_array_index (frame->sheet->points, Point, index);
  double radius = sheet_get_radius (frame->sheet, sheet_get_vertex (frame->sheet, index));
  TextStyle style = { 11.5, tone->ink, ALIGN_CENTRE, .bold = true };
  g_autofree char *text =
    g_strdup_printf (figure->arrival == ARRIVAL_REOPENED ? _ ("reopened: g %s → %s") : _ ("g %s → %s"),
                     cost_text (search_get_node (search, figure->previous).g).text,
                     cost_text (search_get_node (search, figure->node).g).text);
  Rect *place = &notes[n_before];

  *place = (Rect){ 0, 0, ceil (text_measure (frame->canvas, style, text)) + 14, 19 };
  if (!labels_find_room (frame->labels, point, radius, notes, n_before))
    return false;

  Point end = { CLAMP (point.x, place->x + 9, place->x + place->width - 9), rect_middle_y (*place) };
  Point begin = point_between (point, end, (radius + 3) / hypot (end.x - point.x, end.y - point.y));
  canvas_stroke_line (frame->canvas, begin.x, begin.y, end.x, end.y, 1, tone->strong);
  canvas_fill_box (frame->canvas, *place, 10, tone->strong);
  canvas_fill_box (frame->canvas, rect_inset (*place, 1), 9, tone->soft);
  text_draw (frame->canvas, rect_middle_x (*place), rect_middle_y (*place), style, text);
  return true;
}

/* While a solution is played, the traveller between two of its vertices. */
static void
paint_traveller (const Frame *frame)
{
  const Scene *scene = frame->status->scene;
  guint made = (guint) scene->lit_moves;
  Point curve[4];

  if (scene->lit == nullptr || made + 1 >= scene->lit->length || scene->lit_moves == made)
    return;

  guint32 from = *(const guint32 *) path_get_state (scene->lit, made);
  guint32 index = sheet_find_link (frame->sheet, from, *(const guint32 *) path_get_state (scene->lit, made + 1));
  if (index == NO_LINK)
    return;

  const Link *link = &g_array_index (frame->sheet->links, Link, index);
  sheet_get_curve (frame->sheet, link, curve);
  Point point = curve_get_point (curve, link->from == from ? scene->lit_moves - made : made + 1 - scene->lit_moves);
  canvas_fill_disc (frame->canvas, point.x, point.y, 7.5, frame->palette->card);
  canvas_fill_disc (frame->canvas, point.x, point.y, 6, frame->palette->looks[LOOK_CURRENT].strong);
}

void
graph_shapes_paint (const Canvas *canvas, const Status *status, const Labels *labels)
{
  const Sheet *sheet = status->sheet;
  g_autofree Figure *figures = g_new0 (Figure, sheet->vertices->len + 1);
  g_autofree LinkLook *strokes = g_new0 (LinkLook, sheet->links->len + 1);
  g_autoptr (GHashTable) indices = g_hash_table_new (nullptr, nullptr);
  Frame frame = { canvas, canvas->palette, status, sheet, labels, status->scene->run, figures, indices, strokes };
  Rect notes[MOST_NOTES];

  survey (&frame);
  paint_links (&frame);
  paint_costs (&frame);
  for (guint i = 0; i < sheet->n_on_screen; i++)
    paint_caption (&frame, i);
  for (guint i = 0; i < sheet->n_on_screen; i++)
    paint_vertex (&frame, i);
  for (guint i = 0, n_notes = 0; i < sheet->n_on_screen && n_notes < MOST_NOTES; i++)
    n_notes += has_just_changed (&frame, &figures[i]) && paint_note (&frame, i, notes, n_notes);
  paint_traveller (&frame);
}
