#include "problems/all-dots/all-dots.h"
#include "problems/anatomy.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

static const char sample[] = "function h(s)\n"
                             "  local farthest = 0\n"
                             "  for _, dot in ipairs(s.dots) do\n"
                             "    local way = math.abs(s.x - dot.x) + math.abs(s.y - dot.y)\n"
                             "    farthest = math.max(farthest, way)\n"
                             "  end\n"
                             "  return farthest\n"
                             "end\n";

/* Move m steps back along heading m % 4, and from 4 on it also puts back the dot that was eaten on arrival. */
typedef struct {
  Space base;
  const AllDots *problem;
} Backward;

static void
tell_spot (const AllDots *self, guint32 spot, Teller *teller)
{
  teller->number (teller, "x", map_x (self->map, self->cells[spot]));
  teller->number (teller, "y", map_y (self->map, self->cells[spot]));
}

static void
tell_state (const Problem *problem, const void *data, Teller *teller)
{
  const AllDots *self = (const AllDots *) problem;
  const DotsState *state = data;

  tell_spot (self, state->spot, teller);
  teller->open (teller, "dots");
  for (guint dot = 0; dot < self->n_dots; dot++) {
    if (dots_state_has (state, dot)) {
      teller->open (teller, nullptr);
      tell_spot (self, self->dot_spots[dot], teller);
      teller->close (teller, nullptr);
    }
  }
  teller->close (teller, "dots");
}

static void
tell_problem (const Problem *problem, Teller *teller)
{
  teller->number (teller, "width", ((const AllDots *) problem)->map->width);
  teller->number (teller, "height", ((const AllDots *) problem)->map->height);
}

static bool
list_goals (const Problem *problem, guint most, GByteArray *states)
{
  const AllDots *self = (const AllDots *) problem;
  g_autofree DotsState *goal = g_malloc0 (self->state_size);

  for (; goal->spot < MIN (self->n_spots, most); goal->spot++)
    g_byte_array_append (states, (const guint8 *) goal, self->state_size);
  return self->n_spots <= most;
}

static guint32
legal_moves (const Space *space, const void *data)
{
  const AllDots *self = ((const Backward *) space)->problem;
  const DotsState *state = data;
  guint32 moves = 0;

  for (Heading heading = 0; heading < N_HEADINGS; heading++) {
    guint32 spot = all_dots_step (self, state->spot, heading);
    if (spot != NO_CELL && (self->dots[spot] == NO_DOT || !dots_state_has (state, self->dots[spot])))
      moves |= 1U << heading;
  }
  return self->dots[state->spot] == NO_DOT ? moves : moves | moves << N_HEADINGS;
}

static Cost
step_back (const Space *space, const void *data, guint32 move, void *next)
{
  const AllDots *self = ((const Backward *) space)->problem;
  const DotsState *state = data;
  DotsState *before = memcpy (next, state, self->state_size);
  guint dot = self->dots[state->spot];

  before->spot = all_dots_step (self, state->spot, move % N_HEADINGS);
  if (move >= N_HEADINGS)
    before->left[dot / 32] |= 1U << dot % 32;
  return 1;
}

static Space *
reverse (const Problem *problem, const Space *forward)
{
  static const SpaceOps ops = {
    .unit_cost = true, .legal_moves = legal_moves, .apply = step_back, .free = space_free_block
  };
  Backward *self = g_new (Backward, 1);

  *self = (Backward){ *forward, (const AllDots *) problem };
  self->base.ops = &ops;
  self->base.max_moves = 2 * N_HEADINGS;
  return &self->base;
}

/* The dot under Pacman is always gone. */
static double
count_states (const Problem *problem)
{
  const AllDots *self = (const AllDots *) problem;

  return ldexp (self->n_spots - self->n_dots / 2.0, (int) self->n_dots);
}

static Problem *
start_from (const Problem *problem, const void *state)
{
  const AllDots *self = (const AllDots *) problem;
  AllDots *other =
    (AllDots *) all_dots_new (self->map, self->cells[((const DotsState *) state)->spot], nullptr, nullptr);

  memcpy (other->start, state, self->state_size);
  return &other->base;
}

const Anatomy all_dots_anatomy = {
  .legend = N_ ("s.x, s.y: Pacman’s cell; width, height\n"
                "s.dots: the dots left, each with x and y"),
  .sample = sample,
  .tell_state = tell_state,
  .tell_problem = tell_problem,
  .list_goals = list_goals,
  .reverse = reverse,
  .count_states = count_states,
  .start_from = start_from,
  .depends_on_start = true,
};
