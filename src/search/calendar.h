/* Entries whose turn is still to come, kept unsorted by *day*, a short range of keys. The days of one *year* form a
 * ring. Where a step raises f by little, this spares nearly all the comparisons of a heap. */
#pragma once

#include "search/heap.h"

constexpr int YEAR_BITS = 12;
constexpr guint DAYS_A_YEAR = 1U << YEAR_BITS;
/* A day is sorted within one step, which must stay short. */
constexpr int MOST_A_DAY = 4096;

/* Lists are linked by `link`, and end at 0. */
typedef struct {
  guint32 first;
  guint32 length;
} Day;

/* All zero is a calendar that accepts nothing. */
typedef struct {
  Day *days;
  guint shift;
  guint64 n_ahead; /* how many days after today it accepts */
  guint64 today;   /* all that it holds is later */
  guint32 length;
  HeapEntry *pool;
  guint32 pool_size;
  guint32 unused; /* a list */
  guint64 busy[DAYS_A_YEAR / 64];
} Calendar;

/* `reach` is how far above the least key the others are expected to lie. */
void calendar_init (Calendar *self, Cost reach);
void calendar_clear (Calendar *self);
guint64 calendar_get_memory (const Calendar *self);
/* For calendar_add(). */
bool calendar_grow (Calendar *self);

static inline guint64
calendar_day_of (const Calendar *self, Cost key)
{
  return (guint64) key >> self->shift;
}

/* false if the entry must be kept elsewhere. */
TEMPLATE bool
calendar_add (Calendar *self, Cost key, Cost tie, guint32 id)
{
  guint64 date = calendar_day_of (self, key);
  guint index = date % DAYS_A_YEAR;

  if (date - self->today - 1 >= self->n_ahead)
    return false;

  Day *day = &self->days[index];
  if (G_UNLIKELY (day->length == MOST_A_DAY || (self->unused == 0 && !calendar_grow (self))))
    return false;

  guint32 place = self->unused;
  HeapEntry *kept = &self->pool[place];
  self->unused = kept->link;
  *kept = (HeapEntry) { key, tie, id, day->first };
  *day = (Day) { place, day->length + 1 };
  self->busy[index / 64] |= G_GUINT64_CONSTANT (1) << index % 64;
  self->length++;
  return true;
}

/* The first day after `date` that has entries, of which there must be one. */
static inline guint64
calendar_next_day (const Calendar *self, guint64 date)
{
  for (date++;; date = (date | 63) + 1) {
    guint64 busy = self->busy[date % DAYS_A_YEAR / 64] >> date % 64;
    if (busy)
      return date + __builtin_ctzll (busy);
  }
}

typedef bool (*IsWanted) (gconstpointer data, guint32 id);

/* Makes the next day with entries today, and writes those that are still wanted, latest first. Returns how many. */
TEMPLATE guint32
calendar_turn (Calendar *self, guint64 date, HeapEntry *entries, IsWanted is_wanted, gconstpointer data)
{
  Day day = self->days[date % DAYS_A_YEAR];
  HeapEntry *pool = self->pool;
  HeapEntry *last = nullptr;
  guint32 count = 0;
  guint32 place = day.first;

  do {
    last = &pool[place];
    entries[count] = *last;
    count += is_wanted (data, last->id);
    place = last->link;
  } while (place != 0);
  last->link = self->unused;
  self->unused = day.first;
  self->length -= day.length;
  self->today = date;
  self->days[date % DAYS_A_YEAR] = (Day) {};
  self->busy[date % DAYS_A_YEAR / 64] &= ~(G_GUINT64_CONSTANT (1) << date % 64);
  return count;
}
