/* One pattern's table: for each placing of a few tiles, the fewest moves of those tiles that bring them home, wherever
 * the blank is. The other tiles are all alike and move for nothing, so the values of disjoint patterns add up.
 *
 * The tiles are numbered from 0 in the order of their homes. A placing is a *set* of cells and the *order* in which
 * the tiles stand on them: the sum, over each pair of tiles that stand in reverse, of the larger one's factorial. */
#pragma once

#include "problems/progress.h"

constexpr int PATTERN_MAX_CELLS = 25;
constexpr int PATTERN_MAX_TILES = 8;
constexpr int SET_LOW_BITS = 12;

/* Sets of cells are bits, numbered in rising order among the sets of their size. */
typedef struct {
  guint32 high[1 << (PATTERN_MAX_CELLS - SET_LOW_BITS)];
  guint16 low[1 << SET_LOW_BITS];
} SetRanks;

typedef struct {
  guint width;
  guint height;
  guint blank; /* its home */
  guint32 homes;
  guint n_tiles;
  guint32 n_sets;
  guint32 n_orders;
  guint32 stride; /* bytes for the orders of a set */
  /* By set, the least value of its placings. The others exceed it by an even number, of which four bits hold half. */
  guint8 *bases;
  guint8 *excess;
  SetRanks ranks;
} Pattern;

extern const guint16 pattern_factorials[PATTERN_MAX_TILES + 1];

/* Returns how many bytes its table takes. */
gsize pattern_init (Pattern *self, guint width, guint height, guint blank, guint32 homes);
/* Borrows so many bytes, aligned to 8, for the table. */
void pattern_set_table (Pattern *self, guint8 *bytes);
/* Fills a table of zeros, and reports fractions between the two given. Fails if cancelled or out of memory. */
bool pattern_build (Pattern *self, const Progress *progress, double from, double to);

/* How the order changes as a tile goes from just before another to just after it. */
static inline int
pattern_passing (guint tile, guint other)
{
  return tile > other ? -pattern_factorials[tile] : pattern_factorials[other];
}

static inline guint32
pattern_rank_set (const Pattern *self, guint32 set)
{
  return self->ranks.high[set >> SET_LOW_BITS] + self->ranks.low[set % (1 << SET_LOW_BITS)];
}

static inline guint
pattern_look_up (const Pattern *self, guint32 set, guint order)
{
  gsize rank = pattern_rank_set (self, set);
  return self->bases[rank] + 2 * (self->excess[rank * self->stride + order / 2] >> order % 2 * 4 & 15);
}
