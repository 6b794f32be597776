#include "player/conventions.h"

#include <glib/gi18n.h>

static const Choice tie_breaks[] = {
  { "high-g", N_ ("Larger g, newest") },
  { "low-g", N_ ("Smaller g, oldest") },
  { "fifo", N_ ("Oldest") },
  { "lifo", N_ ("Newest") },
  { "name", N_ ("By name") },
  { nullptr },
};
static const Choice goal_tests[] = { { "select", N_ ("When selected") },
                                     { "generate", N_ ("When generated") },
                                     { nullptr } };
static const Choice reopening[] = { { "no", N_ ("If cheaper") }, { "yes", N_ ("Never") }, { nullptr } };
static const Choice corners[] = {
  { "never", N_ ("Never cut") },
  { "one", N_ ("Pass one wall") },
  { "always", N_ ("Pass two walls") },
  { nullptr },
};

static void
add (GArray *settings, const Run *run, const char *key, const char *label, const Choice *choices)
{
  char *value = run_spec_get (&run->spec, key);

  if (*value == '\0' && choices) {
    g_free (value);
    value = g_strdup (choices[0].name);
  }
  problem_add_setting (settings, key, label, choices, value);
}

GArray *
conventions_list (const Run *run)
{
  const ProblemKind *kind = run->problem->kind;
  const Choice *orders = kind->get_orders ? kind->get_orders (run->problem) : nullptr;
  Priority priority = run_get_priority (run);
  bool has_priority_queue = !run_is_iterative (run) && priority != PRIORITY_DEPTH;
  bool one_path = run->space->target == TARGET_ONE_PATH;
  guint64 memory = search_get_options (run->search)->max_memory;
  GArray *settings = settings_new ();

  if (priority == PRIORITY_G_PLUS_H)
    add (settings, run, "weight", N_ ("Weight of h"), nullptr);
  if (has_priority_queue)
    add (settings, run, "tie-break", N_ ("Ties"), tie_breaks);
  if (orders)
    add (settings, run, "order", N_ ("Successors"), orders);
  if (one_path)
    add (settings, run, "goal-test", N_ ("Goal test"), goal_tests);
  if (has_priority_queue && one_path && run->space->cost_limit == 0)
    add (settings, run, "no-reopen", N_ ("Reopen"), reopening);
  if (kind->has_corners && kind->has_corners (run->problem))
    add (settings, run, "corners", N_ ("Corners"), corners);
  problem_add_setting (settings, "max-memory", N_ ("Memory"), nullptr,
                       memory >> 20 ? g_strdup_printf ("%" G_GUINT64_FORMAT "M", memory >> 20)
                                    : g_strdup_printf ("%" G_GUINT64_FORMAT "K", memory >> 10));
  return settings;
}
