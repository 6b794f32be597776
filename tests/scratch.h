/* A temporary folder, removed with all its files when it is freed. */
#pragma once

#include <glib.h>

typedef struct Scratch Scratch;

Scratch *scratch_new (void);
void scratch_free (Scratch *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Scratch, scratch_free)

/* Makes it the folder that an environment variable names, such as XDG_CACHE_HOME, which GLib reads only once. */
void scratch_stand_in_for (Scratch *self, const char *variable);
/* Both return a path that lasts as long as the folder. `length` is -1 for a string. */
const char *scratch_write (Scratch *self, const char *name, const void *bytes, gssize length);
const char *scratch_make_pipe (Scratch *self, const char *name);
