/* starstep-cli render: a step as a picture, by the window's own painters. */
#include "cli/cli.h"
#include "draw/legend.h"
#include "draw/poster.h"
#include "draw/text.h"
#include "draw/views/views.h"

#include <glib/gi18n.h>

#define SMALLEST_SIDE 400
#define LARGEST_SIDE 8192

typedef struct {
  char *output;
  char *size;
  char *shade;
  gboolean dark;
} Request;

static void
request_clear (Request *self)
{
  g_free (self->output);
  g_free (self->size);
  g_free (self->shade);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

static gboolean
parse_size (const char *text, Rect *area, GError **error)
{
  g_auto (GStrv) parts = g_strsplit_set (text, "xX", 0);
  guint64 width = 0;
  guint64 height = 0;

  if (g_strv_length (parts) != 2)
    return option_fail (error, "size", _ ("“%s” is not WIDTHxHEIGHT"), text);
  if (!option_parse_count ("size", parts[0], SMALLEST_SIDE, LARGEST_SIDE, &width, error) ||
      !option_parse_count ("size", parts[1], SMALLEST_SIDE, LARGEST_SIDE, &height, error))
    return FALSE;
  *area = (Rect){ 0, 0, (double) width, (double) height };
  return TRUE;
}

static gboolean
check_request (const Request *request, Poster *poster, Rect *area, GError **error)
{
  const Choice *shade = choice_find (shades, request->shade ? request->shade : shades[SHADE_F].name);
  g_autofree char *name = g_ascii_strdown (request->output ? request->output : "", -1);

  if (!g_str_has_suffix (name, ".png"))
    return option_fail (error, "output", _ ("give the picture’s name, which ends in .png"));
  if (shade == NULL)
    return option_fail (error, "shade", _ ("“%s” is not one of f, g, h, age, difference"), request->shade);
  poster->shade = (Shade) (shade - shades);
  return request->size == NULL || parse_size (request->size, area, error);
}

static cairo_status_t
write_cb (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static gboolean
save_picture (const Request *request, const Poster *poster, const Player *player, Rect area, GError **error)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) area.width, (int) area.height);
  g_autoptr (Fonts) fonts = fonts_new (NULL);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  Canvas canvas = { cairo_create (surface), palette_get (request->dark), fonts };

  poster_paint (poster, &canvas, player, area);
  cairo_status_t status = cairo_status (canvas.cr);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_write_to_png_stream (surface, write_cb, bytes);
  cairo_destroy (canvas.cr);
  cairo_surface_destroy (surface);

  if (status != CAIRO_STATUS_SUCCESS)
    return option_fail (error, "output", "%s", cairo_status_to_string (status));
  return g_file_set_contents (request->output, (const char *) bytes->data, bytes->len, error);
}

static gboolean
load_runs (Player *player, Problem *problem, const Options *options, Poster *poster, GError **error)
{
  RunSpec specs[MAX_LANES];
  guint n_lanes = options_get_specs (options, specs);

  return player_start (player, problem, specs, n_lanes, error) &&
         views_choose (player, options->view, poster->views, error);
}

ExitStatus
render_main (char **arguments)
{
  g_auto (Request) request = { 0 };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &request.output, N_ ("The picture to write"), "OUT.png" },
    { "size", 0, 0, G_OPTION_ARG_STRING, &request.size, N_ ("In pixels, such as 1280x800"), "WxH" },
    { "shade", 0, 0, G_OPTION_ARG_STRING, &request.shade, N_ ("Colour a map by f, g, h, age or difference"), "VALUE" },
    { "dark", 0, 0, G_OPTION_ARG_NONE, &request.dark, N_ ("Light on dark"), NULL },
    { NULL },
  };
  Usage usage = { N_ ("Draws a step of the search, the last unless --step is given."), entries, TRUE };
  Options options = OPTIONS_DEFAULT;
  g_autoptr (GError) error = NULL;
  g_autoptr (ProblemFile) file = cli_open (arguments, &usage, &options, &error);
  g_autoptr (Problem) problem = file ? cli_get_case (file, &options, &error) : NULL;
  g_autoptr (Player) player = player_new (NULL, NULL);
  Rect area = { 0, 0, options.has_versus ? 1300 : 900, 820 };
  Poster poster = { 0 };

  if (problem == NULL || !check_request (&request, &poster, &area, &error) ||
      !load_runs (player, problem, &options, &poster, &error))
    return cli_fail (error);

  cli_warn (player_get_run (player, player_count_lanes (player) - 1));

  g_autofree char *name = g_filename_display_basename (file->source->name);
  g_autofree char *title = g_strdup_printf ("%s · %s", name, problem->title);
  poster.title = title;
  player_seek (player, options.step_given ? options.step : STEP_END);
  player_settle (player);
  if (!save_picture (&request, &poster, player, area, &error))
    return cli_fail (error);

  for (guint lane = 0; lane < player_count_lanes (player); lane++) {
    const Run *run = player_get_run (player, lane);
    if (run_shows_end (run) && run_get_failure (run))
      return cli_fail (run_get_failure (run));
    if (run_shows_end (run) && search_get_status (run->search) == SEARCH_LIMIT)
      return EXIT_LIMIT;
  }
  return EXIT_ANSWERED;
}
