#include "script/sandbox.h"

#include "problems/anatomy.h"

#include <glib/gi18n.h>
#include <lauxlib.h>
#include <lualib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

constexpr int MOST_MEGABYTES = 16;
/* Instructions between looks at the clock. A few hundred calls of the library's slowest functions take too long. */
constexpr int HOOK_COUNT = 200;
#define CHUNK "script"
constexpr int LONGEST_MESSAGE = 300;

struct Sandbox {
  Teller teller;
  const Problem *problem;
  lua_State *main;
  lua_State *thread;
  lua_State *told; /* whichever the teller builds on */
  guint width;
  guint n_positions;

  gsize used;
  gsize allowed;
  bool running; /* only then may memory be refused: elsewhere nothing would catch the error */
  int status;
  gint64 deadline;
  GTimeSpan patience;
  GTimeSpan spent;  /* on this call, up to the last look at the clock */
  gint64 last_look; /* 0 if there has been none in this turn */
};

/* The hook cannot interrupt C, so only functions whose work is bounded by the memory limit are kept. Sorting is in Lua
 * so that a comparison can be interrupted too. */
static const char prelude[] =
  "local function keep(library, names)\n"
  "  local kept = {}\n"
  "  for _, name in ipairs(names) do kept[name] = true end\n"
  "  for name in pairs(library) do if not kept[name] then library[name] = nil end end\n"
  "end\n"
  "keep(string, {'byte', 'char', 'format', 'len', 'lower', 'rep', 'reverse', 'sub', 'upper'})\n"
  "keep(table, {'concat', 'insert', 'pack', 'remove', 'unpack'})\n"
  "local rep, move, error = string.rep, ..., error\n"
  "function string.rep(text, n, between)\n"
  "  return text == '' and (between or '') == '' and '' or rep(text, n, between)\n"
  "end\n"
  "local function sort(list, first, last, less, spare)\n"
  "  if first >= last then return end\n"
  "  local middle = (first + last) // 2\n"
  "  sort(list, first, middle, less, spare)\n"
  "  sort(list, middle + 1, last, less, spare)\n"
  "  move(list, first, middle, 1, spare)\n"
  "  local a, b = 1, middle + 1\n"
  "  while first < b do\n"
  "    if b <= last and less(list[b], spare[a]) then list[first], b = list[b], b + 1\n"
  "    else list[first], a = spare[a], a + 1 end\n"
  "    first = first + 1\n"
  "  end\n"
  "end\n"
  "local function rising(a, b) return a < b end\n"
  "function table.sort(list, less) sort(list, 1, #list, less or rising, {}) end\n"
  "local barred, refusal = {}, select(2, ...)\n"
  "setmetatable(_G, {__index = function(_, name) if barred[name] then error(barred[name], 2) end end})\n"
  "for _, name in ipairs{'os', 'io', 'require', 'package', 'debug', 'coroutine', 'dofile', 'load', 'loadfile', "
  "'pcall',\n"
  "    'xpcall', 'setmetatable', 'getmetatable', 'collectgarbage', 'print', 'warn'} do\n"
  "  barred[name], _G[name] = refusal:format(name), nil\n"
  "end\n";

static Sandbox *
sandbox_of (lua_State *lua)
{
  return *(Sandbox **) lua_getextraspace (lua);
}

static void *
allocate (void *data, void *block, size_t old_size, size_t size)
{
  Sandbox *self = data;

  old_size = block ? old_size : 0;
  if (self->running && size > old_size && (size > self->allowed || self->used + size - old_size > self->allowed))
    return nullptr;
  self->used += size - old_size;
  return g_realloc (block, size);
}

static void
hook_cb (lua_State *lua, lua_Debug *where)
{
  Sandbox *self = sandbox_of (lua);
  gint64 now = g_get_monotonic_time ();

  self->spent += self->last_look ? now - self->last_look : 0;
  self->last_look = now;
  if (self->spent > self->patience) {
    lua_pushstring (lua, _ ("it runs on and on, as in an endless loop"));
    lua_error (lua);
  }
  /* The first look of a turn has measured nothing, and a call that always yielded there would never run out. */
  if (now >= self->deadline && self->spent > 0 && lua_isyieldable (lua))
    lua_yield (lua, 0);
}

static int
distance_cb (lua_State *lua)
{
  const Sandbox *self = sandbox_of (lua);
  int width = (int) self->width;
  int cells[2];

  for (int i = 0; i < 2; i++) {
    lua_Integer position = luaL_checkinteger (lua, i + 1);
    if (position < 1 || position > self->n_positions)
      return luaL_error (lua, _ ("distance takes positions from 1 to %d, not %s"), (int) self->n_positions,
                         lua_tostring (lua, i + 1));
    cells[i] = (int) position - 1;
  }
  lua_pushinteger (lua, abs (cells[0] / width - cells[1] / width) + abs (cells[0] % width - cells[1] % width));
  return 1;
}

static void
tell_close (Teller *teller, const char *key)
{
  lua_State *lua = ((Sandbox *) teller)->told;

  if (key)
    lua_setfield (lua, -2, key);
  else
    lua_rawseti (lua, -2, (lua_Integer) lua_rawlen (lua, -2) + 1);
}

static void
tell_open (Teller *teller, const char *key)
{
  lua_createtable (((Sandbox *) teller)->told, 0, 2);
}

static void
tell_number (Teller *teller, const char *key, double value)
{
  if (value == floor (value) && fabs (value) < G_MAXINT32)
    lua_pushinteger (((Sandbox *) teller)->told, (lua_Integer) value);
  else
    lua_pushnumber (((Sandbox *) teller)->told, value);
  tell_close (teller, key);
}

static void
tell_text (Teller *teller, const char *key, const char *value)
{
  lua_pushstring (((Sandbox *) teller)->told, value);
  tell_close (teller, key);
}

static void
tell_list (Teller *teller, const char *key, const guint8 *values, guint count, guint first)
{
  lua_State *lua = ((Sandbox *) teller)->told;

  lua_createtable (lua, (int) count, 0);
  for (guint i = 0; i < count; i++) {
    lua_pushinteger (lua, values[i]);
    lua_rawseti (lua, -2, first + i);
  }
  tell_close (teller, key);
}

static void
tell_board (Teller *teller, guint width, guint height)
{
  Sandbox *self = (Sandbox *) teller;

  self->width = width;
  self->n_positions = width * height;
  tell_number (teller, "width", width);
  tell_number (teller, "height", height);
  lua_pushcfunction (self->told, distance_cb);
  tell_close (teller, "distance");
}

static void
open_libraries (lua_State *lua)
{
  luaL_requiref (lua, LUA_GNAME, luaopen_base, true);
  luaL_requiref (lua, LUA_MATHLIBNAME, luaopen_math, true);
  luaL_requiref (lua, LUA_STRLIBNAME, luaopen_string, true);
  luaL_requiref (lua, LUA_TABLIBNAME, luaopen_table, true);
  luaL_loadbufferx (lua, prelude, strlen (prelude), "=table", "t");
  lua_getfield (lua, -2, "move");
  lua_pushstring (lua, _ ("“%s” is not available: a script can only compute, and reaches no files or programs"));
  lua_call (lua, 2, 0);
  lua_settop (lua, 0);
}

Sandbox *
sandbox_new (const Problem *problem)
{
  Sandbox *self = g_new0 (Sandbox, 1);

  self->teller = (Teller){ tell_number, tell_text, tell_list, tell_open, tell_close, tell_board };
  self->problem = problem;
  self->told = self->main = lua_newstate (allocate, self);
  *(Sandbox **) lua_getextraspace (self->main) = self;
  open_libraries (self->main);
  lua_pushglobaltable (self->main);
  if (problem->kind->anatomy->tell_problem)
    problem->kind->anatomy->tell_problem (problem, &self->teller);
  self->told = self->thread = lua_newthread (self->main);
  self->allowed = self->used + ((gsize) MOST_MEGABYTES << 20);
  lua_sethook (self->thread, hook_cb, LUA_MASKCOUNT, HOOK_COUNT);
  return self;
}

void
sandbox_free (Sandbox *self)
{
  lua_close (self->main);
  g_free (self);
}

lua_State *
sandbox_get_thread (Sandbox *self)
{
  return self->thread;
}

void
sandbox_push_state (Sandbox *self, const void *state)
{
  lua_createtable (self->thread, 0, 1);
  self->problem->kind->anatomy->tell_state (self->problem, state, &self->teller);
}

bool
sandbox_load (Sandbox *self, const char *text)
{
  self->running = true;
  self->status = luaL_loadbufferx (self->thread, text, strlen (text), "=" CHUNK, "t");
  self->running = false;
  return self->status == LUA_OK;
}

Readiness
sandbox_run (Sandbox *self, int n_arguments, gint64 deadline, GTimeSpan patience)
{
  int n_results;

  self->last_look = self->status == LUA_YIELD ? g_get_monotonic_time () : 0;
  self->spent = self->status == LUA_YIELD ? self->spent : 0;
  self->deadline = deadline;
  self->patience = patience;
  self->running = true;
  self->status = lua_resume (self->thread, nullptr, n_arguments, &n_results);
  self->running = false;
  if (self->status != LUA_OK)
    return self->status == LUA_YIELD ? READINESS_WAITING : READINESS_FAILED;
  lua_settop (self->thread, 1);
  return READINESS_READY;
}

/* For the habits of C and Python, or null. */
static const char *
advise_on_syntax (const char *message)
{
  if (g_str_has_suffix (message, "near '!'") || g_str_has_suffix (message, "near '&'") ||
      g_str_has_suffix (message, "near '|'"))
    return _ ("%s; Lua writes “~=”, “and”, “or” and “not”");
  if (g_str_has_suffix (message, "expected near '='"))
    return _ ("%s; Lua compares with “==”");
  if (g_str_equal (message, "syntax error near '+'") || g_str_equal (message, "syntax error near '-'"))
    return _ ("%s; Lua has no “+=” or “++”, so write “x = x + 1”");
  return nullptr;
}

char *
sandbox_dup_error (Sandbox *self, guint *line)
{
  lua_Debug frame;
  const char *message = lua_type (self->thread, -1) == LUA_TSTRING ? lua_tostring (self->thread, -1) : _ ("an error");
  char *end;

  *line = 0;
  for (int level = 0; *line == 0 && lua_getstack (self->thread, level, &frame); level++)
    if (lua_getinfo (self->thread, "Sl", &frame) && g_str_equal (frame.short_src, CHUNK))
      *line = MAX (frame.currentline, 0);
  if (self->status == LUA_ERRMEM)
    return g_strdup_printf (_ ("it needs more memory than the %d MB that a script has"), MOST_MEGABYTES);
  if (g_str_has_prefix (message, CHUNK ":") && g_ascii_isdigit (message[strlen (CHUNK ":")])) {
    *line = g_ascii_strtoull (message + strlen (CHUNK ":"), &end, 10);
    message = end + strspn (end, ": ");
  }
  const char *advice = self->status == LUA_ERRSYNTAX ? advise_on_syntax (message) : nullptr;
  if (advice)
    return g_strdup_printf (advice, message);
  return g_strndup (message, MIN (strlen (message), LONGEST_MESSAGE));
}
