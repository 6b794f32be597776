#include "draw/kinds/graph-image.h"

#include <math.h>
#include <string.h>

/* Dots and thick lines may reach so far past the area, and need no clipping. */
constexpr int BORDER = 16;
constexpr int RAMP_STEPS = 64;
constexpr int SAMPLED_EDGES = 2000;
/* With more ink than this for each pixel the picture is full, and only a share of the arcs is drawn. */
constexpr int MOST_INK = 4;
/* Where most edges are shorter than this, in pixels across and down, each such is one speck. */
constexpr int LONGEST_SPECK = 5;
constexpr int MOST_TREE = 4000;
constexpr int MOST_SEGMENTS = 4000;
constexpr int OPAQUE = 256;

typedef struct {
  guint32 *pixels;
  int width;
  Rect area;
  int scale;
} Raster;

void
graph_image_clear (GraphImage *self)
{
  g_clear_pointer (&self->ground, cairo_surface_destroy);
  g_clear_pointer (&self->surface, cairo_surface_destroy);
}

static Raster
raster_of (const GraphImage *self, cairo_surface_t *surface, Rect area)
{
  cairo_surface_flush (surface);
  return (Raster){ (guint32 *) cairo_image_surface_get_data (surface), cairo_image_surface_get_width (surface), area,
                   self->scale };
}

static inline Point
raster_locate (const Raster *self, Point point)
{
  return (Point){ (point.x - self->area.x + BORDER) * self->scale, (point.y - self->area.y + BORDER) * self->scale };
}

static inline void
blend (guint32 *pixel, Colour colour, guint alpha)
{
  guint32 outer = (*pixel & 0xff00ff) * (OPAQUE - alpha) + (colour & 0xff00ff) * alpha;
  guint32 inner = (*pixel & 0x00ff00) * (OPAQUE - alpha) + (colour & 0x00ff00) * alpha;

  *pixel = (outer >> 8 & 0xff00ff) | (inner >> 8 & 0x00ff00);
}

/* Steps along the longer axis, and shares the ink of the two edges between the pixels that they cross. */
TEMPLATE void
draw_line (const Raster *self, Point from, Point to, int thickness, Colour colour, guint alpha)
{
  if (!line_clip (&from, &to, self->area))
    return;

  bool steep = fabs (to.y - from.y) > fabs (to.x - from.x);
  from = raster_locate (self, from);
  to = raster_locate (self, to);
  thickness *= self->scale;
  Point a = steep ? (Point){ from.y, from.x } : from;
  Point b = steep ? (Point){ to.y, to.x } : to;
  Point first = a.x < b.x ? a : b;
  int end = (int) (MAX (a.x, b.x) + 0.5) + (thickness > self->scale);
  int along = steep ? self->width : 1;
  int across = steep ? 1 : self->width;
  int slope = a.x != b.x ? (int) (65536 * (b.y - a.y) / (b.x - a.x)) : 0;
  int level = (int) (65536 * (first.y - thickness / 2.0));

  for (int at = (int) (first.x + 0.5); at < end; at++, level += slope) {
    guint32 *pixel = self->pixels + at * along + (level >> 16) * across;
    guint beyond = (level >> 8 & 0xff) * alpha >> 8;
    blend (pixel, colour, alpha - beyond);
    for (int i = 1; i < thickness; i++)
      blend (pixel + i * across, colour, alpha);
    blend (pixel + thickness * across, colour, beyond);
  }
}

/* A square with its corners off, `size` across. */
static inline void
draw_dot (const Raster *self, Point point, int size, Colour colour)
{
  Point middle = raster_locate (self, point);

  /* The smallest keep to the squares by which the sheet thins them out, and so tile without gaps. */
  if (size == 2 && self->scale == 1) {
    guint32 *row = self->pixels + ((int) middle.y & ~1) * self->width + ((int) middle.x & ~1);
    row[0] = row[1] = row[self->width] = row[self->width + 1] = colour;
    return;
  }

  bool tiles = size == 2;
  size *= self->scale;
  int left = tiles ? (int) middle.x / size * size : (int) (middle.x + 0.5 - size / 2.0);
  int top = tiles ? (int) middle.y / size * size : (int) (middle.y + 0.5 - size / 2.0);
  guint32 *row = self->pixels + top * self->width + left;
  for (int y = 0; y < size; y++, row += self->width) {
    int cut = tiles ? 0 : MAX (size / 4 - MIN (y, size - 1 - y), 0);
    for (int x = cut; x < size - cut; x++)
      row[x] = colour;
  }
}

/* The length of all the edges on screen, for each of its pixels. */
static double
estimate_ink (const Sheet *sheet)
{
  const Graph *graph = sheet->problem->graph;
  guint32 stride = graph->n_edges / SAMPLED_EDGES + 1;
  double length = 0;

  for (guint32 i = 0; i < graph->n_edges; i += stride) {
    Point from = sheet_locate (sheet, graph->edges[i].from);
    Point to = sheet_locate (sheet, graph->edges[i].to);
    if (line_clip (&from, &to, sheet->area))
      length += hypot (to.x - from.x, to.y - from.y);
  }
  return length * stride / (sheet->area.width * sheet->area.height);
}

static void
draw_ground (const GraphImage *self, const Sheet *sheet)
{
  const Palette *palette = self->palette;
  const Graph *graph = sheet->problem->graph;
  Raster raster = raster_of (self, self->ground, sheet->area);
  double ink = estimate_ink (sheet);
  guint32 stride = (guint32) (ink / MOST_INK) + 1;
  guint alpha = (guint) (OPAQUE * CLAMP (0.22 * stride / MAX (ink, 0.01), 0.05, 0.75));

  for (int i = 0, count = raster.width * cairo_image_surface_get_height (self->ground); i < count; i++)
    raster.pixels[i] = palette->card;
  /* A copy, which the compiler knows that no pixel can change. */
  const Sheet fixed = *sheet;
  bool tiny = sheet->camera.scale < LONGEST_SPECK / 2.0;
  for (const Edge *edge = graph->edges, *end = edge + graph->n_edges; edge < end; edge += MIN (stride, end - edge)) {
    Point from = sheet_locate (&fixed, edge->from);
    Point to = sheet_locate (&fixed, edge->to);
    Point middle = { (from.x + to.x) / 2, (from.y + to.y) / 2 };
    if (!tiny || raster.scale > 1 || fabs (to.x - from.x) + fabs (to.y - from.y) > LONGEST_SPECK)
      draw_line (&raster, from, to, 1, palette->link, alpha);
    else if (point_get_sides (middle, raster.area) == 0)
      blend (raster.pixels + (int) (middle.y - raster.area.y + BORDER) * raster.width +
               (int) (middle.x - raster.area.x + BORDER),
             palette->link, MIN (3 * alpha / 2, OPAQUE));
  }
  for (guint i = 0; i < sheet->n_on_screen && sheet->radius > 1 && !sheet->near; i++)
    draw_dot (&raster, g_array_index (sheet->points, Point, i), (int) (2 * sheet->radius) - 1,
              sheet->radius < 3 ? colour_mix (palette->link, palette->card, 0.4) : palette->link);
  cairo_surface_mark_dirty (self->ground);
}

static void
draw_tree (const Raster *raster, const Palette *palette, const Status *status)
{
  const Sheet *sheet = status->sheet;

  for (guint i = 0; i < sheet->n_on_screen; i++) {
    if (status_get_glimpse (status, i)->status == NODE_REPLACED)
      continue;
    guint32 parent = status_get_parent (status, sheet_get_vertex (sheet, i));
    if (parent != NO_VERTEX)
      draw_line (raster, g_array_index (sheet->points, Point, i), sheet_locate (sheet, parent), 1,
                 palette->looks[LOOK_CLOSED].strong, OPAQUE * 3 / 4);
  }
}

static void
draw_vertices (const Raster *raster, const Palette *palette, const Status *status)
{
  const Sheet *sheet = status->sheet;
  const Point *points = (const Point *) sheet->points->data;
  int size = (int) (2 * sheet->radius);
  g_autoptr (GArray) open = g_array_new (false, false, sizeof (Point));
  Colour ramp[RAMP_STEPS + 1];

  /* The palest shade would be lost among the arcs. */
  for (guint i = 0; i <= RAMP_STEPS; i++)
    ramp[i] = status_get_colour (status, palette, 0.2 + 0.8 * i / RAMP_STEPS);
  for (guint i = 0; i < sheet->n_on_screen; i++) {
    NodeStatus node = status_get_glimpse (status, i)->status;
    if (node == NODE_CLOSED)
      draw_dot (raster, points[i], size, ramp[(guint) (status_get_shade (status, i) * RAMP_STEPS)]);
    else if (node == NODE_OPEN)
      g_array_append_val (open, points[i]);
  }
  for (guint i = 0; i < open->len; i++)
    draw_dot (raster, g_array_index (open, Point, i), size, palette->open_afar);
}

static void
draw_path (const Raster *raster, const Palette *palette, const Status *status)
{
  const guint32 *path = (const guint32 *) status->path->data;
  guint last = status->path->len - 1;
  bool tiny = status->sheet->radius <= 1 && status->sheet->problem->target != TARGET_WALKS;
  guint stride = tiny ? last / MOST_SEGMENTS + 1 : 1;

  for (guint i = 0; i < last; i += stride)
    draw_line (raster, sheet_locate (status->sheet, path[i]),
               sheet_locate (status->sheet, path[MIN (i + stride, last)]), last > MOST_SEGMENTS ? 1 : 3,
               palette->looks[LOOK_PATH].strong, OPAQUE);
}

void
graph_image_paint (GraphImage *self, const Canvas *canvas, const Status *status)
{
  const Sheet *sheet = status->sheet;
  int scale = MAX (canvas->scale, 1);
  int width = ((int) ceil (sheet->area.width) + 2 * BORDER) * scale;
  int height = ((int) ceil (sheet->area.height) + 2 * BORDER) * scale;

  if (self->ground == nullptr || self->sheet_version != sheet->version || self->palette != canvas->palette ||
      self->scale != scale) {
    graph_image_clear (self);
    *self = (GraphImage){ sheet->version, canvas->palette, scale,
                          cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height),
                          cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height) };
    cairo_surface_set_device_scale (self->ground, scale, scale);
    cairo_surface_set_device_scale (self->surface, scale, scale);
    draw_ground (self, sheet);
  }
  if (!sheet->near) {
    Raster raster = raster_of (self, self->surface, sheet->area);
    memcpy (raster.pixels, cairo_image_surface_get_data (self->ground), (gsize) width * height * sizeof (guint32));
    if (sheet->n_on_screen <= MOST_TREE)
      draw_tree (&raster, canvas->palette, status);
    draw_vertices (&raster, canvas->palette, status);
    draw_path (&raster, canvas->palette, status);
    cairo_surface_mark_dirty (self->surface);
  }
  cairo_set_source_surface (canvas->cr, sheet->near ? self->ground : self->surface, sheet->area.x - BORDER,
                            sheet->area.y - BORDER);
  cairo_rectangle (canvas->cr, sheet->area.x, sheet->area.y, sheet->area.width, sheet->area.height);
  cairo_fill (canvas->cr);
}
