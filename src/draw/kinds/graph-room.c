#include "draw/kinds/graph-room.h"

#include <math.h>
#include <string.h>

constexpr int SQUARE = 2;
/* What an overlap costs rises with each round, so that the labels which lose least by moving are the first to move. */
constexpr int N_ROUNDS = 14;
constexpr int FIRST_PRICE = 6;
constexpr double PRICE_RISE = 1.5;

typedef struct {
  int left;
  int top;
  int right;
  int bottom;
} Squares;

void
room_reset (Room *self, Rect area)
{
  room_clear (self);
  *self = (Room){ area, (int) (area.width / SQUARE), (int) (area.height / SQUARE) };
  self->squares = g_new0 (guint8, self->columns * self->rows + 1);
}

void
room_clear (Room *self)
{
  g_free (self->squares);
}

/* Those outside the area are at most one beyond it. */
static Squares
find_squares (const Room *self, Rect rect)
{
  double left = (rect.x - self->area.x) / SQUARE;
  double top = (rect.y - self->area.y) / SQUARE;
  double right = left + rect.width / SQUARE + 0.99;
  double bottom = top + rect.height / SQUARE + 0.99;

  return (Squares){ (int) CLAMP (left + 1, 0, self->columns + 1) - 1, (int) CLAMP (top + 1, 0, self->rows + 1) - 1,
                    (int) CLAMP (right, 0, self->columns + 1), (int) CLAMP (bottom, 0, self->rows + 1) };
}

void
room_cover (Room *self, Rect rect, Cover cover)
{
  Squares squares = find_squares (self, rect);

  for (int y = MAX (squares.top, 0); y < MIN (squares.bottom, self->rows); y++)
    for (int x = MAX (squares.left, 0); x < MIN (squares.right, self->columns); x++)
      self->squares[y * self->columns + x] |= cover;
}

int
room_measure (const Room *self, Rect rect, int most)
{
  Squares squares = find_squares (self, rect);
  int count = 0;

  if (squares.left < 0 || squares.top < 0 || squares.right > self->columns || squares.bottom > self->rows)
    return BLOCKED;
  for (int y = squares.top; y < squares.bottom; y++) {
    const guint8 *row = self->squares + y * self->columns;
    guint all = 0;
    for (int x = squares.left; x < squares.right; x++) {
      all |= row[x];
      count += row[x];
    }
    if (all & COVER_SOLID || count >= most)
      return BLOCKED;
  }
  return count;
}

void
wish_add (Wish *self, Rect rect, int penalty)
{
  guint index = self->count++;

  for (; index > 0 && self->places[index - 1].penalty > penalty; index--)
    self->places[index] = self->places[index - 1];
  self->places[index] = (struct Place){ rect, penalty };
}

/* With the space that labels keep between them, which allows for rounding to squares. */
static inline bool
labels_meet (const Rect *a, const Rect *b)
{
  return a->x < b->x + b->width + 2 * SQUARE && b->x < a->x + a->width + 2 * SQUARE &&
         a->y < b->y + b->height + SQUARE && b->y < a->y + a->height + SQUARE;
}

/* Returns whether the best place still overlaps another label. It costs more to overlap one that has often failed to
 * get out of the way, as counted in `stuck`. */
static bool
choose_again (Wish *wishes, guint count, guint index, const double *stuck, double price)
{
  Wish *wish = &wishes[index];
  double least = INFINITY;

  for (guint i = 0; i < wish->count && wish->places[i].penalty < least; i++) {
    double total = wish->places[i].penalty;
    for (guint other = 0; other < count && total < least; other++)
      if (other != index && wishes[other].count > 0 &&
          labels_meet (&wish->places[i].rect, &wishes[other].places[wishes[other].chosen].rect))
        total += price * (1 + stuck[other]);
    if (total < least) {
      least = total;
      wish->chosen = i;
    }
  }
  return wish->count > 0 && least > wish->places[wish->chosen].penalty;
}

void
wishes_reconcile (Wish *wishes, guint count)
{
  g_autofree double *stuck = g_new0 (double, count + 1);
  bool overlapping = true;

  for (guint round = 0; round < N_ROUNDS && overlapping; round++) {
    overlapping = false;
    for (guint i = 0; i < count; i++) {
      bool overlaps = choose_again (wishes, count, i, stuck, FIRST_PRICE * pow (PRICE_RISE, round));
      stuck[i] += overlaps * 0.25;
      overlapping |= overlaps;
    }
  }
}

const struct Place *
room_grant (Room *self, const Wish *wish)
{
  for (guint i = 0; i <= wish->count && wish->count > 0; i++) {
    const struct Place *place = &wish->places[i == 0 ? wish->chosen : i - 1];
    Rect rect = place->rect;
    if (room_measure (self, rect, BLOCKED) != BLOCKED) {
      room_cover (self, (Rect){ rect.x - SQUARE, rect.y, rect.width + 2 * SQUARE, rect.height }, COVER_SOLID);
      return place;
    }
  }
  return nullptr;
}
