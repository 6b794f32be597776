#include "problems/graph/table.h"

#include "problems/fields.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr guint MOST_TITLES = 8;

typedef struct {
  const Source *source;
  const Graph *graph;
  GHashTable *folded;
  Fields fields;
  Marks marks;
  bool semicolons;
} Reader;

/* One way to take a line. The better have the higher rank. */
typedef struct {
  enum { RANK_NONE, RANK_UNKNOWN_NAME, RANK_BAD_VALUE, RANK_ENTRY } rank;

  guint32 vertex;
  char *name;
  char *value;
} Reading;

static void
reading_clear (Reading *self)
{
  g_free (self->name);
  g_free (self->value);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)

bool
table_says_infinite (const char *text)
{
  return g_ascii_strcasecmp (text, "inf") == 0 || g_ascii_strcasecmp (text, "infinity") == 0 || g_str_equal (text, "∞");
}

bool
table_parse_value (const Source *source, guint line, const char *text, Estimate *estimate, Marks *marks, GError **error)
{
  guint mark;

  *estimate = (Estimate){ table_says_infinite (text) ? ESTIMATE_INFINITE : ESTIMATE_FINITE };
  if (estimate->type == ESTIMATE_INFINITE)
    return true;
  if (!decimal_parse (text, &estimate->value, &mark))
    return source_fail (source, line, error, _ ("the value of h, “%.40s”, is not a number"), text);
  if (estimate->value.digits < 0 || decimal_to_double (estimate->value) > DECIMAL_MOST)
    return source_fail (source, line, error, _ ("the value of h, %.40s, is not from 0 to %g"), text, DECIMAL_MOST);
  marks_add (marks, mark, line);
  return true;
}

/* By its name, or as in "h(A)". */
static guint32
find_vertex (Reader *self, const char *text)
{
  guint32 vertex = names_find_typed (&self->graph->names, text, &self->folded);

  if (vertex != NO_VERTEX || !g_str_has_prefix (text, "h(") || !g_str_has_suffix (text, ")"))
    return vertex;

  g_autofree char *name = g_strndup (text + strlen ("h("), strlen (text) - strlen ("h()"));
  return names_find_typed (&self->graph->names, g_strstrip (name), &self->folded);
}

/* The value is the last field, and the name is all before it, since it may hold the separator. */
static Reading
read_with (Reader *self, const char *text, char separator)
{
  Fields *fields = &self->fields;
  Decimal number;

  fields_split (fields, text, separator);
  fields_drop_empty (fields);
  if (fields->count == 0 || fields->count > MOST_FIELDS)
    return (Reading){ RANK_NONE };

  Reading reading = { .value = g_strdup (fields->count > 1 ? fields->at[fields->count - 1] : "") };
  fields->at[MAX (fields->count - 1, 1)] = nullptr;
  reading.name = g_strjoinv ((char[]){ separator, '\0' }, (char **) fields->at);
  reading.vertex = find_vertex (self, reading.name);

  bool has_value = table_says_infinite (reading.value) || decimal_parse (reading.value, &number, nullptr);
  if (reading.vertex != NO_VERTEX)
    reading.rank = has_value ? RANK_ENTRY : RANK_BAD_VALUE;
  else
    reading.rank = has_value ? RANK_UNKNOWN_NAME : RANK_NONE;
  return reading;
}

static Reading
read_line (Reader *self, const char *text)
{
  Reading best = { RANK_NONE };

  for (const char *separator = "\t;:=, "; *separator && best.rank != RANK_ENTRY; separator++) {
    if (*separator != ' ' && !text_has_separator (text, *separator))
      continue;
    g_auto (Reading) reading = read_with (self, text, *separator);
    /* "New York, 5" must not become a bad value for "New". */
    if (reading.rank > best.rank && !(reading.rank == RANK_BAD_VALUE && best.rank == RANK_UNKNOWN_NAME)) {
      Reading worse = best;
      best = reading;
      reading = worse;
    }
  }
  return best;
}

static bool
take_entry (Reader *self, guint line, const Reading *reading, Estimate *estimates, GError **error)
{
  Estimate *known = &estimates[reading->vertex];
  Estimate estimate;

  if (!table_parse_value (self->source, line, reading->value, &estimate, &self->marks, error))
    return false;
  if (known->type != ESTIMATE_MISSING &&
      (known->type != estimate.type || known->value.digits != estimate.value.digits ||
       known->value.exponent != estimate.value.exponent))
    return source_fail (self->source, line, error, _ ("“%.60s” already has another value"), reading->name);
  *known = estimate;
  return true;
}

static bool
read_lines (Reader *self, Estimate *estimates, GString *warnings, GError **error)
{
  const Source *source = self->source;
  g_autoptr (GString) unknown = g_string_new (nullptr);
  guint first_unknown = NO_LINE;
  guint n_unknown = 0;
  guint n_known = 0;

  for (guint line = 0; line < source->n_lines && !text_is_end (source->lines[line].text); line++) {
    if (text_is_remark (source->lines[line].text))
      continue;

    g_auto (Reading) reading = read_line (self, source->lines[line].text);
    if (reading.rank == RANK_UNKNOWN_NAME) {
      first_unknown = MIN (first_unknown, line);
      names_append_to_list (unknown, n_unknown++, reading.name);
    } else if (reading.rank != RANK_NONE) {
      n_known++;
      self->semicolons |= strchr (source->lines[line].text, ';') != nullptr;
      if (!take_entry (self, line, &reading, estimates, error))
        return false;
    } else if (n_known > 0) {
      /* Above the entries, this is a title or a header. */
      return source_fail (source, line, error, _ ("“%.60s” is not a node’s name and its value"),
                          source->lines[line].text);
    }
  }
  if (n_known == 0)
    return source_fail (source, NO_LINE, error, _ ("no line gives a value for a node of this graph, as NAME VALUE"));
  if (n_unknown > 0) {
    g_autofree char *message =
      g_strdup_printf (ngettext ("%u name is not in the graph and is skipped: %s",
                                 "%u names are not in the graph and are skipped: %s", n_unknown),
                       n_unknown, unknown->str);
    graph_append_warning (warnings, source, first_unknown, message);
  }
  return true;
}

bool
table_suits (const Source *source, const Graph *graph)
{
  Reader reader = { source, graph };
  guint n_entries = 0;
  guint n_titles = 0;
  guint n_strays = 0;
  bool has_names = false;
  Decimal number;

  for (guint line = 0; line < source->n_lines && n_titles + n_strays <= n_entries + MOST_TITLES; line++) {
    const char *text = source->lines[line].text;
    if (text_is_end (text))
      break;
    if (text_is_remark (text))
      continue;

    g_auto (Reading) reading = read_line (&reader, text);
    if (reading.rank == RANK_ENTRY)
      n_entries++;
    else if (reading.rank == RANK_NONE && n_entries == 0)
      n_titles++;
    else
      n_strays++;
    /* Pairs of numbers are as likely to be edges. */
    has_names |= reading.rank == RANK_ENTRY && !decimal_parse (reading.name, &number, nullptr);
  }
  g_clear_pointer (&reader.folded, g_hash_table_unref);
  fields_clear (&reader.fields);
  /* A graph's own file may have values too, but then about as many edges. */
  return has_names && n_entries >= 4 * n_strays;
}

Estimate *
table_read (const Source *source, const Graph *graph, GString *warnings, GError **error)
{
  g_autofree Estimate *estimates = g_new0 (Estimate, graph->n_vertices);
  Reader reader = { source, graph };
  bool ok = read_lines (&reader, estimates, warnings, error);

  g_clear_pointer (&reader.folded, g_hash_table_unref);
  fields_clear (&reader.fields);
  if (!ok)
    return nullptr;
  marks_warn (&reader.marks, reader.semicolons, source, warnings);
  graph_warn_of_missing_estimates (graph, estimates, source, warnings);
  return g_steal_pointer (&estimates);
}
