#include "search/heap.h"

gboolean
heap_reserve (Heap *self, guint32 capacity)
{
  if (capacity <= self->capacity)
    return TRUE;

  guint32 size = MAX (capacity, self->capacity + self->capacity / 2 + 16);
  HeapEntry *entries = g_try_renew (HeapEntry, self->entries, size);
  if (entries == NULL)
    return FALSE;
  self->entries = entries;
  self->capacity = size;
  return TRUE;
}

void
heap_clear (Heap *self)
{
  g_free (self->entries);
  *self = (Heap){ .order = self->order };
}
