/* GraphML, as OSMnx and NetworkX write it. Expat parses the XML, and opens no other file. */
#include "problems/graph/graph-formats.h"

#include <expat.h>
#include <glib/gi18n.h>
#include <string.h>

constexpr int HEADER_LINES = 64;
/* Expat parses an unfinished tag anew with each piece, so pieces are large. */
constexpr gsize PIECE = (gsize) 8 << 20;

/* What the data under a key are. Of the costs, the first that the file declares a key for counts. */
typedef enum { ROLE_NONE, ROLE_LENGTH, ROLE_WEIGHT, ROLE_COST, ROLE_DISTANCE, ROLE_X, ROLE_Y, ROLE_CRS, N_ROLES } Role;

typedef struct {
  const Source *source;
  GraphBuilder *builder;
  XML_Parser parser;
  guint first_line;
  GError *error;

  GHashTable *roles; /* by the id of a key */
  Role cost_role;
  Role key_role; /* of the latest key */
  GString *defaults[N_ROLES];
  GString *values[N_ROLES];
  GString *text; /* where character data go, or null */

  bool directed_by_default;
  bool has_arcs;
  guint32 vertex; /* of the open node, or NO_VERTEX */
  Edge edge;
  guint edge_line;
  guint n_costless;
  guint costless_line;
} Reader;

static guint
find_markup (const Source *source)
{
  for (guint line = 0; line < MIN (source->n_lines, HEADER_LINES); line++)
    if (source->lines[line].text[strspn (source->lines[line].text, " \t")] == '<')
      return line;
  return NO_LINE;
}

static Fit
recognize (const Source *source)
{
  for (guint line = find_markup (source); line < MIN (source->n_lines, HEADER_LINES); line++)
    if (strstr (source->lines[line].text, "<graphml") || strstr (source->lines[line].text, ":graphml "))
      return FIT_CERTAIN;
  return FIT_NONE;
}

static guint
get_line (const Reader *self)
{
  return self->first_line + MIN (XML_GetCurrentLineNumber (self->parser), self->source->n_lines - self->first_line) - 1;
}

static const char *
get_attribute (const char **attributes, const char *name)
{
  for (; *attributes; attributes += 2)
    if (g_str_equal (attributes[0], name))
      return attributes[1];
  return "";
}

static bool
is_element (const char *element, const char *name)
{
  const char *colon = strchr (element, ':');
  return g_str_equal (colon ? colon + 1 : element, name);
}

static void
take_key (Reader *self, const char **attributes)
{
  static const char *const names[N_ROLES] = { "", "length", "weight", "cost", "distance", "x", "y", "crs" };
  const char *owner = get_attribute (attributes, "for");
  const char *name = get_attribute (attributes, "attr.name");

  self->key_role = ROLE_NONE;
  for (Role role = ROLE_LENGTH; role < N_ROLES; role++)
    if (g_ascii_strcasecmp (*name ? name : get_attribute (attributes, "id"), names[role]) == 0 &&
        (*owner == '\0' || g_str_equal (owner, "all") ||
         g_str_equal (owner, role < ROLE_X     ? "edge"
                             : role < ROLE_CRS ? "node"
                                               : "graph")))
      self->key_role = role;
  if (self->key_role == ROLE_NONE)
    return;
  g_hash_table_insert (self->roles, g_strdup (get_attribute (attributes, "id")), GUINT_TO_POINTER (self->key_role));
  if (self->key_role < ROLE_X && (self->cost_role == ROLE_NONE || self->key_role < self->cost_role))
    self->cost_role = self->key_role;
}

static guint32
take_vertex (Reader *self, const char **attributes, const char *attribute)
{
  const char *name = get_attribute (attributes, attribute);

  if (*name == '\0' && self->error == nullptr)
    source_fail (self->source, get_line (self), &self->error, _ ("this element has no “%s”"), attribute);
  return graph_builder_add_vertex (self->builder, name);
}

static void
reset_value (Reader *self, Role role)
{
  g_string_assign (self->values[role], self->defaults[role]->str);
}

static void
begin_edge (Reader *self, const char **attributes)
{
  const char *directed = get_attribute (attributes, "directed");

  self->edge.from = take_vertex (self, attributes, "source");
  self->edge.to = take_vertex (self, attributes, "target");
  self->edge.two_way = *directed ? !strchr ("1tT", *directed) : !self->directed_by_default;
  self->has_arcs |= !self->edge.two_way;
  self->edge_line = get_line (self);
  reset_value (self, self->cost_role);
}

static void
begin_element_cb (void *data, const char *element, const char **attributes)
{
  Reader *self = data;

  if (self->error)
    return;
  self->text = nullptr;
  if (is_element (element, "data")) {
    Role role = GPOINTER_TO_UINT (g_hash_table_lookup (self->roles, get_attribute (attributes, "key")));
    self->text = role ? g_string_truncate (self->values[role], 0) : nullptr;
  } else if (is_element (element, "edge")) {
    begin_edge (self, attributes);
  } else if (is_element (element, "node")) {
    self->vertex = take_vertex (self, attributes, "id");
    reset_value (self, ROLE_X);
    reset_value (self, ROLE_Y);
  } else if (is_element (element, "key")) {
    take_key (self, attributes);
  } else if (is_element (element, "default") && self->key_role) {
    self->text = g_string_truncate (self->defaults[self->key_role], 0);
  } else if (is_element (element, "graph")) {
    self->directed_by_default = g_ascii_strcasecmp (get_attribute (attributes, "edgedefault"), "directed") == 0;
  } else if (is_element (element, "hyperedge")) {
    source_fail (self->source, get_line (self), &self->error, _ ("a hyperedge cannot be searched"));
  }
}

static void
text_cb (void *data, const char *text, int length)
{
  Reader *self = data;

  if (self->text)
    g_string_append_len (self->text, text, length);
}

static void
end_edge (Reader *self)
{
  const char *text = g_strstrip (self->values[self->cost_role]->str);
  Decimal cost = DECIMAL_ONE;

  if (*text == '\0' && self->cost_role && self->n_costless++ == 0)
    self->costless_line = self->edge_line;
  if (*text == '\0' || graph_parse_cost (self->source, self->edge_line, text, &cost, &self->error))
    graph_builder_add_edge (self->builder, self->edge.from, self->edge.to, cost, self->edge.two_way, self->edge_line,
                            &self->error);
}

static void
end_element_cb (void *data, const char *element)
{
  Reader *self = data;
  Point point;

  self->text = nullptr;
  if (self->error) {
    XML_StopParser (self->parser, XML_FALSE);
  } else if (is_element (element, "edge")) {
    end_edge (self);
  } else if (is_element (element, "node")) {
    if (self->vertex != NO_VERTEX &&
        graph_parse_point (g_strstrip (self->values[ROLE_X]->str), g_strstrip (self->values[ROLE_Y]->str), &point))
      graph_builder_set_position (self->builder, self->vertex, point);
    self->vertex = NO_VERTEX;
  }
}

/* No program that writes graphs declares entities, and a few lines of them can stand for gigabytes. */
static void
entity_cb (void *data, const char *name, int is_parameter, const char *value, int length, const char *base,
           const char *system_id, const char *public_id, const char *notation)
{
  Reader *self = data;

  if (self->error == nullptr)
    source_fail (self->source, get_line (self), &self->error, _ ("declared entities, such as “%.40s”, are not read"),
                 name);
  XML_StopParser (self->parser, XML_FALSE);
}

static void
parse (Reader *self)
{
  g_autoptr (GString) text = source_join_lines (self->source, self->first_line, self->source->n_lines);
  bool ok = true;

  XML_SetUserData (self->parser, self);
  XML_SetElementHandler (self->parser, begin_element_cb, end_element_cb);
  XML_SetCharacterDataHandler (self->parser, text_cb);
  XML_SetEntityDeclHandler (self->parser, entity_cb);
  for (gsize at = strspn (text->str, " \t"); ok && at < text->len; at += PIECE)
    ok = XML_Parse (self->parser, text->str + at, (int) MIN (PIECE, text->len - at), at + PIECE >= text->len);
  if (!ok && self->error == nullptr)
    source_fail (self->source, get_line (self), &self->error, _ ("the XML is broken or cut short: %s"),
                 XML_ErrorString (XML_GetErrorCode (self->parser)));
}

static bool
read_file (ProblemFile *file, GError **error)
{
  g_autoptr (GraphBuilder) builder = graph_builder_new (file->source);
  g_autoptr (GHashTable) roles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, nullptr);
  Reader self = { file->source, builder, .first_line = find_markup (file->source), .roles = roles,
                  .vertex = NO_VERTEX };

  if (self.first_line == NO_LINE)
    return source_fail (file->source, 0, error, _ ("GraphML is XML, and this is not"));
  for (Role role = 0; role < N_ROLES; role++) {
    self.defaults[role] = g_string_new (nullptr);
    self.values[role] = g_string_new (nullptr);
  }
  self.parser = XML_ParserCreate ("UTF-8");
  parse (&self);
  XML_ParserFree (self.parser);
  if (g_regex_match_simple ("epsg:4326|longlat", self.values[ROLE_CRS]->str, G_REGEX_CASELESS, 0))
    graph_builder_find_latitude (builder, 1);
  for (Role role = 0; role < N_ROLES; role++) {
    g_string_free (self.defaults[role], true);
    g_string_free (self.values[role], true);
  }
  if (self.error) {
    g_propagate_error (error, self.error);
    return false;
  }

  if (self.n_costless > 0)
    graph_builder_warn (builder, self.costless_line,
                        ngettext ("%u edge, this one, has no length or weight, and costs 1",
                                  "%u edges from this one on have no length or weight, and cost 1", self.n_costless),
                        self.n_costless);
  graph_builder_get_defaults (builder)->directed = self.has_arcs;
  if (!graph_file_finish (file, builder, error))
    return false;

  if (!self.has_arcs)
    graph_file_free_direction (file);
  return true;
}

const Format graphml_format = {
  .name = "graphml",
  .label = N_ ("GraphML"),
  .recognize = recognize,
  .read = read_file,
  .get_case = graph_file_get_case,
};
