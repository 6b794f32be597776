/* Scenarios and pictures, and reading that is cancelled. */
#include "player/report.h"
#include "problems/grid/grid.h"
#include "scratch.h"
#include "support.h"

#include <png.h>
#include <string.h>

#define MAP "type octile\nheight 2\nwidth 4\nmap\n....\n.@..\n"
#define BYTES(text) text, sizeof (text) - 1

static Problem *
open_case (const char *text, guint index, ProblemOptions options, GError **error)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write (scratch, "my arena.map", MAP, -1);
  scratch_write (scratch, "broken.map", "type octile\nheight 2\nwidth 4\nmap\n....\n", -1);

  g_autoptr (ProblemFile) file = problem_file_open (scratch_write (scratch, "trials", text, -1), nullptr, error);
  return file ? problem_file_get_case (file, index, &options, error) : nullptr;
}

static void
test_scenario_as_people_save_it (void)
{
  static const char *const texts[] = {
    "version 1\n0\tmaps/dao/my arena.map\t4\t2\t0\t0\t1\t0\t1\n1\tmy arena.map\t4\t2\t0\t0\t3\t1\t3.41421\n",
    "Trials\r\nVersion 1.0\r\n\r\n0 my arena.map 4 2 0 0 1 0 1.00\r\n1 C:\\maps\\my arena.map 4 2 0 0 3 1 3.41421",
    "0;my arena.map;4;2;0;0;1;0;1\n# a remark\n1;\"../my arena.map\";2;4;0;0;3;1;3,41421\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GError) error = nullptr;
    g_autoptr (Problem) problem = open_case (texts[i], 1, (ProblemOptions){}, &error);
    g_assert_no_error (error);
    g_assert_cmpfloat_with_epsilon (solve_cost (problem, nullptr), 2 + G_SQRT2, 1e-12);
    g_assert_cmpstr (problem->published, ==, "3.41421");
  }
}

static void
test_published_length_is_beside_ours (void)
{
  static const char text[] = "version 1\n0\tmy arena.map\t4\t2\t0\t0\t3\t0\t2.5\n";
  g_autoptr (Problem) problem = open_case (text, 0, (ProblemOptions){}, nullptr);
  g_autoptr (Problem) four_way = open_case (text, 0, (ProblemOptions){ .moves = 4 }, nullptr);
  g_autoptr (Problem) elsewhere = open_case (text, 0, (ProblemOptions){ .goal = "0,1" }, nullptr);
  g_autoptr (Run) run = solve (problem, nullptr);
  g_autoptr (GString) out = g_string_new (nullptr);

  report_write_json (&(Report){ run, 1 }, out);
  report_write_text (&(Report){ run, 1 }, out);
  g_assert_nonnull (strstr (out->str, "\"cost\":3,"));
  g_assert_nonnull (strstr (out->str, "\"published\":2.5,"));
  g_assert_nonnull (strstr (out->str, "Published  2.5\n"));
  g_assert_null (four_way->published);
  g_assert_null (elsewhere->published);
}

static void
test_scenario_mistakes (void)
{
  static const char *const rows[][2] = {
    { "0\tlost.map\t4\t2\t0\t0\t1\t0\t1", "trials:2: there is no map “lost.map” in the scenario’s folder" },
    { "0\tbroken.map\t4\t2\t0\t0\t1\t0\t1", "broken.map:5: the map ends after 1 of its 2 rows" },
    { "0\tmy arena.map\t9\t9\t0\t0\t1\t0\t1", "trials:2: this case is for a map of 9 × 9 cells" },
    { "0\tmy arena.map\t4\t2\t1\t1\t1\t0\t1", "trials:2: the cell 1,1 is a wall, or outside the map" },
    { "0\tmy arena.map\t4\t2\t0\t0\t4\t0\t1", "trials:2: the cell 4,0 is a wall, or outside the map" },
    { "0\tmy arena.map\t4\t2\t-1\t0\t1\t0\t1", "trials:2: “-1” is no size or coordinate" },
    { "0\tarena.map\t4\t2\t0\t0", "trials:2: a case has nine fields" },
    { "", "the scenario has no cases" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *text = g_strconcat ("version 1\n", rows[i][0], nullptr);
    g_autoptr (GError) error = nullptr;
    g_assert_null (open_case (text, 0, (ProblemOptions){}, &error));
    assert_contains (error->message, rows[i][1]);
  }
}

/* The cells row by row, as # and ., or else the error. */
static char *
read_picture (const void *bytes, gsize size, const char *format)
{
  g_autoptr (GError) error = nullptr;
  Source *source = source_new ("input", bytes, size, &error);
  g_autoptr (ProblemFile) file = source ? problem_file_new (source, format, &error) : nullptr;
  GString *cells = g_string_new (error ? error->message : "");
  const Map *map = file ? file->data : nullptr;

  for (guint i = 0; map && i < map->width * map->height; i++)
    g_string_append_c (cells, map->costs[map_cell (map, i % map->width, i / map->width)] ? '.' : '#');
  return g_string_free (cells, false);
}

static void
assert_picture (const void *bytes, gsize size, const char *wanted)
{
  g_autofree char *found = read_picture (bytes, size, nullptr);

  if (!g_str_has_prefix (wanted, "input") || !g_str_has_prefix (found, wanted))
    g_assert_cmpstr (found, ==, wanted);
}

static void
test_pgm (void)
{
  assert_picture (BYTES ("P5\n# by hand\n3 2\n255\n\0\x7f\x80\xcd\n\xff"), "##..#.");
  assert_picture (BYTES ("P5 2 1 100 \x31\x32"), "#.");
  assert_picture (BYTES ("P5\r\n2 1\r\n255\r\n\xff\0"), ".#");
  assert_picture (BYTES ("P5 2 1 65535\n\x7f\xff\x80\0"), "#.");
  assert_picture (BYTES ("P2\n2 2\n15\n0 15 # a row\n8 7"), "#..#");
  assert_picture (BYTES ("P5 2 2 255\n\xff\xff\xff"), "input: the picture breaks off after 1 of its 2 rows");
  assert_picture (BYTES ("P5 2 1 0\n\0\0"), "input: a PGM header is");
  assert_picture (BYTES ("P5 99999999999 9 255\n"), "input: the map is too large");
}

static void
assert_png (png_uint_32 format, const void *pixels, const char *wanted)
{
  png_image image = { .version = PNG_IMAGE_VERSION, .width = 2, .height = 2, .format = format };
  char bytes[512];
  png_alloc_size_t size = sizeof bytes;

  g_assert_true (png_image_write_to_memory (&image, bytes, &size, false, pixels, 0, nullptr));
  assert_picture (bytes, size, wanted);
  assert_picture (bytes, size - 20, "input: the PNG picture is damaged or cut short");

  g_autofree char *as_text = read_picture (bytes, size, "maze");
  g_assert_cmpstr (as_text, ==, "input: the format “maze” is for text, and this is a picture");
}

static void
test_png (void)
{
  assert_png (PNG_FORMAT_GRAY, "\0\x7f\x80\xff", "##..");
  assert_png (PNG_FORMAT_RGB, "\0\0\xff\xff\xff\0\x7f\x7f\x7f\x81\x81\x81", "#.#.");
  assert_png (PNG_FORMAT_GA, "\0\xff\0\0\xff\xff\x40\xff", "#..#");
  assert_refused ("S.G\n", "--format image", "is for PNG and PGM pictures");
}

static void
cancel_cb (double fraction, gpointer cancellable)
{
  if (fraction > 0)
    g_cancellable_cancel (cancellable);
}

static void
test_each_large_format_can_be_cancelled (void)
{
  static const char *const texts[] = {
    MAP,
    "S.#\n..#\n#.G\n",
    "A,0,1\n0,0,1\n1,0,B\n",
    "%%%%\n%P.%\n%%%%\n",
    "P2 1 3 1\n0 1 0\n",
    "1 2\n3 0\n",
    "a b 1\nb c 1\nc d 1\n",
    ",a,b\na,0,1\nb,1,0\n",
    "p sp 2 2\na 1 2 1\na 2 1 1\n",
    "a\nb\na: b,1\nb: a,1\n",
    "graph { a -- b -- c }",
    "<graphml><graph>\n<edge source='a' target='b'/>\n</graph></graphml>\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    g_autoptr (GError) error = nullptr;
    Source *source = source_new ("input", texts[i], strlen (texts[i]), nullptr);
    g_autoptr (GPtrArray) formats = format_recognize (source, nullptr);

    g_assert_null (
      problem_file_read (source, formats->pdata[0], &(Progress){ cancellable, cancel_cb, cancellable }, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  }
}

static void
test_boards_with_a_slip (void)
{
  assert_refused ("1,2,3\n4,5,six\n7,8,0\n", nullptr, "input:2: “six” is not a tile");
  assert_refused ("1,2,3\n4,5a,6\n7,8,0\n", nullptr, "input:2: “5a” is not a tile");
  assert_refused ("A,0,1\n0,0,zero\n1,0,B\n", nullptr, "input:2: “zero” is no cell");
  assert_refused ("0,0,1\n0,O,0\n1,0,0\n", nullptr, "input:2: “O” is no cell");
  assert_refused ("0,0,1\n0,0,0\n1,0,o\n1,1,0\n", nullptr, "input:3: “o” is no cell");
  assert_refused ("5 1 2 3 4 0 6 7 8 9 10 11 12 13 14 15 5\n", nullptr,
                  "input:1: this could be an index and a board, or");
  /* A row of empty fields alone once had a width of 0 to divide by. */
  assert_refused ("),/// 5,,////////./", "--format tiles", "input:1:");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/problems/scen/as-people-save-it", test_scenario_as_people_save_it);
  g_test_add_func ("/problems/scen/published-length-is-beside-ours", test_published_length_is_beside_ours);
  g_test_add_func ("/problems/scen/mistakes", test_scenario_mistakes);
  g_test_add_func ("/problems/image/pgm", test_pgm);
  g_test_add_func ("/problems/image/png", test_png);
  g_test_add_func ("/problems/formats/each-large-format-can-be-cancelled", test_each_large_format_can_be_cancelled);
  g_test_add_func ("/problems/formats/boards-with-a-slip", test_boards_with_a_slip);
  return g_test_run ();
}
