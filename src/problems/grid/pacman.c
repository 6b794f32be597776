/* Layouts of the Berkeley Pacman projects. */
#include "problems/all-dots/all-dots.h"
#include "problems/grid/drawing.h"
#include "problems/grid/grid-formats.h"
#include "problems/grid/grid.h"

#include <glib/gi18n.h>
#include <string.h>

#define MARKS "pgo"

static Fit
recognize (const Source *source)
{
  Drawing drawing = drawing_find (source, MARKS);
  bool has_walls = false;
  bool has_pacman = false;
  bool has_others = false;

  for (guint y = 0; y < drawing.n_rows; y++) {
    const Line *row = drawing_row (&drawing, y);
    has_walls |= strchr (row->text, '%') != nullptr;
    has_pacman |= strpbrk (row->text, "Pp") != nullptr;
    has_others |= strspn (row->text, "% \t.PpGgOo1234") < row->length;
  }
  if (!has_walls)
    return FIT_NONE;
  if (has_others)
    return has_pacman ? FIT_LOOSE : FIT_NONE;
  return has_pacman ? FIT_CERTAIN : FIT_CLOSE;
}

/* The game strips its lines, so stray white space around a layout is no floor. */
static bool
read_file (ProblemFile *file, GError **error)
{
  Drawing drawing = drawing_find (file->source, MARKS);

  while (drawing.n_rows > 0 && line_is_blank (drawing_row (&drawing, drawing.n_rows - 1)))
    drawing.n_rows--;
  for (; drawing.n_rows > 0 && line_is_blank (drawing_row (&drawing, 0)); drawing.n_rows--)
    drawing.first = drawing_line (&drawing, 1);

  Map *map = drawing_new_map (&drawing, " \t", error);

  if (!grid_file_take_map (file, map))
    return false;
  for (guint y = 0; y < map->height; y++) {
    guint x = 0;
    for (const char *c = drawing_row (&drawing, y)->text; *c && x < map->width; c = g_utf8_next_char (c), x++) {
      guint32 cell = map_cell (map, x, y);
      if (*c == '%')
        map->costs[cell] = 0;
      else if (*c == '.')
        g_array_append_val (map->goals, cell);
      else if (g_ascii_toupper (*c) == 'P' && !drawing_mark_start (&drawing, y, map, cell, error))
        return false;
    }
    if (!source_proceed (file->source, y, map->height, error))
      return false;
  }
  return true;
}

/* The problem of one cell settles the start, and so goes first even when all dots are wanted. */
Problem *
pacman_new_with_options (Map *map, const Source *source, const ProblemOptions *options, GError **error)
{
  guint n_dots = map->goals->len;
  bool guessed = !options->goal && options->guess_ends && n_dots > 1 && options->moves != 8;
  const Choice *named = guessed         ? &dot_goals[EAT_ALL_DOTS]
                        : options->goal ? choice_find (dot_goals, options->goal)
                                        : nullptr;

  if (named == nullptr)
    return grid_new_with_options (map, source, options, error);
  if (n_dots == 0) {
    source_fail (source, NO_LINE, error, _ ("the layout has no dot to eat"));
    return nullptr;
  }

  guint32 last = g_array_index (map->goals, guint32, n_dots - 1);
  g_autofree char *cell = map_format_cell (map, last);
  ProblemOptions to_cell = *options;
  to_cell.goal = cell;

  g_autoptr (Problem) one = grid_new_with_options (map, source, &to_cell, error);
  if (one == nullptr || named == &dot_goals[EAT_ONE_DOT])
    return g_steal_pointer (&one);

  Problem *all = nullptr;
  if (options->moves == 8)
    option_fail (error, "moves", _ ("to eat all dots, Pacman moves 4 ways"));
  else
    all = all_dots_new (map, ((Grid *) one)->start, source, guessed ? nullptr : error);
  if (all) {
    all->guessed = one->guessed;
  } else if (guessed) {
    all = g_steal_pointer (&one);
    all->guessed |= GUESSED_GOAL;
  }
  return all;
}

static Problem *
get_case (const ProblemFile *file, guint index, const ProblemOptions *options, GError **error)
{
  return pacman_new_with_options (file->data, file->source, options, error);
}

const Format pacman_format = {
  .name = "pacman",
  .label = N_ ("Pacman layout"),
  .recognize = recognize,
  .read = read_file,
  .get_case = get_case,
};
