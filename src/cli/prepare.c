/* Tells of tables that are being built. Ctrl+C may end that at any time: the cache never holds half a file. */
#include "cli/cli.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
  const Choice *heuristic;
  bool on_terminal;
  int percent; /* -1 until something has been said */
} Notice;

static void
report_cb (double fraction, gpointer data)
{
  Notice *self = data;
  int percent = (int) (100 * fraction);

  if (self->percent < 0)
    fprintf (stderr, _ ("%s: building the tables of %s, once. Ctrl+C cancels.\n"), g_get_prgname (),
             self->heuristic->name);
  if (self->on_terminal && percent != self->percent)
    fprintf (stderr, "\r%3d%%", percent);
  self->percent = percent;
}

bool
cli_prepare (const Problem *problem, const RunSpec *spec, GError **error)
{
  if (problem_is_prepared (problem, spec->heuristic))
    return true;

  Notice notice = { choice_find (problem->kind->get_heuristics (problem), spec->heuristic), isatty (STDERR_FILENO),
                    -1 };
  Progress progress = { .report = notice.heuristic->on_request ? report_cb : nullptr, .data = &notice };
  bool prepared = problem_prepare (problem, spec->heuristic, &progress, error);

  if (notice.on_terminal && notice.percent >= 0)
    fputs ("\r    \r", stderr);
  return prepared;
}
