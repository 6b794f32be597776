/* starstep-cli: the engines, readers and painters of the window, without GTK. */
#include "cli/cli.h"
#include "player/language.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

static const struct {
  const char *name;
  const char *synopsis;
  ExitStatus (*run) (char **arguments);
} commands[] = {
  { "solve", N_ ("solve  FILE [--json]           the cheapest solution of each case"), solve_main },
  { "trace", N_ ("trace  FILE [--as FORMAT]      a line or a table’s row for each step"), trace_main },
  { "audit", N_ ("audit  FILE [--json]           whether a heuristic is admissible and consistent"), audit_main },
  { "render", N_ ("render FILE -o OUT.png         a picture of a step, or as .gif an animation"), render_main },
  { "judge", N_ ("judge  FORMAT [FILE]           what a contest expects for its input"), judge_main },
};

static void
print_usage (FILE *stream)
{
  fputs (_ ("Usage: starstep-cli COMMAND [OPTION…]\n\n"), stream);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    fprintf (stream, "  %s\n", _ (commands[i].synopsis));
  fputs (_ ("\nFILE may be - for standard input. “starstep-cli COMMAND --help” lists the options.\n"), stream);
}

static ExitStatus
run_command (char **arguments)
{
  const char *name = arguments[0];

  for (guint i = 0; name && i < G_N_ELEMENTS (commands); i++) {
    if (g_str_equal (name, commands[i].name)) {
      g_autofree char *program = g_strconcat ("starstep-cli ", name, nullptr);
      g_set_prgname (program);
      return commands[i].run (arguments);
    }
  }
  if (name && g_str_equal (name, "--version")) {
    puts ("starstep-cli " STARSTEP_VERSION);
    return EXIT_ANSWERED;
  }
  if (name && (g_str_equal (name, "--help") || g_str_equal (name, "-h") || g_str_equal (name, "help"))) {
    print_usage (stdout);
    return EXIT_ANSWERED;
  }
  if (name)
    fprintf (stderr, _ ("starstep-cli: there is no command “%s”\n"), name);
  print_usage (stderr);
  return EXIT_BAD_INPUT;
}

int
main (int argc, char **argv)
{
  language_init ();

  ExitStatus status = run_command (argv + MIN (argc, 1));
  if (fflush (stdout) != 0 || ferror (stdout)) {
    fprintf (stderr, _ ("starstep-cli: cannot write the results: %s\n"), g_strerror (errno));
    return EXIT_BAD_INPUT;
  }
  return status;
}
