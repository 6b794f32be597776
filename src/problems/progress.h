/* How slow work tells how far it has come, and learns that it is no longer wanted. */
#pragma once

#include <gio/gio.h>

/* All zero is valid: nobody watches, and nobody cancels. */
typedef struct {
  GCancellable *cancellable;
  /* Called on the working thread, many times a second, with a fraction that rises from 0 to 1. */
  void (*report) (double fraction, gpointer data);
  gpointer data;
} Progress;

/* false if the work has been cancelled. */
static inline bool
progress_report (const Progress *self, double fraction)
{
  if (self->report)
    self->report (fraction, self->data);
  return !g_cancellable_is_cancelled (self->cancellable);
}
