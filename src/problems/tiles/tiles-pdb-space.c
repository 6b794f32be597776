/* Sliding tiles under pattern databases. A move changes one pattern of each view, and by little, so a depth-first
 * search keeps the placings beside each state of its stack instead of reading them off the board. */
#include "problems/tiles/tiles-space.h"

/* A move as one view sees it. */
typedef struct {
  guint32 flip;                     /* the two cells */
  gint8 sign;                       /* 1 if the tile goes forwards in the order */
  guint8 passed[PDB_MAX_WIDTH - 1]; /* the board's cells that lie between the two */
} Slide;

typedef struct {
  TilesSpace moves;
  PdbLens lens;
  const Pattern *patterns[PDB_MAX_VIEWS][PDB_MAX_CELLS];  /* by tile */
  Slide slides[PDB_MAX_CELLS][N_HEADINGS][PDB_MAX_VIEWS]; /* by the blank's cell */
  gint16 passing[PDB_MAX_VIEWS][PDB_MAX_CELLS][32];       /* by the tile that moves and the one passed */
} PdbSpace;

typedef struct {
  guint32 estimates[N_HEADINGS];
  Placing placings[PDB_MAX_VIEWS][PDB_MAX_PATTERNS];
  /* By move: the tile that it slides, and the placing of its pattern and the view's sum afterwards. */
  guint8 tiles[N_HEADINGS];
  guint16 sums[N_HEADINGS][PDB_MAX_VIEWS];
  Placing moved[N_HEADINGS][PDB_MAX_VIEWS];
} Notes;

#define PDB_SPACE(space) ((const PdbSpace *) (space))

static Cost
estimate (Space *space, const void *state)
{
  const PdbSpace *self = PDB_SPACE (space);
  Board board = tiles_get_board (self->moves.tiles, state);
  Placing placings[PDB_MAX_PATTERNS];

  guint first = pdb_lens_read (&self->lens, 0, board.cells, placings);
  guint second = pdb_lens_read (&self->lens, 1, board.cells, placings);
  return MAX (first, second);
}

TEMPLATE void
look_ahead (const PdbSpace *self, const void *state, guint32 moves, const Notes *before, guint32 last_move,
            Notes *notes, bool packed)
{
  guint blank = blank_of (&self->moves.base, state, packed);
  guint n_passed = packed ? 3 : PDB_MAX_WIDTH - 1;
  guint sums[PDB_MAX_VIEWS];

  if (G_LIKELY (before)) {
    memcpy (notes->placings, before->placings, sizeof notes->placings);
    for (guint view = 0; view < PDB_MAX_VIEWS; view++) {
      notes->placings[view][self->lens.views[view].pattern[before->tiles[last_move]]] = before->moved[last_move][view];
      sums[view] = before->sums[last_move][view];
    }
  } else {
    Board board = tiles_get_board (self->moves.tiles, state);
    for (guint view = 0; view < PDB_MAX_VIEWS; view++)
      sums[view] = pdb_lens_read (&self->lens, view, board.cells, notes->placings[view]);
  }

  /* No branch depends on a table, so the cache misses of all moves overlap. */
  for (; moves; moves &= moves - 1) {
    guint move = __builtin_ctz (moves);
    guint tile = notes->tiles[move] = tile_at (state, blank + self->moves.shift[move], packed);
    guint best = 0;

#pragma GCC unroll 2
    for (guint view = 0; view < PDB_MAX_VIEWS; view++) {
      const Slide *slide = &self->slides[blank][move][view];
      Placing old = notes->placings[view][self->lens.views[view].pattern[tile]];
      int change = 0;

#pragma GCC unroll 4
      for (guint i = 0; i < n_passed; i++)
        change += self->passing[view][tile][tile_at (state, slide->passed[i], packed)];

      Placing *moved = &notes->moved[move][view];
      guint32 set = old.set ^ slide->flip;
      guint order = old.order + slide->sign * change;
      guint value = pattern_look_up (self->patterns[view][tile], set, order);
      *moved = (Placing){ set, order, value };
      notes->sums[move][view] = sums[view] - old.value + value;
      best = MAX (best, sums[view] - old.value + value);
    }
    notes->estimates[move] = best;
  }
}

static inline void
packed_look_ahead (const Space *space, const void *state, guint32 moves, const void *before, guint32 last_move,
                   void *notes)
{
  look_ahead (PDB_SPACE (space), state, moves, before, last_move, notes, true);
}

static inline void
wide_look_ahead (const Space *space, const void *state, guint32 moves, const void *before, guint32 last_move,
                 void *notes)
{
  look_ahead (PDB_SPACE (space), state, moves, before, last_move, notes, false);
}

#define PDB_OPS .estimate = estimate, .notes_size = (sizeof (Notes) + 7) / 8 * 8

static const SpaceOps packed_ops = { PACKED_OPS, PDB_OPS, .look_ahead = packed_look_ahead };
static const SpaceOps wide_ops = { WIDE_OPS, PDB_OPS, .look_ahead = wide_look_ahead };

DEFINE_ENGINES (packed_engines, &packed_ops);
DEFINE_ENGINES (wide_engines, &wide_ops);

static Slide
new_slide (const PdbView *view, guint blank, guint from)
{
  guint start = view->cell[from];
  guint end = view->cell[blank];
  Slide slide = { 1U << start | 1U << end, start < end ? 1 : -1 };

  /* To pass the blank changes nothing. */
  memset (slide.passed, (int) blank, sizeof slide.passed);
  for (guint cell = MIN (start, end) + 1, i = 0; cell < MAX (start, end); cell++)
    slide.passed[i++] = view->source[cell];
  return slide;
}

static void
fill_view (PdbSpace *self, guint index)
{
  const PdbView *view = &self->lens.views[index];

  for (guint blank = 0; blank < self->moves.size; blank++)
    for (guint move = 0; move < N_HEADINGS; move++)
      if (self->moves.legal[blank] >> move & 1)
        self->slides[blank][move][index] = new_slide (view, blank, blank + self->moves.shift[move]);
  for (guint tile = 1; tile < self->moves.size; tile++) {
    self->patterns[index][tile] = &self->lens.pdb->patterns[view->pattern[tile]];
    for (guint other = 1; other < self->moves.size; other++)
      if (view->pattern[other] == view->pattern[tile])
        self->passing[index][tile][other] = (gint16) pattern_passing (view->number[tile], view->number[other]);
  }
}

Space *
tiles_new_pdb_space (const Tiles *tiles, const Heading *order, const Pdb *pdb)
{
  PdbSpace *self = g_new0 (PdbSpace, 1);
  Space *space = &self->moves.base;

  tiles_space_init (&self->moves, tiles, order);
  space->ops = self->moves.size <= TILES_MAX_PACKED ? &packed_ops : &wide_ops;
  space->engines = self->moves.size <= TILES_MAX_PACKED ? &packed_engines : &wide_engines;
  space->consistent = false;
  space->warnings = pdb->warning;
  pdb_lens_init (&self->lens, pdb, &tiles->goal);
  for (guint view = 0; view < PDB_MAX_VIEWS; view++)
    fill_view (self, view);
  return space;
}
