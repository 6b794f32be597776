#include "player/options.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *
key_of (const char *option)
{
  return option + strspn (option, "-");
}

static gboolean
problem_option_cb (const char *option, const char *value, gpointer data, GError **error)
{
  Options *self = data;
  guint64 count = 0;

  if (!g_str_equal (key_of (option), "case"))
    return problem_options_set (&self->problem, key_of (option), value, error);
  if (!option_parse_count ("case", value, 1, G_MAXUINT32, &count, error))
    return FALSE;
  self->case_number = count;
  return TRUE;
}

static gboolean
run_option_cb (const char *option, const char *value, gpointer data, GError **error)
{
  Options *self = data;
  guint64 count = 0;

  if (!g_str_equal (key_of (option), "jobs"))
    return run_spec_set (&self->spec, key_of (option), value, error);
  if (!option_parse_count ("jobs", value, 1, MAX_JOBS, &count, error))
    return FALSE;
  self->jobs = count;
  return TRUE;
}

static gboolean
versus_cb (const char *option, const char *value, gpointer data, GError **error)
{
  Options *self = data;
  g_auto (GStrv) parts = g_strsplit (value, ":", 2);
  RunSpec spec = RUN_SPEC_DEFAULT;

  self->has_versus = g_ascii_strcasecmp (value, "none") != 0;
  if (!self->has_versus)
    return TRUE;
  if (parts[0] == NULL || !run_spec_set (&spec, "algorithm", parts[0], NULL))
    return option_fail (error, "versus", _ ("“%s” is not an algorithm, ALGORITHM:HEURISTIC or none"), value);
  self->versus_algorithm = spec.search.algorithm;
  self->versus_heuristic = parts[1] && *parts[1] ? g_intern_string (parts[1]) : NULL;
  return TRUE;
}

static gboolean
step_cb (const char *option, const char *value, gpointer data, GError **error)
{
  Options *self = data;

  self->step_given = TRUE;
  self->step = G_MAXUINT64;
  return g_ascii_strcasecmp (value, "end") == 0 ||
         option_parse_count ("step", value, 0, G_MAXUINT64, &self->step, error);
}

static gboolean
view_cb (const char *option, const char *value, gpointer data, GError **error)
{
  ((Options *) data)->view = g_intern_string (value);
  return TRUE;
}

/* Values are taken as file names are, so that they arrive as typed whatever the locale. */
#define VALUE(name, callback, placeholder, help)                                                                       \
  { name, 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, callback, help, placeholder }
#define FLAG(name, callback, help) { name, 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, callback, help, NULL }

void
options_add_to_context (Options *self, GOptionContext *context, gboolean with_panes)
{
  static const GOptionEntry problem_entries[] = {
    VALUE ("format", problem_option_cb, "NAME", N_ ("The file’s format; without it the content decides")),
    VALUE ("case", problem_option_cb, "N", N_ ("One case of a file that holds many, from 1")),
    VALUE ("start", problem_option_cb, "S", N_ ("A node’s name, or a cell as X,Y")),
    VALUE ("goal", problem_option_cb, "G", N_ ("A name, X,Y, a board, blank-last, blank-first, snail or all-dots")),
    VALUE ("moves", problem_option_cb, "4|8", N_ ("The neighbours of a cell")),
    VALUE ("corners", run_option_cb, "RULE", N_ ("The walls that a diagonal may pass: never, one or always")),
    FLAG ("directed", problem_option_cb, N_ ("Edges go one way")),
    FLAG ("undirected", problem_option_cb, N_ ("Edges go both ways")),
    VALUE ("kth", problem_option_cb, "K", N_ ("Find the K-th shortest way through a graph")),
    VALUE ("kth-of", problem_option_cb, "paths|walks", N_ ("Count simple paths, or walks")),
    { NULL },
  };
  static const GOptionEntry run_entries[] = {
    VALUE ("algorithm", run_option_cb, "NAME", N_ ("bfs, dfs, dijkstra, greedy, astar (default), iddfs or idastar")),
    VALUE ("heuristic", run_option_cb, "NAME|FILE",
           N_ ("A built-in heuristic, a .lua script, or a table of a graph’s values")),
    VALUE ("heuristic-command", run_option_cb, "CMD", N_ ("A program that reads states and prints their h")),
    VALUE ("weight", run_option_cb, "W", N_ ("Use f = g + W × h in astar and idastar")),
    VALUE ("tie-break", run_option_cb, "RULE", N_ ("high-g (default), low-g, fifo, lifo or name")),
    VALUE ("order", run_option_cb, "ORDER", N_ ("Of successors: letters such as udlr, or file or name")),
    VALUE ("goal-test", run_option_cb, "WHEN", N_ ("select (default) or generate")),
    FLAG ("no-reopen", run_option_cb, N_ ("Never reopen a closed node")),
    VALUE ("max-steps", run_option_cb, "N", N_ ("Stop after N steps")),
    VALUE ("max-memory", run_option_cb, "SIZE", N_ ("Stop at this much memory, such as 512M or 4G")),
    VALUE ("jobs", run_option_cb, "N", N_ ("Solve N cases at once")),
    { NULL },
  };
  static const GOptionEntry pane_entries[] = {
    VALUE ("versus", versus_cb, "ALGORITHM", N_ ("The left pane, as ALGORITHM[:HEURISTIC], or none")),
    VALUE ("step", step_cb, "N|end", N_ ("The step to show")),
    VALUE ("view", view_cb, "NAME", N_ ("map, tree, stack, board or density")),
    { NULL },
  };

  GOptionGroup *group = g_option_group_new ("", "", "", self, NULL);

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
  specs[0].search.algorithm = self->versus_algorithm;
  specs[0].search.weight = WEIGHT_ONE;
  if (self->versus_heuristic)
    run_spec_set (&specs[0], "heuristic", self->versus_heuristic, NULL);
  return 2;
}
