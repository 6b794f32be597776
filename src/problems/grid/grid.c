#include "problems/grid/grid.h"

#include "problems/compass.h"

#include <glib/gi18n.h>

#define MANHATTAN                                                                                                      \
  { "manhattan", N_ ("Manhattan"),                                                                                     \
    N_ ("The columns plus the rows to the goal, as if there were no walls. With diagonal moves it overestimates.") }
#define OCTILE                                                                                                         \
  { "octile", N_ ("Octile"),                                                                                           \
    N_ ("Diagonal moves of √2 and then straight ones to the goal, as if there were no walls.") }
#define OTHER_HEURISTICS                                                                                               \
  { "euclidean", N_ ("Euclidean"), N_ ("The straight line to the goal.") },                                            \
    { "chebyshev", N_ ("Chebyshev"), N_ ("The columns or the rows to the goal, whichever are more.") },                \
    { "zero", N_ ("Zero"), N_ ("No estimate: every cell counts 0.") },                                                 \
  {                                                                                                                    \
    nullptr                                                                                                            \
  }

const Choice dot_goals[N_DOT_GOALS + 1] = {
  [EAT_ALL_DOTS] = { "all-dots", N_ ("All dots") },
  [EAT_ONE_DOT] = { "one-dot", N_ ("One dot") },
};

Problem *
grid_new (Map *map, guint32 start, guint32 goal, guint moves)
{
  Grid *self = problem_new (&grid_kind, sizeof (Grid), g_strdup (_ ("Grid")));

  self->map = map_ref (map);
  self->start = start;
  self->goal = goal;
  self->moves = moves;
  return &self->base;
}

/* The first cell that is no wall, from the top left or from the bottom right. */
static guint32
find_floor (const Map *map, bool from_end)
{
  for (guint32 i = 0; i < map_n_cells (map); i++)
    if (map->costs[from_end ? map_n_cells (map) - 1 - i : i])
      return from_end ? map_n_cells (map) - 1 - i : i;
  return NO_CELL;
}

Problem *
grid_new_with_options (Map *map, const Source *source, const ProblemOptions *options, GError **error)
{
  guint32 start = map->start;
  guint32 goal = map->goals->len == 1 ? g_array_index (map->goals, guint32, 0) : NO_CELL;

  if ((options->start && !map_parse_cell (map, "start", options->start, &start, error)) ||
      (options->goal && !map_parse_cell (map, "goal", options->goal, &goal, error)))
    return nullptr;

  Guessed guessed = (start == NO_CELL ? GUESSED_START : 0) | (goal == NO_CELL ? GUESSED_GOAL : 0);
  if (options->guess_ends) {
    start = start == NO_CELL ? find_floor (map, false) : start;
    goal = goal == NO_CELL ? find_floor (map, true) : goal;
  }

  if (start == NO_CELL && goal == NO_CELL) {
    source_fail (source, NO_LINE, error,
                 _ ("the map has no start and no goal; give them with --start X,Y and --goal X,Y"));
  } else if (start == NO_CELL) {
    source_fail (source, NO_LINE, error, _ ("the map has no start; mark one, or give it with --start X,Y"));
  } else if (goal == NO_CELL && map->goals->len > 1) {
    source_fail (source, NO_LINE, error,
                 _ ("the layout has %u dots; choose --goal all-dots, or one cell with --goal X,Y"), map->goals->len);
  } else if (goal == NO_CELL) {
    source_fail (source, NO_LINE, error, _ ("the map has no goal; mark one, or give it with --goal X,Y"));
  } else {
    Problem *problem = grid_new (map, start, goal, options->moves ? options->moves : map->moves);
    problem->guessed = guessed;
    return problem;
  }
  return nullptr;
}

static void
finalize (Problem *problem)
{
  map_unref (((Grid *) problem)->map);
}

static const Choice *
get_heuristics (const Problem *problem)
{
  static const Choice four[] = { MANHATTAN, OCTILE, OTHER_HEURISTICS };
  static const Choice eight[] = { OCTILE, MANHATTAN, OTHER_HEURISTICS };

  return ((const Grid *) problem)->moves == 4 ? four : eight;
}

static void
get_cell (const Problem *problem, const void *state, guint *x, guint *y)
{
  const Map *map = ((const Grid *) problem)->map;

  *x = map_x (map, *(const guint32 *) state);
  *y = map_y (map, *(const guint32 *) state);
}

static void
write_state (const Problem *problem, const void *state, StateStyle style, GString *out)
{
  guint x;
  guint y;

  get_cell (problem, state, &x, &y);
  g_string_append_printf (out, style == STATE_FOR_PEOPLE ? "(%u,%u)" : "%u,%u", x, y);
}

static char *
describe (const Problem *problem)
{
  const Grid *self = (const Grid *) problem;
  const Map *map = self->map;

  return g_strdup_printf (_ ("%u × %u cells, (%u,%u) to (%u,%u)"), map->width, map->height, map_x (map, self->start),
                          map_y (map, self->start), map_x (map, self->goal), map_y (map, self->goal));
}

static char *
describe_guess (const Problem *problem)
{
  return g_strdup_printf (_ ("%u-way"), ((const Grid *) problem)->moves);
}

static char *
describe_moves (const Problem *problem, const RunSpec *spec)
{
  static const char *const corners[] = {
    [CORNERS_NEVER] = N_ ("cutting no corner"),
    [CORNERS_ONE] = N_ ("cutting one corner"),
    [CORNERS_ALWAYS] = N_ ("passing between walls"),
  };
  g_autofree char *order = compass_describe_order (spec->order);

  if (((const Grid *) problem)->moves == 4)
    return g_strdup_printf (_ ("moves tried %s"), order);
  return g_strdup_printf (_ ("moves tried %s, then diagonals %s"), order, _ (corners[spec->corners]));
}

static bool
has_corners (const Problem *problem)
{
  return ((const Grid *) problem)->moves == 8;
}

static void
list_settings (const Problem *problem, GArray *settings)
{
  static const Choice moves[] = { { "4", N_ ("4-way") }, { "8", N_ ("8-way") }, { nullptr } };
  const Grid *self = (const Grid *) problem;

  if (self->map->goals->len > 1)
    problem_add_setting (settings, "goal", N_ ("Eat"), dot_goals, g_strdup (dot_goals[EAT_ONE_DOT].name));
  problem_add_setting (settings, "start", N_ ("Start"), nullptr,
                       problem_format_state (problem, &self->start, STATE_AS_IN_FILE));
  problem_add_setting (settings, "goal", N_ ("Goal"), nullptr,
                       problem_format_state (problem, &self->goal, STATE_AS_IN_FILE));
  problem_add_setting (settings, "moves", N_ ("Moves"), moves, g_strdup_printf ("%u", self->moves));
}

const ProblemKind grid_kind = {
  .name = "grid",
  .noun = N_ ("cell"),
  .anatomy = &grid_anatomy,
  .get_heuristics = get_heuristics,
  .new_space = grid_new_space,
  .write_state = write_state,
  .describe = describe,
  .describe_guess = describe_guess,
  .describe_moves = describe_moves,
  .finalize = finalize,
  .get_cell = get_cell,
  .get_orders = compass_get_orders,
  .has_corners = has_corners,
  .list_settings = list_settings,
};
