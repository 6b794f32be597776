/* The moves and heuristics of a grid. */
#include "problems/compass.h"
#include "problems/grid/grid.h"
#include "search/engines.h"

#include <math.h>
#include <stdlib.h>

/* DIAGONAL² − 2·STRAIGHT² = 1. So their ratio is just above √2, which keeps the straight line admissible, and so
 * near it that any two paths on a map of the largest size compare as they would with √2 itself. */
constexpr gint64 STRAIGHT = G_GINT64_CONSTANT (543339720);
constexpr gint64 DIAGONAL = G_GINT64_CONSTANT (768398401);
constexpr int MAX_MOVES = 8;

typedef struct {
  Space base;
  const Map *map;
  const guint8 *costs;
  const guint8 *floors;
  guint32 goal;
  Cost goal_x; /* both with the border */
  Cost goal_y;
  /* The estimate is `far` for each step along the longer axis and `near` for each along the shorter. */
  Cost far;
  Cost near;
  bool euclidean;
  int shift[MAX_MOVES];
  guint32 pitch;
  guint8 legal[1 << MAX_MOVES]; /* by a cell's floors */
} GridSpace;

#define GRID_SPACE(space) ((const GridSpace *) (space))

static inline guint32
legal_moves (const Space *space, const void *state)
{
  return GRID_SPACE (space)->legal[GRID_SPACE (space)->floors[*(const guint32 *) state]];
}

/* Where every floor costs 1. */
static inline Cost
flat_apply (const Space *space, const void *state, guint32 move, void *next)
{
  static const Cost step_costs[MAX_MOVES] = { STRAIGHT, STRAIGHT, STRAIGHT, STRAIGHT,
                                              DIAGONAL, DIAGONAL, DIAGONAL, DIAGONAL };

  *(guint32 *) next = *(const guint32 *) state + GRID_SPACE (space)->shift[move];
  return step_costs[move];
}

static inline Cost
apply (const Space *space, const void *state, guint32 move, void *next)
{
  Cost step = flat_apply (space, state, move, next);
  return GRID_SPACE (space)->costs[*(guint32 *) next] * step;
}

static inline bool
is_goal (const Space *space, const void *state)
{
  return *(const guint32 *) state == GRID_SPACE (space)->goal;
}

TEMPLATE Cost
estimate_by (const GridSpace *self, guint32 cell, bool euclidean)
{
  Cost dx = llabs (cell % self->pitch - self->goal_x);
  Cost dy = llabs (cell / self->pitch - self->goal_y);

  /* Along a diagonal there is no slack for rounding, which would reopen nodes. */
  if (euclidean)
    return dx == dy ? dx * DIAGONAL : (Cost) ((double) STRAIGHT * sqrt ((double) (dx * dx + dy * dy)));
  return MAX (dx, dy) * self->far + MIN (dx, dy) * self->near;
}

static inline Cost
estimate_by_axes (Space *space, const void *state)
{
  return estimate_by (GRID_SPACE (space), *(const guint32 *) state, false);
}

static inline Cost
estimate (Space *space, const void *state)
{
  return estimate_by (GRID_SPACE (space), *(const guint32 *) state, GRID_SPACE (space)->euclidean);
}

/* As the names "X,Y" sort by number. */
static int
compare (const Space *space, const void *a, const void *b)
{
  const Map *map = GRID_SPACE (space)->map;
  guint32 first = *(const guint32 *) a;
  guint32 second = *(const guint32 *) b;
  int by_x = (int) map_x (map, first) - (int) map_x (map, second);

  return by_x ? by_x : (int) map_y (map, first) - (int) map_y (map, second);
}

#define GRID_OPS                                                                                                       \
  .state_size = sizeof (guint32), .dense = true, .legal_moves = legal_moves, .is_goal = is_goal, .compare = compare,   \
  .free = space_free_block
#define FLAT_OPS GRID_OPS, .apply = flat_apply, .estimate = estimate_by_axes, .favours_astar = true

static const SpaceOps four_way_ops = { FLAT_OPS, .n_safe_moves = N_HEADINGS };
static const SpaceOps eight_way_ops = { FLAT_OPS, .n_safe_moves = MAX_MOVES };
static const SpaceOps any_ops = { GRID_OPS, .apply = apply, .estimate = estimate, .n_safe_moves = MAX_MOVES };

DEFINE_ENGINES (four_way_engines, &four_way_ops);
DEFINE_ENGINES (eight_way_engines, &eight_way_ops);
DEFINE_ENGINES (any_engines, &any_ops);

static bool
is_floor (guint floors, int dx, int dy)
{
  return floors >> map_floor_bit (dx, dy) & 1;
}

/* The straight moves in the order given, then up-left, up-right, down-left and down-right. */
static void
fill_moves (GridSpace *self, const Heading *order, guint n_moves, Corners corners)
{
  for (guint move = 0; move < n_moves; move++) {
    bool straight = move < N_HEADINGS;
    int dx = heading_dx (straight ? order[move] : HEADING_LEFT + move % 2);
    int dy = heading_dy (straight ? order[move] : HEADING_UP + move / 2 % 2);

    self->shift[move] = dy * (int) self->pitch + dx;
    for (guint floors = 0; floors < G_N_ELEMENTS (self->legal); floors++) {
      guint n_walls = straight ? 0 : 2 - is_floor (floors, dx, 0) - is_floor (floors, 0, dy);
      self->legal[floors] |= (is_floor (floors, dx, dy) & (n_walls <= corners)) << move;
    }
  }
}

Space *
grid_new_space (const Problem *problem, const RunSpec *spec, GError **error)
{
  const Grid *grid = (const Grid *) problem;
  bool manhattan = g_str_equal (spec->heuristic, "manhattan");
  Heading order[N_HEADINGS];

  if (!compass_parse_order (spec->order, order, error))
    return nullptr;

  GridSpace *self = g_new0 (GridSpace, 1);
  self->base = (Space){
    .ops = &any_ops,
    .engines = &any_engines,
    .start = &grid->start,
    .state_size = sizeof (guint32),
    .n_states = map_n_cells (grid->map),
    .max_moves = grid->moves,
    .unit = STRAIGHT,
    .dear_move = DIAGONAL * (grid->map->has_terrain ? 9 : 1),
    .uniform = grid->moves == 4 && !grid->map->has_terrain,
    .admissible = grid->moves == 4 || !manhattan,
    .consistent = grid->moves == 4 || !manhattan,
  };
  self->map = grid->map;
  self->costs = grid->map->costs;
  self->floors = map_get_floors (grid->map);
  self->goal = grid->goal;
  self->goal_x = map_x (grid->map, grid->goal) + 1;
  self->goal_y = map_y (grid->map, grid->goal) + 1;
  self->pitch = grid->map->pitch;
  self->euclidean = g_str_equal (spec->heuristic, "euclidean");
  self->far = g_str_equal (spec->heuristic, "zero") ? 0 : STRAIGHT;
  if (manhattan)
    self->near = STRAIGHT;
  else if (g_str_equal (spec->heuristic, "octile"))
    self->near = DIAGONAL - STRAIGHT;
  if (!self->euclidean && !grid->map->has_terrain) {
    self->base.ops = grid->moves == 4 ? &four_way_ops : &eight_way_ops;
    self->base.engines = grid->moves == 4 ? &four_way_engines : &eight_way_engines;
  }
  fill_moves (self, order, grid->moves, spec->corners);
  return &self->base;
}
