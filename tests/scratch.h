/* A temporary folder, removed with all its files when it is freed. */
#pragma once

#include <glib.h>

typedef struct Scratch Scratch;

Scratch *scratch_new (void);
void scratch_free (Scratch *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Scratch, scratch_free)

/* Both return a path that lasts as long as the folder. `length` is -1 for a string. */
const char *scratch_write (Scratch *self, const char *name, const void *bytes, gssize length);
const char *scratch_make_pipe (Scratch *self, const char *name);
