/* The best-first loop: BFS, DFS, Dijkstra, greedy and A*, for one path or the k best. See engines.h. */
#pragma once

#include "search/best-first-private.h"

/* Queues a new node and makes it the latest of its state. */
TEMPLATE NodeId
best_first_add (BestFirst *self, const SpaceOps *ops, const void *state, guint64 hash, guint32 *slot, Cost g, Cost h)
{
  NodeId id = self->nodes.length++;
  Stamps *node = node_at (self, ops, id);

  *node = (Stamps) { .born = self->base.steps, .left = STILL_OPEN };
  if (space_is_narrow (ops)) {
    ((guint32 *) (node + 1))[0] = g;
    ((guint32 *) (node + 1))[1] = h;
  } else {
    ((Cost *) (node + 1))[0] = g;
    ((Cost *) (node + 1))[1] = h;
  }
  memcpy (node_state (node, ops), state, space_state_size (self->base.space, ops));
  if (ops->dense)
    ((guint32 *) node_state (node, ops))[1] = table_unpack (&self->table, ops, *slot);
  *slot = table_pack (&self->table, ops, hash, id);
  self->n_open++;
  return id;
}

/* `by` is the next node to be added, even if none is coming. */
TEMPLATE void
best_first_replace (BestFirst *self, Stamps *node, NodeId id)
{
  node->born |= REPLACED_BIT;
  if (node->left == STILL_OPEN) {
    node->left = self->base.steps;
    self->n_open--;
  } else {
    self->n_reopened++;
  }
  column_push (&self->replacements, Replacement) =
    (Replacement) { self->base.steps, id, self->nodes.length, self->n_reopened };
}

/* Whether a path of cost g takes the place of the node that its state has. */
TEMPLATE gboolean
best_first_supersedes (const BestFirst *self, const SpaceOps *ops, const Stamps *node, Cost g)
{
  const SearchOptions *options = &self->base.options;

  if (options->algorithm == ALGORITHM_BFS)
    return FALSE;
  /* To go depth first, a state that waits lower in the stack has to come to its top. */
  if (options->algorithm == ALGORITHM_DFS && options->no_reopen)
    return node->left == STILL_OPEN;
  return g < node_g (node, ops) && (node->left == STILL_OPEN || !options->no_reopen);
}

/* Gives a successor a node unless it is a dead end. FALSE if the expansion must end here. */
TEMPLATE gboolean
best_first_queue (BestFirst *self, const SpaceOps *ops, const void *state, guint64 hash, guint32 *slot, NodeId old,
                  Cost g, Cost h)
{
  Search *base = &self->base;

  if (G_UNLIKELY (search_is_dead_end (base, g, h)))
    return TRUE;
  if (G_UNLIKELY (g > base->max_value || h > base->max_value)) {
    search_stop_at (base, LIMIT_RANGE);
    return FALSE;
  }
  if (old != NO_NODE)
    best_first_replace (self, node_at (self, ops, old), old);

  NodeId id = best_first_add (self, ops, state, hash, slot, g, h);
  queue_push (&self->queue, node_entry (self, id, g, h));
  if (G_UNLIKELY (base->options.test_on_generate) && ops->is_goal (base->space, state)) {
    self->early_goal = id;
    return FALSE;
  }
  return TRUE;
}

/* The rule for one path: a state has one node at a time. */
TEMPLATE void
best_first_expand (BestFirst *self, const SpaceOps *ops, const Stamps *parent)
{
  const Space *space = self->base.space;
  const void *state = node_state (parent, ops);
  gsize size = space_state_size (space, ops);
  guint n_successors = 0;
  guint32 move;

  /* All look-ups are begun before any is awaited, so that their cache misses overlap. */
  for (MoveCursor moves = moves_of (space, ops, state); moves_next (ops, &moves, &move); n_successors++) {
    void *next = self->next_states + n_successors * size;
    Cost cost = ops->apply (space, state, move, next);
    guint64 hash = state_hash (space, ops, next);
    __builtin_prefetch (table_home (&self->table, ops, hash));
    self->successors[n_successors] = (struct Successor) { cost, move, hash };
  }

  for (guint i = 0; i < n_successors; i++) {
    const struct Successor *successor = &self->successors[i];
    const void *next = self->next_states + i * size;
    Cost g = node_g (parent, ops) + successor->cost;
    guint32 *slot = table_find (self, ops, next, successor->hash);
    NodeId old = table_unpack (&self->table, ops, *slot);

    self->generated++;
    if (old != NO_NODE && !best_first_supersedes (self, ops, node_at (self, ops, old), g))
      continue;

    Cost h = old != NO_NODE && self->base.informed
               ? node_h (node_at (self, ops, old), ops)
               : search_estimate_child (&self->base, ops, state, node_h (parent, ops), successor->move, next);
    if (!best_first_queue (self, ops, next, successor->hash, slot, old, g, h))
      break;
  }
}

/* The rule for k paths or walks: each way to a state is a node of its own. */
TEMPLATE void
best_first_expand_many (BestFirst *self, const SpaceOps *ops, NodeId id, gboolean at_goal)
{
  Search *base = &self->base;
  Space *space = base->space;
  const Stamps *parent = node_at (self, ops, id);
  const guint32 *state = node_state (parent, ops);
  Cost parent_f = node_g (parent, ops) + node_h (parent, ops);
  /* The solution that a node stands for goes on in its first child of the same f. The others each begin a new one. */
  gboolean continued = at_goal;
  guint32 move;

  if (space->target == TARGET_SIMPLE_PATHS) {
    best_first_follow (self, self->trail, id, self->visits);
    space->on_path = self->visits;
    space->path_version++;
  }
  for (MoveCursor moves = moves_of (space, ops, state); moves_next (ops, &moves, &move);) {
    guint32 *next = (guint32 *) self->next_states;
    Cost g = node_g (parent, ops) + ops->apply (space, state, move, next);
    if (self->visits[*next] >= base->max_visits)
      continue;

    if (self->k_best.length == base->n_wanted)
      space->ceiling = -self->k_best.entries[0].key - g;
    Cost h = search_estimate_child (base, ops, state, node_h (parent, ops), move, next);
    self->generated++;
    if (self->drops_hopeless && h != COST_INFINITE) {
      if (!continued && g + h == parent_f)
        continued = TRUE;
      else if (!best_first_admit (self, g + h))
        h = COST_INFINITE;
    }
    if (h == COST_INFINITE && self->drops_hopeless && space->target == TARGET_WALKS)
      break;
    if (!best_first_queue (self, ops, next, *next, &self->table.slots[*next], NO_NODE, g, h))
      break;
  }
}

/* Clears the head of the queue of nodes that will never be selected, so that the end is known at the last step. */
TEMPLATE void
best_first_settle (BestFirst *self, const SpaceOps *ops)
{
  for (NodeId id; (id = queue_take (&self->queue, FALSE)) != NO_NODE; queue_take (&self->queue, TRUE)) {
    Stamps *node = node_at (self, ops, id);
    if (node->left != STILL_OPEN)
      continue;
    if (!ops->dense || self->base.space->target != TARGET_WALKS ||
        self->visits[*(guint32 *) node_state (node, ops)] < self->base.max_visits)
      return;
    best_first_replace (self, node, id);
  }
  self->base.status = SEARCH_UNSOLVABLE;
}

TEMPLATE void
best_first_step (BestFirst *self, const SpaceOps *ops)
{
  Search *base = &self->base;
  const Space *space = base->space;
  NodeId id = self->early_goal != NO_NODE ? self->early_goal : queue_take (&self->queue, TRUE);
  Stamps *node = node_at (self, ops, id);
  Cost f = search_priority (base, node_g (node, ops), node_h (node, ops));
  gboolean many = ops->dense && space->target != TARGET_ONE_PATH;
  gboolean at_goal = ops->is_goal (space, node_state (node, ops));

  node->left = ++base->steps;
  self->n_open--;
  StepRecord *record = &column_push (&self->steps, StepRecord);
  record->selected = id;
  if (f != self->last_f)
    column_push (&self->layers, guint32) = base->steps;
  self->last_f = f;

  if (many && space->target == TARGET_WALKS)
    self->visits[*(guint32 *) node_state (node, ops)]++;
  if (G_UNLIKELY (at_goal) && !(id == 0 && space->skip_empty_walk)) {
    Found found = { base->steps, node_g (node, ops) };
    g_array_append_val (base->found, found);
    if (base->found->len == base->n_wanted)
      base->status = SEARCH_SOLVED;
  }

  if (G_UNLIKELY (at_goal) && (base->status == SEARCH_SOLVED || space->target != TARGET_WALKS))
    self->n_unexpanded++;
  else if (many)
    best_first_expand_many (self, ops, id, at_goal);
  else
    best_first_expand (self, ops, node);

  if (G_UNLIKELY (self->queue.failed))
    search_stop_at (base, LIMIT_MEMORY);
  if (base->status == SEARCH_RUNNING)
    best_first_settle (self, ops);
  record->n_nodes = self->nodes.length;
  record->generated = self->generated;
  self->peak_open = MAX (self->peak_open, self->n_open);
}

/* Steps until `until`, the end, or the storage has to grow. */
TEMPLATE void
best_first_run (BestFirst *self, guint64 until, const SpaceOps *ops)
{
  until = MIN (until, self->step_room);
  while (self->base.steps < until && self->nodes.length < self->node_room && self->base.status == SEARCH_RUNNING)
    best_first_step (self, ops);
}
