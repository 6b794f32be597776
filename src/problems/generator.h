/* New problems from a seed, and the one table of the ways to make them. The same seed and values always give the same
 * problem. For any thread. */
#pragma once

#include "problems/problem.h"

constexpr int MAX_DIALS = 4;

/* A whole number that the user chooses. */
typedef struct {
  const char *label; /* untranslated */
  guint least;
  guint most;
  guint usual;
} Dial;

typedef struct {
  const char *name;
  const char *label;         /* untranslated */
  const char *summary;       /* untranslated */
  Dial dials[MAX_DIALS + 1]; /* ends with a null label */
  /* `values` are by dial, and within their ranges. */
  Problem *(*make) (const guint *values, GRand *random, const Progress *progress, GError **error);
} Generator;

/* Ends with null. */
const Generator *const *generator_list (void);
const Generator *generator_find (const char *name);
/* May take seconds. Fails if it is cancelled, or finds no such problem. */
Problem *generator_make (const Generator *self, const guint *values, guint32 seed, const Progress *progress,
                         GError **error);

/* For generators: from a puzzle that starts at a goal, one whose shortest solution has exactly `length` moves, as IDA*
 * proves with the built-in heuristic of that name. Takes `solved`. Every move must be one that can be undone. */
Problem *generator_scramble (Problem *solved, const char *heuristic, guint length, GRand *random,
                             const Progress *progress, GError **error);
