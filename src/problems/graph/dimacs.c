/* The shortest-path format of the 9th DIMACS challenge: a .gr file of arcs, and perhaps a .co file of positions. */
#include "problems/fields.h"
#include "problems/flatpak.h"
#include "problems/graph/graph-formats.h"

#include <glib/gi18n.h>

constexpr int MOST_TITLE_LINES = 16;
/* A header may claim this many nodes more than its arcs could touch. Past that, only the touched ones are made. */
constexpr int MOST_ISOLATED = 10000;
/* In the units of the challenge's positions. */
constexpr double DEGREE = 1e6;

typedef struct {
  const Source *source;
  GraphBuilder *builder;
  Fields *fields;
  guint n_nodes;
  bool has_all_nodes;
} Reader;

/* The letter that says what a line is, in lower case; 'c' for any remark, and 0 for any other text. */
static char
get_tag (const char *text)
{
  text += strspn (text, " \t");
  if (g_ascii_isalpha (text[0]) && (text[1] == ' ' || text[1] == '\t'))
    return g_ascii_tolower (text[0]);
  return g_ascii_tolower (text[0]) == 'c' || text_is_remark (text) ? 'c' : '\0';
}

/* The "p" line that goes on with the word, or NO_LINE. Leaves it in `fields`. */
static guint
find_header (const Source *source, const char *word, Fields *fields)
{
  for (guint line = 0, n_titles = 0; line < source->n_lines && n_titles < MOST_TITLE_LINES; line++) {
    char tag = get_tag (source->lines[line].text);
    n_titles += tag != 'c';
    if (tag != 'p')
      continue;
    fields_split (fields, source->lines[line].text, ' ');
    if (fields->count > 3 && g_ascii_strcasecmp (fields->at[1], word) == 0)
      return line;
  }
  return NO_LINE;
}

static Fit
recognize (const Source *source)
{
  g_auto (Fields) fields = {};

  return find_header (source, "sp", &fields) != NO_LINE || find_header (source, "aux", &fields) != NO_LINE ? FIT_CERTAIN
                                                                                                           : FIT_NONE;
}

static bool
get_whole (const Fields *fields, int index, guint *value)
{
  const char *text = fields_get (fields, index);
  return token_is_whole (text, strlen (text), value);
}

static bool
take_node (Reader *self, const Source *source, guint line, int index, guint *number, GError **error)
{
  return (get_whole (self->fields, index, number) && *number >= 1 && *number <= self->n_nodes) ||
         source_fail (source, line, error, _ ("“%.40s” is not a node: the header numbers them from 1 to %u"),
                      fields_get (self->fields, index), self->n_nodes);
}

static guint32
get_vertex (Reader *self, guint number)
{
  return self->has_all_nodes ? number - 1 : graph_builder_add_numbered_vertex (self->builder, number);
}

/* Splits a line that must be its tag and three numbers, as `form` shows. */
static bool
split_line (Reader *self, const Source *source, guint line, const char *form, GError **error)
{
  fields_split (self->fields, source->lines[line].text, ' ');
  return (get_tag (source->lines[line].text) == form[0] && self->fields->count == 4) ||
         source_fail (source, line, error, _ ("this line is neither “%s” nor a comment, which begins with “c”"), form);
}

static bool
take_arc (Reader *self, guint line, GError **error)
{
  guint from = 0;
  guint to = 0;
  Decimal cost;

  if (!split_line (self, self->source, line, "a FROM TO COST", error) ||
      !take_node (self, self->source, line, 1, &from, error) || !take_node (self, self->source, line, 2, &to, error) ||
      !graph_parse_cost (self->source, line, self->fields->at[3], &cost, error))
    return false;

  guint32 tail = get_vertex (self, from);
  return graph_builder_add_edge (self->builder, tail, get_vertex (self, to), cost, false, line, error);
}

static bool
take_position (Reader *self, const Source *source, guint line, GError **error)
{
  guint number = 0;
  Point point;

  if (!split_line (self, source, line, "v NODE X Y", error) || !take_node (self, source, line, 1, &number, error))
    return false;
  if (!graph_parse_point (self->fields->at[2], self->fields->at[3], &point))
    return source_fail (source, line, error, _ ("the position is not two numbers"));
  graph_builder_set_position (self->builder, get_vertex (self, number), point);
  return source_proceed (self->source, 0, 0, error);
}

static bool
take_positions (Reader *self, GError **error)
{
  g_autofree char *name = g_path_get_basename (self->source->path);
  char *dot = strrchr (name, '.');
  const char *suffix = dot && g_str_equal (dot, ".GR") ? ".CO" : ".co";

  if (dot)
    *dot = '\0';

  g_autofree char *own = g_strconcat (name, suffix, nullptr);
  g_autofree char *path = source_locate_sibling (self->source, own);
  if (flatpak_lends_alone (self->source->path))
    graph_append_warning (graph_builder_get_warnings (self->builder), self->source, NO_LINE,
                          _ ("a Flatpak sees only the file that you chose; for the positions in a .co file beside it, "
                             "use Open with Its Folder"));
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR) || g_str_has_suffix (self->source->path, suffix))
    return true;

  g_autoptr (Source) source = source_new_from_path (path, error);
  if (source == nullptr)
    return false;

  guint header = find_header (source, "aux", self->fields);
  for (guint line = header == NO_LINE ? 0 : header + 1; line < source->n_lines; line++)
    if (get_tag (source->lines[line].text) != 'c' && !take_position (self, source, line, error))
      return false;
  graph_builder_find_latitude (self->builder, DEGREE);
  return true;
}

static bool
read_file (ProblemFile *file, GError **error)
{
  const Source *source = file->source;
  g_autoptr (GraphBuilder) builder = graph_builder_new (source);
  g_auto (Fields) fields = {};
  Reader self = { source, builder, &fields };
  guint header = find_header (source, "sp", &fields);
  guint n_promised = 0;
  guint n_arcs = 0;

  if (header == NO_LINE)
    return source_fail (source, NO_LINE, error,
                        find_header (source, "aux", &fields) == NO_LINE
                          ? _ ("the header, “p sp NODES ARCS”, is missing")
                          : _ ("this file only goes with a graph; open the .gr file of the same name"));
  if (fields.count != 4 || !get_whole (&fields, 2, &self.n_nodes) || !get_whole (&fields, 3, &n_promised))
    return source_fail (source, header, error, _ ("the header must be “p sp NODES ARCS”, with two whole numbers"));
  if (self.n_nodes > GRAPH_MAX_VERTICES || n_promised > GRAPH_MAX_EDGES)
    return source_fail (source, header, error, _ ("the graph is past the limit of %u nodes or %u edges"),
                        GRAPH_MAX_VERTICES, GRAPH_MAX_EDGES);

  graph_builder_get_defaults (builder)->directed = true;
  self.has_all_nodes = self.n_nodes <= 2 * source->n_lines + MOST_ISOLATED;
  for (guint number = 1; self.has_all_nodes && number <= self.n_nodes; number++)
    graph_builder_add_numbered_vertex (builder, number);
  for (guint line = 0; line < source->n_lines; line++) {
    char tag = get_tag (source->lines[line].text);
    if (tag == 'c' || line == header || (line < header && tag != 'a'))
      continue;
    /* "A road map" above the header is no arc. */
    if (line < header && !g_ascii_isdigit (source->lines[line].text[strspn (source->lines[line].text, "aA \t")]))
      continue;
    if (!take_arc (&self, line, error))
      return false;
    n_arcs++;
  }
  if (n_arcs < n_promised)
    return source_fail (source, header, error, _ ("the header promises %u arcs, and the file ends after %u"),
                        n_promised, n_arcs);
  return (source->path == nullptr || take_positions (&self, error)) && graph_file_finish (file, builder, error);
}

const Format dimacs_format = {
  .name = "dimacs",
  .label = N_ ("DIMACS graph"),
  .recognize = recognize,
  .read = read_file,
  .get_case = graph_file_get_case,
};
