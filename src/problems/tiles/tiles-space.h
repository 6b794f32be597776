/* The moves of sliding tiles in both layouts of a state, for the files that add a heuristic to them. */
#pragma once

#include "problems/compass.h"
#include "problems/tiles/tiles.h"
#include "search/engines.h"

/* The first member of each heuristic's own space. */
typedef struct {
  Space base;
  const Tiles *tiles;
  guint size;
  guint64 packed_goal;
  int shift[N_HEADINGS]; /* by move, how far the blank goes */
  guint8 undo[N_HEADINGS];
  guint8 legal[BOARD_MAX_CELLS]; /* by the blank's cell */
} TilesSpace;

/* All but the operations and the engines. */
void tiles_space_init (TilesSpace *self, const Tiles *tiles, const Heading *order);
int tiles_compare (const Space *space, const void *a, const void *b);
Space *tiles_new_pdb_space (const Tiles *tiles, const Heading *order, const Pdb *pdb);

#define TILES_SPACE(space) ((const TilesSpace *) (space))

/* Of the lowest four bits that are all zero. Borrows can fake such a group only above a true one. */
static inline guint
packed_blank (const void *state)
{
  guint64 word = *(const guint64 *) state;
  guint64 ones = G_GUINT64_CONSTANT (0x1111111111111111);

  return __builtin_ctzll ((word - ones) & ~word & ones << 3) / 4;
}

static inline guint32
packed_moves (const Space *space, const void *state)
{
  return TILES_SPACE (space)->legal[packed_blank (state)];
}

static inline Cost
packed_apply (const Space *space, const void *state, guint32 move, void *next)
{
  guint64 word = *(const guint64 *) state;
  guint blank = packed_blank (state);
  guint from = blank + TILES_SPACE (space)->shift[move];
  guint64 tile = word >> 4 * from & 15;

  *(guint64 *) next = word ^ tile << 4 * from ^ tile << 4 * blank;
  return 1;
}

static inline bool
packed_is_goal (const Space *space, const void *state)
{
  return *(const guint64 *) state == TILES_SPACE (space)->packed_goal;
}

static inline guint
wide_blank (const Space *space, const void *state)
{
  return ((const guint8 *) state)[TILES_SPACE (space)->size];
}

static inline guint32
wide_moves (const Space *space, const void *state)
{
  return TILES_SPACE (space)->legal[wide_blank (space, state)];
}

static inline Cost
wide_apply (const Space *space, const void *state, guint32 move, void *next)
{
  guint blank = wide_blank (space, state);
  guint from = blank + TILES_SPACE (space)->shift[move];
  guint8 *cells = memcpy (next, state, space->state_size);

  cells[blank] = ((const guint8 *) state)[from];
  cells[from] = 0;
  cells[TILES_SPACE (space)->size] = from;
  return 1;
}

static inline bool
wide_is_goal (const Space *space, const void *state)
{
  const Tiles *tiles = TILES_SPACE (space)->tiles;
  return wide_blank (space, state) == tiles->home[0] && memcmp (state, tiles->goal_state, space->state_size) == 0;
}

static inline guint32
tiles_undo (const Space *space, guint32 move)
{
  return TILES_SPACE (space)->undo[move];
}

TEMPLATE guint
blank_of (const Space *space, const void *state, bool packed)
{
  return packed ? packed_blank (state) : wide_blank (space, state);
}

TEMPLATE guint
tile_at (const void *state, guint cell, bool packed)
{
  return packed ? *(const guint64 *) state >> 4 * cell & 15 : ((const guint8 *) state)[cell];
}

#define COMMON_OPS                                                                                                     \
  .unit_cost = true, .estimate_bits = 11, .undo = tiles_undo, .compare = tiles_compare, .free = space_free_block
#define PACKED_OPS                                                                                                     \
  COMMON_OPS, .state_size = sizeof (guint64), .legal_moves = packed_moves, .apply = packed_apply,                      \
    .is_goal = packed_is_goal
#define WIDE_OPS COMMON_OPS, .legal_moves = wide_moves, .apply = wide_apply, .is_goal = wide_is_goal
