#include "draw/kinds/graph-layout.h"

#include "draw/kinds/graphviz.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>

#define KEY "layout"
constexpr int SAMPLED_EDGES = 1001;
constexpr int MOST_IN_A_CIRCLE = 60;
/* A computed layout is stretched towards the shape of a pane, but only so far. */
constexpr double PANE_ASPECT = 1.6;
constexpr double MOST_STRETCH = 1.7;
constexpr int LEAST_EVENED = 12;
constexpr double EVENNESS = 0.33;
constexpr double THINNEST = 0.01;

/* Owned by the wait for the child. */
struct LayoutJob {
  Layout *layout; /* null once cancelled */
  GSubprocess *child;
  GCancellable *cancellable;
};

static Rect
find_bounds (const Point *points, guint32 count)
{
  Point low = points[0];
  Point high = points[0];

  for (guint32 i = 1; i < count; i++) {
    low = (Point){ MIN (low.x, points[i].x), MIN (low.y, points[i].y) };
    high = (Point){ MAX (high.x, points[i].x), MAX (high.y, points[i].y) };
  }
  return (Rect){ low.x, low.y, high.x - low.x, high.y - low.y };
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
take_median (double *values, guint count)
{
  qsort (values, count, sizeof *values, compare_doubles);
  return values[count / 2];
}

/* The median edge, or the room that a vertex has if that is less. */
static double
find_spacing (const Graph *graph, const Point *points, Rect bounds, double x_scale)
{
  double room = MAX (bounds.width * x_scale, bounds.height) / MAX (sqrt (graph->n_vertices) - 1, 1);
  double lengths[SAMPLED_EDGES];
  guint count = 0;

  for (guint32 i = 0; i < graph->n_edges; i += graph->n_edges / SAMPLED_EDGES + 1) {
    Point from = points[graph->edges[i].from];
    Point to = points[graph->edges[i].to];
    lengths[count] = hypot ((from.x - to.x) * x_scale, from.y - to.y);
    count += lengths[count] > 0;
  }
  if (room < 1e-100)
    return 1;
  return count ? CLAMP (take_median (lengths, count), room / 1e4, room) : room;
}

/* Tells the graph too, which a document saves the points with, unless this is a copy. */
static void
tell_watchers (Layout *self)
{
  GData **attachments = (GData **) &self->graph->attachments;

  self->version++;
  if (g_datalist_get_data (attachments, KEY) == self)
    g_datalist_set_data (attachments, GRAPH_DRAWN, self->points);
  for (guint i = 0; i < self->watchers->len; i++) {
    const LayoutWatcher *watcher = self->watchers->pdata[i];
    if (watcher->redraw)
      watcher->redraw (watcher->redraw_data);
  }
}

static void
measure_bounds (Layout *self)
{
  Rect bounds = find_bounds (self->points, self->graph->n_vertices);

  self->bounds = rect_around (rect_middle_x (bounds), rect_middle_y (bounds), MAX (bounds.width, THINNEST),
                              MAX (bounds.height, THINNEST));
}

/* Takes the points, whose y is upwards. */
static void
adopt (Layout *self, Point *points)
{
  Rect bounds = find_bounds (points, self->graph->n_vertices);

  self->frame = self->graph->frame;
  if (self->frame.spacing == 0) {
    self->frame = (GraphFrame){ { bounds.x, bounds.y }, .latitude = self->graph->defaults.latitude };
    self->frame.spacing = find_spacing (self->graph, points, bounds, graph_frame_get_x_scale (self->frame));
  }
  for (guint32 i = 0; i < self->graph->n_vertices; i++)
    points[i] = graph_frame_place (self->frame, points[i]);
  self->points = points;
  self->version++;
  measure_bounds (self);
}

/* Lays the long axis across, with the file's start or first vertex on the left. */
static void
turn_to_fit (const Graph *graph, Point *points)
{
  guint32 n = graph->n_vertices;
  Point mean = {};
  double skew = 0;
  double spread = 0;

  for (guint32 i = 0; i < n; i++)
    mean = (Point){ mean.x + points[i].x / n, mean.y + points[i].y / n };
  for (guint32 i = 0; i < n; i++) {
    points[i] = (Point){ points[i].x - mean.x, points[i].y - mean.y };
    skew += 2 * points[i].x * points[i].y;
    spread += points[i].x * points[i].x - points[i].y * points[i].y;
  }

  Point axis = { cos (atan2 (skew, spread) / 2), sin (atan2 (skew, spread) / 2) };
  Point first = points[graph->defaults.start == NO_VERTEX ? 0 : graph->defaults.start];
  if (first.x * axis.x + first.y * axis.y > 0)
    axis = (Point){ -axis.x, -axis.y };
  for (guint32 i = 0; i < n; i++)
    points[i] = (Point){ points[i].x * axis.x + points[i].y * axis.y, points[i].y * axis.x - points[i].x * axis.y };

  Rect bounds = find_bounds (points, n);
  double stretch = CLAMP (bounds.width / MAX (bounds.height, 1e-9) / PANE_ASPECT, 1 / MOST_STRETCH, MOST_STRETCH);
  for (guint32 i = 0; i < n; i++)
    points[i].y *= stretch;
}

/* Moves each coordinate part of the way to where it would be if all were evenly spaced, which opens up a crowded middle
 * for its labels. `values` are every other double. */
static void
even_out (double *values, guint32 count)
{
  g_autofree double *sorted = g_new (double, count);

  for (guint32 i = 0; i < count; i++)
    sorted[i] = values[2 * i];
  qsort (sorted, count, sizeof *sorted, compare_doubles);
  for (guint32 i = 0; i < count; i++) {
    const double *place = bsearch (&values[2 * i], sorted, count, sizeof *sorted, compare_doubles);
    double even = sorted[0] + (sorted[count - 1] - sorted[0]) * (double) (place - sorted) / (count - 1);
    values[2 * i] += EVENNESS * (even - values[2 * i]);
  }
}

static void
do_without (Layout *self, const char *trouble)
{
  guint32 n = self->graph->n_vertices;
  Point *points = g_new0 (Point, n);

  for (guint32 i = 0; i < n; i++) {
    /* The golden angle fills a disc evenly. */
    double angle = n <= MOST_IN_A_CIRCLE ? 2 * G_PI * i / n : i * G_PI * (3 - sqrt (5));
    double radius = n <= MOST_IN_A_CIRCLE ? 1 : sqrt (i + 0.5);
    points[i] = (Point){ -PANE_ASPECT * radius * cos (angle), radius * sin (angle) };
  }
  self->trouble = g_strdup (trouble);
  adopt (self, points);
}

static void
take_output (Layout *self, GBytes *output)
{
  Point *points = output ? graphviz_parse (self->graph, output) : nullptr;

  if (points) {
    turn_to_fit (self->graph, points);
    for (guint axis = 0; axis < 2 && self->graph->n_vertices >= LEAST_EVENED; axis++)
      even_out ((double *) points + axis, self->graph->n_vertices);
    adopt (self, points);
  } else {
    do_without (self, _ ("Graphviz failed, so the nodes are not laid out. Drag them, or give their positions."));
  }
}

static void
output_cb (GObject *child, GAsyncResult *result, gpointer data)
{
  g_autofree LayoutJob *job = data;
  g_autoptr (GBytes) output = nullptr;

  g_subprocess_communicate_finish (job->child, result, &output, nullptr, nullptr);
  if (job->layout) {
    job->layout->job = nullptr;
    take_output (job->layout, output);
    tell_watchers (job->layout);
  }
  g_object_unref (job->cancellable);
  g_object_unref (job->child);
}

static void
cancel_job (Layout *self)
{
  LayoutJob *job = g_steal_pointer (&self->job);

  if (job) {
    job->layout = nullptr;
    g_subprocess_force_exit (job->child);
    g_cancellable_cancel (job->cancellable);
  }
}

static void
ask_graphviz (Layout *self, bool wait)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (GBytes) input = nullptr;
  g_autoptr (GBytes) output = nullptr;
  g_autoptr (GSubprocess) child = graphviz_start (self->graph, &input, &error);

  if (child == nullptr) {
    do_without (self, error->message);
  } else if (wait) {
    g_subprocess_communicate (child, input, nullptr, &output, nullptr, nullptr);
    take_output (self, output);
  } else {
    self->job = g_new (LayoutJob, 1);
    *self->job = (LayoutJob){ self, g_object_ref (child), g_cancellable_new () };
    g_subprocess_communicate_async (child, input, self->job->cancellable, output_cb, self->job);
  }
}

/* Watchers hold the graph, so there is none left, and no job. */
static void
layout_free (gpointer data)
{
  Layout *self = data;

  g_ptr_array_unref (self->watchers);
  g_free (self->points);
  g_free (self->homes);
  g_free (self->trouble);
  g_free (self);
}

/* The frame in which a document's drawing shows the positions, but for those that were dragged. */
static GraphFrame
recover_frame (const Graph *graph, const Point *drawn)
{
  const Point *positions = graph->positions;
  GraphFrame frame = { .latitude = graph->defaults.latitude };
  double x_scale = graph_frame_get_x_scale (frame);
  guint n = MIN (graph->n_vertices, SAMPLED_EDGES);
  double values[SAMPLED_EDGES];
  guint count = 0;

  for (guint a = 0, b = n - 1; a < n; b = a++) {
    values[count] = hypot ((positions[a].x - positions[b].x) * x_scale, positions[a].y - positions[b].y) /
                    hypot (drawn[a].x - drawn[b].x, drawn[a].y - drawn[b].y);
    count += isnormal (values[count]) != 0;
  }
  frame.spacing = count ? take_median (values, count) : 1;
  for (guint i = 0; i < n; i++)
    values[i] = positions[i].x - drawn[i].x * frame.spacing / x_scale;
  frame.origin.x = take_median (values, n);
  for (guint i = 0; i < n; i++)
    values[i] = positions[i].y + drawn[i].y * frame.spacing;
  frame.origin.y = take_median (values, n);
  return frame;
}

static Layout *
layout_new (const Graph *graph)
{
  Layout *self = g_new (Layout, 1);
  const Point *drawn = g_datalist_get_data ((GData **) &graph->attachments, GRAPH_DRAWN);

  *self = (Layout){ graph, .watchers = g_ptr_array_new () };
  if (drawn) {
    self->points = g_memdup2 (drawn, graph->n_vertices * sizeof (Point));
    if (graph->positions)
      self->frame = graph->frame.spacing > 0 ? graph->frame : recover_frame (graph, drawn);
    self->version++;
    measure_bounds (self);
  } else if (graph->positions) {
    adopt (self, g_memdup2 (graph->positions, graph->n_vertices * sizeof (Point)));
  }
  return self;
}

static Layout *
get_layout (Graph *graph)
{
  Layout *self = g_datalist_get_data (&graph->attachments, KEY);

  if (self == nullptr) {
    self = layout_new (graph);
    g_datalist_set_data_full (&graph->attachments, KEY, self, layout_free);
  }
  return self;
}

Layout *
layout_watch (LayoutWatcher *watcher, Graph *graph, const Scene *scene)
{
  if (watcher->layout == nullptr) {
    watcher->graph = graph_ref (graph);
    watcher->layout = watcher->is_copy ? layout_new (graph) : get_layout (graph);
    g_ptr_array_add (watcher->layout->watchers, watcher);
  }
  watcher->redraw = scene->redraw;
  watcher->redraw_data = scene->redraw_data;

  Layout *self = watcher->layout;
  if (self->points == nullptr && scene->redraw == nullptr) {
    cancel_job (self);
    ask_graphviz (self, true);
    tell_watchers (self);
  } else if (self->points == nullptr && self->job == nullptr) {
    ask_graphviz (self, false);
  }
  return self;
}

void
layout_watch_copy (LayoutWatcher *watcher, const LayoutWatcher *source)
{
  const Layout *original = source->layout;

  watcher->is_copy = true;
  if (original == nullptr || original->points == nullptr)
    return;
  watcher->graph = graph_ref (source->graph);
  watcher->layout = g_new (Layout, 1);
  *watcher->layout =
    (Layout){ original->graph,   g_memdup2 (original->points, original->graph->n_vertices * sizeof (Point)),
              original->frame,   original->bounds,
              original->version, g_strdup (original->trouble),
              g_ptr_array_new () };
  g_ptr_array_add (watcher->layout->watchers, watcher);
}

Layout *
layout_peek (Graph *graph)
{
  return g_datalist_get_data (&graph->attachments, KEY);
}

void
layout_unwatch (LayoutWatcher *watcher)
{
  Layout *self = watcher->layout;

  if (self == nullptr)
    return;
  g_ptr_array_remove (self->watchers, watcher);
  if (self->watchers->len == 0)
    cancel_job (self);
  if (watcher->is_copy)
    layout_free (self);
  graph_unref (watcher->graph);
}

void
layout_move (Layout *self, guint32 vertex, Point point, bool widen)
{
  if (self->homes == nullptr)
    self->homes = g_memdup2 (self->points, self->graph->n_vertices * sizeof (Point));
  self->points[vertex] = point;
  if (widen && !rect_contains (self->bounds, point.x, point.y))
    measure_bounds (self);
  tell_watchers (self);
}

void
layout_put_back (Layout *self)
{
  g_free (self->points);
  self->points = g_steal_pointer (&self->homes);
  measure_bounds (self);
  tell_watchers (self);
}
