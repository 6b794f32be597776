#include "problems/grid/drawing.h"

#include <glib/gi18n.h>
#include <string.h>

/* A row has three different letters at most, and only one besides the marks: what the walls are made of. */
static bool
is_prose (const Line *line, const char *marks)
{
  gunichar wall = 0;
  guint32 marks_seen = 0;

  for (const char *c = line->text; *c; c = g_utf8_next_char (c)) {
    gunichar letter = g_utf8_get_char (c);
    if (!g_unichar_isalpha (letter) || letter == wall)
      continue;
    if (strchr (marks, g_ascii_tolower (*c)))
      marks_seen |= 1U << (g_ascii_tolower (*c) - 'a');
    else if (wall)
      return true;
    else
      wall = letter;
  }
  return __builtin_popcount (marks_seen) + (wall != 0) > 3;
}

/* One or two numbers above the `end - index - 1` rows. Terrain and unspaced tables have such rows too, so a line that
 * is as long as the next is a size only if it is right. */
static bool
is_size_line (const Source *source, guint index, guint end)
{
  const Line *line = &source->lines[index];
  char *rest;

  if (index + 1 == end || line->length >= 20 ||
      !g_regex_match_simple ("^\\s*([2-9]|[1-9][0-9]{1,3})([\\s,;x×]+[1-9][0-9]{0,3})?[\\s,;]*$", line->text, 0, 0))
    return false;

  guint64 first = g_ascii_strtoull (line->text, &rest, 10);
  guint64 second = g_ascii_strtoull (rest + strcspn (rest, "0123456789"), nullptr, 10);
  return first == end - index - 1 || second == end - index - 1 || (second > 0 && line[1].length != line->length);
}

/* Three cells or more, all but one of them 0 or 1. The one is a slip to report, and makes no title of the row. */
static bool
is_table_row (const Line *line)
{
  guint n_cells = 0;
  guint n_others = 0;

  for (const char *c = line->text; *c && n_others < 2; c += *c != '\0') {
    gsize length = strcspn (c, ",;\t");
    gsize n_plain = strspn (c, " 01");
    n_cells += n_plain == length && strspn (c, " ") < length;
    n_others += n_plain < length;
    c += length;
  }
  return n_cells >= 2 && n_others < 2;
}

static bool
is_outside (const Line *line, const char *marks)
{
  return strspn (line->text, ",;\t") == line->length || g_str_has_prefix (line->text, "```") ||
         g_str_has_prefix (line->text, "sep=") || (is_prose (line, marks) && !is_table_row (line));
}

Drawing
drawing_find (const Source *source, const char *marks)
{
  guint first = 0;
  guint end = source->n_lines;

  while (first < end && is_outside (&source->lines[end - 1], marks))
    end--;
  while (first < end && (is_outside (&source->lines[first], marks) || is_size_line (source, first, end)))
    first++;

  bool double_spaced = end - first >= 5 && (end - first) % 2 == 1;
  for (guint i = first + 1; double_spaced && i < end; i += 2)
    double_spaced = source->lines[i].length == 0;
  return (Drawing){ source, first, double_spaced ? (end - first + 1) / 2 : end - first, double_spaced ? 2 : 1 };
}

Map *
drawing_new_map (const Drawing *self, const char *padding, GError **error)
{
  glong width = 0;

  for (guint y = 0; y < self->n_rows; y++) {
    Line row = *drawing_row (self, y);
    while (row.length > 0 && strchr (padding, row.text[row.length - 1]))
      row.length--;
    width = MAX (width, g_utf8_strlen (row.text, row.length));
  }

  Map *map = map_new (width, self->n_rows, self->source, self->n_rows ? self->first : NO_LINE, error);
  for (guint y = 0; map && y < map->height; y++)
    memset (&map->costs[map_cell (map, 0, y)], 1, map->width);
  return map;
}

bool
drawing_mark_start (const Drawing *self, guint row, Map *map, guint32 cell, GError **error)
{
  if (map->start != NO_CELL)
    return source_fail (self->source, drawing_line (self, row), error, _ ("there is a second start on this line"));
  map->start = cell;
  return true;
}
