/* The problems that edits have led through, for undo and redo. The oldest are forgotten to keep within a budget of
 * memory, but never the one before the present. */
#pragma once

#include "problems/problem.h"

constexpr gsize HISTORY_BUDGET = (gsize) 128 << 20;

typedef struct History History;

History *history_new (Problem *first, gsize budget);
void history_free (History *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (History, history_free)

/* The problem so many changes after the present one, or before it if negative. null if there is none. */
Problem *history_peek (const History *self, int offset);
/* There must be a problem there. */
void history_move (History *self, int offset);
/* Makes it the present, and forgets what could have been redone. */
void history_push (History *self, Problem *problem);
/* Whether the present problem is another than the first. */
bool history_has_changes (const History *self);
