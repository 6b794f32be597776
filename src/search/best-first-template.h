/* The best-first loop: BFS, DFS, Dijkstra, greedy and A*, for one path or the k best. See engines.h.
 *
 * `usual` is a constant. Where it is true so is the search's own, and the tests of its options fall away. */
#pragma once

#include "search/best-first-private.h"

/* How far ahead in the queue a node is fetched from memory, and then the table's slots for its successors. */
constexpr int FETCH_AHEAD = 8;
constexpr int FORESEE_AHEAD = 3;
/* A node has waited long once so many have been made after it. */
constexpr int LONG_WAIT = 1024;
/* So many replaced nodes are cleared from the queue at one go. */
constexpr int MOST_CLEARED = 8192;

TEMPLATE QueueLayout
best_first_layout (const BestFirst *self, const SpaceOps *ops, bool usual)
{
  if (usual)
    return ops->dense || !ops->unit_cost ? QUEUE_HEAP : QUEUE_BUCKETS;
  if (ops->dense || !ops->unit_cost)
    return self->queue.layout == QUEUE_FIFO ? QUEUE_FIFO : QUEUE_HEAP;
  return self->queue.layout;
}

TEMPLATE bool
best_first_may_want_many (const SpaceOps *ops)
{
  return ops->dense && !ops->n_safe_moves;
}

/* A successor on its way into the open list. */
typedef struct {
  const void *state;
  guint64 hash;
  guint32 *slot;
  guint32 move; /* or ANY_MOVE */
  Cost g;
  Cost h;
} Newcomer;

/* Makes a new node, the latest of its state. */
TEMPLATE NodeId
best_first_add (BestFirst *self, const SpaceOps *ops, bool usual, Newcomer child)
{
  NodeId id = self->nodes.length++;
  Stamps *node = node_at (self, ops, id);

  node->left = STILL_OPEN + (ops->undo ? MIN (child.move, ANY_MOVE) : ANY_MOVE);
  if (ops->estimate_bits) {
    node->values = usual ? child.g << ops->estimate_bits | child.h : child.g << self->h_bits | (child.h & self->h_mask);
  } else if (space_is_narrow (ops)) {
    node->born = self->base.steps;
    ((guint32 *) (node + 1))[0] = child.g;
    ((guint32 *) (node + 1))[1] = child.h;
  } else {
    node->born = self->base.steps;
    ((Cost *) (node + 1))[0] = child.g;
    ((Cost *) (node + 1))[1] = child.h;
  }
  memcpy (node_state (node, ops), child.state, space_state_size (self->base.space, ops));
  if (ops->dense)
    ((guint32 *) node_state (node, ops))[1] = table_unpack (&self->table, ops, *child.slot);
  *child.slot = table_pack (&self->table, ops, child.hash, id);
  if (ops->n_safe_moves)
    self->bars[child.hash] = usual ? COST_INFINITE - child.g : self->bar_top - (child.g & self->bar_mask);
  self->n_open++;
  return id;
}

/* `by` is the next node to be added, even if none is coming. */
TEMPLATE void
best_first_replace (BestFirst *self, Stamps *node, NodeId id)
{
  if (G_LIKELY (node_is_open (node))) {
    node->left = self->base.steps | REPLACED_BIT;
    self->n_open--;
  } else {
    node->left |= REPLACED_BIT;
    self->n_reopened++;
  }
  column_push (&self->replacements, Replacement) =
    (Replacement) { self->base.steps, id, self->nodes.length, self->n_reopened };
}

/* Whether a path of cost g takes the place of the node that its state has. */
TEMPLATE bool
best_first_supersedes (const BestFirst *self, const SpaceOps *ops, const Stamps *node, Cost g)
{
  const SearchOptions *options = &self->base.options;

  if (options->algorithm == ALGORITHM_BFS)
    return false;
  /* To go depth first, a state that waits lower in the stack has to come to its top. */
  if (options->algorithm == ALGORITHM_DFS && options->no_reopen)
    return node_is_open (node);
  return g < node_g (self, node, ops) && (node_is_open (node) || !options->no_reopen);
}

/* Gives a successor a node unless it is a dead end. false if the expansion must end here. */
TEMPLATE bool
best_first_queue (BestFirst *self, const SpaceOps *ops, bool usual, Newcomer child, NodeId old)
{
  Search *base = &self->base;

  if (G_UNLIKELY ((guint64) child.g + child.h > (guint64) self->ceiling)) {
    if (search_is_dead_end (base, child.g, child.h))
      return true;
    if (child.g > self->max_g || child.h > base->max_value) {
      search_stop_at (base, LIMIT_RANGE);
      return false;
    }
  }
  if (old != NO_NODE)
    best_first_replace (self, node_at (self, ops, old), old);

  NodeId id = best_first_add (self, ops, usual, child);
  queue_push (&self->queue, best_first_layout (self, ops, usual),
              usual ? (HeapEntry) { child.g + child.h, -child.g, id } : node_entry (self, id, child.g, child.h));
  if (!usual && G_UNLIKELY (base->options.test_on_generate) && ops->is_goal (base->space, child.state)) {
    self->early_goal = id;
    return false;
  }
  return true;
}

/* The move back to an open node's parent, whose state can never do better by it, or NO_MOVE. */
TEMPLATE guint32
best_first_way_back (const Space *space, const SpaceOps *ops, guint32 left)
{
  return ops->undo && left % (ANY_MOVE + 1) != ANY_MOVE ? ops->undo (space, left % (ANY_MOVE + 1)) : NO_MOVE;
}

/* Has the table's slots for a state's successors fetched, a little before it is likely to be expanded. */
TEMPLATE void
best_first_foresee (const BestFirst *self, const SpaceOps *ops, guint64 state, guint32 back)
{
  const Space *space = self->base.space;

  for (guint32 moves = ops->legal_moves (space, &state) & ~bit_of_move (back); moves; moves &= moves - 1) {
    guint64 next;
    ops->apply (space, &state, __builtin_ctz (moves), &next);
    table_prefetch (&self->table, ops, state_hash (space, ops, &next));
  }
}

/* Whether successors are cheap enough to be made twice. Such a space has at most 8 moves. */
TEMPLATE bool
best_first_foresees (const SpaceOps *ops)
{
  return ops->state_size == sizeof (guint64) && ops->legal_moves && ops->undo;
}

/* The rule for one path: a state has one node at a time. `child` lacks its slot, and its h if that is COST_UNKNOWN.
 * false if the expansion must end here. */
TEMPLATE bool
best_first_offer (BestFirst *self, const SpaceOps *ops, bool usual, const Stamps *parent, Newcomer child)
{
  NodeId old;

  child.slot = table_find (self, ops, child.state, child.hash, &old);
  if (old != NO_NODE && !best_first_supersedes (self, ops, node_at (self, ops, old), child.g))
    return true;
  if (child.h == COST_UNKNOWN && old != NO_NODE && self->base.informed)
    child.h = node_h (self, node_at (self, ops, old), ops);
  else if (child.h == COST_UNKNOWN)
    child.h = search_estimate_child (&self->base, ops, node_state (parent, ops), node_h (self, parent, ops), child.move,
                                     child.state);
  return best_first_queue (self, ops, usual, child, old);
}

/* All look-ups are begun before any is awaited, so that their cache misses overlap. */
TEMPLATE void
best_first_expand (BestFirst *self, const SpaceOps *ops, bool usual, const Stamps *parent, guint32 back)
{
  const Space *space = self->base.space;
  const void *state = node_state (parent, ops);
  gsize size = space_state_size (space, ops);
  MoveCursor all = moves_of (space, ops, state);
  guint n_successors = 0;
  guint32 move;

  for (MoveCursor moves = { all.left & ~(ops->legal_moves ? bit_of_move (back) : 0), all.count };
       moves_next (ops, &moves, &move);) {
    if (!ops->legal_moves && move == back)
      continue;

    void *next = self->next_states + n_successors * size;
    Cost cost = ops->apply (space, state, move, next);
    guint64 hash = state_hash (space, ops, next);
    table_prefetch (&self->table, ops, hash);
    self->successors[n_successors++] = (struct Successor) { cost, move, hash };
  }

  for (guint i = 0; i < n_successors; i++) {
    const struct Successor *successor = &self->successors[i];
    Newcomer child = { self->next_states + i * size,
                       successor->hash,
                       nullptr,
                       successor->move,
                       node_g (self, parent, ops) + successor->cost,
                       COST_UNKNOWN };

    if (!best_first_offer (self, ops, usual, parent, child)) {
      self->generated += moves_count_up_to (ops, all, child.move);
      return;
    }
  }
  self->generated += n_successors + (back != NO_MOVE);
}

/* The look-ups of these successors were foreseen. It is the turn of those whose own are likely to come next. */
TEMPLATE void
best_first_expand_foreseen (BestFirst *self, const SpaceOps *ops, bool usual, const Stamps *parent, guint32 back)
{
  const Space *space = self->base.space;
  const guint64 state = *(const guint64 *) node_state (parent, ops);
  Cost g = node_g (self, parent, ops);
  Cost h = node_h (self, parent, ops);
  MoveCursor all = moves_of (space, ops, &state);

  for (guint32 moves = all.left & ~bit_of_move (back); moves; moves &= moves - 1) {
    guint64 next;
    Newcomer child = { &next, .move = __builtin_ctz (moves), .h = COST_UNKNOWN };

    child.g = g + ops->apply (space, &state, child.move, &next);
    child.hash = state_hash (space, ops, &next);
    if (usual || self->base.informed) {
      child.h = ops->estimate_after (space, &state, h, child.move);
      if (child.h < h)
        best_first_foresee (self, ops, next, ops->undo (space, child.move));
    }
    if (G_UNLIKELY (!best_first_offer (self, ops, usual, parent, child))) {
      self->generated += moves_count_up_to (ops, all, child.move);
      return;
    }
  }
  self->generated += count_bits_of_byte (all.left);
}

/* The same rule, where most successors are old news: all are weighed at once, with no branch to mispredict. */
TEMPLATE void
best_first_expand_sifted (BestFirst *self, const SpaceOps *ops, bool usual, const Stamps *parent)
{
  Search *base = &self->base;
  const Space *space = base->space;
  guint32 state = *(const guint32 *) node_state (parent, ops);
  Cost parent_g = node_g (self, parent, ops);
  MoveCursor all = moves_of (space, ops, &state);
  guint32 better = 0;
  guint32 next;

  if (!usual && base->options.no_reopen)
    self->bars[state] = COST_INFINITE;
#pragma GCC unroll 8
  for (guint move = ops->n_safe_moves; move-- > 0;) {
    Cost cost = ops->apply (space, &state, move, &next);
    better = 2 * better + (COST_INFINITE - parent_g - cost > self->bars[next]);
  }
  for (better &= all.left; better; better &= better - 1) {
    guint32 move = __builtin_ctz (better);
    Cost g = parent_g + ops->apply (space, &state, move, &next);
    Newcomer child = { &next, next, &self->table.slots[next], move, g };

    child.h = usual ? ops->estimate (base->space, &next)
                    : search_estimate_child (base, ops, &state, node_h (self, parent, ops), move, &next);
    if (G_UNLIKELY (!best_first_queue (self, ops, usual, child, *child.slot - 1))) {
      self->generated += moves_count_up_to (ops, all, move);
      return;
    }
  }
  self->generated += count_bits_of_byte (all.left);
}

/* Whether k solutions are known that are all cheaper. */
TEMPLATE bool
best_first_has_k_below (const BestFirst *self, Cost cost)
{
  return self->k_best.length == self->base.n_wanted && cost > -self->k_best.entries[0].key;
}

/* The rule for k paths or walks: each way to a state is a node of its own. */
TEMPLATE void
best_first_expand_many (BestFirst *self, const SpaceOps *ops, bool usual, NodeId id, bool at_goal)
{
  Search *base = &self->base;
  Space *space = base->space;
  const Stamps *parent = node_at (self, ops, id);
  const guint32 state[] = { *(const guint32 *) node_state (parent, ops) };
  Cost parent_g = node_g (self, parent, ops);
  Cost parent_f = parent_g + node_h (self, parent, ops);
  /* The solution that a node stands for goes on in its first child of the same f. The others each begin a new one. */
  bool continued = at_goal;
  guint32 move;

  if (space->target == TARGET_SIMPLE_PATHS) {
    best_first_follow (self, self->trail, id, self->visits);
    space->on_path = self->visits;
    space->path_version++;
  }
  for (MoveCursor moves = moves_of (space, ops, state); moves_next (ops, &moves, &move);) {
    guint32 next[1];
    Cost g = parent_g + ops->apply (space, state, move, next);
    if (self->visits[*next] >= base->max_visits) {
      /* A walk's moves come best first, so the rest would be turned down as well. */
      if (self->drops_hopeless && space->target == TARGET_WALKS &&
          best_first_has_k_below (self, g + MIN (ops->estimate (space, next), base->max_value)))
        break;
      continue;
    }

    if (self->k_best.length == base->n_wanted)
      space->ceiling = -self->k_best.entries[0].key - g;
    Cost h = usual ? ops->estimate (space, next)
                   : search_estimate_child (base, ops, state, node_h (self, parent, ops), move, next);
    self->generated++;
    if (self->drops_hopeless && h != COST_INFINITE) {
      if (!continued && g + h == parent_f)
        continued = true;
      else if (best_first_has_k_below (self, g + h) || !best_first_admit (self, g + h))
        h = COST_INFINITE;
    }
    if (h == COST_INFINITE && self->drops_hopeless && space->target == TARGET_WALKS)
      break;
    if (!best_first_queue (self, ops, usual, (Newcomer) { next, *next, &self->table.slots[*next], ANY_MOVE, g, h },
                           NO_NODE))
      break;
  }
}

typedef struct {
  const BestFirst *search;
  const SpaceOps *ops;
} NodeStore;

TEMPLATE bool
best_first_wants (gconstpointer data, guint32 id)
{
  const NodeStore *store = data;
  const BestFirst *self = store->search;
  const SpaceOps *ops = store->ops;
  const Stamps *node = node_at (self, ops, id);

  /* The node's turn is near, so what its expansion reads is fetched now, along with that of its whole day. */
#pragma GCC unroll 4
  for (guint move = 0; move < MIN (ops->n_safe_moves, 4); move++) {
    guint32 next;
    ops->apply (self->base.space, node_state (node, ops), move, &next);
    __builtin_prefetch (&self->bars[next]);
    __builtin_prefetch (&self->table.slots[next]);
  }
  return node_is_open (node);
}

/* Clears the head of the queue of nodes that will never be selected, so that the end is known at the last step.
 * Where there are very many, it may leave `first_open` as NO_NODE, and must be called again before the next step. */
TEMPLATE void
best_first_settle (BestFirst *self, const SpaceOps *ops, bool usual)
{
  QueueLayout layout = best_first_layout (self, ops, usual);
  NodeStore store = { self, ops };
  guint n_cleared = 0;

  for (NodeId id; (id = queue_peek (&self->queue, layout, best_first_wants, &store)) != NO_NODE;
       queue_pop (&self->queue, layout)) {
    Stamps *node = node_at (self, ops, id);
    if (!node_is_open (node)) {
      if (G_LIKELY (++n_cleared != MOST_CLEARED) || ops->prepare)
        continue;
      if (self->n_open == 0)
        break;
      self->first_open = NO_NODE;
      return;
    }
    self->first_open = id;
    if (!best_first_may_want_many (ops) || self->base.space->target != TARGET_WALKS ||
        self->visits[*(guint32 *) node_state (node, ops)] < self->base.max_visits)
      return;
    best_first_replace (self, node, id);
  }
  self->base.status = SEARCH_UNSOLVABLE;
}

/* Nodes that have waited long are no longer in the caches. Those of a dive have been seen to as they were made. */
TEMPLATE void
best_first_look_down_queue (const BestFirst *self, const SpaceOps *ops, QueueLayout layout)
{
  const Stamps *coming = node_at (self, ops, queue_guess (&self->queue, layout, FORESEE_AHEAD));

  __builtin_prefetch (node_at (self, ops, queue_guess (&self->queue, layout, FETCH_AHEAD)));
  best_first_foresee (self, ops, *(const guint64 *) node_state (coming, ops),
                      node_is_open (coming) ? best_first_way_back (self->base.space, ops, coming->left) : NO_MOVE);
}

TEMPLATE void
best_first_step (BestFirst *self, const SpaceOps *ops, bool usual)
{
  Search *base = &self->base;
  const Space *space = base->space;
  QueueLayout layout = best_first_layout (self, ops, usual);
  NodeId id = usual ? NO_NODE : self->early_goal;

  if (G_LIKELY (id == NO_NODE)) {
    id = self->first_open;
    if (best_first_foresees (ops) && layout != QUEUE_HEAP && self->nodes.length - id > LONG_WAIT)
      best_first_look_down_queue (self, ops, layout);
    queue_pop (&self->queue, layout);
  }

  Stamps *node = node_at (self, ops, id);
  Cost g = node_g (self, node, ops);
  Cost f = usual ? g + node_h (self, node, ops) : search_priority (base, g, node_h (self, node, ops));
  guint32 back = best_first_way_back (space, ops, node->left);
  bool many = best_first_may_want_many (ops) && space->target != TARGET_ONE_PATH;
  bool at_goal = ops->is_goal (space, node_state (node, ops));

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
    Found found = { base->steps, g };
    g_array_append_val (base->found, found);
    if (base->found->len == base->n_wanted)
      base->status = SEARCH_SOLVED;
  }

  if (G_UNLIKELY (at_goal) && (base->status == SEARCH_SOLVED || space->target != TARGET_WALKS))
    self->n_unexpanded++;
  else if (many)
    best_first_expand_many (self, ops, usual, id, at_goal);
  else if (ops->n_safe_moves && (usual || space->engines))
    best_first_expand_sifted (self, ops, usual, node);
  else if (best_first_foresees (ops) && ops->estimate_after && layout != QUEUE_HEAP && (usual || space->engines))
    best_first_expand_foreseen (self, ops, usual, node, back);
  else
    best_first_expand (self, ops, usual, node, back);

  if (G_UNLIKELY (self->queue.failed))
    search_stop_at (base, LIMIT_MEMORY);
  if (base->status == SEARCH_RUNNING)
    best_first_settle (self, ops, usual);
  record->n_nodes = self->nodes.length;
  if ((base->steps & self->tally_mask) == 0)
    column_push (&self->tallies, guint32) = self->generated;
  self->peak_open = MAX (self->peak_open, self->n_open);
}

TEMPLATE void
best_first_loop (BestFirst *self, guint64 until, const SpaceOps *ops, bool usual)
{
  while (self->base.steps < until && self->nodes.length < self->node_room && self->first_open != NO_NODE &&
         self->base.status == SEARCH_RUNNING)
    best_first_step (self, ops, usual);
}

/* Steps until `until`, the end, or the storage has to grow. */
TEMPLATE void
best_first_run (BestFirst *self, guint64 until, const SpaceOps *ops, bool specialized)
{
  until = MIN (until, self->step_room);
  if (specialized && ops->favours_astar && self->usual)
    best_first_loop (self, until, ops, true);
  else
    best_first_loop (self, until, ops, false);
}
