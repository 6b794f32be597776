/* The hash table from states to their nodes. Slots come in groups, which fill from the left and overflow into the next.
 * A slot is 0, or holds a node's id + 1 in the bits of `mask` and a *tag*, a part of its hash, in the others. A whole
 * group is tested at once, so that a look-up nearly always takes the same branches. */
#pragma once

#include "search/space.h"

#include <string.h>

constexpr int GROUP_SLOTS = 8;

/* In a dense space the state is the index of its slot, and only `slots` is used. */
typedef struct {
  guint32 *slots;
  guint32 mask; /* one less than their number */
  guint shift;  /* from a hash to its group */
  void *block;  /* that the slots lie in */
} StateTable;

/* Part of what every x86-64 and ARM64 can do. */
typedef guint32 FourSlots __attribute__ ((vector_size (16)));
typedef guint64 TwoWords __attribute__ ((vector_size (16)));

typedef struct {
  guint n_used;
  guint n_tagged; /* may count empty slots too */
} GroupCounts;

/* `size` is a multiple of 8. The top bits are the best mixed. */
TEMPLATE guint64
hash_words (const void *state, gsize size)
{
  guint64 hash = 0;

  for (gsize i = 0; i < size; i += sizeof (guint64)) {
    guint64 word;
    memcpy (&word, (const guint8 *) state + i, sizeof word);
    hash ^= word;
    hash = (hash ^ hash >> 29) * G_GUINT64_CONSTANT (0xd6e8feb86659fd93);
  }
  return hash;
}

TEMPLATE guint32
table_tag (const StateTable *self, guint64 hash)
{
  return (guint32) hash & ~self->mask;
}

TEMPLATE guint32 *
table_home (const StateTable *self, guint64 hash)
{
  return self->slots + (hash >> self->shift) * GROUP_SLOTS;
}

TEMPLATE guint32 *
table_next_group (const StateTable *self, const guint32 *group)
{
  return self->slots + ((group - self->slots + GROUP_SLOTS) & self->mask);
}

TEMPLATE GroupCounts
group_count (const StateTable *self, const guint32 *group, guint64 hash)
{
  FourSlots left = ((const FourSlots *) group)[0];
  FourSlots right = ((const FourSlots *) group)[1];
  guint32 tag = table_tag (self, hash);
  /* A comparison gives -1 where it holds. */
  FourSlots empty = (FourSlots) ((left == 0) + (right == 0));
  FourSlots tagged = (FourSlots) (((left & ~self->mask) == tag) + ((right & ~self->mask) == tag));
  TwoWords halves = (TwoWords) (empty + 2 - (tagged << 4));
  guint64 sum = halves[0] + halves[1];
  guint32 both = sum + (sum >> 32);

  return (GroupCounts) { both & 15, both >> 4 };
}
