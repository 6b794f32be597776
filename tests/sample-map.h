/* Checks what a reader of grids has made of a text. */
#pragma once

#include <glib.h>

/* `picture` has the rows between slashes: # for a wall, . or a digit for the cost of floor, S and G for the ends. */
void assert_map (const char *text, const char *options, const char *picture);
