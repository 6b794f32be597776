/* The four directions in which tiles and grids move, and the order in which they are tried. */
#pragma once

#include "problems/problem.h"

/* A direction and its opposite differ in the last bit. */
typedef enum { HEADING_UP, HEADING_DOWN, HEADING_LEFT, HEADING_RIGHT, N_HEADINGS } Heading;

static inline int
heading_dx (Heading heading)
{
  return (heading == HEADING_RIGHT) - (heading == HEADING_LEFT);
}

static inline int
heading_dy (Heading heading)
{
  return (heading == HEADING_DOWN) - (heading == HEADING_UP);
}

/* As a kind's write_move: the word for people, else the letter. */
void heading_write (Heading heading, StateStyle style, GString *out);

/* `text` is as --order takes it, or null for the default. */
bool compass_parse_order (const char *text, Heading order[N_HEADINGS], GError **error);
/* "up, down, left, right", for a valid order. */
char *compass_describe_order (const char *text);
/* All 24 orders, as a kind's get_orders. */
const Choice *compass_get_orders (const Problem *problem);
