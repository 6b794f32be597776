/* The moves and heuristics of sliding tiles, for both layouts of a state. */
#include "problems/compass.h"
#include "problems/tiles/tiles.h"
#include "search/engines.h"

typedef struct {
  Space base;
  const Tiles *tiles;
  const GoalTable *table;
  guint size;
  guint64 packed_goal;
  int shift[N_HEADINGS]; /* by move, how far the blank goes */
  guint8 undo[N_HEADINGS];
  guint8 legal[BOARD_MAX_CELLS];                  /* by the blank's cell */
  guint8 share[BOARD_MAX_CELLS][BOARD_MAX_CELLS]; /* by tile and cell */
  MoveTable move_table;
  Pose poses[][N_HEADINGS]; /* with a move table: by the blank's cell and the last move */
} TilesSpace;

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

static inline Cost
packed_estimate_after (const Space *space, const void *state, Cost h, guint32 move)
{
  guint blank = packed_blank (state);
  guint from = blank + TILES_SPACE (space)->shift[move];
  const guint8 *share = TILES_SPACE (space)->share[*(const guint64 *) state >> 4 * from & 15];

  return h + share[blank] - share[from];
}

static inline gboolean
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

static inline Cost
wide_estimate_after (const Space *space, const void *state, Cost h, guint32 move)
{
  guint blank = wide_blank (space, state);
  guint from = blank + TILES_SPACE (space)->shift[move];
  const guint8 *share = TILES_SPACE (space)->share[((const guint8 *) state)[from]];

  return h + share[blank] - share[from];
}

static inline gboolean
wide_is_goal (const Space *space, const void *state)
{
  const Tiles *tiles = TILES_SPACE (space)->tiles;
  return wide_blank (space, state) == tiles->home[0] && memcmp (state, tiles->goal_state, space->state_size) == 0;
}

static inline Cost
sum_shares (const TilesSpace *self, const Board *board)
{
  Cost sum = 0;

  for (guint cell = 0; cell < self->size; cell++)
    sum += self->share[board->cells[cell]][cell];
  return sum;
}

static Cost
estimate (Space *space, const void *state)
{
  Board board = tiles_get_board (TILES_SPACE (space)->tiles, state);
  return sum_shares (TILES_SPACE (space), &board);
}

static Cost
estimate_with_conflicts (Space *space, const void *state)
{
  const TilesSpace *self = TILES_SPACE (space);
  Board board = tiles_get_board (self->tiles, state);

  return sum_shares (self, &board) + (Cost) 2 * tiles_count_conflicts (self->tiles, board.cells, NULL);
}

static Cost
estimate_exactly (Space *space, const void *state)
{
  return space->unsolvable ? COST_INFINITE
                           : tiles_look_up (TILES_SPACE (space)->tiles, TILES_SPACE (space)->table, state);
}

static inline guint32
undo (const Space *space, guint32 move)
{
  return TILES_SPACE (space)->undo[move];
}

static int
compare (const Space *space, const void *a, const void *b)
{
  Board first = tiles_get_board (TILES_SPACE (space)->tiles, a);
  Board second = tiles_get_board (TILES_SPACE (space)->tiles, b);

  return memcmp (first.cells, second.cells, TILES_SPACE (space)->size);
}

#define COMMON_OPS .unit_cost = TRUE, .undo = undo, .compare = compare, .free = space_free_block
#define PACKED_OPS                                                                                                     \
  COMMON_OPS, .state_size = sizeof (guint64), .legal_moves = packed_moves, .apply = packed_apply,                      \
              .is_goal = packed_is_goal
#define WIDE_OPS COMMON_OPS, .legal_moves = wide_moves, .apply = wide_apply, .is_goal = wide_is_goal

static const SpaceOps packed_ops = { PACKED_OPS, .estimate = estimate, .estimate_after = packed_estimate_after };
static const SpaceOps wide_ops = { WIDE_OPS, .estimate = estimate, .estimate_after = wide_estimate_after };
static const SpaceOps packed_conflict_ops = { PACKED_OPS, .estimate = estimate_with_conflicts };
static const SpaceOps exact_ops = { PACKED_OPS, .estimate = estimate_exactly };
static const SpaceOps wide_conflict_ops = { WIDE_OPS, .estimate = estimate_with_conflicts };

DEFINE_ENGINES (packed_engines, &packed_ops);
DEFINE_ENGINES (wide_engines, &wide_ops);

static void
fill_tables (TilesSpace *self, const Heading *order, TilesHeuristic heuristic)
{
  int width = self->tiles->goal.width;
  int height = self->tiles->goal.height;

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
  for (guint tile = 0; tile < self->size; tile++)
    for (guint cell = 0; cell < self->size; cell++)
      self->share[tile][cell] = tiles_get_share (self->tiles, heuristic, tile, cell);
}

static const Pose *
find_pose (const Space *space, const void *state, guint32 last_move)
{
  return &TILES_SPACE (space)->poses[packed_blank (state)][last_move];
}

static void
fill_pose (TilesSpace *self, guint blank, guint last_move, gboolean informed)
{
  Pose *pose = &self->poses[blank][last_move];

  for (guint move = 0; move < N_HEADINGS; move++) {
    if (!(self->legal[blank] >> move & 1) || move == self->undo[last_move])
      continue;

    guint from = blank + self->shift[move];
    PoseExit *exit = &pose->exits[pose->n_exits++];
    *exit = (PoseExit){ .to = &self->poses[from][move], .shift = 4 * from, .move = move };
    exit->flip = G_GUINT64_CONSTANT (1) << 4 * from | G_GUINT64_CONSTANT (1) << 4 * blank;
    for (guint tile = 0; tile < self->size; tile++)
      exit->rise[tile] = 1 + (informed ? self->share[tile][blank] - self->share[tile][from] : 0);
  }
  for (guint i = pose->n_exits; i < POSE_EXITS; i++)
    memset (pose->exits[i].rise, NO_EXIT, sizeof pose->exits[i].rise);
}

static void
add_move_table (TilesSpace *self, TilesHeuristic heuristic, gboolean informed)
{
  for (guint blank = 0; blank < self->size; blank++)
    for (guint move = 0; move < N_HEADINGS; move++)
      fill_pose (self, blank, move, informed);
  self->move_table = (MoveTable){ find_pose, self->packed_goal, informed && heuristic == TILES_MANHATTAN ? 2 : 1 };
  self->base.move_table = &self->move_table;
}

Space *
tiles_new_space (const Problem *problem, const RunSpec *spec, GError **error)
{
  const Tiles *tiles = (const Tiles *) problem;
  TilesHeuristic heuristic = choice_find (tiles_heuristics, spec->heuristic) - tiles_heuristics;
  guint size = board_size (&tiles->goal);
  gboolean packed = size <= TILES_MAX_PACKED;
  Heading order[N_HEADINGS];

  if (!compass_parse_order (spec->order, order, error))
    return NULL;

  gboolean can_dive = packed && algorithm_get_info (spec->search.algorithm)->iterative &&
                      spec->search.weight == WEIGHT_ONE && !spec->search.test_on_generate;
  TilesSpace *self = g_malloc0 (sizeof (TilesSpace) + (can_dive ? sizeof (Pose) * N_HEADINGS * size : 0));
  self->base =
    space_of_puzzle (NULL, NULL, tiles->start_state, packed ? sizeof (guint64) : (size + 8) / 8 * 8, N_HEADINGS);
  self->base.unsolvable = !board_reaches (&tiles->start, &tiles->goal);
  if (heuristic == TILES_EXACT) {
    self->base.ops = &exact_ops;
    self->table = tiles_get_table (tiles);
  } else if (heuristic == TILES_LINEAR_CONFLICT) {
    self->base.ops = packed ? &packed_conflict_ops : &wide_conflict_ops;
  } else {
    self->base.ops = packed ? &packed_ops : &wide_ops;
    self->base.engines = packed ? &packed_engines : &wide_engines;
  }
  self->tiles = tiles;
  self->size = size;
  self->packed_goal = tiles->goal_state[0];
  fill_tables (self, order, heuristic);
  if (can_dive && self->base.ops == &packed_ops)
    add_move_table (self, heuristic, algorithm_is_informed (spec->search.algorithm));
  return &self->base;
}
