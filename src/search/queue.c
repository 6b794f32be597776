#include "search/queue.h"

#include <string.h>

typedef struct {
  guint32 id_limit;
  gboolean (*visit) (guint32 id, gpointer data);
  gpointer data;
} Visitor;

void
queue_clear (Queue *self)
{
  for (guint32 key = 0; key < self->n_shelves; key++) {
    for (guint32 slot = 0; slot < self->shelves[key].n_buckets; slot++)
      g_free (self->shelves[key].buckets[slot].ids);
    g_free (self->shelves[key].buckets);
  }
  g_free (self->shelves);
  heap_clear (&self->heap);
  heap_clear (&self->front);
}

guint64
queue_get_memory (const Queue *self)
{
  return self->bucket_bytes + ((guint64) self->heap.capacity + self->front.capacity) * sizeof (HeapEntry);
}

/* Returns the array with at least `wanted` items, or as it was if `failed` has been set. */
static gpointer
grow (Queue *self, gpointer items, gsize item_size, guint32 *size, guint32 wanted, gboolean zero)
{
  if (wanted <= *size)
    return items;

  guint32 new_size = wanted + wanted / 2 + 8;
  guint8 *grown = g_try_realloc_n (items, new_size, item_size);
  if (grown == NULL) {
    self->failed = TRUE;
    return items;
  }
  if (zero)
    memset (grown + *size * item_size, 0, (new_size - *size) * item_size);
  self->bucket_bytes += (new_size - *size) * item_size;
  *size = new_size;
  return grown;
}

gboolean
queue_grow_bucket (Queue *self, guint32 key, guint32 slot)
{
  self->shelves = grow (self, self->shelves, sizeof (Shelf), &self->n_shelves, key + 1, TRUE);
  if (self->failed)
    return FALSE;

  Shelf *shelf = &self->shelves[key];
  shelf->buckets = grow (self, shelf->buckets, sizeof (Bucket), &shelf->n_buckets, slot + 1, TRUE);
  if (self->failed)
    return FALSE;

  Bucket *bucket = &shelf->buckets[slot];
  bucket->ids = grow (self, bucket->ids, sizeof (guint32), &bucket->capacity, bucket->length + 1, FALSE);
  return !self->failed;
}

static gboolean
offer (const Visitor *visitor, guint32 id)
{
  return id >= visitor->id_limit || visitor->visit (id, visitor->data);
}

static void
visit_buckets (const Queue *self, const Visitor *visitor)
{
  for (guint32 key = self->best_shelf; key < self->n_shelves; key++) {
    const Shelf *shelf = &self->shelves[key];
    for (guint32 i = 0; i < shelf->n_buckets; i++) {
      const Bucket *bucket = &shelf->buckets[self->negative_ties ? shelf->n_buckets - 1 - i : i];
      for (guint32 j = bucket->head; j < bucket->length; j++)
        if (!offer (visitor, bucket->ids[self->heap.order.id_flip ? bucket->length - 1 - j : j]))
          return;
    }
  }
}

static void
visit_heap (const Heap *heap, guint64 index, const Visitor *visitor)
{
  if (index < heap->length && offer (visitor, heap->entries[index].id)) {
    visit_heap (heap, 2 * index + 1, visitor);
    visit_heap (heap, 2 * index + 2, visitor);
  }
}

/* Ids rise from the bottom of the front to its top. */
static void
visit_front (const Heap *front, const Visitor *visitor)
{
  guint32 low = 0;

  for (guint32 high = front->length; low < high;) {
    guint32 middle = low + (high - low) / 2;
    if (front->entries[middle].id < visitor->id_limit)
      low = middle + 1;
    else
      high = middle;
  }
  while (low > 0 && offer (visitor, front->entries[low - 1].id))
    low--;
}

void
queue_visit (const Queue *self, guint32 id_limit, gboolean (*visit) (guint32 id, gpointer data), gpointer data)
{
  Visitor visitor = { id_limit, visit, data };

  if (self->layout == QUEUE_FIFO) {
    guint32 end = MIN (id_limit, self->fifo_head + self->length);
    for (guint32 id = self->fifo_head; id < end && visit (id, data);)
      id++;
  } else if (self->layout == QUEUE_BUCKETS) {
    visit_buckets (self, &visitor);
  } else {
    visit_front (&self->front, &visitor);
    visit_heap (&self->heap, 0, &visitor);
  }
}
