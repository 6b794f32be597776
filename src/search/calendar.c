#include "search/calendar.h"

void
calendar_init (Calendar *self, Cost reach)
{
  self->days = g_new0 (Day, DAYS_A_YEAR);
  self->n_ahead = DAYS_A_YEAR - 1;
  while (reach >> self->shift >= DAYS_A_YEAR - 1)
    self->shift++;
}

void
calendar_clear (Calendar *self)
{
  g_free (self->days);
  g_free (self->pool);
}

guint64
calendar_get_memory (const Calendar *self)
{
  return (guint64) self->pool_size * sizeof (HeapEntry);
}

bool
calendar_grow (Calendar *self)
{
  guint32 size = MAX (2 * self->pool_size, 64);
  HeapEntry *pool = g_try_renew (HeapEntry, self->pool, size);

  if (pool == nullptr)
    return false;
  for (guint32 place = size - 1; place >= MAX (self->pool_size, 1); place--) {
    pool[place].link = self->unused;
    self->unused = place;
  }
  self->pool = pool;
  self->pool_size = size;
  return true;
}
