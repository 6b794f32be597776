#include "problems/anatomy.h"
#include "problems/rotation/rotation.h"

#include <glib/gi18n.h>
#include <math.h>

static const char sample[] = "local centre = { 7, 8, 9, 12, 13, 16, 17, 18 }\n"
                             "function h(s)\n"
                             "  local count = { 0, 0, 0 }\n"
                             "  for _, i in ipairs(centre) do\n"
                             "    count[s.cells[i]] = count[s.cells[i]] + 1\n"
                             "  end\n"
                             "  return 8 - math.max(count[1], count[2], count[3])\n"
                             "end\n";

typedef struct {
  GByteArray *states;
  guint room;
  guint left[ROTATION_SYMBOLS];
  guint leader;
} Filling;

static void
tell_state (const Problem *problem, const void *state, Teller *teller)
{
  guint8 cells[ROTATION_CELLS];

  for (guint cell = 0; cell < ROTATION_CELLS; cell++)
    cells[cell] = 1 + rotation_get_symbol (*(const RotationState *) state, cell);
  teller->list (teller, "cells", cells, ROTATION_CELLS, 1);
}

static guint
count_blocks (const Problem *problem, guint symbol)
{
  return __builtin_popcount (rotation_get_cells (((const Rotation *) problem)->start, symbol));
}

/* Deals the blocks left to the cells from this one on, in every way. false if there is no room for all. */
static bool
fill (Filling *self, RotationState state, guint cell)
{
  bool fits = true;

  if (cell == ROTATION_CELLS) {
    if (self->room == 0)
      return false;
    self->room--;
    g_byte_array_append (self->states, (const guint8 *) &state, sizeof state);
    return true;
  }
  for (guint symbol = 0; symbol < ROTATION_SYMBOLS && fits; symbol++) {
    bool outer = !(ROTATION_CENTRE >> cell & 1);
    if (outer ? self->left[symbol] == 0 : symbol != self->leader)
      continue;
    self->left[symbol] -= outer;
    fits = fill (self, symbol < 2 ? state | G_GUINT64_CONSTANT (1) << (32 * symbol + cell) : state, cell + 1);
    self->left[symbol] += outer;
  }
  return fits;
}

static bool
list_goals (const Problem *problem, guint most, GByteArray *states)
{
  Filling filling = { states,
                      most,
                      { count_blocks (problem, 0), count_blocks (problem, 1), count_blocks (problem, 2) } };
  bool fits = true;

  for (; filling.leader < ROTATION_SYMBOLS && fits; filling.leader++) {
    if (filling.left[filling.leader] >= ROTATION_CENTRE_CELLS) {
      filling.left[filling.leader] -= ROTATION_CENTRE_CELLS;
      fits = fill (&filling, 0, 0);
      filling.left[filling.leader] += ROTATION_CENTRE_CELLS;
    }
  }
  return fits;
}

static double
count_states (const Problem *problem)
{
  double count = tgamma (ROTATION_CELLS + 1);

  for (guint symbol = 0; symbol < ROTATION_SYMBOLS; symbol++)
    count /= tgamma (count_blocks (problem, symbol) + 1);
  return count;
}

static Problem *
start_from (const Problem *problem, const void *state)
{
  return rotation_new (*(const RotationState *) state);
}

const Anatomy rotation_anatomy = {
  .legend = N_ ("s.cells[i]: the 24 symbols, 1 to 3, row by row"),
  .sample = sample,
  .tell_state = tell_state,
  .list_goals = list_goals,
  .count_states = count_states,
  .start_from = start_from,
};
