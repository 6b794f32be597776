#include "draw/camera.h"

/* The share of the area, on each side, in which a followed node makes the camera move. */
constexpr double MARGIN = 0.12;

void
camera_frame_part (Camera *self, Rect area, Rect world, Rest rest, double min_scale, double max_scale)
{
  self->area = area;
  self->min_scale = min_scale;
  self->max_scale = max_scale;
  if (self->moved) {
    self->scale = CLAMP (self->scale, min_scale, max_scale);
    self->x = CLAMP (self->x, world.x, world.x + world.width);
    self->y = CLAMP (self->y, world.y, world.y + world.height);
  } else {
    self->scale = rest.scale;
    self->x = rest.x;
    self->y = rest.y;
  }
}

void
camera_frame (Camera *self, Rect area, Rect world, double max_fit, double max_scale)
{
  if (self->steady && !self->moved && self->world.width > 0)
    world = self->world;
  self->world = world;

  double fit = MIN (MAX (area.width, 1) / world.width, MAX (area.height, 1) / world.height);
  Rest rest = { MIN (fit, max_fit), rect_middle_x (world), rect_middle_y (world) };

  camera_frame_part (self, area, world, rest, rest.scale / 2, MAX (max_scale, rest.scale));
}

void
camera_track (Camera *self, double x, double y)
{
  Rect safe = rect_inset (self->area, MARGIN * MIN (self->area.width, self->area.height));
  bool is_news = !self->tracking || x != self->tracked_x || y != self->tracked_y;

  self->tracking = self->follow;
  self->tracked_x = x;
  self->tracked_y = y;
  if (is_news && self->follow && !self->steady && self->moved &&
      !rect_contains (safe, camera_screen_x (self, x), camera_screen_y (self, y))) {
    self->x = x;
    self->y = y;
  }
}

void
camera_pan (Camera *self, double dx, double dy)
{
  if (self->scale == 0)
    return;
  self->moved = true;
  self->follow = false;
  self->x -= dx / self->scale;
  self->y -= dy / self->scale;
}

void
camera_zoom (Camera *self, double factor, double x, double y)
{
  if (self->scale == 0)
    return;

  double world_x = camera_world_x (self, x);
  double world_y = camera_world_y (self, y);
  self->moved = true;
  self->scale = CLAMP (self->scale * factor, self->min_scale, self->max_scale);
  self->x += world_x - camera_world_x (self, x);
  self->y += world_y - camera_world_y (self, y);
}

void
camera_zoom_in_place (Camera *self, double factor)
{
  camera_zoom (self, factor, self->tracking ? camera_screen_x (self, self->tracked_x) : rect_middle_x (self->area),
               self->tracking ? camera_screen_y (self, self->tracked_y) : rect_middle_y (self->area));
  self->tracking = false;
}
