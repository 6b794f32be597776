#include "draw/gif.h"

#include <gif_lib.h>
#include <gio/gio.h>
#include <string.h>

constexpr int RGB = 0xffffff;
/* The last index of a frame's table stands for a pixel that stays. */
constexpr int MOST_COLOURS = 255;

struct Gif {
  GifFileType *file;
  int width;
  int height;
  guint32 *shown; /* the last frame */
};

/* A colour among the pixels that have changed. */
typedef struct {
  guint32 colour;
  guint32 count;
  guint32 distance; /* to the nearest in the table */
  guint8 nearest;
} Tint;

typedef struct {
  int left;
  int top;
  int right; /* these two are inclusive */
  int bottom;
  GArray *tints;
  guint32 *by_pixel; /* an index of `tints` from 1, or 0 where nothing has changed */
} Change;

static int
write_cb (GifFileType *file, const GifByteType *data, int length)
{
  g_byte_array_append (file->UserData, data, length);
  return length;
}

Gif *
gif_new (GByteArray *bytes, int width, int height)
{
  static const GifByteType forever[] = { 1, 0, 0 };
  Gif *self = g_new (Gif, 1);
  int code;

  *self = (Gif){ EGifOpen (bytes, write_cb, &code), width, height, g_new (guint32, (gsize) width * height) };
  if (self->file == nullptr)
    g_error ("%s", GifErrorString (code));
  /* No colour is this, so the first frame is whole. */
  memset (self->shown, 0xff, (gsize) width * height * sizeof *self->shown);
  EGifSetGifVersion (self->file, true);
  EGifPutScreenDesc (self->file, width, height, 8, 0, nullptr);
  EGifPutExtensionLeader (self->file, APPLICATION_EXT_FUNC_CODE);
  EGifPutExtensionBlock (self->file, 11, "NETSCAPE2.0");
  EGifPutExtensionBlock (self->file, sizeof forever, forever);
  EGifPutExtensionTrailer (self->file);
  return self;
}

void
gif_free (Gif *self)
{
  EGifCloseFile (self->file, nullptr);
  g_free (self->shown);
  g_free (self);
}

static void
find_change (Gif *self, cairo_surface_t *image, Change *change)
{
  g_autoptr (GHashTable) known = g_hash_table_new (nullptr, nullptr);
  guint32 last_colour = G_MAXUINT32;
  guint index = 0;

  for (int y = 0; y < self->height; y++) {
    const guint32 *row =
      (const guint32 *) (cairo_image_surface_get_data (image) + (gsize) y * cairo_image_surface_get_stride (image));
    for (int x = 0; x < self->width; x++) {
      gsize pixel = (gsize) y * self->width + x;
      guint32 colour = row[x] & RGB;
      if (colour == self->shown[pixel])
        continue;
      if (colour != last_colour)
        index = GPOINTER_TO_UINT (g_hash_table_lookup (known, GUINT_TO_POINTER (colour)));
      if (index == 0) {
        index = g_array_append_vals (change->tints, &(Tint){ colour, 0, 1 << 20 }, 1)->len;
        g_hash_table_insert (known, GUINT_TO_POINTER (colour), GUINT_TO_POINTER (index));
      }
      g_array_index (change->tints, Tint, index - 1).count++;
      self->shown[pixel] = last_colour = colour;
      change->by_pixel[pixel] = index;
      change->left = MIN (change->left, x);
      change->right = MAX (change->right, x);
      change->top = MIN (change->top, y);
      change->bottom = y;
    }
  }
}

static GifColorType
split (guint32 colour)
{
  return (GifColorType){ colour >> 16, colour >> 8 & 0xff, colour & 0xff };
}

static guint32
measure_distance (GifColorType a, GifColorType b)
{
  return (a.Red - b.Red) * (a.Red - b.Red) + (a.Green - b.Green) * (a.Green - b.Green) +
         (a.Blue - b.Blue) * (a.Blue - b.Blue);
}

/* Takes, each time, the colour whose pixels are furthest off in all. So flat areas keep their very colours, and do not
 * flicker from frame to frame as they would with the averages that a median cut gives. */
static int
choose_colours (GArray *tints, GifColorType *table)
{
  Tint *all = (Tint *) tints->data;
  int n_colours = 0;

  for (; n_colours < MIN (MOST_COLOURS, (int) tints->len); n_colours++) {
    const Tint *worst = all;
    for (const Tint *tint = all; tint < all + tints->len; tint++)
      if ((guint64) tint->count * tint->distance > (guint64) worst->count * worst->distance)
        worst = tint;
    table[n_colours] = split (worst->colour);
    for (Tint *tint = all; tint < all + tints->len; tint++) {
      guint32 distance = measure_distance (split (tint->colour), table[n_colours]);
      if (distance < tint->distance)
        *tint = (Tint){ tint->colour, tint->count, distance, n_colours };
    }
  }
  return n_colours;
}

static bool
put_frame (Gif *self, const Change *change, guint hundredths)
{
  GifColorType table[MOST_COLOURS + 1] = {};
  int clear = choose_colours (change->tints, table);
  int bits = MAX ((int) g_bit_storage (clear), 2);
  ColorMapObject map = { 1 << bits, bits, false, table };
  GraphicsControlBlock control = { DISPOSE_DO_NOT, false, (int) hundredths, clear };
  GifByteType extension[4];
  int width = change->right - change->left + 1;
  g_autofree GifPixelType *line = g_new (GifPixelType, width);

  if (!EGifPutExtension (self->file, GRAPHICS_EXT_FUNC_CODE, (int) EGifGCBToExtension (&control, extension),
                         extension) ||
      !EGifPutImageDesc (self->file, change->left, change->top, width, change->bottom - change->top + 1, false, &map))
    return false;
  for (int y = change->top; y <= change->bottom; y++) {
    const guint32 *indices = change->by_pixel + (gsize) y * self->width + change->left;
    for (int x = 0; x < width; x++)
      line[x] = indices[x] ? g_array_index (change->tints, Tint, indices[x] - 1).nearest : clear;
    if (!EGifPutLine (self->file, line, width))
      return false;
  }
  return true;
}

bool
gif_add_frame (Gif *self, cairo_surface_t *image, guint hundredths, GError **error)
{
  g_autoptr (GArray) tints = g_array_new (false, false, sizeof (Tint));
  g_autofree guint32 *by_pixel = g_new0 (guint32, (gsize) self->width * self->height);
  Change change = { self->width, self->height, 0, 0, tints, by_pixel };

  cairo_surface_flush (image);
  find_change (self, image, &change);
  if (tints->len == 0)
    change.left = change.top = 0;
  if (put_frame (self, &change, hundredths))
    return true;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, GifErrorString (self->file->Error));
  return false;
}
