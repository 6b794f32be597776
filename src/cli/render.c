/* starstep-cli render: a step as a picture, or a stretch of steps as an animation, by the window's own painters. */
#include "cli/cli.h"
#include "draw/legend.h"
#include "draw/picture.h"
#include "draw/views/views.h"
#include "problems/flatpak.h"

#include <glib/gi18n.h>

constexpr int LARGEST_SCALE = 8;

typedef struct {
  char *output;
  char *size;
  char *scale;
  char *shade;
  char *from;
  char *to;
  char *frames;
  char *fps;
  char *title;
  gboolean dark;
  gboolean slide;
  gboolean pseudocode;
  gboolean predicting;
} Request;

static void
request_clear (Request *self)
{
  char *texts[] = { self->output, self->size,   self->scale, self->shade, self->from,
                    self->to,     self->frames, self->fps,   self->title };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

static bool
parse_size (const char *text, Rect *area, GError **error)
{
  g_auto (GStrv) parts = g_strsplit_set (text, "xX", 0);
  guint width = 0;
  guint height = 0;

  if (g_strv_length (parts) != 2)
    return option_fail (error, "size", _ ("“%s” is not WIDTHxHEIGHT"), text);
  if (!cli_parse_count ("size", parts[0], SMALLEST_SIDE, LARGEST_SIDE, &width, error) ||
      !cli_parse_count ("size", parts[1], SMALLEST_SIDE, LARGEST_SIDE, &height, error))
    return false;
  *area = (Rect){ 0, 0, width, height };
  return true;
}

static bool
parse_format (const Request *request, Picture *picture, GError **error)
{
  g_autofree char *name = g_ascii_strdown (request->output ? request->output : "", -1);

  while (picture->format < N_PICTURE_FORMATS && !g_str_has_suffix (name, picture_suffixes[picture->format]))
    picture->format++;
  if (picture->format == N_PICTURE_FORMATS)
    return option_fail (error, "output", _ ("give the picture’s name, which ends in .png, .svg, .pdf or .gif"));
  if (flatpak_forgets (request->output)) {
    option_fail (error, "output", _ ("a picture in this folder would vanish when the program ends"));
    flatpak_advise (error);
    return false;
  }
  if (picture->format != PICTURE_GIF && (request->from || request->to || request->frames || request->fps))
    return option_fail (error, "output", _ ("--from, --to, --frames and --fps are for a .gif; --step picks one step"));
  return true;
}

static bool
parse_request (const Request *request, const Options *options, Picture *picture, GError **error)
{
  guint64 last = options->step_given ? options->step : STEP_END;
  bool wide = options->has_versus || request->pseudocode;

  if (request->shade && choice_find (shades, request->shade) == nullptr)
    return option_fail (error, "shade", _ ("“%s” is not one of f, g, h, age, difference"), request->shade);
  if (!parse_format (request, picture, error) || !cli_parse_step ("from", request->from, &picture->first, error) ||
      !cli_parse_step ("to", request->to, &last, error) ||
      !cli_parse_count ("scale", request->scale, 1, LARGEST_SCALE, &picture->scale, error) ||
      !cli_parse_count ("frames", request->frames, 2, MOST_FRAMES, &picture->most_frames, error) ||
      !cli_parse_count ("fps", request->fps, 1, HIGHEST_FRAME_RATE, &picture->frame_rate, error))
    return false;
  for (guint lane = 0; lane < MAX_LANES; lane++)
    picture->steps[lane] = last;
  picture->dark = request->dark;
  if (request->slide)
    picture->area = SLIDE_AREA;
  else if (picture->format == PICTURE_GIF)
    picture->area = (Rect){ 0, 0, wide ? 1000 : 720, 680 };
  else
    picture->area = (Rect){ 0, 0, wide ? 1300 : 900, 820 };
  return request->size == nullptr || parse_size (request->size, &picture->area, error);
}

static bool
save (const Request *request, const Picture *picture, const Player *player, const ViewClass **views, const char *title,
      GError **error)
{
  Poster poster = { title, player_count_lanes (player) };
  Progress progress = {};

  for (guint lane = 0; lane < poster.n_lanes; lane++) {
    poster.panes[lane] = pane_new (views[lane]);
    poster.scenes[lane] = (Scene){
      .run = player_get_run (player, lane),
      .other = player_get_other (player, lane),
      .shade = request->shade ? (Shade) (choice_find (shades, request->shade) - shades) : SHADE_F,
      .selected = NO_NODE,
      .progress = 1,
      .foresight = !request->predicting,
      .manner = { .slide = request->slide, .pseudocode = request->pseudocode, .predicting = request->predicting },
    };
  }

  g_autoptr (GBytes) bytes = picture_make (picture, &poster, &progress, error);
  for (guint lane = 0; lane < poster.n_lanes; lane++)
    pane_free (poster.panes[lane]);
  return bytes && g_file_set_contents (request->output, g_bytes_get_data (bytes, nullptr),
                                       (gssize) g_bytes_get_size (bytes), error);
}

static bool
load_runs (Player *player, Problem *problem, const Options *options, const ViewClass **views, GError **error)
{
  RunSpec specs[MAX_LANES];
  guint n_lanes = options_get_specs (options, specs);

  if (!player_start (player, problem, specs, n_lanes, error))
    return false;
  player_settle (player);
  if (!views_choose (player, options->view, views, error))
    return false;
  for (guint lane = 0, pane = MAX_LANES - n_lanes; pane < MAX_LANES && options->staging.is_document; lane++, pane++)
    views[lane] = views_find (player_get_run (player, lane), options->staging.looks.views[pane]);
  return true;
}

ExitStatus
render_main (char **arguments)
{
  g_auto (Request) request = {};
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &request.output, N_ ("The .png, .svg, .pdf or .gif to write"), "OUT" },
    { "size", 0, 0, G_OPTION_ARG_STRING, &request.size, N_ ("Such as 1280x800"), "WxH" },
    { "scale", 0, 0, G_OPTION_ARG_STRING, &request.scale, N_ ("So many times the pixels, each way"), "N" },
    { "shade", 0, 0, G_OPTION_ARG_STRING, &request.shade, N_ ("Colour a map by f, g, h, age or difference"), "VALUE" },
    { "dark", 0, 0, G_OPTION_ARG_NONE, &request.dark, N_ ("Light on dark"), nullptr },
    { "title", 0, 0, G_OPTION_ARG_STRING, &request.title, N_ ("In place of the file’s name"), "TEXT" },
    { "slide", 0, 0, G_OPTION_ARG_NONE, &request.slide, N_ ("Large type, and no table"), nullptr },
    { "pseudocode", 0, 0, G_OPTION_ARG_NONE, &request.pseudocode, N_ ("With the algorithm’s lines"), nullptr },
    { "predict", 0, 0, G_OPTION_ARG_NONE, &request.predicting, N_ ("Hide which node is next"), nullptr },
    { "from", 0, 0, G_OPTION_ARG_STRING, &request.from, N_ ("An animation’s first step"), "N" },
    { "to", 0, 0, G_OPTION_ARG_STRING, &request.to, N_ ("An animation’s last step"), "N|end" },
    { "frames", 0, 0, G_OPTION_ARG_STRING, &request.frames, N_ ("The most frames of an animation"), "N" },
    { "fps", 0, 0, G_OPTION_ARG_STRING, &request.fps, N_ ("Frames a second"), "N" },
    { nullptr },
  };
  Usage usage = { N_ ("Draws a step of the search, the last unless --step is given, or animates it."), entries, true };
  Options options = OPTIONS_DEFAULT;
  g_autoptr (GError) error = nullptr;
  g_autoptr (ProblemFile) file = cli_open (arguments, &usage, &options, &error);
  g_autoptr (Problem) problem = file ? cli_get_case (file, &options, &error) : nullptr;
  g_autoptr (Player) player = player_new (nullptr, nullptr);
  const ViewClass *views[MAX_LANES];
  Picture picture = PICTURE_DEFAULT;

  if (request.shade == nullptr && options.staging.looks.shade && choice_find (shades, options.staging.looks.shade))
    request.shade = g_strdup (options.staging.looks.shade);
  if (problem == nullptr || !parse_request (&request, &options, &picture, &error) ||
      !load_runs (player, problem, &options, views, &error))
    return cli_fail (error);

  cli_warn (player_get_run (player, player_count_lanes (player) - 1));

  g_autofree char *name = g_filename_display_basename (file->source->name);
  g_autofree char *title = g_strdup_printf ("%s · %s", name, problem->title);
  if (!save (&request, &picture, player, views, request.title ? request.title : title, &error))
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
