/* The whole open list of a best-first search at one step, in the order of selection, however long it is. */
#pragma once

#include "search/search.h"

typedef struct Ranking Ranking;

/* For the step shown. Borrows the search, which may go on. */
Ranking *ranking_new (Search *search);
void ranking_free (Ranking *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Ranking, ranking_free)

/* Goes through so many more nodes, and returns whether the ranking is ready. */
bool ranking_work (Ranking *self, guint32 budget);
/* Once it is ready: the node at a place, from 0 and below the count of open nodes. Takes a millisecond at most. */
NodeId ranking_get (Ranking *self, guint32 place);
