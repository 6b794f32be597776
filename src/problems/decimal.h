/* Decimal numbers held exactly, so that 0.1 + 0.2 ties with 0.3 once all are whole numbers of one unit. */
#pragma once

#include "search/space.h"

/* No cost, and no simple path, may be dearer. */
constexpr double DECIMAL_MOST = 1e18;
constexpr int DECIMAL_MOST_PLACES = 15;

/* digits × 10^exponent. `digits` has no trailing zero, and at most 18 figures: later ones are dropped. */
typedef struct {
  gint64 digits;
  int exponent;
} Decimal;

#define DECIMAL_ONE ((Decimal) { 1, 0 })

/* How a number was punctuated. "1,234" and "1.234" are doubtful: their mark could also stand between thousands. */
typedef enum { MARK_POINT = 1, MARK_COMMA = 2, MARK_DOUBTFUL_POINT = 4, MARK_DOUBTFUL_COMMA = 8 } DecimalMark;

/* The whole text must be a number such as 12, -0.5, 0,5, 1e-3, 1,234.5 or 1.234,5. A lone comma or point is the
 * decimal mark. Sets `mark`, unless null, to its DecimalMark, or to 0. */
bool decimal_parse (const char *text, Decimal *value, guint *mark);
double decimal_to_double (Decimal self);
/* The value must not be negative. */
void decimal_write (Decimal self, GString *out);
/* From units of 10^-places. */
Decimal decimal_from_units (gint64 units, int places);

static inline int
decimal_places (Decimal self)
{
  return MAX (-self.exponent, 0);
}

/* 10 to a power from 0 to 18. */
Cost decimal_power (int exponent);
/* In units of 10^-places, to the nearest or else downwards. The value must not be negative, and the result must fit. */
Cost decimal_to_units (Decimal self, int places, bool nearest);
/* The places in which to count, from `least` to `wanted`, so that sums of up to `bound` are far from overflow. */
int decimal_choose_places (double bound, int least, int wanted);
