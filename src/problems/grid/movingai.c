/* Maps of the Moving AI benchmarks. */
#include "problems/grid/grid-formats.h"

#include <glib/gi18n.h>
#include <string.h>

/* A header, with a title and comments, is over by this line. */
constexpr int HEADER_LINES = 32;

/* What follows the keyword, if the line begins with it. */
static const char *
after_keyword (const Line *line, const char *keyword)
{
  const char *text = line->text + strspn (line->text, " \t");
  gsize length = strlen (keyword);

  if (g_ascii_strncasecmp (text, keyword, length) != 0 || g_ascii_isalnum (text[length]))
    return nullptr;
  return text + length + strspn (text + length, " \t:=,;");
}

static guint
find_keyword (const Source *source, const char *keyword, bool alone)
{
  for (guint i = 0; i < MIN (source->n_lines, HEADER_LINES); i++) {
    const char *rest = after_keyword (&source->lines[i], keyword);
    if (rest && (alone ? *rest == '\0' : strpbrk (rest, " \t") == nullptr || g_ascii_isdigit (*rest)))
      return i;
  }
  return NO_LINE;
}

static Fit
recognize (const Source *source)
{
  guint n_keywords =
    (find_keyword (source, "type", false) != NO_LINE) + (find_keyword (source, "height", false) != NO_LINE) +
    (find_keyword (source, "width", false) != NO_LINE) + (find_keyword (source, "map", true) != NO_LINE);

  return n_keywords >= 3 ? FIT_CERTAIN : FIT_NONE;
}

static bool
read_side (const Source *source, const char *keyword, guint64 *side, GError **error)
{
  guint line = find_keyword (source, keyword, false);
  char *end;

  if (line == NO_LINE)
    return source_fail (source, 0, error, _ ("the header has no “%s” line"), keyword);

  const char *value = after_keyword (&source->lines[line], keyword);
  *side = g_ascii_strtoull (value, &end, 10);
  if (!g_ascii_isdigit (*value) || end[strspn (end, " \t,;")] != '\0')
    return source_fail (source, line, error, _ ("the %s must be a whole number, not “%.40s”"), keyword, value);
  return true;
}

static bool
read_row (const Source *source, guint line, Map *map, guint y, GError **error)
{
  /* One more than the cost, so that 0 is a character that has no meaning. */
  static const guint8 terrain[256] = {
    ['.'] = 2, ['G'] = 2, ['g'] = 2, ['S'] = 2, ['s'] = 2, ['@'] = 1,
    ['O'] = 1, ['o'] = 1, ['T'] = 1, ['t'] = 1, ['W'] = 1, ['w'] = 1,
  };
  const char *text = source->lines[line].text + strspn (source->lines[line].text, " \t");
  gsize length = strcspn (text, " \t");
  guint8 *costs = &map->costs[map_cell (map, 0, y)];

  for (guint x = 0; x < MIN (length, map->width); x++) {
    if (terrain[(guchar) text[x]] == 0)
      return source_fail (source, line, error, _ ("“%.*s” is no terrain of this format, which has . G S @ O T W"),
                          (int) (g_utf8_next_char (text + x) - (text + x)), text + x);
    costs[x] = terrain[(guchar) text[x]] - 1;
  }
  if (length != map->width)
    return source_fail (source, line, error, _ ("this row has %u cells, but the header says %u"), (guint) length,
                        map->width);
  return true;
}

static bool
read_file (ProblemFile *file, GError **error)
{
  const Source *source = file->source;
  guint line = find_keyword (source, "map", true);
  guint64 width = 0;
  guint64 height = 0;

  if (!read_side (source, "height", &height, error) || !read_side (source, "width", &width, error))
    return false;
  if (line == NO_LINE)
    return source_fail (source, 0, error, _ ("the header has no “%s” line"), "map");

  Map *map = map_new (width, height, source, find_keyword (source, "height", false), error);
  if (!grid_file_take_map (file, map))
    return false;
  map->moves = 8;
  for (guint y = 0; y < height; y++) {
    do
      line++;
    while (line < source->n_lines && line_is_blank (&source->lines[line]));
    if (line == source->n_lines)
      return source_fail (source, line - 1, error, _ ("the map ends after %u of its %u rows"), y, map->height);
    if (!read_row (source, line, map, y, error) || !source_proceed (source, y, height, error))
      return false;
  }
  return true;
}

const Format movingai_format = {
  .name = "movingai",
  .label = N_ ("Moving AI map"),
  .recognize = recognize,
  .read = read_file,
  .get_case = grid_file_get_case,
};
