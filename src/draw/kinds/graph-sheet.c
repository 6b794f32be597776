#include "draw/kinds/graph-sheet.h"

#include <math.h>
#include <string.h>

/* A frame has time for so many shapes, and each needs so many square pixels. */
constexpr int MOST_NEAR = 120;
constexpr int LEAST_ROOM = 900;
constexpr int MOST_LINKS = 20000;
constexpr int LONGEST_INSIDE = 3;
constexpr int BEND = 13;
constexpr int LOOP_REACH = 34;

void
sheet_clear (Sheet *self)
{
  g_clear_pointer (&self->vertices, g_array_unref);
  g_clear_pointer (&self->points, g_array_unref);
  g_clear_pointer (&self->links, g_array_unref);
}

bool
line_cut (Point *from, Point *to, Rect rect)
{
  Point run = { to->x - from->x, to->y - from->y };
  const double outwards[] = { -run.x, run.x, -run.y, run.y };
  const double room[] = { from->x - rect.x, rect.x + rect.width - from->x, from->y - rect.y,
                          rect.y + rect.height - from->y };
  double enter = 0;
  double leave = 1;

  for (guint side = 0; side < 4; side++) {
    if (room[side] < 0 && outwards[side] >= room[side])
      return false;
    if (room[side] < 0)
      enter = MAX (enter, room[side] / outwards[side]);
    else if (outwards[side] > room[side])
      leave = MIN (leave, room[side] / outwards[side]);
  }
  *to = (Point){ from->x + leave * run.x, from->y + leave * run.y };
  *from = (Point){ from->x + enter * run.x, from->y + enter * run.y };
  return enter <= leave;
}

static void
add_vertex (Sheet *self, guint32 vertex)
{
  Point point = sheet_locate (self, vertex);

  g_array_append_val (self->vertices, vertex);
  g_array_append_val (self->points, point);
}

static void
list_vertices (Sheet *self)
{
  Rect area = rect_inset (self->area, -8);
  guint32 n = self->problem->graph->n_vertices;
  guint columns = (guint) area.width / 2 + 1;
  guint n_cells = columns * ((guint) area.height / 2 + 1);
  g_autofree guint8 *taken = g_new0 (guint8, n_cells);
  guint32 *vertices = (guint32 *) g_array_set_size (self->vertices, MIN (n, n_cells + MOST_NEAR + 1))->data;
  Point *points = (Point *) g_array_set_size (self->points, self->vertices->len)->data;
  guint count = 0;

  for (guint32 vertex = 0; vertex < n; vertex++) {
    Point point = sheet_locate (self, vertex);
    Point within = { point.x - area.x, point.y - area.y };
    if (!(within.x >= 0 && within.y >= 0 && within.x < area.width && within.y < area.height))
      continue;

    guint8 *cell = &taken[(guint) within.y / 2 * columns + (guint) within.x / 2];
    if (!*cell || count <= MOST_NEAR) {
      vertices[count] = vertex;
      points[count++] = point;
    }
    *cell = true;
  }
  self->n_on_screen = count;
  g_array_set_size (self->vertices, count);
  g_array_set_size (self->points, count);
}

static guint64
pair_key (guint32 a, guint32 b)
{
  return (guint64) MIN (a, b) << 32 | MAX (a, b);
}

static guint64
link_key (const Link *link)
{
  return pair_key (link->from, link->to);
}

static int
compare_links (gconstpointer a, gconstpointer b)
{
  const Link *first = a;
  const Link *second = b;

  if (link_key (first) != link_key (second))
    return link_key (first) < link_key (second) ? -1 : 1;
  if (first->from != second->from)
    return first->from < second->from ? -1 : 1;
  return (first->cost > second->cost) - (first->cost < second->cost);
}

/* false if there are too many. */
static bool
list_links (Sheet *self)
{
  const GraphProblem *problem = self->problem;
  Rect area = rect_inset (self->area, -LOOP_REACH);

  for (guint32 vertex = 0; vertex < problem->arcs.n_vertices && self->links->len <= MOST_LINKS; vertex++) {
    for (const Arc *arc = arcs_begin (&problem->arcs, vertex); arc < arcs_end (&problem->arcs, vertex); arc++) {
      if (!problem->directed && arc->head < vertex)
        continue;
      Point from = sheet_locate (self, vertex);
      Point to = sheet_locate (self, arc->head);
      if (line_clip (&from, &to, area))
        g_array_append_vals (self->links, &(Link){ vertex, arc->head, arc->cost, !problem->directed }, 1);
    }
  }
  return self->links->len <= MOST_LINKS;
}

/* Away from the vertex's neighbours. */
static double
find_loop_direction (const Sheet *self, guint32 vertex)
{
  Point here = sheet_locate (self, vertex);
  Point away = { 0, -0.01 };

  for (const Link *link = (Link *) self->links->data, *end = link + self->links->len; link < end; link++) {
    if (link->from != link->to && (link->from == vertex || link->to == vertex)) {
      Point there = sheet_locate (self, link->from == vertex ? link->to : link->from);
      double length = MAX (hypot (here.x - there.x, here.y - there.y), 1);
      away = (Point){ away.x + (here.x - there.x) / length, away.y + (here.y - there.y) / length };
    }
  }
  return atan2 (away.y, away.x);
}

/* Links with the same ends fan out. */
static void
bend_links (Sheet *self)
{
  Link *links = (Link *) self->links->data;

  g_array_sort (self->links, compare_links);
  for (guint first = 0, count; first < self->links->len; first += count) {
    bool loop = links[first].from == links[first].to;
    double direction = loop ? find_loop_direction (self, links[first].from) : 0;

    for (count = 1; first + count < self->links->len && link_key (&links[first + count]) == link_key (&links[first]);)
      count++;
    for (guint i = 0; i < count; i++) {
      Link *link = &links[first + i];
      double place = (i - (count - 1) / 2.0) * MIN (1, 5.0 / count);
      link->bend = loop ? direction + 1.5 * place : 2 * BEND * place * (link->from < link->to ? 1 : -1);
    }
  }
}

static void
add_far_ends (Sheet *self)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (nullptr, nullptr);

  for (guint i = 0; i < self->n_on_screen; i++)
    g_hash_table_add (listed, GUINT_TO_POINTER (sheet_get_vertex (self, i)));
  for (guint i = 0; i < 2 * self->links->len; i++) {
    const Link *link = &g_array_index (self->links, Link, i / 2);
    if (g_hash_table_add (listed, GUINT_TO_POINTER (i % 2 ? link->to : link->from)))
      add_vertex (self, i % 2 ? link->to : link->from);
  }
}

static void
size_vertices (Sheet *self)
{
  double room = MIN (sqrt (self->area.width * self->area.height / MAX (self->n_on_screen, 1)), self->camera.scale);
  glong longest = 0;

  if (!self->near) {
    self->radius = CLAMP (round (room * 0.6), 2, 9) / 2;
    self->names_inside = false;
    return;
  }
  for (guint i = 0; i < self->n_on_screen; i++)
    longest = MAX (longest, g_utf8_strlen (graph_get_name (self->problem->graph, sheet_get_vertex (self, i)), 40));
  self->names_inside = longest <= LONGEST_INSIDE && room >= 44;
  self->radius = round (self->names_inside ? CLAMP (room * 0.18, 9.0 + longest, 16) : CLAMP (room * 0.12, 5, 10));
}

void
sheet_update (Sheet *self, const Scene *scene, const Layout *layout, Rect area)
{
  const Camera *camera = scene->camera;

  if (self->vertices == nullptr) {
    self->vertices = g_array_new (false, false, sizeof (guint32));
    self->points = g_array_new (false, false, sizeof (Point));
    self->links = g_array_new (false, false, sizeof (Link));
  } else if (self->layout_version == layout->version && self->camera.scale == camera->scale &&
             self->camera.x == camera->x && self->camera.y == camera->y && self->area.x == area.x &&
             self->area.y == area.y && self->area.width == area.width && self->area.height == area.height) {
    return;
  }
  self->problem = (const GraphProblem *) scene->run->problem;
  self->layout = layout;
  self->layout_version = layout->version;
  self->camera = *camera;
  self->area = area;
  self->version++;

  list_vertices (self);
  g_array_set_size (self->links, 0);
  self->near = self->n_on_screen <= CLAMP (area.width * area.height / LEAST_ROOM, 20, MOST_NEAR) && list_links (self);
  if (self->near) {
    bend_links (self);
    add_far_ends (self);
  } else {
    g_array_set_size (self->links, 0);
  }
  size_vertices (self);
}

guint32
sheet_find_link (const Sheet *self, guint32 from, guint32 to)
{
  const Link *links = (const Link *) self->links->data;
  guint64 key = pair_key (from, to);
  guint low = 0;

  for (guint high = self->links->len; low < high;) {
    guint middle = (low + high) / 2;
    if (link_key (&links[middle]) < key)
      low = middle + 1;
    else
      high = middle;
  }
  for (; low < self->links->len && link_key (&links[low]) == key; low++)
    if (links[low].two_way || links[low].from == from)
      return low;
  return NO_LINK;
}

void
sheet_get_curve (const Sheet *self, const Link *link, Point curve[4])
{
  Point from = curve[0] = sheet_locate (self, link->from);
  Point to = curve[3] = sheet_locate (self, link->to);
  Point run = { to.x - from.x, to.y - from.y };
  /* A cubic's middle moves three quarters as far as its two handles. */
  double aside = link->bend == 0 ? 0 : link->bend / 0.75 / MAX (hypot (run.x, run.y), 60);

  for (int i = 1; i <= 2; i++) {
    double angle = link->bend + (i - 1.5) * 1.2;
    double reach = LOOP_REACH + 2 * self->radius;
    if (link->from == link->to)
      curve[i] = (Point){ from.x + reach * cos (angle), from.y + reach * sin (angle) };
    else
      curve[i] = (Point){ from.x + run.x * i / 3 - run.y * aside, from.y + run.y * i / 3 + run.x * aside };
  }
}

Point
curve_get_point (const Point curve[4], double t)
{
  const double weights[] = { (1 - t) * (1 - t) * (1 - t), 3 * (1 - t) * (1 - t) * t, 3 * (1 - t) * t * t, t * t * t };
  Point point = {};

  for (int i = 0; i < 4; i++)
    point = (Point){ point.x + weights[i] * curve[i].x, point.y + weights[i] * curve[i].y };
  return point;
}

guint32
sheet_pick (const Sheet *self, double x, double y)
{
  double least = self->radius + 4;
  guint32 nearest = NO_VERTEX;

  for (guint i = 0; i < self->n_on_screen; i++) {
    Point point = g_array_index (self->points, Point, i);
    double distance = hypot (point.x - x, point.y - y);
    if (distance <= least) {
      least = distance;
      nearest = sheet_get_vertex (self, i);
    }
  }
  return nearest;
}
