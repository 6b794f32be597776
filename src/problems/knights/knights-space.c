/* The moves and heuristics of knights. A move is named for the way that the empty square goes. */
#include "problems/goal-table.h"
#include "problems/knights/knights.h"
#include "search/engines.h"

constexpr int N_JUMPS = 8;
/* Built in about a millisecond, it takes over the last half of a longest search. */
constexpr int TABLE_BOARDS = 48000;

/* Opposite jumps lie at opposite ends. */
static const int jump_dx[N_JUMPS] = { -1, 1, -2, 2, -2, 2, -1, 1 };
static const int jump_dy[N_JUMPS] = { -2, -2, -1, -1, 1, 1, 2, 2 };

typedef struct {
  Space base;
  guint8 legal[KNIGHTS_SQUARES]; /* by the empty square */
  const GoalTable *table;
} KnightsSpace;

#define STATE(state) (*(const KnightsState *) (state))

static inline guint32
legal_moves (const Space *space, const void *state)
{
  return ((const KnightsSpace *) space)->legal[knights_get_empty (STATE (state))];
}

static inline KnightsState
jump (KnightsState state, guint32 move)
{
  guint to = knights_get_empty (state);
  guint from = to + jump_dy[move] * KNIGHTS_SIDE + jump_dx[move];
  KnightsState black = state >> from & 1;

  return ((state & KNIGHTS_ALL) ^ black << from ^ black << to) | (KnightsState) from << KNIGHTS_SQUARES;
}

static inline Cost
apply (const Space *space, const void *state, guint32 move, void *next)
{
  *(KnightsState *) next = jump (STATE (state), move);
  return 1;
}

static inline guint32
undo (const Space *space, guint32 move)
{
  return N_JUMPS - 1 - move;
}

static inline bool
is_goal (const Space *space, const void *state)
{
  return STATE (state) == KNIGHTS_GOAL;
}

static inline Cost
count_misplaced (Space *space, const void *state)
{
  return __builtin_popcount (knights_get_misplaced (STATE (state)));
}

static inline Cost
count_misplaced_after (const Space *space, const void *state, Cost h, guint32 move)
{
  KnightsState next = jump (STATE (state), move);

  return h - (knights_get_misplaced (STATE (state)) >> knights_get_empty (next) & 1) +
         (knights_get_misplaced (next) >> knights_get_empty (STATE (state)) & 1);
}

/* Each jump takes the empty square to the other colour, and it must end on an even square. */
static inline Cost
look_up (Space *space, const void *state)
{
  Cost h = MAX (count_misplaced (space, state), goal_table_get (((KnightsSpace *) space)->table, STATE (state)));
  return h + ((h ^ knights_get_empty (STATE (state))) & 1);
}

/* As the boards are written, in which * comes before 0 and 1. */
static int
compare (const Space *space, const void *a, const void *b)
{
  int order = 0;

  for (guint square = 0; square < KNIGHTS_SQUARES && order == 0; square++)
    order =
      KNIGHTS_SYMBOLS[knights_get_square (STATE (a), square)] - KNIGHTS_SYMBOLS[knights_get_square (STATE (b), square)];
  return order;
}

#define COMMON_OPS                                                                                                     \
  .state_size = sizeof (KnightsState), .unit_cost = true, .legal_moves = legal_moves, .apply = apply, .undo = undo,    \
  .is_goal = is_goal, .compare = compare, .free = space_free_block

static const SpaceOps ops[N_KNIGHTS_HEURISTICS] = {
  [KNIGHTS_MISPLACED] = { COMMON_OPS, .estimate = count_misplaced, .estimate_after = count_misplaced_after },
  [KNIGHTS_NEAR_GOAL] = { COMMON_OPS, .estimate = look_up },
  [KNIGHTS_ZERO] = { COMMON_OPS, .estimate = space_estimate_zero },
};

DEFINE_ENGINES (misplaced_engines, &ops[KNIGHTS_MISPLACED]);
DEFINE_ENGINES (near_goal_engines, &ops[KNIGHTS_NEAR_GOAL]);

static guint
list_neighbours (guint32 key, gconstpointer data, guint32 *next)
{
  guint count = 0;

  for (guint32 moves = legal_moves (data, &(KnightsState){ key }); moves; moves &= moves - 1)
    next[count++] = jump (key, __builtin_ctz (moves));
  return count;
}

static const GoalTable *
get_table (const KnightsSpace *self)
{
  static GoalTable *table;

  if (g_once_init_enter (&table))
    g_once_init_leave (&table, goal_table_new (&(guint32){ KNIGHTS_GOAL }, 1, TABLE_BOARDS, list_neighbours, self));
  return table;
}

Space *
knights_new_space (const Problem *problem, const RunSpec *spec, GError **error)
{
  static const SpaceEngines *const engines[N_KNIGHTS_HEURISTICS] = { &misplaced_engines, &near_goal_engines };
  const Knights *knights = (const Knights *) problem;
  KnightsHeuristic heuristic = choice_find (knights_heuristics, spec->heuristic) - knights_heuristics;
  KnightsSpace *self = g_new0 (KnightsSpace, 1);

  self->base = space_of_puzzle (&ops[heuristic], engines[heuristic], &knights->start, sizeof (KnightsState), N_JUMPS);
  self->base.cost_limit = KNIGHTS_MOST_MOVES;
  self->base.unsolvable = !knights_are_balanced (knights->start);
  for (guint square = 0; square < KNIGHTS_SQUARES; square++)
    for (guint move = 0; move < N_JUMPS; move++)
      if (square % KNIGHTS_SIDE + jump_dx[move] < KNIGHTS_SIDE && square / KNIGHTS_SIDE + jump_dy[move] < KNIGHTS_SIDE)
        self->legal[square] |= 1 << move;
  if (heuristic == KNIGHTS_NEAR_GOAL)
    self->table = get_table (self);
  return &self->base;
}
