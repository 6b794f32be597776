#include "problems/anatomy.h"
#include "problems/grid/grid.h"

#include <glib/gi18n.h>

static const char sample[] = "function h(s)\n"
                             "  local dx = math.abs(s.x - goal.x)\n"
                             "  local dy = math.abs(s.y - goal.y)\n"
                             "  return math.max(dx, dy)\n"
                             "end\n";

typedef struct {
  Space base;
  const Space *forward;
  const Map *map;
} Backward;

static void
tell_state (const Problem *problem, const void *state, Teller *teller)
{
  const Map *map = ((const Grid *) problem)->map;

  teller->number (teller, "x", map_x (map, *(const guint32 *) state));
  teller->number (teller, "y", map_y (map, *(const guint32 *) state));
}

static void
tell_problem (const Problem *problem, Teller *teller)
{
  const Grid *self = (const Grid *) problem;

  teller->number (teller, "width", self->map->width);
  teller->number (teller, "height", self->map->height);
  teller->open (teller, "goal");
  tell_state (problem, &self->goal, teller);
  teller->close (teller, "goal");
}

static bool
list_goals (const Problem *problem, guint most, GByteArray *states)
{
  g_byte_array_append (states, (const guint8 *) &((const Grid *) problem)->goal, sizeof (guint32));
  return true;
}

static guint32
legal_moves (const Space *space, const void *state)
{
  const Space *forward = ((const Backward *) space)->forward;

  return forward->ops->legal_moves (forward, state);
}

/* The neighbours are the same both ways, but a move is paid for by the cell that it enters. */
static Cost
step_back (const Space *space, const void *state, guint32 move, void *next)
{
  const Backward *self = (const Backward *) space;
  Cost cost = self->forward->ops->apply (self->forward, state, move, next);

  return cost / self->map->costs[*(guint32 *) next] * self->map->costs[*(const guint32 *) state];
}

static Space *
reverse (const Problem *problem, const Space *forward)
{
  static const SpaceOps ops = {
    .dense = true, .legal_moves = legal_moves, .apply = step_back, .free = space_free_block
  };
  Backward *self = g_new (Backward, 1);

  *self = (Backward){ *forward, forward, ((const Grid *) problem)->map };
  self->base.ops = &ops;
  return &self->base;
}

const Anatomy grid_anatomy = {
  .legend = N_ ("s.x, s.y: the cell, from 0, 0 at the top left\n"
                "goal.x, goal.y, width, height"),
  .sample = sample,
  .tell_state = tell_state,
  .tell_problem = tell_problem,
  .list_goals = list_goals,
  .reverse = reverse,
};
