/* Sets up a best-first search and grows its storage within the budget. */
#include "search/best-first-template.h"

/* The table holds ids + 1 in the bits of its mask, and a step must leave REPLACED_BIT free. */
#define MOST_NODES (1U << 30)
/* Moving so many nodes to a larger table takes about as long as one step. */
#define MIGRATIONS_PER_STEP 16
#define MIGRATION_BATCH 32
/* The system clears so many slots in about the time of one move. */
#define SLOTS_PER_MIGRATION 16
#define SLOTS_PER_PAGE 1024

guint64
best_first_get_memory (const BestFirst *self)
{
  const Space *space = self->base.space;
  guint64 n_slots = space->ops->dense ? space->n_states : (guint64) self->table.mask + 1;

  return (guint64) self->nodes.length * self->nodes.item_size + (guint64) self->steps.length * sizeof (StepRecord) +
         (guint64) self->replacements.length * sizeof (Replacement) +
         (n_slots + self->layers.length) * sizeof (guint32) + queue_get_memory (&self->queue);
}

void
best_first_follow (const BestFirst *self, GArray *lineage, NodeId id, guint32 *on_path)
{
  const SpaceOps *ops = self->base.space->ops;
  g_autoptr (GArray) fresh = g_array_new (FALSE, FALSE, sizeof (NodeId));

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

gboolean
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
  return TRUE;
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
  else if (base->space->ops->unit_cost && !base->space->ops->dense && ties != TIE_NAME && base->g_factor == 1 &&
           base->h_factor <= 4)
    queue->layout = QUEUE_BUCKETS;
  else
    queue->layout = QUEUE_HEAP;
}

static gboolean
table_init (StateTable *table, guint64 n_slots)
{
  table->slots = g_try_new0 (guint32, n_slots);
  table->mask = n_slots - 1;
  if (table->slots)
    memory_advise_huge (table->slots, n_slots * sizeof (guint32));
  return table->slots != NULL;
}

/* How many nodes a hashed table takes before it is too full. */
static guint32
table_capacity (const StateTable *table)
{
  return table->mask / 4 * 3;
}

/* Moves up to `most` nodes to the larger table, and puts it to use once it has all. */
static void
migrate (BestFirst *self, guint64 most)
{
  const Space *space = self->base.space;
  const SpaceOps *ops = space->ops;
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

  while (self->n_migrated < end) {
    guint64 hashes[MIGRATION_BATCH];
    guint n = MIN (MIGRATION_BATCH, end - self->n_migrated);

    for (guint i = 0; i < n; i++) {
      hashes[i] = state_hash (space, ops, node_state (node_at (self, ops, self->n_migrated + i), ops));
      __builtin_prefetch (table_home (table, ops, hashes[i]), 1);
    }
    for (guint i = 0; i < n; i++, self->n_migrated++) {
      if (node_at (self, ops, self->n_migrated)->born & REPLACED_BIT)
        continue;
      guint32 index = table_home (table, ops, hashes[i]) - table->slots;
      while (table->slots[index] != 0)
        index = (index + 1) & table->mask;
      table->slots[index] = table_pack (table, ops, hashes[i], self->n_migrated);
    }
  }
  if (self->n_migrated == self->nodes.length) {
    g_free (self->table.slots);
    self->table = *table;
    *table = (StateTable){ 0 };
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
      !column_reserve (&self->replacements, n_replacements)) {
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
    if (self->next_table.slots) {
      migrate (self, MIN (until - search->steps, MOST_NODES) * MIGRATIONS_PER_STEP);
      return;
    }
    if (self->nodes.length >= self->node_room || search->steps >= self->step_room)
      grow (self);
    else if (space->engines)
      space->engines->best_first (self, until);
    else
      best_first_run (self, until, space->ops);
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
  Cost h = search_estimate_start (base);
  best_first_add (self, ops, space->start, hash, table_find (self, ops, space->start, hash), 0, h);
  queue_push (&self->queue, node_entry (self, 0, 0, h > base->max_value ? 0 : h));
  column_push (&self->steps, StepRecord) = (StepRecord){ .selected = 0, .n_nodes = 1 };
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
  self->last_f = -1;
  self->early_goal = NO_NODE;
  self->next_states = g_malloc_n (space->max_moves + 1, space->state_size);
  self->successors = g_new (struct Successor, space->max_moves + 1);
  self->lineage = g_array_new (FALSE, FALSE, sizeof (NodeId));
  self->trail = g_array_new (FALSE, FALSE, sizeof (NodeId));
  self->oldest_selected = g_array_new (FALSE, FALSE, sizeof (NodeId));
  if (space->target != TARGET_ONE_PATH) {
    self->visits = g_new0 (guint32, space->n_states);
    self->drops_hopeless = space->exact && options->algorithm == ALGORITHM_ASTAR && options->weight == WEIGHT_ONE;
  }
  set_up_queue (self);

  /* A dense table is left in small pages: a short search touches few of them. */
  if (space->ops->dense)
    self->table.slots = g_new0 (guint32, space->n_states);
  if ((!space->ops->dense && !table_init (&self->table, 1024)) || !column_reserve (&self->nodes, 1) ||
      !column_reserve (&self->steps, 1))
    g_error ("out of memory");
  queue_start (self);
  return base;
}

void
best_first_free (Search *search)
{
  BestFirst *self = (BestFirst *) search;

  column_clear (&self->nodes);
  column_clear (&self->steps);
  column_clear (&self->replacements);
  column_clear (&self->layers);
  queue_clear (&self->queue);
  heap_clear (&self->k_best);
  g_free (self->table.slots);
  g_free (self->next_table.slots);
  g_free (self->next_states);
  g_free (self->successors);
  g_free (self->visits);
  g_array_unref (self->trail);
  g_array_unref (self->lineage);
  g_array_unref (self->oldest_selected);
  g_free (self);
}
