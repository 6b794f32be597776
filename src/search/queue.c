#include "search/queue.h"

#include <string.h>

constexpr int SHORT_RUN = 12;

typedef struct {
  guint32 id_limit;
  bool (*visit) (guint32 id, gpointer data);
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
  calendar_clear (&self->calendar);
}

guint64
queue_get_memory (const Queue *self)
{
  return self->bucket_bytes + calendar_get_memory (&self->calendar) +
         ((guint64) self->heap.capacity + self->front.capacity) * sizeof (HeapEntry);
}

/* Returns the array with at least `wanted` items, or as it was if `failed` has been set. */
static gpointer
grow (Queue *self, gpointer items, gsize item_size, guint32 *size, guint32 wanted, bool zero)
{
  if (wanted <= *size)
    return items;

  guint32 new_size = wanted + wanted / (wanted < LARGE_BUCKET ? 2 : 4) + 8;
  guint8 *grown = g_try_realloc_n (items, new_size, item_size);
  if (grown == nullptr) {
    self->failed = true;
    return items;
  }
  if (zero)
    memset (grown + *size * item_size, 0, (new_size - *size) * item_size);
  self->bucket_bytes += (new_size - *size) * item_size;
  *size = new_size;
  return grown;
}

bool
queue_grow_bucket (Queue *self, guint32 key, guint32 slot)
{
  self->shelves = grow (self, self->shelves, sizeof (Shelf), &self->n_shelves, key + 1, true);
  if (self->failed)
    return false;

  Shelf *shelf = &self->shelves[key];
  shelf->buckets = grow (self, shelf->buckets, sizeof (Bucket), &shelf->n_buckets, slot + 1, true);
  if (self->failed)
    return false;

  Bucket *bucket = &shelf->buckets[slot];
  bucket->ids = grow (self, bucket->ids, sizeof (guint32), &bucket->capacity, bucket->length + 1, false);
  shelf->has_large |= bucket->capacity >= LARGE_BUCKET;
  return !self->failed;
}

bool
queue_push_behind (Queue *self, Cost key, Cost tie, guint32 id)
{
  Heap *heap = &self->heap;

  if (G_UNLIKELY (heap->length == heap->capacity) && !heap_reserve (heap, heap->length + 1)) {
    self->failed = true;
    return false;
  }
  heap_sift_up (heap, heap->length++, key, tie, id);
  return true;
}

void
queue_release_bucket (Queue *self, Bucket *bucket)
{
  self->bucket_bytes -= bucket->capacity * sizeof (guint32);
  g_free (bucket->ids);
  *bucket = (Bucket){};
}

void
queue_release_shelf (Queue *self, guint32 key)
{
  Shelf *shelf = &self->shelves[key];

  for (guint32 slot = 0; shelf->has_large && slot < shelf->n_buckets; slot++)
    queue_release_bucket (self, &shelf->buckets[slot]);
  shelf->has_large = false;
}

/* Worst first. `spare` has room for half of them. */
static void
sort_entries (const HeapOrder *order, HeapEntry *entries, guint32 length, HeapEntry *spare)
{
  if (length <= SHORT_RUN) {
    for (guint32 i = 1; i < length; i++) {
      HeapEntry entry = entries[i];
      guint32 hole = i;
      for (; hole > 0 && heap_before (order, &entries[hole - 1], &entry); hole--)
        entries[hole] = entries[hole - 1];
      entries[hole] = entry;
    }
    return;
  }

  guint32 half = length / 2;
  sort_entries (order, entries, half, spare);
  sort_entries (order, entries + half, length - half, spare);
  if (heap_before (order, &entries[half], &entries[half - 1]))
    return;
  memcpy (spare, entries, half * sizeof (HeapEntry));
  for (guint32 left = 0, right = half; left < half;) {
    HeapEntry *hole = &entries[left + right - half];
    *hole = right < length && heap_before (order, &spare[left], &entries[right]) ? entries[right++] : spare[left++];
  }
}

void
queue_sort_front (Queue *self)
{
  HeapEntry *entries = self->front.entries;
  guint32 length = self->front.length;

  /* They come latest first, and where the latest are best, they are often in just the wrong order. */
  for (guint32 i = 0; self->heap.order.id_flip && !self->negative_ties && i < length / 2; i++) {
    HeapEntry entry = entries[i];
    entries[i] = entries[length - 1 - i];
    entries[length - 1 - i] = entry;
  }
  sort_entries (&self->heap.order, entries, length, entries + length);
}

static bool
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

/* Once an entry is turned down, so would those of later days be. */
static void
visit_calendar (const Calendar *calendar, const Visitor *visitor)
{
  bool wanted = true;
  guint64 date = calendar->today;

  for (guint32 left = calendar->length; left > 0 && wanted;) {
    date = calendar_next_day (calendar, date);
    for (guint32 place = calendar->days[date % DAYS_A_YEAR].first; place; place = calendar->pool[place].link, left--)
      wanted &= offer (visitor, calendar->pool[place].id);
  }
}

/* Above a day's entries, ids rise towards the top of the front. */
static void
visit_front (const Heap *front, const Visitor *visitor)
{
  guint32 low = MIN (front->length, MOST_A_DAY);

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
queue_visit (const Queue *self, guint32 id_limit, bool (*visit) (guint32 id, gpointer data), gpointer data)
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
    visit_calendar (&self->calendar, &visitor);
    visit_heap (&self->heap, 0, &visitor);
  }
}
