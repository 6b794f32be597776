/* A graph as its file gives it. A node of a graph is called a vertex here, since a search has nodes of its own.
 * A finished graph never changes, so threads may share it. */
#pragma once

#include "problems/decimal.h"
#include "problems/graph/names.h"
#include "problems/source.h"

#include <math.h>

constexpr guint GRAPH_MAX_VERTICES = 30000000U;
constexpr guint GRAPH_MAX_EDGES = 60000000U;
constexpr double GRAPH_MAX_COORDINATE = 1e15;
/* Nearer a pole, a drawing would have no width. */
constexpr double GRAPH_MAX_LATITUDE = 85;

typedef struct {
  guint32 from;
  guint32 to : 31;
  guint32 two_way : 1; /* even when the graph is directed */
  Cost cost;
} Edge;

/* y grows upwards, as on a map. */
typedef struct {
  double x;
  double y;
} Point;

/* The units in which positions are drawn: from an origin, with y downwards and a usual edge 1 long. */
typedef struct {
  Point origin;
  double spacing;
  double latitude; /* as in GraphDefaults */
} GraphFrame;

/* How long a unit of x is beside one of y. */
static inline double
graph_frame_get_x_scale (GraphFrame self)
{
  return cos (self.latitude * G_PI / 180);
}

static inline Point
graph_frame_place (GraphFrame self, Point position)
{
  return (Point) { (position.x - self.origin.x) * graph_frame_get_x_scale (self) / self.spacing,
                   (self.origin.y - position.y) / self.spacing };
}

/* A heuristic's value for one vertex. */
typedef struct {
  enum { ESTIMATE_MISSING, ESTIMATE_FINITE, ESTIMATE_INFINITE } type;

  Decimal value;
} Estimate;

/* What a file says of the search, which options may override. */
typedef struct {
  bool directed;
  guint32 start; /* or NO_VERTEX */
  GArray *goals; /* of guint32 */
  Target target;
  guint32 k;
  bool skip_empty_walk;
  bool order_by_name;
  /* Positions are meant to be in the units of the costs, so straight lines are never stretched. */
  bool to_scale;
  /* In degrees, where x is a longitude, and else 0. Only the drawing heeds it. */
  double latitude;
} GraphDefaults;

typedef struct {
  Names names;
  guint32 n_vertices;
  Edge *edges;
  guint32 n_edges;
  /* Costs are in units of 10^-places, and no simple path costs more than `longest` times 1. */
  int places;
  double longest;
  /* By vertex, or null if the file has none. */
  Point *positions;
  Estimate *estimates;
  /* All zero unless the graph is an edit of another, whose picture must stay put. */
  GraphFrame frame;
  GraphDefaults defaults;
  /* Lines for people, about what was passed over or doubtful in the file. */
  GString *warnings;
  /* For g_datalist functions: what other layers keep for as long as the graph lives. */
  GData *attachments;
} Graph;

/* The attachment that has a Point for each vertex, once its layout is worth saving: where the vertex is drawn. */
#define GRAPH_DRAWN "drawn"

Graph *graph_ref (Graph *self);
void graph_unref (Graph *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Graph, graph_unref)

static inline const char *
graph_get_name (const Graph *self, guint32 vertex)
{
  return names_get (&self->names, vertex);
}

/* Appends "NAME:LINE: warning: message" and a line end. */
void graph_append_warning (GString *warnings, const Source *source, guint line, const char *message);

/* The marks in the numbers of a file. All zero to begin. */
typedef struct {
  guint seen; /* of DecimalMark */
  guint doubtful_line;
} Marks;

void marks_add (Marks *self, guint mark, guint line);
/* Appends a warning if a mark that was taken for a decimal one may have stood between thousands. */
void marks_warn (const Marks *self, bool semicolons, const Source *source, GString *warnings);

/* Appends a warning that names the vertices whose estimate is missing, if any is. */
void graph_warn_of_missing_estimates (const Graph *self, const Estimate *estimates, const Source *source,
                                      GString *warnings);
