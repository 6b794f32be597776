#include "draw/painter.h"
#include "draw/text.h"
#include "support.h"

constexpr int SIDE = 300;

typedef struct {
  const char *text;
  const char *options;
  const char *terms; /* of the default heuristic at the start */
} Sample;

static const Sample samples[] = {
  { "11111\n011*1\n00111\n00001\n00000\n", "--format knights", "1 black + 0 white out of place" },
  { "4\n10 20 40 30\n", "--format pancake", "1 gap in the stack + 1 at the plate" },
  { "1 1 1 1 1 1 1 2 2 1 1 2 2 3 3 2 2 2 3 3 2 3 3 3", "--format rotation", "8 centre cells − 7 alike" },
  { "%%%%%%%%\n%.. P .%\n%%%%%%%%\n", "--goal all-dots", "2 to the nearest dot + a tree of 5" },
};

/* A digest of the picture: of the large board, or of the small one if `look` is one. */
static char *
paint (const BoardScene *scene, Look look)
{
  const Painter *painter = painter_find (scene->problem);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  g_autoptr (Fonts) fonts = fonts_new (nullptr);
  Canvas canvas = { cairo_create (surface), palette_get (false), fonts };
  Rect box =
    rect_round (rect_fit ((Rect){ 0, 0, SIDE, look < N_LOOKS ? 48 : SIDE }, painter->get_aspect (scene->problem)));

  if (look < N_LOOKS)
    painter->paint_thumb (&canvas, scene->problem, scene->state, box, look);
  else
    painter->paint_board (&canvas, scene, box);
  g_assert_cmpint (cairo_status (canvas.cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);

  char *digest = g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (surface),
                                              (gsize) SIDE * cairo_image_surface_get_stride (surface));
  cairo_destroy (canvas.cr);
  cairo_surface_destroy (surface);
  return digest;
}

static void
test_every_difference_shows (gconstpointer data)
{
  const Sample *sample = data;
  g_autoptr (Problem) problem = load (sample->text, sample->options);
  g_autoptr (Run) run = solve (problem, "");
  g_autoptr (Path) path = run_dup_solution (run);
  g_autoptr (GHashTable) pictures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, nullptr);
  g_autofree char *terms = painter_find (problem)->explain (problem, run->spec.heuristic, run->space->start);

  g_assert_cmpstr (terms, ==, sample->terms);
  g_assert_true (g_hash_table_add (pictures, paint (&(BoardScene){ problem, run->space->start }, N_LOOKS)));
  for (guint i = 0; i < path->length; i++) {
    BoardScene scene = { problem, path_get_state (path, i), run->spec.heuristic, .progress = 1 };

    g_assert_true (g_hash_table_add (pictures, paint (&scene, N_LOOKS)));
    g_assert_true (g_hash_table_add (pictures, paint (&scene, LOOK_OPEN)));
    g_assert_true (g_hash_table_add (pictures, paint (&scene, LOOK_PRUNED)));
    for (guint quarter = 1; i > 0 && quarter < 4; quarter++) {
      scene.from = path_get_state (path, i - 1);
      scene.progress = quarter / 4.0;
      g_assert_true (g_hash_table_add (pictures, paint (&scene, N_LOOKS)));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  for (guint i = 0; i < G_N_ELEMENTS (samples); i++) {
    g_autofree char *name =
      g_strconcat ("/puzzle-painters/every-difference-shows/", strchr (samples[i].options, ' ') + 1, nullptr);
    g_test_add_data_func (name, &samples[i], test_every_difference_shows);
  }
  return g_test_run ();
}
