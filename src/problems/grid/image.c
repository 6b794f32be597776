/* Pictures of mazes, as PNG or PGM: a pixel is a cell, and a dark one is a wall. */
#include "problems/grid/grid-formats.h"

#include <glib/gi18n.h>
#include <png.h>
#include <string.h>

constexpr int WHITE = 255;
constexpr int MOST_PGM_WHITE = 65535;

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (png_image, png_image_free)

static bool
is_light (guint64 level, guint64 white)
{
  return 2 * level >= white;
}

static bool
read_png (ProblemFile *file, GError **error)
{
  const Source *source = file->source;
  g_auto (png_image) image = { .version = PNG_IMAGE_VERSION };

  if (png_image_begin_read_from_memory (&image, source->buffer, source->picture_size)) {
    Map *map = map_new (image.width, image.height, source, NO_LINE, error);
    if (!grid_file_take_map (file, map))
      return false;

    /* Left alone, libpng takes 16-bit levels for linear light, which would move the half. */
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    image.format = PNG_FORMAT_GRAY;
    if (png_image_finish_read (&image, &(png_color){ WHITE, WHITE, WHITE }, &map->costs[map_cell (map, 0, 0)],
                               (png_int_32) map->pitch, nullptr)) {
      guint8 *costs = map->costs;
      for (guint32 cell = 0, n_cells = map_n_cells (map); cell < n_cells; cell++)
        costs[cell] = is_light (costs[cell], WHITE);
      return true;
    }
  }
  return source_fail (source, NO_LINE, error, _ ("the PNG picture is damaged or cut short (%s)"), image.message);
}

/* Passes over white space and comments, and stops at the NUL that follows the picture. */
static bool
take_number (const char **at, guint64 *number)
{
  while (g_ascii_isspace (**at) || **at == '#')
    *at += **at == '#' ? strcspn (*at, "\r\n") : 1;
  if (!g_ascii_isdigit (**at))
    return false;
  for (*number = 0; g_ascii_isdigit (**at); ++*at)
    *number = MIN (*number * 10 + (**at - '0'), G_MAXUINT32);
  return true;
}

/* A pixel has `depth` bytes, or is written in digits if that is 0. */
static bool
take_row (const char **at, const char *end, guint depth, guint64 white, guint8 *costs, guint width)
{
  const guint8 *bytes = (const guint8 *) *at;
  guint64 level = 0;

  if (end - *at < (gssize) width * depth)
    return false;
  *at += width * depth;
  for (guint x = 0; x < width; x++) {
    if (depth > 0)
      level = depth == 1 ? bytes[x] : bytes[2 * x] << 8 | bytes[2 * x + 1];
    else if (!take_number (at, &level))
      return false;
    costs[x] = is_light (level, white);
  }
  return true;
}

static bool
read_pgm (ProblemFile *file, GError **error)
{
  const Source *source = file->source;
  const char *at = source->buffer + strlen ("P5");
  const char *end = source->buffer + source->picture_size;
  guint64 width = 0;
  guint64 height = 0;
  guint64 white = 0;

  if (!take_number (&at, &width) || !take_number (&at, &height) || !take_number (&at, &white) || white == 0 ||
      white > MOST_PGM_WHITE)
    return source_fail (source, NO_LINE, error, _ ("a PGM header is the width, the height, and white from 1 to %d"),
                        MOST_PGM_WHITE);

  guint depth = source->buffer[1] == '2' ? 0 : white > WHITE ? 2 : 1;
  Map *map = map_new (width, height, source, NO_LINE, error);
  if (!grid_file_take_map (file, map))
    return false;
  /* One blank ends the header, but a program on Windows may have written two. */
  at += g_str_has_prefix (at, "\r\n") && (guint64) (end - at) == width * height * depth + 2 ? 2 : 1;
  for (guint y = 0; y < height; y++) {
    if (!take_row (&at, end, depth, white, &map->costs[map_cell (map, 0, y)], width))
      return source_fail (source, NO_LINE, error, _ ("the picture breaks off after %u of its %u rows"), y, map->height);
    if (!source_proceed (source, y, height, error))
      return false;
  }
  return true;
}

static bool
read_file (ProblemFile *file, GError **error)
{
  bool is_pgm = file->source->buffer[0] == 'P';

  file->spelling = is_pgm ? N_ ("PGM picture") : N_ ("PNG picture");
  return is_pgm ? read_pgm (file, error) : read_png (file, error);
}

static Fit
recognize (const Source *source)
{
  return FIT_CERTAIN;
}

const Format image_format = {
  .name = "image",
  .label = N_ ("Picture of a maze"),
  .recognize = recognize,
  .read = read_file,
  .get_case = grid_file_get_case,
  .reads_pictures = true,
};
