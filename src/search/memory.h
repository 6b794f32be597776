/* Memory for searches: how much there is, and an array that grows to gigabytes without ever being copied. */
#pragma once

#include <glib.h>

/* The bytes of this machine, or of this container if it has fewer. */
guint64 machine_memory (void);

/* Asks for huge pages behind a large block that is read at random. */
void memory_advise_huge (void *block, gsize size);

/* Fresh pages cost more than a short search does, so some blocks up to this size are kept for the next one. */
constexpr gsize MOST_A_SPARE = (gsize) 66 << 20;

/* null if the system has no memory left. */
void *memory_take_zeroed (gsize size);
/* Frees or keeps such a block, which must be all zero again. */
void memory_give_back (void *block, gsize size);

/* A chunk of the smallest items fills a huge page. */
constexpr int COLUMN_SHIFT = 19;
constexpr guint COLUMN_CHUNK = 1U << COLUMN_SHIFT;

/* Zero all but `item_size` to begin. Items never move. */
typedef struct {
  guintptr *origins; /* by chunk: where item 0 would be, if the chunk reached back so far */
  gsize item_size;
  guint32 length;
  guint32 capacity;
} Column;

/* Makes room for so many items in all. false if the system has no memory left; the items are then unharmed. */
bool column_reserve (Column *self, guint32 capacity);
void column_clear (Column *self);

/* `item_size` is the column's own, passed so that it can be a constant. */
static inline void *
column_at (const Column *self, gsize item_size, guint32 index)
{
  /* NOLINTNEXTLINE(performance-no-int-to-ptr): an origin is outside its block, so it cannot be a pointer. */
  return (void *) (self->origins[index >> COLUMN_SHIFT] + index * item_size);
}

#define column_index(column, Type, index) (*(Type *) column_at ((column), sizeof (Type), (index)))
/* The place of a new last item, for which there must be room. */
#define column_push(column, Type) column_index (column, Type, (column)->length++)

/* How many items have at most `value` in the guint32 at `offset`, by which they are sorted. */
guint32 column_count_up_to (const Column *self, gsize offset, guint32 value);
