#include "player/trace.h"

#include "player/json-line.h"
#include "player/language.h"
#include "player/numbers.h"
#include "player/posthoc.h"
#include "player/quoting.h"
#include "player/step-table.h"

#include <glib/gi18n.h>

constexpr int STEPS_AT_ONCE = 256;

typedef struct {
  guint64 step;
  Node node;
  char *name;
  char *parent; /* null for the start */
  SearchCounts counts;
  bool is_goal;
} Row;

static void
row_clear (Row *self)
{
  g_free (self->name);
  g_free (self->parent);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Row, row_clear)

static Row
get_row (const Run *run)
{
  Search *search = run->search;
  Row row = { search_get_shown (search), run_get_current (run), .counts = search_get_counts (search) };

  row.name = problem_format_state (run->problem, row.node.state, STATE_AS_IN_FILE);
  if (row.node.parent != NO_NODE)
    row.parent = problem_format_state (run->problem, search_get_node (search, row.node.parent).state, STATE_AS_IN_FILE);
  row.is_goal = run->space->ops->is_goal (run->space, row.node.state);
  return row;
}

static void
write_jsonl (const Trace *trace, const Run *run, bool blank, GString *out)
{
  g_auto (Row) row = get_row (run);

  g_string_append_c (out, '{');
  json_line_number (out, "step", (double) row.step);
  json_line_string (out, "node", row.name);
  json_line_number (out, "g", row.node.g);
  json_line_number (out, "h", row.node.h);
  json_line_number (out, "f", row.node.f);
  if (row.parent)
    json_line_string (out, "parent", row.parent);
  json_line_number (out, "open", (double) row.counts.open);
  json_line_number (out, "generated", (double) row.counts.generated);
  if (run_is_iterative (run))
    json_line_number (out, "bound", run_get_bound (run));
  if (row.is_goal)
    g_string_append (out, ",\"goal\":true");
  g_string_append (out, "}\n");
}

static void
begin_csv (const Trace *trace, const Run *run, bool blank, GString *out)
{
  if (trace->sheet == SHEET_BLANK_AND_KEY && !blank)
    g_string_append_c (out, '\n');
  g_string_append (out, "step,node,g,h,f,parent,open,generated,bound,goal,open_list,closed_list\n");
}

static void
write_csv (const Trace *trace, const Run *run, bool blank, GString *out)
{
  g_auto (Row) row = get_row (run);
  locale_t language = language_suspend ();
  g_autofree char *open = step_table_list (run, LIST_OPEN, trace->list_length);
  g_autofree char *closed = step_table_list (run, LIST_CLOSED, trace->list_length);
  language_resume (language);

  NumberText numbers[] = { exact_text (row.node.g),
                           exact_text (row.node.h),
                           exact_text (row.node.f),
                           exact_text ((double) row.counts.open),
                           exact_text ((double) row.counts.generated),
                           run_is_iterative (run) ? exact_text (run_get_bound (run)) : (NumberText){ "" } };
  const char *fields[] = { row.name,        numbers[0].text, numbers[1].text, numbers[2].text,          row.parent,
                           numbers[3].text, numbers[4].text, numbers[5].text, row.is_goal ? "yes" : "", open,
                           closed };

  g_string_append (out, exact_text ((double) row.step).text);
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++) {
    g_string_append_c (out, ',');
    quote_csv (blank || fields[i] == nullptr ? "" : fields[i], out);
  }
  g_string_append_c (out, '\n');
}

static const TraceFormat jsonl_format = { "jsonl", ".jsonl", .write_row = write_jsonl };
static const TraceFormat csv_format = { "csv", ".csv", .has_lists = true, .write_row = write_csv,
                                        .begin_table = begin_csv };

const TraceFormat *
trace_format_find (const char *name, GError **error)
{
  static const TraceFormat *const formats[] = {
    &jsonl_format, &csv_format, &markdown_format, &latex_format, &posthoc_format,
  };

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strcasecmp (formats[i]->name, name) == 0)
      return formats[i];
  option_fail (error, "as", _ ("“%s” is not one of %s"), name, "jsonl, csv, markdown, latex, posthoc");
  return nullptr;
}

static bool
is_limited (const Trace *self)
{
  return self->format->for_people || self->sheet != SHEET_FILLED;
}

bool
trace_check (const Trace *self, GError **error)
{
  if (self->sheet != SHEET_FILLED && !self->format->has_lists)
    return option_fail (error, "worksheet", _ ("a worksheet is written as markdown, latex or csv"));
  if (self->first > 1 && self->format->needs_start)
    return option_fail (error, "from", _ ("this kind of trace must begin at the start"));
  if (self->first > self->last)
    return option_fail (error, "from", _ ("the first step comes after the last"));
  if (is_limited (self) && self->last != STEP_END && self->last - self->first > MOST_TABLE_ROWS)
    return option_fail (error, "to", _ ("a table has at most %s steps"), count_text (MOST_TABLE_ROWS).text);
  return true;
}

static bool
write_table (const Trace *self, const Run *run, bool blank, GString *out, bool (*flush) (GString *out),
             const Progress *progress, GError **error)
{
  const TraceFormat *format = self->format;
  Search *search = run->search;
  guint64 first = MAX (self->first, !format->for_people);
  guint64 last = self->last == STEP_END && is_limited (self) ? self->first + USUAL_TABLE_ROWS : self->last;

  if (format->begin_table)
    format->begin_table (self, run, blank, out);
  for (guint64 step = first; step <= last; step++) {
    if (step > search_get_steps (search))
      search_advance_to (search, step + MIN (last - step, STEPS_AT_ONCE));
    if (step > search_get_steps (search) || ((step - first) % STEPS_AT_ONCE == 0 && flush && !flush (out)))
      break;
    if (!errand_report (progress, step - first, last == STEP_END ? last : last - first, error))
      return false;
    search_show (search, step);
    /* A worksheet's first row shows what is wanted, and is where its reader starts from. */
    format->write_row (self, run, blank && step > first, out);
  }
  if (format->end_table)
    format->end_table (self, run, blank, out);
  return true;
}

bool
trace_write (const Trace *self, const Run *run, GString *out, bool (*flush) (GString *out), const Progress *progress,
             GError **error)
{
  if (!errand_compute (progress, run, self->first, error))
    return false;
  search_show (run->search, MIN (self->first, search_get_steps (run->search)));
  if (self->format->begin)
    self->format->begin (self, run, out);
  if ((self->sheet != SHEET_FILLED && !write_table (self, run, true, out, flush, progress, error)) ||
      (self->sheet != SHEET_BLANK && !write_table (self, run, false, out, flush, progress, error)))
    return false;
  if (self->format->end)
    g_string_append (out, self->format->end);
  return true;
}
