/* Guesses at the node that a run selects after the step that it shows. A guess is right if nothing but a convention
 * (the tie-break, or the order of successors) sets it apart from the run's own choice. */
#pragma once

#include "player/player.h"

typedef enum {
  GUESS_VOID, /* not a node that could be next, which costs nothing */
  GUESS_WRONG,
  GUESS_RIGHT,
} Guess;

/* Read-only for callers. */
typedef struct {
  /* Only the first guess at a step counts. */
  guint n_asked;
  guint n_right;
  GHashTable *asked[MAX_LANES]; /* sets of steps */
} Quiz;

Quiz *quiz_new (void);
void quiz_free (Quiz *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Quiz, quiz_free)

/* `id` is NO_NODE if any node of the state will do. Sets `reason`, in Pango markup, which names the run's own choice
 * only if the guess is right. */
Guess quiz_guess (Quiz *self, guint lane, const Run *run, const void *state, NodeId id, char **reason);

/* Nodes to choose from, in the order of their names, with a right one among them. None if the run shows its end. */
guint quiz_list_choices (const Run *run, NodeId *ids, guint most);
