/* A state space: all that the engines know of a problem. A kind of problem embeds Space as the first member of its
 * own struct, fills it in and supplies a table of operations. One space serves one search, on one thread at a time. */
#pragma once

#include <glib.h>

/* Costs are whole numbers of a unit that the space picks, so that paths of equal cost tie exactly. */
typedef gint64 Cost;

/* As an estimate: no goal can be reached from this state. */
constexpr gint64 COST_INFINITE = G_MAXINT64;
/* In place of a cost that has not been worked out. */
constexpr int COST_UNKNOWN = -1;
constexpr guint32 NO_MOVE = G_MAXUINT32;

/* Marks the parts of an engine template, which must melt into each instance for its operations to be constants. */
#define TEMPLATE [[gnu::always_inline]] static inline

typedef enum { READINESS_READY, READINESS_WAITING, READINESS_FAILED } Readiness;

/* Moves as bits. */
typedef unsigned __int128 MoveSet;

typedef struct {
  MoveSet falling;    /* the moves that lower the estimate */
  MoveSet not_rising; /* and those that keep it */
} MoveSlopes;

typedef struct Space Space;
typedef struct BestFirst BestFirst;
typedef struct Walker Walker;
typedef struct MoveTable MoveTable;

/* States are `state_size` bytes, aligned to 8 (4 when dense), and equal exactly when their bytes are: zero any padding.
 * Moves are numbered from 0 in the order in which they are tried. Every operation is a pure function of its input. */
typedef struct {
  /* The size of a state if it is the same in every space of this table, else 0. */
  guint state_size;
  /* Every move costs 1, and the unit is 1. */
  bool unit_cost;
  /* No g or finite h reaches 2^31, so nodes can be smaller. Unit costs imply it. */
  bool narrow;
  /* If not 0, with unit costs: no finite estimate needs more bits, so that g and h can share a word. */
  guint estimate_bits;
  /* A state is a guint32 below `n_states`. */
  bool dense;
  /* If not 0, in a dense space with legal_moves: any move below it, which is at most 8, may be applied, legal or
   * not, and gives a state. The legal moves of a state lead to different states, and the target is one path. */
  guint n_safe_moves;
  /* Worth a copy of the best-first loop for A* with the default conventions. */
  bool favours_astar;
  /* With `find_slopes`: no state has 64 moves. */
  bool few_moves;

  /* Exactly one of these two: the moves as bits, or their number if all below it are legal. */
  guint32 (*legal_moves) (const Space *space, const void *state);
  guint32 (*count_moves) (const Space *space, const void *state);
  /* Writes the successor to `next`, which never overlaps `state`, and returns the cost of the move. */
  Cost (*apply) (const Space *space, const void *state, guint32 move, void *next);
  bool (*is_goal) (const Space *space, const void *state);
  Cost (*estimate) (Space *space, const void *state);
  /* The order of states by name, as strcmp() gives it. */
  int (*compare) (const Space *space, const void *a, const void *b);
  /* Frees the space and what it owns. */
  void (*free) (Space *space);

  /* Optional: the estimate of a successor, from that of its parent and without making the move. */
  Cost (*estimate_after) (const Space *space, const void *state, Cost h, guint32 move);
  /* Optional, where all states have one number of moves, each of which can be undone and changes the estimate by at
   * most 1. It spares IDA* the scoring of each in turn, and `notes_size` must be that of SlideNotes. */
  MoveSlopes (*find_slopes) (const Space *space, const void *state);
  /* Optional, with legal_moves and undo: fills the `notes_size` bytes, a multiple of 8, that depth-first search keeps
   * beside a state. They begin with the guint32 estimate after each of `moves`, by move, and the rest is the space's
   * own. `before` are the notes of the state from which `last_move` led here, or null. */
  void (*look_ahead) (const Space *space, const void *state, guint32 moves, const void *before, guint32 last_move,
                      void *notes);
  guint notes_size;
  /* Optional: the move that undoes `move`. Without it, depth-first search keeps off its own path instead. */
  guint32 (*undo) (const Space *space, guint32 move);

  /* For an estimate that may be slow or fail, and holds only for states that were prepared. Works for a millisecond
   * or so on `count` states in a row. Failure is final, and sets the space's `failure`. */
  Readiness (*prepare) (Space *space, const void *states, guint count);
  /* With `prepare`: the estimate if it is at hand, else COST_UNKNOWN. */
  Cost (*recall) (const Space *space, const void *state);
} SpaceOps;

/* The engines' loops, compiled for one table of operations. See engines.h. */
typedef struct {
  void (*best_first) (BestFirst *search, guint64 until);
  void (*depth_first) (Walker *walker, guint64 until);
} SpaceEngines;

/* What is searched for. The last two need a dense space, and in them one state is many nodes. */
typedef enum { TARGET_ONE_PATH, TARGET_SIMPLE_PATHS, TARGET_WALKS } Target;

struct Space {
  const SpaceOps *ops;
  /* null for the general instance, which calls through `ops`. */
  const SpaceEngines *engines;
  /* Optional, and ignored by the general instance. See dive.h. */
  const MoveTable *move_table;
  const void *start;
  /* A multiple of 8, or 4 when dense. */
  guint state_size;
  guint32 n_states;
  /* No state has more moves. */
  guint32 max_moves;
  /* If above 1, how many times longer than is usual a step takes with the problem's default heuristic. */
  guint32 slowness;
  /* How many units of Cost make 1. */
  Cost unit;
  /* Optional, in a dense space: few moves cost more. It sizes the queue's calendar, and never changes a run. */
  Cost dear_move;
  /* If above 0, dearer paths do not count as solutions. */
  Cost cost_limit;
  /* Known without a search, as by parity. */
  bool unsolvable;
  /* All moves cost the same, so the fewest moves are the cheapest. */
  bool uniform;
  /* What is proven of `estimate`. */
  bool admissible;
  bool consistent;
  /* null, or whole lines for people about what was passed over or doubtful in the problem's file or the heuristic's. */
  const char *warnings;
  /* With a user's heuristic: the kind's own space, which this one wraps; what went wrong; and the bytes it holds. */
  Space *rules;
  const GError *failure;
  guint64 memory;

  Target target;
  /* How many paths or walks are wanted, unless the target is one path. */
  guint32 k;
  /* The walk of no moves does not count. */
  bool skip_empty_walk;
  /* `estimate` is the cost of a node's best completion, so a search may drop what cannot be among the k best.
   * For walks this also promises that moves come in the order of cost + estimate, and that first moves reach a goal. */
  bool exact;
  /* For simple paths, set by the engine before it calls `estimate`: by state, non-zero for those on the path to the
   * parent. The version changes whenever they do. */
  const guint32 *on_path;
  guint64 path_version;
  /* COST_INFINITE unless the engine lowers it: `estimate` may then call any value above it infinite. */
  Cost ceiling;
};

void space_free (Space *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Space, space_free)

/* A space whose moves all cost 1 and whose estimate is admissible and consistent. */
Space space_of_puzzle (const SpaceOps *ops, const SpaceEngines *engines, const void *start, guint state_size,
                       guint32 max_moves);
/* Operations that many tables share. The second is for a space that owns nothing else. */
Cost space_estimate_zero (Space *self, const void *state);
void space_free_block (Space *self);

static inline Readiness
space_prepare (Space *self, const void *states, guint count)
{
  return self->ops->prepare ? self->ops->prepare (self, states, count) : READINESS_READY;
}

static inline const Space *
space_get_rules (const Space *self)
{
  return self->rules ? self->rules : self;
}

Cost cost_common_divisor (Cost a, Cost b);

/* The first of the cheapest moves from one state to the other, or NO_MOVE. */
guint32 space_find_move (const Space *self, const void *from, const void *to);

TEMPLATE bool
space_is_narrow (const SpaceOps *ops)
{
  return ops->unit_cost || ops->narrow;
}

TEMPLATE guint
space_state_size (const Space *self, const SpaceOps *ops)
{
  return ops->state_size ? ops->state_size : self->state_size;
}

/* The moves of a state that have yet to be tried:
 *
 *   for (MoveCursor moves = moves_of (space, ops, state); moves_next (ops, &moves, &move);)
 */
typedef struct {
  guint32 left; /* as bits or as a number, like the operation that gave them */
  guint32 count;
} MoveCursor;

TEMPLATE MoveCursor
moves_of (const Space *space, const SpaceOps *ops, const void *state)
{
  /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): it loses track of which of the two a constant table has. */
  guint32 moves = ops->legal_moves ? ops->legal_moves (space, state) : ops->count_moves (space, state);
  return (MoveCursor) { moves, ops->legal_moves ? 0 : moves };
}

TEMPLATE bool
moves_next (const SpaceOps *ops, MoveCursor *self, guint32 *move)
{
  if (self->left == 0)
    return false;
  if (ops->legal_moves) {
    *move = __builtin_ctz (self->left);
    self->left &= self->left - 1;
  } else {
    *move = self->count - self->left--;
  }
  return true;
}

/* 0 for NO_MOVE. */
TEMPLATE guint32
bit_of_move (guint32 move)
{
  return G_GUINT64_CONSTANT (1) << move % 64;
}

/* How many of a state's moves go before `move`, and one more for itself. */
TEMPLATE guint32
moves_count_up_to (const SpaceOps *ops, MoveCursor all, guint32 move)
{
  return ops->legal_moves ? (guint32) __builtin_popcount (all.left << (31 - move)) : move + 1;
}

/* Without the instruction for it, which not every x86-64 has, __builtin_popcount() is a call. */
TEMPLATE guint32
count_bits_of_byte (guint32 byte)
{
  return (byte * 0x08040201U >> 3 & 0x11111111U) * 0x11111111U >> 28;
}
