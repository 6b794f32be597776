/* Drives the real window and prints a table of how smooth it is. docs/window-speed.md gives the method. */
#include "app/window-support.h"
#include "bench/window-inputs.h"

#include <json-glib/json-glib.h>
#include <stdio.h>
#include <time.h>

constexpr int N_SEEKS = 41;
/* A run that is over sooner than this has too few frames to count. */
constexpr double SHORTEST_SECONDS = 1.0;

typedef struct {
  const char *name;
  char *(*input) (void);
  const char *options; /* of both programs */
  const char *versus;
  const char *view;
} Workload;

static const Workload workloads[] = {
  { "15-puzzle, A*, tree", input_hard_fifteen, "--max-steps 10000000", "none", "tree" },
  { "15-puzzle, BFS and A*, trees", input_hard_fifteen, "--max-steps 10000000", "bfs", "tree" },
  { "15-puzzle, BFS and A*, densities", input_hard_fifteen, "--max-steps 10000000", "bfs", "density" },
  { "Korf 1, IDA*, stack", input_korf_first, "--algorithm idastar --order ulrd", "none", "stack" },
  { "512² map, A*", input_rooms_512, "--moves 8", "none", "map" },
  { "512² map, BFS and A*", input_rooms_512, "--moves 8", "bfs", "map" },
  { "4096² map, A*", input_rooms_4096, "--moves 8", "none", "map" },
  { "4096² map, BFS and A*", input_rooms_4096, "--moves 8", "bfs", "map" },
  { "100,000 nodes, A*", input_roads, "--heuristic euclidean", "none", "map" },
  { "100,000 nodes, BFS and A*", input_roads, "--heuristic euclidean", "bfs", "map" },
};

static struct {
  GArray *frames; /* of double: the CPU time of each, in ms */
  double frame_began;
  double woke;
  double longest_stall;
} meter;

static double
milliseconds (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

/* Input is seen only here, so a stall is the time between two calls. */
static int
poll_cb (GPollFD *fds, guint n_fds, int timeout)
{
  meter.longest_stall = MAX (meter.longest_stall, milliseconds (CLOCK_MONOTONIC) - meter.woke);
  int result = g_poll (fds, n_fds, timeout);
  meter.woke = milliseconds (CLOCK_MONOTONIC);
  return result;
}

static void
before_paint_cb (void)
{
  meter.frame_began = milliseconds (CLOCK_THREAD_CPUTIME_ID);
}

static void
after_paint_cb (void)
{
  double spent = milliseconds (CLOCK_THREAD_CPUTIME_ID) - meter.frame_began;
  g_array_append_val (meter.frames, spent);
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static GArray *
series_new (void)
{
  return g_array_new (false, false, sizeof (double));
}

static double
percentile (GArray *series, double share)
{
  g_array_sort (series, compare_doubles);
  return g_array_index (series, double, (guint) (share * (series->len - 1) + 0.5));
}

static void
ring_cb (gpointer rung)
{
  *(bool *) rung = true;
}

static void
rest (guint duration)
{
  bool rung = false;

  g_timeout_add_once (duration, ring_cb, &rung);
  while (!rung)
    g_main_context_iteration (nullptr, true);
}

/* The seconds that the command line's search takes, by its own account. */
static double
time_command_line (const char *path, const Workload *workload, const char *more)
{
  g_autofree char *program = g_shell_quote (g_getenv ("STARSTEP_CLI"));
  g_autofree char *file = g_shell_quote (path);
  g_autofree char *line = g_strdup_printf ("%s solve %s --json %s %s", program, file, workload->options, more);
  g_autofree char *output = nullptr;

  g_assert_true (g_spawn_command_line_sync (line, &output, nullptr, nullptr, nullptr));
  g_autoptr (JsonNode) result = json_from_string (output, nullptr);
  return json_object_get_double_member (json_node_get_object (result), "seconds");
}

/* Plays fresh runs from the start to the end, and returns the seconds that took. */
static double
play (StarstepWindow *window, double speed)
{
  StarstepModel *model = starstep_window_get_model (window);
  Player *player = window_player (window);
  guint n_frames = meter.frames->len;

  /* Step 0 is on screen before the clock starts. Its frame is overdue, and so goes before any search. */
  starstep_model_set_case (model, 0);
  g_usleep (50 * G_TIME_SPAN_MILLISECOND);
  meter.woke = milliseconds (CLOCK_MONOTONIC);
  while (meter.frames->len == n_frames)
    g_main_context_iteration (nullptr, true);

  double began = milliseconds (CLOCK_MONOTONIC);
  player_set_speed (player, speed);
  player_set_playing (player, true);
  while (player_is_playing (player))
    g_main_context_iteration (nullptr, true);
  return (milliseconds (CLOCK_MONOTONIC) - began) / 1e3;
}

static double
time_seeks (StarstepWindow *window)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GArray) seeks = series_new ();

  for (guint i = 0; i < N_SEEKS; i++) {
    guint64 step = (guint64) (g_rand_double (random) * (double) player_count_steps (window_player (window)));
    rest (40);

    double began = milliseconds (CLOCK_MONOTONIC);
    guint n_frames = meter.frames->len;
    g_action_group_activate_action (G_ACTION_GROUP (window), "seek", g_variant_new_uint64 (step));
    while (meter.frames->len == n_frames)
      g_main_context_iteration (nullptr, true);

    double spent = milliseconds (CLOCK_MONOTONIC) - began;
    g_array_append_val (seeks, spent);
  }
  return percentile (seeks, 0.5);
}

/* In ms of CPU time in a second, once no frame has been painted for a while. */
static double
time_pause (void)
{
  for (guint n_frames = 0; n_frames != meter.frames->len; rest (500))
    n_frames = meter.frames->len;

  double began = milliseconds (CLOCK_PROCESS_CPUTIME_ID);
  rest (1000);
  return milliseconds (CLOCK_PROCESS_CPUTIME_ID) - began;
}

static void
measure (const Workload *workload, guint n_rounds)
{
  g_autofree char *text = workload->input ();
  g_autofree char *options =
    g_strdup_printf ("%s --versus %s --view %s", workload->options, workload->versus, workload->view);
  const char *path = write_file ("input.txt", text);
  StarstepWindow *window = open_window (path, options);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  g_autoptr (GArray) ratios = series_new ();
  double played = 0;

  WAIT_UNTIL (shows_text (window, "input.txt") && !shows_text (window, "Opening"));
  settle (window);
  g_signal_connect (clock, "before-paint", before_paint_cb, nullptr);
  g_signal_connect_after (clock, "after-paint", after_paint_cb, nullptr);
  g_array_set_size (meter.frames, 0);
  meter.longest_stall = 0;
  for (guint round = 0; round < n_rounds; round++) {
    double alone = time_command_line (path, workload, "");
    if (!g_str_equal (workload->versus, "none"))
      alone += time_command_line (path, workload, "--algorithm bfs");

    double seconds = play (window, SPEED_MAX);
    double ratio = alone / seconds;
    g_array_append_val (ratios, ratio);
    played += seconds;
  }

  guint64 steps = player_count_steps (window_player (window));
  bool paced = played < n_rounds * SHORTEST_SECONDS / 2;
  if (paced) {
    g_array_set_size (meter.frames, 0);
    played = play (window, (double) steps / (2 * SHORTEST_SECONDS));
  }
  printf ("| %s | %" G_GUINT64_FORMAT " | %.0f%s | %.1f | ", workload->name, steps, meter.frames->len / played,
          paced ? "*" : "", percentile (meter.frames, 0.95));

  double seek = time_seeks (window);
  printf ("%.0f | %.1f | %.2f | ", meter.longest_stall, seek, percentile (ratios, 0.5));
  printf ("%.1f |\n", time_pause ());
  fflush (stdout);
  close_window (window);
}

/* The arguments, both optional: a part of the names of the workloads to run, and the rounds of each. */
int
main (int argc, char **argv)
{
  window_support_init (true);
  meter.frames = series_new ();
  g_main_context_set_poll_func (nullptr, poll_cb);
  puts ("| work | steps | frames/s | frame, ms | stall, ms | seek, ms | rate | paused, ms "
        "|\n|---|--:|--:|--:|--:|--:|--:|--:|");
  for (guint i = 0; i < G_N_ELEMENTS (workloads); i++)
    if (argc < 2 || strstr (workloads[i].name, argv[1]))
      measure (&workloads[i], argc > 2 ? (guint) MAX (g_ascii_strtoull (argv[2], nullptr, 10), 1) : 3);
  return 0;
}
