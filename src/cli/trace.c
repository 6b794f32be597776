#include "player/trace.h"

#include "cli/cli.h"
#include "player/narration.h"
#include "player/numbers.h"

#include <glib/gi18n.h>
#include <stdio.h>

static bool
flush_cb (GString *out)
{
  cli_flush (out);
  return !ferror (stdout);
}

/* Says why the trace has no goal at its end, unless that is because --to was reached. */
static ExitStatus
conclude (const char *name, const Trace *trace, const Run *run)
{
  SearchStatus status = run_shows_end (run) ? search_get_status (run->search) : SEARCH_RUNNING;

  if (status == SEARCH_LIMIT && run_get_failure (run))
    return cli_fail (run_get_failure (run));
  if (status == SEARCH_LIMIT || status == SEARCH_UNSOLVABLE) {
    g_autofree char *reason = status == SEARCH_LIMIT ? narrate_limit (run) : narrate_unsolvable (run);
    fprintf (stderr, "%s: %s\n", name, reason);
  } else if (status == SEARCH_RUNNING && trace->last == STEP_END && !ferror (stdout)) {
    fprintf (stderr, _ ("%s: The table stops at step %s. --from and --to choose other steps.\n"), name,
             count_text (search_get_shown (run->search)).text);
  }
  return status == SEARCH_LIMIT ? EXIT_LIMIT : EXIT_ANSWERED;
}

ExitStatus
trace_main (char **arguments)
{
  g_autofree char *format = nullptr;
  g_autofree char *from = nullptr;
  g_autofree char *to = nullptr;
  g_autofree char *length = nullptr;
  gboolean worksheet = false;
  gboolean no_key = false;
  const GOptionEntry entries[] = {
    { "as", 0, 0, G_OPTION_ARG_STRING, &format, N_ ("jsonl (default), csv, markdown, latex or posthoc"), "FORMAT" },
    { "from", 0, 0, G_OPTION_ARG_STRING, &from, N_ ("The first step"), "N" },
    { "to", 0, 0, G_OPTION_ARG_STRING, &to, N_ ("The last step"), "N|end" },
    { "list-length", 0, 0, G_OPTION_ARG_STRING, &length, N_ ("The most nodes written of each list"), "N" },
    { "worksheet", 0, 0, G_OPTION_ARG_NONE, &worksheet, N_ ("A blank table, and then its answer key"), nullptr },
    { "no-key", 0, 0, G_OPTION_ARG_NONE, &no_key, N_ ("The blank table alone"), nullptr },
    { nullptr },
  };
  Usage usage = { .summary = N_ ("Prints each step of a search."), .entries = entries };
  Options options = OPTIONS_DEFAULT;
  Trace trace = TRACE_DEFAULT;
  g_autoptr (GError) error = nullptr;
  g_autoptr (ProblemFile) file = cli_open (arguments, &usage, &options, &error);

  trace.format = file ? trace_format_find (format ? format : "jsonl", &error) : nullptr;
  trace.sheet = no_key ? SHEET_BLANK : worksheet ? SHEET_BLANK_AND_KEY : SHEET_FILLED;
  if (trace.format == nullptr || !cli_parse_step ("from", from, &trace.first, &error) ||
      !cli_parse_step ("to", to, &trace.last, &error) ||
      !cli_parse_count ("list-length", length, 1, MOST_LIST_LENGTH, &trace.list_length, &error) ||
      !trace_check (&trace, &error))
    return cli_fail (error);

  g_autoptr (Problem) problem = cli_get_case (file, &options, &error);
  g_autoptr (Run) run = problem ? run_new (problem, &options.spec, &error) : nullptr;
  if (run == nullptr)
    return cli_fail (error);
  cli_warn (run);

  g_autofree char *title = g_filename_display_basename (file->source->name);
  g_autoptr (GString) out = g_string_new (nullptr);
  trace.title = title;
  if (!trace_write (&trace, run, out, flush_cb, &(Progress){}, &error))
    return cli_fail (error);
  cli_flush (out);
  return conclude (file->source->name, &trace, run);
}
