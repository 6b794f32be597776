/* The formats of grids. docs/formats.md has their rules. Each but `scen` leaves a Map as its file's data. */
#pragma once

#include "problems/format.h"
#include "problems/grid/map.h"

extern const Format maze_format;
extern const Format pacman_format;
extern const Format movingai_format;
extern const Format scen_format;
extern const Format image_format;

/* For a Format's read: takes the map, which is NULL if reading failed, as the file's one case. */
gboolean grid_file_take_map (ProblemFile *file, Map *map);
Problem *grid_file_get_case (const ProblemFile *file, guint index, const ProblemOptions *options, GError **error);
/* As grid_new_with_options(), but the goal may also be one of `dot_goals`. */
Problem *pacman_new_with_options (Map *map, const Source *source, const ProblemOptions *options, GError **error);

/* The lines of a maze that is drawn in characters, without the empty lines, titles and captions around it. */
typedef struct {
  const Source *source;
  guint first;
  guint n_rows;
  guint stride; /* 2 if an empty line follows each row */
} Drawing;

/* `marks` are the letters that the drawing may use, in lower case. A line with two other letters is prose. */
Drawing drawing_find (const Source *source, const char *marks);

static inline guint
drawing_line (const Drawing *self, guint row)
{
  return self->first + row * self->stride;
}

static inline const Line *
drawing_row (const Drawing *self, guint row)
{
  return &self->source->lines[drawing_line (self, row)];
}

/* A map as wide as the longest row, less the characters of `padding` at its end. It is all floor. */
Map *drawing_new_map (const Drawing *self, const char *padding, GError **error);
/* Sets the map's start, or fails if it has one. */
gboolean drawing_mark_start (const Drawing *self, guint row, Map *map, guint32 cell, GError **error);
