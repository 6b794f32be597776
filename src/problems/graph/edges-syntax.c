#include "problems/graph/edges-syntax.h"

#include "problems/decimal.h"

#include <string.h>

constexpr int SURVEYED_ROWS = 200;
constexpr int MOST_TITLE_LINES = 8;

static const char *const column_names[N_FIELDS] = {
  [FIELD_FROM] = " source from src u tail origin start node1 city1 vertex1 from_node start_node source_id 起点 ",
  [FIELD_TO] = " target to dst dest v head destination end node2 city2 vertex2 to_node end_node target_id 终点 ",
  [FIELD_COST] = " weight cost length distance dist len w km miles time 代价 权重 权值 距离 ",
  [FIELD_TYPE] = " type ",
  [FIELD_NODE] = " node name id vertex 节点 结点 顶点 ",
  [FIELD_X] = " x ",
  [FIELD_Y] = " y ",
  [FIELD_H] = " h heuristic estimate 启发值 估计值 ",
};

Header
header_default (void)
{
  return (Header){ { 0, 1, 2, -1, -1, -1, -1, -1 } };
}

/* Where a column's title is among the names of a field, or null. A unit may follow, as in "Distance (km)". */
static const char *
match_title (const char *title, Field field)
{
  char word[24] = " ";
  gsize length = strcspn (title, field == FIELD_COST ? " ([_" : "([");

  while (length > 0 && title[length - 1] == ' ')
    length--;
  if (length == 0 || length + 3 > sizeof word)
    return nullptr;
  for (gsize i = 0; i < length; i++)
    word[i + 1] = title[i] == ' ' ? '_' : g_ascii_tolower (title[i]);
  word[length + 1] = ' ';
  return strstr (column_names[field], word);
}

bool
header_parse (const Fields *fields, Header *header)
{
  Header found = { .width = fields->count };
  Decimal number;

  /* Nearly every line ends in a number, and no header has one. */
  for (int i = (int) MIN (fields->count, MOST_FIELDS) - 1; i >= 0; i--)
    if (decimal_parse (fields->at[i], &number, nullptr))
      return false;

  for (Field field = 0; field < N_FIELDS; field++) {
    const char *best = nullptr;
    found.column[field] = -1;
    for (int i = 0; i < (int) MIN (fields->count, MOST_FIELDS); i++) {
      const char *match = match_title (fields->at[i], field);
      if (match && (best == nullptr || match < best)) {
        best = match;
        found.column[field] = i;
      }
    }
  }

  if (header_has (&found, FIELD_FROM) && header_has (&found, FIELD_TO)) {
    found.column[FIELD_NODE] = -1;
    /* Of three columns the third is the cost, whatever it is called. */
    if (found.width == 3 && !header_has (&found, FIELD_COST) && !header_has (&found, FIELD_TYPE) &&
        !header_has (&found, FIELD_H) && !match_title (fields->at[2], FIELD_NODE) && *fields->at[0] &&
        g_ascii_strcasecmp (fields->at[2], "label") != 0 && MAX (found.column[FIELD_FROM], found.column[FIELD_TO]) == 1)
      found.column[FIELD_COST] = 2;
  } else if (!header_has (&found, FIELD_NODE) || header_has (&found, FIELD_X) != header_has (&found, FIELD_Y) ||
             !(header_has (&found, FIELD_X) || header_has (&found, FIELD_H))) {
    return false;
  }
  *header = found;
  return true;
}

/* What follows the word and its colon, or null. */
static const char *
skip_label (const char *text, const char *word)
{
  if (g_ascii_strncasecmp (text, word, strlen (word)) != 0)
    return nullptr;
  text += strlen (word);
  text += strspn (text, " ");
  return *text == ':' ? text + 1 : g_str_has_prefix (text, "：") ? text + strlen ("：") : nullptr;
}

Keyword
keyword_parse (const char *text, const char **rest)
{
  text += strspn (text, " \t\",;");
  if ((guchar) *text < 0x80 && !strchr ("sgduSGDU", *text))
    return KEYWORD_NONE;
  if ((*rest = skip_label (text, "start")) || (*rest = skip_label (text, "起点")))
    return KEYWORD_START;
  if ((*rest = skip_label (text, "goal")) || (*rest = skip_label (text, "goals")) ||
      (*rest = skip_label (text, "终点")) || (*rest = skip_label (text, "目标")))
    return KEYWORD_GOAL;
  if (text_is_phrase (text, "directed"))
    return KEYWORD_DIRECTED;
  return text_is_phrase (text, "undirected") ? KEYWORD_UNDIRECTED : KEYWORD_NONE;
}

static bool
is_whole (const char *text, guint64 *number)
{
  return g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, number, nullptr);
}

/* Split at spaces, the fields of a line that is really split otherwise keep their marks. */
static bool
has_stray_mark (const Fields *fields)
{
  for (guint i = 0; i < MIN (fields->count, 2); i++)
    if (g_str_has_suffix (fields->at[i], ",") || g_str_has_suffix (fields->at[i], ";"))
      return true;
  return false;
}

static void
survey_row (Survey *self, const Fields *fields)
{
  Decimal cost;
  guint64 number;
  guint n_sizes = self->n_size_lines;

  if (self->n_rows == n_sizes && n_sizes < 2 && fields->count == 1 && is_whole (fields->at[0], &self->sizes[n_sizes]))
    self->n_size_lines++;
  else if (self->n_rows == 0 && fields->count == 2 && is_whole (fields->at[0], &self->sizes[0]) &&
           is_whole (fields->at[1], &self->sizes[1]))
    self->n_size_lines = 1;
  self->n_rows++;

  if (self->separator == ' ' && has_stray_mark (fields))
    return;
  self->n_pairs += fields->count == 2;
  if (fields->count == 3 && decimal_parse (fields->at[2], &cost, nullptr)) {
    self->n_edges++;
    self->n_unmistakable +=
      !is_whole (fields->at[0], &number) || !is_whole (fields->at[1], &number) || !is_whole (fields->at[2], &number);
  }
}

/* Sets `score` to how well the separator suits the lines. */
static Survey
survey_with (const Source *source, char separator, guint *score)
{
  Survey self = { .separator = separator, .header_line = NO_LINE };
  g_auto (Fields) fields = {};
  bool past_titles = false;
  const char *rest;
  Header header;

  *score = 0;
  for (guint line = 0; line < source->n_lines && self.n_rows < SURVEYED_ROWS; line++) {
    const char *text = source->lines[line].text;
    if (text_is_end (text))
      break;
    if (text_is_remark (text))
      continue;
    if (keyword_parse (text, &rest)) {
      self.n_keywords++;
      continue;
    }
    /* A large maze's row, which is slow to split and tells nothing. */
    if (text_count_bits (text, source->lines[line].length) > MOST_FIELDS) {
      self.n_rows++;
      continue;
    }

    fields_split (&fields, text, separator);
    if ((fields.count > 2 || self.n_pairs == 0 || self.n_edges > 0) && header_parse (&fields, &header)) {
      if (!past_titles && self.n_rows <= MOST_TITLE_LINES && (!header_has (&header, FIELD_NODE) || self.n_edges == 0))
        self = (Survey){ separator, line, self.n_keywords };
      past_titles = true;
      *score += 4 * SURVEYED_ROWS;
    } else {
      fields_drop_empty (&fields);
      survey_row (&self, &fields);
      *score += fields.count > 3 && separator != ' ';
    }
  }
  *score += 4 * self.n_edges + self.n_pairs;
  if (self.n_edges == 0 && self.n_size_lines == 1)
    self.n_size_lines = 0;
  return self;
}

Survey
edges_survey (const Source *source)
{
  static const char separators[] = { '\t', ';', ',', ' ' };
  Survey surveys[G_N_ELEMENTS (separators)];
  guint scores[G_N_ELEMENTS (separators)];
  guint best = 0;
  guint chosen = 0;

  for (guint i = 0; i < G_N_ELEMENTS (separators); i++) {
    surveys[i] = survey_with (source, separators[i], &scores[i]);
    best = MAX (best, scores[i]);
  }
  /* A title may suit a later separator by chance, and so the first that does nearly as well as any wins. */
  while (chosen + 1 < G_N_ELEMENTS (separators) && (scores[chosen] == 0 || scores[chosen] * 5 < best * 3))
    chosen++;
  /* Where tabs and spaces are mixed, only white space splits every line. */
  const Survey *by_spaces = &surveys[G_N_ELEMENTS (separators) - 1];
  if (chosen == 0 && by_spaces->n_edges > surveys[0].n_edges + (surveys[0].n_pairs == 0))
    return *by_spaces;
  return surveys[chosen];
}
