/* The open list of a best-first search. Its three layouts give the same order, each at the least cost for its keys.
 * An entry stays in it after its node has been replaced; the engine skips those. */
#pragma once

#include "search/heap.h"

#define NO_NODE G_MAXUINT32

typedef enum {
  QUEUE_FIFO,    /* ids are pushed in order and leave in order, so only the two ends are stored */
  QUEUE_BUCKETS, /* for small keys and ties */
  QUEUE_HEAP,
} QueueLayout;

/* The ids of one key and tie, oldest first, are those from `head` to `length`. */
typedef struct {
  guint32 *ids;
  guint32 head;
  guint32 length;
  guint32 capacity;
} Bucket;

/* The buckets of one key, by the absolute value of the tie. */
typedef struct {
  Bucket *buckets;
  guint32 n_buckets;
  guint32 best; /* no bucket that goes before this one holds anything */
  guint32 length;
} Shelf;

/* Zero it, then set `layout`, `heap.order` and `negative_ties`. */
typedef struct {
  QueueLayout layout;
  gboolean negative_ties; /* no tie is above 0; otherwise none is below */
  gboolean failed;        /* an entry was lost for want of memory */
  guint32 length;

  guint32 fifo_head;

  Shelf *shelves;
  guint32 n_shelves;
  guint32 best_shelf;
  guint64 bucket_bytes;

  Heap heap;
  /* A stack, best on top, of entries that were the best of all when they came. A search that dives never sifts. */
  Heap front;
} Queue;

void queue_clear (Queue *self);
guint64 queue_get_memory (const Queue *self);

/* Calls `visit` for entries with an id below `id_limit`, good ones early. When it returns FALSE, entries that go after
 * that one may be left out. */
void queue_visit (const Queue *self, guint32 id_limit, gboolean (*visit) (guint32 id, gpointer data), gpointer data);

/* For queue_push(): makes the bucket exist and have room, or sets `failed` and returns FALSE. */
gboolean queue_grow_bucket (Queue *self, guint32 key, guint32 slot);

static inline gboolean
queue_push_bucket (Queue *self, HeapEntry entry)
{
  guint32 key = entry.key;
  guint32 slot = ABS (entry.tie);

  if (G_UNLIKELY (key >= self->n_shelves || slot >= self->shelves[key].n_buckets ||
                  self->shelves[key].buckets[slot].length == self->shelves[key].buckets[slot].capacity) &&
      !queue_grow_bucket (self, key, slot))
    return FALSE;

  Shelf *shelf = &self->shelves[key];
  Bucket *bucket = &shelf->buckets[slot];
  bucket->ids[bucket->length++] = entry.id;
  if (shelf->length++ == 0 || (self->negative_ties ? slot > shelf->best : slot < shelf->best))
    shelf->best = slot;
  self->best_shelf = MIN (self->best_shelf, key);
  return TRUE;
}

static inline gboolean
queue_push_heap (Queue *self, HeapEntry entry)
{
  Heap *heap = &self->heap;
  Heap *front = &self->front;
  gboolean best = (heap->length == 0 || heap_before (&heap->order, &entry, &heap->entries[0])) &&
                  (front->length == 0 || heap_before (&heap->order, &entry, &front->entries[front->length - 1]));
  Heap *store = best ? front : heap;

  if (G_UNLIKELY (store->length == store->capacity) && !heap_reserve (store, store->length + 1)) {
    self->failed = TRUE;
    return FALSE;
  }
  if (best)
    front->entries[front->length++] = entry;
  else
    heap_push (heap, entry);
  return TRUE;
}

TEMPLATE void
queue_push (Queue *self, HeapEntry entry)
{
  if (self->layout == QUEUE_BUCKETS)
    self->length += queue_push_bucket (self, entry);
  else if (self->layout == QUEUE_HEAP)
    self->length += queue_push_heap (self, entry);
  else
    self->length++;
}

static inline guint32
queue_take_bucket (Queue *self, gboolean remove)
{
  while (self->shelves[self->best_shelf].length == 0)
    self->best_shelf++;

  Shelf *shelf = &self->shelves[self->best_shelf];
  while (shelf->buckets[shelf->best].length == 0)
    shelf->best += self->negative_ties ? -1 : 1;

  Bucket *bucket = &shelf->buckets[shelf->best];
  gboolean newest = self->heap.order.id_flip != 0;
  guint32 id = bucket->ids[newest ? bucket->length - 1 : bucket->head];
  if (remove) {
    shelf->length--;
    if (newest)
      bucket->length--;
    else if (++bucket->head == bucket->length)
      bucket->head = bucket->length = 0;
  }
  return id;
}

static inline guint32
queue_take_heap (Queue *self, gboolean remove)
{
  Heap *heap = &self->heap;
  Heap *front = &self->front;

  if (front->length > 0 &&
      (heap->length == 0 || heap_before (&heap->order, &front->entries[front->length - 1], &heap->entries[0])))
    return front->entries[remove ? --front->length : front->length - 1].id;
  return remove ? heap_pop (heap).id : heap->entries[0].id;
}

/* The id of the first entry, or NO_NODE. */
TEMPLATE guint32
queue_take (Queue *self, gboolean remove)
{
  if (self->length == 0)
    return NO_NODE;
  self->length -= remove;
  if (self->layout == QUEUE_BUCKETS)
    return queue_take_bucket (self, remove);
  if (self->layout == QUEUE_HEAP)
    return queue_take_heap (self, remove);
  return remove ? self->fifo_head++ : self->fifo_head;
}
