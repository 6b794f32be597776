#include "problems/knights/knights.h"

#include <glib/gi18n.h>

const Choice knights_heuristics[N_KNIGHTS_HEURISTICS + 1] = {
  [KNIGHTS_MISPLACED] = { "misplaced", N_ ("Misplaced knights"),
                          N_ ("Each knight on a square that is not its colour’s counts 1. The empty square is not "
                              "counted.") },
  [KNIGHTS_NEAR_GOAL] = { "near-goal", N_ ("Near-goal table"),
                          N_ ("The true distance of the boards nearest the goal, from a table. All other boards are "
                              "further than those.") },
  [KNIGHTS_ZERO] = { "zero", N_ ("Zero"), N_ ("No estimate: every board counts 0.") },
};

Problem *
knights_new (KnightsState start)
{
  Knights *self = problem_new (&knights_kind, sizeof (Knights), g_strdup (_ ("Knights")));

  self->start = start;
  self->goal = KNIGHTS_GOAL;
  return &self->base;
}

static guint
count_black (KnightsState state)
{
  return __builtin_popcount (state & KNIGHTS_ALL);
}

bool
knights_are_balanced (KnightsState state)
{
  return count_black (state) == count_black (KNIGHTS_GOAL);
}

static const Choice *
get_heuristics (const Problem *problem)
{
  return knights_heuristics;
}

static void
write_state (const Problem *problem, const void *state, StateStyle style, GString *out)
{
  for (guint square = 0; square < KNIGHTS_SQUARES; square++) {
    if (square > 0 && square % KNIGHTS_SIDE == 0)
      g_string_append_c (out, ' ');
    g_string_append_c (out, KNIGHTS_SYMBOLS[knights_get_square (*(const KnightsState *) state, square)]);
  }
}

static void
write_empty_square (const void *state, GString *out)
{
  guint square = knights_get_empty (*(const KnightsState *) state);
  g_string_append_printf (out, "%c%u", 'a' + square % KNIGHTS_SIDE, KNIGHTS_SIDE - square / KNIGHTS_SIDE);
}

/* The knight leaves the square that is empty afterwards. */
static void
write_move (const Problem *problem, const void *from, const void *to, StateStyle style, GString *out)
{
  if (style == STATE_AS_IN_FILE && out->len > 0)
    g_string_append_c (out, ' ');
  write_empty_square (to, out);
  g_string_append (out, style == STATE_FOR_PEOPLE ? "–" : "-");
  write_empty_square (from, out);
}

static char *
describe (const Problem *problem)
{
  g_autofree char *start = problem_format_state (problem, &((const Knights *) problem)->start, STATE_FOR_PEOPLE);
  return g_strdup_printf (_ ("From %s, in at most %d jumps"), start, KNIGHTS_MOST_MOVES);
}

static char *
describe_moves (const Problem *problem, const RunSpec *spec)
{
  return g_strdup (_ ("knights tried row by row from the top left"));
}

static char *
explain_unsolvable (const Problem *problem)
{
  KnightsState start = ((const Knights *) problem)->start;

  if (knights_are_balanced (start))
    return g_strdup_printf (_ ("The goal is more than %d jumps away."), KNIGHTS_MOST_MOVES);
  return g_strdup_printf (_ ("The board has %u black knights and %u white ones, and the goal has 12 of each."),
                          count_black (start), KNIGHTS_SQUARES - 1 - count_black (start));
}

static const void *
get_goal (const Problem *problem)
{
  return &((const Knights *) problem)->goal;
}

const ProblemKind knights_kind = {
  .name = "knights",
  .noun = N_ ("board"),
  .anatomy = &knights_anatomy,
  .get_heuristics = get_heuristics,
  .new_space = knights_new_space,
  .write_state = write_state,
  .write_move = write_move,
  .describe = describe,
  .describe_moves = describe_moves,
  .explain_unsolvable = explain_unsolvable,
  .get_goal = get_goal,
};
