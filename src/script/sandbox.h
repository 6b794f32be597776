/* A Lua state for a stranger's script. It reaches nothing outside itself, has little memory, and runs in turns. */
#pragma once

#include "problems/problem.h"

#include <lua.h>

typedef struct Sandbox Sandbox;

/* Borrows the problem, whose values become globals. */
Sandbox *sandbox_new (const Problem *problem);
void sandbox_free (Sandbox *self);

/* The thread on whose stack a call is set up, and its result is left. */
lua_State *sandbox_get_thread (Sandbox *self);
/* Pushes the table that stands for a state. */
void sandbox_push_state (Sandbox *self, const void *state);
/* Pushes a text as a function. */
bool sandbox_load (Sandbox *self, const char *text);

/* Begins the call on the stack, or goes on with one that is waiting, in which case `n_arguments` is 0. When it is
 * ready, the stack is its first result alone. It fails once the call has run for `patience` in all. */
Readiness sandbox_run (Sandbox *self, int n_arguments, gint64 deadline, GTimeSpan patience);
/* After a failure, which is final: what went wrong, and the script's line or 0. */
char *sandbox_dup_error (Sandbox *self, guint *line);
