#include "draw/kinds/graph-painter.h"

#include "draw/kinds/graph-image.h"
#include "draw/kinds/graph-panel.h"
#include "draw/kinds/graph-shapes.h"
#include "draw/kinds/graph-sites.h"

#include <glib/gi18n.h>
#include <math.h>

/* In pixels to a usual edge. */
constexpr int LARGEST_FIT = 190;
constexpr int LARGEST = 2000;
/* A fit leaves room at the sides for the labels of a graph this small. */
constexpr int MOST_LABELLED = 160;
/* In pixels: from the middle of a vertex to beyond the cost of its loop. */
constexpr int LOOP_ROOM = 54;
constexpr int MOST_NAMED = 500;
constexpr int MOST_GOALS_MARKED = 100;
constexpr int MOST_FAULTS_MARKED = 20000;

typedef struct {
  LayoutWatcher watcher;
  Sheet sheet;
  Status status;
  Labels labels;
  GraphImage image;
  Panel panel;

  guint32 picked;
  /* What is being dragged: a vertex, held so far from its middle, or NO_VERTEX for the slider. */
  guint32 dragged;
  Point grip;
} GraphView;

static void
clear (gpointer data)
{
  GraphView *self = data;

  sheet_clear (&self->sheet);
  status_clear (&self->status);
  labels_clear (&self->labels);
  graph_image_clear (&self->image);
  panel_clear (&self->panel);
  layout_unwatch (&self->watcher);
}

static void
copy (gpointer data, gconstpointer source_data)
{
  GraphView *self = data;
  const GraphView *source = source_data;

  layout_watch_copy (&self->watcher, &source->watcher);
  panel_copy (&self->panel, &source->panel);
}

static bool
has_loop (const Graph *graph)
{
  for (guint i = 0; i < graph->n_edges; i++)
    if (graph->edges[i].from == graph->edges[i].to)
      return true;
  return false;
}

static void
aim_camera (const GraphView *self, const Scene *scene, const Layout *layout, Rect area)
{
  bool labelled = layout->graph->n_vertices <= MOST_LABELLED;
  double least = layout->graph->n_edges <= MOST_STROKED_LINKS && has_loop (layout->graph) ? LOOP_ROOM : 0;
  double across = MAX (labelled ? CLAMP (area.width * 0.085, 26, 80) : 12, least);
  double down = MAX (labelled ? CLAMP (area.height * 0.085, 26, 44) : 12, least);
  Point current = layout->points[self->status.current];

  camera_frame (scene->camera,
                rect_around (rect_middle_x (area), rect_middle_y (area), MAX (area.width - 2 * across, 10),
                             MAX (area.height - 2 * down, 10)),
                layout->bounds, LARGEST_FIT, LARGEST);
  camera_track (scene->camera, current.x, current.y);
}

/* From afar, names appear where there is room for them. */
static void
paint_names (GraphView *self, const Canvas *canvas, const Scene *scene)
{
  labels_update (&self->labels, canvas, &self->sheet, scene->run);

  TextStyle style = self->labels.name_style;
  style.colour = canvas->palette->text;
  for (guint i = 0; i < self->sheet.n_on_screen; i++) {
    Rect rect = g_array_index (self->labels.captions, Caption, i).name;
    if (rect.width > 0)
      text_draw (canvas, rect.x, rect_middle_y (rect), style,
                 graph_get_name (self->sheet.problem->graph, sheet_get_vertex (&self->sheet, i)));
  }
}

/* From afar, only the vertices that matter most are shapes. */
static void
paint_landmarks (const GraphView *self, const Canvas *canvas, const Scene *scene)
{
  const GraphProblem *problem = self->sheet.problem;
  guint32 current = self->status.current;
  Point now = sheet_locate (&self->sheet, current);
  Point start = sheet_locate (&self->sheet, problem->start);
  double radius = current == problem->start || problem->is_goal[current] ? 10.5 : 5.5;

  canvas_fill_disc (canvas, now.x, now.y, radius + 1, canvas->palette->card);
  canvas_fill_disc (canvas, now.x, now.y, radius, canvas->palette->looks[LOOK_CURRENT].strong);
  canvas_paint_start (canvas, start.x, start.y, 7);
  for (guint i = 0; i < MIN (problem->goals->len, MOST_GOALS_MARKED); i++) {
    Point goal = sheet_locate (&self->sheet, g_array_index (problem->goals, guint32, i));
    canvas_paint_goal (canvas, goal.x, goal.y, 7);
  }
  if (scene->selected_state) {
    Point point = sheet_locate (&self->sheet, *(const guint32 *) scene->selected_state);
    canvas_paint_selection (canvas, rect_around (point.x, point.y, 8, 8), 4);
  }
}

static void
paint_faults (const Sheet *sheet, const Canvas *canvas, const Scene *scene)
{
  for (guint i = 0; i < MIN (sheet->n_on_screen, MOST_FAULTS_MARKED); i++) {
    guint32 vertex = sheet_get_vertex (sheet, i);
    Point point = sheet_locate (sheet, vertex);
    double away = sheet->near ? 0.85 * sheet_get_radius (sheet, vertex) : 0;
    scene_mark_fault (scene, canvas, &vertex, point.x + away, point.y - away, sheet->near ? 14 : 6);
  }
}

static void
paint_trouble (const Canvas *canvas, Rect box, const char *trouble)
{
  g_autofree char *markup = g_markup_escape_text (trouble, -1);

  canvas_fill_box (canvas, box, 8, canvas->palette->fault.soft);
  text_draw_paragraph (canvas, (Rect){ box.x + 10, box.y, box.width - 20, box.height },
                       (TextStyle){ 12.5, canvas->palette->fault.ink, ALIGN_CENTRE }, markup);
}

static void
paint (gpointer data, const Canvas *canvas, const Scene *scene, Rect area)
{
  GraphView *self = data;
  const Layout *layout = layout_watch (&self->watcher, ((const GraphProblem *) scene->run->problem)->graph, scene);

  area = rect_round (area);
  if (layout->trouble)
    paint_trouble (canvas, rect_cut_top (&area, 36), layout->trouble);
  panel_paint (&self->panel, canvas, scene, &area);
  if (area.width < 20 || area.height < 20)
    return;
  if (layout->points == nullptr) {
    text_draw (canvas, rect_middle_x (area), rect_middle_y (area),
               (TextStyle){ 14, canvas->palette->dim, ALIGN_CENTRE, .max_width = area.width },
               _ ("Graphviz is laying out the graph…"));
    return;
  }

  const Distances *reverse = panel_get_reverse (&self->panel, scene);
  status_begin (&self->status, scene, reverse, reverse ? reverse->n_settled - self->panel.n_unsettled : 0,
                self->panel.lit);
  aim_camera (self, scene, layout, area);
  sheet_update (&self->sheet, scene, layout, area);
  status_look (&self->status, &self->sheet);

  canvas_push_clip (canvas, area);
  if (!self->sheet.near || self->sheet.links->len > MOST_STROKED_LINKS)
    graph_image_paint (&self->image, canvas, &self->status);
  if (self->sheet.near) {
    labels_update (&self->labels, canvas, &self->sheet, scene->run);
    graph_shapes_paint (canvas, &self->status, &self->labels);
  } else {
    if (self->sheet.n_on_screen <= MOST_NAMED)
      paint_names (self, canvas, scene);
    paint_landmarks (self, canvas, scene);
  }
  if (scene_has_faults (scene))
    paint_faults (&self->sheet, canvas, scene);
  cairo_restore (canvas->cr);
}

static void
redraw (const Scene *scene)
{
  if (scene->redraw)
    scene->redraw (scene->redraw_data);
}

static Pick
pick (gpointer data, const Scene *scene, double x, double y)
{
  GraphView *self = data;

  if (panel_click (&self->panel, scene, x, y)) {
    redraw (scene);
    return (Pick){ nullptr, NO_NODE };
  }
  self->picked = sheet_pick (&self->sheet, x, y);
  return (Pick){ self->picked == NO_VERTEX ? nullptr : &self->picked, NO_NODE };
}

/* Among dots that fill the screen, a drag is meant to pan. */
static bool
begin_drag (GraphView *self, double x, double y)
{
  self->dragged = NO_VERTEX;
  if (rect_contains (self->panel.slider, x, y))
    return true;
  if (!self->sheet.near || !rect_contains (self->sheet.area, x, y))
    return false;
  self->dragged = sheet_pick (&self->sheet, x, y);
  if (self->dragged == NO_VERTEX)
    return false;

  Point middle = sheet_locate (&self->sheet, self->dragged);
  self->grip = (Point){ x - middle.x, y - middle.y };
  return true;
}

static bool
drag (gpointer data, const Scene *scene, DragPhase phase, double x, double y)
{
  GraphView *self = data;

  if (phase == DRAG_BEGIN)
    return begin_drag (self, x, y);
  if (self->dragged != NO_VERTEX) {
    Rect room = rect_inset (self->sheet.area, self->sheet.radius + 2);
    Point point = { camera_world_x (scene->camera, CLAMP (x - self->grip.x, room.x, room.x + room.width)),
                    camera_world_y (scene->camera, CLAMP (y - self->grip.y, room.y, room.y + room.height)) };
    /* A camera that fits the whole would move if the bounds did. */
    layout_move (self->watcher.layout, self->dragged, point, phase == DRAG_END && scene->camera->moved);
  } else if (self->panel.slider.width > 0) {
    panel_slide (&self->panel, scene, x);
    redraw (scene);
  }
  return true;
}

static Site
locate (gpointer data, const Scene *scene, Rect area, double x, double y)
{
  const GraphView *self = data;
  return graph_sites_locate (&self->sheet, &self->labels, x, y);
}

static Outline
outline (gpointer data, const Scene *scene, Rect area, Site site)
{
  const GraphView *self = data;
  return graph_sites_outline (&self->sheet, &self->labels, site);
}

static void
list_targets (gpointer data, const Scene *scene, Rect area, double x, double y, GArray *targets)
{
  const GraphView *self = data;

  graph_sites_list (&self->sheet, &self->labels, scene->sketch != nullptr, x, y, targets);
  panel_list_targets (&self->panel, targets);
}

static const ViewClass graph_view = {
  .name = "map",
  .label = N_ ("Graph"),
  .note = N_ ("A bolder arc comes from a node’s parent"),
  .size = sizeof (GraphView),
  .uses_camera = true,
  .uses_shade = true,
  .has_space = true,
  .paint = paint,
  .clear = clear,
  .copy = copy,
  .pick = pick,
  .drag = drag,
  .locate = locate,
  .outline = outline,
  .list_targets = list_targets,
};

const Painter graph_painter = {
  .kind = &graph_kind, .map = &graph_view, .pin = graph_sites_pin, .take_drag = graph_sites_take_drag
};
