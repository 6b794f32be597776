/* Memory for searches: how much there is, and an array that grows to gigabytes without ever being copied. */
#pragma once

#include <glib.h>

/* The bytes of this machine, or of this container if it has fewer. */
guint64 machine_memory (void);

/* Asks for huge pages behind a large block that is read at random. */
void memory_advise_huge (void *block, gsize size);

#define COLUMN_SHIFT 18
#define COLUMN_CHUNK (1U << COLUMN_SHIFT)

/* Zero all but `item_size` to begin. Items move only in column_reserve(). */
typedef struct {
  guint8 **chunks;
  gsize item_size;
  guint32 length;
  guint32 capacity;
} Column;

/* Makes room for so many items in all. FALSE if the system has no memory left; the items are then unharmed. */
gboolean column_reserve (Column *self, guint32 capacity);
void column_clear (Column *self);

/* `item_size` is the column's own, passed so that it can be a constant. */
static inline void *
column_at (const Column *self, gsize item_size, guint32 index)
{
  return self->chunks[index >> COLUMN_SHIFT] + (index & (COLUMN_CHUNK - 1)) * item_size;
}

#define column_index(column, Type, index) (*(Type *) column_at ((column), sizeof (Type), (index)))
/* The place of a new last item, for which there must be room. */
#define column_push(column, Type) column_index (column, Type, (column)->length++)

/* How many items have at most `value` in the guint32 at `offset`, by which they are sorted. */
guint32 column_count_up_to (const Column *self, gsize offset, guint32 value);
