#include "problems/rotation/rotation.h"

#include <glib/gi18n.h>

const Choice rotation_heuristics[N_ROTATION_HEURISTICS + 1] = {
  [ROTATION_BY_CENTRE] = { "centre", N_ ("Odd centre cells"),
                           N_ (
                             "8 less the count of the commonest symbol in the centre, since a move brings in only one "
                             "new block.") },
  [ROTATION_NEAR_GOAL] = { "near-goal", N_ ("Near-goal table"),
                           N_ ("The moves that the best placed symbol needs, from a table of the placings nearest the "
                               "centre.") },
  [ROTATION_ZERO] = { "zero", N_ ("Zero"), N_ ("No estimate: every board counts 0.") },
};

const guint8 rotation_lines[ROTATION_MOVES][ROTATION_LINE] = {
  { 0, 2, 6, 11, 15, 20, 22 },    { 1, 3, 8, 12, 17, 21, 23 }, { 10, 9, 8, 7, 6, 5, 4 },
  { 19, 18, 17, 16, 15, 14, 13 }, { 23, 21, 17, 12, 8, 3, 1 }, { 22, 20, 15, 11, 6, 2, 0 },
  { 13, 14, 15, 16, 17, 18, 19 }, { 4, 5, 6, 7, 8, 9, 10 },
};

guint
rotation_find_move (RotationState from, RotationState to)
{
  guint move = 0;

  while (move < ROTATION_MOVES - 1 && rotation_pull (from, move) != to)
    move++;
  return move;
}

guint
rotation_get_leader (RotationState state)
{
  guint leader = 0;

  for (guint symbol = 1; symbol < ROTATION_SYMBOLS; symbol++)
    if (__builtin_popcount (rotation_get_cells (state, symbol) & ROTATION_CENTRE) >
        __builtin_popcount (rotation_get_cells (state, leader) & ROTATION_CENTRE))
      leader = symbol;
  return leader;
}

Problem *
rotation_new (RotationState start)
{
  Rotation *self = problem_new (&rotation_kind, sizeof (Rotation), g_strdup (_ ("Rotation game")));

  self->start = start;
  return &self->base;
}

static const Choice *
get_heuristics (const Problem *problem)
{
  return rotation_heuristics;
}

/* For people, the rows of the board are words. */
static void
write_state (const Problem *problem, const void *state, StateStyle style, GString *out)
{
  guint32 row_starts = 1 << 2 | 1 << 4 | 1 << 11 | 1 << 13 | 1 << 20 | 1 << 22;

  for (guint cell = 0; cell < ROTATION_CELLS; cell++) {
    if (style == STATE_FOR_PEOPLE ? row_starts >> cell & 1 : cell > 0)
      g_string_append_c (out, ' ');
    g_string_append_c (out, '1' + rotation_get_symbol (*(const RotationState *) state, cell));
  }
}

static void
write_move (const Problem *problem, const void *from, const void *to, StateStyle style, GString *out)
{
  guint move = rotation_find_move (*(const RotationState *) from, *(const RotationState *) to);
  g_string_append_printf (out, style == STATE_FOR_PEOPLE ? _ ("pull %c") : "%c", 'A' + move);
}

static char *
describe (const Problem *problem)
{
  g_autofree char *start = problem_format_state (problem, &((const Rotation *) problem)->start, STATE_FOR_PEOPLE);
  return g_strdup_printf (_ ("From %s, until the centre agrees"), start);
}

static char *
describe_moves (const Problem *problem, const RunSpec *spec)
{
  return g_strdup (_ ("lines pulled in the order A to H"));
}

const ProblemKind rotation_kind = {
  .name = "rotation",
  .noun = N_ ("board"),
  .anatomy = &rotation_anatomy,
  .get_heuristics = get_heuristics,
  .new_space = rotation_new_space,
  .write_state = write_state,
  .write_move = write_move,
  .describe = describe,
  .describe_moves = describe_moves,
};
