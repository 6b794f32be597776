/* The lines of a maze that is drawn in characters, without the empty lines, titles and captions around it. */
#pragma once

#include "problems/grid/map.h"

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
bool drawing_mark_start (const Drawing *self, guint row, Map *map, guint32 cell, GError **error);
