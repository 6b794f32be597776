#include "draw/views/rows.h"

#include <math.h>

constexpr int ROW_GAP = 19;
constexpr double MIN_SCALE = 0.2;
constexpr int MAX_SCALE = 3;

Rows
rows_frame (const Scene *scene, Rect area, double width, guint n_rows)
{
  Camera *camera = scene->camera;
  Rows rows = { thumb_get_size (scene->run->problem) };
  guint length;

  search_get_lineage (scene->run->search, &length);
  rows.height = MAX (rows.thumb.height, 36) + ROW_GAP;

  /* At rest the area holds a whole number of rows, the last of which is no higher than the current node's children. */
  double n_fitting = MAX (ceil (area.height / rows.height - 0.25), 3);
  double top = MAX (length + 1 - n_fitting, 0);
  Rest rest = { MAX (area.height / (n_fitting * rows.height), MIN_SCALE), 0, (top + n_fitting / 2) * rows.height };
  Rect world = { -width / 2, 0, width, MAX (MAX (n_rows, length + 1), n_fitting) * rows.height };

  camera_frame_part (camera, area, world, rest, MIN_SCALE, MAX_SCALE);

  double reach = area.height / camera->scale / 2;
  if (camera->moved && camera->follow)
    camera->y = CLAMP (camera->y, (length + 1) * rows.height - reach, (length - 1) * rows.height + reach);
  camera->y = MAX (MIN (camera->y, world.height - reach), reach);

  rows.first = (guint) MAX ((camera->y - reach) / rows.height + 1e-6, 0);
  rows.last = (guint) ((camera->y + reach) / rows.height - 1e-6);
  return rows;
}

double
rows_get_y (const Rows *self, const Camera *camera, guint depth)
{
  return round (camera_screen_y (camera, (depth + 0.5) * self->height));
}
