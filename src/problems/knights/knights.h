/* Knights on 5 × 5: a knight jumps into the one empty square, and at most 15 jumps must sort the two colours.
 * Squares go row by row from the top left, and are named as in chess, a5 to e1. */
#pragma once

#include "problems/format.h"

constexpr int KNIGHTS_SIDE = 5;
constexpr int KNIGHTS_SQUARES = 25;
constexpr int KNIGHTS_MOST_MOVES = 15;

/* As a file writes them. */
#define KNIGHTS_SYMBOLS "01*"

typedef enum { SQUARE_WHITE, SQUARE_BLACK, SQUARE_EMPTY } Square;

/* A bit for each black knight, and above them the number of the empty square. */
typedef guint64 KnightsState;

constexpr guint KNIGHTS_ALL = (1U << KNIGHTS_SQUARES) - 1;
/* 11111 01111 00*11 00001 00000 */
#define KNIGHTS_GOAL ((KnightsState) 12 << KNIGHTS_SQUARES | 0x863df)

typedef struct {
  Problem base;
  KnightsState start;
  KnightsState goal;
} Knights;

typedef enum { KNIGHTS_MISPLACED, KNIGHTS_NEAR_GOAL, KNIGHTS_ZERO, N_KNIGHTS_HEURISTICS } KnightsHeuristic;

extern const ProblemKind knights_kind;
extern const Anatomy knights_anatomy;
extern const Format knights_format;
/* By KnightsHeuristic. */
extern const Choice knights_heuristics[N_KNIGHTS_HEURISTICS + 1];

static inline guint
knights_get_empty (KnightsState state)
{
  return state >> KNIGHTS_SQUARES;
}

static inline Square
knights_get_square (KnightsState state, guint square)
{
  return square == knights_get_empty (state) ? SQUARE_EMPTY : state >> square & 1;
}

/* As bits, the squares whose knight is not the goal's. */
static inline guint32
knights_get_misplaced (KnightsState state)
{
  return ((state ^ KNIGHTS_GOAL) | 1U << knights_get_empty (KNIGHTS_GOAL)) & ~(1U << knights_get_empty (state)) &
         KNIGHTS_ALL;
}

Problem *knights_new (KnightsState start);
/* Whether there are as many knights of each colour as in the goal. */
bool knights_are_balanced (KnightsState state);
Space *knights_new_space (const Problem *problem, const RunSpec *spec, GError **error);
