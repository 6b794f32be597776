#include "problems/table-cache.h"

#include "search/memory.h"

#include <stdio.h>
#include <string.h>

constexpr int LANES = 4;
/* Small enough to be summed while it is still in the processor's cache. */
constexpr gsize PIECE = (gsize) 256 << 10;

static inline guint64
mix (guint64 sum, guint64 word)
{
  sum = (sum ^ word) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return sum ^ sum >> 29;
}

/* GChecksum's quickest would take longer over a large table than the searches that it serves. Each step here can be
 * undone, so a change to one word always changes the sum. */
static guint64
add_piece (guint64 sum, const guint8 *bytes, gsize size)
{
  guint64 lanes[LANES] = {};
  gsize at = 0;

  for (; at + sizeof lanes <= size; at += sizeof lanes)
#pragma GCC unroll 4
    for (guint i = 0; i < LANES; i++)
      lanes[i] = mix (lanes[i], ((const guint64 *) (bytes + at))[i]);
  for (guint i = 0; i < LANES; i++)
    sum = mix (sum, lanes[i]);
  for (; at < size; at++)
    sum = mix (sum, bytes[at]);
  return sum;
}

CacheBlock *
cache_block_new (gsize size)
{
  CacheBlock *block = g_try_malloc0 (sizeof (CacheBlock) + size);

  if (block)
    memory_advise_huge (block, sizeof (CacheBlock) + size);
  return block;
}

char *
table_cache_get_path (const char *name)
{
  return g_build_filename (g_get_user_cache_dir (), "starstep", name, nullptr);
}

static bool
read_block (FILE *file, const char *name, CacheBlock *block, gsize size)
{
  guint64 sum = g_str_hash (name);

  if (block == nullptr || fread (block, sizeof (CacheBlock), 1, file) != 1)
    return false;
  for (gsize at = 0; at < size; at += PIECE) {
    if (fread (block->bytes + at, MIN (PIECE, size - at), 1, file) != 1)
      return false;
    sum = add_piece (sum, block->bytes + at, MIN (PIECE, size - at));
  }
  return sum == block->checksum && fgetc (file) == EOF;
}

CacheBlock *
table_cache_load (const char *name, gsize size)
{
  g_autofree char *path = table_cache_get_path (name);
  FILE *file = fopen (path, "rbe");

  if (file == nullptr)
    return nullptr;

  CacheBlock *block = cache_block_new (size);
  if (!read_block (file, name, block, size))
    g_clear_pointer (&block, g_free);
  fclose (file);
  return block;
}

bool
table_cache_save (const char *name, CacheBlock *block, gsize size, GError **error)
{
  g_autofree char *path = table_cache_get_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  block->checksum = g_str_hash (name);
  for (gsize at = 0; at < size; at += PIECE)
    block->checksum = add_piece (block->checksum, block->bytes + at, MIN (PIECE, size - at));
  g_mkdir_with_parents (folder, 0700);
  return g_file_set_contents_full (path, (const char *) block, (gssize) (sizeof (CacheBlock) + size),
                                   G_FILE_SET_CONTENTS_CONSISTENT, 0644, error);
}
