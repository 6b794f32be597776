/* Edge lists: FROM TO COST a line, with optional headers, keywords and a table of nodes. */
#include "problems/graph/arrows.h"
#include "problems/graph/edges-syntax.h"
#include "problems/graph/graph-formats.h"
#include "problems/graph/graph-problem.h"
#include "problems/graph/table.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

constexpr int MOST_ISOLATED = 1024;
/* Names are searched for twins in another letter case up to this many, past which nobody has typed them. */
constexpr int MOST_TYPED = 10000;

typedef struct {
  const Source *source;
  GraphBuilder *builder;
  Survey survey;
  Header header;
  Fields fields;
  guint line;
  guint n_edges;
  guint size_line;
  guint sizes_left;
  /* Of guint: the lines that were passed over as titles, and those of keywords, which need every name. */
  GArray *titles;
  GArray *keywords;
  GArray *uses; /* of guint8, by vertex */
  Marks marks;
  guint directed_line;
  bool with_arrows;
  guint one_way_line; /* of the first arrow that goes one way */
} Reader;

enum { USED_IN_EDGE = 1, USED_IN_TABLE = 2 };

static const char *
get_field (const Reader *self, Field field)
{
  return fields_get (&self->fields, self->header.column[field]);
}

static bool
take_vertex (Reader *self, Field field, guint8 use, guint32 *vertex, GError **error)
{
  const char *name = get_field (self, field);

  if (*name == '\0')
    return source_fail (self->source, self->line, error, _ ("a node’s name is missing"));
  *vertex = graph_builder_add_vertex (self->builder, name);
  if (*vertex >= self->uses->len)
    g_array_set_size (self->uses, 2 * *vertex + 64);

  guint8 *uses = &g_array_index (self->uses, guint8, *vertex);
  if (*uses & use & USED_IN_TABLE)
    return source_fail (self->source, self->line, error, _ ("“%.60s” is in the table of nodes twice"), name);
  *uses |= use;
  return true;
}

static bool
take_number (Reader *self, Field field, const char *what, Decimal *number, GError **error)
{
  const char *text = get_field (self, field);
  guint mark;

  if (*text == '\0')
    return source_fail (self->source, self->line, error, _ ("%s is missing"), _ (what));
  if (!decimal_parse (text, number, &mark))
    return source_fail (self->source, self->line, error, _ ("%s, “%.40s”, is not a number"), _ (what), text);
  if (mark == MARK_DOUBTFUL_COMMA && strchr (", ", self->survey.separator) && !(self->marks.seen & MARK_COMMA))
    return source_fail (self->source, self->line, error,
                        _ ("“%s” could have a decimal comma or thousands; write it with a point, or without the comma"),
                        text);
  marks_add (&self->marks, mark, self->line);
  return true;
}

static bool
take_edge (Reader *self, bool two_way, GError **error)
{
  guint count = self->fields.count;
  bool has_cost = header_has (&self->header, FIELD_COST);
  Decimal cost = DECIMAL_ONE;
  guint32 from = 0;
  guint32 to = 0;

  if (self->header.width == 0 && count != 2U + has_cost)
    return source_fail (self->source, self->line, error,
                        count > 3 ? _ ("this line has %u fields where an edge is FROM TO COST; quote names that hold "
                                       "the separator, or name the columns in a header")
                                  : ngettext ("this line has %u field where an edge is FROM TO COST",
                                              "this line has %u fields where an edge is FROM TO COST", count),
                        count);
  if (self->directed_line == NO_LINE && g_ascii_strcasecmp (get_field (self, FIELD_TYPE), "directed") == 0)
    self->directed_line = self->line;
  self->n_edges++;
  return take_vertex (self, FIELD_FROM, USED_IN_EDGE, &from, error) &&
         take_vertex (self, FIELD_TO, USED_IN_EDGE, &to, error) &&
         (!has_cost || take_number (self, FIELD_COST, N_ ("the cost"), &cost, error)) &&
         graph_builder_add_edge (self->builder, from, to, cost, two_way, self->line, error);
}

static bool
take_node (Reader *self, GError **error)
{
  guint32 vertex = 0;
  Estimate estimate;
  Decimal x = {};
  Decimal y = {};

  if (!take_vertex (self, FIELD_NODE, USED_IN_TABLE, &vertex, error))
    return false;
  if (header_has (&self->header, FIELD_X)) {
    if (!take_number (self, FIELD_X, "x", &x, error) || !take_number (self, FIELD_Y, "y", &y, error))
      return false;
    Point position = { decimal_to_double (x), decimal_to_double (y) };
    if (!(fabs (position.x) + fabs (position.y) <= GRAPH_MAX_COORDINATE))
      return source_fail (self->source, self->line, error, _ ("the position is past the limit of %g"),
                          GRAPH_MAX_COORDINATE);
    graph_builder_set_position (self->builder, vertex, position);
  }
  if (*get_field (self, FIELD_H)) {
    if (!table_parse_value (self->source, self->line, get_field (self, FIELD_H), &estimate, &self->marks, error))
      return false;
    graph_builder_set_estimate (self->builder, vertex, estimate);
  }
  return true;
}

/* Whether a line above the first edge is no edge itself. */
static bool
is_title (const Reader *self)
{
  Decimal number;

  if (self->survey.header_line != NO_LINE)
    return self->line < self->survey.header_line;
  if (self->n_edges > 0 || self->header.width > 0 || self->survey.n_edges == 0)
    return false;
  return self->fields.count != 3 || !decimal_parse (self->fields.at[2], &number, nullptr);
}

static bool
take_arrow (Reader *self, Arrow arrow, GError **error)
{
  if (arrow == ARROW_ONE_WAY) {
    self->one_way_line = MIN (self->one_way_line, self->line);
    graph_builder_get_defaults (self->builder)->directed = true;
  }
  self->header = header_default ();
  return take_edge (self, arrow == ARROW_TWO_WAY, error);
}

/* Besides the edges there may be titles above them, and a table of nodes. */
static bool
take_line_among_arrows (Reader *self, const char *text, GError **error)
{
  Arrow arrow = arrow_split (&self->fields, text);
  Header header;

  if (arrow != ARROW_NONE)
    return take_arrow (self, arrow, error);
  fields_split (&self->fields, text, self->survey.separator);
  if (!text_has_arrow (text)) {
    if (header_parse (&self->fields, &header) && header_has (&header, FIELD_NODE)) {
      self->header = header;
      return true;
    }
    if (header_has (&self->header, FIELD_NODE) && self->fields.count <= self->header.width)
      return take_node (self, error);
    if (self->n_edges == 0 && self->header.width == 0 && !strpbrk (text, "0123456789"))
      return true;
  }
  return source_fail (self->source, self->line, error,
                      _ ("among arrows, write each edge as “A -> B 3” or “A -- B 3”, or with spaces in its names as "
                         "“Old Town -> Mill: 3”"));
}

static bool
take_line (Reader *self, const char *text, GError **error)
{
  Fields *fields = &self->fields;
  const char *rest;

  if (keyword_parse (text, &rest)) {
    g_array_append_val (self->keywords, self->line);
    return true;
  }
  if (self->with_arrows)
    return take_line_among_arrows (self, text, error);
  fields_split (fields, text, self->survey.separator);
  /* Among pairs, "u v" may well be an edge. */
  bool among_pairs = !header_has (&self->header, FIELD_COST) && !header_has (&self->header, FIELD_NODE);
  if (!(among_pairs && fields->count == 2) && header_parse (fields, &self->header))
    return true;
  if (fields->count > self->header.width)
    fields_drop_empty (fields);

  if (self->sizes_left > 0 && (self->survey.header_line == NO_LINE || self->line > self->survey.header_line)) {
    self->sizes_left--;
    self->size_line = self->line;
    return true;
  }
  if (is_title (self)) {
    g_array_append_val (self->titles, self->line);
    return true;
  }
  if (fields->unclosed_quote)
    return source_fail (self->source, self->line, error, _ ("a quotation mark is not closed"));
  if (self->header.width > 0 && fields->count > self->header.width)
    return source_fail (self->source, self->line, error,
                        _ ("this line has %u fields where its header has %u; quote names that hold the separator"),
                        fields->count, self->header.width);
  return header_has (&self->header, FIELD_NODE) ? take_node (self, error) : take_edge (self, false, error);
}

/* A title that names nodes was meant as an edge, unless it says where the way goes. */
static bool
check_title (Reader *self, guint line, GError **error)
{
  const Names *names = graph_builder_get_names (self->builder);
  Fields *fields = &self->fields;

  fields_split (fields, self->source->lines[line].text, self->survey.separator);
  fields_drop_empty (fields);

  bool from = names_find (names, fields_get (fields, 0)) != NO_VERTEX;
  bool to = names_find (names, fields_get (fields, 1)) != NO_VERTEX;
  bool ends_in_digit = g_ascii_isdigit (*fields_get (fields, (int) fields->count - 1));
  bool has_node = from || to || names_find (names, fields_get (fields, (int) fields->count - 2)) != NO_VERTEX;
  if (fields->count < 2 || g_ascii_strcasecmp (fields->at[1], "to") == 0 ||
      !((from && to) || ((from || to) && fields->count <= 3) || (has_node && ends_in_digit)))
    return true;

  self->line = line;
  self->header = header_default ();
  return take_edge (self, false, error) &&
         source_fail (self->source, line, error, _ ("this edge is above the header, which must come first"));
}

static bool
take_keyword (Reader *self, guint line, GError **error)
{
  GraphDefaults *defaults = graph_builder_get_defaults (self->builder);
  g_autoptr (GArray) starts = g_array_new (false, false, sizeof (guint32));
  const char *text = self->source->lines[line].text;
  const char *rest;
  Keyword keyword = keyword_parse (text, &rest);

  if (keyword == KEYWORD_UNDIRECTED && self->one_way_line != NO_LINE)
    return source_fail (self->source, self->one_way_line, error,
                        _ ("this arrow goes one way, but the file says “undirected”"));
  if (keyword == KEYWORD_DIRECTED || keyword == KEYWORD_UNDIRECTED) {
    defaults->directed = keyword == KEYWORD_DIRECTED;
    return true;
  }

  /* A spreadsheet may have put quotes round the label or the whole line, and empty cells after it. */
  g_autoptr (GString) names = g_string_new (rest + (*rest == '"'));
  g_string_truncate (names,
                     strstr (names->str, " # ") ? (gsize) (strstr (names->str, " # ") - names->str) : names->len);
  g_string_erase (names, 0, (gssize) strspn (names->str, " \t,;"));
  while (names->len > 0 && strchr (text[0] == '"' && *rest != '"' ? " \t,;\"" : " \t,;", names->str[names->len - 1]))
    g_string_truncate (names, names->len - 1);

  g_autofree char *unknown = graph_parse_vertices (graph_builder_get_names (self->builder), names->str,
                                                   keyword == KEYWORD_START ? starts : defaults->goals);
  if (unknown)
    return source_fail (self->source, line, error, _ ("the graph has no node named “%.60s”"), unknown);
  if (starts->len + (defaults->start != NO_VERTEX) > 1)
    return source_fail (self->source, line, error, _ ("this is a second start, and a search has one"));
  if (starts->len > 0)
    defaults->start = g_array_index (starts, guint32, 0);
  return true;
}

/* The two numbers above the edges count the nodes, numbered from 0 or from 1, and the edges. */
static bool
check_sizes (Reader *self, GError **error)
{
  const Names *names = graph_builder_get_names (self->builder);
  guint64 n_vertices = self->survey.sizes[0];
  guint first = names_find (names, "0") == NO_VERTEX;
  guint64 number;

  if (self->n_edges < self->survey.sizes[1])
    return source_fail (self->source, self->size_line, error, _ ("the file promises %u edges and ends after %u"),
                        (guint) MIN (self->survey.sizes[1], G_MAXUINT), self->n_edges);
  for (guint32 vertex = 0; vertex < names->starts->len; vertex++)
    if (!g_ascii_string_to_unsigned (names_get (names, vertex), 10, 0, n_vertices, &number, nullptr) ||
        number - first >= n_vertices)
      return true;
  /* Without a node 0 or a node V, either could be the one that no edge touches. */
  for (number = 1; number < n_vertices && n_vertices <= names->starts->len + MOST_ISOLATED; number++)
    graph_builder_add_numbered_vertex (self->builder, number);
  return true;
}

static void
warn_of_names (Reader *self)
{
  const Names *names = graph_builder_get_names (self->builder);
  g_autoptr (GHashTable) folded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, nullptr);
  g_autoptr (GString) twins = g_string_new (nullptr);
  g_autoptr (GString) alone = g_string_new (nullptr);
  guint n_twins = 0;
  guint n_alone = 0;

  for (guint32 vertex = 0; vertex < MIN (names->starts->len, self->uses->len); vertex++) {
    const char *name = names_get (names, vertex);
    if (g_array_index (self->uses, guint8, vertex) == USED_IN_TABLE)
      names_append_to_list (alone, n_alone++, name);
    if (names->starts->len <= MOST_TYPED && !g_hash_table_add (folded, g_utf8_casefold (name, -1)))
      names_append_to_list (twins, n_twins++, name);
  }
  if (n_alone > 0)
    graph_builder_warn (self->builder, NO_LINE, _ ("in the table of nodes but on no edge: %s"), alone->str);
  if (n_twins > 0)
    graph_builder_warn (self->builder, NO_LINE, _ ("taken as another node than its twin in another letter case: %s"),
                        twins->str);
}

static void
warn_of_doubts (Reader *self)
{
  marks_warn (&self->marks, self->survey.separator == ';', self->source, graph_builder_get_warnings (self->builder));
  if (self->directed_line != NO_LINE && !graph_builder_get_defaults (self->builder)->directed)
    graph_builder_warn (self->builder, self->directed_line,
                        _ ("the Type column is not read: edges go both ways unless --directed is given"));
  warn_of_names (self);
}

/* A name and a number on every line are values of a heuristic, not edges without costs. */
static bool
check_pairs (Reader *self, GError **error)
{
  const Names *names = graph_builder_get_names (self->builder);
  guint n_numbers = 0;
  Decimal number;

  for (guint32 vertex = 0; vertex < names->starts->len; vertex++)
    n_numbers += decimal_parse (names_get (names, vertex), &number, nullptr);
  if (n_numbers == 0 || names->starts->len - n_numbers != self->n_edges ||
      !decimal_parse (fields_get (&self->fields, 1), &number, nullptr))
    return true;
  return source_fail_as_table (self->source, error);
}

static bool
read_lines (Reader *self, GError **error)
{
  const Source *source = self->source;
  bool pairs = self->survey.header_line == NO_LINE && self->survey.n_edges == 0 && self->survey.n_pairs > 0;

  if (pairs)
    self->header.column[FIELD_COST] = -1;
  for (; self->line < source->n_lines && !text_is_end (source->lines[self->line].text); self->line++)
    if (!text_is_remark (source->lines[self->line].text) && !take_line (self, source->lines[self->line].text, error))
      return false;

  if (self->n_edges == 0 && header_has (&self->header, FIELD_H) && !header_has (&self->header, FIELD_X))
    return source_fail_as_table (self->source, error);
  if (pairs && !check_pairs (self, error))
    return false;
  for (guint i = 0; i < self->titles->len; i++)
    if (!check_title (self, g_array_index (self->titles, guint, i), error))
      return false;
  if (self->survey.n_size_lines > 0 && !check_sizes (self, error))
    return false;
  for (guint i = 0; i < self->keywords->len; i++)
    if (!take_keyword (self, g_array_index (self->keywords, guint, i), error))
      return false;
  warn_of_doubts (self);
  return true;
}

static bool
read_file (ProblemFile *file, GError **error)
{
  bool with_arrows = source_get_arrow_use (file->source) != ARROWS_NONE;
  g_autoptr (GraphBuilder) builder = graph_builder_new (file->source);
  g_autoptr (GArray) titles = g_array_new (false, false, sizeof (guint));
  g_autoptr (GArray) keywords = g_array_new (false, false, sizeof (guint));
  g_autoptr (GArray) uses = g_array_new (false, true, sizeof (guint8));
  Survey survey = edges_survey (file->source);

  if (with_arrows)
    survey = (Survey){ survey.header_line == NO_LINE ? ' ' : survey.separator, NO_LINE };
  Reader reader = { file->source,
                    builder,
                    survey,
                    header_default (),
                    .sizes_left = survey.n_size_lines,
                    .titles = titles,
                    .keywords = keywords,
                    .uses = uses,
                    .directed_line = NO_LINE,
                    .with_arrows = with_arrows,
                    .one_way_line = NO_LINE };

  graph_builder_get_defaults (builder)->to_scale = true;
  bool ok = read_lines (&reader, error);
  fields_clear (&reader.fields);
  if (!ok || !graph_file_finish (file, builder, error))
    return false;
  if (with_arrows && !((Graph *) file->data)->defaults.directed)
    graph_file_free_direction (file);
  return true;
}

static Fit
recognize_columns (const Source *source)
{
  Survey survey = edges_survey (source);
  guint n_rows = survey.n_rows - survey.n_size_lines;

  if (survey.header_line != NO_LINE || (survey.n_keywords > 0 && survey.n_edges > 0))
    return FIT_CERTAIN;
  if (survey.n_edges == 0)
    return survey.n_pairs > 1 && survey.n_pairs == n_rows ? FIT_LOOSE : FIT_NONE;
  if (survey.n_edges * 2 < n_rows && n_rows - survey.n_edges > 2)
    return FIT_FAINT;
  /* Rows of three whole numbers may also be boards, a table of walls, or a contest's arcs. */
  if (survey.n_unmistakable * 2 > survey.n_edges && survey.n_edges == n_rows)
    return FIT_CERTAIN;
  if (survey.n_size_lines > 0 && survey.sizes[1] == n_rows && survey.n_edges == n_rows)
    return FIT_CERTAIN;
  return FIT_CLOSE;
}

/* A title above a board, or the row of a maze, may look like an edge with an arrow. */
static bool
reads_otherwise (const Source *source, Fit least)
{
  for (const Format *const *format = format_list (); *format; format++)
    if (*format != &edges_format && !(*format)->reads_pictures && (*format)->recognize (source) >= least &&
        format_reads ((*format)->read, source))
      return true;
  return false;
}

static Fit
recognize (const Source *source)
{
  Fit fit = recognize_columns (source);
  ArrowUse use = source_get_arrow_use (source);

  if (use == ARROWS_THROUGHOUT || (use == ARROWS_SOME && !reads_otherwise (source, MAX (fit, FIT_FAINT))))
    return FIT_CERTAIN;
  return fit;
}

const Format edges_format = {
  .name = "edges",
  .label = N_ ("Edge list"),
  .recognize = recognize,
  .read = read_file,
  .get_case = graph_file_get_case,
};
