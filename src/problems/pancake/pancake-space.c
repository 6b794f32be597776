/* The moves and heuristics of pancakes. Move m turns over the top m + 2. */
#include "problems/pancake/pancake.h"
#include "search/engines.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

typedef struct {
  Space base;
  const Pancakes *pancakes;
  MoveSet all_moves;
} PancakeSpace;

typedef guint8 Ranks __attribute__ ((vector_size (16), aligned (1)));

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

/* Word by word. A small stack has no branch for the count to mispredict. */
TEMPLATE void
flip (const guint8 *ranks, guint size, int count, guint8 *next)
{
  guint whole = count / 8 * 8;
  guint rest = count % 8 * 8;
  guint64 top = __builtin_bswap64 (load (ranks)) >> 1 >> (63 - rest);

  if (size > PANCAKE_SMALL_STATE) {
    memcpy (next, ranks, size);
    size = whole;
  }
#pragma GCC unroll 3
  for (int i = 0; i < (int) size; i += 8) {
    guint64 turned = -(guint64) (i + 8 <= count);
    store (next + i,
           (__builtin_bswap64 (load (ranks + ((count - 8 - i) & turned))) & turned) | (load (ranks + i) & ~turned));
  }
  store (next + whole, top | load (ranks + whole) >> rest << rest);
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

static inline bool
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

/* pancake_is_gap() for sixteen pairs at once, as bits. */
static inline guint
find_gaps (Ranks a, Ranks b)
{
  Ranks gaps = (Ranks) ((Ranks) (a - b + 1) > 2);

#ifdef __SSE2__
  return _mm_movemask_epi8 ((__m128i) gaps);
#else
  guint bits = 0;
  for (guint i = 0; i < sizeof gaps; i += 8)
    bits |= (load ((guint8 *) &gaps + i) & G_GUINT64_CONSTANT (0x8040201008040201)) *
              G_GUINT64_CONSTANT (0x0101010101010101) >>
            56 << i;
  return bits;
#endif
}

TEMPLATE MoveSlopes
find_slopes (const Space *space, const guint8 *ranks, guint size)
{
  const PancakeSpace *self = (const PancakeSpace *) space;
  Ranks top = (Ranks){} + ranks[0];
  MoveSet opened = 0;
  MoveSet closed = 0;

  /* Move m parts places m + 1 and m + 2. The last sixteen may overlap those before, so as to stay within the state. */
  for (int move = ((int) space->max_moves - 1) / 16 * 16; move >= 0; move -= 16) {
    int first = MIN (move, (int) size - 18);
    Ranks below = *(const Ranks *) (ranks + first + 2);
    closed = closed << 16 | find_gaps (*(const Ranks *) (ranks + first + 1), below) >> (move - first);
    opened = opened << 16 | find_gaps (top, below) >> (move - first);
  }
  return (MoveSlopes){ closed & ~opened & self->all_moves, (closed | ~opened) & self->all_moves };
}

static inline MoveSlopes
small_slopes (const Space *space, const void *state)
{
  return find_slopes (space, state, PANCAKE_SMALL_STATE);
}

static inline MoveSlopes
large_slopes (const Space *space, const void *state)
{
  return find_slopes (space, state, space->state_size);
}

static int
compare (const Space *space, const void *a, const void *b)
{
  return memcmp (a, b, space->state_size);
}

#define COMMON_OPS                                                                                                     \
  .unit_cost = true, .count_moves = count_moves, .undo = undo, .is_goal = is_goal, .compare = compare,                 \
  .free = space_free_block
#define GAP_OPS                                                                                                        \
  COMMON_OPS, .estimate = count_gaps, .estimate_after = count_gaps_after, .notes_size = sizeof (SlideNotes)

static const SpaceOps small_ops = { GAP_OPS, .state_size = PANCAKE_SMALL_STATE, .apply = small_apply,
                                    .find_slopes = small_slopes, .few_moves = true };
static const SpaceOps large_ops = { GAP_OPS, .apply = large_apply, .find_slopes = large_slopes };
static const SpaceOps zero_ops = { COMMON_OPS, .apply = large_apply, .estimate = space_estimate_zero };

DEFINE_ENGINES (small_engines, &small_ops);
DEFINE_ENGINES (large_engines, &large_ops);

Space *
pancake_new_space (const Problem *problem, const RunSpec *spec, GError **error)
{
  const Pancakes *pancakes = (const Pancakes *) problem;
  PancakeHeuristic heuristic = choice_find (pancake_heuristics, spec->heuristic) - pancake_heuristics;
  bool small = pancakes->state_size == PANCAKE_SMALL_STATE;
  PancakeSpace *self = g_new (PancakeSpace, 1);

  self->pancakes = pancakes;
  self->all_moves = ((MoveSet) 1 << (pancakes->count - 1)) - 1;
  self->base = space_of_puzzle (&zero_ops, nullptr, pancakes->start, pancakes->state_size, pancakes->count - 1);
  if (heuristic == PANCAKE_GAP) {
    self->base.ops = small ? &small_ops : &large_ops;
    self->base.engines = small ? &small_engines : &large_engines;
  }
  return &self->base;
}
