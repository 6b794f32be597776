/* Layouts of the Berkeley Pacman projects. */
#include "problems/grid/grid-formats.h"

#include <glib/gi18n.h>
#include <string.h>

#define MARKS "pgo"

static Fit
recognize (const Source *source)
{
  Drawing drawing = drawing_find (source, MARKS);
  gboolean has_walls = FALSE;
  gboolean has_pacman = FALSE;
  gboolean has_others = FALSE;

  for (guint y = 0; y < drawing.n_rows; y++) {
    const Line *row = drawing_row (&drawing, y);
    has_walls |= strchr (row->text, '%') != NULL;
    has_pacman |= strpbrk (row->text, "Pp") != NULL;
    has_others |= strspn (row->text, "% \t.PpGgOo1234") < row->length;
  }
  if (!has_walls)
    return FIT_NONE;
  if (has_others)
    return has_pacman ? FIT_LOOSE : FIT_NONE;
  return has_pacman ? FIT_CERTAIN : FIT_CLOSE;
}

static gboolean
read_file (ProblemFile *file, GError **error)
{
  Drawing drawing = drawing_find (file->source, MARKS);
  Map *map = drawing_new_map (&drawing, error);

  if (!grid_file_take_map (file, map))
    return FALSE;
  for (guint y = 0; y < map->height; y++) {
    guint x = 0;
    for (const char *c = drawing_row (&drawing, y)->text; *c; c = g_utf8_next_char (c), x++) {
      guint32 cell = map_cell (map, x, y);
      if (*c == '%')
        map->costs[cell] = 0;
      else if (*c == '.')
        g_array_append_val (map->goals, cell);
      else if (g_ascii_toupper (*c) == 'P' && !drawing_mark_start (&drawing, y, map, cell, error))
        return FALSE;
    }
  }
  return TRUE;
}

const Format pacman_format = {
  .name = "pacman",
  .label = N_ ("Pacman layout"),
  .recognize = recognize,
  .read = read_file,
  .get_case = grid_file_get_case,
};
