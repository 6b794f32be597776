#include "player/report.h"

#include "player/json-line.h"
#include "player/language.h"
#include "player/narration.h"
#include "player/numbers.h"
#include "player/why.h"

#include <glib/gi18n.h>
#include <math.h>

constexpr int MOST_BOUNDS_TOLD = 24;
constexpr int LABEL_COLUMNS = 10;

static void
write_json_solution (const Run *run, GString *out)
{
  const Problem *problem = run->problem;
  g_autoptr (Path) path = run_dup_solution (run);
  g_autoptr (GString) text = g_string_new (nullptr);

  json_line_number (out, "cost", run_get_cost (run));
  if (problem->kind->write_move) {
    run_write_path (run, path, text);
    json_line_string (out, "moves", text->str);
    return;
  }

  json_line_key (out, "path");
  g_string_append_c (out, '[');
  for (guint i = 0; i < path->length; i++) {
    guint x;
    guint y;

    json_line_next (out);
    if (problem->kind->get_cell) {
      problem->kind->get_cell (problem, path_get_state (path, i), &x, &y);
      g_string_append_printf (out, "[%u,%u]", x, y);
    } else {
      problem->kind->write_state (problem, path_get_state (path, i), STATE_AS_IN_FILE, g_string_truncate (text, 0));
      json_line_quote (out, text->str);
    }
  }
  g_string_append_c (out, ']');
}

static char *
tell_unsolvable (const Run *run, Verdict verdict, double best)
{
  Run judged = *run;

  judged.verdict = verdict;
  judged.best_cost = best;
  return narrate_unsolvable (&judged);
}

void
report_write_json (const Report *self, GString *out)
{
  static const char *const statuses[] = { [SEARCH_SOLVED] = "solved",
                                          [SEARCH_UNSOLVABLE] = "unsolvable",
                                          [SEARCH_LIMIT] = "limit" };
  static const char *const limits[] = { [LIMIT_STEPS] = "steps", [LIMIT_MEMORY] = "memory", [LIMIT_RANGE] = "range" };
  static const char *const verdicts[] = { [VERDICT_UNKNOWN] = "null",
                                          [VERDICT_OPTIMAL] = "true",
                                          [VERDICT_NOT_OPTIMAL] = "false" };
  const Run *run = self->run;
  const Problem *problem = run->problem;
  SearchStatus status = search_get_status (run->search);
  SearchTotals totals = search_get_totals (run->search);
  double best = 0;
  Verdict verdict = status == SEARCH_SOLVED || why_is_in_doubt (run) ? run_check (run, &best) : VERDICT_UNKNOWN;

  g_string_append_c (out, '{');
  json_line_number (out, "case", self->case_number);
  json_line_string (out, "status", statuses[status]);
  if (status == SEARCH_LIMIT)
    json_line_string (out, "limit", limits[search_get_limit (run->search)]);
  if (status == SEARCH_SOLVED)
    write_json_solution (run, out);
  if (problem->published)
    json_line_number (out, "published", g_ascii_strtod (problem->published, nullptr));
  json_line_number (out, "expanded", (double) totals.expanded);
  json_line_number (out, "generated", (double) totals.generated);
  json_line_number (out, "reopened", (double) totals.reopened);
  json_line_key (out, "optimal");
  g_string_append (out, verdicts[verdict]);
  if (verdict == VERDICT_NOT_OPTIMAL)
    json_line_number (out, "best_cost", best);
  if (problem->kind->get_goal) {
    g_autofree char *goal = problem_format_state (problem, problem->kind->get_goal (problem), STATE_AS_IN_FILE);
    json_line_string (out, "goal", goal);
  }
  if (status == SEARCH_UNSOLVABLE) {
    locale_t language = language_suspend ();
    g_autofree char *reason = tell_unsolvable (run, verdict, best);
    language_resume (language);
    json_line_string (out, "reason", reason);
  }
  if (run_is_iterative (run)) {
    json_line_key (out, "bounds");
    g_string_append_c (out, '[');
    for (guint i = 0, n = search_count_layers (run->search, totals.steps); i < n; i++) {
      json_line_next (out);
      g_string_append (out, exact_text (search_get_layer (run->search, i).f).text);
    }
    g_string_append_c (out, ']');
  }
  json_line_number (out, "seconds", round (self->seconds * 1e6) / 1e6);
  g_string_append (out, "}\n");
}

void
report_write_heading (const Problem *problem, GString *out)
{
  g_autofree char *description = problem->kind->describe (problem);

  /* Translators: a kind of problem, and its size. */
  g_string_append_printf (out, _ ("%s. %s\n"), problem->title, description);
}

void
report_write_label (const char *label, GString *out)
{
  int room = LABEL_COLUMNS;

  for (const char *c = label; *c; c = g_utf8_next_char (c))
    room -= g_unichar_iszerowidth (g_utf8_get_char (c)) ? 0 : 1 + g_unichar_iswide (g_utf8_get_char (c));
  g_string_append_printf (out, "  %s%*s ", label, MAX (room, 0), "");
}

static void
write_field (GString *out, const char *label, const char *value)
{
  report_write_label (label, out);
  g_string_append_printf (out, "%s\n", value);
}

static void
write_text_solution (const Run *run, GString *out)
{
  g_autoptr (Path) path = run_dup_solution (run);
  g_autoptr (GString) text = g_string_new (nullptr);
  g_autofree char *cost = narrate_cost (run, run_get_cost (run));
  double best;
  Verdict verdict = run_check (run, &best);

  if (verdict == VERDICT_OPTIMAL)
    g_string_printf (text, _ ("%s, optimal"), cost);
  else if (verdict == VERDICT_NOT_OPTIMAL && run->space->target != TARGET_ONE_PATH)
    g_string_printf (text, _ ("%s, but the %s shortest costs %s"), cost, ordinal_text (run->space->k).text,
                     cost_text (best).text);
  else if (verdict == VERDICT_NOT_OPTIMAL)
    g_string_printf (text, _ ("%s, not optimal: the best is %s"), cost, cost_text (best).text);
  else
    g_string_printf (text, _ ("%s, not proven optimal"), cost);
  write_field (out, C_ ("outcome", "Solved"), text->str);

  run_write_path (run, path, g_string_truncate (text, 0));
  if (text->len > 0)
    write_field (out, run->problem->kind->write_move ? _ ("Moves") : _ ("Path"), text->str);
}

static void
write_text_bounds (const Run *run, GString *out)
{
  guint count = search_count_layers (run->search, G_MAXUINT64);
  g_autoptr (GString) text = g_string_new (nullptr);

  for (guint i = 0; i < count; i++) {
    if (i == MOST_BOUNDS_TOLD && i + 1 < count) {
      g_string_append (text, ", …");
      i = count - 1;
    }
    g_string_append_printf (text, "%s%s", i ? ", " : "", cost_text (search_get_layer (run->search, i).f).text);
  }
  if (count > 0)
    write_field (out, _ ("Bounds"), text->str);
}

void
report_write_text (const Report *self, GString *out)
{
  const Run *run = self->run;
  const Problem *problem = run->problem;
  SearchStatus status = search_get_status (run->search);
  SearchTotals totals = search_get_totals (run->search);
  g_autofree char *method = narrate_method (run);
  g_autofree char *conventions = narrate_conventions (run);
  g_autoptr (GString) text = g_string_new (nullptr);
  char seconds[G_ASCII_DTOSTR_BUF_SIZE];

  if (self->one_of_many)
    g_string_append_printf (out, _ ("Case %u: "), self->case_number);
  report_write_heading (problem, out);
  if (problem->kind->get_goal) {
    problem->kind->write_state (problem, problem->kind->get_goal (problem), STATE_FOR_PEOPLE, text);
    write_field (out, _ ("Goal"), text->str);
  }
  write_field (out, _ ("Search"), method);
  write_field (out, _ ("Rules"), conventions);

  if (status == SEARCH_SOLVED) {
    write_text_solution (run, out);
  } else {
    double best = 0;
    Verdict verdict = why_is_in_doubt (run) ? run_check (run, &best) : VERDICT_UNKNOWN;
    g_autofree char *reason = status == SEARCH_LIMIT ? narrate_limit (run) : tell_unsolvable (run, verdict, best);
    write_field (out, status == SEARCH_LIMIT ? _ ("Stopped") : _ ("Unsolvable"), reason);
  }
  if (problem->published)
    write_field (out, _ ("Published"), problem->published);
  if (run_is_iterative (run))
    write_text_bounds (run, out);

  g_string_printf (text, _ ("%s expanded, %s generated"), count_text (totals.expanded).text,
                   count_text (totals.generated).text);
  if (totals.reopened > 0)
    g_string_append_printf (text, _ (", %s reopened"), count_text (totals.reopened).text);
  g_string_append_printf (text, _ (", in %s s"), g_ascii_formatd (seconds, sizeof seconds, "%.4f", self->seconds));
  write_field (out, _ ("Work"), text->str);
}
