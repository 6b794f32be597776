#include "script/estimator.h"
#include "script/sandbox.h"

#include <glib/gi18n.h>
#include <lauxlib.h>
#include <math.h>

constexpr GTimeSpan PATIENCE = G_TIME_SPAN_SECOND;

typedef struct {
  Estimator base;
  char *text;
  Sandbox *sandbox; /* null before the first turn */
  int function;     /* h, in the registry; LUA_NOREF until the script has defined it */
  guint line;       /* on which h begins */
  bool in_call;
} LuaEstimator;

static Readiness
pass_on_error (LuaEstimator *self, const void *state, GError **error)
{
  guint line;
  g_autofree char *message = sandbox_dup_error (self->sandbox, &line);

  return estimator_fail (&self->base, line, state, error, "%s", message);
}

static Readiness
define (LuaEstimator *self, gint64 deadline, GError **error)
{
  if (self->sandbox == nullptr) {
    self->sandbox = sandbox_new (self->base.problem);
    if (!sandbox_load (self->sandbox, self->text))
      return pass_on_error (self, nullptr, error);
  }

  lua_State *lua = sandbox_get_thread (self->sandbox);
  Readiness readiness = sandbox_run (self->sandbox, 0, deadline, self->base.patience);
  lua_Debug function;
  if (readiness != READINESS_READY)
    return readiness == READINESS_FAILED ? pass_on_error (self, nullptr, error) : readiness;

  lua_pushglobaltable (lua);
  lua_pushliteral (lua, "h");
  if (lua_rawget (lua, -2) != LUA_TFUNCTION)
    return estimator_fail (&self->base, 0, nullptr, error,
                           _ ("the script must define “function h(s)”, without “local”"));
  lua_pushvalue (lua, -1);
  lua_getinfo (lua, ">S", &function);
  self->line = MAX (function.linedefined, 0);
  self->function = luaL_ref (lua, LUA_REGISTRYINDEX);
  return READINESS_READY;
}

static Readiness
take_value (LuaEstimator *self, const void *state, double *value, GError **error)
{
  lua_State *lua = sandbox_get_thread (self->sandbox);
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (lua_isnil (lua, 1))
    return estimator_fail (&self->base, self->line, state, error, _ ("h returns nil instead of a number"));
  if (lua_type (lua, 1) != LUA_TNUMBER)
    return estimator_fail (&self->base, self->line, state, error, _ ("h returns a %s instead of a number"),
                           luaL_typename (lua, 1));
  *value = lua_tonumber (lua, 1);
  if (isnan (*value))
    return estimator_fail (&self->base, self->line, state, error, _ ("h returns NaN, as 0 / 0 gives"));
  if (*value < 0)
    return estimator_fail (&self->base, self->line, state, error, _ ("h returns %s, which is negative"),
                           g_ascii_formatd (number, sizeof number, "%g", *value));
  return READINESS_READY;
}

static Readiness
work (Estimator *base, Request *batch, gint64 deadline, GError **error)
{
  LuaEstimator *self = (LuaEstimator *) base;
  Readiness readiness = self->function == LUA_NOREF ? define (self, deadline, error) : READINESS_READY;
  lua_State *lua = sandbox_get_thread (self->sandbox);

  while (readiness == READINESS_READY && batch->n_done < batch->count) {
    const void *state = batch->states + (gsize) batch->n_done * batch->state_size;

    if (!self->in_call) {
      lua_settop (lua, 0);
      lua_rawgeti (lua, LUA_REGISTRYINDEX, self->function);
      sandbox_push_state (self->sandbox, state);
    }
    readiness = sandbox_run (self->sandbox, !self->in_call, deadline, base->patience);
    self->in_call = readiness == READINESS_WAITING;
    if (readiness == READINESS_FAILED)
      return pass_on_error (self, state, error);
    if (readiness == READINESS_READY)
      readiness = take_value (self, state, &batch->values[batch->n_done++], error);
  }
  return readiness;
}

static void
free_lua (Estimator *base)
{
  LuaEstimator *self = (LuaEstimator *) base;

  g_clear_pointer (&self->sandbox, sandbox_free);
  g_free (self->text);
  g_free (self);
}

Estimator *
estimator_new_lua (const Problem *problem, const char *name, const char *text)
{
  LuaEstimator *self = g_new (LuaEstimator, 1);

  *self = (LuaEstimator){ { work, free_lua, problem, g_strdup (name), PATIENCE }, g_strdup (text), nullptr, LUA_NOREF };
  return &self->base;
}
