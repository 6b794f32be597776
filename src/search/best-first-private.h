/* The storage of a best-first search, which is also its history.
 *
 * Each time that a state is queued it gets a new node, and nothing about a node changes but for being stamped once,
 * when it leaves the open list. So the nodes of step n are a prefix of all nodes, and those open then are the ones
 * stamped after n. A node's parent is the node selected at the step that made it. */
#pragma once

#include "search/memory.h"
#include "search/queue.h"
#include "search/search-private.h"
#include "search/state-table.h"

#include <string.h>

/* Above every step. An open node has this plus the move that led to it, or plus ANY_MOVE. */
constexpr guint STILL_OPEN = 0x7fffff00U;
constexpr int ANY_MOVE = 0xff;
/* Set in `left` once a later node has taken this one's place. */
constexpr guint REPLACED_BIT = 0x80000000U;

/* A node is its stamps, then g and h (32 bits each in a narrow space, else 64), then its state. In a dense space the
 * state is followed by the id of the previous node of that state. A compact node, of a space with `estimate_bits`, has
 * g and h in place of `born`, which follows from the steps. */
typedef struct {
  guint32 left;

  union {
    guint32 born;
    guint32 values;
  };
} Stamps;

typedef struct {
  NodeId selected;
  guint32 n_nodes; /* after the step */
} StepRecord;

/* A node that lost its place, to another or for good. Sorted by `step` and by `by`. */
typedef struct {
  guint32 step;
  NodeId old;
  NodeId by;
  guint32 n_reopened; /* in all, this one included */
} Replacement;

constexpr int STEP_BLOCK = 1024;
constexpr int NODE_BLOCK = 256;

struct BestFirst {
  Search base;

  Column nodes;
  Column steps;        /* of StepRecord, from step 0 */
  Column replacements; /* of Replacement */
  Column layers;       /* of guint32: the steps whose f differs from that of the step before */
  /* Of guint32: how many nodes had been generated at each step that has none of the bits of `tally_mask`. */
  Column tallies;
  guint32 tally_mask;
  Column births; /* of guint32, for compact nodes: the step that made the first of each block, but the last few */
  Queue queue;
  NodeId first_open;
  StateTable table;
  /* With `n_safe_moves`, by state: COST_INFINITE less the g that a path must undercut to give it a new node. */
  Cost *bars;
  /* A new node sets its state's to bar_top - (g & bar_mask), which is best_first_supersedes() in numbers. */
  Cost bar_top;
  Cost bar_mask;

  /* A* with all the default conventions. */
  bool usual;
  /* A compact node's values are g << h_bits | h. Where h is the depth it is g, and the two overlap. */
  guint h_bits;
  guint32 h_mask;
  Cost max_g;
  Cost start_h;
  /* Up to this g + h, a node is neither a dead end nor out of range. */
  Cost ceiling;
  /* What the queue's key is made of. */
  Cost g_weight;
  Cost h_weight;

  /* A larger table that is being filled, a little with each call, how many of its slots have their memory, and
   * how many nodes it has. */
  StateTable next_table;
  guint32 n_touched;
  guint32 n_migrated;
  /* A step may begin while there are fewer nodes and steps than these. */
  guint32 node_room;
  guint32 step_room;

  /* g and the queue's tie are related by this factor: -1, 0 or 1. */
  Cost tie_factor;
  Cost last_f;
  guint64 generated;
  guint32 n_reopened;
  guint32 n_open;
  guint32 peak_open;
  guint32 n_unexpanded; /* goals that were selected and not expanded */
  /* A goal that was tested when generated, and so is selected next whatever its f. */
  NodeId early_goal;

  /* One expansion's successors. */
  guint8 *next_states;

  struct Successor {
    Cost cost;
    guint32 move;
    guint64 hash;
  } *successors;

  /* For k-th searches. By state: the times selected, or whether on the path, which is `trail`. */
  guint32 *visits;
  GArray *trail;
  /* With an exact estimate: the k least costs of the distinct solutions that nodes stand for, negated. */
  Heap k_best;
  bool drops_hopeless;

  /* For questions about the past: the path last asked for, and for each block of steps the least node selected. */
  GArray *lineage;
  GArray *oldest_selected;
};

extern const SearchClass best_first_class;

void best_first_advance (Search *search, guint64 until);
void best_first_free (Search *search);
guint64 best_first_get_memory (const BestFirst *self);
/* The step that made a compact node. */
guint32 best_first_find_birth (const BestFirst *self, NodeId id);
/* Makes `lineage` the path to a node. Keeps `on_path`, unless null, true to it. */
void best_first_follow (const BestFirst *self, GArray *lineage, NodeId id, guint32 *on_path);
/* Counts a solution of this cost among the k best. false if it cannot be one of them. */
bool best_first_admit (BestFirst *self, Cost cost);

TEMPLATE gsize
node_header_size (const SpaceOps *ops)
{
  if (ops->estimate_bits)
    return sizeof (Stamps);
  return sizeof (Stamps) + 2 * (space_is_narrow (ops) ? sizeof (guint32) : sizeof (Cost));
}

TEMPLATE gsize
node_size (const Space *space, const SpaceOps *ops)
{
  return node_header_size (ops) + (ops->dense ? 2 * sizeof (guint32) : space_state_size (space, ops));
}

TEMPLATE Stamps *
node_at (const BestFirst *self, const SpaceOps *ops, NodeId id)
{
  return column_at (&self->nodes, ops->state_size ? node_size (self->base.space, ops) : self->nodes.item_size, id);
}

TEMPLATE Cost
node_g (const BestFirst *self, const Stamps *node, const SpaceOps *ops)
{
  if (ops->estimate_bits)
    return node->values >> self->h_bits;
  return space_is_narrow (ops) ? ((const guint32 *) (node + 1))[0] : ((const Cost *) (node + 1))[0];
}

TEMPLATE Cost
node_h (const BestFirst *self, const Stamps *node, const SpaceOps *ops)
{
  if (ops->estimate_bits)
    return node->values & self->h_mask;
  return space_is_narrow (ops) ? ((const guint32 *) (node + 1))[1] : ((const Cost *) (node + 1))[1];
}

TEMPLATE void *
node_state (const Stamps *node, const SpaceOps *ops)
{
  return (guint8 *) node + node_header_size (ops);
}

/* The step at which it left the open list, or more than any step. */
TEMPLATE guint32
node_left (const Stamps *node)
{
  return node->left & ~REPLACED_BIT;
}

TEMPLATE bool
node_is_open (const Stamps *node)
{
  return (gint32) node->left >= (gint32) STILL_OPEN;
}

static inline guint32
node_born (const BestFirst *self, NodeId id)
{
  const SpaceOps *ops = self->base.space->ops;
  return ops->estimate_bits ? best_first_find_birth (self, id) : node_at (self, ops, id)->born;
}

static inline const StepRecord *
step_at (const BestFirst *self, guint64 step)
{
  return &column_index (&self->steps, StepRecord, step);
}

static inline NodeId
node_parent (const BestFirst *self, NodeId id)
{
  return id == 0 ? NO_NODE : step_at (self, node_born (self, id))->selected;
}

TEMPLATE HeapEntry
node_entry (const BestFirst *self, NodeId id, Cost g, Cost h)
{
  return (HeapEntry) { g * self->g_weight + h * self->h_weight, g * self->tie_factor, id };
}

TEMPLATE guint64
state_hash (const Space *space, const SpaceOps *ops, const void *state)
{
  return ops->dense ? *(const guint32 *) state : hash_words (state, space_state_size (space, ops));
}

TEMPLATE guint32
table_pack (const StateTable *table, const SpaceOps *ops, guint64 hash, NodeId id)
{
  return (ops->dense ? 0 : table_tag (table, hash)) | (id + 1);
}

/* NO_NODE for an empty slot. */
TEMPLATE NodeId
table_unpack (const StateTable *table, const SpaceOps *ops, guint32 slot)
{
  return (ops->dense ? slot : slot & table->mask) - 1;
}

TEMPLATE void
table_prefetch (const StateTable *table, const SpaceOps *ops, guint64 hash)
{
  __builtin_prefetch (ops->dense ? &table->slots[hash] : table_home (table, hash));
}

/* The slot that holds the latest node of a state, or the empty one where it would go. Sets `id` to that node. */
TEMPLATE guint32 *
table_find (const BestFirst *self, const SpaceOps *ops, const void *state, guint64 hash, NodeId *id)
{
  const StateTable *table = &self->table;

  if (ops->dense) {
    *id = table->slots[hash] - 1;
    return &table->slots[hash];
  }
  for (guint32 *group = table_home (table, hash);; group = table_next_group (table, group)) {
    GroupCounts counts = group_count (table, group, hash);

    for (guint i = 0; G_UNLIKELY (counts.n_tagged > 0) && i < counts.n_used; i++) {
      *id = table_unpack (table, ops, group[i]);
      if ((group[i] & ~table->mask) == table_tag (table, hash) &&
          memcmp (node_state (node_at (self, ops, *id), ops), state, space_state_size (self->base.space, ops)) == 0)
        return &group[i];
    }
    *id = NO_NODE;
    if (G_LIKELY (counts.n_used < GROUP_SLOTS))
      return &group[counts.n_used];
  }
}
