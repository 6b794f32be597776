/* Numbers as text, the same in every locale. Each returns a small value, so nothing needs freeing:
 *
 *   printf ("%s nodes", count_text (n).text);
 */
#pragma once

#include <glib.h>

typedef struct {
  char text[40];
} NumberText;

/* 31,872 */
NumberText count_text (guint64 count);
/* At most four figures: 312, 31.9k, 140M. */
NumberText short_count_text (guint64 count);
/* For people: 19, 19.66, 0.125, ∞. */
NumberText cost_text (double cost);
/* As cost_text(), but with all its digits if it would read the same as `other`. */
NumberText cost_apart_text (double cost, double other);
/* For programs: every digit that is certain. */
NumberText exact_text (double value);
/* 1st, 2nd, 113th. This one alone is in the user's language. */
NumberText ordinal_text (guint64 place);

/* For the marks of an axis: the first of 1, 2, 5, 10, 20… that is at least `least`. */
guint64 round_stride (double least);
