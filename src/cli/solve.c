#include "cli/batch.h"
#include "player/report.h"

#include <glib/gi18n.h>

typedef struct {
  const ProblemFile *file;
  Options options;
  gboolean json;
} Solve;

static ExitStatus
solve_case (guint index, guint64 max_memory, gpointer data, GString *out, bool *out_of_memory, GError **error)
{
  const Solve *self = data;
  RunSpec spec = self->options.spec;
  g_autoptr (Problem) problem = problem_file_get_case (self->file, index, &self->options.problem, error);

  if (problem == nullptr || !cli_prepare (problem, &spec, error))
    return EXIT_BAD_INPUT;
  if (spec.search.max_memory == 0)
    spec.search.max_memory = max_memory;

  gint64 started = g_get_monotonic_time ();
  g_autoptr (Run) run = run_new (problem, &spec, error);
  if (run == nullptr)
    return EXIT_BAD_INPUT;
  cli_warn (run);

  SearchStatus status = search_advance_to (run->search, G_MAXUINT64);
  if (run_get_failure (run)) {
    g_propagate_error (error, g_error_copy (run_get_failure (run)));
    return EXIT_BAD_INPUT;
  }

  Report report = { run, index + 1, self->file->n_cases > 1,
                    (double) (g_get_monotonic_time () - started) / G_USEC_PER_SEC };
  if (self->json)
    report_write_json (&report, out);
  else
    report_write_text (&report, out);
  *out_of_memory = search_get_limit (run->search) == LIMIT_MEMORY && self->options.spec.search.max_memory == 0;
  return status == SEARCH_LIMIT ? EXIT_LIMIT : EXIT_ANSWERED;
}

ExitStatus
solve_main (char **arguments)
{
  Solve self = { .options = OPTIONS_DEFAULT };
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &self.json, N_ ("Print one line of JSON for each case"), nullptr },
    { nullptr },
  };
  Usage usage = { .summary = N_ ("Solves each case of a file."), .entries = entries };
  g_autoptr (GError) error = nullptr;
  g_autoptr (ProblemFile) file = cli_open (arguments, &usage, &self.options, &error);
  guint chosen = self.options.case_number;

  if (file == nullptr)
    return cli_fail (error);
  self.file = file;
  return batch_run (chosen ? chosen - 1 : 0, chosen ? chosen : file->n_cases, self.options.jobs, BATCH_STREAMED,
                    solve_case, &self);
}
