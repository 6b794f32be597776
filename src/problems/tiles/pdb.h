/* Additive, disjoint pattern databases. They are admissible, but not consistent: a table forgets the blank.
 *
 * Tables know a tile by its home, on a board that is turned to bring the blank's home towards the top left, so one set
 * of them serves many goals. Where two turns do that, the board has two *views*, and h is the larger sum. */
#pragma once

#include "problems/tiles/board.h"
#include "problems/tiles/pattern.h"

constexpr int PDB_MAX_CELLS = PATTERN_MAX_CELLS;
/* Smaller boards are solved at once with the small tables. */
constexpr int PDB_LEAST_LARGE = 15;
constexpr int PDB_MAX_PATTERNS = 5;
constexpr int PDB_MAX_VIEWS = 2;
constexpr int PDB_MAX_WIDTH = 5;

typedef enum { PDB_SMALL, PDB_LARGE } PdbSize;

/* Shared by all threads, and kept for as long as the program runs. */
typedef struct {
  guint n_patterns;
  Pattern patterns[PDB_MAX_PATTERNS];
  char *warning; /* a line, if the tables could not be cached */
} Pdb;

/* null unless it has been built or loaded. */
const Pdb *pdb_peek (const Board *goal, PdbSize size);
/* Loads or builds it if need be. Fails if cancelled or out of memory. */
const Pdb *pdb_get (const Board *goal, PdbSize size, const Progress *progress, GError **error);

typedef struct {
  guint8 cell[PDB_MAX_CELLS];    /* by the board's cell, the tables' */
  guint8 source[PDB_MAX_CELLS];  /* the reverse */
  guint8 pattern[PDB_MAX_CELLS]; /* by tile; PDB_MAX_PATTERNS for the blank */
  guint8 number[PDB_MAX_CELLS];  /* by tile, within its pattern */
} PdbView;

/* The tables as one goal sees them. */
typedef struct {
  const Pdb *pdb;
  guint n_cells;
  PdbView views[PDB_MAX_VIEWS]; /* the same twice, if there is only one */
} PdbLens;

typedef struct {
  guint32 set;
  guint16 order;
  guint16 value;
} Placing;

void pdb_lens_init (PdbLens *self, const Pdb *pdb, const Board *goal);
/* Writes each pattern's placing in one view of a board's cells, and returns the sum of their values. */
guint pdb_lens_read (const PdbLens *self, guint view, const guint8 *cells, Placing placings[PDB_MAX_PATTERNS]);
