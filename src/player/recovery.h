/* A copy of a window's unsaved work in the user's state folder. Its owner holds a lock on it, which ends with the
 * process however that ends, so a copy that nobody holds is what a crash has left. */
#pragma once

#include <glib.h>

/* Read-only for callers. */
typedef struct {
  char *path; /* of the copy, which is a document */
  int lock;   /* -1 while there is no copy */
  /* Set by recovery_claim(). */
  char *name;   /* of the work, for people */
  char *origin; /* the document to which it would have been saved, or null */
  gint64 time;  /* of the copy, in seconds since 1970 */
} Recovery;

/* Nothing is on the disk yet. */
Recovery *recovery_new (void);
/* Takes over the newest copy that nobody holds. null if there is none. */
Recovery *recovery_claim (void);
/* Leaves the copy, if there is one, to be claimed. */
void recovery_free (Recovery *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Recovery, recovery_free)

/* Replaces the copy atomically. `origin` may be null. */
bool recovery_keep (Recovery *self, const GString *text, const char *name, const char *origin, GError **error);
/* Deletes the copy, if there is one. */
void recovery_drop (Recovery *self);
