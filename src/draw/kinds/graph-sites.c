#include "draw/kinds/graph-sites.h"

#include "problems/graph/graph-editor.h"

#include <glib/gi18n.h>
#include <math.h>

/* In pixels. */
constexpr int REACH = 7;
constexpr int NEIGHBOURHOOD = 120;
constexpr int PIECES = 12;
constexpr int MOST_LISTED = 2000;

static bool
is_drawn_as (const Sheet *sheet, const Edge *edge, const Link *link)
{
  bool two_way = edge->two_way || !sheet->problem->directed;

  return edge->cost == link->cost && ((edge->from == link->from && edge->to == link->to) ||
                                      (two_way && edge->from == link->to && edge->to == link->from));
}

static Rect
get_cost_rect (const Labels *labels, guint link)
{
  return labels->costs && link < labels->costs->len ? g_array_index (labels->costs, Rect, link) : (Rect){};
}

static double
measure_to_link (const Sheet *sheet, const Link *link, double x, double y)
{
  double least = INFINITY;
  Point curve[4];

  sheet_get_curve (sheet, link, curve);
  for (guint i = 0; i < PIECES; i++) {
    Point from = curve_get_point (curve, (double) i / PIECES);
    Point to = curve_get_point (curve, (i + 1.0) / PIECES);
    Point run = { to.x - from.x, to.y - from.y };
    double along = ((x - from.x) * run.x + (y - from.y) * run.y) / MAX (run.x * run.x + run.y * run.y, 1e-9);
    along = CLAMP (along, 0, 1);
    least = fmin (least, hypot (from.x + along * run.x - x, from.y + along * run.y - y));
  }
  return least;
}

static const Link *
pick_link (const Sheet *sheet, const Labels *labels, double x, double y)
{
  const Link *nearest = nullptr;
  double least = REACH;

  for (guint i = 0; i < sheet->links->len; i++) {
    const Link *link = &g_array_index (sheet->links, Link, i);
    double distance = rect_contains (get_cost_rect (labels, i), x, y) ? 0 : measure_to_link (sheet, link, x, y);
    if (distance < least) {
      least = distance;
      nearest = link;
    }
  }
  return nearest;
}

Site
graph_sites_locate (const Sheet *sheet, const Labels *labels, double x, double y)
{
  if (sheet->layout == nullptr || !rect_contains (rect_inset (sheet->area, 4), x, y))
    return (Site){ SITE_NONE };

  const Graph *graph = sheet->problem->graph;
  Site site = { SITE_PLACE, sheet_pick (sheet, x, y), END_NONE, camera_world_x (&sheet->camera, x),
                camera_world_y (&sheet->camera, y) };
  if (site.index != NO_VERTEX)
    return site;

  const Link *link = pick_link (sheet, labels, x, y);
  for (site.index = 0; link && site.index < graph->n_edges; site.index++) {
    site.type = SITE_LINK;
    if (is_drawn_as (sheet, &graph->edges[site.index], link))
      return site;
  }
  return (Site){ SITE_SPACE, 0, END_NONE, site.x, site.y };
}

static Outline
outline_vertex (const Sheet *sheet, guint32 vertex)
{
  Point point = sheet_locate (sheet, vertex);
  double radius = sheet_get_radius (sheet, vertex) + 2;

  return (Outline){ rect_around (point.x, point.y, 2 * radius, 2 * radius), radius };
}

static Outline
outline_link (const Sheet *sheet, const Labels *labels, guint index)
{
  Point curve[4];

  if (get_cost_rect (labels, index).width > 0)
    return (Outline){ rect_inset (get_cost_rect (labels, index), -1), 4 };
  sheet_get_curve (sheet, &g_array_index (sheet->links, Link, index), curve);

  Point middle = curve_get_point (curve, 0.5);
  return (Outline){ rect_around (middle.x, middle.y, 10, 10), 5 };
}

Outline
graph_sites_outline (const Sheet *sheet, const Labels *labels, Site site)
{
  const Graph *graph = sheet->layout ? sheet->problem->graph : nullptr;

  if (graph && site.type == SITE_PLACE && site.index < graph->n_vertices)
    return outline_vertex (sheet, site.index);
  for (guint i = 0; graph && site.type == SITE_LINK && site.index < graph->n_edges && i < sheet->links->len; i++)
    if (is_drawn_as (sheet, &graph->edges[site.index], &g_array_index (sheet->links, Link, i)))
      return outline_link (sheet, labels, i);
  return (Outline){};
}

void
graph_sites_list (const Sheet *sheet, const Labels *labels, bool with_links, double x, double y, GArray *targets)
{
  Rect around = sheet->n_on_screen <= MOST_LISTED
                  ? sheet->area
                  : rect_around (x, CLAMP (y, sheet->area.y, sheet->area.y + sheet->area.height), 2 * NEIGHBOURHOOD,
                                 2 * NEIGHBOURHOOD);

  for (guint i = 0; sheet->layout && i < sheet->n_on_screen; i++) {
    Point point = g_array_index (sheet->points, Point, i);
    if (!rect_contains (around, point.x, point.y))
      continue;

    Outline outline = outline_vertex (sheet, sheet_get_vertex (sheet, i));
    targets_add (targets, (ClickTarget){ CLICK_PLACE, sheet_get_vertex (sheet, i), outline.rect, outline.radius });
  }
  for (guint i = 0; sheet->layout && with_links && i < sheet->links->len; i++) {
    const Link *link = &g_array_index (sheet->links, Link, i);
    Outline outline = outline_link (sheet, labels, i);
    if (rect_contains (around, rect_middle_x (outline.rect), rect_middle_y (outline.rect)))
      targets_add_named (targets, (ClickTarget){ .rect = outline.rect, .radius = outline.radius },
                         _ ("Arc from %s to %s, cost %s"), graph_get_name (sheet->problem->graph, link->from),
                         graph_get_name (sheet->problem->graph, link->to), sheet_format_cost (sheet, link).text);
  }
}

Problem *
graph_sites_pin (const Problem *problem)
{
  const Layout *layout = layout_peek (((const GraphProblem *) problem)->graph);
  bool has_news = layout && layout->points && (layout->homes || layout->graph->frame.spacing == 0);

  return has_news ? graph_editor_pin (problem, layout->points, layout->frame) : nullptr;
}

Problem *
graph_sites_take_drag (const Problem *problem)
{
  Layout *layout = layout_peek (((const GraphProblem *) problem)->graph);
  Problem *dragged = layout && layout->homes ? graph_sites_pin (problem) : nullptr;

  if (dragged)
    layout_put_back (layout);
  return dragged;
}
