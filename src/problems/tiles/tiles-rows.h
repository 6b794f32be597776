/* The first pass over a file of tiles: its rows of numbers, without comments, titles and punctuation. */
#pragma once

#include "problems/source.h"

typedef struct {
  guint line;
  guint first; /* in `numbers` */
  guint length;
  bool after_gap;  /* an empty line or a label comes before it */
  bool after_goal; /* that label says that a goal follows */
} TileRow;

typedef struct {
  GArray *rows;         /* of TileRow */
  GArray *numbers;      /* of guint, with 0 for the blank */
  bool unspaced_digits; /* a board was written as one number */
  bool from_generator;  /* it has the comment of École 42's generator */
} TileRows;

/* Reads until it has `most` rows. A word among the tiles is a failure, but the rows up to the second such line are
 * kept, with a number too large for a tile in its place. Clear the result either way. */
bool tile_rows_read (TileRows *self, const Source *source, guint most, GError **error);
void tile_rows_clear (TileRows *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TileRows, tile_rows_clear)
