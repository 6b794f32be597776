/* The open list of a best-first search. Its three layouts give the same order, each at the least cost for its keys.
 * An entry stays in it after its node has been replaced; the engine skips those. */
#pragma once

#include "search/calendar.h"
#include "search/search.h"

constexpr int LARGE_BUCKET = 1024;

typedef enum {
  QUEUE_FIFO,    /* ids are pushed in order and leave in order, so only the two ends are stored */
  QUEUE_BUCKETS, /* for small keys and ties */
  QUEUE_HEAP,    /* for any, and with a calendar if the keys rise by little */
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
  bool has_large;
} Shelf;

/* Zero it, then set `layout`, `heap.order` and `negative_ties`, and perhaps initialize `calendar`. */
typedef struct {
  QueueLayout layout;
  bool negative_ties; /* no tie is above 0; otherwise none is below */
  bool failed;        /* an entry was lost for want of memory */
  guint32 length;

  guint32 fifo_head;

  Shelf *shelves;
  guint32 n_shelves;
  guint32 best_shelf;
  guint64 bucket_bytes;

  Heap heap;
  /* A stack, best on top: today's entries, and those that were better still when they came. A dive never sifts. */
  Heap front;
  bool first_in_front;
  Calendar calendar;
} Queue;

void queue_clear (Queue *self);
guint64 queue_get_memory (const Queue *self);

/* Calls `visit` for entries with an id below `id_limit`, good ones early. When it returns false, entries that go after
 * that one may be left out. */
void queue_visit (const Queue *self, guint32 id_limit, bool (*visit) (guint32 id, gpointer data), gpointer data);

/* For queue_peek(): frees an empty bucket or an empty shelf's large ones, and puts the front in order. */
void queue_release_bucket (Queue *self, Bucket *bucket);
void queue_release_shelf (Queue *self, guint32 key);
void queue_sort_front (Queue *self);
/* For queue_push(): makes the bucket exist and have room, or sets `failed` and returns false. */
bool queue_grow_bucket (Queue *self, guint32 key, guint32 slot);

/* For queue_push(): into the heap, or sets `failed` and returns false. */
bool queue_push_behind (Queue *self, Cost key, Cost tie, guint32 id);

TEMPLATE bool
queue_push_bucket (Queue *self, HeapEntry entry)
{
  guint32 key = entry.key;
  guint32 slot = ABS (entry.tie);

  if (G_UNLIKELY (key >= self->n_shelves || slot >= self->shelves[key].n_buckets ||
                  self->shelves[key].buckets[slot].length == self->shelves[key].buckets[slot].capacity) &&
      !queue_grow_bucket (self, key, slot))
    return false;

  Shelf *shelf = &self->shelves[key];
  Bucket *bucket = &shelf->buckets[slot];
  bucket->ids[bucket->length++] = entry.id;
  guint32 best = shelf->length++ == 0 ? slot : shelf->best;
  shelf->best = self->negative_ties ? MAX (best, slot) : MIN (best, slot);
  self->best_shelf = MIN (self->best_shelf, key);
  return true;
}

/* The entry comes in parts: a struct that is written in parts and then copied whole stalls the processor. */
TEMPLATE bool
queue_push_heap (Queue *self, Cost key, Cost tie, guint32 id)
{
  const Heap *heap = &self->heap;
  Heap *front = &self->front;

  if (calendar_add (&self->calendar, key, tie, id))
    return true;

  bool due = self->calendar.days
               ? calendar_day_of (&self->calendar, key) <= self->calendar.today
               : heap->length == 0 || heap_parts_before (&heap->order, key, tie, id, &heap->entries[0]);
  if (!due ||
      (front->length > 0 && !heap_parts_before (&heap->order, key, tie, id, &front->entries[front->length - 1])))
    return queue_push_behind (self, key, tie, id);
  if (G_UNLIKELY (front->length == front->capacity) && !heap_reserve (front, front->length + 1)) {
    self->failed = true;
    return false;
  }
  front->entries[front->length++] = (HeapEntry) { key, tie, id };
  return true;
}

/* `layout` is the queue's own, here and below, passed so that the compiler can rule out the others. */
TEMPLATE void
queue_push (Queue *self, QueueLayout layout, HeapEntry entry)
{
  if (layout == QUEUE_BUCKETS)
    self->length += queue_push_bucket (self, entry);
  else if (layout == QUEUE_HEAP)
    self->length += queue_push_heap (self, entry.key, entry.tie, entry.id);
  else
    self->length++;
}

static inline Bucket *
queue_best_bucket (const Queue *self)
{
  const Shelf *shelf = &self->shelves[self->best_shelf];
  return &shelf->buckets[shelf->best];
}

/* The entry of the best bucket that leaves after so many others, or its last. */
static inline guint32
queue_bucket_ahead (const Queue *self, guint32 distance)
{
  const Bucket *bucket = queue_best_bucket (self);

  distance = MIN (distance, bucket->length - bucket->head - 1);
  return bucket->ids[self->heap.order.id_flip ? bucket->length - 1 - distance : bucket->head + distance];
}

static inline guint32
queue_peek_bucket (Queue *self)
{
  while (self->shelves[self->best_shelf].length == 0)
    queue_release_shelf (self, self->best_shelf++);

  Shelf *shelf = &self->shelves[self->best_shelf];
  for (; shelf->buckets[shelf->best].length == 0; shelf->best += self->negative_ties ? -1 : 1)
    if (G_UNLIKELY (shelf->buckets[shelf->best].capacity >= LARGE_BUCKET))
      queue_release_bucket (self, &shelf->buckets[shelf->best]);
  return queue_bucket_ahead (self, 0);
}

/* With the front empty: fills it from the next day, unless the heap's first entry is earlier. */
TEMPLATE void
queue_turn_day (Queue *self, IsWanted is_wanted, gconstpointer data)
{
  Calendar *calendar = &self->calendar;
  guint64 of_heap = self->heap.length ? calendar_day_of (calendar, self->heap.entries[0].key) : G_MAXUINT64;

  while (self->front.length == 0 && calendar->length > 0) {
    guint64 date = calendar_next_day (calendar, calendar->today);
    guint32 length = calendar->days[date % DAYS_A_YEAR].length;
    if (of_heap < date)
      break;
    /* Twice the room, for the sort. */
    if (G_UNLIKELY (self->front.capacity < 2 * length) && !heap_reserve (&self->front, 2 * length))
      g_error ("out of memory");
    self->front.length = calendar_turn (calendar, date, self->front.entries, is_wanted, data);
    self->length -= length - self->front.length;
  }
  if (self->front.length > 1)
    queue_sort_front (self);
  else if (self->front.length == 0 && self->heap.length > 0)
    calendar->today = MAX (calendar->today, of_heap);
}

/* The id of the first entry, or NO_NODE. It may drop entries that are no longer wanted. */
TEMPLATE guint32
queue_peek (Queue *self, QueueLayout layout, IsWanted is_wanted, gconstpointer data)
{
  const Heap *heap = &self->heap;
  const Heap *front = &self->front;

  if (layout == QUEUE_HEAP && front->length == 0)
    queue_turn_day (self, is_wanted, data);
  if (self->length == 0)
    return NO_NODE;
  if (layout != QUEUE_HEAP)
    return layout == QUEUE_BUCKETS ? queue_peek_bucket (self) : self->fifo_head;

  self->first_in_front =
    front->length > 0 &&
    (heap->length == 0 || heap_before (&heap->order, &front->entries[front->length - 1], &heap->entries[0]));
  return self->first_in_front ? front->entries[front->length - 1].id : heap->entries[0].id;
}

/* Removes the entry that queue_peek() has just given. */
TEMPLATE void
queue_pop (Queue *self, QueueLayout layout)
{
  self->length--;
  if (layout == QUEUE_FIFO) {
    self->fifo_head++;
  } else if (layout == QUEUE_BUCKETS) {
    Bucket *bucket = queue_best_bucket (self);
    self->shelves[self->best_shelf].length--;
    if (self->heap.order.id_flip)
      bucket->length--;
    else if (++bucket->head == bucket->length)
      bucket->head = bucket->length = 0;
  } else if (self->first_in_front) {
    self->front.length--;
  } else {
    heap_pop (&self->heap);
  }
}

/* After queue_peek(): an entry that is likely to leave after about so many others, or else a nearer one. */
TEMPLATE guint32
queue_guess (const Queue *self, QueueLayout layout, guint32 distance)
{
  return layout == QUEUE_BUCKETS ? queue_bucket_ahead (self, distance)
                                 : self->fifo_head + MIN (distance, self->length - 1);
}
