/* Explanations: of a node's turn, of an answer that is not the best, and of where two runs part. Texts are Pango
 * markup. */
#pragma once

#include "player/run.h"

typedef struct {
  const char *title; /* translated */
  char *text;
  /* Unless null: a --tie-break that would favour the node, and the words that offer it. */
  const char *tie_break;
  const char *offer;
} Why;

/* Why a state was expanded when it was, or is not yet, or never will be. `id` is its node at the step shown, or
 * NO_NODE. */
Why why_of_node (const Run *run, const void *state, NodeId id);

/* Whether the run has ended with an answer, "unsolvable" included, for which theory does not vouch. */
bool why_is_in_doubt (const Run *run);

typedef struct {
  const void *state; /* on the run's best path */
  guint64 step;      /* at which it went wrong */
  char *text;
} Cause;

/* Where a run left the best path, if it has been given one that is cheaper than its own. */
bool why_not_optimal (const Run *run, Cause *cause);

typedef enum { PARTING_UNKNOWN, PARTING_FOUND, PARTING_NONE } Parting;

/* Raises `step` until the runs select different states at it, or one has ended before the other. It advances them as
 * far as it must, and gives up for now at the deadline. */
Parting why_find_parting (const Run *first, const Run *second, guint64 *step, gint64 deadline);
char *why_parted (const Run *first, const Run *second, guint64 step);
