/* Sets up a best-first search and grows its storage within the budget. */
#include "search/best-first-template.h"

/* The table holds ids + 1 in the bits of its mask, and a step must leave REPLACED_BIT free. */
constexpr guint MOST_NODES = 1U << 30;
/* Moving so many nodes to a larger table takes about as long as one step. */
constexpr int MIGRATIONS_PER_STEP = 16;
constexpr int MIGRATION_BATCH = 32;
/* The system clears so many slots in about the time of one move. */
constexpr int SLOTS_PER_MIGRATION = 16;
constexpr int SLOTS_PER_PAGE = 1024;

guint64
best_first_get_memory (const BestFirst *self)
{
  const Space *space = self->base.space;
  guint64 n_slots = space->ops->dense ? space->n_states : (guint64) self->table.mask + 1;

  return (guint64) self->nodes.length * self->nodes.item_size + (guint64) self->steps.length * sizeof (StepRecord) +
         (guint64) self->replacements.length * sizeof (Replacement) +
         (n_slots + self->layers.length + self->tallies.length + self->births.length) * sizeof (guint32) +
         (self->bars ? n_slots * sizeof (Cost) : 0) + queue_get_memory (&self->queue);
}

guint32
best_first_find_birth (const BestFirst *self, NodeId id)
{
  const Column *births = &self->births;
  guint32 block = id / NODE_BLOCK;
  guint32 low = births->length ? column_index (births, guint32, MIN (block, births->length - 1)) : 0;
  guint32 high = block + 1 < births->length ? column_index (births, guint32, block + 1) : self->base.steps;

  while (low < high) {
    guint32 middle = low + (high - low) / 2;
    if (step_at (self, middle)->n_nodes <= id)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static bool
record_births (BestFirst *self)
{
  if (!column_reserve (&self->births, self->nodes.length / NODE_BLOCK + 1))
    return false;
  while (self->births.length * NODE_BLOCK < self->nodes.length) {
    guint32 step = best_first_find_birth (self, self->births.length * NODE_BLOCK);
    column_push (&self->births, guint32) = step;
  }
  return true;
}

void
best_first_follow (const BestFirst *self, GArray *lineage, NodeId id, guint32 *on_path)
{
  const SpaceOps *ops = self->base.space->ops;
  g_autoptr (GArray) fresh = g_array_new (false, false, sizeof (NodeId));

  /* Ids rise along a path, so the two paths can be merged from their ends to where they meet. */
  for (;;) {
    NodeId last = lineage->len ? g_array_index (lineage, NodeId, lineage->len - 1) : NO_NODE;
    if (last == id)
      break;
    if (last != NO_NODE && last > id) {
      if (on_path)
        on_path[*(guint32 *) node_state (node_at (self, ops, last), ops)] = 0;
      g_array_set_size (lineage, lineage->len - 1);
    } else {
      g_array_append_val (fresh, id);
      id = node_parent (self, id);
    }
  }
  for (guint i = fresh->len; i-- > 0;) {
    NodeId next = g_array_index (fresh, NodeId, i);
    g_array_append_val (lineage, next);
    if (on_path)
      on_path[*(guint32 *) node_state (node_at (self, ops, next), ops)] = 1;
  }
}

bool
best_first_admit (BestFirst *self, Cost cost)
{
  Heap *best = &self->k_best;

  if (best->length == self->base.n_wanted) {
    Cost worst = -best->entries[0].key;
    /* Simple paths of equal cost have an order, in which this one may come first. Walks have none. */
    if (cost >= worst)
      return cost == worst && self->base.space->target == TARGET_SIMPLE_PATHS;
    heap_pop (best);
  }
  heap_push (best, (HeapEntry){ .key = -cost });
  return true;
}

static int
compare_states (gconstpointer data, guint32 a, guint32 b)
{
  const BestFirst *self = data;
  const Space *space = self->base.space;
  const SpaceOps *ops = space->ops;

  return ops->compare (space, node_state (node_at (self, ops, a), ops), node_state (node_at (self, ops, b), ops));
}

/* Paths go by the two states at which they part. */
static int
compare_paths (gconstpointer data, guint32 a, guint32 b)
{
  const BestFirst *self = data;
  NodeId below_a = NO_NODE;
  NodeId below_b = NO_NODE;

  while (a != b) {
    if (a > b) {
      below_a = a;
      a = node_parent (self, a);
    } else {
      below_b = b;
      b = node_parent (self, b);
    }
  }
  return below_a == NO_NODE || below_b == NO_NODE ? 0 : compare_states (self, below_a, below_b);
}

/* A weight such as 1.1 multiplies the number of buckets, which only a small puzzle's short paths can afford. */
static bool
has_few_keys (const Search *base)
{
  if (best_first_foresees (base->space->ops) && base->g_factor > 1)
    return base->g_factor + base->h_factor <= 32 && base->h_factor >= base->g_factor;
  return base->g_factor == 1 && base->h_factor <= 4;
}

static void
set_up_queue (BestFirst *self)
{
  const Search *base = &self->base;
  TieBreak ties = base->options.tie_break;
  Queue *queue = &self->queue;

  self->tie_factor = (ties == TIE_LOW_G) - (ties == TIE_HIGH_G);
  /* Where f is g, g breaks no tie. */
  if (base->options.algorithm == ALGORITHM_DIJKSTRA)
    self->tie_factor = 0;
  queue->negative_ties = self->tie_factor < 0;
  queue->heap.order.id_flip = ties == TIE_HIGH_G || ties == TIE_LIFO ? G_MAXUINT32 : 0;
  if (ties == TIE_NAME) {
    queue->heap.order.compare = base->space->target == TARGET_SIMPLE_PATHS ? compare_paths : compare_states;
    queue->heap.order.data = self;
  }

  if (base->options.algorithm == ALGORITHM_BFS)
    queue->layout = QUEUE_FIFO;
  else if (base->space->ops->unit_cost && !base->space->ops->dense && ties != TIE_NAME && has_few_keys (base))
    queue->layout = QUEUE_BUCKETS;
  else
    queue->layout = QUEUE_HEAP;

  if (base->options.algorithm != ALGORITHM_DFS) {
    self->g_weight = base->g_factor;
    self->h_weight = base->h_factor;
  }
  /* Where f can fall, as under a weight, most entries are due at once. */
  if (queue->layout == QUEUE_HEAP && base->space->dear_move > 0 && self->g_weight >= MAX (self->h_weight, 1))
    calendar_init (&queue->calendar,
                   MIN (base->space->dear_move, base->max_value) * self->g_weight * (base->informed ? 2 : 1));
}

static void
set_up_values (BestFirst *self)
{
  const Search *base = &self->base;
  const Space *space = base->space;
  bool by_g = base->options.algorithm != ALGORITHM_BFS && !(base->by_depth && base->options.no_reopen);
  const SearchOptions *options = &base->options;

  self->usual = options->algorithm == ALGORITHM_ASTAR && options->weight == WEIGHT_ONE &&
                options->tie_break == TIE_HIGH_G && !options->test_on_generate && !options->no_reopen;
  self->h_bits = base->informed ? space->ops->estimate_bits : 0;
  self->h_mask = base->by_depth ? G_MAXUINT32 : (1U << self->h_bits) - 1;
  self->max_g = self->h_bits ? G_MAXUINT32 >> self->h_bits : base->max_value;
  self->ceiling = space->cost_limit > 0 ? MIN (space->cost_limit, self->max_g) : self->max_g;
  self->bar_top = by_g || base->options.algorithm == ALGORITHM_BFS ? COST_INFINITE : 0;
  self->bar_mask = by_g ? -1 : 0;
  self->tally_mask = space->target == TARGET_ONE_PATH ? 31 : 0;
}

static bool
table_init (StateTable *table, guint64 n_slots)
{
  gsize group_size = GROUP_SLOTS * sizeof (guint32);
  guint8 *block = g_try_malloc0 (n_slots * sizeof (guint32) + group_size);

  if (block == nullptr)
    return false;
  memory_advise_huge (block, n_slots * sizeof (guint32));
  *table = (StateTable){ (guint32 *) (block + -(guintptr) block % group_size), n_slots - 1,
                         64 - __builtin_ctzll (n_slots / GROUP_SLOTS), block };
  return true;
}

/* How many nodes a hashed table takes before it is too full. */
static guint32
table_capacity (const StateTable *table)
{
  return table->mask / 4 * 3;
}

TEMPLATE void
move_nodes (BestFirst *self, NodeId end, gsize state_size)
{
  const StateTable table = self->next_table;
  const Column nodes = self->nodes;
  gsize header_size = node_header_size (self->base.space->ops);
  NodeId first = self->n_migrated;
  guint64 hashes[MIGRATION_BATCH];

  /* A node's group is fetched a batch before the node goes into it. */
  for (NodeId coming = first; coming < end + MIGRATION_BATCH; coming++) {
    guint64 *hash = &hashes[coming % MIGRATION_BATCH];
    NodeId id = coming - MIGRATION_BATCH;

    if (coming >= first + MIGRATION_BATCH &&
        !(((Stamps *) column_at (&nodes, nodes.item_size, id))->left & REPLACED_BIT)) {
      guint32 *group = table_home (&table, *hash);
      guint n_used;
      while (G_UNLIKELY ((n_used = group_count (&table, group, 0).n_used) == GROUP_SLOTS))
        group = table_next_group (&table, group);
      group[n_used] = table_tag (&table, *hash) | (id + 1);
    }
    if (coming < end) {
      *hash = hash_words ((guint8 *) column_at (&nodes, nodes.item_size, coming) + header_size, state_size);
      __builtin_prefetch (table_home (&table, *hash), 1);
    }
  }
  self->n_migrated = end;
}

/* Moves up to `most` nodes to the larger table, and puts it to use once it has all. */
static void
migrate (BestFirst *self, guint64 most)
{
  const Space *space = self->base.space;
  StateTable *table = &self->next_table;
  guint32 end = MIN (self->nodes.length, self->n_migrated + most);

  /* The system makes a page when it is first written. Left to the nodes, which fall at random, that would be all the
   * pages within the first call. */
  guint64 n_slots = (guint64) table->mask + 1;
  guint64 reach = self->n_touched + MIN (most, n_slots) * SLOTS_PER_MIGRATION;
  for (; self->n_touched < MIN (reach, n_slots); self->n_touched += SLOTS_PER_PAGE)
    ((volatile guint32 *) table->slots)[self->n_touched] = 0;
  if (self->n_touched < n_slots)
    return;

  if (space->state_size == sizeof (guint64))
    move_nodes (self, end, sizeof (guint64));
  else
    move_nodes (self, end, space->state_size);
  if (self->n_migrated == self->nodes.length) {
    g_free (self->table.block);
    self->table = *table;
    *table = (StateTable){};
  }
}

/* Makes room for the next few steps, begins a larger table, or stops the search. When it is called depends only on
 * the run so far, so the step at which memory runs out is the same however the steps were split. */
static void
grow (BestFirst *self)
{
  Search *base = &self->base;
  const Space *space = base->space;
  guint64 memory = best_first_get_memory (self);
  guint64 most_moves = space->max_moves;
  guint64 more = CLAMP (self->nodes.length / 16, 64, 16384);

  if (self->nodes.length + more + most_moves > MOST_NODES || self->generated + (more + 1) * most_moves > G_MAXUINT32) {
    more = 1;
    if (self->nodes.length + more + most_moves > MOST_NODES || self->generated + most_moves > G_MAXUINT32) {
      search_stop_at (base, LIMIT_RANGE);
      return;
    }
  }

  guint32 n_nodes = self->nodes.length + more + most_moves;
  if (!space->ops->dense && n_nodes > table_capacity (&self->table)) {
    guint64 n_slots = 2 * ((guint64) self->table.mask + 1);
    self->n_migrated = self->n_touched = 0;
    if (memory + n_slots * sizeof (guint32) > base->options.max_memory || !table_init (&self->next_table, n_slots))
      search_stop_at (base, LIMIT_MEMORY);
    return;
  }

  /* A search for walks may drop any number of nodes in one step. Otherwise each replacement brings a new node. */
  guint32 n_replacements =
    space->target == TARGET_WALKS ? n_nodes : self->replacements.length + (n_nodes - self->nodes.length);
  if (memory + (more + most_moves) * self->nodes.item_size + more * sizeof (StepRecord) > base->options.max_memory ||
      !column_reserve (&self->nodes, n_nodes) || !column_reserve (&self->steps, self->steps.length + more) ||
      !column_reserve (&self->layers, self->layers.length + more) ||
      !column_reserve (&self->tallies, self->tallies.length + more / (self->tally_mask + 1) + 1) ||
      (space->ops->estimate_bits && !record_births (self)) || !column_reserve (&self->replacements, n_replacements)) {
    search_stop_at (base, LIMIT_MEMORY);
    return;
  }
  self->node_room = self->nodes.length + more;
  self->step_room = base->steps + more;
}

void
best_first_advance (Search *search, guint64 until)
{
  BestFirst *self = (BestFirst *) search;
  const Space *space = search->space;

  while (search->status == SEARCH_RUNNING && search->steps < until) {
    if (self->first_open == NO_NODE) {
      best_first_settle (self, space->ops, false);
      return;
    }
    if (self->next_table.slots) {
      migrate (self, MIN (until - search->steps, MOST_NODES) * MIGRATIONS_PER_STEP);
      return;
    }
    if (self->nodes.length >= self->node_room || search->steps >= self->step_room)
      grow (self);
    else if (space->engines)
      space->engines->best_first (self, until);
    else
      best_first_run (self, until, space->ops, false);
  }
}

static void
queue_start (BestFirst *self)
{
  Search *base = &self->base;
  Space *space = base->space;
  const SpaceOps *ops = space->ops;
  guint64 hash = state_hash (space, ops, space->start);

  space->on_path = self->visits;
  space->path_version++;
  Cost h = self->start_h = search_estimate_start (base);
  best_first_add (
    self, ops, false,
    (Newcomer){ space->start, hash, table_find (self, ops, space->start, hash, &(NodeId){}), ANY_MOVE, 0, h });
  queue_push (&self->queue, self->queue.layout, node_entry (self, 0, 0, h > base->max_value ? 0 : h));
  queue_peek (&self->queue, self->queue.layout, best_first_wants, &(NodeStore){ self, ops });
  column_push (&self->steps, StepRecord) = (StepRecord){ .selected = 0, .n_nodes = 1 };
  column_push (&self->tallies, guint32) = 0;
  self->peak_open = 1;
  if (self->drops_hopeless && base->status == SEARCH_RUNNING &&
      !(space->skip_empty_walk && ops->is_goal (space, space->start)))
    best_first_admit (self, h);
}

Search *
best_first_new (Space *space, const SearchOptions *options)
{
  BestFirst *self = g_new0 (BestFirst, 1);
  Search *base = &self->base;

  search_init (base, &best_first_class, space, options);
  self->nodes.item_size = node_size (space, space->ops);
  self->steps.item_size = sizeof (StepRecord);
  self->replacements.item_size = sizeof (Replacement);
  self->layers.item_size = sizeof (guint32);
  self->tallies.item_size = sizeof (guint32);
  self->births.item_size = sizeof (guint32);
  self->last_f = -1;
  self->early_goal = NO_NODE;
  self->next_states = g_malloc_n (space->max_moves + 1, space->state_size);
  self->successors = g_new (struct Successor, space->max_moves + 1);
  self->lineage = g_array_new (false, false, sizeof (NodeId));
  self->trail = g_array_new (false, false, sizeof (NodeId));
  self->oldest_selected = g_array_new (false, false, sizeof (NodeId));
  if (space->target != TARGET_ONE_PATH) {
    self->visits = g_new0 (guint32, space->n_states);
    self->drops_hopeless = space->exact && options->algorithm == ALGORITHM_ASTAR && options->weight == WEIGHT_ONE;
  }
  set_up_queue (self);
  set_up_values (self);

  if (space->ops->dense)
    self->table.slots = memory_take_zeroed (space->n_states * sizeof (guint32));
  else
    table_init (&self->table, 1024);
  if (space->ops->n_safe_moves)
    self->bars = memory_take_zeroed (space->n_states * sizeof (Cost));
  if (self->table.slots == nullptr || (space->ops->n_safe_moves && self->bars == nullptr) ||
      !column_reserve (&self->nodes, 1) || !column_reserve (&self->steps, 1) || !column_reserve (&self->tallies, 1))
    g_error ("out of memory");
  queue_start (self);
  return base;
}

/* Only the states of nodes have been written to. */
TEMPLATE void
give_back_by_state (const BestFirst *self, void *items, gsize item_size)
{
  const Space *space = self->base.space;
  gsize size = space->n_states * item_size;

  if (items == nullptr)
    return;
  if (size <= MOST_A_SPARE && self->nodes.length > size / 64) {
    memset (items, 0, size);
  } else if (size <= MOST_A_SPARE) {
    for (NodeId id = 0; id < self->nodes.length; id++)
      memset ((guint8 *) items + *(guint32 *) node_state (node_at (self, space->ops, id), space->ops) * item_size, 0,
              item_size);
  }
  memory_give_back (items, size);
}

void
best_first_free (Search *search)
{
  BestFirst *self = (BestFirst *) search;

  if (search->space->ops->dense) {
    give_back_by_state (self, self->table.slots, sizeof (guint32));
    give_back_by_state (self, self->bars, sizeof (Cost));
  } else {
    g_free (self->table.block);
  }
  column_clear (&self->nodes);
  column_clear (&self->steps);
  column_clear (&self->replacements);
  column_clear (&self->layers);
  column_clear (&self->tallies);
  column_clear (&self->births);
  queue_clear (&self->queue);
  heap_clear (&self->k_best);
  g_free (self->next_table.block);
  g_free (self->next_states);
  g_free (self->successors);
  g_free (self->visits);
  g_array_unref (self->trail);
  g_array_unref (self->lineage);
  g_array_unref (self->oldest_selected);
  g_free (self);
}
