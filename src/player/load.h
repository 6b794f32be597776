/* All the slow part of opening a file: reading it, and making its problem and runs. One thread at a time works on a
 * load, and only load_wait() and load_get_fraction() are for others meanwhile. */
#pragma once

#include "player/document.h"
#include "player/errand.h"

typedef struct {
  Draft *draft;
  char *name; /* for people */
  char *path; /* null unless it reads a file */
  /* What to settle on if the content leaves a choice, or null. */
  const Format *preferred;
  /* Those that override a document's. If the file is one, they become all that it is opened with. */
  Options options;

  /* After load_run() the draft is complete, unless one of these is set. */
  GError *error;
  GPtrArray *readings; /* of Format: name one in the draft's options, and run the load again */

  /* Private */
  GBytes *bytes;
  Source *source;
  ProblemFile *file;
  Gauge gauge;
  GAsyncQueue *ends;
} Load;

/* Each takes the draft. */
Load *load_new_for_path (Draft *draft, const char *path);
Load *load_new_for_text (Draft *draft, const char *name, const char *text);
/* Reads the source's file again, or its text if it has none. Options that no longer suit are dropped. */
Load *load_new_for_rereading (Draft *draft, const Source *source);
Load *load_ref (Load *self);
void load_unref (Load *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Load, load_unref)

void load_run (Load *self, GCancellable *cancellable);
/* Whether a run ends within that time. */
bool load_wait (Load *self, GTimeSpan patience);
/* How much of the file is read, or 0 while that is not known. */
double load_get_fraction (const Load *self);
