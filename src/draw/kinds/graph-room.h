/* The room that is left on a picture for labels, and the choice among the places that they could take. */
#pragma once

#include "draw/canvas.h"

constexpr int BLOCKED = G_MAXINT;

typedef enum { COVER_LINE = 1, COVER_SOLID = 2 } Cover;

/* All zero to begin. */
typedef struct {
  Rect area;
  int columns;
  int rows;
  guint8 *squares;
} Room;

/* Empties it. */
void room_reset (Room *self, Rect area);
void room_clear (Room *self);
void room_cover (Room *self, Rect rect, Cover cover);
/* How much of the rectangle lines cover, in squares of four pixels. BLOCKED if it is `most` or more, or the rectangle
 * meets something solid or leaves the area. */
int room_measure (const Room *self, Rect rect, int most);

constexpr int MOST_PLACES = 48;

/* The places that one label could take, the best first. All zero has none. */
typedef struct {
  guint count;
  guint chosen;

  struct Place {
    Rect rect;
    int penalty;
  } places[MOST_PLACES];
} Wish;

void wish_add (Wish *self, Rect rect, int penalty);
/* Chooses for each label so that few overlap, at a small sum of penalties. The time grows with the square of `count`.
 */
void wishes_reconcile (Wish *wishes, guint count);
/* Covers and returns the chosen place or, if that has been taken, the best that is free. null if none is. */
const struct Place *room_grant (Room *self, const Wish *wish);
