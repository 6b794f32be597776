#include "search/heap.h"

bool
heap_reserve (Heap *self, guint32 capacity)
{
  if (capacity <= self->capacity)
    return true;

  guint32 size = MAX (capacity, self->capacity + self->capacity / 2 + 16);
  HeapEntry *entries = g_try_renew (HeapEntry, self->entries, size);
  if (entries == nullptr)
    return false;
  self->entries = entries;
  self->capacity = size;
  return true;
}

void
heap_clear (Heap *self)
{
  g_free (self->entries);
  *self = (Heap){ .order = self->order };
}
