#include "player/stored.h"

#include "player/stored-private.h"
#include "problems/archive.h"

#include <glib/gi18n.h>
#include <string.h>

#define PROBLEM_KEYS "start goal moves directed kth kth-of"

static const char *const sides[MAX_LANES] = { "left", "right" };

typedef struct {
  const ProblemFile *file;
  const Groups *groups;
  const Group *stop; /* null outside a lesson */
} Reader;

/* What the stop says, and otherwise the group. `side` is null for the view. */
static const Entry *
find (const Reader *self, const char *side, const char *key)
{
  g_autofree char *own = side ? g_strjoin ("-", side, key, nullptr) : g_strdup (key);
  const Entry *entry = group_find (self->stop, own);

  return entry ? entry : group_find (groups_find (self->groups, side ? side : "view", ""), key);
}

static const char *
intern_value (const Entry *entry)
{
  return entry && *entry->value ? g_intern_string (entry->value) : nullptr;
}

static bool
read_heuristic (const Reader *self, const Entry *entry, const Problem *problem, RunSpec *spec, GError **error)
{
  const Choice *built_in = problem->kind->get_heuristics (problem);

  if (spec->heuristic == nullptr || choice_find (built_in, spec->heuristic))
    return true;

  const Group *block = groups_find (self->groups, "heuristic", spec->heuristic);
  if (block == nullptr) {
    g_autoptr (GString) names = g_string_new (nullptr);
    for (; built_in->name; built_in++)
      g_string_append_printf (names, "%s%s", names->len ? ", " : "", built_in->name);
    return entry_fail (entry, error, _ ("“%s” is not one of %s, and the document has no [heuristic %s]"), entry->value,
                       names->str, entry->value);
  }
  if (!problem->kind->takes_tables && !run_spec_is_scripted (spec))
    return entry_fail (entry, error, _ ("a script’s name must end in .lua"));
  if (strchr (spec->heuristic, G_DIR_SEPARATOR))
    return entry_fail (entry, error, _ ("a heuristic in a document has a name, not a path"));

  /* As if the document were its folder, so that it is never taken for a file of the user's. */
  g_autofree char *place = g_build_filename (self->file->source->name, spec->heuristic, nullptr);
  g_autofree char *text = group_dup_text (block);
  spec->heuristic = g_intern_string (place);
  spec->heuristic_text = g_intern_string (text);
  return true;
}

/* Only a space can tell whether an order suits its problem. */
static bool
check_order (const Entry *entry, const Problem *problem, GError **error)
{
  RunSpec spec = RUN_SPEC_DEFAULT;
  GError *cause = nullptr;

  spec.order = intern_value (entry);
  if (spec.order == nullptr)
    return true;

  Space *space = problem_new_space (problem, &spec, &cause);
  g_clear_pointer (&space, space_free);
  return cause == nullptr || entry_blame (entry, cause, error);
}

static bool
read_pane (const Reader *self, guint lane, const Problem *problem, Options *options, GError **error)
{
  RunSpec *spec = lane == 0 ? &options->staging.left : &options->spec;
  g_auto (GStrv) keys = g_strsplit (PANE_KEYS, " ", 0);

  *spec = RUN_SPEC_DEFAULT;
  spec->search.algorithm = lane == 0 ? ALGORITHM_BFS : spec->search.algorithm;
  for (char **key = keys; *key; key++) {
    const Entry *entry = find (self, sides[lane], *key);
    GError *cause = nullptr;
    if (g_str_equal (*key, "view"))
      options->staging.looks.views[lane] = intern_value (entry);
    else if (entry && *entry->value && !run_spec_set (spec, *key, entry->value, &cause))
      return entry_blame (entry, cause, error);
  }
  return read_heuristic (self, find (self, sides[lane], "heuristic"), problem, spec, error) &&
         check_order (find (self, sides[lane], "order"), problem, error);
}

static Problem *
read_problem (const Reader *self, ProblemOptions *options, GError **error)
{
  const Entry *part = group_find (self->stop, "problem");
  const Entry *last = part;
  g_auto (GStrv) keys = g_strsplit (PROBLEM_KEYS, " ", 0);
  GError *cause = nullptr;

  *options = (ProblemOptions){ .format = options->format, .part = intern_value (part) };
  for (char **key = keys; *key; key++) {
    const Entry *entry = group_find (self->stop, *key);
    if (entry && !problem_options_set (options, *key, entry->value, &cause)) {
      entry_blame (entry, cause, error);
      return nullptr;
    }
    last = entry ? entry : last;
  }

  ProblemOptions lenient = *options;
  lenient.guess_ends = true;

  Problem *problem = problem_file_get_case (self->file, 0, &lenient, last ? &cause : error);
  if (cause)
    entry_blame (last, cause, error);
  return problem;
}

static bool
read_view (const Reader *self, Options *options, GError **error)
{
  const Entry *panes = find (self, nullptr, "panes");
  const Entry *step = find (self, nullptr, "step");
  guint64 count = groups_find (self->groups, "left", "") ? 2 : 1;
  GError *cause = nullptr;

  if (panes && !option_parse_count (panes->key, panes->value, 1, MAX_LANES, &count, &cause))
    return entry_blame (panes, cause, error);
  if (step && !options_set (options, "step", step->value, &cause))
    return entry_blame (step, cause, error);
  options->has_versus = count == 2;
  options->staging.looks.shade = intern_value (find (self, nullptr, "shade"));
  options->staging.looks.page = intern_value (find (self, nullptr, "page"));
  return true;
}

/* The rows are added one by one, so that a fault has its line. */
static bool
read_breakpoints (const Reader *self, Breakpoints *breakpoints, GError **error)
{
  const Group *own = self->stop ? groups_find (self->groups, "breakpoints", self->stop->head.value) : nullptr;
  GError *cause = nullptr;

  *breakpoints = breakpoints_none ();
  GROUP_FOREACH (row, own ? own : groups_find (self->groups, "breakpoints", "")) {
    g_autofree char *before = breakpoints_format (breakpoints);
    g_autofree char *text = g_strconcat (before, row->value + (*row->value == '|'), nullptr);
    if (!breakpoints_parse (breakpoints, text, &cause))
      return entry_blame (row, cause, error);
  }
  return true;
}

Problem *
stored_read_stop (const ProblemFile *file, const Group *stop, Options *options, GError **error)
{
  Reader self = { file, archive_get_groups (file), stop };
  g_autoptr (Problem) problem = read_problem (&self, &options->problem, error);
  bool is_task;

  options->staging.is_document = true;
  return problem && read_pane (&self, 0, problem, options, error) && read_pane (&self, 1, problem, options, error) &&
             read_view (&self, options, error) && read_breakpoints (&self, &options->staging.breakpoints, error) &&
             group_get_flag (stop, "task", &is_task, error)
           ? g_steal_pointer (&problem)
           : nullptr;
}

static char *
list_stop_keys (void)
{
  GString *text = g_string_new ("text task problem " PROBLEM_KEYS " " VIEW_KEYS);
  g_auto (GStrv) keys = g_strsplit (PANE_KEYS, " ", 0);

  for (guint lane = 0; lane < MAX_LANES; lane++)
    for (char **key = keys; *key; key++)
      g_string_append_printf (text, " %s-%s", sides[lane], *key);
  return g_string_free (text, false);
}

static bool
check_group (const Groups *groups, const Group *group, const char *stop_keys, GError **error)
{
  const struct {
    const char *type;
    const char *keys; /* null for a block */
    bool has_name;
  } types[] = {
    { "starstep", "version title" }, { "left", PANE_KEYS },       { "right", PANE_KEYS },
    { "view", VIEW_KEYS " stop" },   { "breakpoints" },           { "notes" },
    { "heuristic", nullptr, true },  { "stop", stop_keys, true },
  };

  const Entry *head = &group->head;

  if (g_str_equal (head->key, "breakpoints") && groups_find (groups, "stop", head->value))
    return true;

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_str_equal (head->key, types[i].type) && (types[i].has_name || *head->value == '\0'))
      return types[i].keys == nullptr || group_check_keys (group, types[i].keys, error);
  return group->taken || entry_fail (head, error, _ ("nothing in this document has a use for [%.40s%s%.40s]"),
                                     head->key, *head->value ? " " : "", head->value);
}

bool
stored_adopt (const ProblemFile *file, Options *options, GError **error)
{
  const Groups *groups = archive_get_groups (file);
  g_autofree char *stop_keys = list_stop_keys ();
  g_autoptr (GPtrArray) stops = g_ptr_array_new ();

  for (guint i = 0; groups && i < groups->all->len; i++) {
    Group *group = groups->all->pdata[i];
    Options trial = *options;
    if (!check_group (groups, group, stop_keys, error))
      return false;
    if (!g_str_equal (group->head.key, "stop"))
      continue;
    g_ptr_array_add (stops, group);

    g_autoptr (Problem) problem = stored_read_stop (file, group, &trial, error);
    if (problem == nullptr)
      return false;
  }
  if (options->stop > stops->len)
    return option_fail (error, "stop", ngettext ("the file has %u stop", "the file has %u stops", stops->len),
                        stops->len);
  if (groups == nullptr)
    return true;

  /* A lesson that was left at a stop opens as it was left, which may be some way from where the stop begins. */
  const Entry *left_at = options->stop ? nullptr : group_find (groups_find (groups, "view", ""), "stop");
  guint64 number = MAX (options->stop, 1);
  GError *cause = nullptr;
  if (left_at && !option_parse_count (left_at->key, left_at->value, 1, MAX (stops->len, 1), &number, &cause))
    return entry_blame (left_at, cause, error);

  Options adopted = *options;
  g_autoptr (Problem) problem =
    stored_read_stop (file, stops->len && !left_at ? stops->pdata[number - 1] : nullptr, &adopted, error);
  if (problem == nullptr)
    return false;
  adopted.staging.stop = number - 1;
  options_override (&adopted, options);
  *options = adopted;
  return true;
}
