/* The moves and heuristics of pancakes. Move m turns over the top m + 2. */
#include "problems/pancake/pancake.h"
#include "search/engines.h"

typedef struct {
  Space base;
  const Pancakes *pancakes;
} PancakeSpace;

#define EACH_BYTE(value) (G_GUINT64_CONSTANT (0x0101010101010101) * (value))
#define PANCAKES(space) (((const PancakeSpace *) (space))->pancakes)

/* Eight pancakes, the topmost in the lowest byte. */
static inline guint64
load (const guint8 *ranks)
{
  guint64 word;

  memcpy (&word, ranks, sizeof word);
  return GUINT64_FROM_LE (word);
}

static inline void
store (guint8 *ranks, guint64 word)
{
  word = GUINT64_TO_LE (word);
  memcpy (ranks, &word, sizeof word);
}

static inline void
flip (const guint8 *ranks, guint size, guint count, guint8 *next)
{
  guint64 top = __builtin_bswap64 (load (ranks));

  memcpy (next, ranks, size);
  if (count < 8) {
    store (next, top >> (64 - 8 * count) | load (ranks) >> 8 * count << 8 * count);
    return;
  }
  for (guint i = 0; i + 8 < count; i += 8)
    store (next + i, __builtin_bswap64 (load (ranks + count - 8 - i)));
  store (next + count - 8, top);
}

static inline Cost
small_apply (const Space *space, const void *state, guint32 move, void *next)
{
  flip (state, PANCAKE_SMALL_STATE, move + 2, next);
  return 1;
}

static inline Cost
large_apply (const Space *space, const void *state, guint32 move, void *next)
{
  flip (state, space->state_size, move + 2, next);
  return 1;
}

static inline guint32
count_moves (const Space *space, const void *state)
{
  return PANCAKES (space)->count - 1;
}

static inline guint32
undo (const Space *space, guint32 move)
{
  return move;
}

static inline gboolean
is_goal (const Space *space, const void *state)
{
  const guint8 *goal = PANCAKES (space)->goal;
  return load (state) == load (goal) && memcmp (state, goal, space->state_size) == 0;
}

static Cost
count_gaps (Space *space, const void *state)
{
  const guint8 *ranks = state;
  Cost gaps = 0;

  for (guint i = 0; i < PANCAKES (space)->count; i++)
    gaps += pancake_is_gap (ranks[i], ranks[i + 1]);
  return gaps;
}

/* A flip changes only what lies on the pancake below it. */
static inline Cost
count_gaps_after (const Space *space, const void *state, Cost h, guint32 move)
{
  const guint8 *ranks = state;
  return h + pancake_is_gap (ranks[0], ranks[move + 2]) - pancake_is_gap (ranks[move + 1], ranks[move + 2]);
}

/* pancake_is_gap() for eight pairs at once, in the top bit of each byte. */
static inline guint64
find_gaps (guint64 a, guint64 b)
{
  guint64 apart = (a + EACH_BYTE (0x81) - b) ^ EACH_BYTE (0x80);
  return ((apart & EACH_BYTE (0x7f)) + EACH_BYTE (0x7d)) | apart;
}

static inline guint32
find_within (const Space *space, const void *state, guint32 move, Cost rise)
{
  const guint8 *ranks = state;
  guint count = PANCAKES (space)->count;
  guint64 top = EACH_BYTE (ranks[0]);
  guint64 wanted = EACH_BYTE (0x80) << 8 * ((move + 2) % 8);

  if (rise > 0)
    return move;
  for (guint i = (move + 2) / 8 * 8; i <= count; i += 8, wanted = EACH_BYTE (0x80)) {
    guint64 below = load (ranks + i);
    guint64 old_gaps = find_gaps (below << 8 | (i > 0 ? ranks[i - 1] : 0), below);
    guint64 new_gaps = find_gaps (top, below);
    guint64 fitting = wanted & (rise < 0 ? old_gaps & ~new_gaps : old_gaps | ~new_gaps);
    if (fitting)
      return MIN (i + __builtin_ctzll (fitting) / 8 - 2, count - 1);
  }
  return count - 1;
}

static int
compare (const Space *space, const void *a, const void *b)
{
  return memcmp (a, b, space->state_size);
}

#define COMMON_OPS                                                                                                     \
  .unit_cost = TRUE, .count_moves = count_moves, .undo = undo, .is_goal = is_goal, .compare = compare,                 \
  .free = space_free_block
#define GAP_OPS COMMON_OPS, .estimate = count_gaps, .estimate_after = count_gaps_after, .find_within = find_within

static const SpaceOps small_ops = { GAP_OPS, .state_size = PANCAKE_SMALL_STATE, .apply = small_apply };
static const SpaceOps large_ops = { GAP_OPS, .apply = large_apply };
static const SpaceOps zero_ops = { COMMON_OPS, .apply = large_apply, .estimate = space_estimate_zero };

DEFINE_ENGINES (small_engines, &small_ops);
DEFINE_ENGINES (large_engines, &large_ops);

Space *
pancake_new_space (const Problem *problem, const RunSpec *spec, GError **error)
{
  const Pancakes *pancakes = (const Pancakes *) problem;
  PancakeHeuristic heuristic = choice_find (pancake_heuristics, spec->heuristic) - pancake_heuristics;
  gboolean small = pancakes->state_size == PANCAKE_SMALL_STATE;
  PancakeSpace *self = g_new (PancakeSpace, 1);

  self->pancakes = pancakes;
  self->base = space_of_puzzle (&zero_ops, NULL, pancakes->start, pancakes->state_size, pancakes->count - 1);
  if (heuristic == PANCAKE_GAP) {
    self->base.ops = small ? &small_ops : &large_ops;
    self->base.engines = small ? &small_engines : &large_engines;
  }
  return &self->base;
}
