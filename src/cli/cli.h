/* What the subcommands of starstep-cli share. Each takes its own arguments and returns the exit status. */
#pragma once

#include "player/options.h"
#include "player/run.h"

typedef enum { EXIT_ANSWERED = 0, EXIT_FAULT = 1, EXIT_BAD_INPUT = 2, EXIT_LIMIT = 3 } ExitStatus;

ExitStatus solve_main (char **arguments);
ExitStatus trace_main (char **arguments);
ExitStatus audit_main (char **arguments);
ExitStatus judge_main (char **arguments);
ExitStatus render_main (char **arguments);

typedef struct {
  const char *summary;         /* untranslated */
  const GOptionEntry *entries; /* the command's own */
  bool with_panes;
} Usage;

/* Parses the arguments into `options` and the command's own entries, and reads the one file that they name.
 * A document gives the options that the arguments do not. */
ProblemFile *cli_open (char **arguments, const Usage *usage, Options *options, GError **error);
/* The case that the options name, or the first, with the tables of their heuristic. */
Problem *cli_get_case (const ProblemFile *file, const Options *options, GError **error);

/* Gets the tables of the spec's heuristic, if it has any. While that is slow it says so on standard error. */
bool cli_prepare (const Problem *problem, const RunSpec *spec, GError **error);

/* Sets `value` to the option's number, if it was given. */
bool cli_parse_count (const char *key, const char *text, guint least, guint most, guint *value, GError **error);
/* The same for a step. Where the default is the end, so is the word "end". */
bool cli_parse_step (const char *key, const char *text, guint64 *step, GError **error);

/* Prints the message to standard error. */
ExitStatus cli_fail (const GError *error);
/* Prints to standard error what the run's input left in doubt, if anything. */
void cli_warn (const Run *run);
/* Writes the text to standard output, and empties it. */
void cli_flush (GString *text);
