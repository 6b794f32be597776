/* The rotation game: 24 blocks of three symbols lie on the four lines of a #. A move, A to H, pulls a line one cell
 * towards its letter, and the block that falls off enters at the other end. The eight centre cells must agree.
 *
 *            A     B
 *            0     1
 *            2     3
 *    H 4  5  6  7  8  9 10 C
 *           11    12
 *    G 13 14 15 16 17 18 19 D
 *           20    21
 *           22    23
 *            F     E
 */
#pragma once

#include "problems/format.h"

constexpr int ROTATION_CELLS = 24;
constexpr int ROTATION_SYMBOLS = 3;
constexpr int ROTATION_MOVES = 8;
constexpr int ROTATION_LINE = 7;
constexpr int ROTATION_CENTRE_CELLS = 8;

/* Sets of cells, as bits. */
constexpr guint ROTATION_ALL = (1U << ROTATION_CELLS) - 1;
constexpr guint ROTATION_CENTRE = 0x399c0U;

/* The cells of the first symbol in the low half, and those of the second in the high half. */
typedef guint64 RotationState;

typedef struct {
  Problem base;
  RotationState start;
} Rotation;

typedef enum { ROTATION_BY_CENTRE, ROTATION_NEAR_GOAL, ROTATION_ZERO, N_ROTATION_HEURISTICS } RotationHeuristic;

extern const ProblemKind rotation_kind;
extern const Anatomy rotation_anatomy;
extern const Format rotation_format;
/* By RotationHeuristic. */
extern const Choice rotation_heuristics[N_ROTATION_HEURISTICS + 1];
/* By move, the cells of its line from the end at its letter. */
extern const guint8 rotation_lines[ROTATION_MOVES][ROTATION_LINE];

/* Symbols count from 0 here, and from 1 wherever they are shown. */
static inline guint32
rotation_get_cells (RotationState state, guint symbol)
{
  return symbol < 2 ? (guint32) (state >> 32 * symbol) : ~(state | state >> 32) & ROTATION_ALL;
}

static inline guint
rotation_get_symbol (RotationState state, guint cell)
{
  return state >> cell & 1 ? 0 : 2 - (state >> 32 >> cell & 1);
}

/* The state after a move. */
RotationState rotation_pull (RotationState state, guint move);
/* The first move that leads from one state to the other. There must be one. */
guint rotation_find_move (RotationState from, RotationState to);
/* The commonest symbol of the centre, and the first of equals. */
guint rotation_get_leader (RotationState state);

Problem *rotation_new (RotationState start);
Space *rotation_new_space (const Problem *problem, const RunSpec *spec, GError **error);
