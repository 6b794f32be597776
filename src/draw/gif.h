/* An animated GIF that loops, made in memory by giflib. Each frame stores just what has changed since the last. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct Gif Gif;

/* Appends to `bytes`, which it borrows. They are complete once it is freed. */
Gif *gif_new (GByteArray *bytes, int width, int height);
void gif_free (Gif *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Gif, gif_free)

/* `image` is in CAIRO_FORMAT_RGB24, and of the animation's size. */
bool gif_add_frame (Gif *self, cairo_surface_t *image, guint hundredths, GError **error);
