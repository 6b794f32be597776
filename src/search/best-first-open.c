/* A node that was open at step n has since been selected, has been replaced, or is still queued. Priorities never
 * change, so the first sort were selected in the order in which they stood at n. Once enough of them have been met,
 * say by step t, any better node must have been replaced before t, and the queue need not be looked at. */
#include "search/best-first-open.h"

/* Up to so many nodes, looking at each is quicker. */
constexpr int FEW_NODES = 8192;

/* The best entries offered, in a heap that has the worst of them on top. */
typedef struct {
  const BestFirst *search;
  Heap worst_first;
  guint most;
  NodeId excluded;
} Shortlist;

static int
compare_reversed (gconstpointer data, guint32 a, guint32 b)
{
  const HeapOrder *order = data;
  return order->compare (order->data, b, a);
}

/* false if the node goes after all of a full list. */
static bool
offer (Shortlist *self, NodeId id, bool open)
{
  const SpaceOps *ops = self->search->base.space->ops;
  const Stamps *node = node_at (self->search, ops, id);
  HeapEntry entry = node_entry (self->search, id, node_g (self->search, node, ops),
                                MIN (node_h (self->search, node, ops), self->search->base.max_value));
  Heap *heap = &self->worst_first;

  entry.key = -entry.key;
  entry.tie = -entry.tie;
  bool full = heap->length > 0 && heap->length == self->most;
  if (full && heap_before (&heap->order, &entry, &heap->entries[0]))
    return false;
  if (open && id != self->excluded) {
    if (full)
      heap_pop (heap);
    heap_push (heap, entry);
  }
  return true;
}

static bool
offer_queued (guint32 id, gpointer data)
{
  Shortlist *self = data;
  const BestFirst *search = self->search;

  return offer (self, id, node_is_open (node_at (search, search->base.space->ops, id)) || id == search->early_goal);
}

/* The least id selected in a block of steps, all of which have been taken. */
static NodeId
oldest_in_block (BestFirst *self, guint32 block)
{
  GArray *known = self->oldest_selected;

  while (known->len <= block) {
    const StepRecord *records = step_at (self, (guint64) known->len * STEP_BLOCK);
    NodeId oldest = NO_NODE;
    for (guint i = 0; i < STEP_BLOCK; i++)
      oldest = MIN (oldest, records[i].selected);
    g_array_append_val (known, oldest);
  }
  return g_array_index (known, NodeId, block);
}

static void
offer_from_history (BestFirst *self, Shortlist *list, guint32 step)
{
  guint32 n_nodes = step_at (self, step)->n_nodes;
  guint32 last = self->base.steps;
  guint32 later = step;
  guint n_selected = 0;

  /* A goal that was tested when generated jumped the queue, in which it still is. */
  if (self->early_goal != NO_NODE && self->base.status == SEARCH_SOLVED)
    last--;
  while (later < last && n_selected < list->most) {
    later++;
    if (later % STEP_BLOCK == 0 && later + STEP_BLOCK <= last &&
        oldest_in_block (self, later / STEP_BLOCK) >= n_nodes) {
      later += STEP_BLOCK - 1;
    } else if (step_at (self, later)->selected < n_nodes) {
      offer (list, step_at (self, later)->selected, true);
      n_selected++;
    }
  }

  for (guint32 i = column_count_up_to (&self->replacements, 0, step); i < self->replacements.length; i++) {
    const Replacement *replacement = &column_index (&self->replacements, Replacement, i);
    if (replacement->step > later)
      break;
    guint32 reopened_before = i ? column_index (&self->replacements, Replacement, i - 1).n_reopened : 0;
    if (replacement->old < n_nodes && replacement->n_reopened == reopened_before)
      offer (list, replacement->old, true);
  }

  if (n_selected < list->most && (self->n_open > 0 || self->early_goal != NO_NODE))
    queue_visit (&self->queue, n_nodes, offer_queued, list);
}

guint
best_first_list_open (BestFirst *self, guint32 step, NodeId *ids, guint most)
{
  const HeapOrder *order = &self->queue.heap.order;
  guint32 n_nodes = step_at (self, step)->n_nodes;
  Shortlist list = { .search = self, .most = most, .excluded = self->early_goal };
  guint n_early = 0;

  if (self->early_goal < n_nodes && node_left (node_at (self, self->base.space->ops, self->early_goal)) > step) {
    ids[n_early++] = self->early_goal;
    if (--list.most == 0)
      return n_early;
  }

  list.worst_first.order = (HeapOrder){ order->compare ? compare_reversed : nullptr, order, ~order->id_flip };
  if (n_nodes <= FEW_NODES) {
    for (NodeId id = 0; id < n_nodes; id++)
      if (node_left (node_at (self, self->base.space->ops, id)) > step)
        offer (&list, id, true);
  } else {
    offer_from_history (self, &list, step);
  }

  guint count = n_early + list.worst_first.length;
  for (guint i = count; i > n_early; i--)
    ids[i - 1] = heap_pop (&list.worst_first).id;
  heap_clear (&list.worst_first);
  return count;
}
