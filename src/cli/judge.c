#include "cli/batch.h"
#include "player/narration.h"

#include <glib/gi18n.h>

static ExitStatus
judge_case (guint index, guint64 max_memory, gpointer data, GString *out, bool *out_of_memory, GError **error)
{
  const ProblemFile *file = data;
  const Contest *contest = &file->format->contest;
  RunSpec spec = RUN_SPEC_DEFAULT;
  g_autoptr (Problem) problem = problem_file_get_case (file, index, &(ProblemOptions){}, error);

  if (problem == nullptr)
    return EXIT_BAD_INPUT;
  spec.search.max_memory = max_memory;
  if (contest->choose_spec)
    contest->choose_spec (file, problem, &spec);

  g_autoptr (Run) run = run_new (problem, &spec, error);
  if (run == nullptr)
    return EXIT_BAD_INPUT;
  if (search_advance_to (run->search, G_MAXUINT64) == SEARCH_LIMIT) {
    /* A contest has no way to print this, so the answers end here. */
    g_autofree char *reason = narrate_limit (run);
    *out_of_memory = search_get_limit (run->search) == LIMIT_MEMORY;
    source_fail (file->source, NO_LINE, error, _ ("case %u: %s"), index + 1, reason);
    return EXIT_LIMIT;
  }
  contest->write_answer (problem, run->search, out);
  return EXIT_ANSWERED;
}

static char *
list_contests (void)
{
  GString *names = g_string_new (nullptr);

  for (const Format *const *format = format_list (); *format; format++)
    if ((*format)->contest.write_answer)
      g_string_append_printf (names, "%s%s", names->len ? ", " : "", (*format)->name);
  return g_string_free (names, false);
}

static ProblemFile *
open_input (char **arguments, guint64 *jobs, GError **error)
{
  g_autofree char *jobs_text = nullptr;
  g_auto (GStrv) words = nullptr;
  const GOptionEntry entries[] = {
    { "jobs", 0, 0, G_OPTION_ARG_FILENAME, &jobs_text, N_ ("Solve N cases at once"), "N" },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &words },
    { nullptr },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("FORMAT [FILE]"));
  g_auto (GStrv) rest = g_strdupv (arguments);
  g_autofree char *names = list_contests ();
  g_autofree char *summary =
    g_strdup_printf (_ ("Prints what a contest expects for its input.\nFORMAT is one of %s."), names);

  g_option_context_set_summary (context, summary);
  g_option_context_add_main_entries (context, entries, nullptr);
  if (!g_option_context_parse_strv (context, &rest, error) ||
      (jobs_text && !option_parse_count ("jobs", jobs_text, 1, MAX_JOBS, jobs, error)))
    return nullptr;

  const Format *format = words && g_strv_length (words) <= 2 ? format_find (words[0], nullptr) : nullptr;
  if (format == nullptr || format->contest.write_answer == nullptr) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                 _ ("give a contest’s format, then one file or none for standard input. The formats are %s"), names);
    return nullptr;
  }
  return problem_file_open (words[1] ? words[1] : "-", format->name, error);
}

ExitStatus
judge_main (char **arguments)
{
  guint64 jobs = 0;
  g_autoptr (GError) error = nullptr;
  g_autoptr (ProblemFile) file = open_input (arguments, &jobs, &error);

  return file ? batch_run (0, file->n_cases, jobs, BATCH_BUFFERED, judge_case, file) : cli_fail (error);
}
