/* Pancake sorting: a move turns over the top of the stack, and the goal has the smallest pancake on top. */
#pragma once

#include "problems/format.h"

constexpr int PANCAKE_MAX = 100;
/* Small stacks all have states of this size, for which the engines are compiled apart. */
constexpr int PANCAKE_SMALL_STATE = 24;
constexpr int PANCAKE_MAX_STATE = (PANCAKE_MAX + 8) / 8 * 8;

/* A state is the ranks from the top, 1 to `count`, then the plate as `count` + 1, then zeros. */
typedef struct {
  Problem base;
  guint count;
  guint state_size;
  char **sizes; /* by rank less 1, as the file wrote them */
  alignas (8) guint8 start[PANCAKE_MAX_STATE];
  alignas (8) guint8 goal[PANCAKE_MAX_STATE];
} Pancakes;

typedef enum { PANCAKE_GAP, PANCAKE_ZERO, N_PANCAKE_HEURISTICS } PancakeHeuristic;

extern const ProblemKind pancake_kind;
extern const Anatomy pancake_anatomy;
extern const Format pancake_format;
/* By PancakeHeuristic. */
extern const Choice pancake_heuristics[N_PANCAKE_HEURISTICS + 1];

/* Whether two ranks are no neighbours in the sorted stack. */
static inline bool
pancake_is_gap (guint a, guint b)
{
  return a - b + 1 > 2;
}

/* How many pancakes were turned over between a state and its successor. */
guint pancake_find_flip (const Pancakes *self, const guint8 *from, const guint8 *to);

/* Takes `sizes`, which are in rising order and end with null. */
Problem *pancake_new (const guint8 *ranks, char **sizes);
Space *pancake_new_space (const Problem *problem, const RunSpec *spec, GError **error);
