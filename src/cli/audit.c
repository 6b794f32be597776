#include "cli/cli.h"
#include "player/findings.h"

#include <glib/gi18n.h>
#include <stdio.h>

ExitStatus
audit_main (char **arguments)
{
  gboolean json = false;
  g_autofree char *against = nullptr;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print one line of JSON"), nullptr },
    { "against", 0, 0, G_OPTION_ARG_FILENAME, &against, N_ ("Say whether it dominates this other heuristic"),
      "NAME|FILE" },
    { nullptr },
  };
  Usage usage = { .summary = N_ ("Checks a heuristic against the true costs. Exits with 1 if it has a fault."),
                  .entries = entries };
  Options options = OPTIONS_DEFAULT;
  g_autoptr (GError) error = nullptr;
  g_autoptr (ProblemFile) file = cli_open (arguments, &usage, &options, &error);
  g_autoptr (Problem) problem = file ? cli_get_case (file, &options, &error) : nullptr;
  g_autoptr (Space) space = problem ? findings_new_space (problem, &options.spec, &error) : nullptr;
  RunSpec rival_spec = options.spec;

  run_spec_set (&rival_spec, "heuristic", against ? against : "", nullptr);

  g_autoptr (Space) rival = space && against ? findings_new_space (problem, &rival_spec, &error) : nullptr;
  if (space == nullptr || error)
    return cli_fail (error);
  if (space->warnings)
    fputs (space->warnings, stderr);

  g_autoptr (TrueCosts) truth = true_costs_new (problem, options.spec.corners, nullptr);
  g_autoptr (Audit) audit = audit_new (truth, space, rival, nullptr, nullptr, &error);
  if (audit == nullptr || (rival && rival->failure))
    return cli_fail (audit ? rival->failure : error);

  g_autoptr (GString) out = g_string_new (nullptr);
  g_autofree char *label = heuristic_dup_label (problem, &options.spec);
  g_autofree char *rival_label = heuristic_dup_label (problem, &rival_spec);
  if (json)
    findings_write_json (audit, out);
  else
    findings_write_text (audit, label, rival_label, out);
  cli_flush (out);
  return findings_have_fault (audit) ? EXIT_FAULT : EXIT_ANSWERED;
}
