#include "search/memory.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#define HUGE_PAGE ((gsize) 2 << 20)

guint64
machine_memory (void)
{
  static gsize megabytes;

  if (g_once_init_enter (&megabytes)) {
    guint64 bytes = (guint64) sysconf (_SC_PHYS_PAGES) * sysconf (_SC_PAGESIZE);
    g_autofree char *limit = NULL;
    if (g_file_get_contents ("/sys/fs/cgroup/memory.max", &limit, NULL, NULL) && g_ascii_isdigit (limit[0]))
      bytes = MIN (bytes, g_ascii_strtoull (limit, NULL, 10));
    g_once_init_leave (&megabytes, MAX (bytes >> 20, 1));
  }
  return (guint64) megabytes << 20;
}

void
memory_advise_huge (void *block, gsize size)
{
#ifdef MADV_HUGEPAGE
  gsize skip = -(guintptr) block % HUGE_PAGE;
  if (size >= skip + HUGE_PAGE)
    madvise ((guint8 *) block + skip, (size - skip) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif
}

/* The first chunk grows by doubling, which keeps small searches small. */
static gboolean
grow_first_chunk (Column *self, guint32 capacity)
{
  guint32 size = MIN (MAX (capacity, 2 * self->capacity), COLUMN_CHUNK);

  if (self->chunks == NULL)
    self->chunks = g_new0 (guint8 *, 1);
  guint8 *chunk = g_try_realloc_n (self->chunks[0], size, self->item_size);
  if (chunk == NULL)
    return FALSE;
  self->chunks[0] = chunk;
  self->capacity = size;
  return TRUE;
}

static gboolean
add_chunk (Column *self)
{
  guint n_chunks = self->capacity / COLUMN_CHUNK;
  gsize size = COLUMN_CHUNK * self->item_size;
  void *chunk = NULL;

  if (posix_memalign (&chunk, HUGE_PAGE, size) != 0)
    return FALSE;
  memory_advise_huge (chunk, size);
  self->chunks = g_renew (guint8 *, self->chunks, n_chunks + 1);
  self->chunks[n_chunks] = chunk;
  self->capacity += COLUMN_CHUNK;
  return TRUE;
}

gboolean
column_reserve (Column *self, guint32 capacity)
{
  while (self->capacity < capacity)
    if (!(self->capacity < COLUMN_CHUNK ? grow_first_chunk (self, capacity) : add_chunk (self)))
      return FALSE;
  return TRUE;
}

void
column_clear (Column *self)
{
  for (guint i = 0; (guint64) i * COLUMN_CHUNK < self->capacity; i++)
    g_free (self->chunks[i]);
  g_free (self->chunks);
  *self = (Column){ .item_size = self->item_size };
}

guint32
column_count_up_to (const Column *self, gsize offset, guint32 value)
{
  guint32 low = 0;
  guint32 high = self->length;

  while (low < high) {
    guint32 middle = low + (high - low) / 2;
    if (G_STRUCT_MEMBER (guint32, column_at (self, self->item_size, middle), offset) <= value)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}
