#include "search/search-private.h"

#include "search/memory.h"

#include <math.h>

Path *
path_new (guint length, guint state_size, Cost cost)
{
  Path *self = g_new (Path, 1);
  *self = (Path){ length, state_size, g_malloc_n (length, state_size), cost };
  return self;
}

void
path_free (Path *self)
{
  g_free (self->states);
  g_free (self);
}

static SearchOptions
options_in_force (const Space *space, SearchOptions options)
{
  if (algorithm_get_info (options.algorithm)->priority != PRIORITY_G_PLUS_H)
    options.weight = WEIGHT_ONE;
  if (options.max_memory == 0)
    options.max_memory = machine_memory () / 4;
  if (space->target != TARGET_ONE_PATH)
    options.test_on_generate = false;
  /* Under a limit on the cost, a state closed by a long way round could hide the only solution. */
  if (space->cost_limit > 0)
    options.no_reopen = false;
  if (options.algorithm == ALGORITHM_BFS) {
    options.tie_break = TIE_FIFO;
    options.no_reopen = true;
  } else if (options.algorithm == ALGORITHM_DFS) {
    options.tie_break = TIE_LIFO;
    options.no_reopen = space->cost_limit == 0;
  }
  return options;
}

void
search_init (Search *self, const SearchClass *class, Space *space, const SearchOptions *options)
{
  Priority priority = algorithm_get_info (options->algorithm)->priority;

  self->class = class;
  self->space = space;
  self->options = options_in_force (space, *options);
  self->informed = algorithm_is_informed (options->algorithm);
  self->by_depth = priority == PRIORITY_DEPTH;

  Cost divisor = cost_common_divisor (WEIGHT_ONE, self->options.weight);
  self->g_factor = priority == PRIORITY_G || priority == PRIORITY_G_PLUS_H ? WEIGHT_ONE / divisor : 0;
  self->h_factor = self->options.weight / divisor;
  self->f_unit = self->by_depth ? 1 : space->unit * MAX (self->g_factor, 1);
  self->max_value = space_is_narrow (space->ops) ? G_MAXINT32 : G_MAXINT64 / 2 / (self->g_factor + self->h_factor);

  self->n_wanted = space->target == TARGET_ONE_PATH ? 1 : space->k;
  self->max_visits = space->target == TARGET_WALKS ? space->k + !!space->skip_empty_walk : 1;
  self->found = g_array_new (false, false, sizeof (Found));
}

void
search_stop_at (Search *self, SearchLimit limit)
{
  self->status = SEARCH_LIMIT;
  self->limit = limit;
}

Cost
search_estimate_start (Search *self)
{
  Space *space = self->space;
  Cost h = self->informed ? space->ops->estimate (space, space->start) : 0;

  if (space->failure)
    search_stop_at (self, LIMIT_HEURISTIC);
  else if (space->unsolvable || search_is_dead_end (self, 0, h))
    self->status = SEARCH_UNSOLVABLE;
  else if (h > self->max_value)
    search_stop_at (self, LIMIT_RANGE);
  return h;
}

void
search_set_values (const Search *self, Node *node, Cost g, Cost h)
{
  double unit = (double) self->space->unit;

  node->g = (double) g / unit;
  if (h > self->max_value) {
    node->h = node->f = INFINITY;
  } else {
    node->h = self->informed ? (double) h / unit : 0;
    node->f = (double) search_priority (self, g, h) / (double) self->f_unit;
  }
}

Search *
search_new (Space *space, const SearchOptions *options)
{
  return algorithm_get_info (options->algorithm)->iterative ? depth_first_new (space, options)
                                                            : best_first_new (space, options);
}

void
search_free (Search *self)
{
  g_array_unref (self->found);
  self->class->free (self);
}

/* Takes a step only once all its successors have their estimates, so that none is ever left half done. */
static void
advance_with_care (Search *self, guint64 until)
{
  Space *space = self->space;
  const SpaceOps *ops = space->ops;
  g_autofree guint8 *successors = g_malloc_n (space->max_moves + 1, space->state_size);
  Readiness readiness = READINESS_READY;

  for (guint64 turns = until - self->steps; turns > 0 && readiness == READINESS_READY && self->status == SEARCH_RUNNING;
       turns--) {
    const void *state = self->class->peek (self);
    gsize count = 0;
    guint32 move;

    if (space->target == TARGET_WALKS || !ops->is_goal (space, state))
      for (MoveCursor moves = moves_of (space, ops, state); moves_next (ops, &moves, &move);)
        ops->apply (space, state, move, successors + count++ * space->state_size);
    readiness = ops->prepare (space, successors, count);
    if (readiness == READINESS_FAILED)
      search_stop_at (self, LIMIT_HEURISTIC);
    else if (readiness == READINESS_READY && !algorithm_get_info (self->options.algorithm)->iterative &&
             space->memory > self->options.max_memory / 2)
      search_stop_at (self, LIMIT_MEMORY);
    else if (readiness == READINESS_READY)
      self->class->advance (self, self->steps + 1);
  }
}

SearchStatus
search_advance (Search *self, guint64 budget)
{
  guint64 most = self->options.max_steps ? self->options.max_steps : G_MAXUINT64;

  if (self->status == SEARCH_RUNNING && budget > 0)
    (self->space->ops->prepare ? advance_with_care
                               : self->class->advance) (self, self->steps + MIN (budget, most - self->steps));
  if (self->status == SEARCH_RUNNING && self->steps == most)
    search_stop_at (self, LIMIT_STEPS);
  return self->status;
}

SearchStatus
search_advance_to (Search *self, guint64 step)
{
  while (self->status == SEARCH_RUNNING && self->steps < step)
    search_advance (self, step - self->steps);
  return self->status;
}

SearchStatus
search_get_status (const Search *self)
{
  return self->status;
}

SearchLimit
search_get_limit (const Search *self)
{
  return self->limit;
}

guint64
search_get_steps (const Search *self)
{
  return self->steps;
}

SearchTotals
search_get_totals (const Search *self)
{
  return self->class->get_totals (self);
}

const SearchOptions *
search_get_options (const Search *self)
{
  return &self->options;
}

bool
search_is_optimal (const Search *self)
{
  const SearchOptions *options = &self->options;
  const Space *space = self->space;

  switch (options->algorithm) {
  case ALGORITHM_BFS:
  case ALGORITHM_IDDFS:
    return space->uniform;
  case ALGORITHM_DIJKSTRA:
    return !options->test_on_generate || space->uniform;
  case ALGORITHM_ASTAR:
  case ALGORITHM_IDASTAR:
    if (!space->admissible || options->weight > WEIGHT_ONE || options->test_on_generate)
      return false;
    if (options->algorithm == ALGORITHM_IDASTAR || space->consistent || space->target == TARGET_SIMPLE_PATHS)
      return true;
    return space->target == TARGET_ONE_PATH && !options->no_reopen;
  default:
    return false;
  }
}

guint
search_count_found (const Search *self, guint64 step)
{
  guint count = 0;

  for (guint most = self->found->len; count < most;) {
    guint middle = count + (most - count) / 2;
    if (search_get_found_step (self, middle) <= step)
      count = middle + 1;
    else
      most = middle;
  }
  return count;
}

guint64
search_get_found_step (const Search *self, guint index)
{
  return g_array_index (self->found, Found, index).step;
}

double
search_get_found_cost (const Search *self, guint index)
{
  return (double) g_array_index (self->found, Found, index).cost / (double) self->space->unit;
}

Path *
search_dup_found_path (const Search *self, guint index)
{
  return self->class->dup_found_path (self, index);
}

guint
search_count_layers (const Search *self, guint64 step)
{
  return self->class->count_layers (self, MIN (step, self->steps));
}

Layer
search_get_layer (const Search *self, guint index)
{
  return self->class->get_layer (self, index);
}

double
search_sample_f (Search *self, guint64 step)
{
  return self->class->sample_f (self, step);
}

void
search_show (Search *self, guint64 step)
{
  g_assert (step <= self->steps);
  self->shown = step;
}

guint64
search_get_shown (const Search *self)
{
  return self->shown;
}

SearchCounts
search_get_counts (Search *self)
{
  return self->class->get_counts (self);
}

NodeId
search_get_current (Search *self)
{
  return self->class->get_current (self);
}

Node
search_get_node (Search *self, NodeId id)
{
  return self->class->get_node (self, id);
}

bool
search_has_node (Search *self, NodeId id)
{
  return self->class->has_node (self, id);
}

const NodeId *
search_get_lineage (Search *self, guint *length)
{
  return self->class->get_lineage (self, length);
}

guint
search_get_children (Search *self, NodeId id, NodeId *first)
{
  return self->class->get_children (self, id, first);
}

NodeId
search_find (Search *self, const void *state)
{
  return self->class->find (self, state);
}

guint
search_list_open (Search *self, NodeId *ids, guint most)
{
  return most ? self->class->list_open (self, ids, most) : 0;
}

guint
search_list_closed (Search *self, NodeId *ids, guint most)
{
  return self->class->list_closed (self, ids, most);
}

guint64
search_find_selection (Search *self, NodeId id)
{
  return self->class->find_selection (self, id);
}
