/* A Lua expression about a node, which sees `s`, `g`, `h` and `f`, and the globals that a heuristic does. */
#pragma once

#include "problems/problem.h"
#include "search/search.h"

typedef struct Condition Condition;

/* Borrows the problem. */
Condition *condition_new (const Problem *problem, const char *expression);
void condition_free (Condition *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Condition, condition_free)

/* false from the first error on. A test that takes over a tenth of a second is one. */
bool condition_test (Condition *self, const Node *node);
/* null while there is none. */
const char *condition_get_error (const Condition *self);
