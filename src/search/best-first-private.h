/* The storage of a best-first search, which is also its history.
 *
 * Each time that a state is queued it gets a new node, and nothing about a node changes but for being stamped once,
 * when it leaves the open list. So the nodes of step n are a prefix of all nodes, and those open then are the ones
 * stamped after n. A node's parent is the node selected at the step that made it. */
#pragma once

#include "search/memory.h"
#include "search/queue.h"
#include "search/search-private.h"

#include <string.h>

#define STILL_OPEN G_MAXUINT32
/* Set in `born` once a later node has taken this one's place. */
#define REPLACED_BIT 0x80000000U

/* A node is its stamps, then g and h (32 bits each in a narrow space, else 64), then its state.
 * In a dense space the state is followed by the id of the previous node of that state. */
typedef struct {
  guint32 born;
  guint32 left;
} Stamps;

typedef struct {
  NodeId selected;
  guint32 n_nodes;   /* after the step */
  guint32 generated; /* in all, after the step */
} StepRecord;

/* A node that lost its place, to another or for good. Sorted by `step` and by `by`. */
typedef struct {
  guint32 step;
  NodeId old;
  NodeId by;
  guint32 n_reopened; /* in all, this one included */
} Replacement;

/* Open addressing. A slot is 0, or holds a node's id + 1 in the bits of `mask` and part of its hash in the others.
 * In a dense space the state is the slot, and `mask` is not used. */
typedef struct {
  guint32 *slots;
  guint32 mask;
} StateTable;

#define STEP_BLOCK 1024

struct BestFirst {
  Search base;

  Column nodes;
  Column steps;        /* of StepRecord, from step 0 */
  Column replacements; /* of Replacement */
  Column layers;       /* of guint32: the steps whose f differs from that of the step before */
  Queue queue;
  StateTable table;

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
  gboolean drops_hopeless;

  /* For questions about the past: the path last asked for, and for each block of steps the least node selected. */
  GArray *lineage;
  GArray *oldest_selected;
};

extern const SearchClass best_first_class;

void best_first_advance (Search *search, guint64 until);
void best_first_free (Search *search);
guint64 best_first_get_memory (const BestFirst *self);
/* Makes `lineage` the path to a node. Keeps `on_path`, unless NULL, true to it. */
void best_first_follow (const BestFirst *self, GArray *lineage, NodeId id, guint32 *on_path);
/* Counts a solution of this cost among the k best. FALSE if it cannot be one of them. */
gboolean best_first_admit (BestFirst *self, Cost cost);

TEMPLATE gsize
node_header_size (const SpaceOps *ops)
{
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
node_g (const Stamps *node, const SpaceOps *ops)
{
  return space_is_narrow (ops) ? ((const guint32 *) (node + 1))[0] : ((const Cost *) (node + 1))[0];
}

TEMPLATE Cost
node_h (const Stamps *node, const SpaceOps *ops)
{
  return space_is_narrow (ops) ? ((const guint32 *) (node + 1))[1] : ((const Cost *) (node + 1))[1];
}

TEMPLATE void *
node_state (const Stamps *node, const SpaceOps *ops)
{
  return (guint8 *) node + node_header_size (ops);
}

TEMPLATE guint32
node_born (const Stamps *node)
{
  return node->born & ~REPLACED_BIT;
}

static inline const StepRecord *
step_at (const BestFirst *self, guint64 step)
{
  return &column_index (&self->steps, StepRecord, step);
}

static inline NodeId
node_parent (const BestFirst *self, NodeId id)
{
  return id == 0 ? NO_NODE : step_at (self, node_born (node_at (self, self->base.space->ops, id)))->selected;
}

TEMPLATE HeapEntry
node_entry (const BestFirst *self, NodeId id, Cost g, Cost h)
{
  Cost key = self->base.options.algorithm == ALGORITHM_DFS ? 0 : search_priority (&self->base, g, h);
  return (HeapEntry) { key, g * self->tie_factor, id };
}

TEMPLATE guint64
state_hash (const Space *space, const SpaceOps *ops, const void *state)
{
  guint64 hash = 0;

  if (ops->dense)
    return *(const guint32 *) state;
  for (guint i = 0; i < space_state_size (space, ops); i += sizeof (guint64)) {
    guint64 word;
    memcpy (&word, (const guint8 *) state + i, sizeof word);
    hash = (hash ^ word) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
    hash = (hash ^ hash >> 32) * G_GUINT64_CONSTANT (0xd6e8feb86659fd93);
    hash ^= hash >> 32;
  }
  return hash;
}

TEMPLATE guint32 *
table_home (const StateTable *table, const SpaceOps *ops, guint64 hash)
{
  return &table->slots[ops->dense ? hash : hash >> 32 & table->mask];
}

TEMPLATE guint32
table_pack (const StateTable *table, const SpaceOps *ops, guint64 hash, NodeId id)
{
  return (ops->dense ? 0 : (guint32) hash & ~table->mask) | (id + 1);
}

/* NO_NODE for an empty slot. */
TEMPLATE NodeId
table_unpack (const StateTable *table, const SpaceOps *ops, guint32 slot)
{
  return (ops->dense ? slot : slot & table->mask) - 1;
}

/* The slot that holds the latest node of a state, or the empty one where it would go. */
TEMPLATE guint32 *
table_find (const BestFirst *self, const SpaceOps *ops, const void *state, guint64 hash)
{
  const StateTable *table = &self->table;
  guint32 *slot = table_home (table, ops, hash);

  if (ops->dense)
    return slot;
  for (; *slot != 0; slot = &table->slots[(slot - table->slots + 1) & table->mask])
    if (((*slot ^ (guint32) hash) & ~table->mask) == 0 &&
        memcmp (node_state (node_at (self, ops, table_unpack (table, ops, *slot)), ops), state,
                space_state_size (self->base.space, ops)) == 0)
      break;
  return slot;
}
