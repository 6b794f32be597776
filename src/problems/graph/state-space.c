/* State spaces of the University of Zagreb's AI course: the start, the goals, then "state: next,cost …" lines. */
#include "problems/fields.h"
#include "problems/graph/graph-formats.h"

#include <glib/gi18n.h>

constexpr int MOST_TITLE_LINES = 16;
constexpr int SURVEYED_LINES = 200;

/* Lines, of which the first two are the last above the third that are no remarks. */
typedef struct {
  guint start;
  guint goals;
  guint states;
} Layout;

typedef struct {
  const Source *source;
  GraphBuilder *builder;
  Fields *fields;
  GString *text;
} Reader;

static bool
is_remark (const Line *line)
{
  return line_is_blank (line) || line->text[strspn (line->text, " \t")] == '#';
}

/* The colon after a line's state, or null. A name may hold one too. */
static const char *
find_colon (const Line *line)
{
  for (const char *colon = strchr (line->text, ':'); colon; colon = strchr (colon + 1, ':'))
    if (colon[1] == '\0' || g_ascii_isspace (colon[1]))
      return colon;
  return strchr (line->text, ':');
}

/* Whether the line is a state with successors, the last of which has a cost. */
static bool
has_successors (const Line *line)
{
  const char *colon = find_colon (line);
  const char *comma = colon ? strrchr (colon, ',') : nullptr;
  g_autofree char *cost = comma ? g_strstrip (g_strdup (comma + 1)) : nullptr;
  Decimal number;

  return cost && decimal_parse (cost, &number, nullptr);
}

static bool
find_layout (const Source *source, Layout *layout)
{
  *layout = (Layout){ NO_LINE, NO_LINE, NO_LINE };
  for (guint line = 0, n_titles = 0; line < source->n_lines && n_titles < MOST_TITLE_LINES; line++) {
    const Line *text = &source->lines[line];
    if (is_remark (text))
      continue;

    /* A title may have a colon, but then the start and the goals follow, and they have none. */
    guint next = line + 1;
    while (next < source->n_lines && is_remark (&source->lines[next]))
      next++;
    if (find_colon (text) && (next == source->n_lines || find_colon (&source->lines[next]) || has_successors (text)) &&
        layout->start != NO_LINE) {
      layout->states = line;
      return true;
    }
    *layout = (Layout){ layout->goals, line, NO_LINE };
    n_titles++;
  }
  return false;
}

static Fit
recognize (const Source *source)
{
  Layout layout;
  guint n_states = 0;
  guint n_with_successors = 0;
  guint n_others = 0;

  if (!find_layout (source, &layout))
    return FIT_NONE;
  for (guint line = layout.states; line < MIN (source->n_lines, layout.states + SURVEYED_LINES); line++) {
    const Line *text = &source->lines[line];
    if (is_remark (text))
      continue;
    *(find_colon (text) ? &n_states : &n_others) += 1;
    n_with_successors += has_successors (text);
  }
  if (n_with_successors == 0 || n_others >= n_states)
    return FIT_NONE;
  /* The last lines of an edge list may be "start: 1" and "goals: 2,3", but then an edge stands for the start. */
  return g_regex_match_simple ("^\\s*+[^\\s,;]++[\\s,;].*[\\s,;][0-9.]++\\s*+$", source->lines[layout.start].text, 0, 0)
           ? FIT_LOOSE
           : FIT_CERTAIN;
}

/* Leaves the state's name in `text`, and returns what follows it. */
static const char *
take_state (Reader *self, guint line, GError **error)
{
  const Line *row = &self->source->lines[line];
  const char *colon = find_colon (row);

  if (colon && *g_strstrip (g_string_append_len (g_string_truncate (self->text, 0), row->text, colon - row->text)->str))
    return colon + 1;
  source_fail (self->source, line, error, _ ("this line should be “STATE: NEXT,COST NEXT,COST …”"));
  return nullptr;
}

static guint32
find_name (const Reader *self, const char *name)
{
  return names_find (graph_builder_get_names (self->builder), name);
}

/* Names may hold commas, and so may costs. The last comma parts them, unless only the one before leaves a state. */
static char *
split_successor (const Reader *self, char *text)
{
  char *last = strrchr (text, ',');

  if (last == nullptr)
    return nullptr;
  *last = '\0';

  char *before = strrchr (text, ',');
  if (before == nullptr || find_name (self, text) != NO_VERTEX)
    return last + 1;
  *before = '\0';
  bool is_state = find_name (self, text) != NO_VERTEX;
  *(is_state ? last : before) = ',';
  return (is_state ? before : last) + 1;
}

static bool
take_successors (Reader *self, guint line, GError **error)
{
  const char *rest = take_state (self, line, error);
  guint32 from = find_name (self, self->text->str);
  Decimal cost;

  fields_split (self->fields, rest, ' ');

  for (Cursor field = cursor_at (self->fields, 0); field.index < self->fields->count; cursor_advance (&field)) {
    g_string_assign (self->text, field.text);
    if (g_str_has_suffix (field.text, ",") && field.index + 1 < self->fields->count) {
      cursor_advance (&field);
      g_string_append (self->text, field.text);
    }

    const char *written = split_successor (self, self->text->str);
    if (written == nullptr || self->text->str[0] == '\0')
      return source_fail (self->source, line, error, _ ("a successor is NAME,COST, and “%.60s” is not"), field.text);
    if (!graph_parse_cost (self->source, line, written, &cost, error) ||
        !graph_builder_add_edge (self->builder, from, graph_builder_add_vertex (self->builder, self->text->str), cost,
                                 false, line, error))
      return false;
  }
  return true;
}

static bool
take_ends (Reader *self, Layout layout, GError **error)
{
  GraphDefaults *defaults = graph_builder_get_defaults (self->builder);
  g_autoptr (GHashTable) folded = nullptr;
  g_autoptr (GString) unknown = g_string_new (nullptr);
  const Names *names = graph_builder_get_names (self->builder);
  guint n_unknown = 0;

  fields_split (self->fields, self->source->lines[layout.start].text, '\t');
  defaults->start = names_find_typed (names, self->fields->at[0], &folded);
  if (defaults->start == NO_VERTEX)
    return source_fail (self->source, layout.start, error, _ ("the start, “%.60s”, is none of the states below"),
                        self->fields->at[0]);

  fields_split (self->fields, self->source->lines[layout.goals].text, ' ');
  for (Cursor name = cursor_at (self->fields, 0); name.index < self->fields->count; cursor_advance (&name)) {
    guint32 goal = names_find_typed (names, name.text, &folded);
    if (goal == NO_VERTEX) {
      names_append_to_list (unknown, n_unknown++, name.text);
      goal = graph_builder_add_vertex (self->builder, name.text);
    }
    g_array_append_val (defaults->goals, goal);
  }
  if (n_unknown > 0)
    graph_builder_warn (self->builder, layout.goals, _ ("a goal, but none of the states below: %s"), unknown->str);
  return true;
}

static bool
read_file (ProblemFile *file, GError **error)
{
  const Source *source = file->source;
  g_autoptr (GraphBuilder) builder = graph_builder_new (source);
  g_autoptr (GString) text = g_string_new (nullptr);
  g_auto (Fields) fields = {};
  Reader self = { source, builder, &fields, text };
  Layout layout;

  if (!find_layout (source, &layout))
    return source_fail (source, NO_LINE, error,
                        _ ("a state space is the start, a line of goals, and then “STATE: NEXT,COST …” lines"));
  graph_builder_get_defaults (builder)->directed = true;
  for (guint line = layout.states; line < source->n_lines; line++) {
    if (is_remark (&source->lines[line]))
      continue;
    if (take_state (&self, line, error) == nullptr)
      return false;
    graph_builder_add_vertex (builder, text->str);
  }
  for (guint line = layout.states; line < source->n_lines; line++)
    if (!is_remark (&source->lines[line]) && !take_successors (&self, line, error))
      return false;
  return take_ends (&self, layout, error) && graph_file_finish (file, builder, error);
}

const Format state_space_format = {
  .name = "state-space",
  .label = N_ ("State space"),
  .recognize = recognize,
  .read = read_file,
  .get_case = graph_file_get_case,
};
