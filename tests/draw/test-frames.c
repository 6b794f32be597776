/* Whatever a view keeps between frames, its picture of a step is that of a fresh run of so many steps. */
#include "draw/pane.h"
#include "draw/table.h"
#include "draw/text.h"
#include "draw/views/census.h"
#include "draw/views/views.h"
#include "sample-graph.h"
#include "samples.h"
#include "support.h"

constexpr int WIDTH = 460;
constexpr int HEIGHT = 480;

static char *
paint (Pane *pane, const Run *run, Shade shade, Fonts *fonts)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  Canvas canvas = { cairo_create (surface), palette_get (false), fonts };
  Scene scene = { run, .shade = shade, .selected = NO_NODE, .progress = 1 };

  pane_paint (pane, &canvas, &scene, (Rect){ 0, 0, WIDTH, HEIGHT }, 0);
  g_assert_cmpint (cairo_status (canvas.cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (canvas.cr);
  cairo_surface_flush (surface);

  char *hash = g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (surface),
                                            (gsize) HEIGHT * cairo_image_surface_get_stride (surface));
  cairo_surface_destroy (surface);
  return hash;
}

static void
assert_frames_rewind (GRand *random, Problem *problem, Algorithm algorithm, guint64 max_steps, Fonts *fonts)
{
  RunSpec spec = random_spec (random, problem, max_steps);
  const ViewClass *views[MAX_VIEWS];

  spec.search.algorithm = algorithm;
  g_autoptr (Run) whole = run_new (problem, &spec, nullptr);
  g_autoptr (Run) fresh = run_new (problem, &spec, nullptr);
  search_advance_to (whole->search, G_MAXUINT64);

  int last = (int) search_get_steps (whole->search);
  guint64 step = g_rand_int_range (random, 0, last + 1);
  search_advance_to (fresh->search, step);
  search_show (fresh->search, step);

  for (guint i = 0, count = views_list (whole, views); i < count; i++) {
    g_autoptr (Pane) used = pane_new (views[i]);
    g_autoptr (Pane) unused = pane_new (views[i]);
    Shade shade = g_rand_int_range (random, 0, SHADE_DIFFERENCE);

    search_show (whole->search, g_rand_int_range (random, 0, last + 1));
    g_autofree char *elsewhere = paint (used, whole, shade, fonts);
    bool moved = search_get_shown (whole->search) != step;
    search_show (whole->search, step);

    g_autofree char *sought = paint (used, whole, shade, fonts);
    g_autofree char *wanted = paint (unused, fresh, shade, fonts);
    if (!g_str_equal (sought, wanted))
      g_error ("the %s of %s on %s differs at step %" G_GUINT64_FORMAT, views[i]->name, run_get_algorithm_label (whole),
               problem->title, step);
    g_assert_true (!moved || !g_str_equal (elsewhere, sought));
  }
}

static char *
read_example (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "resources", "examples", name, nullptr);
  char *text = nullptr;

  g_assert_true (g_file_get_contents (path, &text, nullptr, nullptr));
  return text;
}

static Problem *
make_problem (GRand *random, guint sort)
{
  static const char *const examples[] = { "knights.txt", "pancakes.txt", "rotation.txt", "all-dots.txt" };
  static const char *const options[] = { nullptr,     nullptr, nullptr, "--goal all-dots", "--goal blank-last",
                                         "--moves 8", nullptr, nullptr, "--kth 4",         "--kth 4 --kth-of walks" };
  g_autofree char *text = nullptr;

  if (sort < G_N_ELEMENTS (examples))
    text = read_example (examples[sort]);
  else if (sort == 4)
    text = random_tiles (random, 3 + g_rand_boolean (random), 3, 60);
  else if (sort < 7)
    text = random_maze (random, sort == 5 ? 16 : 500, sort == 5 ? 12 : 300, 0.15, true);
  else
    text = g_strdup (random_graph (random, SAMPLE_VERTICES).text);
  return load (text, options[sort]);
}

static void
test_seeking_gives_the_frame_of_a_fresh_run (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (Fonts) fonts = fonts_new (nullptr);

  for (guint round = 0; round < test_count (3, 1); round++) {
    for (guint sort = 0; sort < 10; sort++) {
      for (Algorithm algorithm = 0; algorithm < N_ALGORITHMS; algorithm++) {
        g_autoptr (Problem) problem = make_problem (random, sort);
        assert_frames_rewind (random, problem, algorithm, 3000, fonts);
      }
    }
  }
}

/* Long enough for the census to keep copies. */
static void
test_the_density_counts_every_node (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (Problem) problem = load ("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3", nullptr);
  g_autoptr (Run) run = solve (problem, "--weight 1.2 --max-steps 100000");
  Census *census = census_new (run);
  g_autofree Bin *wanted = g_new (Bin, CENSUS_BINS * CENSUS_BINS);

  for (guint i = 0; i < 8; i++) {
    guint64 step = g_rand_int_range (random, 0, (int) search_get_steps (run->search) + 1);
    search_show (run->search, step);
    while (census_update (census, 7000) != step)
      ;
    memset (wanted, 0, sizeof (Bin) * CENSUS_BINS * CENSUS_BINS);
    for (NodeId id = 0; search_has_node (run->search, id); id++) {
      Node node = search_get_node (run->search, id);
      Bin *bin = &wanted[(guint) node.g * CENSUS_BINS + (guint) node.h];
      bin->open += node.status == NODE_OPEN;
      bin->closed += node.status == NODE_CLOSED;
    }
    for (guint g = 0; g < CENSUS_BINS; g++)
      g_assert_cmpmem (census_get_column (census, g), sizeof (Bin) * CENSUS_BINS, wanted + g * CENSUS_BINS,
                       sizeof (Bin) * CENSUS_BINS);
  }
  census_free (census);
}

/* The clicks fall all over the pane, and so on every count of folded nodes. */
static void
test_a_click_unfolds_a_subtree (void)
{
  g_autoptr (Fonts) fonts = fonts_new (nullptr);
  g_autoptr (Problem) problem = load ("2 3 4 1 5 x 7 6 8", nullptr);
  g_autoptr (Run) run = solve (problem, "--algorithm bfs");
  g_autoptr (Pane) pane = pane_new (&tree_view);
  Scene scene = { run, .selected = NO_NODE };
  guint n_picked = 0;
  guint64 step;

  search_show (run->search, 20);
  g_autofree char *folded = paint (pane, run, SHADE_F, fonts);
  for (int y = 0; y < HEIGHT; y += 4) {
    for (int x = 0; x < WIDTH; x += 4) {
      Pick pick = pane_pick (pane, &scene, x, y, &step);
      n_picked += pick.state != nullptr;
      g_assert_true (pick.state == nullptr || search_find (run->search, pick.state) == pick.node);
    }
  }
  g_autofree char *unfolded = paint (pane, run, SHADE_F, fonts);
  g_assert_cmpuint (n_picked, >, 100);
  g_assert_cmpstr (folded, !=, unfolded);
}

/* The stretches of ink in a row, between gaps that are wider than any within a word. */
static guint
count_words (const Run *run, int width, Fonts *fonts)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, width, TABLE_ROW_HEIGHT);
  Canvas canvas = { cairo_create (surface), palette_get (false), fonts };
  Scene scene = { run, .selected = NO_NODE };
  guint n_words = 0;
  int last = -width;

  table_paint_row (&canvas, &scene, (Rect){ 0, 0, width, TABLE_ROW_HEIGHT }, search_get_current (run->search), "");
  cairo_destroy (canvas.cr);
  cairo_surface_flush (surface);
  for (int x = 0; x < width; x++) {
    for (int y = 2; y < TABLE_ROW_HEIGHT; y++) {
      if (cairo_image_surface_get_data (surface)[y * cairo_image_surface_get_stride (surface) + x] > 0) {
        n_words += x - last > 6;
        last = x;
      }
    }
  }
  cairo_surface_destroy (surface);
  return n_words;
}

static void
test_long_values_keep_apart (void)
{
  g_autoptr (Fonts) fonts = fonts_new (nullptr);
  g_autoptr (Problem) problem = load ("start: S\ngoal: G\nS A 20583.82\nA G 20583.82\n", nullptr);
  g_autoptr (Run) run = solve (problem, "--heuristic exact");

  search_show (run->search, 2);
  /* The symbol, the name, g, h and f. */
  for (int width = 340; width < 510; width += 20)
    g_assert_cmpuint (count_words (run, width, fonts), ==, 5);
}

/* Counts the lines of pixels that cross a pill, which alone has the colour of rules. */
static guint
count_pill_lines (const Run *run, int height, Fonts *fonts)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, height);
  Palette palette = *palette_get (false);
  Canvas canvas = { cairo_create (surface), &palette, fonts };
  Camera camera = {};
  Scene scene = { run, .camera = &camera, .selected = NO_NODE, .progress = 1 };
  g_autofree void *view = g_malloc0 (stack_view.size);
  guint count = 0;

  palette.rule = 0x00ff00;
  stack_view.paint (view, &canvas, &scene, (Rect){ 0, 0, WIDTH, height });
  stack_view.clear (view);
  cairo_destroy (canvas.cr);
  cairo_surface_flush (surface);

  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  for (int y = 0; y < height; y++) {
    bool crosses = false;
    for (int x = 0; x < WIDTH; x++)
      crosses |= (pixels[y * WIDTH + x] & 0xffffff) == palette.rule;
    count += crosses;
  }
  cairo_surface_destroy (surface);
  return count;
}

static void
test_each_row_of_a_stack_tells_what_it_omits ()
{
  g_autoptr (Problem) problem = load ("9\n3 7 1 9 5 2 8 4 6\n", "--format pancake");
  g_autoptr (Run) run = solve (problem, "--algorithm idastar");
  g_autoptr (Fonts) fonts = fonts_new (nullptr);

  search_show (run->search, 6);
  for (int height = 200; height < 400; height += 13)
    g_assert_cmpuint (count_pill_lines (run, height, fonts), ==, 3 * 18);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/draw/frames/seeking-gives-the-frame-of-a-fresh-run", test_seeking_gives_the_frame_of_a_fresh_run);
  g_test_add_func ("/draw/frames/the-density-counts-every-node", test_the_density_counts_every_node);
  g_test_add_func ("/draw/frames/a-click-unfolds-a-subtree", test_a_click_unfolds_a_subtree);
  g_test_add_func ("/draw/frames/long-values-keep-apart", test_long_values_keep_apart);
  g_test_add_func ("/draw/frames/each-row-of-a-stack-tells-what-it-omits",
                   test_each_row_of_a_stack_tells_what_it_omits);
  return g_test_run ();
}
