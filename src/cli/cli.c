#include "cli/cli.h"

#include "player/stored.h"

#include <glib/gi18n.h>
#include <stdio.h>

ProblemFile *
cli_open (char **arguments, const Usage *usage, Options *options, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("FILE"));
  g_auto (GStrv) rest = g_strdupv (arguments);

  g_option_context_set_summary (context, _ (usage->summary));
  options_add_to_context (options, context, usage->with_panes);
  g_option_context_add_main_entries (context, usage->entries, nullptr);
  if (!g_option_context_parse_strv (context, &rest, error))
    return nullptr;

  char **files = rest + 1 + (g_strcmp0 (rest[1], "--") == 0);
  if (g_strv_length (files) != 1) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("give one file, or - for standard input"));
    return nullptr;
  }

  g_autoptr (ProblemFile) file = problem_file_open (files[0], options->problem.format, error);
  return file && stored_adopt (file, options, error) ? g_steal_pointer (&file) : nullptr;
}

Problem *
cli_get_case (const ProblemFile *file, const Options *options, GError **error)
{
  g_autoptr (Problem) problem =
    problem_file_get_case (file, MAX (options->case_number, 1) - 1, &options->problem, error);

  return problem && cli_prepare (problem, &options->spec, error) ? g_steal_pointer (&problem) : nullptr;
}

bool
cli_parse_count (const char *key, const char *text, guint least, guint most, guint *value, GError **error)
{
  guint64 count = *value;
  bool parsed = text == nullptr || option_parse_count (key, text, least, most, &count, error);

  *value = (guint) count;
  return parsed;
}

bool
cli_parse_step (const char *key, const char *text, guint64 *step, GError **error)
{
  return text == nullptr || (*step == G_MAXUINT64 && g_ascii_strcasecmp (text, "end") == 0) ||
         option_parse_count (key, text, 0, G_MAXINT64, step, error);
}

ExitStatus
cli_fail (const GError *error)
{
  if (error->domain == INPUT_ERROR && error->code != INPUT_ERROR_OPTION)
    fprintf (stderr, "%s\n", error->message);
  else
    fprintf (stderr, "%s: %s\n", g_get_prgname (), error->message);
  return EXIT_BAD_INPUT;
}

void
cli_warn (const Run *run)
{
  if (run->space->warnings)
    fputs (run->space->warnings, stderr);
}

void
cli_flush (GString *text)
{
  fwrite (text->str, 1, text->len, stdout);
  g_string_truncate (text, 0);
}
