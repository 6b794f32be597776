#include "player/findings.h"

#include "player/json-line.h"
#include "player/numbers.h"
#include "player/report.h"
#include "problems/anatomy.h"
#include "script/user-space.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

Space *
findings_new_space (const Problem *problem, RunSpec *spec, GError **error)
{
  spec->search = RUN_SPEC_DEFAULT.search;

  Space *space = script_new_space (problem, spec, error);
  /* An estimate that heeds the path to a state is, with no path to heed, the true distance. */
  if (space && space->target == TARGET_SIMPLE_PATHS && space->exact) {
    RunSpec plain = *spec;
    plain.heuristic = "exact";
    space_free (space);
    space = problem_new_space (problem, &plain, error);
  }
  return space;
}

bool
findings_have_fault (const Audit *audit)
{
  return audit->n_inadmissible > 0 || audit->n_inconsistent > 0;
}

char *
findings_tell_verdict (const Audit *audit)
{
  GString *text = g_string_new (nullptr);
  NumberText n_states = count_text (audit->n_states);
  bool whole = audit->truth->complete;

  if (!findings_have_fault (audit)) {
    g_string_printf (
      text, whole ? _ ("<b>Admissible and consistent</b> on all %s states") : _ ("<b>No fault found</b> on %s states"),
      n_states.text);
    return g_string_free (text, false);
  }
  if (audit->n_inadmissible > 0)
    g_string_printf (text, _ ("<b>Not admissible: %s</b> of %s states"), count_text (audit->n_inadmissible).text,
                     count_text (audit->n_judged).text);
  else
    g_string_append (text, whole ? _ ("<b>Admissible</b>") : _ ("No overestimate found"));
  if (audit->n_inconsistent > 0)
    g_string_append_printf (
      text, ngettext ("; <b>not consistent: %s</b> move", "; <b>not consistent: %s</b> moves", audit->n_inconsistent),
      count_text (audit->n_inconsistent).text);
  else
    g_string_append (text, whole ? _ ("; consistent on every move") : _ ("; no inconsistent move found"));
  return g_string_free (text, false);
}

char *
findings_tell_consequence (const Audit *audit)
{
  if (audit->n_inadmissible > 0)
    return g_strdup_printf (
      audit->n_nonzero_goals > 0
        ? _ ("h is not 0 at the goal, and overestimates by up to %s, so A* may miss the best path.")
        : _ ("h overestimates by up to %s, so A* may miss the best path."),
      cost_text (audit->worst_excess).text);
  if (audit->n_inconsistent > 0)
    return g_strdup (_ ("f can fall along a path, so A* must reopen closed nodes to be sure of the best one."));
  if (audit->truth->complete)
    return g_strdup (_ ("A* finds a best path with it, and never reopens a node."));
  return g_strdup (_ ("There are too many states to check them all, so this is no proof."));
}

char *
findings_tell_coverage (const Audit *audit)
{
  const TrueCosts *truth = audit->truth;
  NumberText n_near = count_text (truth->states.length);
  NumberText n_moves = count_text (audit->n_moves);

  if (truth->complete)
    return g_strdup_printf (_ ("All %s states from which the goal can be reached, and the %s moves between them."),
                            n_near.text, n_moves.text);

  g_autofree char *near = truth->all_goals ? g_strdup_printf (_ ("All %s states with h* up to %s"), n_near.text,
                                                              cost_text (true_costs_get_radius (truth)).text)
                                           : g_strdup_printf (_ ("%s of the goals"), n_near.text);
  return g_strdup_printf (
    _ ("%s; %s others from random walks, %s of them with a known h*; and the %s moves between all these."), near,
    count_text (audit->n_sampled).text, count_text (audit->n_judged - truth->states.length).text, n_moves.text);
}

char *
findings_tell_quality (const Audit *audit, const char *rival)
{
  if (!isfinite (audit->mean_ratio))
    return nullptr;

  GString *text = g_string_new (nullptr);
  g_autofree char *name = audit->has_rival ? g_markup_escape_text (rival, -1) : nullptr;
  NumberText above = count_text (audit->n_above);
  NumberText below = count_text (audit->n_below);

  g_string_printf (text, _ ("On average h is <b>%s%%</b> of h*."),
                   cost_text (round (audit->mean_ratio * 1000) / 10).text);
  if (name == nullptr || audit->n_inadmissible > 0)
    return g_string_free (text, false);
  if (audit->n_above > 0 && audit->n_below > 0)
    g_string_append_printf (text, _ (" Neither it nor %s dominates: it is higher on %s states and lower on %s."), name,
                            above.text, below.text);
  else if (audit->n_above > 0)
    g_string_append_printf (text, _ (" It <b>dominates</b> %s: never lower, and higher on %s of the states."), name,
                            above.text);
  else if (audit->n_below > 0)
    g_string_append_printf (text, _ (" It is <b>dominated</b> by %s: never higher, and lower on %s of the states."),
                            name, below.text);
  else
    g_string_append_printf (text, _ (" It <b>equals</b> %s on every state checked."), name);
  return g_string_free (text, false);
}

char *
findings_tell_claim (const Counterexample *example)
{
  if (example->fault == FAULT_OVERESTIMATE)
    return g_strdup_printf (_ ("<b>h = %s</b>, but the true cost is <b>%s</b>"),
                            cost_apart_text (example->h, example->true_cost).text,
                            cost_apart_text (example->true_cost, example->h).text);

  double drop = example->h - example->next_h;
  return g_strdup_printf (_ ("<b>h drops by %s</b> on a move of cost <b>%s</b>"),
                          cost_apart_text (drop, example->move_cost).text,
                          cost_apart_text (example->move_cost, drop).text);
}

char *
findings_tell_evidence (const Audit *audit, const Counterexample *example)
{
  const Problem *problem = audit->truth->problem;

  if (example->next == nullptr)
    return g_strdup (example->true_cost == 0 ? _ ("Nothing is left to pay here, so h must be 0.") : "");

  g_autoptr (GString) move = g_string_new (nullptr);
  if (problem->kind->write_move) {
    problem->kind->write_move (problem, example->state, example->next, STATE_FOR_PEOPLE, move);
  } else {
    g_autofree char *name = problem_format_state (problem, example->next, STATE_FOR_PEOPLE);
    g_string_printf (move, _ ("to %s"), name);
  }
  if (problem->kind->anatomy->describe_move) {
    g_autofree char *clause = problem->kind->anatomy->describe_move (move->str);
    g_string_assign (move, clause);
  }
  if (example->fault == FAULT_DROP)
    return g_markup_printf_escaped (_ ("h is %s here, and %s after one move: %s."), cost_text (example->h).text,
                                    cost_text (example->next_h).text, move->str);
  return g_markup_printf_escaped (example->move_cost == example->true_cost ? _ ("One move solves it: %s.")
                                                                           : _ ("A best path begins: %s."),
                                  move->str);
}

static const Counterexample *
find_first (const Audit *audit, Fault fault)
{
  for (guint i = 0; i < audit->counterexamples->len; i++)
    if (g_array_index (audit->counterexamples, Counterexample, i).fault == fault)
      return &g_array_index (audit->counterexamples, Counterexample, i);
  return nullptr;
}

static void
write_json_state (const Audit *audit, const char *key, const void *state, GString *out)
{
  g_autofree char *name = problem_format_state (audit->truth->problem, state, STATE_AS_IN_FILE);

  json_line_string (out, key, name);
}

static void
write_json_example (const Audit *audit, const char *key, Fault fault, GString *out)
{
  const Counterexample *example = find_first (audit, fault);

  if (example == nullptr)
    return;
  json_line_key (out, key);
  g_string_append_c (out, '{');
  write_json_state (audit, "state", example->state, out);
  json_line_number (out, "h", example->h);
  if (fault == FAULT_OVERESTIMATE) {
    json_line_number (out, "true_cost", example->true_cost);
  } else {
    write_json_state (audit, "next", example->next, out);
    json_line_number (out, "next_h", example->next_h);
    json_line_number (out, "cost", example->move_cost);
  }
  g_string_append_c (out, '}');
}

static void
write_json_property (const Audit *audit, const char *key, const char *count_key, guint64 n_faults, GString *out)
{
  json_line_key (out, key);
  g_string_append (out, n_faults > 0 ? "false" : audit->truth->complete ? "true" : "null");
  json_line_number (out, count_key, (double) n_faults);
}

void
findings_write_json (const Audit *audit, GString *out)
{
  g_string_append_c (out, '{');
  json_line_number (out, "states", (double) audit->n_states);
  json_line_key (out, "exhaustive");
  g_string_append (out, audit->truth->complete ? "true" : "false");
  write_json_property (audit, "admissible", "inadmissible", audit->n_inadmissible, out);
  write_json_property (audit, "consistent", "inconsistent", audit->n_inconsistent, out);
  write_json_example (audit, "counterexample", FAULT_OVERESTIMATE, out);
  write_json_example (audit, "inconsistent_move", FAULT_DROP, out);
  json_line_number (out, "moves", (double) audit->n_moves);
  json_line_number (out, "nonzero_goals", (double) audit->n_nonzero_goals);
  if (!audit->truth->complete)
    json_line_number (out, "sampled", (double) audit->n_sampled);
  if (!audit->truth->complete && audit->truth->all_goals)
    json_line_number (out, "complete_up_to", true_costs_get_radius (audit->truth));
  if (!isnan (audit->mean_ratio))
    json_line_number (out, "mean_ratio", round (audit->mean_ratio * 1e6) / 1e6);
  if (audit->has_rival) {
    json_line_number (out, "above_rival", (double) audit->n_above);
    json_line_number (out, "below_rival", (double) audit->n_below);
  }
  g_string_append (out, "}\n");
}

static void
text_cb (GMarkupParseContext *context, const char *text, gsize length, gpointer out, GError **error)
{
  g_string_append_len (out, text, (gssize) length);
}

/* Takes the markup, which may be null. */
static void
write_field (GString *out, const char *label, char *markup)
{
  static const GMarkupParser parser = { .text = text_cb };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, out, nullptr);

  if (markup && *markup) {
    g_autofree char *element = g_strconcat ("<p>", markup, "</p>", nullptr);
    report_write_label (label, out);
    g_markup_parse_context_parse (context, element, -1, nullptr);
    g_string_append_c (out, '\n');
  }
  g_free (markup);
}

void
findings_write_text (const Audit *audit, const char *heuristic, const char *rival, GString *out)
{
  const Problem *problem = audit->truth->problem;

  report_write_heading (problem, out);
  write_field (out, _ ("Heuristic"), g_markup_escape_text (heuristic, -1));
  write_field (out, _ ("Checked"), findings_tell_coverage (audit));
  write_field (out, _ ("Verdict"), findings_tell_verdict (audit));
  write_field (out, "", findings_tell_consequence (audit));
  for (Fault fault = FAULT_OVERESTIMATE; fault <= FAULT_DROP; fault++) {
    const Counterexample *example = find_first (audit, fault);
    if (example == nullptr)
      continue;

    g_autofree char *name = problem_format_state (problem, example->state, STATE_FOR_PEOPLE);
    write_field (out, fault == FAULT_DROP ? _ ("Drop at") : _ ("Too high"), g_markup_escape_text (name, -1));
    write_field (out, "", findings_tell_claim (example));
    write_field (out, "", findings_tell_evidence (audit, example));
  }
  write_field (out, _ ("Quality"), findings_tell_quality (audit, rival));
}
