/* Tables of true distances. A tile is known here by its home cell, so goals with the blank in one place share a table.
 * A key has four bits for each tile in the order of the cells, with the blank left out and its cell in place of the
 * last tile, which follows from the others. */
#include "problems/compass.h"
#include "problems/tiles/tiles.h"

constexpr int MAX_SIDE = TILES_MAX_EXACT / 2;
constexpr int BLANK_SHIFT = 28;

typedef struct {
  guint width;
  guint sum; /* of all tiles */
  guint8 n_moves[TILES_MAX_EXACT];
  guint8 moves[TILES_MAX_EXACT][N_HEADINGS]; /* by the blank's cell, where it may go */
} Shape;

static inline guint32
make_key (guint32 tiles, guint blank)
{
  return (tiles & ((1U << BLANK_SHIFT) - 1)) | blank << BLANK_SHIFT;
}

static guint
list_neighbours (guint32 key, gconstpointer data, guint32 *next)
{
  const Shape *shape = data;
  guint blank = key >> BLANK_SHIFT;
  guint32 tiles = make_key (key, 0);
  guint32 pairs = (tiles & 0x0f0f0f0f) + (tiles >> 4 & 0x0f0f0f0f);

  tiles |= (shape->sum - (pairs * 0x01010101 >> 24)) << BLANK_SHIFT;
  for (guint i = 0; i < shape->n_moves[blank]; i++) {
    guint to = shape->moves[blank][i];
    /* The tile that moves passes those between its two cells. */
    guint low = 4 * MIN (blank, to);
    guint span = 4 * (to + 1 == blank || blank + 1 == to ? 1 : shape->width);
    guint32 mask = (1U << span) - 1;
    guint32 run = tiles >> low & mask;
    guint32 turned = to > blank ? run << 4 | run >> (span - 4) : run >> 4 | run << (span - 4);
    next[i] = make_key (tiles ^ (run ^ (turned & mask)) << low, to);
  }
  return shape->n_moves[blank];
}

static guint32
get_key (const Tiles *self, const void *state)
{
  guint64 cells = *(const guint64 *) state;
  guint32 tiles = 0;
  guint blank = 0;

  for (guint cell = board_size (&self->goal); cell-- > 0;) {
    guint tile = cells >> 4 * cell & 15;
    if (tile == 0)
      blank = cell;
    else
      tiles = tiles << 4 | self->home[tile];
  }
  return make_key (tiles, blank);
}

static GoalTable *
new_table (const Tiles *self)
{
  Shape shape = { .width = self->goal.width };
  guint size = board_size (&self->goal);
  guint32 goal = get_key (self, self->goal_state);
  guint n_boards = 1;

  for (guint cell = 0; cell < size; cell++) {
    n_boards *= cell + 1;
    shape.sum += cell == self->home[0] ? 0 : cell;
    for (guint other = 0; other < size; other++)
      if (board_distance (&self->goal, cell, other) == 1)
        shape.moves[cell][shape.n_moves[cell]++] = other;
  }
  return goal_table_new (&goal, 1, n_boards / 2, list_neighbours, &shape);
}

const GoalTable *
tiles_get_table (const Tiles *self)
{
  static GoalTable *tables[MAX_SIDE + 1][MAX_SIDE + 1][TILES_MAX_EXACT];
  GoalTable **table = &tables[self->goal.width][self->goal.height][self->home[0]];

  if (g_once_init_enter (table))
    g_once_init_leave (table, new_table (self));
  return *table;
}

guint
tiles_look_up (const Tiles *self, const GoalTable *table, const void *state)
{
  return goal_table_get (table, get_key (self, state));
}
