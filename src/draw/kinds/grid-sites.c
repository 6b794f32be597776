#include "draw/kinds/grid-sites.h"

#include <glib/gi18n.h>
#include <math.h>

static bool
is_on_mark (const Map *map, const Camera *camera, guint32 cell, double x, double y)
{
  Rect rect = grid_sites_get_rect (map, camera, cell);
  return rect_contains (rect, x, y) || hypot (rect_middle_x (rect) - x, rect_middle_y (rect) - y) <= SMALLEST_MARK;
}

Site
grid_sites_locate (gpointer data, const Scene *scene, Rect area, double x, double y)
{
  const Grid *grid = (const Grid *) scene->run->problem;
  const Map *map = grid->map;

  if (scene->camera->scale == 0)
    return (Site){ SITE_NONE };

  Rect seen = scene->camera->area;
  double column = camera_world_x (scene->camera, CLAMP (x, seen.x, seen.x + seen.width));
  double row = camera_world_y (scene->camera, CLAMP (y, seen.y, seen.y + seen.height));
  bool inside = rect_contains (seen, x, y) && rect_contains ((Rect){ 0, 0, map->width, map->height }, column, row);
  End end = is_on_mark (map, scene->camera, grid->goal, x, y)    ? END_GOAL
            : is_on_mark (map, scene->camera, grid->start, x, y) ? END_START
                                                                 : END_NONE;
  return (Site){ inside || end != END_NONE ? SITE_PLACE : SITE_SPACE,
                 map_cell (map, (guint) CLAMP (column, 0, map->width - 1), (guint) CLAMP (row, 0, map->height - 1)),
                 end };
}

Outline
grid_sites_outline (gpointer data, const Scene *scene, Rect area, Site site)
{
  double scale = scene->camera->scale;
  guint brush = scene->sketch->brush;
  guint before = (brush - 1) / 2;

  if (site.type != SITE_PLACE || site.end != END_NONE)
    return (Outline){};

  Rect rect = grid_sites_get_rect (((const Grid *) scene->run->problem)->map, scene->camera, site.index);
  return (Outline){ rect_round (
    (Rect){ rect.x - before * scale, rect.y - before * scale, MAX (brush * scale, 2), MAX (brush * scale, 2) }) };
}

void
grid_sites_list_targets (gpointer data, const Scene *scene, Rect area, double x, double y, GArray *targets)
{
  static constexpr int moves[][2] = { { 0, -1 }, { -1, 0 }, { 0, 0 }, { 1, 0 }, { 0, 1 } };
  const Camera *camera = scene->camera;
  const Map *map = ((const Grid *) scene->run->problem)->map;
  Rect seen = rect_inset (camera->area, 1);

  if (camera->scale == 0)
    return;

  int column = (int) CLAMP (camera_world_x (camera, CLAMP (x, seen.x, seen.x + seen.width)), 0, map->width - 1);
  int row = (int) CLAMP (camera_world_y (camera, CLAMP (y, seen.y, seen.y + seen.height)), 0, map->height - 1);
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++) {
    guint across = column + moves[i][0];
    guint down = row + moves[i][1];
    if (across >= map->width || down >= map->height)
      continue;

    ClickTarget target = { CLICK_PLACE,
                           map_cell (map, across, down),
                           { camera_screen_x (camera, across), camera_screen_y (camera, down), camera->scale,
                             camera->scale } };
    if (map->costs[target.id])
      targets_add (targets, target);
    else
      targets_add_named (targets, target, _ ("Wall at %u,%u"), across, down);
  }
}
