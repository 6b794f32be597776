/* The moves and heuristics of all dots. There is no `undo`: a step back from a dot leads to a new state. */
#include "problems/all-dots/all-dots.h"
#include "search/engines.h"

/* A spanning tree looks at every pair of dots. */
constexpr int PAIRS_PER_USUAL_STEP = 64;

typedef struct {
  Space base;
  const AllDots *problem;
  Heading order[N_HEADINGS];
} DotsSpace;

#define DOTS(space) (((const DotsSpace *) (space))->problem)

/* Writes the dots left, and returns how many there are. */
static inline guint
list_dots (const AllDots *self, const DotsState *state, guint16 *dots)
{
  guint count = 0;

  for (guint word = 0; 32 * word < self->n_dots; word++)
    for (guint32 bits = state->left[word]; bits; bits &= bits - 1)
      dots[count++] = 32 * word + __builtin_ctz (bits);
  return count;
}

/* The first of the dots whose distance, times `sign`, is least. */
static inline guint
find_extreme (const AllDots *self, const DotsState *state, guint32 spot, int sign)
{
  guint16 dots[ALL_DOTS_MAX];
  Cost least = COST_INFINITE;
  guint best = NO_DOT;

  for (guint i = 0, count = list_dots (self, state, dots); i < count; i++) {
    Cost value = sign * (Cost) all_dots_get_distance (self, spot, dots[i]);
    if (value < least) {
      least = value;
      best = dots[i];
    }
  }
  return best;
}

static inline Cost
measure_extreme (const AllDots *self, const DotsState *state, guint32 spot, int sign)
{
  guint dot = find_extreme (self, state, spot, sign);
  return dot == NO_DOT ? 0 : all_dots_get_distance (self, spot, dot);
}

guint
all_dots_find_nearest (const AllDots *self, const DotsState *state)
{
  return find_extreme (self, state, state->spot, 1);
}

guint
all_dots_find_farthest (const AllDots *self, const DotsState *state)
{
  return find_extreme (self, state, state->spot, -1);
}

/* Prim's algorithm. The dots before `count` are those not yet joined. */
Cost
all_dots_span (const AllDots *self, const DotsState *state, guint16 *parents)
{
  guint16 dots[ALL_DOTS_MAX];
  guint32 reach[ALL_DOTS_MAX];
  guint count = list_dots (self, state, dots);
  Cost length = 0;

  memset (reach, 0xff, count * sizeof *reach);
  for (guint next = 0; count > 1;) {
    guint joined = dots[next];

    count--;
    dots[next] = dots[count];
    reach[next] = reach[count];

    /* The least reach, and below it the dot's place. */
    guint64 nearest = G_MAXUINT64;
    for (guint i = 0; i < count; i++) {
      guint32 distance = all_dots_get_distance (self, self->dot_spots[joined], dots[i]);
      if (parents && distance < reach[i])
        parents[dots[i]] = joined;
      reach[i] = MIN (reach[i], distance);
      nearest = MIN (nearest, (guint64) reach[i] << 32 | i);
    }
    next = (guint32) nearest;
    length += reach[next];
  }
  return length;
}

static inline guint32
step (const Space *space, const DotsState *state, guint32 move)
{
  return all_dots_step (DOTS (space), state->spot, ((const DotsSpace *) space)->order[move]);
}

static inline guint32
legal_moves (const Space *space, const void *state)
{
  guint32 moves = 0;

  for (guint32 move = 0; move < N_HEADINGS; move++)
    moves |= (guint32) (step (space, state, move) != NO_CELL) << move;
  return moves;
}

static inline Cost
apply_sized (const Space *space, const DotsState *state, guint32 move, DotsState *next, gsize size)
{
  memcpy (next, state, size);
  next->spot = step (space, state, move);

  guint dot = DOTS (space)->dots[next->spot];
  if (dot != NO_DOT)
    next->left[dot / 32] &= ~(1U << dot % 32);
  return 1;
}

static inline Cost
apply (const Space *space, const void *state, guint32 move, void *next)
{
  return apply_sized (space, state, move, next, space->state_size);
}

static inline Cost
word_apply (const Space *space, const void *state, guint32 move, void *next)
{
  return apply_sized (space, state, move, next, sizeof (guint64));
}

static inline bool
is_goal (const Space *space, const void *state)
{
  for (guint word = 0; 32 * word < DOTS (space)->n_dots; word++)
    if (((const DotsState *) state)->left[word])
      return false;
  return true;
}

static Cost
estimate_farthest (Space *space, const void *data)
{
  const DotsState *state = data;
  return space->unsolvable ? COST_INFINITE : measure_extreme (DOTS (space), state, state->spot, -1);
}

static Cost
measure_tree (const AllDots *self, const DotsState *state)
{
  return measure_extreme (self, state, state->spot, 1) + all_dots_span (self, state, nullptr);
}

static Cost
estimate_tree (Space *space, const void *state)
{
  return space->unsolvable ? COST_INFINITE : measure_tree (DOTS (space), state);
}

/* The tree changes only when a dot is eaten. */
static Cost
estimate_tree_after (const Space *space, const void *data, Cost h, guint32 move)
{
  const AllDots *self = DOTS (space);
  const DotsState *state = data;
  guint32 spot = step (space, state, move);
  guint32 next[ALL_DOTS_MAX / 32 + 3];

  if (self->dots[spot] == NO_DOT || !dots_state_has (state, self->dots[spot]))
    return h - measure_extreme (self, state, state->spot, 1) + measure_extreme (self, state, spot, 1);
  apply (space, state, move, next);
  return measure_tree (self, (const DotsState *) next);
}

static int
compare (const Space *space, const void *a, const void *b)
{
  const guint32 *first = a;
  const guint32 *second = b;
  guint i = 0;

  while (i + 1 < space->state_size / sizeof *first && first[i] == second[i])
    i++;
  return (first[i] > second[i]) - (first[i] < second[i]);
}

#define COMMON_OPS                                                                                                     \
  .unit_cost = true, .legal_moves = legal_moves, .is_goal = is_goal, .compare = compare, .free = space_free_block
#define TREE_OPS COMMON_OPS, .estimate = estimate_tree, .estimate_after = estimate_tree_after

static const SpaceOps ops[N_DOTS_HEURISTICS] = {
  [DOTS_SPANNING_TREE] = { TREE_OPS, .apply = apply },
  [DOTS_FARTHEST] = { COMMON_OPS, .apply = apply, .estimate = estimate_farthest },
  [DOTS_ZERO] = { COMMON_OPS, .apply = apply, .estimate = space_estimate_zero },
};
static const SpaceOps word_ops = { TREE_OPS, .apply = word_apply, .state_size = sizeof (guint64) };

DEFINE_ENGINES (word_engines, &word_ops);

Space *
all_dots_new_space (const Problem *problem, const RunSpec *spec, GError **error)
{
  const AllDots *dots = (const AllDots *) problem;
  DotsHeuristic heuristic = choice_find (all_dots_heuristics, spec->heuristic) - all_dots_heuristics;
  bool in_word = heuristic == DOTS_SPANNING_TREE && dots->state_size == sizeof (guint64);
  g_autofree DotsSpace *self = g_new (DotsSpace, 1);

  if (!compass_parse_order (spec->order, self->order, error))
    return nullptr;
  self->problem = dots;
  self->base = space_of_puzzle (in_word ? &word_ops : &ops[heuristic], in_word ? &word_engines : nullptr, dots->start,
                                dots->state_size, N_HEADINGS);
  self->base.slowness = dots->n_dots * dots->n_dots / PAIRS_PER_USUAL_STEP;
  self->base.unsolvable = all_dots_find_unreachable (dots) != NO_DOT;
  return (Space *) g_steal_pointer (&self);
}
