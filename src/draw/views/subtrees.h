/* Counts the nodes below the folded nodes of a tree, a little in each frame, since they may be millions. */
#pragma once

#include "search/search.h"

typedef struct Subtrees Subtrees;

Subtrees *subtrees_new (void);
void subtrees_free (Subtrees *self);

/* Counts on, through at most `budget` nodes, and returns whether `count` is all that lie below the node at the shown
 * step. What was counted for another step is forgotten. */
bool subtrees_count (Subtrees *self, Search *search, NodeId id, guint64 budget, guint64 *count);
/* Whether the last counts were for the step that is now shown. */
bool subtrees_are_current (const Subtrees *self, const Search *search);
