#include "problems/knights/knights-editor.h"

#include "problems/knights/knights.h"

#include <glib/gi18n.h>

#define START(problem) (((const Knights *) (problem))->start)
constexpr int SHUFFLE_MOVES = 10;

static Problem *
start_at (const Problem *problem, KnightsState state)
{
  return state == START (problem) ? nullptr : knights_new (state);
}

static KnightsState
exchange (KnightsState state, guint a, guint b)
{
  KnightsState after = 0;

  for (guint square = 0; square < KNIGHTS_SQUARES; square++) {
    Square piece = knights_get_square (state, square == a ? b : square == b ? a : square);
    after |= piece == SQUARE_EMPTY ? (KnightsState) square << KNIGHTS_SQUARES : (KnightsState) piece << square;
  }
  return after;
}

static Problem *
jump (const Problem *problem, const Stroke *stroke, GError **error)
{
  int from = (int) stroke->sites[0].index;
  int to = (int) knights_get_empty (START (problem));

  if (ABS ((from / KNIGHTS_SIDE - to / KNIGHTS_SIDE) * (from % KNIGHTS_SIDE - to % KNIGHTS_SIDE)) != 2)
    return editor_refuse (error, _ ("Only a knight that is a knight’s move from the empty square can jump."));
  return start_at (problem, exchange (START (problem), from, to));
}

static Problem *
swap (const Problem *problem, const Stroke *stroke, GError **error)
{
  return start_at (problem, exchange (START (problem), stroke->sites[0].index, stroke->sites[1].index));
}

/* Most boards are further from the goal than the limit on moves, so this begins at the goal. */
static Problem *
shuffle (const Problem *problem, const Stroke *stroke, GError **error)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (stroke->seed);
  g_autoptr (Problem) solved = knights_new (KNIGHTS_GOAL);

  return editor_wander (solved, SHUFFLE_MOVES, random);
}

static Problem *
reset (const Problem *problem, const Stroke *stroke, GError **error)
{
  return start_at (problem, KNIGHTS_GOAL);
}

static void
list_fields (const Problem *problem, Site site, GArray *fields)
{
  problem_add_setting (fields, "board", N_ ("Board"), nullptr,
                       problem_format_state (problem, &START (problem), STATE_AS_IN_FILE));
}

static Problem *
set_field (const Problem *problem, Site site, const char *key, const char *text, GError **error)
{
  return editor_read (&knights_format, text, error);
}

static const Tool tools[] = {
  { "jump", N_ ("Jump"), N_ ("Click a knight to make it jump into the empty square."), GESTURE_CLICK, ON_PLACE, jump },
  { "swap", N_ ("Swap"), N_ ("Drag a knight onto any other square."), GESTURE_PAIR, ON_PLACE, swap },
  { "shuffle", N_ ("Shuffle"), N_ ("Ten random jumps from the goal"), .apply = shuffle },
  { "reset", N_ ("Solved"), N_ ("Begin again from the goal"), .apply = reset },
  { nullptr },
};

const Editor knights_editor = {
  .kind = &knights_kind,
  .tools = tools,
  .remake = editor_keep,
  .list_fields = list_fields,
  .set_field = set_field,
};

static Problem *
make (const guint *values, GRand *random, const Progress *progress, GError **error)
{
  return generator_scramble (knights_new (KNIGHTS_GOAL), knights_heuristics[KNIGHTS_NEAR_GOAL].name, values[0], random,
                             progress, error);
}

const Generator knights_generator = {
  .name = "knights",
  .label = N_ ("Knights"),
  .summary = N_ ("A board whose shortest solution has just so many moves."),
  .dials = { { N_ ("Moves to solve"), 1, KNIGHTS_MOST_MOVES, 7 } },
  .make = make,
};
