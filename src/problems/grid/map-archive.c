#include "problems/grid/map-archive.h"

#include "problems/grid/grid-formats.h"

#include <glib/gi18n.h>
#include <string.h>

/* By cost. */
#define SYMBOLS "#.23456789"

static void
write_cells (const Map *self, const char *key, const guint32 *cells, guint count, GString *out)
{
  g_string_append_printf (out, "%s=", key);
  for (guint i = 0; i < count; i++) {
    g_autofree char *text = map_format_cell (self, cells[i]);
    write_word (out, text);
  }
  g_string_append_c (out, '\n');
}

/* Draws the cells, or else writes them as a key. A drawing gives them back row by row. */
static void
mark (const Map *self, char *drawing, char symbol, const char *key, const guint32 *cells, guint count, GString *out)
{
  for (guint i = 0; i < count; i++) {
    if (drawing[cells[i]] != '.' || (i > 0 && cells[i] <= cells[i - 1])) {
      write_cells (self, key, cells, count, out);
      return;
    }
  }
  for (guint i = 0; i < count; i++)
    drawing[cells[i]] = symbol;
}

void
map_write (const Map *self, guint32 start, guint32 goal, const GArray *dots, GString *out)
{
  g_autofree char *drawing = g_malloc0 (map_n_cells (self));

  for (guint32 cell = 0; cell < map_n_cells (self); cell++)
    drawing[cell] = SYMBOLS[self->costs[cell]];
  if (dots)
    mark (self, drawing, 'o', "dots", (const guint32 *) dots->data, dots->len, out);
  mark (self, drawing, 'S', "start", &start, 1, out);
  mark (self, drawing, 'G', "goal", &goal, goal != NO_CELL, out);
  write_group (out, "map", "");
  for (guint y = 0; y < self->height; y++) {
    write_row (out, y, self->height);
    g_string_append_c (g_string_append_len (out, drawing + map_cell (self, 0, y), self->width), '\n');
  }
}

static bool
read_row (Map *map, const Entry *row, guint y, guint32 *goal, GError **error)
{
  gsize length = strspn (row->value, SYMBOLS "1SGosgO");

  if (row->value[length])
    return entry_fail (row, error, _ ("“%.*s” is not a cell; write # for a wall, . or a cost up to 9, S, G or o"),
                       (int) (g_utf8_next_char (row->value + length) - row->value - length), row->value + length);
  if (length != map->width)
    return entry_fail (row, error, _ ("this row has %u cells, and the first has %u"), (guint) length, map->width);
  for (guint x = 0; x < map->width; x++) {
    char symbol = g_ascii_toupper (row->value[x]);
    guint32 cell = map_cell (map, x, y);
    guint32 *end = symbol == 'S' ? &map->start : symbol == 'G' ? goal : nullptr;

    map->costs[cell] = g_ascii_isdigit (symbol) ? symbol - '0' : symbol != '#';
    map->has_terrain |= map->costs[cell] > 1;
    if (end && *end != NO_CELL)
      return entry_fail (row, error, _ ("there is a second %c on this line"), symbol);
    if (end)
      *end = cell;
    if (symbol == 'O')
      g_array_append_val (map->goals, cell);
  }
  return true;
}

static bool
read_cell (const Map *map, const Entry *entry, const char *text, guint32 *cell, GError **error)
{
  GError *cause = nullptr;

  return entry == nullptr || map_parse_cell (map, entry->key, text ? text : entry->value, cell, &cause) ||
         entry_blame (entry, cause, error);
}

static bool
read_dots (Map *map, const Entry *entry, GError **error)
{
  g_auto (GStrv) words = entry_split (entry, error);
  g_autoptr (GHashTable) seen = g_hash_table_new (nullptr, nullptr);

  g_array_set_size (map->goals, 0);
  for (char **word = words; words && *word; word++) {
    guint32 cell = NO_CELL;
    if (!read_cell (map, entry, *word, &cell, error))
      return false;
    if (g_hash_table_add (seen, &map->costs[cell]))
      g_array_append_val (map->goals, cell);
  }
  return words != nullptr;
}

Map *
map_read (const Stored *stored, guint32 *goal, GError **error)
{
  const Group *rows = stored_take_block (stored, "map");
  const Entry *first = group_get_entry (rows, 0);
  const Entry *dots = group_find (stored->keys, "dots");

  if (first == nullptr) {
    entry_fail (&stored->keys->head, error, _ ("the problem needs a [map] with its rows"));
    return nullptr;
  }

  g_autoptr (Map) map = map_new (strlen (first->value), rows->entries->len, first->source, first->line, error);
  *goal = NO_CELL;
  for (guint y = 0; map && y < map->height; y++)
    if (!read_row (map, group_get_entry (rows, y), y, goal, error))
      return nullptr;
  if (map == nullptr || !read_cell (map, group_find (stored->keys, "start"), nullptr, &map->start, error) ||
      !read_cell (map, group_find (stored->keys, "goal"), nullptr, goal, error) ||
      (dots && !read_dots (map, dots, error)))
    return nullptr;
  if (map->goals->len == 0 && *goal != NO_CELL)
    g_array_append_val (map->goals, *goal);
  return g_steal_pointer (&map);
}

Problem *
map_vary (Map *self, guint32 start, const char *goal, const Source *source, const ProblemOptions *options,
          GError **error)
{
  g_autofree char *cell = start == NO_CELL ? nullptr : map_format_cell (self, start);
  ProblemOptions whole = *options;

  whole.start = options->start ? options->start : cell;
  whole.goal = options->goal ? options->goal : goal;
  return pacman_new_with_options (self, source, &whole, error);
}
