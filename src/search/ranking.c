/* A sample sort whose second half is lazy: one pass deals the open nodes into buckets between sampled splitters, and
 * a bucket is sorted when it is first looked at. */
#include "search/ranking.h"

#include "search/best-first-private.h"

constexpr int BUCKET_SIZE = 2048;
constexpr int SAMPLES_A_BUCKET = 8;

typedef struct {
  HeapEntry least; /* no node of this bucket goes before it, unless it is the first bucket */
  GArray *ids;
  guint32 first_place;
  bool sorted;
} SortBucket;

struct Ranking {
  const BestFirst *search;
  guint32 step;
  guint32 n_nodes;
  NodeId next;
  SortBucket *buckets;
  guint n_buckets;
};

static bool
is_open (const Ranking *self, NodeId id)
{
  return node_left (node_at (self->search, self->search->base.space->ops, id)) > self->step;
}

static HeapEntry
entry_of (const Ranking *self, NodeId id)
{
  const BestFirst *search = self->search;
  const SpaceOps *ops = search->base.space->ops;
  const Stamps *node = node_at (search, ops, id);

  if (id == search->early_goal)
    return (HeapEntry){ G_MININT64, 0, id };
  return node_entry (search, id, node_g (search, node, ops), MIN (node_h (search, node, ops), search->base.max_value));
}

static void
choose_splitters (Ranking *self)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (0);
  g_auto (Heap) samples = { .order = self->search->queue.heap.order };

  while (samples.length < self->n_buckets * SAMPLES_A_BUCKET) {
    NodeId id = g_rand_int (random) % self->n_nodes;
    if (is_open (self, id))
      heap_push (&samples, entry_of (self, id));
  }
  for (guint i = 0; samples.length > 0; i++) {
    HeapEntry entry = heap_pop (&samples);
    if (i % SAMPLES_A_BUCKET == 0)
      self->buckets[i / SAMPLES_A_BUCKET].least = entry;
  }
}

Ranking *
ranking_new (Search *search)
{
  Ranking *self = g_new (Ranking, 1);
  const BestFirst *best_first = (const BestFirst *) search;

  g_assert (search->class == &best_first_class);
  *self = (Ranking){ best_first, search->shown, step_at (best_first, search->shown)->n_nodes };
  self->n_buckets = search_get_counts (search).open / BUCKET_SIZE + 1;
  self->buckets = g_new0 (SortBucket, self->n_buckets);
  for (guint i = 0; i < self->n_buckets; i++)
    self->buckets[i].ids = g_array_new (false, false, sizeof (NodeId));
  if (self->n_buckets > 1)
    choose_splitters (self);
  return self;
}

void
ranking_free (Ranking *self)
{
  for (guint i = 0; i < self->n_buckets; i++)
    g_array_unref (self->buckets[i].ids);
  g_free (self->buckets);
  g_free (self);
}

/* The last bucket that does not begin after the entry or, without one, after the place. */
static SortBucket *
find_bucket (const Ranking *self, const HeapEntry *entry, guint32 place)
{
  guint low = 0;

  for (guint high = self->n_buckets; high - low > 1;) {
    guint middle = low + (high - low) / 2;
    const SortBucket *bucket = &self->buckets[middle];
    if (entry ? heap_before (&self->search->queue.heap.order, entry, &bucket->least) : place < bucket->first_place)
      high = middle;
    else
      low = middle;
  }
  return &self->buckets[low];
}

bool
ranking_work (Ranking *self, guint32 budget)
{
  if (self->next == self->n_nodes)
    return true;
  for (; budget > 0 && self->next < self->n_nodes; budget--, self->next++) {
    if (is_open (self, self->next)) {
      HeapEntry entry = entry_of (self, self->next);
      g_array_append_val (find_bucket (self, &entry, 0)->ids, self->next);
    }
  }
  for (guint i = 1; i < self->n_buckets && self->next == self->n_nodes; i++)
    self->buckets[i].first_place = self->buckets[i - 1].first_place + self->buckets[i - 1].ids->len;
  return self->next == self->n_nodes;
}

NodeId
ranking_get (Ranking *self, guint32 place)
{
  SortBucket *bucket = find_bucket (self, nullptr, place);
  NodeId *ids = &g_array_index (bucket->ids, NodeId, 0);

  if (!bucket->sorted) {
    g_auto (Heap) heap = { .order = self->search->queue.heap.order };
    for (guint i = 0; i < bucket->ids->len; i++)
      heap_push (&heap, entry_of (self, ids[i]));
    for (guint i = 0; i < bucket->ids->len; i++)
      ids[i] = heap_pop (&heap).id;
    bucket->sorted = true;
  }
  return ids[place - bucket->first_place];
}
