#include "script/condition.h"

#include "script/sandbox.h"

#include <lauxlib.h>

constexpr GTimeSpan PATIENCE = 100 * G_TIME_SPAN_MILLISECOND;

struct Condition {
  Sandbox *sandbox;
  int function;
  char *error;
};

static void
take_error (Condition *self)
{
  guint line;
  g_autofree char *message = sandbox_dup_error (self->sandbox, &line);

  self->error = g_utf8_make_valid (message, -1);
}

Condition *
condition_new (const Problem *problem, const char *expression)
{
  Condition *self = g_new0 (Condition, 1);
  g_autofree char *text = g_strconcat ("local s, g, h, f = ... return ", expression, nullptr);

  self->sandbox = sandbox_new (problem);
  if (sandbox_load (self->sandbox, text))
    self->function = luaL_ref (sandbox_get_thread (self->sandbox), LUA_REGISTRYINDEX);
  else
    take_error (self);
  return self;
}

void
condition_free (Condition *self)
{
  sandbox_free (self->sandbox);
  g_free (self->error);
  g_free (self);
}

bool
condition_test (Condition *self, const Node *node)
{
  lua_State *lua = sandbox_get_thread (self->sandbox);

  if (self->error)
    return false;
  lua_settop (lua, 0);
  lua_rawgeti (lua, LUA_REGISTRYINDEX, self->function);
  sandbox_push_state (self->sandbox, node->state);
  lua_pushnumber (lua, node->g);
  lua_pushnumber (lua, node->h);
  lua_pushnumber (lua, node->f);
  if (sandbox_run (self->sandbox, 4, G_MAXINT64, PATIENCE) == READINESS_READY)
    return lua_toboolean (lua, 1);
  take_error (self);
  return false;
}

const char *
condition_get_error (const Condition *self)
{
  return self->error;
}
