/* The moves and heuristics of a grid. */
#include "problems/compass.h"
#include "problems/grid/grid.h"
#include "search/engines.h"

#include <math.h>
#include <stdlib.h>

/* DIAGONAL² − 2·STRAIGHT² = 1. So their ratio is just above √2, which keeps the straight line admissible, and so
 * near it that any two paths on a map of the largest size compare as they would with √2 itself. */
#define STRAIGHT G_GINT64_CONSTANT (543339720)
#define DIAGONAL G_GINT64_CONSTANT (768398401)
#define MAX_MOVES 8

typedef struct {
  Space base;
  const Map *map;
  const guint8 *costs;
  guint32 goal;
  int goal_x;
  int goal_y;
  /* The estimate is `far` for each step along the longer axis and `near` for each along the shorter. */
  Cost far;
  Cost near;
  gboolean euclidean;
  int shift[MAX_MOVES];
  guint8 legal[1 << MAX_MOVES]; /* by the neighbours that are not walls */
} GridSpace;

#define GRID_SPACE(space) ((const GridSpace *) (space))

static inline guint32
legal_moves (const Space *space, const void *state)
{
  const GridSpace *self = GRID_SPACE (space);
  const guint8 *here = self->costs + *(const guint32 *) state;
  guint floors = 0;

  for (guint move = 0; move < MAX_MOVES; move++)
    floors |= (here[self->shift[move]] != 0) << move;
  return self->legal[floors];
}

static inline Cost
apply (const Space *space, const void *state, guint32 move, void *next)
{
  guint32 cell = *(const guint32 *) state + GRID_SPACE (space)->shift[move];

  *(guint32 *) next = cell;
  return GRID_SPACE (space)->costs[cell] * (move < N_HEADINGS ? STRAIGHT : DIAGONAL);
}

static inline gboolean
is_goal (const Space *space, const void *state)
{
  return *(const guint32 *) state == GRID_SPACE (space)->goal;
}

static inline Cost
estimate (Space *space, const void *state)
{
  const GridSpace *self = GRID_SPACE (space);
  Cost dx = abs ((int) map_x (self->map, *(const guint32 *) state) - self->goal_x);
  Cost dy = abs ((int) map_y (self->map, *(const guint32 *) state) - self->goal_y);

  /* Along a diagonal there is no slack for rounding, which would reopen nodes. */
  if (self->euclidean)
    return dx == dy ? dx * DIAGONAL : (Cost) ((double) STRAIGHT * sqrt ((double) (dx * dx + dy * dy)));
  return MAX (dx, dy) * self->far + MIN (dx, dy) * self->near;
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

static gboolean
reaches_goal (const Space *space)
{
  const GridSpace *self = GRID_SPACE (space);
  g_autofree guint8 *seen = g_new0 (guint8, space->n_states);
  g_autofree guint32 *waiting = g_new (guint32, space->n_states);
  guint32 n_waiting = 1;

  waiting[0] = *(const guint32 *) space->start;
  seen[waiting[0]] = TRUE;
  while (n_waiting > 0 && !seen[self->goal]) {
    guint32 cell = waiting[--n_waiting];
    for (guint32 moves = legal_moves (space, &cell); moves; moves &= moves - 1) {
      guint32 next = cell + self->shift[__builtin_ctz (moves)];
      if (!seen[next])
        waiting[n_waiting++] = next;
      seen[next] = TRUE;
    }
  }
  return seen[self->goal];
}

static void
free_space (Space *space)
{
  g_free (space);
}

static const SpaceOps grid_ops = {
  .state_size = sizeof (guint32),
  .dense = TRUE,
  .legal_moves = legal_moves,
  .apply = apply,
  .is_goal = is_goal,
  .estimate = estimate,
  .compare = compare,
  .free = free_space,
  .reaches_goal = reaches_goal,
};

DEFINE_ENGINES (grid_engines, &grid_ops);

/* The straight moves in the order given, then up-left, up-right, down-left and down-right. */
static void
fill_moves (GridSpace *self, const Heading *order, guint n_moves, Corners corners)
{
  int pitch = (int) self->map->pitch;
  guint move_of[N_HEADINGS];

  for (guint move = 0; move < N_HEADINGS; move++) {
    move_of[order[move]] = move;
    self->shift[move] = heading_dy (order[move]) * pitch + heading_dx (order[move]);
  }
  for (guint floors = 0; floors < G_N_ELEMENTS (self->legal); floors++)
    self->legal[floors] = floors & ((1 << n_moves) - 1);

  for (guint i = 0; i < 4; i++) {
    guint vertical = move_of[HEADING_UP + i / 2];
    guint horizontal = move_of[HEADING_LEFT + i % 2];
    self->shift[N_HEADINGS + i] = self->shift[vertical] + self->shift[horizontal];
    for (guint floors = 0; floors < G_N_ELEMENTS (self->legal); floors++)
      if (2 - (floors >> vertical & 1) - (floors >> horizontal & 1) > corners)
        self->legal[floors] &= ~(1 << (N_HEADINGS + i));
  }
}

Space *
grid_new_space (const Problem *problem, const RunSpec *spec, GError **error)
{
  const Grid *grid = (const Grid *) problem;
  gboolean manhattan = g_str_equal (spec->heuristic, "manhattan");
  Heading order[N_HEADINGS];

  if (!compass_parse_order (spec->order, order, error))
    return NULL;

  GridSpace *self = g_new0 (GridSpace, 1);
  self->base = (Space){
    .ops = &grid_ops,
    .engines = &grid_engines,
    .start = &grid->start,
    .state_size = sizeof (guint32),
    .n_states = map_n_cells (grid->map),
    .max_moves = grid->moves,
    .unit = STRAIGHT,
    .uniform = grid->moves == 4 && !grid->map->has_terrain,
    .admissible = grid->moves == 4 || !manhattan,
    .consistent = grid->moves == 4 || !manhattan,
  };
  self->map = grid->map;
  self->costs = grid->map->costs;
  self->goal = grid->goal;
  self->goal_x = (int) map_x (grid->map, grid->goal);
  self->goal_y = (int) map_y (grid->map, grid->goal);
  self->euclidean = g_str_equal (spec->heuristic, "euclidean");
  self->far = g_str_equal (spec->heuristic, "zero") ? 0 : STRAIGHT;
  if (manhattan)
    self->near = STRAIGHT;
  else if (g_str_equal (spec->heuristic, "octile"))
    self->near = DIAGONAL - STRAIGHT;
  fill_moves (self, order, grid->moves, spec->corners);
  return &self->base;
}
