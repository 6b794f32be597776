/* A binary heap under a total order, so that what comes out never depends on how it is laid out. */
#pragma once

#include "search/space.h"

typedef struct {
  Cost key;
  Cost tie;
  guint32 id;
  guint32 link; /* for whoever keeps the entry in a list */
} HeapEntry;

/* Entries go by key, then by tie, then by `compare` if there is one, then by id. All zero is a valid order.
 * No tie is G_MININT64. */
typedef struct {
  int (*compare) (gconstpointer data, guint32 a, guint32 b);
  gconstpointer data;
  guint32 id_flip; /* all ones to put larger ids first */
} HeapOrder;

/* All zero is an empty heap. */
typedef struct {
  HeapEntry *entries;
  guint32 length;
  guint32 capacity;
  HeapOrder order;
} Heap;

/* Makes room for so many entries in all. false if the system has no memory left. */
bool heap_reserve (Heap *self, guint32 capacity);
void heap_clear (Heap *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Heap, heap_clear)

TEMPLATE bool
heap_parts_before (const HeapOrder *order, Cost key, Cost tie, guint32 id, const HeapEntry *other)
{
  if (G_UNLIKELY (order->compare) && key == other->key && tie == other->tie) {
    int by_name = order->compare (order->data, id, other->id);
    if (by_name)
      return by_name < 0;
  }
  /* With no branch to mispredict. */
  bool by_id = (id ^ order->id_flip) < (other->id ^ order->id_flip);
  return (key < other->key) | ((key == other->key) & (tie - by_id < other->tie));
}

TEMPLATE bool
heap_before (const HeapOrder *order, const HeapEntry *a, const HeapEntry *b)
{
  return heap_parts_before (order, a->key, a->tie, a->id, b);
}

static inline void
heap_sift_up (Heap *self, guint32 hole, Cost key, Cost tie, guint32 id)
{
  for (; hole > 0 && heap_parts_before (&self->order, key, tie, id, &self->entries[(hole - 1) / 2]);
       hole = (hole - 1) / 2)
    self->entries[hole] = self->entries[(hole - 1) / 2];
  self->entries[hole] = (HeapEntry) { key, tie, id };
}

/* Grows the heap if it is full. Call heap_reserve() first where running out of memory must be survived. */
static inline void
heap_push (Heap *self, HeapEntry entry)
{
  if (G_UNLIKELY (self->length == self->capacity) && !heap_reserve (self, self->length + 1))
    g_error ("out of memory");
  heap_sift_up (self, self->length++, entry.key, entry.tie, entry.id);
}

/* The heap must not be empty. */
static inline HeapEntry
heap_pop (Heap *self)
{
  HeapEntry *entries = self->entries;
  HeapEntry first = entries[0];
  guint32 last = --self->length;
  guint32 hole = 0;

  /* The last entry nearly always belongs near the leaves, so the hole sinks all the way without comparing with it. */
  for (guint32 child = 1; child < last; child = 2 * hole + 1) {
    child += heap_before (&self->order, &entries[child + 1], &entries[child]) & (child + 1 < last);
    entries[hole] = entries[child];
    hole = child;
  }
  if (last > 0)
    heap_sift_up (self, hole, entries[last].key, entries[last].tie, entries[last].id);
  return first;
}
