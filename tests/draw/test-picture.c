#include "draw/picture.h"
#include "draw/views/views.h"
#include "support.h"

#include <gif_lib.h>

#define MAZE "S..#....\n.#.#.##.\n.#...#.G\n"
constexpr int WIDTH = 480;
constexpr int HEIGHT = 400;

static GBytes *
make (Picture picture, const char *text, const char *options, const Progress *progress, GError **error)
{
  g_autoptr (Problem) problem = load (text, options);
  g_autoptr (Run) run = solve (problem, options);
  g_autoptr (Pane) pane = pane_new (views_find (run, nullptr));
  Poster poster = { "<a> & b", 1, { { run, .selected = NO_NODE, .progress = 1 } }, { pane } };

  picture.area = (Rect){ 0, 0, WIDTH, HEIGHT };
  return picture_make (&picture, &poster, progress ? progress : &(Progress){}, error);
}

static Picture
picture_of (PictureFormat format, guint64 step)
{
  Picture picture = PICTURE_DEFAULT;

  picture.format = format;
  picture.steps[0] = step;
  return picture;
}

static cairo_status_t
read_png_cb (void *stream, unsigned char *data, unsigned int length)
{
  return g_input_stream_read (stream, data, length, nullptr, nullptr) == length ? CAIRO_STATUS_SUCCESS
                                                                                : CAIRO_STATUS_READ_ERROR;
}

static int
read_gif_cb (GifFileType *file, GifByteType *data, int length)
{
  return (int) g_input_stream_read (file->UserData, data, length, nullptr, nullptr);
}

static cairo_surface_t *
make_image (Picture picture)
{
  g_autoptr (GBytes) bytes = make (picture, MAZE, nullptr, nullptr, nullptr);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return cairo_image_surface_create_from_png_stream (read_png_cb, stream);
}

static void
lay_frame (GifFileType *file, int index, GifColorType *screen)
{
  const SavedImage *image = &file->SavedImages[index];
  const GifImageDesc *place = &image->ImageDesc;
  GraphicsControlBlock control;

  DGifSavedExtensionToGCB (file, index, &control);
  for (int i = 0; i < place->Width * place->Height; i++)
    if (image->RasterBits[i] != control.TransparentColor)
      screen[(place->Top + i / place->Width) * WIDTH + place->Left + i % place->Width] =
        place->ColorMap->Colors[image->RasterBits[i]];
}

static void
assert_shows_step (const GifColorType *screen, guint64 step)
{
  cairo_surface_t *still = make_image (picture_of (PICTURE_PNG, step));
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (still);
  int n_exact = 0;
  int worst = 0;

  for (int i = 0; i < WIDTH * HEIGHT; i++) {
    int off = abs (screen[i].Red - (int) (pixels[i] >> 16 & 0xff)) +
              abs (screen[i].Green - (int) (pixels[i] >> 8 & 0xff)) + abs (screen[i].Blue - (int) (pixels[i] & 0xff));
    n_exact += off == 0;
    worst = MAX (worst, off);
  }
  g_assert_cmpint (n_exact, >, WIDTH * HEIGHT * 0.95);
  g_assert_cmpint (worst, <, 64);
  cairo_surface_destroy (still);
}

static void
test_a_gif_shows_the_chosen_steps (void)
{
  Picture picture = picture_of (PICTURE_GIF, 11);

  picture.first = 2;
  picture.most_frames = 4;

  g_autoptr (GBytes) bytes = make (picture, MAZE, nullptr, nullptr, nullptr);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autofree GifColorType *screen = g_new0 (GifColorType, WIDTH * HEIGHT);
  GifFileType *file = DGifOpen (stream, read_gif_cb, nullptr);

  g_assert_cmpint (DGifSlurp (file), ==, GIF_OK);
  g_assert_cmpint (file->ImageCount, ==, 4);
  for (int frame = 0; frame < file->ImageCount; frame++) {
    lay_frame (file, frame, screen);
    assert_shows_step (screen, 2 + 3 * frame);
  }
  g_assert_cmpint (file->SavedImages[1].ImageDesc.Width, <, WIDTH);
  DGifCloseFile (file, nullptr);
}

static void
test_scale_multiplies_the_pixels (void)
{
  Picture picture = picture_of (PICTURE_PNG, 3);
  g_autoptr (GError) error = nullptr;

  picture.scale = 2;
  cairo_surface_t *image = make_image (picture);
  g_assert_cmpint (cairo_image_surface_get_width (image), ==, 2 * WIDTH);
  g_assert_cmphex (((guint32 *) cairo_image_surface_get_data (image))[4 * WIDTH * HEIGHT - 1] & 0xffffff, ==,
                   palette_get (false)->window);
  cairo_surface_destroy (image);
  picture.scale = 100;
  g_assert_null (make (picture, MAZE, nullptr, nullptr, &error));
  g_assert_nonnull (strstr (error->message, "at most 8,192"));
}

static bool
holds (GBytes *bytes, const char *text)
{
  const char *data = g_bytes_get_data (bytes, nullptr);

  for (gsize i = 0; i + strlen (text) <= g_bytes_get_size (bytes); i++)
    if (data[i] == text[0] && memcmp (data + i, text, strlen (text)) == 0)
      return true;
  return false;
}

static void
test_svg_and_pdf_are_shapes_throughout (void)
{
  static const char *const samples[][2] = {
    { MAZE, nullptr },
    { "4 1 3\n7 2 6\n5 8 0\n", nullptr },
    { "from to cost\n<S> G&H 1\n\nnode x y\n<S> 0 0\nG&H 1 1\n", "--format edges --start <S> --goal G&H" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++) {
    g_autoptr (GBytes) svg = make (picture_of (PICTURE_SVG, 2), samples[i][0], samples[i][1], nullptr, nullptr);
    g_autoptr (GBytes) pdf = make (picture_of (PICTURE_PDF, 2), samples[i][0], samples[i][1], nullptr, nullptr);
    g_autoptr (GMarkupParseContext) parser = g_markup_parse_context_new (&(GMarkupParser){}, 0, nullptr, nullptr);

    g_assert_true (
      g_markup_parse_context_parse (parser, g_bytes_get_data (svg, nullptr), g_bytes_get_size (svg), nullptr));
    g_assert_true (g_markup_parse_context_end_parse (parser, nullptr));
    g_assert_true (holds (svg, "viewBox=\"0 0 480 400\"") && holds (svg, "glyph"));
    g_assert_false (holds (svg, "<image"));
    g_assert_true (holds (pdf, "%PDF-") && holds (pdf, "/FontFile") && holds (pdf, "%%EOF"));
    g_assert_false (holds (pdf, "/Subtype /Image"));
  }
}

static void
cancel_part_way_cb (double fraction, gpointer cancellable)
{
  if (fraction > 0.2)
    g_cancellable_cancel (cancellable);
}

static void
test_an_animation_can_be_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = nullptr;

  g_assert_null (make (picture_of (PICTURE_GIF, STEP_END), MAZE, nullptr,
                       &(Progress){ cancellable, cancel_part_way_cb, cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/draw/picture/a-gif-shows-the-chosen-steps", test_a_gif_shows_the_chosen_steps);
  g_test_add_func ("/draw/picture/scale-multiplies-the-pixels", test_scale_multiplies_the_pixels);
  g_test_add_func ("/draw/picture/svg-and-pdf-are-shapes-throughout", test_svg_and_pdf_are_shapes_throughout);
  g_test_add_func ("/draw/picture/an-animation-can-be-cancelled", test_an_animation_can_be_cancelled);
  return g_test_run ();
}
