/* The part of a graph that a camera sees, in pixels. It is made anew only when the camera or a vertex moves. */
#pragma once

#include "draw/kinds/graph-layout.h"
#include "player/numbers.h"
#include "problems/graph/graph-problem.h"

constexpr guint32 NO_LINK = G_MAXUINT32;
/* There is time to stroke so many links in a frame, and room for their costs. */
constexpr int MOST_STROKED_LINKS = 260;

/* An arc, or both arcs of an edge, drawn as a curve from `from` to `to`. */
typedef struct {
  guint32 from;
  guint32 to;
  Cost cost;
  bool two_way;
  /* How far its middle lies to the side, in pixels. For a loop, the direction in which it leaves, in radians. */
  double bend;
} Link;

/* All zero to begin. */
typedef struct {
  const GraphProblem *problem;
  const Layout *layout;
  guint64 layout_version;
  Camera camera;
  Rect area;
  /* Rises each time that the sheet is made. */
  guint64 version;

  /* Whether there is room for shapes and labels. Otherwise vertices are dots. */
  bool near;
  double radius;
  bool names_inside;
  /* Of guint32 and Point: the vertices on screen. From afar one stands for all that its dot covers. When near, the far
   * ends of links follow the first `n_on_screen`. */
  GArray *vertices;
  GArray *points;
  guint n_on_screen;
  /* Of Link, when near: sorted by their ends, the cheapest first. */
  GArray *links;
} Sheet;

void sheet_clear (Sheet *self);
void sheet_update (Sheet *self, const Scene *scene, const Layout *layout, Rect area);

static inline Point
sheet_locate (const Sheet *self, guint32 vertex)
{
  Point point = self->layout->points[vertex];
  return (Point) { camera_screen_x (&self->camera, point.x), camera_screen_y (&self->camera, point.y) };
}

static inline guint32
sheet_get_vertex (const Sheet *self, guint index)
{
  return g_array_index (self->vertices, guint32, index);
}

/* The start and the goals are larger where their marks are inside them. */
static inline double
sheet_get_radius (const Sheet *self, guint32 vertex)
{
  return self->radius + 3 * (!self->names_inside && (vertex == self->problem->start || self->problem->is_goal[vertex]));
}

static inline NumberText
sheet_format_cost (const Sheet *self, const Link *link)
{
  return cost_text ((double) link->cost / (double) decimal_power (self->problem->graph->places));
}

/* The index of the cheapest link along which one can go from one vertex to the other, or NO_LINK. */
guint32 sheet_find_link (const Sheet *self, guint32 from, guint32 to);
/* The four points of a link's cubic curve. */
void sheet_get_curve (const Sheet *self, const Link *link, Point curve[4]);
Point curve_get_point (const Point curve[4], double t);
/* The vertex at a pixel, or NO_VERTEX. */
guint32 sheet_pick (const Sheet *self, double x, double y);

/* Cuts a line to a rectangle. false if none of it is inside. */
bool line_cut (Point *from, Point *to, Rect rect);

static inline guint
point_get_sides (Point point, Rect rect)
{
  return (point.x < rect.x) | (point.x > rect.x + rect.width) << 1 | (point.y < rect.y) << 2 |
         (point.y > rect.y + rect.height) << 3;
}

/* The same, but quick for the many lines that are all inside, or all beyond one side. */
static inline bool
line_clip (Point *from, Point *to, Rect rect)
{
  guint first = point_get_sides (*from, rect);
  guint second = point_get_sides (*to, rect);

  return (first | second) == 0 || ((first & second) == 0 && line_cut (from, to, rect));
}
