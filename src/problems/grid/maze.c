/* Mazes drawn in characters, and tables of 0 and 1. */
#include "problems/grid/grid-formats.h"

#include <glib/gi18n.h>
#include <string.h>

#define MARKS "absgef"
#define TABLE_CELLS "01ABSGEFabsgef"
#define TABLE_PUNCTUATION ",; \t\"[]"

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
  gboolean present[256] = { FALSE };
  Ends best = { 'S', 'G', 0 };

  for (guint y = 0; y < drawing->n_rows; y++)
    for (const char *c = drawing_row (drawing, y)->text; *c; c++)
      present[(guchar) *c] = TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++) {
    Ends ends = { pairs[i][0], pairs[i][1], present[(guchar) pairs[i][0]] + present[(guchar) pairs[i][1]] };
    if (ends.n_found > best.n_found)
      best = ends;
  }
  return best;
}

static gboolean
is_table (const Drawing *drawing)
{
  gboolean has_zero = FALSE;

  for (guint y = 0; y < drawing->n_rows; y++) {
    const Line *row = drawing_row (drawing, y);
    if (strspn (row->text, TABLE_CELLS TABLE_PUNCTUATION) < row->length)
      return FALSE;
    has_zero |= strchr (row->text, '0') != NULL;
  }
  return has_zero;
}

/* A rectangle of walls, floor and terrain with one start and one goal. Spaces alone could as well part fields. */
static gboolean
is_plain_picture (const Drawing *drawing, Ends ends)
{
  gsize n_ends = 0;
  gboolean has_spaces = FALSE;
  gboolean has_walls = FALSE;

  for (guint y = 0; y < drawing->n_rows; y++) {
    const Line *row = drawing_row (drawing, y);
    if (row->length != drawing_row (drawing, 0)->length)
      return FALSE;
    for (const char *c = row->text; *c; c++) {
      if (*c == ends.start || *c == ends.goal)
        n_ends++;
      else if (!strchr ("#*. 123456789", *c))
        return FALSE;
      has_spaces |= *c == ' ';
      has_walls |= *c == '#' || *c == '*';
    }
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
  if (drawing.n_rows > 1 && is_table (&drawing))
    return FIT_CLOSE;
  for (guint y = 0; y < drawing.n_rows; y++) {
    for (const char *c = drawing_row (&drawing, y)->text; *c; c++) {
      gboolean letter = g_ascii_isalpha (*c) && !strchr ("XxWwOo", *c);
      n_marks += letter;
      n_digits += g_ascii_isdigit (*c);
      n_drawn += !letter && !g_ascii_isdigit (*c) && !strchr (TABLE_PUNCTUATION, *c);
    }
  }
  if (n_marks > 2 + n_drawn / 8)
    return FIT_NONE;
  if (ends.n_found == 2)
    return n_drawn >= n_digits ? FIT_CLOSE : FIT_LOOSE;
  return n_drawn > 2 * n_digits + 3 ? FIT_LOOSE : FIT_NONE;
}

static gboolean
mark_ends (const Drawing *drawing, Map *map, Ends ends, char c, guint x, guint y, guint row, GError **error)
{
  guint32 cell = map_cell (map, x, y);

  if (c == ends.start)
    return drawing_mark_start (drawing, row, map, cell, error);
  if (c == ends.goal && map->goals->len > 0)
    return source_fail (drawing->source, drawing_line (drawing, row), error, _ ("there is a second goal on this line"));
  if (c == ends.goal)
    g_array_append_val (map->goals, cell);
  return TRUE;
}

static Map *
read_picture (const Drawing *drawing, Ends ends, GError **error)
{
  g_autoptr (Map) map = drawing_new_map (drawing, error);

  for (guint y = 0; map && y < map->height; y++) {
    guint x = 0;
    for (const char *c = drawing_row (drawing, y)->text; *c; c = g_utf8_next_char (c), x++) {
      guint8 *cost = &map->costs[map_cell (map, x, y)];
      if (*c == '\t') {
        source_fail (drawing->source, drawing_line (drawing, y), error,
                     _ ("a tab has no certain width in a maze; use spaces"));
        return NULL;
      }
      if (*c >= '1' && *c <= '9')
        *cost = *c - '0';
      else if (*c != ' ' && *c != '.' && *c != ends.start && *c != ends.goal && !g_str_has_prefix (c, "\xc2\xa0"))
        *cost = 0;
      map->has_terrain |= *cost > 1;
      if (!mark_ends (drawing, map, ends, *c, x, y, y, error))
        return NULL;
    }
  }
  return g_steal_pointer (&map);
}

static guint
count_cells (const Line *row)
{
  guint count = 0;

  for (const char *c = row->text; *c; c++)
    count += strchr (TABLE_PUNCTUATION, *c) == NULL;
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
      return NULL;
    }
    width = MAX (width, count);
  }

  g_autoptr (Map) map = map_new (width, height, drawing->source, drawing->first, error);
  for (guint row = 0, y = 0; map && row < drawing->n_rows; row++) {
    guint x = 0;
    for (const char *c = drawing_row (drawing, row)->text; *c; c++) {
      if (strchr (TABLE_PUNCTUATION, *c))
        continue;
      map->costs[map_cell (map, x, y)] = *c == '0' || *c == ends.start || *c == ends.goal;
      if (!mark_ends (drawing, map, ends, *c, x++, y, row, error))
        return NULL;
    }
    y += x > 0;
  }
  return g_steal_pointer (&map);
}

static gboolean
read_file (ProblemFile *file, GError **error)
{
  Drawing drawing = drawing_find (file->source, MARKS);
  Ends ends = choose_ends (&drawing);

  return grid_file_take_map (file, is_table (&drawing) ? read_table (&drawing, ends, error)
                                                       : read_picture (&drawing, ends, error));
}

const Format maze_format = {
  .name = "maze",
  .label = N_ ("Maze"),
  .recognize = recognize,
  .read = read_file,
  .get_case = grid_file_get_case,
};
