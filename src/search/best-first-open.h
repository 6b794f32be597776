/* Recovers the open list of any past step of a best-first search, in order, from the stamps. */
#pragma once

#include "search/best-first-private.h"

/* Writes the first nodes of the open list after `step`, and returns how many it wrote. `most` is above 0. */
guint best_first_list_open (BestFirst *self, guint32 step, NodeId *ids, guint most);
