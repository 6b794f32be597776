/* A set of states, numbered from 0 in the order in which they were added. */
#pragma once

#include "search/space.h"

constexpr guint32 NO_STATE = G_MAXUINT32;

/* `states` and `length` may be read. States move as the set grows. */
typedef struct {
  guint8 *states;
  guint32 length;
  guint32 capacity;
  guint state_size;
  bool dense;
  /* 0, or a state's number + 1 in the bits of `mask` and part of its hash in the others. In a dense space, by state. */
  guint32 *slots;
  guint32 mask;
} StateSet;

void state_set_init (StateSet *self, const Space *space);
void state_set_clear (StateSet *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (StateSet, state_set_clear)

/* Spares the set from growing step by step to so many. */
void state_set_reserve (StateSet *self, guint32 count);
/* Begins to fetch the memory that finding or adding the state will need. */
void state_set_prefetch (const StateSet *self, const void *state);
guint32 state_set_find (const StateSet *self, const void *state);
/* The state's number, which is the former `length` if it is new. It must not point into the set. */
guint32 state_set_add (StateSet *self, const void *state);
/* Keeps the first so many. */
void state_set_truncate (StateSet *self, guint32 length);

static inline const void *
state_set_get (const StateSet *self, guint32 index)
{
  return self->states + (gsize) index * self->state_size;
}
