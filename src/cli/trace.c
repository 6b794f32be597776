#include "player/trace.h"

#include "cli/cli.h"
#include "player/narration.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define STEPS_AT_ONCE 1024

static void
write_trace (const TraceFormat *format, const Run *run)
{
  Search *search = run->search;
  g_autoptr (GString) out = g_string_new (NULL);
  guint64 written = 0;

  trace_write_header (format, out);
  do {
    search_advance (search, STEPS_AT_ONCE);
    while (written < search_get_steps (search)) {
      search_show (search, ++written);
      trace_write_step (format, run, out);
    }
    cli_flush (out);
  } while (search_get_status (search) == SEARCH_RUNNING && !ferror (stdout));
}

ExitStatus
trace_main (char **arguments)
{
  g_autofree char *format_name = NULL;
  const GOptionEntry entries[] = {
    { "as", 0, 0, G_OPTION_ARG_STRING, &format_name, N_ ("jsonl (default) or csv"), "FORMAT" },
    { NULL },
  };
  Usage usage = { .summary = N_ ("Prints a line for each step of a search."), .entries = entries };
  Options options = OPTIONS_DEFAULT;
  g_autoptr (GError) error = NULL;
  g_autoptr (ProblemFile) file = cli_open (arguments, &usage, &options, &error);
  const TraceFormat *format = file ? trace_format_find (format_name ? format_name : "jsonl", &error) : NULL;
  g_autoptr (Problem) problem = format ? cli_get_case (file, &options, &error) : NULL;
  g_autoptr (Run) run = problem ? run_new (problem, &options.spec, &error) : NULL;

  if (run == NULL)
    return cli_fail (error);
  cli_warn (run);
  write_trace (format, run);

  if (run_get_failure (run))
    return cli_fail (run_get_failure (run));

  SearchStatus status = search_get_status (run->search);
  if (status == SEARCH_LIMIT || status == SEARCH_UNSOLVABLE) {
    g_autofree char *reason = status == SEARCH_LIMIT ? narrate_limit (run) : narrate_unsolvable (run);
    fprintf (stderr, "%s: %s\n", file->source->name, reason);
  }
  return status == SEARCH_LIMIT ? EXIT_LIMIT : EXIT_ANSWERED;
}
