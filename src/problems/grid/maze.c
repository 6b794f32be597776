/* Mazes drawn in characters, and tables of 0 and 1. */
#include "problems/fields.h"
#include "problems/grid/drawing.h"
#include "problems/grid/grid-formats.h"

#include <glib/gi18n.h>
#include <string.h>

#define MARKS "absgef"

/* What a byte is to a table. */
enum { CELL = 1, PUNCTUATION = 2, END = 4 };

static const guint8 classes[256] = {
  ['\0'] = END,        [','] = PUNCTUATION, [';'] = PUNCTUATION, ['\t'] = PUNCTUATION, ['"'] = PUNCTUATION,
  ['['] = PUNCTUATION, [']'] = PUNCTUATION, [' '] = PUNCTUATION, ['0'] = CELL,         ['1'] = CELL,
  ['A'] = CELL,        ['B'] = CELL,        ['S'] = CELL,        ['G'] = CELL,         ['E'] = CELL,
  ['F'] = CELL,        ['a'] = CELL,        ['b'] = CELL,        ['s'] = CELL,         ['g'] = CELL,
  ['e'] = CELL,        ['f'] = CELL,
};

/* Of entering a cell of a picture, but for its ends. All else is a wall. */
static const guint8 terrain[256] = { [' '] = 1, ['.'] = 1, ['1'] = 1, 2, 3, 4, 5, 6, 7, 8, 9 };

/* The characters that stand for the ends. */
typedef struct {
  char start;
  char goal;
  guint n_found;
} Ends;

/* The first pair of which both are there, else the first of which one is. Any other letter is a wall. */
static Ends
choose_ends (const Drawing *drawing)
{
  static const char *const pairs[] = { "AB", "SG", "SE", "SF", "ab", "sg", "se",
                                       "sf", "Sg", "Se", "sG", "sE", "Ab", "aB" };
  bool present[256] = { false };
  Ends best = { 'S', 'G', 0 };

  for (guint y = 0; y < drawing->n_rows; y++)
    for (const char *c = drawing_row (drawing, y)->text; *c; c++)
      present[(guchar) *c] = true;
  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++) {
    Ends ends = { pairs[i][0], pairs[i][1], present[(guchar) pairs[i][0]] + present[(guchar) pairs[i][1]] };
    if (ends.n_found > best.n_found)
      best = ends;
  }
  return best;
}

/* What stands between the punctuation of a table's row. */
typedef struct {
  const char *text;
  gsize length;
  const char *cells; /* a character each; null if it holds something else */
  gsize n_cells;
} Field;

/* Begin with `text` at the start of the row and a `length` of 0. */
static inline bool
next_field (Field *self)
{
  const char *c = self->text + self->length;
  guint shared = CELL;
  guint value;

  while (classes[(guchar) *c] & PUNCTUATION)
    c++;
  for (self->cells = self->text = c; !(classes[(guchar) *c] & (PUNCTUATION | END)); c++)
    shared &= classes[(guchar) *c];
  self->n_cells = self->length = c - self->text;
  if (shared != CELL) {
    self->cells = token_is_whole (self->text, self->length, &value) && value <= 1 ? &"01"[value] : nullptr;
    self->n_cells = 1;
  }
  return self->length > 0;
}

typedef enum { TABLE_NOT, TABLE_FLAWED, TABLE_LIKELY } TableFit;

/* A table with a slip must not be read as a picture, in which its commas would be walls. */
static TableFit
fit_table (const Drawing *drawing)
{
  gsize n_fields = 0;
  gsize n_wrong = 0;
  bool has_zero = false;
  bool has_commas = true;
  bool has_words = false;

  for (guint y = 0; y < drawing->n_rows; y++) {
    const Line *row = drawing_row (drawing, y);
    guint n_plain = text_count_bits (row->text, row->length);

    if (n_plain > 0) {
      n_fields += n_plain;
      has_zero = has_zero || strchr (row->text, '0');
      has_commas &= row->text[1] == ',' || row->text[1] == ';';
      continue;
    }
    for (Field field = { row->text }; next_field (&field); n_fields++) {
      char after = field.text[field.length];
      n_wrong += field.cells == nullptr;
      /* A slip that is no number, or a letter where an edge would have its cost. */
      has_words |= !g_ascii_isdigit (*field.text) && (field.cells == nullptr || after == '\0');
      has_zero = has_zero || (field.cells && memchr (field.cells, '0', field.n_cells));
      has_commas &= after == '\0' ? field.length == 1 : after == ',' || after == ';';
    }
  }
  /* Three fields to a row may be edges. */
  if (has_zero && (n_wrong == 0 || (n_wrong == 1 && has_words && n_fields >= 9) ||
                   (n_wrong <= 2 && n_fields > (gsize) 3 * MAX (drawing->n_rows, 3))))
    return TABLE_LIKELY;
  return (has_zero && 3 * n_wrong <= n_fields) || (has_commas && n_fields > drawing->n_rows) ? TABLE_FLAWED : TABLE_NOT;
}

/* A rectangle of walls, floor and terrain with one start and one goal. Spaces alone could as well part fields. */
static bool
is_plain_picture (const Drawing *drawing, Ends ends)
{
  gsize n_ends = 0;
  bool has_spaces = false;
  bool has_walls = false;

  for (guint y = 0; y < drawing->n_rows; y++) {
    const Line *row = drawing_row (drawing, y);
    guint n_known = 0;
    if (row->length != drawing_row (drawing, 0)->length)
      return false;
    for (const char *c = row->text; *c; c++) {
      bool is_end = (*c == ends.start) | (*c == ends.goal);
      bool is_wall = (*c == '#') | (*c == '*');
      n_ends += is_end;
      n_known += is_end + is_wall + (terrain[(guchar) *c] > 0);
      has_spaces |= *c == ' ';
      has_walls |= is_wall;
    }
    if (n_known < row->length)
      return false;
  }
  return ends.n_found == 2 && n_ends == 2 && (has_walls || !has_spaces);
}

static Fit
recognize (const Source *source)
{
  Drawing drawing = drawing_find (source, MARKS);
  Ends ends = choose_ends (&drawing);
  gsize n_marks = 0;
  gsize n_digits = 0;
  gsize n_drawn = 0;

  if (is_plain_picture (&drawing, ends))
    return FIT_CERTAIN;

  TableFit table = drawing.n_rows > 1 ? fit_table (&drawing) : TABLE_NOT;
  if (table == TABLE_LIKELY)
    return FIT_CLOSE;
  if (table == TABLE_FLAWED)
    return ends.n_found == 2 ? FIT_LOOSE : FIT_FAINT;
  for (guint y = 0; y < drawing.n_rows; y++) {
    for (const char *c = drawing_row (&drawing, y)->text; *c; c++) {
      bool letter = g_ascii_isalpha (*c) && !strchr ("XxWwOo", *c);
      n_marks += letter;
      n_digits += g_ascii_isdigit (*c);
      n_drawn += !letter && !g_ascii_isdigit (*c) && !(classes[(guchar) *c] & PUNCTUATION);
    }
  }
  if (n_marks > 2 + n_drawn / 8)
    return FIT_NONE;
  if (ends.n_found == 2)
    return n_drawn >= n_digits ? FIT_CLOSE : FIT_LOOSE;
  return n_drawn > 2 * n_digits + 3 ? FIT_LOOSE : FIT_NONE;
}

static bool
mark_ends (const Drawing *drawing, Map *map, Ends ends, char c, guint x, guint y, guint row, GError **error)
{
  guint32 cell = map_cell (map, x, y);

  if (c == ends.start)
    return drawing_mark_start (drawing, row, map, cell, error);
  if (c == ends.goal && map->goals->len > 0)
    return source_fail (drawing->source, drawing_line (drawing, row), error, _ ("there is a second goal on this line"));
  if (c == ends.goal)
    g_array_append_val (map->goals, cell);
  return true;
}

static Map *
read_picture (const Drawing *drawing, Ends ends, GError **error)
{
  g_autoptr (Map) map = drawing_new_map (drawing, "", error);

  for (guint y = 0; map && y < map->height; y++) {
    guint x = 0;
    for (const char *c = drawing_row (drawing, y)->text; *c; c = g_utf8_next_char (c), x++) {
      guint8 *cost = &map->costs[map_cell (map, x, y)];
      if (*c == '\t') {
        source_fail (drawing->source, drawing_line (drawing, y), error,
                     _ ("a tab has no certain width in a maze; use spaces"));
        return nullptr;
      }
      bool is_end = *c == ends.start || *c == ends.goal;
      *cost = is_end ? 1 : terrain[(guchar) *c];
      map->has_terrain |= *cost > 1;
      if (is_end && !mark_ends (drawing, map, ends, *c, x, y, y, error))
        return nullptr;
    }
    if (!source_proceed (drawing->source, y, map->height, error))
      return nullptr;
  }
  return g_steal_pointer (&map);
}

static guint
count_cells (const Line *row)
{
  guint count = text_count_bits (row->text, row->length);

  if (count > 0)
    return count;
  for (Field field = { row->text }; next_field (&field);)
    count += field.n_cells;
  return count;
}

static Map *
read_table (const Drawing *drawing, Ends ends, GError **error)
{
  guint width = 0;
  guint height = 0;

  for (guint row = 0; row < drawing->n_rows; row++) {
    guint count = count_cells (drawing_row (drawing, row));
    if (count > 0 && height++ > 0 && count != width) {
      source_fail (drawing->source, drawing_line (drawing, row), error,
                   _ ("this row has %u cells, but those above have %u"), count, width);
      return nullptr;
    }
    width = MAX (width, count);
  }

  g_autoptr (Map) map = map_new (width, height, drawing->source, drawing->first, error);
  for (guint row = 0, y = 0; map && row < drawing->n_rows; row++) {
    const Line *line = drawing_row (drawing, row);
    guint8 *costs = &map->costs[map_cell (map, 0, y)];
    guint n_plain = text_count_bits (line->text, line->length);
    guint x = 0;

    for (; x < n_plain; x++)
      costs[x] = line->text[2 * x] == '0';
    for (Field field = { n_plain ? "" : line->text }; next_field (&field);) {
      if (field.cells == nullptr) {
        source_fail (drawing->source, drawing_line (drawing, row), error,
                     _ ("“%.*s” is no cell of a table, which has 0 for floor, 1 for a wall, and the ends A and B"),
                     (int) MIN (field.length, 40), field.text);
        return nullptr;
      }
      for (const char *c = field.cells; c < field.cells + field.n_cells; c++, x++) {
        bool is_end = *c == ends.start || *c == ends.goal;
        costs[x] = (*c == '0') | is_end;
        if (is_end && !mark_ends (drawing, map, ends, *c, x, y, row, error))
          return nullptr;
      }
    }
    y += x > 0;
    if (!source_proceed (drawing->source, row, drawing->n_rows, error))
      return nullptr;
  }
  return g_steal_pointer (&map);
}

static bool
read_file (ProblemFile *file, GError **error)
{
  Drawing drawing = drawing_find (file->source, MARKS);
  Ends ends = choose_ends (&drawing);
  bool is_table = fit_table (&drawing) != TABLE_NOT;

  file->spelling = is_table ? N_ ("Table in which 1 is a wall") : ends.start == 'A' ? N_ ("CS50 maze") : nullptr;
  return grid_file_take_map (file,
                             is_table ? read_table (&drawing, ends, error) : read_picture (&drawing, ends, error));
}

const Format maze_format = {
  .name = "maze",
  .label = N_ ("Maze"),
  .recognize = recognize,
  .read = read_file,
  .get_case = grid_file_get_case,
};
