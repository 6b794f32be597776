#include "player/options.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const problem_keys[] = { "format",     "start", "goal",   "moves", "directed",
                                            "undirected", "kth",   "kth-of", nullptr };
static const char *const own_keys[] = { "algorithm", "weight", "heuristic", "heuristic-command", nullptr };

static bool
set_count (const char *key, const char *value, guint most, guint *field, GError **error)
{
  guint64 count = 0;

  if (!option_parse_count (key, value, 1, most, &count, error))
    return false;
  *field = count;
  return true;
}

static bool
set_versus (Options *self, const char *value, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (value, ":", 2);
  RunSpec spec = RUN_SPEC_DEFAULT;

  self->has_versus = g_ascii_strcasecmp (value, "none") != 0;
  if (!self->has_versus)
    return true;
  if (parts[0] == nullptr || !run_spec_set (&spec, "algorithm", parts[0], nullptr))
    return option_fail (error, "versus", _ ("“%s” is not an algorithm, ALGORITHM:HEURISTIC or none"), value);
  self->versus_algorithm = spec.search.algorithm;
  self->versus_heuristic = parts[1] && *parts[1] ? g_intern_string (parts[1]) : nullptr;
  return true;
}

static bool
set_step (Options *self, const char *value, GError **error)
{
  self->step_given = true;
  self->step = G_MAXUINT64;
  return g_ascii_strcasecmp (value, "end") == 0 ||
         option_parse_count ("step", value, 0, G_MAXUINT64, &self->step, error);
}

bool
options_set (Options *self, const char *key, const char *value, GError **error)
{
  if (g_str_equal (key, "case"))
    return set_count (key, value, G_MAXUINT32, &self->case_number, error);
  if (g_str_equal (key, "stop"))
    return set_count (key, value, G_MAXUINT32, &self->stop, error);
  if (g_str_equal (key, "jobs"))
    return set_count (key, value, MAX_JOBS, &self->jobs, error);
  if (g_str_equal (key, "versus"))
    return set_versus (self, value, error);
  if (g_str_equal (key, "step"))
    return set_step (self, value, error);
  if (g_str_equal (key, "view")) {
    self->view = g_intern_string (value);
    return true;
  }
  return g_strv_contains (problem_keys, key) ? problem_options_set (&self->problem, key, value, error)
                                             : run_spec_set (&self->spec, key, value, error);
}

static gboolean
option_cb (const char *option, const char *value, gpointer data, GError **error)
{
  Options *self = data;
  const char *key = g_intern_string (option + strspn (option, "-"));
  guint count = 0;

  for (guint i = 0; i < self->n_given; i++)
    if (self->given[i].key != key)
      self->given[count++] = self->given[i];
  g_assert (count < MAX_GIVEN);
  self->given[count].key = key;
  self->given[count].value = g_intern_string (value);
  self->n_given = count + 1;
  return options_set (self, key, value, error);
}

static RunSpec
derive_left (const Options *self)
{
  RunSpec spec = self->spec;

  spec.search.algorithm = self->versus_algorithm;
  spec.search.weight = WEIGHT_ONE;
  if (self->versus_heuristic)
    run_spec_set (&spec, "heuristic", self->versus_heuristic, nullptr);
  return spec;
}

void
options_override (Options *self, const Options *other)
{
  bool versus_given = false;

  for (guint i = 0; i < other->n_given; i++) {
    const char *key = other->given[i].key;
    options_set (self, key, other->given[i].value, nullptr);
    versus_given |= g_str_equal (key, "versus");
    /* This refuses every key that is no run option. */
    if (!g_strv_contains (own_keys, key))
      run_spec_set (&self->staging.left, key, other->given[i].value, nullptr);
  }
  if (versus_given && self->has_versus)
    self->staging.left = derive_left (self);
  for (guint lane = 0; lane < 2 && self->view; lane++)
    self->staging.looks.views[lane] = self->view;
}

/* Values are taken as file names are, so that they arrive as typed whatever the locale. */
#define VALUE(name, placeholder, help)                                                                                 \
  { name, 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, option_cb, help, placeholder }
#define FLAG(name, help) { name, 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, option_cb, help, nullptr }

void
options_add_to_context (Options *self, GOptionContext *context, bool with_panes)
{
  static const GOptionEntry problem_entries[] = {
    VALUE ("format", "NAME", N_ ("The file’s format; without it the content decides")),
    VALUE ("case", "N", N_ ("One case of a file that holds many, from 1")),
    VALUE ("stop", "N", N_ ("One stop of a lesson, from 1")),
    VALUE ("start", "S", N_ ("A node’s name, or a cell as X,Y")),
    VALUE ("goal", "G", N_ ("A name, X,Y, a board, blank-last, blank-first, snail or all-dots")),
    VALUE ("moves", "4|8", N_ ("The neighbours of a cell")),
    VALUE ("corners", "RULE", N_ ("The walls that a diagonal may pass: never, one or always")),
    FLAG ("directed", N_ ("Edges go one way")),
    FLAG ("undirected", N_ ("Edges go both ways")),
    VALUE ("kth", "K", N_ ("Find the K-th shortest way through a graph")),
    VALUE ("kth-of", "paths|walks", N_ ("Count simple paths, or walks")),
    { nullptr },
  };
  static const GOptionEntry run_entries[] = {
    VALUE ("algorithm", "NAME", N_ ("bfs, dfs, dijkstra, greedy, astar (default), iddfs or idastar")),
    VALUE ("heuristic", "NAME|FILE", N_ ("A built-in heuristic, a .lua script, or a table of a graph’s values")),
    VALUE ("heuristic-command", "CMD", N_ ("A program that reads states and prints their h")),
    VALUE ("weight", "W", N_ ("Use f = g + W × h in astar and idastar")),
    VALUE ("tie-break", "RULE", N_ ("high-g (default), low-g, fifo, lifo or name")),
    VALUE ("order", "ORDER", N_ ("Of successors: letters such as udlr, or file or name")),
    VALUE ("goal-test", "WHEN", N_ ("select (default) or generate")),
    FLAG ("no-reopen", N_ ("Never reopen a closed node")),
    VALUE ("max-steps", "N", N_ ("Stop after N steps")),
    VALUE ("max-memory", "SIZE", N_ ("Stop at this much memory, such as 512M or 4G")),
    VALUE ("jobs", "N", N_ ("Solve N cases at once")),
    { nullptr },
  };
  static const GOptionEntry pane_entries[] = {
    VALUE ("versus", "ALGORITHM", N_ ("The left pane, as ALGORITHM[:HEURISTIC], or none")),
    VALUE ("step", "N|end", N_ ("The step to show")),
    VALUE ("view", "NAME", N_ ("map, tree, stack, board or density")),
    { nullptr },
  };

  GOptionGroup *group = g_option_group_new ("", "", "", self, nullptr);

  g_option_group_add_entries (group, problem_entries);
  g_option_group_add_entries (group, run_entries);
  if (with_panes)
    g_option_group_add_entries (group, pane_entries);
  g_option_context_set_main_group (context, group);
}

guint
options_get_specs (const Options *self, RunSpec specs[2])
{
  specs[0] = specs[1] = self->spec;
  if (!self->has_versus)
    return 1;
  specs[0] = self->staging.is_document ? self->staging.left : derive_left (self);
  return 2;
}
