#include "problems/tiles/tiles.h"

#include "problems/compass.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr int MOST_CELLS_TOLD = 12;

#define MANHATTAN                                                                                                      \
  { "manhattan", N_ ("Manhattan"), N_ ("Each tile counts the rows and columns to its home. The blank is not counted.") }
#define MISPLACED                                                                                                      \
  { "misplaced", N_ ("Misplaced tiles"), N_ ("Each tile that is not at home counts 1. The blank is not counted.") }
#define LINEAR_CONFLICT                                                                                                \
  { "linear-conflict", N_ ("Linear conflict"),                                                                         \
    N_ ("Manhattan, plus 2 for each tile that must leave its home row or column to let others pass.") }
#define ZERO { "zero", N_ ("Zero"), N_ ("No estimate: every board counts 0.") }
#define EXACT { "exact", N_ ("Exact"), N_ ("The true number of moves left, from a table of all boards.") }
#define PDB                                                                                                            \
  { "pdb", N_ ("Pattern databases"),                                                                                   \
    N_ ("The tiles form groups. A table for each gives the fewest moves of its own tiles that bring them home.") }
#define PDB_LARGER                                                                                                     \
  { "pdb-large", N_ ("Large pattern databases"),                                                                       \
    N_ ("Fewer and larger groups of tiles. Their tables are built once, and kept in the cache folder."),               \
    .on_request = true }

TilesHeuristic
tiles_find_heuristic (const char *name)
{
  static const Choice all[N_TILES_HEURISTICS + 1] = { MANHATTAN, MISPLACED, LINEAR_CONFLICT, ZERO,
                                                      EXACT,     PDB,       PDB_LARGER };
  const Choice *choice = name ? choice_find (all, name) : nullptr;

  return choice ? (TilesHeuristic) (choice - all) : TILES_ZERO;
}

static void
pack (const Board *board, guint64 *state)
{
  guint size = board_size (board);

  if (size <= TILES_MAX_PACKED) {
    for (guint cell = 0; cell < size; cell++)
      *state |= (guint64) board->cells[cell] << 4 * cell;
  } else {
    memcpy (state, board->cells, size);
    ((guint8 *) state)[size] = board_find (board, 0);
  }
}

Board
tiles_get_board (const Tiles *self, const void *state)
{
  Board board = { .width = self->goal.width, .height = self->goal.height };
  guint size = board_size (&board);

  if (size <= TILES_MAX_PACKED)
    for (guint cell = 0; cell < size; cell++)
      board.cells[cell] = *(const guint64 *) state >> 4 * cell & 15;
  else
    memcpy (board.cells, state, size);
  return board;
}

Problem *
tiles_new (const Board *start, const Board *goal)
{
  guint size = board_size (start);
  Tiles *self = problem_new (&tiles_kind, sizeof (Tiles),
                             start->width == start->height
                               ? g_strdup_printf (_ ("%u-puzzle"), size - 1)
                               : g_strdup_printf (_ ("%u × %u sliding puzzle"), start->width, start->height));

  self->start = *start;
  self->goal = *goal;
  for (guint cell = 0; cell < size; cell++)
    self->home[goal->cells[cell]] = cell;
  pack (start, self->start_state);
  pack (goal, self->goal_state);
  return &self->base;
}

guint
tiles_get_share (const Tiles *self, TilesHeuristic heuristic, guint8 tile, guint cell)
{
  if (tile == 0 || heuristic == TILES_ZERO || heuristic == TILES_EXACT)
    return 0;
  return heuristic == TILES_MISPLACED ? cell != self->home[tile] : board_distance (&self->goal, cell, self->home[tile]);
}

static const Choice *
get_heuristics (const Problem *problem)
{
  static const Choice tiny[] = { MANHATTAN, MISPLACED, LINEAR_CONFLICT, PDB, ZERO, EXACT, { nullptr } };
  static const Choice small[] = { MANHATTAN, MISPLACED, LINEAR_CONFLICT, PDB, ZERO, { nullptr } };
  static const Choice large[] = { MANHATTAN, MISPLACED, LINEAR_CONFLICT, PDB, PDB_LARGER, ZERO, { nullptr } };
  static const Choice huge[] = { MANHATTAN, MISPLACED, LINEAR_CONFLICT, ZERO, { nullptr } };
  guint size = board_size (&((const Tiles *) problem)->goal);

  return size <= TILES_MAX_EXACT ? tiny : size < PDB_LEAST_LARGE ? small : size <= PDB_MAX_CELLS ? large : huge;
}

static bool
is_prepared (const Problem *problem, const char *name)
{
  const Board *goal = &((const Tiles *) problem)->goal;
  TilesHeuristic heuristic = tiles_find_heuristic (name);

  return !tiles_uses_pdb (heuristic) || board_size (goal) <= TILES_MAX_EXACT ||
         pdb_peek (goal, tiles_pdb_size (heuristic));
}

static bool
prepare (const Problem *problem, const char *name, const Progress *progress, GError **error)
{
  return pdb_get (&((const Tiles *) problem)->goal, tiles_pdb_size (tiles_find_heuristic (name)), progress, error) !=
         nullptr;
}

static void
write_state (const Problem *problem, const void *state, StateStyle style, GString *out)
{
  Board board = tiles_get_board ((const Tiles *) problem, state);
  board_write (&board, style, out);
}

static void
write_move (const Problem *problem, const void *from, const void *to, StateStyle style, GString *out)
{
  Board before = tiles_get_board ((const Tiles *) problem, from);
  Board after = tiles_get_board ((const Tiles *) problem, to);
  int shift = (int) board_find (&after, 0) - (int) board_find (&before, 0);

  heading_write ((ABS (shift) == 1 ? HEADING_LEFT : HEADING_UP) + (shift > 0), style, out);
}

static char *
describe (const Problem *problem)
{
  const Tiles *self = (const Tiles *) problem;
  NamedGoal named = board_name_goal (&self->goal);
  g_autofree char *start = problem_format_state (problem, self->start_state, STATE_FOR_PEOPLE);
  g_autofree char *goal = problem_format_state (problem, self->goal_state, STATE_FOR_PEOPLE);

  if (board_size (&self->goal) <= MOST_CELLS_TOLD)
    return g_strdup_printf (_ ("From %s  to  %s"), start, goal);
  if (board_size (&self->goal) <= TILES_MAX_PACKED && named < N_NAMED_GOALS)
    return g_strdup_printf (_ ("From %s  to  %s"), start, named_goals[named].name);
  return g_strdup_printf (_ ("%u × %u tiles, goal %s"), self->goal.width, self->goal.height,
                          named < N_NAMED_GOALS ? named_goals[named].name : goal);
}

static char *
describe_guess (const Problem *problem)
{
  const Board *goal = &((const Tiles *) problem)->goal;
  NamedGoal named = board_name_goal (goal);

  if (named == N_NAMED_GOALS || board_size (goal) > MOST_CELLS_TOLD)
    return nullptr;
  return g_strdup_printf (_ ("goal %s"), named_goals[named].name);
}

static char *
describe_moves (const Problem *problem, const RunSpec *spec)
{
  g_autofree char *order = compass_describe_order (spec->order);
  return g_strdup_printf (_ ("the blank tries %s"), order);
}

static void
list_settings (const Problem *problem, GArray *settings)
{
  const Tiles *self = (const Tiles *) problem;
  NamedGoal named = board_name_goal (&self->goal);
  char *goal = problem_format_state (problem, self->goal_state, STATE_FOR_PEOPLE);

  problem_add_setting (settings, "goal", N_ ("Goal"), named_goals,
                       g_strdup (named < N_NAMED_GOALS ? named_goals[named].name : ""));
  problem_add_setting (settings, "goal", N_ ("Goal board"), nullptr, goal);
}

static char *
explain_unsolvable (const Problem *problem)
{
  const Tiles *self = (const Tiles *) problem;
  g_autoptr (GString) names = g_string_new (nullptr);

  for (NamedGoal named = 0; named < N_NAMED_GOALS; named++) {
    Board goal = board_new_goal (self->goal.width, self->goal.height, named);
    if (board_reaches (&self->start, &goal))
      g_string_append_printf (names, "%s%s", names->len ? _ (" or ") : "", named_goals[named].name);
  }
  if (names->len == 0)
    return g_strdup (_ ("The board and the goal differ in parity, which no move changes."));
  return g_strdup_printf (
    _ ("The board and the goal differ in parity, which no move changes. It is solvable for the goal %s."), names->str);
}

static const void *
get_goal (const Problem *problem)
{
  return ((const Tiles *) problem)->goal_state;
}

const ProblemKind tiles_kind = {
  .name = "tiles",
  .noun = N_ ("board"),
  .anatomy = &tiles_anatomy,
  .get_heuristics = get_heuristics,
  .new_space = tiles_new_space,
  .write_state = write_state,
  .describe = describe,
  .describe_guess = describe_guess,
  .describe_moves = describe_moves,
  .write_move = write_move,
  .get_orders = compass_get_orders,
  .list_settings = list_settings,
  .explain_unsolvable = explain_unsolvable,
  .get_goal = get_goal,
  .is_prepared = is_prepared,
  .prepare = prepare,
};
