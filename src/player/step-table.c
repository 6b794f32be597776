#include "player/step-table.h"

#include "player/narration.h"
#include "player/numbers.h"
#include "player/quoting.h"
#include "player/statement.h"

#include <glib/gi18n.h>

#define NO_BREAK_SPACE "\u00a0"

typedef enum {
  COLUMN_STEP,
  COLUMN_BOUND,
  COLUMN_NODE,
  COLUMN_G,
  COLUMN_H,
  COLUMN_F,
  COLUMN_OPEN,
  COLUMN_CLOSED,
  COLUMN_PRUNED,
  N_COLUMNS,
} Column;

static guint
list_pruned (Search *search, NodeId *ids, guint most, guint64 *total)
{
  NodeId first;
  guint n_children = search_get_children (search, search_get_current (search), &first);

  *total = 0;
  for (NodeId id = first; id < first + n_children; id++)
    if (search_get_node (search, id).status == NODE_PRUNED && (*total)++ < most)
      ids[*total - 1] = id;
  return MIN (*total, most);
}

char *
step_table_list (const Run *run, StepList list, guint most)
{
  Search *search = run->search;
  g_autofree NodeId *ids = g_new (NodeId, most);
  guint64 total = list == LIST_OPEN ? search_get_counts (search).open : search_get_counts (search).closed;
  guint count = list == LIST_OPEN     ? search_list_open (search, ids, most)
                : list == LIST_CLOSED ? search_list_closed (search, ids, most)
                                      : list_pruned (search, ids, most, &total);
  GString *text = g_string_new (nullptr);

  if (total > count && list == LIST_CLOSED)
    g_string_append_printf (text, _ ("%s earlier …"), count_text (total - count).text);
  for (guint i = 0; i < count; i++) {
    Node node = search_get_node (search, ids[list == LIST_CLOSED ? count - 1 - i : i]);
    g_string_append (text, text->len ? ", " : "");
    run->problem->kind->write_state (run->problem, node.state, STATE_FOR_PEOPLE, text);
    if (list != LIST_CLOSED)
      g_string_append_printf (text, " [%s]", cost_text (node.f).text);
  }
  if (total > count && list != LIST_CLOSED)
    g_string_append_printf (text, _ (", … %s more"), count_text (total - count).text);
  return g_string_free (text, false);
}

/* null if the run has no use for the column. */
static const char *
get_heading (const Run *run, Column column)
{
  bool iterative = run_is_iterative (run);
  const char *headings[N_COLUMNS] = {
    [COLUMN_STEP] = C_ ("noun", "Step"),
    [COLUMN_BOUND] = iterative ? _ ("Bound") : nullptr,
    [COLUMN_NODE] = _ ("Selected"),
    [COLUMN_G] = run_get_priority (run) == PRIORITY_DEPTH ? nullptr : "g",
    [COLUMN_H] = run_is_informed (run) ? "h" : nullptr,
    [COLUMN_F] = run_get_priority (run) == PRIORITY_DEPTH      ? _ ("Depth")
                 : run_get_priority (run) == PRIORITY_G_PLUS_H ? "f"
                                                               : nullptr,
    [COLUMN_OPEN] = iterative ? _ ("Waiting") : _ ("Open"),
    [COLUMN_CLOSED] = iterative ? _ ("Path") : _ ("Closed"),
    [COLUMN_PRUNED] = iterative ? _ ("Cut off") : nullptr,
  };

  return headings[column];
}

static char *
get_cell (const Trace *trace, const Run *run, Column column, bool blank)
{
  Search *search = run->search;
  Node node = run_get_current (run);

  if (column == COLUMN_STEP)
    return g_strdup (exact_text ((double) search_get_shown (search)).text);
  if (blank || (column < COLUMN_OPEN && search_get_shown (search) == 0))
    return g_strdup ("");
  if (column >= COLUMN_OPEN)
    return step_table_list (run, (StepList) (column - COLUMN_OPEN), trace->list_length);
  if (column == COLUMN_NODE)
    return problem_format_state (run->problem, node.state, STATE_FOR_PEOPLE);
  if (column == COLUMN_BOUND)
    return g_strdup (cost_text (run_get_bound (run)).text);
  return g_strdup (cost_text (column == COLUMN_G ? node.g : column == COLUMN_H ? node.h : node.f).text);
}

typedef enum { ROW_FILLED, ROW_BLANK, ROW_HEADINGS } RowKind;

static void
write_cells (const Trace *trace, const Run *run, RowKind kind, QuoteFunc quote, const char *between, GString *out)
{
  for (Column column = 0; column < N_COLUMNS; column++) {
    const char *heading = get_heading (run, column);
    if (heading == nullptr)
      continue;

    g_autofree char *text =
      kind == ROW_HEADINGS ? g_strdup (heading) : get_cell (trace, run, column, kind == ROW_BLANK);
    g_string_append (out, column > 0 ? between : "");
    quote (text, out);
  }
}

static char *
get_title (const Trace *trace, const Run *run, bool blank)
{
  g_autofree char *method = narrate_method (run);

  return g_strconcat (trace->sheet == SHEET_FILLED ? ""
                      : blank                      ? _ ("Worksheet: ")
                                                   : _ ("Answer key: "),
                      trace->title, *trace->title ? " · " : "", method, nullptr);
}

/* All that the reader needs to arrive at the same table. */
static char *
get_preface (const Run *run, bool blank)
{
  static const char *const priorities[] = { [PRIORITY_DEPTH] = N_ ("the depth"), "g", "h", "f" };
  g_autofree char *description = run->problem->kind->describe (run->problem);
  g_autofree char *conventions = narrate_conventions (run);
  g_autofree char *lists = g_strdup_printf (
    run_is_iterative (run)
      ? _ ("Each row has the nodes that wait after its step, the next first, and the children that the bound cuts off. "
           "In brackets is %s.")
      : _ ("Each row has the lists after its step: the open list with the next node first, and the closed list with "
           "the latest last. In brackets is %s."),
    _ (priorities[run_get_priority (run)]));

  /* Translators: a kind of problem, its size, the rules of the search, and sentences about the table. */
  return g_strdup_printf (_ ("%s: %s · %s. %s%s"), run->problem->title, description, conventions, lists,
                          blank ? _ (" Fill in the empty rows.") : "");
}

static char *
get_outcome (const Run *run, bool blank)
{
  SearchStatus status = search_get_status (run->search);

  if (!run_shows_end (run))
    return g_strdup_printf (_ ("The table stops at step %s. The search goes on."),
                            count_text (search_get_shown (run->search)).text);
  if (blank)
    return g_strdup (_ ("What does the search return, and at what cost?"));
  if (status != SEARCH_SOLVED)
    return status == SEARCH_LIMIT ? narrate_limit (run) : narrate_unsolvable (run);

  g_autoptr (Path) path = run_dup_solution (run);
  g_autoptr (GString) way = g_string_new (nullptr);
  g_autofree char *cost = narrate_cost (run, run_get_cost (run));
  run_write_path (run, path, way);
  return g_strdup_printf (_ ("Solution (%s): %s"), cost, way->str);
}

/* Takes the text. */
static void
write_text (const char *before, char *text, const char *after, QuoteFunc quote, GString *out)
{
  g_string_append (out, before);
  quote (text, out);
  g_string_append (out, after);
  g_free (text);
}

/* How a format sets a statement. */
typedef struct {
  QuoteFunc quote;
  const char *begin_map;
  const char *end_map;
  const char *begin_list;
  const char *item;
  const char *end_list;
} StatementStyle;

static void
write_statement (const Run *run, const StatementStyle *style, GString *out)
{
  g_auto (Statement) statement = statement_of (run);

  if (statement.caption)
    write_text ("", g_strdup (statement.caption), "\n\n", style->quote, out);
  if (statement.lines[0] == nullptr)
    return;
  g_string_append (out, statement.is_map ? style->begin_map : style->begin_list);
  for (GStrv line = statement.lines; *line; line++)
    if (statement.is_map)
      g_string_append_printf (out, "%s\n", *line);
    else
      write_text (style->item, g_strdup (*line), "\n", style->quote, out);
  g_string_append (out, statement.is_map ? style->end_map : style->end_list);
}

static bool
is_number (Column column)
{
  return column != COLUMN_NODE && column < COLUMN_OPEN;
}

static void
begin_markdown_table (const Trace *trace, const Run *run, bool blank, GString *out)
{
  write_text (trace->sheet == SHEET_BLANK_AND_KEY && !blank ? "\n---\n\n## " : "## ", get_title (trace, run, blank),
              "\n\n", quote_markdown, out);
  write_text ("", get_preface (run, blank), "\n\n", quote_markdown, out);
  if (blank)
    write_statement (run, &(StatementStyle){ quote_markdown, "```\n", "```\n\n", "", "- ", "\n" }, out);
  g_string_append (out, "| ");
  write_cells (trace, run, ROW_HEADINGS, quote_markdown, " | ", out);
  g_string_append (out, " |\n|");
  for (Column column = 0; column < N_COLUMNS; column++)
    if (get_heading (run, column))
      g_string_append (out, is_number (column) ? "--:|" : "---|");
  g_string_append_c (out, '\n');
}

static void
write_markdown_row (const Trace *trace, const Run *run, bool blank, GString *out)
{
  g_string_append (out, "| ");
  write_cells (trace, run, blank ? ROW_BLANK : ROW_FILLED, quote_markdown, " | ", out);
  g_string_append (out, " |\n");
}

static void
end_markdown_table (const Trace *trace, const Run *run, bool blank, GString *out)
{
  write_text ("\n", get_outcome (run, blank), "\n", quote_markdown, out);
}

const TraceFormat markdown_format = {
  .name = "markdown",
  .suffix = ".md",
  .for_people = true,
  .has_lists = true,
  .write_row = write_markdown_row,
  .begin_table = begin_markdown_table,
  .end_table = end_markdown_table,
};

static void
begin_latex (const Trace *trace, const Run *run, GString *out)
{
  g_string_append (out, "\\documentclass{article}\n");
  g_string_append (out, latex_get_fonts () ? latex_get_fonts () : LATEX_DEFINITIONS);
  g_string_append (out, "\\usepackage[a4paper,landscape,margin=18mm]{geometry}\n"
                        "\\usepackage{array,longtable}\n"
                        "\\newcolumntype{L}[1]{>{\\raggedright\\arraybackslash}p{#1\\linewidth}}\n"
                        "\\newcolumntype{R}[1]{>{\\raggedleft\\arraybackslash}p{#1\\linewidth}}\n"
                        "\\setlength\\tabcolsep{4pt}\n"
                        "\\setlength\\parindent{0pt}\n"
                        "\\renewcommand\\arraystretch{1.3}\n"
                        "\\begin{document}\n");
}

/* Widths are fixed, in hundredths of the line, so that a blank table has the room of its key. */
static void
write_latex_columns (const Run *run, GString *out)
{
  static const guint widths[COLUMN_OPEN] = { 4, 5, 12, 5, 5, 5 };
  guint n_lists = run_is_iterative (run) ? 3 : 2;
  guint left = 98;

  for (Column column = 0; column < N_COLUMNS; column++)
    if (get_heading (run, column))
      left -= 1 + (column < COLUMN_OPEN ? widths[column] : 0);
  for (Column column = 0; column < N_COLUMNS; column++)
    if (get_heading (run, column))
      g_string_append_printf (out, "|%c{0.%02u}", is_number (column) ? 'R' : 'L',
                              column < COLUMN_OPEN ? widths[column] : left / n_lists);
}

static void
quote_latex_bold (const char *text, GString *out)
{
  write_text ("\\textbf{", g_strdup (text), "}", quote_latex, out);
}

/* A line of a list does not break between a node and its priority. */
static void
quote_latex_cell (const char *text, GString *out)
{
  g_autoptr (GString) tied = g_string_new (text);

  g_string_replace (tied, " [", NO_BREAK_SPACE "[", 0);
  quote_latex (tied->str, out);
}

static void
begin_latex_table (const Trace *trace, const Run *run, bool blank, GString *out)
{
  if (trace->sheet == SHEET_BLANK_AND_KEY && !blank)
    g_string_append (out, "\\clearpage\n");
  write_text ("\\section*{", get_title (trace, run, blank), "}\n", quote_latex, out);
  write_text ("", get_preface (run, blank), "\n\n", quote_latex, out);
  if (blank)
    write_statement (
      run,
      &(StatementStyle){ quote_latex, "\\begin{verbatim}\n", "\\end{verbatim}\n\n", "\\medskip\n", "\\par{}", "\n" },
      out);
  g_string_append (out, "\\begin{longtable}{");
  write_latex_columns (run, out);
  g_string_append (out, "|}\n\\hline\n");
  write_cells (trace, run, ROW_HEADINGS, quote_latex_bold, " & ", out);
  g_string_append (out, " \\\\ \\hline\n\\endhead\n");
}

static void
write_latex_row (const Trace *trace, const Run *run, bool blank, GString *out)
{
  write_cells (trace, run, blank ? ROW_BLANK : ROW_FILLED, quote_latex_cell, " & ", out);
  g_string_append (out, blank ? " \\\\[5mm] \\hline\n" : " \\\\ \\hline\n");
}

static void
end_latex_table (const Trace *trace, const Run *run, bool blank, GString *out)
{
  write_text ("\\end{longtable}\n\n", get_outcome (run, blank), "\n", quote_latex, out);
}

const TraceFormat latex_format = {
  .name = "latex",
  .suffix = ".tex",
  .for_people = true,
  .has_lists = true,
  .write_row = write_latex_row,
  .begin = begin_latex,
  .begin_table = begin_latex_table,
  .end_table = end_latex_table,
  .end = "\\end{document}\n",
};
