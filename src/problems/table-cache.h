/* Tables that took long to build, kept in the user's cache folder. A file is a checksum and then the table. */
#pragma once

#include <glib.h>

/* A block is laid out like its file, so that neither reading nor writing copies it. */
typedef struct {
  guint64 checksum;
  guint8 bytes[];
} CacheBlock;

/* Zeroed, with room for `size` bytes, or null if there is no memory. Free with g_free(). */
CacheBlock *cache_block_new (gsize size);

char *table_cache_get_path (const char *name);
/* null unless a table of this name and size has been saved and is whole. */
CacheBlock *table_cache_load (const char *name, gsize size);
/* The file appears all at once, so other processes may do the same meanwhile. */
bool table_cache_save (const char *name, CacheBlock *block, gsize size, GError **error);
