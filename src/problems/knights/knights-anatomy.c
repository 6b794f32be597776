#include "problems/anatomy.h"
#include "problems/knights/knights.h"

#include <glib/gi18n.h>

/* The empty square, then twelve of the other 24 for one colour. */
constexpr double N_BOARDS = 25 * 2704156.0;

static const char sample[] = "function h(s)\n"
                             "  local sum = 0\n"
                             "  for i, c in ipairs(s.cells) do\n"
                             "    if c ~= 2 and c ~= goal.cells[i] then\n"
                             "      sum = sum + 1\n"
                             "    end\n"
                             "  end\n"
                             "  return sum\n"
                             "end\n";

static void
tell_state (const Problem *problem, const void *state, Teller *teller)
{
  guint8 cells[KNIGHTS_SQUARES];

  for (guint square = 0; square < KNIGHTS_SQUARES; square++)
    cells[square] = knights_get_square (*(const KnightsState *) state, square);
  teller->list (teller, "cells", cells, KNIGHTS_SQUARES, 1);
}

static void
tell_problem (const Problem *problem, Teller *teller)
{
  teller->board (teller, KNIGHTS_SIDE, KNIGHTS_SIDE);
  teller->open (teller, "goal");
  tell_state (problem, &((const Knights *) problem)->goal, teller);
  teller->close (teller, "goal");
}

static double
count_states (const Problem *problem)
{
  return N_BOARDS;
}

static Problem *
start_from (const Problem *problem, const void *state)
{
  return knights_new (*(const KnightsState *) state);
}

const Anatomy knights_anatomy = {
  .legend = N_ ("s.cells[i], goal.cells[i]: the squares row by row;\n"
                "0 is a white knight, 1 a black one, 2 the empty square"),
  .sample = sample,
  .tell_state = tell_state,
  .tell_problem = tell_problem,
  .count_states = count_states,
  .start_from = start_from,
};
