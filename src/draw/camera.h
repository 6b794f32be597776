/* Which part of a view's world is on screen. All zero shows the whole. */
#pragma once

#include "draw/canvas.h"

typedef struct {
  bool moved;   /* the user has panned or zoomed since the last fit */
  bool follow;  /* keep the current node in sight */
  bool steady;  /* neither follow nor fit anew, though the world changes */
  double scale; /* pixels to a unit of the world */
  double x;     /* the point of the world in the middle of the area */
  double y;

  /* As of the last frame. */
  Rect area;
  Rect world;
  double min_scale;
  double max_scale;
  bool tracking;
  double tracked_x;
  double tracked_y;
} Camera;

/* For a view, at the start of each frame. A fit is never larger than `max_fit`, nor a zoom than `max_scale`. */
void camera_frame (Camera *self, Rect area, Rect world, double max_fit, double max_scale);

/* In its place, for a view that rests on a part of its world rather than on the whole. */
typedef struct {
  double scale;
  double x;
  double y;
} Rest;

void camera_frame_part (Camera *self, Rect area, Rect world, Rest rest, double min_scale, double max_scale);
/* For a view, next: if following, and the point has moved near the edge or beyond it, brings it to the middle. */
void camera_track (Camera *self, double x, double y);

/* In pixels. */
void camera_pan (Camera *self, double dx, double dy);
/* Keeps in place what is at the pixel `x`, `y`. */
void camera_zoom (Camera *self, double factor, double x, double y);
/* Keeps in place the node that is followed, or else the middle. */
void camera_zoom_in_place (Camera *self, double factor);

static inline double
camera_screen_x (const Camera *self, double world_x)
{
  return rect_middle_x (self->area) + (world_x - self->x) * self->scale;
}

static inline double
camera_screen_y (const Camera *self, double world_y)
{
  return rect_middle_y (self->area) + (world_y - self->y) * self->scale;
}

static inline double
camera_world_x (const Camera *self, double screen_x)
{
  return self->x + (screen_x - rect_middle_x (self->area)) / self->scale;
}

static inline double
camera_world_y (const Camera *self, double screen_y)
{
  return self->y + (screen_y - rect_middle_y (self->area)) / self->scale;
}
