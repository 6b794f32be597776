/* A user's heuristic: a Lua script or a program. It works in short turns, so that one which is slow or never ends
 * holds up nothing else. Use from one thread at a time. */
#pragma once

#include "problems/problem.h"

typedef struct Estimator Estimator;

/* States whose values are wanted. The first `n_done` have theirs: never negative or NaN, but perhaps infinite. */
typedef struct {
  const guint8 *states;
  guint state_size;
  guint count;
  double *values;
  guint n_done;
} Request;

struct Estimator {
  /* Works until about `deadline` on the monotonic clock. Until it is ready it must be called with the same batch, and
   * once it has failed, not at all. Errors are of INPUT_ERROR, and name the state and, in a script, the line. */
  Readiness (*work) (Estimator *self, Request *batch, gint64 deadline, GError **error);
  void (*free) (Estimator *self);
  const Problem *problem; /* borrowed */
  char *name;             /* for messages */
  /* How long it may work on one state. */
  GTimeSpan patience;
};

/* Neither does anything before its first turn. */
Estimator *estimator_new_lua (const Problem *problem, const char *name, const char *text);
/* The command is split into words as a shell would, but no shell runs it. */
Estimator *estimator_new_command (const Problem *problem, const char *command);
void estimator_free (Estimator *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Estimator, estimator_free)

/* Sets "NAME:LINE: message, on the state S", less the line if it is 0 and the state if it is null. */
Readiness estimator_fail (const Estimator *self, guint line, const void *state, GError **error, const char *format, ...)
  G_GNUC_PRINTF (5, 6);
