/* Where the names and the cells of an adjacency matrix are, and what one cell says. */
#pragma once

#include "problems/decimal.h"
#include "problems/fields.h"
#include "problems/source.h"

typedef struct {
  char separator;
  guint header; /* the line of names, or NO_LINE if nodes are numbered */
  guint first_row;
  guint first_name; /* the fields before the header's first name */
  guint first_cell; /* the fields before a row's first cell, the last of which is its name */
  guint size;
} MatrixLayout;

/* Looks at the first lines only. */
bool matrix_find_layout (const Source *source, MatrixLayout *layout);

typedef enum { CELL_BAD, CELL_NO_EDGE, CELL_ZERO, CELL_COST } CellType;

CellType matrix_parse_cell (const char *text, Decimal *cost);
