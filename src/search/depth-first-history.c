/* Answers questions about any step of a depth-first search by replaying it. */
#include "search/depth-first-private.h"

/* Plots get the f of each step while the run is no longer than this. */
constexpr int EARLY_STEPS = 16384;

void
stack_view_init (StackView *self)
{
  self->step = G_MAXUINT64;
  self->nodes = g_array_new (false, false, sizeof (Node));
  self->moves = g_array_new (false, false, sizeof (guint32));
  self->states = g_byte_array_new ();
  self->lineage = g_array_new (false, false, sizeof (NodeId));
  self->first_child = g_array_new (false, false, sizeof (NodeId));
  self->by_state = g_hash_table_new (nullptr, nullptr);
}

void
stack_view_clear (StackView *self)
{
  g_array_unref (self->nodes);
  g_array_unref (self->moves);
  g_byte_array_unref (self->states);
  g_array_unref (self->lineage);
  g_array_unref (self->first_child);
  g_hash_table_unref (self->by_state);
}

static Node *
view_node (const StackView *view, NodeId id)
{
  return &g_array_index (view->nodes, Node, id);
}

static NodeId
add_node (DepthFirst *self, const StackFrame *frame, NodeId parent, NodeStatus status)
{
  StackView *view = &self->view;
  Node node = { .id = view->nodes->len, .parent = parent, .status = status };

  node.generated_at = parent == NO_NODE ? 0 : view_node (view, parent)->selected_at;
  search_set_values (&self->base, &node, frame->g, frame->h);
  g_array_append_val (view->nodes, node);
  g_array_append_val (view->moves, frame->move);
  g_byte_array_append (view->states, frame_state (frame), self->base.space->state_size);
  view->counts.open += status == NODE_OPEN;
  return node.id;
}

/* Adds the children of the node at `depth`. Only the path down to it may be marked as visited. */
static void
add_children (DepthFirst *self, guint32 depth, StackFrame *child)
{
  const Search *search = &self->base;
  const SpaceOps *ops = search->space->ops;
  const Walker *walker = &self->replay;
  StackView *view = &self->view;
  NodeId parent = g_array_index (view->lineage, NodeId, depth);
  const StackFrame *frame = walker_frame (walker, ops, depth);
  const StackFrame *entered = depth < walker->place.depth ? walker_frame (walker, ops, depth + 1) : nullptr;
  guint32 move;

  for (MoveCursor moves = moves_of (search->space, ops, frame_state (frame)); moves_next (ops, &moves, &move);) {
    if (move == frame->undo || !walker_make_child (walker, ops, depth, frame, move, -1, child))
      continue;

    NodeStatus status = entered && move <= entered->move ? NODE_CLOSED : NODE_OPEN;
    if (walker_judge (search, ops, child, walker->place.bound) != CHILD_ENTERED)
      status = NODE_PRUNED;
    NodeId id = add_node (self, child, parent, status);
    if (entered && move == entered->move) {
      view_node (view, id)->selected_at = entered->step;
      g_array_append_val (view->lineage, id);
    }
  }
}

static bool
is_answer_step (const Search *search, guint64 step)
{
  return search->status == SEARCH_SOLVED && step == search->steps;
}

static void
add_stack (DepthFirst *self)
{
  Search *search = &self->base;
  Space *space = search->space;
  const SpaceOps *ops = space->ops;
  Walker *walker = &self->replay;
  StackView *view = &self->view;
  g_autofree StackFrame *child = g_malloc0 (frame_size (space, ops));
  guint32 top = walker->place.depth;
  bool top_is_leaf =
    search->shown == 0 || is_answer_step (search, search->shown) ||
    (space->target != TARGET_WALKS && ops->is_goal (space, frame_state (walker_frame (walker, ops, top))));

  NodeId root = add_node (self, walker_frame (walker, ops, 0), NO_NODE, search->shown ? NODE_CLOSED : NODE_OPEN);
  view_node (view, root)->selected_at = search->shown ? walker_frame (walker, ops, 0)->step : 0;
  g_array_append_val (view->lineage, root);

  space->on_path = walker->visits;
  for (guint32 depth = 0; depth <= top; depth++)
    walker_visit (walker, ops, walker_frame (walker, ops, depth), -1);
  for (guint32 depth = 0; depth <= top; depth++) {
    walker_visit (walker, ops, walker_frame (walker, ops, depth), 1);
    g_array_append_val (view->first_child, view->nodes->len);
    if (depth < top || !top_is_leaf)
      add_children (self, depth, child);
  }
  g_array_append_val (view->first_child, view->nodes->len);
  view->counts.closed = search->shown ? top + 1 : 0;
}

/* Where one state is several nodes, the deepest on the stack stands for it, else the deepest that waits. */
static guint
claim_of (const Node *node)
{
  if (node->selected_at)
    return 2;
  return node->status == NODE_OPEN;
}

static void
index_states (DepthFirst *self)
{
  StackView *view = &self->view;
  const Space *space = self->base.space;

  for (NodeId id = 0; id < view->nodes->len; id++) {
    Node *node = view_node (view, id);
    node->state = view->states->data + (gsize) id * space->state_size;
    if (!space->ops->dense)
      continue;

    gpointer key = GUINT_TO_POINTER (*(const guint32 *) node->state);
    NodeId other = GPOINTER_TO_UINT (g_hash_table_lookup (view->by_state, key)) - 1;
    if (other == NO_NODE || claim_of (node) >= claim_of (view_node (view, other)))
      g_hash_table_insert (view->by_state, key, GUINT_TO_POINTER (id + 1));
  }
}

static StackView *
get_view (Search *search)
{
  DepthFirst *self = (DepthFirst *) search;
  StackView *view = &self->view;

  if (view->step == search->shown)
    return view;

  view->step = search->shown;
  view->counts = (SearchCounts){};
  g_array_set_size (view->nodes, 0);
  g_array_set_size (view->moves, 0);
  g_byte_array_set_size (view->states, 0);
  g_array_set_size (view->lineage, 0);
  g_array_set_size (view->first_child, 0);
  g_hash_table_remove_all (view->by_state);

  depth_first_replay (self, MAX (search->shown, 1));
  add_stack (self);
  index_states (self);
  if (search->shown > 0) {
    depth_first_replay_step (self);
    view->counts.expanded = search->shown - self->replay.place.n_unexpanded;
    view->counts.generated = self->replay.place.generated;
  }
  return view;
}

static SearchTotals
get_totals (const Search *search)
{
  const DepthFirst *self = (const DepthFirst *) search;
  const WalkerPlace *place = &self->head.place;

  return (SearchTotals){
    .steps = search->steps,
    .expanded = search->steps - place->n_unexpanded,
    .generated = place->generated,
    .peak = place->peak_depth,
    .memory = depth_first_get_memory (self),
  };
}

static Path *
dup_found_path (const Search *search, guint index)
{
  const Path *found = ((const DepthFirst *) search)->paths->pdata[index];
  Path *path = path_new (found->length, found->state_size, found->cost);

  memcpy (path->states, found->states, (gsize) found->length * found->state_size);
  return path;
}

static guint
count_layers (const Search *search, guint64 step)
{
  const GArray *iterations = ((const DepthFirst *) search)->iterations;
  guint low = 0;

  for (guint high = iterations->len; low < high;) {
    guint middle = low + (high - low) / 2;
    if (g_array_index (iterations, Iteration, middle).first_step <= step)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static Layer
get_layer (const Search *search, guint index)
{
  const Iteration *iteration = &g_array_index (((const DepthFirst *) search)->iterations, Iteration, index);
  return (Layer){ iteration->first_step, (double) iteration->bound / (double) search->f_unit };
}

static double
sample_f (Search *search, guint64 step)
{
  DepthFirst *self = (DepthFirst *) search;

  if (search->steps > EARLY_STEPS)
    return get_layer (search, count_layers (search, step) - 1).f;
  while (self->early_f->len < step) {
    depth_first_replay (self, self->early_f->len + 1);
    const StackFrame *top = walker_frame (&self->replay, search->space->ops, self->replay.place.depth);
    double f = (double) search_priority (search, top->g, top->h) / (double) search->f_unit;
    g_array_append_val (self->early_f, f);
  }
  return g_array_index (self->early_f, double, step - 1);
}

static SearchCounts
get_counts (Search *search)
{
  return get_view (search)->counts;
}

static const NodeId *
get_lineage (Search *search, guint *length)
{
  const StackView *view = get_view (search);

  *length = view->lineage->len;
  return &g_array_index (view->lineage, NodeId, 0);
}

static NodeId
get_current (Search *search)
{
  guint length;
  const NodeId *lineage = get_lineage (search, &length);

  return lineage[length - 1];
}

static Node
get_node (Search *search, NodeId id)
{
  return *view_node (get_view (search), id);
}

static bool
has_node (Search *search, NodeId id)
{
  return id < get_view (search)->nodes->len;
}

/* The depth of a node of the stack, or -1. */
static int
depth_on_stack (const StackView *view, NodeId id)
{
  guint low = 0;

  for (guint high = view->lineage->len; low < high;) {
    guint middle = low + (high - low) / 2;
    if (g_array_index (view->lineage, NodeId, middle) < id)
      low = middle + 1;
    else
      high = middle;
  }
  return low < view->lineage->len && g_array_index (view->lineage, NodeId, low) == id ? (int) low : -1;
}

static guint
get_children (Search *search, NodeId id, NodeId *first)
{
  const StackView *view = get_view (search);
  int depth = depth_on_stack (view, id);

  *first = depth < 0 ? 0 : g_array_index (view->first_child, NodeId, depth);
  return depth < 0 ? 0 : g_array_index (view->first_child, NodeId, depth + 1) - *first;
}

static NodeId
find (Search *search, const void *state)
{
  const StackView *view = get_view (search);
  NodeId best = NO_NODE;

  if (search->space->ops->dense)
    return GPOINTER_TO_UINT (g_hash_table_lookup (view->by_state, GUINT_TO_POINTER (*(const guint32 *) state))) - 1;
  for (NodeId id = 0; id < view->nodes->len; id++)
    if (memcmp (view_node (view, id)->state, state, search->space->state_size) == 0 &&
        (best == NO_NODE || claim_of (view_node (view, id)) >= claim_of (view_node (view, best))))
      best = id;
  return best;
}

static guint
list_open (Search *search, NodeId *ids, guint most)
{
  const StackView *view = get_view (search);
  const NodeId *first_child = &g_array_index (view->first_child, NodeId, 0);
  guint count = 0;

  if (search->shown == 0)
    ids[count++] = 0;
  for (guint depth = view->lineage->len; depth-- > 0;)
    for (NodeId id = first_child[depth]; id < first_child[depth + 1] && count < most; id++)
      if (view_node (view, id)->status == NODE_OPEN)
        ids[count++] = id;
  return count;
}

static guint
list_closed (Search *search, NodeId *ids, guint most)
{
  const StackView *view = get_view (search);
  guint count = MIN (most, view->counts.closed);

  for (guint i = 0; i < count; i++)
    ids[i] = g_array_index (view->lineage, NodeId, view->lineage->len - 1 - i);
  return count;
}

/* A place in the search tree: the children, from `move` on, of the node at `depth` that `step` selected. */
typedef struct {
  guint32 depth;
  guint64 step;
  guint32 move;
} Branch;

/* For a stack from after the branch's node was selected: whether it has come to the branch or gone past it. */
static bool
has_reached (const Branch *branch, guint32 top, guint64 step_at_depth, guint32 move_below)
{
  return top < branch->depth || step_at_depth != branch->step || (top > branch->depth && move_below >= branch->move);
}

static bool
checkpoint_has_reached (const Checkpoint *checkpoint, const Branch *branch)
{
  guint32 top = checkpoint->place.depth;

  return checkpoint->place.steps >= branch->step &&
         has_reached (branch, top, checkpoint->frames[MIN (top, branch->depth)].step,
                      checkpoint->frames[MIN (top, branch->depth + 1)].move);
}

static bool
step_has_reached (DepthFirst *self, guint64 step, const Branch *branch)
{
  const SpaceOps *ops = self->base.space->ops;
  const Walker *walker = &self->replay;

  depth_first_replay (self, step);
  guint32 top = walker->place.depth;
  return has_reached (branch, top, walker_frame (walker, ops, MIN (top, branch->depth))->step,
                      walker_frame (walker, ops, MIN (top, branch->depth + 1))->move);
}

/* The first step that selects a node of the branch or after it, or 0 if there is none yet. It is after `before`. */
static guint64
find_branch (DepthFirst *self, const Branch *branch, guint64 before)
{
  guint64 after = self->base.steps + 1;
  guint low = 0;

  for (guint high = self->checkpoints->len; high - low > 1;) {
    guint middle = low + (high - low) / 2;
    if (checkpoint_has_reached (self->checkpoints->pdata[middle], branch))
      high = middle;
    else
      low = middle;
  }

  /* Most subtrees are small, so the strides begin short. */
  before = MAX (before, low * self->spacing);
  for (guint64 stride = 1; before + 1 < after; stride = MIN (2 * stride, self->spacing)) {
    guint64 step = before + MIN (stride, (after - before) / 2);
    if (step_has_reached (self, step, branch))
      after = step;
    else
      before = step;
  }
  return after <= self->base.steps ? after : 0;
}

static guint64
find_selection (Search *search, NodeId id)
{
  const StackView *view = get_view (search);
  const Node *node = view_node (view, id);

  if (node->status != NODE_CLOSED || node->selected_at)
    return node->selected_at;

  Branch branch = { depth_on_stack (view, node->parent), node->generated_at, g_array_index (view->moves, guint32, id) };
  return find_branch ((DepthFirst *) search, &branch, branch.step);
}

static const void *
peek (Search *search)
{
  const Walker *head = &((DepthFirst *) search)->head;

  return frame_state (walker_frame (head, search->space->ops, head->place.depth));
}

const SearchClass depth_first_class = {
  .peek = peek,
  .advance = depth_first_advance,
  .free = depth_first_free,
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

guint64
search_find_subtree_end (Search *search, guint depth)
{
  g_assert (search->class == &depth_first_class);

  const StackView *view = get_view (search);
  Branch branch = { depth, MAX (view_node (view, g_array_index (view->lineage, NodeId, depth))->selected_at, 1),
                    NO_MOVE };
  return find_branch ((DepthFirst *) search, &branch, MAX (search->shown, 1));
}
