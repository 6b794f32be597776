#include "problems/anatomy.h"
#include "problems/tiles/tiles.h"

#include <glib/gi18n.h>

static const char sample[] = "function h(s)\n"
                             "  local sum = 0\n"
                             "  for i, t in ipairs(s.tiles) do\n"
                             "    if t ~= 0 and t ~= goal.tiles[i] then\n"
                             "      sum = sum + 1\n"
                             "    end\n"
                             "  end\n"
                             "  return sum\n"
                             "end\n";

static void
tell_state (const Problem *problem, const void *state, Teller *teller)
{
  Board board = tiles_get_board ((const Tiles *) problem, state);

  teller->list (teller, "tiles", board.cells, board_size (&board), 1);
}

static void
tell_problem (const Problem *problem, Teller *teller)
{
  const Tiles *self = (const Tiles *) problem;
  guint8 positions[BOARD_MAX_CELLS];

  for (guint tile = 0; tile < BOARD_MAX_CELLS; tile++)
    positions[tile] = self->home[tile] + 1;
  teller->board (teller, self->goal.width, self->goal.height);
  teller->open (teller, "goal");
  tell_state (problem, self->goal_state, teller);
  teller->list (teller, "at", positions, board_size (&self->goal), 0);
  teller->close (teller, "goal");
}

/* Half of all boards have the goal's parity. */
static double
count_states (const Problem *problem)
{
  const Board *goal = &((const Tiles *) problem)->goal;
  double count = 1;

  for (guint n = 3; n <= board_size (goal); n++)
    count *= n;
  return count;
}

static Problem *
start_from (const Problem *problem, const void *state)
{
  Board start = tiles_get_board ((const Tiles *) problem, state);

  return tiles_new (&start, &((const Tiles *) problem)->goal);
}

static char *
describe_move (const char *name)
{
  /* Translators: %s is up, down, left or right. */
  return g_strdup_printf (_ ("the blank goes %s"), name);
}

const Anatomy tiles_anatomy = {
  .legend = N_ ("s.tiles[i]: the tile at position i; 0 is the blank\n"
                "goal.tiles[i], and goal.at[t]: where tile t belongs\n"
                "distance(i, j): the rows plus columns from i to j"),
  .sample = sample,
  .tell_state = tell_state,
  .tell_problem = tell_problem,
  .count_states = count_states,
  .start_from = start_from,
  .describe_move = describe_move,
};
