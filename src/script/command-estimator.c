/* A program that reads a state on each line and answers with a number on each line. */
#include "problems/flatpak.h"
#include "script/estimator.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

constexpr GTimeSpan PATIENCE = 5 * G_TIME_SPAN_SECOND;
constexpr int LONGEST_LINE = 1000;
constexpr int READ_SIZE = 4096;

/* Sockets rather than pipes: writing to a program that has died must not raise SIGPIPE here. */
enum { INPUT, OUTPUT, ERRORS, N_STREAMS };

typedef struct {
  Estimator base;
  GSubprocess *process; /* null before the first turn */
  GSubprocess *warden;  /* leads the program's process group */
  int streams[N_STREAMS];
  bool asked; /* the batch's lines are in `unsent` or gone */
  GString *unsent;
  GString *unread;
  GString *complaint; /* the end of its standard error */
  GTimeSpan waited;   /* for the next answer */
} CommandEstimator;

static pid_t
get_pid (GSubprocess *process)
{
  g_autofree char *id = process ? g_strdup (g_subprocess_get_identifier (process)) : nullptr;

  return id ? (pid_t) g_ascii_strtoll (id, nullptr, 10) : 0;
}

static void
join_group_cb (gpointer leader)
{
  setpgid (0, GPOINTER_TO_INT (leader));
}

/* It kills its group once its input is closed, which also happens if this process is interrupted or crashes. */
static GSubprocess *
spawn_warden (GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
    G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);

  g_subprocess_launcher_set_child_setup (launcher, join_group_cb, nullptr, nullptr);
  return g_subprocess_launcher_spawn (launcher, error, "/bin/sh", "-c", "read line; kill -s KILL -- -$$", nullptr);
}

static Readiness
start (CommandEstimator *self, GError **error)
{
  static void (*const take[N_STREAMS]) (GSubprocessLauncher *, int) = { g_subprocess_launcher_take_stdin_fd,
                                                                        g_subprocess_launcher_take_stdout_fd,
                                                                        g_subprocess_launcher_take_stderr_fd };
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GError) fault = nullptr;
  g_auto (GStrv) words = nullptr;

  for (guint i = 0; i < N_STREAMS; i++) {
    int ends[2];
    if (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
      return estimator_fail (&self->base, 0, nullptr, error, "%s", g_strerror (errno));
    self->streams[i] = ends[0];
    take[i](launcher, ends[1]);
  }
  if (g_shell_parse_argv (self->base.name, nullptr, &words, &fault))
    self->warden = spawn_warden (&fault);
  if (self->warden) {
    g_subprocess_launcher_set_child_setup (launcher, join_group_cb, GINT_TO_POINTER (get_pid (self->warden)), nullptr);
    self->process = g_subprocess_launcher_spawnv (launcher, (const char *const *) words, &fault);
  }
  if (fault == nullptr)
    return READINESS_READY;
  estimator_fail (&self->base, 0, nullptr, error, "%s", fault->message);
  flatpak_advise (error);
  return READINESS_FAILED;
}

static void
close_stream (CommandEstimator *self, guint stream)
{
  if (self->streams[stream] >= 0)
    close (self->streams[stream]);
  self->streams[stream] = -1;
}

/* Returns how many bytes there were. */
static gsize
receive (CommandEstimator *self, guint stream, GString *text)
{
  char bytes[READ_SIZE];
  gssize count = recv (self->streams[stream], bytes, sizeof bytes, MSG_DONTWAIT);

  if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
    close_stream (self, stream);
  g_string_append_len (text, bytes, MAX (count, 0));
  return MAX (count, 0);
}

/* What it says there is passed on, since that is how people debug. */
static gsize
receive_errors (CommandEstimator *self)
{
  GString *complaint = self->complaint;
  gsize count = receive (self, ERRORS, complaint);

  fwrite (complaint->str + complaint->len - count, 1, count, stderr);
  g_string_erase (complaint, 0, (gssize) (complaint->len - MIN (complaint->len, LONGEST_LINE)));
  return count;
}

static void
exchange (CommandEstimator *self, gint64 deadline)
{
  gint64 began = g_get_monotonic_time ();

  if (self->unsent->len > 0) {
    gssize sent = send (self->streams[INPUT], self->unsent->str, self->unsent->len, MSG_DONTWAIT | MSG_NOSIGNAL);
    g_string_erase (self->unsent, 0, sent >= 0 ? sent : errno == EAGAIN || errno == EINTR ? 0 : -1);
  }

  struct pollfd polled[N_STREAMS] = {
    [INPUT] = { self->unsent->len > 0 ? self->streams[INPUT] : -1, POLLOUT },
    [OUTPUT] = { self->streams[OUTPUT], POLLIN },
    [ERRORS] = { self->streams[ERRORS], POLLIN },
  };
  poll (polled, N_STREAMS, (int) CLAMP ((deadline - began + 999) / 1000, 0, 100));
  if (polled[ERRORS].revents)
    receive_errors (self);
  if (polled[OUTPUT].revents)
    receive (self, OUTPUT, self->unread);
  self->waited += g_get_monotonic_time () - began;
}

static Readiness
fail_by_ending (CommandEstimator *self, const void *state, GError **error)
{
  for (guint i = 0; i < 64 && receive_errors (self) > 0;)
    i++;

  const char *said = g_strchomp (self->complaint->str);
  const char *last_line = strrchr (said, '\n');
  if (*said == '\0')
    estimator_fail (&self->base, 0, state, error, _ ("the program ended without an answer"));
  else
    estimator_fail (&self->base, 0, state, error, _ ("the program ended with “%.200s”"),
                    last_line ? last_line + 1 : said);
  flatpak_advise (error);
  return READINESS_FAILED;
}

static const void *
next_state (const Request *batch)
{
  return batch->states + (gsize) MIN (batch->n_done, batch->count - 1) * batch->state_size;
}

static Readiness
take_answers (CommandEstimator *self, Request *batch, GError **error)
{
  GString *unread = self->unread;
  char *line = unread->str;

  for (char *end; (end = memchr (line, '\n', unread->str + unread->len - line)); line = end + 1) {
    char *rest;

    *end = '\0';
    if (line + strspn (line, " \t\r") == end)
      continue;
    if (batch->n_done == batch->count)
      return estimator_fail (&self->base, 0, next_state (batch), error,
                             _ ("the program printed “%.60s” after its answer; other output belongs on standard error"),
                             g_strstrip (line));

    double value = g_ascii_strtod (line, &rest);
    if (rest == line || rest + strspn (rest, " \t\r") != end || !(value >= 0))
      return estimator_fail (&self->base, 0, next_state (batch), error,
                             _ ("the program printed “%.60s” instead of a number that is not negative"),
                             g_strstrip (line));
    batch->values[batch->n_done++] = value;
    self->waited = 0;
  }
  g_string_erase (unread, 0, line - unread->str);
  if (unread->len > LONGEST_LINE)
    return estimator_fail (&self->base, 0, next_state (batch), error,
                           _ ("the program printed “%.60s…” and no line end"), unread->str);
  return batch->n_done == batch->count ? READINESS_READY : READINESS_WAITING;
}

static Readiness
work (Estimator *base, Request *batch, gint64 deadline, GError **error)
{
  CommandEstimator *self = (CommandEstimator *) base;
  Readiness readiness;

  if (self->process == nullptr && start (self, error) == READINESS_FAILED)
    return READINESS_FAILED;
  for (guint i = 0; i < batch->count && !self->asked; i++) {
    g_autofree char *line =
      problem_format_state (base->problem, batch->states + (gsize) i * batch->state_size, STATE_AS_IN_FILE);
    g_string_append_c (g_string_append (self->unsent, g_strdelimit (line, "\r\n", ' ')), '\n');
  }

  do {
    exchange (self, deadline);
    readiness = take_answers (self, batch, error);
    if (readiness == READINESS_WAITING && self->streams[OUTPUT] < 0)
      return fail_by_ending (self, next_state (batch), error);
    if (readiness == READINESS_WAITING && self->waited > base->patience)
      return estimator_fail (
        base, 0, next_state (batch), error,
        _ ("the program gives no answer; it must print a line and flush it for each line it reads"));
  } while (readiness == READINESS_WAITING && g_get_monotonic_time () < deadline);
  self->asked = readiness == READINESS_WAITING;
  return readiness;
}

static void
free_command (Estimator *base)
{
  CommandEstimator *self = (CommandEstimator *) base;
  pid_t pid = get_pid (self->process);

  /* At once: g_subprocess_force_exit() leaves it to a thread that may not run again before we exit. */
  if (pid > 0) {
    /* A program such as `timeout` makes a group of its own. */
    kill (-pid, SIGKILL);
    kill (pid, SIGKILL);
  }
  if (self->warden)
    g_output_stream_close (g_subprocess_get_stdin_pipe (self->warden), nullptr, nullptr);
  g_clear_object (&self->warden);
  g_clear_object (&self->process);
  for (guint i = 0; i < N_STREAMS; i++)
    close_stream (self, i);
  g_string_free (self->unsent, true);
  g_string_free (self->unread, true);
  g_string_free (self->complaint, true);
  g_free (self);
}

Estimator *
estimator_new_command (const Problem *problem, const char *command)
{
  CommandEstimator *self = g_new (CommandEstimator, 1);

  *self = (CommandEstimator){
    .base = { work, free_command, problem, g_strdup (command), PATIENCE },
    .streams = { -1, -1, -1 },
    .unsent = g_string_new (nullptr),
    .unread = g_string_new (nullptr),
    .complaint = g_string_new (nullptr),
  };
  return &self->base;
}
