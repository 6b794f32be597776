#include "problems/rotation/rotation-editor.h"

#include "problems/rotation/rotation.h"

#include <glib/gi18n.h>

#define START(problem) (((const Rotation *) (problem))->start)
constexpr int SHUFFLE_MOVES = 6;

static RotationState
put (RotationState state, guint cell, guint symbol)
{
  state &= ~(G_GUINT64_CONSTANT (0x100000001) << cell);
  return symbol < 2 ? state | (RotationState) 1 << (32 * symbol + cell) : state;
}

static Problem *
start_at (const Problem *problem, RotationState state)
{
  return state == START (problem) ? nullptr : rotation_new (state);
}

static Problem *
pull (const Problem *problem, const Stroke *stroke, GError **error)
{
  return start_at (problem, rotation_pull (START (problem), stroke->sites[0].index));
}

static Problem *
swap (const Problem *problem, const Stroke *stroke, GError **error)
{
  RotationState state = START (problem);
  guint a = stroke->sites[0].index;
  guint b = stroke->sites[1].index;

  return start_at (problem, put (put (state, a, rotation_get_symbol (state, b)), b, rotation_get_symbol (state, a)));
}

/* Any symbol in the centre, and the others anywhere around it. */
static Problem *
new_solved (GRand *random)
{
  guint8 outer[ROTATION_CELLS - ROTATION_CENTRE_CELLS];
  guint leader = g_rand_int_range (random, 0, ROTATION_SYMBOLS);
  RotationState state = 0;

  for (guint i = 0; i < sizeof outer; i++)
    outer[i] = (leader + 1 + i % 2) % ROTATION_SYMBOLS;
  editor_shuffle (outer, sizeof outer, random);
  for (guint cell = 0, next = 0; cell < ROTATION_CELLS; cell++)
    state = put (state, cell, ROTATION_CENTRE >> cell & 1 ? leader : outer[next++ % sizeof outer]);
  return rotation_new (state);
}

static Problem *
shuffle (const Problem *problem, const Stroke *stroke, GError **error)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (stroke->seed);
  g_autoptr (Problem) solved = new_solved (random);

  return editor_wander (solved, SHUFFLE_MOVES, random);
}

static Problem *
reset (const Problem *problem, const Stroke *stroke, GError **error)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (stroke->seed);
  return new_solved (random);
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
  return editor_read (&rotation_format, text, error);
}

static const Tool tools[] = {
  { "pull", N_ ("Pull"), N_ ("Click a letter to pull its line towards it."), GESTURE_CLICK, ON_LINK, pull },
  { "swap", N_ ("Swap"), N_ ("Drag a block onto another."), GESTURE_PAIR, ON_PLACE, swap },
  { "shuffle", N_ ("Shuffle"), N_ ("Six random pulls from a solved board"), .apply = shuffle },
  { "reset", N_ ("Solved"), N_ ("Begin again from a goal"), .apply = reset },
  { nullptr },
};

const Editor rotation_editor = {
  .kind = &rotation_kind,
  .tools = tools,
  .remake = editor_keep,
  .list_fields = list_fields,
  .set_field = set_field,
};

static Problem *
make (const guint *values, GRand *random, const Progress *progress, GError **error)
{
  return generator_scramble (new_solved (random), rotation_heuristics[ROTATION_NEAR_GOAL].name, values[0], random,
                             progress, error);
}

const Generator rotation_generator = {
  .name = "rotation",
  .label = N_ ("Rotation Game"),
  .summary = N_ ("A board whose shortest solution has just so many moves."),
  .dials = { { N_ ("Moves to solve"), 1, 13, 5 } },
  .make = make,
};
