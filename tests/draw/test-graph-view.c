#include "draw/kinds/graph-labels.h"
#include "draw/kinds/graph-layout.h"
#include "draw/kinds/graph-painter.h"
#include "draw/kinds/graph-status.h"
#include "draw/kinds/graphviz.h"
#include "problems/archive.h"
#include "sample-graph.h"
#include "support.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

constexpr int WIDTH = 610;
constexpr int HEIGHT = 400;
#define AREA ((Rect){ 0, 0, WIDTH, HEIGHT })
#define TRIANGLE "start: a\ngoal: c\na b 1\nb c 1\na c 5\n"
#define PLACED TRIANGLE "node x y\na 0 0\nb 1 1\nc 2 0\n"

/* A view with all that it needs to paint. It must not move. */
typedef struct {
  gpointer view;
  Camera camera;
  Scene scene;
  Canvas canvas;
  guint n_redraws;
} Screen;

static Fonts *fonts;

static void
redraw_cb (gpointer data)
{
  ((Screen *) data)->n_redraws++;
}

static Screen *
screen_new (const Run *run, bool live)
{
  Screen *self = g_new0 (Screen, 1);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);

  self->view = g_malloc0 (graph_painter.map->size);
  self->scene = (Scene){ run,
                         .camera = &self->camera,
                         .selected = NO_NODE,
                         .progress = 1,
                         .redraw = live ? redraw_cb : nullptr,
                         .redraw_data = self };
  self->canvas = (Canvas){ cairo_create (surface), palette_get (false), fonts };
  cairo_surface_destroy (surface);
  return self;
}

static void
screen_free (Screen *self)
{
  graph_painter.map->clear (self->view);
  cairo_destroy (self->canvas.cr);
  g_free (self->view);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Screen, screen_free)

static const guint32 *
get_pixels (const Screen *self)
{
  return (const guint32 *) cairo_image_surface_get_data (cairo_get_target (self->canvas.cr));
}

/* Returns a hash of the picture. */
static guint64
paint (Screen *self)
{
  guint64 hash = 0;

  canvas_fill_box (&self->canvas, AREA, 0, self->canvas.palette->card);
  graph_painter.map->paint (self->view, &self->canvas, &self->scene, AREA);
  g_assert_cmpint (cairo_status (self->canvas.cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (cairo_get_target (self->canvas.cr));
  for (const guint32 *pixel = get_pixels (self), *end = pixel + WIDTH * HEIGHT; pixel < end; pixel++)
    hash = hash * 1000003 + (*pixel & 0xffffff);
  return hash;
}

static guint
count_pixels (const Screen *self, Colour colour)
{
  guint count = 0;

  for (const guint32 *pixel = get_pixels (self), *end = pixel + WIDTH * HEIGHT; pixel < end; pixel++)
    count += (*pixel & 0xffffff) == colour;
  return count;
}

static const Layout *
get_layout (const Screen *self)
{
  LayoutWatcher watcher = {};
  const Layout *layout =
    layout_watch (&watcher, ((const GraphProblem *) self->scene.run->problem)->graph, &self->scene);

  layout_unwatch (&watcher);
  return layout;
}

static Point
locate (const Screen *self, guint32 vertex)
{
  Point point = get_layout (self)->points[vertex];
  return (Point){ camera_screen_x (&self->camera, point.x), camera_screen_y (&self->camera, point.y) };
}

static guint32
click (Screen *self, Point point)
{
  Pick pick = graph_painter.map->pick (self->view, &self->scene, point.x, point.y);
  return pick.state ? *(const guint32 *) pick.state : NO_VERTEX;
}

/* Towns on a rough lattice, each joined to some of its neighbours. */
static char *
random_map (GRand *random, int width, int height)
{
  GString *text = g_string_new (nullptr);

  g_string_printf (text, "start: Town_0\ngoal: Town_%d\n", width * height - 1);
  for (int i = 0; i < width * height; i++) {
    if (i % width > 0)
      g_string_append_printf (text, "Town_%d Town_%d %d\n", i - 1, i, g_rand_int_range (random, 100, 180));
    if (i >= width && (i % width == 0 || g_rand_boolean (random)))
      g_string_append_printf (text, "Town_%d Town_%d %d\n", i - width, i, g_rand_int_range (random, 100, 180));
  }
  g_string_append (text, "node x y\n");
  for (int i = 0; i < width * height; i++) {
    int x = i % width * 100 + g_rand_int_range (random, 0, 25);
    g_string_append_printf (text, "Town_%d %d %d\n", i, x, i / width * 80 + g_rand_int_range (random, 0, 25));
  }
  return g_string_free (text, false);
}

static Run *
random_run (GRand *random, Problem *problem)
{
  RunSpec spec = random_spec (random, problem, 600);
  Run *run = run_new (problem, &spec, nullptr);

  search_advance_to (run->search, G_MAXUINT64);
  return run;
}

static void
show_any_step (GRand *random, const Run *run)
{
  search_show (run->search, g_rand_int_range (random, 0, (int) search_get_steps (run->search) + 1));
}

static void
test_picture_depends_only_on_scene (void)
{
  static const char *const targets[] = { nullptr, "--kth 5", nullptr, "--kth 5 --kth-of walks" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < test_count (96, 24); i++) {
    g_autofree char *text =
      i % 3 ? g_strdup (random_graph (random, 9).text) : random_map (random, 30, 10 + (int) i % 20);
    g_autoptr (Problem) problem = load (text, targets[i % 4]);
    g_autoptr (Run) run = random_run (random, problem);
    g_autoptr (Run) other = random_run (random, problem);
    g_autoptr (Screen) used = screen_new (run, true);
    g_autoptr (Screen) fresh = screen_new (run, true);

    used->scene.other = other;
    for (guint frame = 0; frame < 4; frame++) {
      show_any_step (random, run);
      show_any_step (random, other);
      used->scene.shade = g_rand_int_range (random, 0, N_SHADES);
      used->canvas.palette = palette_get (g_rand_boolean (random));
      used->canvas.scale = (int) (i + frame) % 3 + 1;
      if (g_rand_boolean (random))
        camera_zoom (&used->camera, g_rand_double_range (random, 0.5, 4), 200, 150);
      paint (used);
    }
    fresh->camera = used->camera;
    fresh->scene.other = other;
    fresh->scene.shade = used->scene.shade;
    fresh->canvas.palette = used->canvas.palette;
    fresh->canvas.scale = used->canvas.scale;
    g_assert_cmpuint (paint (used), ==, paint (fresh));
  }
}

static void
test_labels_never_collide (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int i = 0; i < (int) test_count (24, 8); i++) {
    bool roomy = i % 2 == 0;
    g_autofree char *text = random_map (random, roomy ? 5 : 5 + i / 2, roomy ? 4 : 4 + i / 4);
    g_autoptr (Problem) problem = load (text, nullptr);
    g_autoptr (Run) run = solve (problem, "--heuristic euclidean");
    g_autoptr (Run) whole = solve (problem, "--heuristic exact");
    g_autoptr (Screen) screen = screen_new (run, false);
    g_autoptr (GArray) rects = g_array_new (false, false, sizeof (Rect));
    Sheet sheet = {};
    Labels labels = {};

    paint (screen);
    sheet_update (&sheet, &screen->scene, get_layout (screen), AREA);
    labels_update (&labels, &screen->canvas, &sheet, whole);
    for (guint j = 0; j < sheet.n_on_screen; j++) {
      Caption caption = g_array_index (labels.captions, Caption, j);
      Point point = g_array_index (sheet.points, Point, j);
      Rect parts[] = { caption.name, caption.value,
                       rect_around (point.x, point.y, 2 * sheet.radius - 0.1, 2 * sheet.radius - 0.1) };
      g_array_append_vals (rects, parts, G_N_ELEMENTS (parts));
    }
    g_array_append_vals (rects, labels.costs->data, labels.costs->len);
    for (const Rect *a = (Rect *) rects->data, *end = a + rects->len; a < end; a++) {
      g_assert_true (a->width > 0 || !roomy);
      for (const Rect *b = a + 1; b < end && a->width > 0; b++)
        g_assert_false (b->width > 0 && rect_overlaps (*a, *b));
    }
    labels_clear (&labels);
    sheet_clear (&sheet);
  }
}

static void
test_a_cheaper_path_shows (void)
{
  g_autoptr (Problem) problem = load (PLACED, nullptr);
  g_autoptr (Run) run = solve (problem, nullptr);
  g_autoptr (Screen) screen = screen_new (run, false);

  for (guint step = 0; step <= 3; step++) {
    search_show (run->search, step);
    paint (screen);
    g_assert_cmpint (count_pixels (screen, screen->canvas.palette->fault.strong) > 0, ==, step == 2);
  }
}

static void
test_dragging_moves_both_panes (void)
{
  g_autoptr (Problem) problem = load (PLACED, nullptr);
  g_autoptr (Run) run = solve (problem, nullptr);
  g_autoptr (Screen) left = screen_new (run, true);
  g_autoptr (Screen) right = screen_new (run, true);
  Point target = { 100, 60 };

  paint (left);
  paint (right);
  Point from = locate (left, 1);
  g_assert_cmpuint (click (right, from), ==, 1);
  g_assert_cmpuint (click (right, target), ==, NO_VERTEX);
  g_assert_false (graph_painter.map->drag (left->view, &left->scene, DRAG_BEGIN, target.x, target.y));
  g_assert_true (graph_painter.map->drag (left->view, &left->scene, DRAG_BEGIN, from.x, from.y));
  graph_painter.map->drag (left->view, &left->scene, DRAG_END, target.x, target.y);
  g_assert_cmpuint (right->n_redraws, >, 0);
  g_assert_cmpuint (paint (left), ==, paint (right));
  g_assert_cmpuint (click (right, target), ==, 1);
}

static void
test_graphviz_works_in_the_background (void)
{
  g_autoptr (Problem) problem = load ("\"a\"\"]; x [image=y\" <b> 1\n<b> c 1\n", "--start c --goal c");
  g_autoptr (Run) run = solve (problem, nullptr);
  g_autoptr (Screen) screen = screen_new (run, true);
  g_autoptr (GBytes) input = nullptr;
  g_autoptr (GSubprocess) child = graphviz_start (((GraphProblem *) problem)->graph, &input, nullptr);
  Screen *closed = screen_new (run, true);

  g_subprocess_force_exit (child);
  g_assert_null (g_strstr_len (g_bytes_get_data (input, nullptr), (gssize) g_bytes_get_size (input), "image"));
  paint (closed);
  screen_free (closed);

  paint (screen);
  g_assert_null (get_layout (screen)->points);
  g_assert_cmpuint (click (screen, (Point){ 1, 1 }), ==, NO_VERTEX);
  while (screen->n_redraws == 0)
    g_main_context_iteration (nullptr, true);
  paint (screen);
  g_assert_null (get_layout (screen)->trouble);
  g_assert_true (locate (screen, 0).x < locate (screen, 1).x && locate (screen, 1).x < locate (screen, 2).x);
}

static void
test_without_graphviz (void)
{
  g_autofree char *path = g_strdup (g_getenv ("PATH"));
  g_autoptr (Problem) problem = load (TRIANGLE, nullptr);
  g_autoptr (Run) run = solve (problem, nullptr);
  g_autoptr (Screen) screen = screen_new (run, false);

  g_setenv ("PATH", g_test_get_dir (G_TEST_DIST), true);
  paint (screen);
  g_setenv ("PATH", path, true);
  g_assert_nonnull (strstr (get_layout (screen)->trouble, "not installed"));
  g_assert_cmpuint (count_pixels (screen, screen->canvas.palette->fault.soft), >, 1000);
  g_assert_cmpuint (click (screen, locate (screen, 2)), ==, 2);
}

/* The graph is more than a pipe holds, so that writing it meets the child's end. */
static void
test_graphviz_may_fail (void)
{
  g_autofree char *path = g_strdup (g_getenv ("PATH"));
  g_autofree char *folder = g_dir_make_tmp (nullptr, nullptr);
  g_autofree char *program = g_build_filename (folder, "dot", nullptr);
  g_autoptr (GString) text = g_string_new ("start: 0\ngoal: 1\n");

  for (guint i = 0; i < 10000; i++)
    g_string_append_printf (text, "%u %u 1\n", i, i + 1);

  g_autoptr (Problem) problem = load (text->str, nullptr);
  g_autoptr (Run) run = solve (problem, nullptr);
  g_autoptr (Screen) screen = screen_new (run, false);
  g_assert_true (
    g_file_set_contents_full (program, "#!/bin/sh\nexit 1\n", -1, G_FILE_SET_CONTENTS_NONE, 0700, nullptr));
  g_setenv ("PATH", folder, true);
  paint (screen);
  g_setenv ("PATH", path, true);
  g_unlink (program);
  g_rmdir (folder);
  g_assert_nonnull (strstr (get_layout (screen)->trouble, "Graphviz failed"));
}

static bool
is_lit (const Screen *self, guint32 vertex)
{
  Point point = locate (self, vertex);
  return (get_pixels (self)[(int) (point.y + 9) * WIDTH + (int) point.x] & 0xffffff) ==
         self->canvas.palette->looks[LOOK_PATH].strong;
}

static void
test_a_found_path_can_be_lit (void)
{
  g_autoptr (Problem) problem = load (PLACED, "--kth 2");
  g_autoptr (Run) run = solve (problem, nullptr);
  g_autoptr (Screen) screen = screen_new (run, true);
  Point first_row = { 40, 38 };

  search_show (run->search, search_get_steps (run->search));
  guint64 unlit = paint (screen);
  g_assert_false (is_lit (screen, 1));
  click (screen, first_row);
  paint (screen);
  g_assert_true (is_lit (screen, 1));
  click (screen, first_row);
  g_assert_cmpuint (paint (screen), ==, unlit);
}

static void
test_a_fit_leaves_room_for_loops (void)
{
  g_autoptr (Problem) problem =
    load ("start: a\ngoal: b\na a 1\na b 1\nb b 1\nnode x y\na 0 0\nb 0 1\n", "--kth 2 --kth-of walks");
  g_autoptr (Run) run = solve (problem, nullptr);
  g_autoptr (Screen) screen = screen_new (run, false);
  Rect low = { 0, 0, WIDTH, 220 };
  Sheet sheet = {};

  graph_painter.map->paint (screen->view, &screen->canvas, &screen->scene, low);
  sheet_update (&sheet, &screen->scene, get_layout (screen), low);
  g_assert_cmpuint (sheet.links->len, ==, 3);
  for (guint i = 0; i < sheet.links->len; i++) {
    Point curve[4];

    sheet_get_curve (&sheet, &g_array_index (sheet.links, Link, i), curve);
    g_assert_cmpuint (point_get_sides (curve_get_point (curve, 0.5), low), ==, 0);
  }
  sheet_clear (&sheet);
}

static void
test_reverse_pass_and_counts (void)
{
  g_autoptr (Problem) problem = load (PLACED, "--kth 4 --kth-of walks");
  g_autoptr (Run) run = solve (problem, nullptr);
  g_autoptr (Screen) screen = screen_new (run, false);
  const double distances_of_a[] = { 5, 2, 2 };
  guint selected[3] = {};
  Sheet sheet = {};
  Status status = {};

  paint (screen);
  sheet_update (&sheet, &screen->scene, get_layout (screen), AREA);
  for (guint32 n_settled = 1; n_settled <= 3; n_settled++) {
    status_begin (&status, &screen->scene, graph_space_get_distances (run->space), n_settled, nullptr);
    status_look (&status, &sheet);
    g_assert_cmpuint (status.current, ==, 3 - n_settled);
    g_assert_cmpuint (status_get_badge (&status, status.current), ==, n_settled);
    g_assert_cmpfloat (status_get_distance (&status, 0), ==, distances_of_a[n_settled - 1]);
    g_assert_cmpuint (status_get_parent (&status, 0), ==, n_settled == 1 ? 2 : 1);
  }
  for (guint64 step = 1; step <= search_get_steps (run->search); step++) {
    search_show (run->search, step);
    status_begin (&status, &screen->scene, nullptr, 0, nullptr);
    status_look (&status, &sheet);
    selected[status.current]++;
    for (guint32 vertex = 0; vertex < 3; vertex++)
      g_assert_cmpuint (status_get_badge (&status, vertex), ==, selected[vertex]);
  }
  status_clear (&status);
  sheet_clear (&sheet);
}

/* Paints the problem, and returns it as a document gives it back. */
static Problem *
draw_and_store (Problem *problem)
{
  g_autoptr (Run) run = solve (problem, nullptr);
  g_autoptr (Screen) screen = screen_new (run, true);
  g_autoptr (GString) text = g_string_new ("[starstep]\nversion=1\n");

  paint (screen);
  archive_write (problem, "", text);
  return load (text->str, nullptr);
}

/* At 60° north, two degrees of longitude are as long as one of latitude. An edit keeps the positions all the same. */
static void
test_longitudes_are_narrowed ()
{
  g_autoptr (Problem) problem = load (
    "<graphml><key id='c' for='graph' attr.name='crs'/><key id='x'/><key id='y'/><graph><data key='c'>EPSG:4326</data>"
    "<node id='a'><data key='x'>10</data><data key='y'>59.5</data></node>"
    "<node id='b'><data key='x'>11</data><data key='y'>60</data></node>"
    "<node id='c'><data key='x'>12</data><data key='y'>60.5</data></node>"
    "<edge source='a' target='b'/><edge source='b' target='c'/></graph></graphml>",
    "--start a --goal c");
  g_autoptr (Problem) reopened = draw_and_store (problem);
  g_autoptr (Problem) again = draw_and_store (reopened);
  Problem *both[] = { problem, reopened };

  for (guint i = 0; i < G_N_ELEMENTS (both); i++) {
    Layout *layout = layout_peek (GRAPH_PROBLEM (both[i])->graph);
    g_assert_cmpfloat_with_epsilon (layout->bounds.width, layout->bounds.height, 1e-9);
    layout_move (layout, 1, layout->points[2], false);

    g_autoptr (Problem) pinned = graph_painter.pin (both[i]);
    const Point *positions = GRAPH_PROBLEM (pinned)->graph->positions;
    g_assert_true (positions[0].x == 10 && positions[0].y == 59.5);
    g_assert_true (positions[1].x == 12 && positions[1].y == 60.5);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/graph-view/without-graphviz", test_without_graphviz);
  g_test_add_func ("/graph-view/graphviz-may-fail", test_graphviz_may_fail);
  g_test_add_func ("/graph-view/picture-depends-only-on-scene", test_picture_depends_only_on_scene);
  g_test_add_func ("/graph-view/labels-never-collide", test_labels_never_collide);
  g_test_add_func ("/graph-view/a-cheaper-path-shows", test_a_cheaper_path_shows);
  g_test_add_func ("/graph-view/dragging-moves-both-panes", test_dragging_moves_both_panes);
  g_test_add_func ("/graph-view/graphviz-works-in-the-background", test_graphviz_works_in_the_background);
  g_test_add_func ("/graph-view/a-found-path-can-be-lit", test_a_found_path_can_be_lit);
  g_test_add_func ("/graph-view/a-fit-leaves-room-for-loops", test_a_fit_leaves_room_for_loops);
  g_test_add_func ("/graph-view/reverse-pass-and-counts", test_reverse_pass_and_counts);
  g_test_add_func ("/graph-view/longitudes-are-narrowed", test_longitudes_are_narrowed);

  g_autoptr (Fonts) shared = fonts = fonts_new (nullptr);
  return g_test_run ();
}
