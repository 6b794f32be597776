/* IDA* and iterative deepening. Nothing is stored for each node: the stack is saved every so many steps, ever more
 * thinly as the run grows, and a past step is replayed from the checkpoint before it. Each walker also keeps
 * a ladder of recent ones, which makes the latest step, and the steps before the shown one, quick to reach. */
#pragma once

#include "search/checkpoint.h"
#include "search/flood.h"

typedef struct {
  guint64 first_step;
  Cost bound;
} Iteration;

/* The stack at the shown step with the children of each of its nodes. */
typedef struct {
  guint64 step; /* G_MAXUINT64 until it is made */
  SearchCounts counts;
  GArray *nodes; /* of Node: the start, then the children of each node of the stack in turn */
  GArray *moves; /* of guint32, by node */
  GByteArray *states;
  GArray *lineage;      /* of NodeId */
  GArray *first_child;  /* of NodeId, by depth, and one more */
  GHashTable *by_state; /* in a dense space: state + 1 to id */
} StackView;

typedef struct {
  Search base;
  Walker head;
  Cost start_h;
  GArray *iterations; /* of Iteration */
  GPtrArray *paths;   /* of Path, as in `found` */
  guint64 path_bytes;
  Flood flood;

  GPtrArray *checkpoints; /* the i-th is at step i * spacing */
  guint64 spacing;
  guint64 checkpoint_bytes;
  /* Not counted as memory: they depend on how steps are split among calls, and a limit must not. */
  Ladder head_ladder;
  Ladder replay_ladder;

  Walker replay;
  StackView view;
  GArray *early_f; /* of double: f at the first steps */
} DepthFirst;

extern const SearchClass depth_first_class;

void depth_first_advance (Search *search, guint64 until);
void depth_first_free (Search *search);
guint64 depth_first_get_memory (const DepthFirst *self);
/* Moves the replay walker until its top is the node that `step`, from 1 to the last computed, selects. */
void depth_first_replay (DepthFirst *self, guint64 step);
/* Takes the replay walker one step on, even if that is the last. */
void depth_first_replay_step (DepthFirst *self);

void stack_view_init (StackView *self);
void stack_view_clear (StackView *self);
