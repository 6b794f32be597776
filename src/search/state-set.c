#include "search/state-set.h"

#include <string.h>

constexpr int FIRST_SLOTS = 1024;

void
state_set_init (StateSet *self, const Space *space)
{
  *self = (StateSet){ .state_size = space->state_size, .dense = space->ops->dense };
  self->mask = self->dense ? G_MAXUINT32 : FIRST_SLOTS - 1;
  self->slots = g_new0 (guint32, self->dense ? space->n_states : FIRST_SLOTS);
}

void
state_set_clear (StateSet *self)
{
  g_free (self->states);
  g_free (self->slots);
}

static inline guint32
hash_state (const StateSet *self, const guint64 *words)
{
  guint64 hash = 0;

  for (guint i = 0; i < self->state_size / sizeof *words; i++) {
    hash = (hash ^ words[i]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
    hash ^= hash >> 29;
  }
  return hash * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9) >> 32;
}

/* Sets `tag` to the bits of the hash that the state's slot holds. */
static inline guint32 *
find_slot (const StateSet *self, const void *state, guint32 *tag)
{
  *tag = 0;
  if (self->dense)
    return &self->slots[*(const guint32 *) state];

  guint32 hash = hash_state (self, state);
  guint32 index = hash & self->mask;
  *tag = hash & ~self->mask;
  for (; self->slots[index]; index = (index + 1) & self->mask) {
    if ((self->slots[index] & ~self->mask) != *tag)
      continue;

    const guint64 *other = state_set_get (self, (self->slots[index] & self->mask) - 1);
    if (*other == *(const guint64 *) state &&
        (self->state_size == sizeof *other || memcmp (other, state, self->state_size) == 0))
      break;
  }
  return &self->slots[index];
}

static void
rehash (StateSet *self, guint32 mask)
{
  g_free (self->slots);
  self->slots = g_new0 (guint32, (gsize) mask + 1);
  self->mask = mask;
  for (guint32 i = 0; i < self->length; i++) {
    guint32 hash = hash_state (self, state_set_get (self, i));
    guint32 index = hash & mask;
    while (self->slots[index])
      index = (index + 1) & mask;
    self->slots[index] = (hash & ~mask) | (i + 1);
  }
}

void
state_set_reserve (StateSet *self, guint32 count)
{
  if (!self->dense && count > self->mask / 2)
    rehash (self, (2U << g_bit_storage (count)) - 1);
}

void
state_set_prefetch (const StateSet *self, const void *state)
{
  __builtin_prefetch (&self->slots[self->dense ? *(const guint32 *) state : hash_state (self, state) & self->mask]);
}

guint32
state_set_find (const StateSet *self, const void *state)
{
  guint32 tag;

  return (*find_slot (self, state, &tag) & self->mask) - 1;
}

guint32
state_set_add (StateSet *self, const void *state)
{
  guint32 tag;
  guint32 *slot = find_slot (self, state, &tag);

  if (*slot)
    return (*slot & self->mask) - 1;
  if (self->length == self->capacity) {
    self->capacity = MAX (2 * self->capacity, 256);
    self->states = g_realloc_n (self->states, self->capacity, self->state_size);
  }
  memcpy (self->states + (gsize) self->length * self->state_size, state, self->state_size);
  *slot = tag | ++self->length;
  if (!self->dense && self->length > self->mask / 2)
    rehash (self, 2 * self->mask + 1);
  return self->length - 1;
}

/* Latest first, so that no state is cut off from its home by a slot that is emptied. */
void
state_set_truncate (StateSet *self, guint32 length)
{
  if (length == 0 && !self->dense) {
    self->length = 0;
    rehash (self, self->mask);
  }
  for (guint32 tag; self->length > length; self->length--)
    *find_slot (self, state_set_get (self, self->length - 1), &tag) = 0;
}
