#include "draw/picture.h"

#include "draw/gif.h"
#include "draw/text.h"
#include "player/numbers.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

/* In hundredths of a second: an animation rests on its first frame, and longer on its last. */
constexpr int FIRST_REST = 80;
constexpr int LAST_REST = 300;

const char *const picture_suffixes[N_PICTURE_FORMATS] = { ".png", ".svg", ".pdf", ".gif" };

typedef struct {
  const Picture *picture;
  const Poster *poster;
  Fonts *fonts;
  cairo_surface_t *surface;
  GByteArray *bytes;
} Easel;

static cairo_status_t
write_cb (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static bool
check_status (cairo_status_t status, GError **error)
{
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
new_surface (const Picture *self, GByteArray *bytes)
{
  Rect area = self->area;
  cairo_surface_t *surface;

  if (self->format == PICTURE_PDF)
    return cairo_pdf_surface_create_for_stream (write_cb, bytes, area.width, area.height);
  if (self->format == PICTURE_SVG) {
    surface = cairo_svg_surface_create_for_stream (write_cb, bytes, area.width, area.height);
    cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
    return surface;
  }
  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) (area.width * self->scale),
                                        (int) (area.height * self->scale));
  cairo_surface_set_device_scale (surface, self->scale, self->scale);
  return surface;
}

/* No lane is shown beyond `step`. */
static bool
paint (const Easel *self, guint64 step, GError **error)
{
  const Poster *poster = self->poster;
  Canvas canvas = { cairo_create (self->surface), palette_get (self->picture->dark), self->fonts };

  for (guint lane = 0; lane < poster->n_lanes; lane++) {
    Search *search = poster->scenes[lane].run->search;
    search_show (search, MIN (MIN (step, self->picture->steps[lane]), search_get_steps (search)));
  }
  poster_paint (poster, &canvas, self->picture->area);

  cairo_status_t status = cairo_status (canvas.cr);
  cairo_destroy (canvas.cr);
  return check_status (status, error);
}

static bool
write_still (const Easel *self, GError **error)
{
  if (!paint (self, STEP_END, error))
    return false;
  if (self->picture->format == PICTURE_PNG)
    return check_status (cairo_surface_write_to_png_stream (self->surface, write_cb, self->bytes), error);
  cairo_surface_finish (self->surface);
  return check_status (cairo_surface_status (self->surface), error);
}

static bool
write_animation (const Easel *self, const Progress *progress, GError **error)
{
  const Picture *picture = self->picture;
  guint64 last = 0;

  for (guint lane = 0; lane < self->poster->n_lanes; lane++)
    last = MAX (last, MIN (picture->steps[lane], search_get_steps (self->poster->scenes[lane].run->search)));
  if (picture->first > last)
    return option_fail (error, "from", _ ("the animation would end before it begins, at step %s"),
                        count_text (last).text);

  guint64 span = last - picture->first;
  guint n_gaps = (guint) MIN (span, picture->most_frames - 1);
  guint delay = (100 + picture->frame_rate / 2) / picture->frame_rate;
  g_autoptr (Gif) gif =
    gif_new (self->bytes, (int) (picture->area.width * picture->scale), (int) (picture->area.height * picture->scale));

  for (guint frame = 0; frame <= n_gaps; frame++) {
    guint64 step = frame == n_gaps ? last : picture->first + span / n_gaps * frame + span % n_gaps * frame / n_gaps;
    guint rest = frame == n_gaps ? LAST_REST : frame == 0 ? FIRST_REST : 0;
    if (!errand_report (progress, frame, n_gaps + 1, error) || !paint (self, step, error) ||
        !gif_add_frame (gif, self->surface, MAX (delay, rest), error))
      return false;
  }
  return true;
}

GBytes *
picture_make (const Picture *self, const Poster *poster, const Progress *progress, GError **error)
{
  guint largest = self->format == PICTURE_GIF ? LARGEST_GIF_SIDE : LARGEST_SIDE;

  if (MAX (self->area.width, self->area.height) * self->scale > largest) {
    option_fail (error, "size", _ ("a side of this kind of picture has at most %s pixels"), count_text (largest).text);
    return nullptr;
  }
  for (guint lane = 0; lane < poster->n_lanes; lane++)
    if (!errand_compute (progress, poster->scenes[lane].run, self->steps[lane], error))
      return nullptr;

  g_autoptr (Fonts) fonts = fonts_new (self->font);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  Easel easel = { self, poster, fonts, new_surface (self, bytes), bytes };
  bool made = self->format == PICTURE_GIF ? write_animation (&easel, progress, error) : write_still (&easel, error);

  cairo_surface_destroy (easel.surface);
  return made ? g_byte_array_free_to_bytes (g_steal_pointer (&bytes)) : nullptr;
}
