/* The sliding-tile puzzle, of any size up to 10 × 10 and with any goal. A move is named for where the blank goes. */
#pragma once

#include "problems/goal-table.h"
#include "problems/tiles/pdb.h"

/* Up to 16 cells a state is one word, four bits a cell. Beyond, it is a byte a cell and then the blank's cell. */
constexpr int TILES_MAX_PACKED = 16;
/* Up to this, the true distances of all boards fit in a table. */
constexpr int TILES_MAX_EXACT = 9;
constexpr int TILES_MAX_STATE_WORDS = (BOARD_MAX_CELLS + 8) / 8;

typedef struct {
  Problem base;
  Board start;
  Board goal;
  guint8 home[BOARD_MAX_CELLS]; /* by tile, its cell in the goal */
  guint64 start_state[TILES_MAX_STATE_WORDS];
  guint64 goal_state[TILES_MAX_STATE_WORDS];
} Tiles;

typedef enum {
  TILES_MANHATTAN,
  TILES_MISPLACED,
  TILES_LINEAR_CONFLICT,
  TILES_ZERO,
  TILES_EXACT,
  TILES_PDB,
  TILES_PDB_LARGE,
  N_TILES_HEURISTICS
} TilesHeuristic;

extern const ProblemKind tiles_kind;
extern const Anatomy tiles_anatomy;

/* TILES_ZERO for null, or any name that is not built in. */
TilesHeuristic tiles_find_heuristic (const char *name);

static inline bool
tiles_uses_pdb (TilesHeuristic heuristic)
{
  return heuristic == TILES_PDB || heuristic == TILES_PDB_LARGE;
}

static inline PdbSize
tiles_pdb_size (TilesHeuristic heuristic)
{
  return heuristic == TILES_PDB ? PDB_SMALL : PDB_LARGE;
}

/* The boards have the same shape. */
Problem *tiles_new (const Board *start, const Board *goal);
Board tiles_get_board (const Tiles *self, const void *state);

/* What a tile at a cell adds to a heuristic, conflicts aside. */
guint tiles_get_share (const Tiles *self, TilesHeuristic heuristic, guint8 tile, guint cell);
/* The fewest tiles that must leave their home row or column to let others pass, each at a cost of two moves.
 * Adds to `leavers`, unless null, by cell, how often (up to twice) the tile there is one of such a set. */
guint tiles_count_conflicts (const Tiles *self, const guint8 *cells, guint8 *leavers);

/* For at most TILES_MAX_EXACT cells: the table, which is built on first use, and a state's distance in it. */
const GoalTable *tiles_get_table (const Tiles *self);
guint tiles_look_up (const Tiles *self, const GoalTable *table, const void *state);

Space *tiles_new_space (const Problem *problem, const RunSpec *spec, GError **error);
