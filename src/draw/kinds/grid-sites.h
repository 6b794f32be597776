/* Where the cells of a grid are on screen, for the pointer, the cursor and the tools. */
#pragma once

#include "draw/view.h"
#include "problems/grid/grid.h"

#include <math.h>

/* The radius of the start and the goal, however small the cells. */
constexpr int SMALLEST_MARK = 7;

/* On whole pixels. */
static inline Rect
grid_sites_get_rect (const Map *map, const Camera *camera, guint32 cell)
{
  guint column = map_x (map, cell);
  guint row = map_y (map, cell);
  double x = round (camera_screen_x (camera, column));
  double y = round (camera_screen_y (camera, row));

  return (Rect) { x, y, round (camera_screen_x (camera, column + 1)) - x,
                  round (camera_screen_y (camera, row + 1)) - y };
}

/* As a view's. The targets are the cell nearest to the point and the four beside it. */
Site grid_sites_locate (gpointer data, const Scene *scene, Rect area, double x, double y);
Outline grid_sites_outline (gpointer data, const Scene *scene, Rect area, Site site);
void grid_sites_list_targets (gpointer data, const Scene *scene, Rect area, double x, double y, GArray *targets);
