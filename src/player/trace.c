#include "player/trace.h"

#include "player/json-line.h"
#include "player/numbers.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  guint64 step;
  Node node;
  const char *name;
  const char *parent; /* NULL for the start */
  SearchCounts counts;
  gboolean iterative;
  double bound;
  gboolean is_goal;
} Row;

struct TraceFormat {
  const char *name;
  const char *header;
  void (*write_row) (const Row *row, GString *out);
};

static void
write_jsonl (const Row *row, GString *out)
{
  g_string_append_c (out, '{');
  json_line_number (out, "step", (double) row->step);
  json_line_string (out, "node", row->name);
  json_line_number (out, "g", row->node.g);
  json_line_number (out, "h", row->node.h);
  json_line_number (out, "f", row->node.f);
  if (row->parent)
    json_line_string (out, "parent", row->parent);
  json_line_number (out, "open", (double) row->counts.open);
  json_line_number (out, "generated", (double) row->counts.generated);
  if (row->iterative)
    json_line_number (out, "bound", row->bound);
  if (row->is_goal)
    g_string_append (out, ",\"goal\":true");
  g_string_append (out, "}\n");
}

/* A spreadsheet would run a name that begins like a formula, unless an apostrophe goes before it. */
static void
write_csv_name (const char *name, GString *out)
{
  gboolean formula =
    *name && strchr ("=+-@\t\r", *name) && !(*name == '-' && strspn (name + 1, "0123456789.") == strlen (name + 1));
  gboolean quoted = formula || strpbrk (name, ",;\"\r\n") != NULL;

  g_string_append (out, quoted ? ",\"" : ",");
  if (formula)
    g_string_append_c (out, '\'');
  for (const char *c = name; *c; c++) {
    if (*c == '"')
      g_string_append_c (out, '"');
    g_string_append_c (out, *c);
  }
  if (quoted)
    g_string_append_c (out, '"');
}

static void
write_csv_number (double value, GString *out)
{
  g_string_append_c (out, ',');
  g_string_append (out, exact_text (value).text);
}

static void
write_csv (const Row *row, GString *out)
{
  g_string_append (out, exact_text ((double) row->step).text);
  write_csv_name (row->name, out);
  write_csv_number (row->node.g, out);
  write_csv_number (row->node.h, out);
  write_csv_number (row->node.f, out);
  write_csv_name (row->parent ? row->parent : "", out);
  write_csv_number ((double) row->counts.open, out);
  write_csv_number ((double) row->counts.generated, out);
  g_string_append_c (out, ',');
  g_string_append (out, row->iterative ? exact_text (row->bound).text : "");
  g_string_append (out, row->is_goal ? ",yes\n" : ",\n");
}

const TraceFormat *
trace_format_find (const char *name, GError **error)
{
  static const TraceFormat formats[] = {
    { "jsonl", "", write_jsonl },
    { "csv", "step,node,g,h,f,parent,open,generated,bound,goal\n", write_csv },
  };

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strcasecmp (formats[i].name, name) == 0)
      return &formats[i];
  option_fail (error, "as", _ ("“%s” is not one of %s"), name, "jsonl, csv");
  return NULL;
}

void
trace_write_header (const TraceFormat *format, GString *out)
{
  g_string_append (out, format->header);
}

void
trace_write_step (const TraceFormat *format, const Run *run, GString *out)
{
  Search *search = run->search;
  Row row = {
    .step = search_get_shown (search),
    .node = search_get_node (search, search_get_current (search)),
    .counts = search_get_counts (search),
    .iterative = run_is_iterative (run),
  };
  g_autofree char *name = problem_format_state (run->problem, row.node.state, STATE_AS_IN_FILE);
  g_autofree char *parent = NULL;

  if (row.node.parent != NO_NODE)
    parent = problem_format_state (run->problem, search_get_node (search, row.node.parent).state, STATE_AS_IN_FILE);
  row.name = name;
  row.parent = parent;
  if (row.iterative)
    row.bound = search_get_layer (search, search_count_layers (search, row.step) - 1).f;
  row.is_goal = run->space->ops->is_goal (run->space, row.node.state);
  format->write_row (&row, out);
}
