#include "search/memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

constexpr gsize HUGE_PAGE = (gsize) 2 << 20;
constexpr gsize SMALL_START = (gsize) 128 << 10;
constexpr gsize MOST_CLEARED_AT_ONCE = (gsize) 10 << 20;
constexpr int MOST_SPARES = 64;
constexpr gsize MOST_SPARE_BYTES = (gsize) 192 << 20;
constexpr int SPARES_A_COLUMN = 2;

typedef struct {
  void *block;
  gsize size;
  bool zeroed; /* if not, it is a column's chunk */
} Spare;

G_LOCK_DEFINE_STATIC (spares);
static Spare spares[MOST_SPARES]; /* oldest first */
static guint n_spares;
static gsize spare_bytes;

guint64
machine_memory (void)
{
  static gsize megabytes;

  if (g_once_init_enter (&megabytes)) {
    guint64 bytes = (guint64) sysconf (_SC_PHYS_PAGES) * sysconf (_SC_PAGESIZE);
    g_autofree char *limit = nullptr;
    if (g_file_get_contents ("/sys/fs/cgroup/memory.max", &limit, nullptr, nullptr) && g_ascii_isdigit (limit[0]))
      bytes = MIN (bytes, g_ascii_strtoull (limit, nullptr, 10));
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

/* Chunks stay out of malloc's heap, where they would take the room that each of the window's frames reuses. */
static void *
map_chunk (gsize size)
{
  guint8 *mapped = mmap (nullptr, size + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  gsize skip = -(guintptr) mapped % HUGE_PAGE;

  if (mapped == MAP_FAILED)
    return nullptr;
  if (skip > 0)
    munmap (mapped, skip);
  munmap (mapped + skip + size, HUGE_PAGE - skip);
  return mapped + skip;
}

static void
free_spare (Spare spare)
{
  if (spare.zeroed)
    g_free (spare.block);
  else
    munmap (spare.block, spare.size);
}

static bool
take_spare (gsize size, bool zeroed, void **block)
{
  *block = nullptr;
  G_LOCK (spares);
  for (guint i = n_spares; i-- > 0 && *block == nullptr;) {
    if (spares[i].size == size && spares[i].zeroed == zeroed) {
      *block = spares[i].block;
      spare_bytes -= size;
      memmove (&spares[i], &spares[i + 1], (--n_spares - i) * sizeof (Spare));
    }
  }
  G_UNLOCK (spares);
  return *block != nullptr;
}

void *
memory_take_zeroed (gsize size)
{
  void *block;
  gsize whole = (size + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;

  if (take_spare (size, true, &block))
    return block;
  /* A larger block is left in small pages, of which a short search touches few. */
  if (size < HUGE_PAGE / 4 || size > MOST_CLEARED_AT_ONCE || posix_memalign (&block, HUGE_PAGE, whole) != 0)
    return g_try_malloc0 (size);
  memory_advise_huge (block, whole);
  return memset (block, 0, size);
}

static void
keep_spare (Spare spare)
{
  if (spare.size > MOST_A_SPARE) {
    free_spare (spare);
    return;
  }
  G_LOCK (spares);
  while (n_spares == MOST_SPARES || spare_bytes + spare.size > MOST_SPARE_BYTES) {
    free_spare (spares[0]);
    spare_bytes -= spares[0].size;
    memmove (&spares[0], &spares[1], --n_spares * sizeof (Spare));
  }
  spares[n_spares++] = spare;
  spare_bytes += spare.size;
  G_UNLOCK (spares);
}

void
memory_give_back (void *block, gsize size)
{
  keep_spare ((Spare){ block, size, true });
}

/* The first chunk begins a little before a huge page, so that a short search touches only a few small ones. */
static gsize
chunk_lead (guint index)
{
  return index == 0 ? HUGE_PAGE - SMALL_START : 0;
}

static gsize
block_size (const Column *self, guint index)
{
  return COLUMN_CHUNK * self->item_size + (index == 0 ? HUGE_PAGE : 0);
}

static bool
add_chunk (Column *self)
{
  guint index = self->capacity / COLUMN_CHUNK;
  gsize size = block_size (self, index);
  void *block;

  if (!take_spare (size, false, &block)) {
    block = map_chunk (size);
    if (block == nullptr)
      return false;
    memory_advise_huge ((guint8 *) block + chunk_lead (index), size - chunk_lead (index));
  }
  self->origins = g_renew (guintptr, self->origins, index + 1);
  self->origins[index] = (guintptr) block + chunk_lead (index) - index * COLUMN_CHUNK * self->item_size;
  self->capacity += COLUMN_CHUNK;
  return true;
}

bool
column_reserve (Column *self, guint32 capacity)
{
  while (self->capacity < capacity)
    if (!add_chunk (self))
      return false;
  return true;
}

/* The first chunk goes last, so that it is the first to be taken again. */
void
column_clear (Column *self)
{
  for (guint i = self->capacity / COLUMN_CHUNK; i-- > 0;) {
    guint8 *block = (guint8 *) column_at (self, self->item_size, i * COLUMN_CHUNK) - chunk_lead (i);
    (i < SPARES_A_COLUMN ? keep_spare : free_spare) ((Spare){ block, block_size (self, i), false });
  }
  g_free (self->origins);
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
