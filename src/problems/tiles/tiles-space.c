/* The spaces of sliding tiles, with the heuristics that add up a share for each tile, and the exact one. */
#include "problems/tiles/tiles-space.h"

/* A row or a column. */
typedef struct {
  guint8 first;
  guint8 stride;
  guint8 length;
} BoardLine;

typedef struct {
  TilesSpace moves;
  const GoalTable *table;
  guint8 share[BOARD_MAX_CELLS][BOARD_MAX_CELLS]; /* by tile and cell */
  /* For conflicts. The rows come first, then the columns. */
  BoardLine lines[2 * BOARD_MAX_SIDE];
  guint8 line_of[2][BOARD_MAX_CELLS];                    /* by cell, its row and its column */
  guint16 home_bit[2 * BOARD_MAX_SIDE][BOARD_MAX_CELLS]; /* by line and tile: where along it its home is, or 0 */
  MoveTable move_table;
  Pose poses[][N_HEADINGS]; /* with a move table: by the blank's cell and the last move */
} SumSpace;

#define SUM_SPACE(space) ((const SumSpace *) (space))

/* As tiles_count_conflicts() for one line, with the blank's cell holding `visitor`. `ends` has the least home at which
 * an ordered run of each length can end, and a tile that lengthens no run has to leave. */
TEMPLATE guint
count_leavers (const SumSpace *self, const void *state, guint index, guint visitor, guint absentee, bool packed)
{
  BoardLine line = self->lines[index];
  guint ends = 0;
  guint count = 0;

  for (guint i = 0, cell = line.first; i < line.length; i++, cell += line.stride) {
    guint tile = tile_at (state, cell, packed);
    guint bit = self->home_bit[index][tile == 0 ? visitor : tile == absentee ? 0 : tile];
    guint above = ends & -bit;
    ends ^= bit | (above & -above);
    count += above != 0;
  }
  return count;
}

TEMPLATE Cost
estimate_after (const Space *space, const void *state, Cost h, guint32 move, bool packed, bool conflicts)
{
  const SumSpace *self = SUM_SPACE (space);
  guint blank = blank_of (space, state, packed);
  guint from = blank + self->moves.shift[move];
  guint tile = tile_at (state, from, packed);

  h += self->share[tile][blank] - self->share[tile][from];
  if (!conflicts)
    return h;

  /* Only the tile's home line can change, and only as the tile leaves or enters it. */
  const guint8 *line_of = self->line_of[ABS (self->moves.shift[move]) == 1];
  guint line = line_of[self->moves.tiles->home[tile]];
  if (line != line_of[from] && line != line_of[blank])
    return h;
  return h + 2 * ((Cost) count_leavers (self, state, line, tile, tile, packed) -
                  count_leavers (self, state, line, 0, 0, packed));
}

static inline Cost
packed_after (const Space *space, const void *state, Cost h, guint32 move)
{
  return estimate_after (space, state, h, move, true, false);
}

static inline Cost
wide_after (const Space *space, const void *state, Cost h, guint32 move)
{
  return estimate_after (space, state, h, move, false, false);
}

static inline Cost
packed_conflict_after (const Space *space, const void *state, Cost h, guint32 move)
{
  return estimate_after (space, state, h, move, true, true);
}

static inline Cost
wide_conflict_after (const Space *space, const void *state, Cost h, guint32 move)
{
  return estimate_after (space, state, h, move, false, true);
}

static Cost
estimate (Space *space, const void *state)
{
  guint size = TILES_SPACE (space)->size;
  Cost sum = 0;

  for (guint cell = 0; cell < size; cell++)
    sum += SUM_SPACE (space)->share[tile_at (state, cell, size <= TILES_MAX_PACKED)][cell];
  return sum;
}

static Cost
estimate_with_conflicts (Space *space, const void *state)
{
  const Tiles *tiles = TILES_SPACE (space)->tiles;
  Board board = tiles_get_board (tiles, state);

  return estimate (space, state) + (Cost) 2 * tiles_count_conflicts (tiles, board.cells, nullptr);
}

static Cost
estimate_exactly (Space *space, const void *state)
{
  return space->unsolvable ? COST_INFINITE
                           : tiles_look_up (TILES_SPACE (space)->tiles, SUM_SPACE (space)->table, state);
}

int
tiles_compare (const Space *space, const void *a, const void *b)
{
  if (TILES_SPACE (space)->size > TILES_MAX_PACKED)
    return memcmp (a, b, TILES_SPACE (space)->size);

  guint64 difference = *(const guint64 *) a ^ *(const guint64 *) b;
  guint cell = difference ? __builtin_ctzll (difference) / 4 : 0;
  return (int) tile_at (a, cell, true) - (int) tile_at (b, cell, true);
}

static const SpaceOps packed_ops = { PACKED_OPS, .estimate = estimate, .estimate_after = packed_after,
                                     .favours_astar = true };
static const SpaceOps wide_ops = { WIDE_OPS, .estimate = estimate, .estimate_after = wide_after };
static const SpaceOps packed_conflict_ops = { PACKED_OPS, .estimate = estimate_with_conflicts,
                                              .estimate_after = packed_conflict_after };
static const SpaceOps wide_conflict_ops = { WIDE_OPS, .estimate = estimate_with_conflicts,
                                            .estimate_after = wide_conflict_after };
static const SpaceOps exact_ops = { PACKED_OPS, .estimate = estimate_exactly };

DEFINE_ENGINES (packed_engines, &packed_ops);
DEFINE_ENGINES (wide_engines, &wide_ops);
DEFINE_ENGINES (packed_conflict_engines, &packed_conflict_ops);
DEFINE_ENGINES (wide_conflict_engines, &wide_conflict_ops);

void
tiles_space_init (TilesSpace *self, const Tiles *tiles, const Heading *order)
{
  int width = tiles->goal.width;
  int height = tiles->goal.height;

  self->tiles = tiles;
  self->size = board_size (&tiles->goal);
  self->packed_goal = tiles->goal_state[0];
  self->base =
    space_of_puzzle (nullptr, nullptr, tiles->start_state,
                     self->size <= TILES_MAX_PACKED ? sizeof (guint64) : (self->size + 8) / 8 * 8, N_HEADINGS);
  self->base.unsolvable = !board_reaches (&tiles->start, &tiles->goal);
  for (guint move = 0; move < N_HEADINGS; move++) {
    int dx = heading_dx (order[move]);
    int dy = heading_dy (order[move]);
    self->shift[move] = dy * width + dx;
    for (guint other = 0; other < N_HEADINGS; other++)
      if (order[other] == (order[move] ^ 1))
        self->undo[move] = other;
    for (int y = MAX (0, -dy); y < MIN (height, height - dy); y++)
      for (int x = MAX (0, -dx); x < MIN (width, width - dx); x++)
        self->legal[y * width + x] |= 1 << move;
  }
}

static void
fill_lines (SumSpace *self, const Board *goal)
{
  for (guint cell = 0; cell < board_size (goal); cell++) {
    guint x = cell % goal->width;
    guint y = cell / goal->width;
    guint row = self->line_of[0][cell] = y;
    guint column = self->line_of[1][cell] = goal->height + x;

    self->lines[row] = (BoardLine){ cell - x, 1, goal->width };
    self->lines[column] = (BoardLine){ x, goal->width, goal->height };
    if (goal->cells[cell] != 0) {
      self->home_bit[row][goal->cells[cell]] = 1 << x;
      self->home_bit[column][goal->cells[cell]] = 1 << y;
    }
  }
}

static const Pose *
find_pose (const Space *space, const void *state, guint32 last_move)
{
  return &SUM_SPACE (space)->poses[packed_blank (state)][last_move];
}

static void
fill_pose (SumSpace *self, guint blank, guint last_move, bool informed)
{
  Pose *pose = &self->poses[blank][last_move];

  for (guint move = 0; move < N_HEADINGS; move++) {
    if (!(self->moves.legal[blank] >> move & 1) || move == self->moves.undo[last_move])
      continue;

    guint from = blank + self->moves.shift[move];
    PoseExit *exit = &pose->exits[pose->n_exits++];
    *exit = (PoseExit){ .to = &self->poses[from][move], .shift = 4 * from, .move = move };
    exit->flip = G_GUINT64_CONSTANT (1) << 4 * from | G_GUINT64_CONSTANT (1) << 4 * blank;
    for (guint tile = 0; tile < self->moves.size; tile++)
      exit->rise[tile] = 1 + (informed ? self->share[tile][blank] - self->share[tile][from] : 0);
  }
  for (guint i = pose->n_exits; i < POSE_EXITS; i++)
    memset (pose->exits[i].rise, NO_EXIT, sizeof pose->exits[i].rise);
}

static void
add_move_table (SumSpace *self, TilesHeuristic heuristic, bool informed)
{
  for (guint blank = 0; blank < self->moves.size; blank++)
    for (guint move = 0; move < N_HEADINGS; move++)
      fill_pose (self, blank, move, informed);
  self->move_table =
    (MoveTable){ find_pose, self->moves.packed_goal, informed && heuristic == TILES_MANHATTAN ? 2 : 1 };
  self->moves.base.move_table = &self->move_table;
}

static Space *
new_sum_space (const Tiles *tiles, const Heading *order, TilesHeuristic heuristic, const SearchOptions *options)
{
  guint size = board_size (&tiles->goal);
  bool packed = size <= TILES_MAX_PACKED;
  bool can_dive = packed && algorithm_get_info (options->algorithm)->iterative && options->weight == WEIGHT_ONE &&
                  !options->test_on_generate && heuristic != TILES_EXACT && heuristic != TILES_LINEAR_CONFLICT;
  SumSpace *self = g_malloc0 (sizeof (SumSpace) + (can_dive ? sizeof (Pose) * N_HEADINGS * size : 0));
  Space *space = &self->moves.base;

  tiles_space_init (&self->moves, tiles, order);
  if (heuristic == TILES_EXACT) {
    space->ops = &exact_ops;
    self->table = tiles_get_table (tiles);
    return space;
  }
  if (heuristic == TILES_LINEAR_CONFLICT) {
    space->ops = packed ? &packed_conflict_ops : &wide_conflict_ops;
    space->engines = packed ? &packed_conflict_engines : &wide_conflict_engines;
    fill_lines (self, &tiles->goal);
  } else {
    space->ops = packed ? &packed_ops : &wide_ops;
    space->engines = packed ? &packed_engines : &wide_engines;
  }
  for (guint tile = 0; tile < size; tile++)
    for (guint cell = 0; cell < size; cell++)
      self->share[tile][cell] = tiles_get_share (tiles, heuristic, tile, cell);
  if (can_dive)
    add_move_table (self, heuristic, algorithm_is_informed (options->algorithm));
  return space;
}

Space *
tiles_new_space (const Problem *problem, const RunSpec *spec, GError **error)
{
  const Tiles *tiles = (const Tiles *) problem;
  TilesHeuristic heuristic = tiles_find_heuristic (spec->heuristic);
  Heading order[N_HEADINGS];

  if (!compass_parse_order (spec->order, order, error))
    return nullptr;
  if (!tiles_uses_pdb (heuristic))
    return new_sum_space (tiles, order, heuristic, &spec->search);

  const Pdb *pdb = pdb_get (&tiles->goal, tiles_pdb_size (heuristic), &(Progress){}, error);
  return pdb ? tiles_new_pdb_space (tiles, order, pdb) : nullptr;
}
