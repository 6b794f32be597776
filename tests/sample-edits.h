/* What the tests of editing share. */
#pragma once

#include "problems/generator.h"

/* With every dial at its usual value. */
Problem *make_usual (const Generator *generator, guint32 seed);
/* All that an edit can change. A map is rows between slashes, a graph its vertices and then its edges, and a puzzle its
 * start. */
char *spell_problem (const Problem *problem);
/* The problem must be spelt so. */
void assert_spelt (const Problem *problem, const char *expected);
