/* A poster as the bytes of a file: one step as PNG, SVG or PDF, or a stretch of steps as a GIF. */
#pragma once

#include "draw/poster.h"
#include "player/errand.h"

constexpr int SMALLEST_SIDE = 400;
constexpr int LARGEST_SIDE = 8192;
constexpr int LARGEST_GIF_SIDE = 4096;
#define SLIDE_AREA ((Rect) { 0, 0, 1024, 576 })
constexpr int USUAL_FRAMES = 150;
constexpr int MOST_FRAMES = 2000;
constexpr int USUAL_FRAME_RATE = 8;
constexpr int HIGHEST_FRAME_RATE = 50;

typedef enum { PICTURE_PNG, PICTURE_SVG, PICTURE_PDF, PICTURE_GIF, N_PICTURE_FORMATS } PictureFormat;

/* ".png" */
extern const char *const picture_suffixes[N_PICTURE_FORMATS];

typedef struct {
  PictureFormat format;
  Rect area;
  guint scale; /* pixels to a unit of the area, in PNG and GIF */
  bool dark;
  const char *font; /* borrowed; null for the default */

  /* Each lane's step, or its last one in an animation. A run that ends sooner shows its end. */
  guint64 steps[MAX_LANES];
  /* For an animation. If it has more steps than frames, they are sampled evenly. */
  guint64 first;
  guint most_frames;
  guint frame_rate;
} Picture;

#define PICTURE_DEFAULT ((Picture) { .scale = 1, .most_frames = USUAL_FRAMES, .frame_rate = USUAL_FRAME_RATE })

/* Computes the poster's runs and moves the steps that they show. */
GBytes *picture_make (const Picture *self, const Poster *poster, const Progress *progress, GError **error);
