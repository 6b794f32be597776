#include "search/dive.h"

#include "search/walker.h"

/* A tally holds the steps in its upper half and the nodes generated in its lower, so that one addition counts both
 * and it can travel in a register. Its top bit says that the dive has stopped. */
constexpr int TALLY_SHIFT = 32;
constexpr guint64 ONE_STEP = G_GUINT64_CONSTANT (1) << TALLY_SHIFT;
constexpr guint64 STOPPED = G_GUINT64_CONSTANT (1) << 63;
constexpr int MOST_STEPS = 1 << 28;

/* A frame of the walker's stack. Until the dive is over, its step is the tally before that step. */
typedef struct {
  StackFrame frame;
  guint64 state;
} WordFrame;

typedef struct {
  guint64 goal;
  guint64 last_tally;
  const WordFrame *too_deep;
  const WordFrame *top; /* once stopped */
} Dive;

typedef guint64 Visit (Dive *self, const Pose *pose, guint64 state, int slack, WordFrame *at, guint64 tally);

TEMPLATE guint64
expand (Dive *self, const Pose *pose, guint64 state, int slack, WordFrame *at, guint64 tally, Visit *visit_child)
{
  at->frame.step = tally;
  if (G_UNLIKELY (state == self->goal || tally >= self->last_tally || at == self->too_deep)) {
    self->top = at;
    return tally | STOPPED;
  }

  tally += ONE_STEP + pose->n_exits;
#pragma GCC unroll 3
  for (guint i = 0; i < POSE_EXITS; i++) {
    const PoseExit *exit = &pose->exits[i];
    guint64 field = state >> exit->shift & (FIELD_VALUES - 1);
    int left = slack - exit->rise[field];
    if (left < 0)
      continue;

    tally = visit_child (self, exit->to, state ^ field * exit->flip, left, at + 1, tally);
    if (G_UNLIKELY (tally & STOPPED)) {
      at[1].frame.move = exit->move;
      return tally - (pose->n_exits - 1 - i); /* the later children have not had their turn */
    }
  }
  return tally;
}

/* The processor predicts returns, and each exit's own branch, far better than it does a loop over an explicit stack.
 * The recursion is no deeper than a solution is long. Left to inline it, the compiler takes many minutes. */
[[gnu::noinline]] static Visit visit;

static inline guint64
visit_inline (Dive *self, const Pose *pose, guint64 state, int slack, WordFrame *at, guint64 tally)
{
  return expand (self, pose, state, slack, at, tally, visit);
}

static guint64
visit (Dive *self, const Pose *pose, guint64 state, int slack, WordFrame *at, guint64 tally)
{
  return expand (self, pose, state, slack, at, tally, visit_inline);
}

bool
walker_dive (Walker *self, guint64 until)
{
  const Space *space = self->search->space;
  const MoveTable *table = space->move_table;
  WalkerPlace *place = &self->place;
  WordFrame *frames = (WordFrame *) self->frames;
  WordFrame *root = &frames[place->depth];
  Cost slack = place->bound - search_priority (self->search, root->frame.g, root->frame.h);
  Dive dive = { table->goal, MIN (until - place->steps, MOST_STEPS) * ONE_STEP, &frames[place->peak_depth], root };

  if (slack >= NO_EXIT)
    return false;

  guint64 tally =
    visit (&dive, table->find_pose (space, &root->state, root->frame.move), root->state, (int) slack, root, 0);
  for (WordFrame *at = root; at <= dive.top; at++) {
    at->frame.step = place->steps + (at->frame.step >> TALLY_SHIFT) + 1;
    if (at > root)
      walker_descend (self, at->frame.move);
  }
  place->steps += (tally & ~STOPPED) >> TALLY_SHIFT;
  place->generated += tally % ONE_STEP;
  return !(tally & STOPPED);
}
