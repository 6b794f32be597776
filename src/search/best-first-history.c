/* Answers questions about any step of a best-first search from its stamps. */
#include "search/best-first-open.h"

constexpr int GLIMPSE_AHEAD = 16;

static const Replacement *
replacement_at (const BestFirst *self, guint32 index)
{
  return &column_index (&self->replacements, Replacement, index);
}

static guint32
count_shown_nodes (const BestFirst *self)
{
  return step_at (self, self->base.shown)->n_nodes;
}

/* The node of the same state that was queued before this one, or NO_NODE. */
static inline NodeId
previous_node (const BestFirst *self, const SpaceOps *ops, NodeId id)
{
  if (ops->dense)
    return ((const guint32 *) node_state (node_at (self, ops, id), ops))[1];

  guint32 count = column_count_up_to (&self->replacements, G_STRUCT_OFFSET (Replacement, by), id);
  return count > 0 && replacement_at (self, count - 1)->by == id ? replacement_at (self, count - 1)->old : NO_NODE;
}

static NodeId
find (Search *search, const void *state)
{
  const BestFirst *self = (BestFirst *) search;
  const SpaceOps *ops = search->space->ops;
  guint32 n_nodes = count_shown_nodes (self);
  NodeId id;

  table_find (self, ops, state, state_hash (search->space, ops, state), &id);
  /* Among k paths a state's nodes are many, and the way back from its latest may be long. */
  if (search->space->target != TARGET_ONE_PATH && id != NO_NODE && id >= n_nodes && n_nodes < self->nodes.length / 64) {
    for (id = n_nodes - 1; id != NO_NODE; id--)
      if (*(const guint32 *) node_state (node_at (self, ops, id), ops) == *(const guint32 *) state)
        break;
  }
  while (id != NO_NODE && id >= n_nodes)
    id = previous_node (self, ops, id);
  return id;
}

static Node
get_node (Search *search, NodeId id)
{
  const BestFirst *self = (BestFirst *) search;
  const SpaceOps *ops = search->space->ops;
  const Stamps *stamps = node_at (self, ops, id);
  guint32 born = node_born (self, id);
  Node node = { id, id == 0 ? NO_NODE : step_at (self, born)->selected, node_state (stamps, ops),
                .generated_at = born };

  search_set_values (search, &node, node_g (self, stamps, ops), id == 0 ? self->start_h : node_h (self, stamps, ops));
  if (node_left (stamps) > search->shown) {
    node.status = NODE_OPEN;
  } else if (step_at (self, node_left (stamps))->selected != id) {
    node.status = NODE_REPLACED;
  } else {
    node.selected_at = node_left (stamps);
    node.status = (stamps->left & REPLACED_BIT) && find (search, node.state) != id ? NODE_REPLACED : NODE_CLOSED;
  }
  return node;
}

static SearchTotals
get_totals (const Search *search)
{
  const BestFirst *self = (const BestFirst *) search;

  return (SearchTotals){
    .steps = search->steps,
    .expanded = search->steps - self->n_unexpanded,
    .generated = self->generated,
    .reopened = self->n_reopened,
    .peak = self->peak_open,
    .memory = best_first_get_memory (self),
  };
}

static Path *
dup_found_path (const Search *search, guint index)
{
  const BestFirst *self = (const BestFirst *) search;
  const Space *space = search->space;
  const Found *found = &g_array_index (search->found, Found, index);
  NodeId goal = step_at (self, found->step)->selected;
  guint length = 0;

  for (NodeId id = goal; id != NO_NODE; id = node_parent (self, id))
    length++;

  Path *path = path_new (length, space->state_size, found->cost);
  for (NodeId id = goal; id != NO_NODE; id = node_parent (self, id))
    memcpy (path->states + (gsize) --length * space->state_size,
            node_state (node_at (self, space->ops, id), space->ops), space->state_size);
  return path;
}

static double
sample_f (Search *search, guint64 step)
{
  const BestFirst *self = (BestFirst *) search;
  const SpaceOps *ops = search->space->ops;
  const Stamps *node = node_at (self, ops, step_at (self, step)->selected);

  return (double) search_priority (search, node_g (self, node, ops), node_h (self, node, ops)) /
         (double) search->f_unit;
}

static guint
count_layers (const Search *search, guint64 step)
{
  return column_count_up_to (&((const BestFirst *) search)->layers, 0, step);
}

static Layer
get_layer (const Search *search, guint index)
{
  guint32 step = column_index (&((const BestFirst *) search)->layers, guint32, index);
  return (Layer){ step, sample_f ((Search *) search, step) };
}

/* Tallies are far apart only in a search for one path, where each step but the last generates all that it can. */
static guint64
count_generated (const BestFirst *self, guint32 step)
{
  const Space *space = self->base.space;
  guint32 move;

  if (step == self->base.steps)
    return self->generated;
  if (self->early_goal != NO_NODE && step + 1 == self->base.steps && self->base.status == SEARCH_SOLVED)
    return self->generated;

  guint64 count = column_index (&self->tallies, guint32, step / (self->tally_mask + 1));
  for (; step & self->tally_mask; step--) {
    const void *state = node_state (node_at (self, space->ops, step_at (self, step)->selected), space->ops);
    for (MoveCursor moves = moves_of (space, space->ops, state); moves_next (space->ops, &moves, &move);)
      count++;
  }
  return count;
}

static SearchCounts
get_counts (Search *search)
{
  const BestFirst *self = (BestFirst *) search;
  guint64 step = search->shown;
  guint32 n_replaced = column_count_up_to (&self->replacements, 0, step);
  guint32 n_reopened = n_replaced ? replacement_at (self, n_replaced - 1)->n_reopened : 0;
  guint n_goals = search_count_found (search, step);

  /* A walk goes on through every goal but the last. */
  if (search->space->target == TARGET_WALKS)
    n_goals = n_goals == search->n_wanted;
  return (SearchCounts){
    .expanded = step - n_goals,
    .generated = count_generated (self, step),
    .reopened = n_reopened,
    .open = count_shown_nodes (self) - step - (n_replaced - n_reopened),
    .closed = step - n_reopened,
  };
}

static NodeId
get_current (Search *search)
{
  return step_at ((BestFirst *) search, search->shown)->selected;
}

static bool
has_node (Search *search, NodeId id)
{
  return id < count_shown_nodes ((BestFirst *) search);
}

static const NodeId *
get_lineage (Search *search, guint *length)
{
  BestFirst *self = (BestFirst *) search;

  best_first_follow (self, self->lineage, get_current (search), nullptr);
  *length = self->lineage->len;
  return &g_array_index (self->lineage, NodeId, 0);
}

static guint64
find_selection (Search *search, NodeId id)
{
  const BestFirst *self = (BestFirst *) search;
  guint32 left = node_left (node_at (self, search->space->ops, id));

  return left <= search->shown && step_at (self, left)->selected == id ? left : 0;
}

static guint
get_children (Search *search, NodeId id, NodeId *first)
{
  const BestFirst *self = (BestFirst *) search;
  guint64 step = find_selection (search, id);

  *first = step ? step_at (self, step - 1)->n_nodes : 0;
  return step ? step_at (self, step)->n_nodes - *first : 0;
}

static guint
list_open (Search *search, NodeId *ids, guint most)
{
  return best_first_list_open ((BestFirst *) search, search->shown, ids, most);
}

static guint
list_closed (Search *search, NodeId *ids, guint most)
{
  const BestFirst *self = (BestFirst *) search;
  guint count = 0;

  for (guint64 step = search->shown; step > 0 && count < most; step--) {
    NodeId id = step_at (self, step)->selected;
    if (self->n_reopened == 0 || get_node (search, id).status == NODE_CLOSED)
      ids[count++] = id;
  }
  return count;
}

static const void *
peek (Search *search)
{
  BestFirst *self = (BestFirst *) search;
  NodeId id = self->early_goal != NO_NODE ? self->early_goal : self->first_open;

  return node_state (node_at (self, search->space->ops, id), search->space->ops);
}

const SearchClass best_first_class = {
  .peek = peek,
  .advance = best_first_advance,
  .free = best_first_free,
  .get_totals = get_totals,
  .dup_found_path = dup_found_path,
  .count_layers = count_layers,
  .get_layer = get_layer,
  .sample_f = sample_f,
  .get_counts = get_counts,
  .get_current = get_current,
  .get_node = get_node,
  .has_node = has_node,
  .get_lineage = get_lineage,
  .get_children = get_children,
  .find = find,
  .list_open = list_open,
  .list_closed = list_closed,
  .find_selection = find_selection,
};

guint
search_list_rivals (Search *search, NodeId *ids, guint most)
{
  if (search->class != &best_first_class || search->shown == 0 || most == 0)
    return 0;
  return best_first_list_open ((BestFirst *) search, search->shown - 1, ids, most);
}

Arrival
search_get_arrival (Search *search, NodeId id, NodeId *previous)
{
  NodeId old = NO_NODE;

  if (search->class == &best_first_class && search->space->target == TARGET_ONE_PATH)
    old = previous_node ((BestFirst *) search, search->space->ops, id);
  if (previous)
    *previous = old;
  if (old == NO_NODE)
    return ARRIVAL_NEW;
  return find_selection (search, old) ? ARRIVAL_REOPENED : ARRIVAL_IMPROVED;
}

static inline void
report_change (const Search *search, const Stamps *node, int open, int closed, ChangeFunc func, gpointer data)
{
  const SpaceOps *ops = search->space->ops;
  double unit = (double) search->space->unit;
  double g = (double) node_g ((const BestFirst *) search, node, ops);
  double h = search->informed ? (double) node_h ((const BestFirst *) search, node, ops) : 0;

  func (node_state (node, ops), unit == 1 ? g : g / unit, unit == 1 ? h : h / unit, open, closed, data);
}

void
search_list_changes (const Search *search, guint64 from, guint64 to, ChangeFunc func, gpointer data)
{
  const BestFirst *self = (const BestFirst *) search;
  const SpaceOps *ops = search->space->ops;

  g_assert (search->class == &best_first_class && from <= to && to <= search->steps);
  for (NodeId id = step_at (self, from)->n_nodes; id < step_at (self, to)->n_nodes; id++) {
    const Stamps *node = node_at (self, ops, id);
    report_change (search, node, 1, 0, func, data);
  }
  for (guint64 step = from + 1; step <= to; step++) {
    const Stamps *node = node_at (self, ops, step_at (self, step)->selected);
    __builtin_prefetch (node_at (self, ops, step_at (self, MIN (step + GLIMPSE_AHEAD, to))->selected));
    report_change (search, node, -1, 1, func, data);
  }
  guint32 end = column_count_up_to (&self->replacements, 0, to);
  for (guint32 i = column_count_up_to (&self->replacements, 0, from); i < end; i++) {
    const Stamps *node = node_at (self, ops, replacement_at (self, i)->old);
    bool reopened = replacement_at (self, i)->n_reopened > (i ? replacement_at (self, i - 1)->n_reopened : 0);
    report_change (search, node, -!reopened, -reopened, func, data);
  }
}

static void
glimpse_one_by_one (Search *search, const guint32 *states, guint n_states, Glimpse *glimpses)
{
  for (guint i = 0; i < n_states; i++) {
    NodeId id = search_find (search, &states[i]);
    Node node = id == NO_NODE ? (Node){ .status = NODE_REPLACED } : search_get_node (search, id);
    glimpses[i] = (Glimpse){ node.status, (float) node.g, (float) node.h, (float) node.f,
                             (float) MAX (node.generated_at, node.selected_at) };
  }
}

void
search_glimpse (Search *search, const guint32 *states, guint n_states, Glimpse *glimpses)
{
  if (search->class != &best_first_class || search->space->target != TARGET_ONE_PATH) {
    glimpse_one_by_one (search, states, n_states, glimpses);
    return;
  }

  const BestFirst *self = (BestFirst *) search;
  const SpaceOps *ops = search->space->ops;
  const guint32 *slots = self->table.slots;
  guint32 n_nodes = count_shown_nodes (self);
  double per_unit = 1 / (double) search->space->unit;
  double per_f_unit = 1 / (double) search->f_unit;

  for (guint i = 0; i < n_states; i++) {
    if (i + 2 * GLIMPSE_AHEAD < n_states) {
      guint32 coming = slots[states[i + GLIMPSE_AHEAD]];
      __builtin_prefetch (&slots[states[i + 2 * GLIMPSE_AHEAD]]);
      __builtin_prefetch (node_at (self, ops, coming ? coming - 1 : 0));
    }

    NodeId id = slots[states[i]] - 1;
    while (id != NO_NODE && id >= n_nodes)
      id = previous_node (self, ops, id);
    if (id == NO_NODE) {
      glimpses[i] = (Glimpse){ .status = NODE_REPLACED };
      continue;
    }

    const Stamps *node = node_at (self, ops, id);
    bool open = node_left (node) > search->shown;
    Cost g = node_g (self, node, ops);
    Cost h = MIN (node_h (self, node, ops), search->max_value);
    glimpses[i] = (Glimpse){ open ? NODE_OPEN : NODE_CLOSED, (float) ((double) g * per_unit),
                             search->informed ? (float) ((double) h * per_unit) : 0,
                             (float) ((double) search_priority (search, g, h) * per_f_unit),
                             (float) (open ? node->born : node_left (node)) };
  }
}
