#include "player/watch.h"

#include "player/numbers.h"
#include "player/roster.h"
#include "script/condition.h"

#include <glib/gi18n.h>
#include <string.h>

/* A gap of so many steps is read rather than left out. */
constexpr int LONGEST_GAP = 400000;

typedef struct {
  Condition *condition;
  GString *words; /* of a state's name */
  GArray *steps;  /* of guint64: its hits */
} Trap;

struct Watch {
  const Run *run;
  Breakpoints breakpoints;
  guint32 enabled;
  Trap traps[MAX_BREAKPOINTS];
  TrueCosts *truth;
  guint64 low;
  guint64 high;
  GArray *hits;
  GString *name;
  GString *words;
};

Watch *
watch_new (const Run *run, const Breakpoints *breakpoints, TrueCosts *truth)
{
  Watch *self = g_new0 (Watch, 1);

  self->run = run;
  self->breakpoints = *breakpoints;
  self->truth = truth ? true_costs_ref (truth) : nullptr;
  self->hits = g_array_new (false, false, sizeof (Hit));
  self->name = g_string_new (nullptr);
  self->words = g_string_new (nullptr);
  for (guint i = 0; i < breakpoints->count; i++) {
    const Breakpoint *breakpoint = &breakpoints->all[i];
    Trap *trap = &self->traps[i];

    self->enabled |= (guint32) !!breakpoint->enabled << i;
    *trap = (Trap){ nullptr, g_string_new (nullptr), g_array_new (false, false, sizeof (guint64)) };
    if (breakpoint->type == BREAK_CONDITION && breakpoint->enabled)
      trap->condition = condition_new (run->problem, breakpoint->argument);
    else if (breakpoint->argument)
      roster_normalize (breakpoint->argument, trap->words);
  }
  return self;
}

void
watch_free (Watch *self)
{
  for (guint i = 0; i < self->breakpoints.count; i++) {
    g_clear_pointer (&self->traps[i].condition, condition_free);
    g_string_free (self->traps[i].words, true);
    g_array_unref (self->traps[i].steps);
  }
  g_clear_pointer (&self->truth, true_costs_unref);
  g_array_unref (self->hits);
  g_string_free (self->name, true);
  g_string_free (self->words, true);
  g_free (self);
}

guint64
watch_get_low (const Watch *self)
{
  return self->low;
}

guint64
watch_get_high (const Watch *self)
{
  return self->high;
}

void
watch_aim (Watch *self, guint64 step)
{
  if (step >= self->low && step <= self->high + LONGEST_GAP)
    return;
  self->low = self->high = step > LONGEST_GAP ? step : 0;
  g_array_set_size (self->hits, 0);
  for (guint i = 0; i < self->breakpoints.count; i++)
    g_array_set_size (self->traps[i].steps, 0);
}

static bool
is_named (const Watch *self, const Trap *trap, const void *state)
{
  const Problem *problem = self->run->problem;

  for (StateStyle style = STATE_AS_IN_FILE; style <= STATE_FOR_PEOPLE; style++) {
    problem->kind->write_state (problem, state, style, g_string_truncate (self->name, 0));
    roster_normalize (self->name->str, self->words);
    if (g_string_equal (self->words, trap->words))
      return true;
  }
  return false;
}

/* The first child of the current node at which a breakpoint fires, or NO_NODE. */
static NodeId
find_child (const Watch *self, guint index, const Node *node)
{
  Search *search = self->run->search;
  BreakType type = self->breakpoints.all[index].type;
  NodeId first;
  guint count = search_get_children (search, node->id, &first);

  for (NodeId id = first; id < first + count; id++) {
    const void *state = search_get_node (search, id).state;
    if (type == BREAK_REOPENED         ? search_get_arrival (search, id, nullptr) == ARRIVAL_REOPENED
        : type == BREAK_GOAL_GENERATED ? self->run->space->ops->is_goal (self->run->space, state)
                                       : is_named (self, &self->traps[index], state))
      return id;
  }
  return NO_NODE;
}

/* What f is compared with: the parent's in a depth-first search, and else that of the step before. */
static double
former_f (const Run *run, const Node *node)
{
  if (node->parent == NO_NODE)
    return node->f;
  return run_is_iterative (run) ? search_get_node (run->search, node->parent).f
                                : search_sample_f (run->search, search_get_shown (run->search) - 1);
}

static bool
rises_at (Search *search, guint64 step, double *from, double *to)
{
  guint count = search_count_layers (search, step);

  if (count < 2 || search_get_layer (search, count - 1).first_step != step)
    return false;
  *from = search_get_layer (search, count - 2).f;
  *to = search_get_layer (search, count - 1).f;
  return *to > *from;
}

static bool
fires (const Watch *self, guint index, const Node *node)
{
  double from;
  double to;

  switch (self->breakpoints.all[index].type) {
  case BREAK_F_FALLS:
    return node->f < former_f (self->run, node);
  case BREAK_OVERESTIMATE:
    return self->truth &&
           node->h > true_costs_get (self->truth, node->state) + 1.5 / (double) MAX (self->run->space->unit, 1000000);
  case BREAK_BOUND_RISES:
    return rises_at (self->run->search, search_get_shown (self->run->search), &from, &to);
  case BREAK_EXPANDED:
    return is_named (self, &self->traps[index], node->state);
  case BREAK_CONDITION:
    return condition_test (self->traps[index].condition, node);
  default:
    return find_child (self, index, node) != NO_NODE;
  }
}

/* Leaves the step shown. Returns whether it is a hit. */
static bool
check (Watch *self, guint64 step, bool at_end)
{
  Search *search = self->run->search;
  Hit hit = { step };

  search_show (search, step);

  Node node = run_get_current (self->run);
  for (guint32 left = self->enabled; left; left &= left - 1) {
    guint index = __builtin_ctz (left);
    GArray *own = self->traps[index].steps;
    if (fires (self, index, &node)) {
      hit.fired |= 1U << index;
      g_array_insert_val (own, at_end ? own->len : 0, step);
    }
  }
  if (hit.fired)
    g_array_insert_val (self->hits, at_end ? self->hits->len : 0, hit);
  return hit.fired != 0;
}

/* Then only the first step of a layer can be a hit, and the millions between need no replay. */
static bool
heeds_only_layers (const Watch *self)
{
  guint32 idle = run_is_iterative (self->run) ? 1U << BREAK_REOPENED : 0;

  return (self->enabled & ~idle & ~(1U << BREAK_BOUND_RISES)) == 0;
}

void
watch_scan (Watch *self, guint64 until, gint64 deadline)
{
  Search *search = self->run->search;
  guint64 shown = search_get_shown (search);

  while (self->high < until && g_get_monotonic_time () < deadline) {
    if (heeds_only_layers (self)) {
      guint next = search_count_layers (search, self->high);
      self->high =
        (next < search_count_layers (search, until) ? search_get_layer (search, next).first_step : until) - 1;
    }
    check (self, ++self->high, true);
  }
  search_show (search, shown);
}

void
watch_scan_back (Watch *self, gint64 deadline)
{
  Search *search = self->run->search;
  guint64 shown = search_get_shown (search);

  while (self->low > 0 && g_get_monotonic_time () < deadline) {
    if (heeds_only_layers (self))
      self->low = search_get_layer (search, search_count_layers (search, self->low) - 1).first_step;
    if (check (self, self->low--, false))
      break;
  }
  search_show (search, shown);
}

/* For an array whose items begin with their step. */
static guint
count_up_to (GArray *items, guint64 step)
{
  gsize size = g_array_get_element_size (items);
  guint count = 0;

  for (guint most = items->len; count < most;) {
    guint middle = count + (most - count) / 2;
    if (*(const guint64 *) (items->data + middle * size) <= step)
      count = middle + 1;
    else
      most = middle;
  }
  return count;
}

guint
watch_count_hits (const Watch *self, guint64 step)
{
  return count_up_to (self->hits, step);
}

Hit
watch_get_hit (const Watch *self, guint index)
{
  return g_array_index (self->hits, Hit, index);
}

guint
watch_count_own (const Watch *self, guint breakpoint, guint64 step, guint64 *next)
{
  GArray *own = self->traps[breakpoint].steps;
  guint count = count_up_to (own, step);

  *next = count < own->len ? g_array_index (own, guint64, count) : 0;
  return count;
}

const char *
watch_get_error (const Watch *self, guint breakpoint)
{
  return self->traps[breakpoint].condition ? condition_get_error (self->traps[breakpoint].condition) : nullptr;
}

/* Both are plain text, and the detail may be null. */
static char *
tell_event (const Watch *self, guint index, const Node *node, char **detail)
{
  const Run *run = self->run;
  Search *search = run->search;
  Node other = node->parent == NO_NODE ? *node : search_get_node (search, node->parent);
  double from = former_f (run, node);
  double to = node->f;
  NodeId previous;

  switch (self->breakpoints.all[index].type) {
  case BREAK_F_FALLS:
    if (other.h - node->h > node->g - other.g + 1e-9)
      *detail =
        g_strdup_printf (_ ("one move of cost %s lowers h from %s to %s, which a consistent heuristic never does"),
                         cost_text (node->g - other.g).text, cost_text (other.h).text, cost_text (node->h).text);
    return g_strdup_printf (_ ("f falls from %s to %s"), cost_apart_text (from, to).text,
                            cost_apart_text (to, from).text);
  case BREAK_REOPENED: {
    other = search_get_node (search, find_child (self, index, node));
    search_get_arrival (search, other.id, &previous);

    g_autofree char *name = problem_format_state (run->problem, other.state, STATE_FOR_PEOPLE);
    *detail = g_strdup_printf (_ ("%s was closed with g = %s, and is now reached with g = %s"), name,
                               cost_text (search_get_node (search, previous).g).text, cost_text (other.g).text);
    return g_strdup (_ ("a node is reopened"));
  }
  case BREAK_OVERESTIMATE:
    from = true_costs_get (self->truth, node->state);
    *detail = g_strdup (_ ("the heuristic overestimates the node being expanded"));
    return g_strdup_printf ("h = %s > h* = %s", cost_apart_text (node->h, from).text,
                            cost_apart_text (from, node->h).text);
  case BREAK_GOAL_GENERATED:
    *detail = g_strdup_printf (_ ("this way to it costs %s"),
                               cost_text (search_get_node (search, find_child (self, index, node)).g).text);
    return g_strdup (_ ("the goal is generated"));
  case BREAK_BOUND_RISES:
    rises_at (search, search_get_shown (search), &from, &to);
    return g_strdup_printf (run_is_iterative (run) ? _ ("the bound rises from %s to %s") : _ ("f rises from %s to %s"),
                            cost_apart_text (from, to).text, cost_apart_text (to, from).text);
  default:
    *detail = g_strdup_printf (_ ("the current node has g = %s, h = %s and f = %s"), cost_text (node->g).text,
                               cost_text (node->h).text, cost_text (node->f).text);
    return breakpoint_dup_label (&self->breakpoints.all[index]);
  }
}

char *
watch_tell_hit (const Watch *self, Hit hit, bool in_full)
{
  Search *search = self->run->search;
  guint64 shown = search_get_shown (search);
  g_autofree char *detail = nullptr;

  search_show (search, hit.step);

  Node node = run_get_current (self->run);
  g_autofree char *event = tell_event (self, __builtin_ctz (hit.fired), &node, &detail);
  search_show (search, shown);
  if (!in_full)
    return g_markup_escape_text (event, -1);
  return detail ? g_markup_printf_escaped (_ ("Stopped because <b>%s</b>: %s."), event, detail)
                : g_markup_printf_escaped (_ ("Stopped because <b>%s</b>."), event);
}
