/* Seeded random problems, as the text of their files. */
#pragma once

#include <glib.h>

/* So many random moves from the goal with the blank last. */
char *random_tiles (GRand *random, guint width, guint height, guint n_moves);
/* From the top left to the bottom right, which may be out of reach. */
char *random_maze (GRand *random, guint width, guint height, double wall_share, bool with_terrain);
