#include "player/pseudocode.h"

#include "player/narration.h"
#include "player/numbers.h"

#include <glib/gi18n.h>

constexpr int MOST_NAMED = 4;
constexpr int LONGEST_NAME = 24;

/* What became of a successor. The first three are the values of Arrival. */
typedef enum { FATE_NEW, FATE_IMPROVED, FATE_REOPENED, FATE_PRUNED, N_FATES } Fate;

typedef struct {
  GArray *lines;
  const Run *run;
  const SearchOptions *options;
  guint64 step;
  Node node;
  bool begun;
  bool is_goal;
  bool at_goal;  /* the step counted its node as a goal */
  bool solved;   /* and that ended the search */
  bool failed;   /* the search ends here without an answer */
  bool expanded; /* the step made its node's successors */
  guint n_successors;
  guint n_children;
  guint counts[N_FATES];
  GString *names[N_FATES];
  bool made_goal;
} Listing;

static void
line_clear (gpointer data)
{
  g_free (((CodeLine *) data)->text);
  g_free (((CodeLine *) data)->value);
}

/* `value` is shown only if the line is lit. */
static G_GNUC_PRINTF (5, 6) void add (const Listing *self, guint indent, bool lit, const char *value,
                                      const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  CodeLine line = { indent, g_strdup_vprintf (format, arguments), lit, lit ? g_strdup (value) : nullptr };
  va_end (arguments);
  g_array_append_val (self->lines, line);
}

/* By its name, or if that is long, by the move that led to it. */
static void
write_name (const Run *run, const Node *node, GString *out)
{
  const Problem *problem = run->problem;
  g_autofree char *name = problem_format_state (problem, node->state, STATE_FOR_PEOPLE);

  if (problem->kind->write_move == nullptr || (g_utf8_strlen (name, -1) <= LONGEST_NAME && run->space->ops->dense))
    g_string_append (out, name);
  else if (node->parent == NO_NODE)
    g_string_append (out, _ ("start"));
  else
    problem->kind->write_move (problem, search_get_node (run->search, node->parent).state, node->state,
                               STATE_FOR_PEOPLE, out);
}

static void
survey_children (Listing *self)
{
  const Run *run = self->run;
  NodeId first;

  self->n_children = search_get_children (run->search, self->node.id, &first);
  for (NodeId id = first; id < first + self->n_children; id++) {
    Node child = search_get_node (run->search, id);
    Fate fate = child.status == NODE_PRUNED ? FATE_PRUNED : (Fate) search_get_arrival (run->search, id, nullptr);
    GString *names = self->names[fate];

    self->made_goal |= fate != FATE_PRUNED && run->space->ops->is_goal (run->space, child.state);
    if (++self->counts[fate] > MOST_NAMED) {
      g_string_append (names, self->counts[fate] == MOST_NAMED + 1 ? ", …" : "");
      continue;
    }
    g_string_append (names, names->len ? ", " : "");
    write_name (run, &child, names);
    g_string_append_printf (names, " [%s]", cost_text (child.f).text);
  }
}

static void
survey (Listing *self)
{
  Search *search = self->run->search;
  guint n_found = search_count_found (search, self->step);
  SearchCounts after = search_get_counts (search);

  self->begun = self->step > 0;
  self->at_goal = n_found > 0 && search_get_found_step (search, n_found - 1) == self->step;
  self->solved = run_shows_end (self->run) && search_get_status (search) == SEARCH_SOLVED;
  self->failed = run_shows_end (self->run) && search_get_status (search) == SEARCH_UNSOLVABLE;
  if (self->begun && !run_is_iterative (self->run)) {
    search_show (search, self->step - 1);
    self->n_successors = after.generated - search_get_counts (search).generated;
    search_show (search, self->step);
  }
  self->node = run_get_current (self->run);
  self->is_goal = self->run->space->ops->is_goal (self->run->space, self->node.state);
  self->expanded = self->begun && !self->solved && (!self->is_goal || self->run->space->target == TARGET_WALKS);
  survey_children (self);
  if (run_is_iterative (self->run))
    self->n_successors = self->n_children;
}

/* The priority of the successor s. */
static char *
describe_priority (const Listing *self)
{
  Priority priority = run_get_priority (self->run);

  if (priority == PRIORITY_DEPTH)
    return g_strdup (_ ("depth(s) = depth(n) + 1"));
  if (priority == PRIORITY_G)
    return g_strdup ("g(s) = g′");
  if (priority == PRIORITY_H)
    return g_strdup ("f(s) = h(s)");
  if (self->options->weight != WEIGHT_ONE)
    return g_strdup_printf ("f(s) = g′ + %s × h(s)", exact_text (run_get_weight (self->run)).text);
  return g_strdup ("f(s) = g′ + h(s)");
}

/* "Arad, 0 + 366 = 366" */
static char *
describe_node (const Listing *self)
{
  g_autofree char *sum = narrate_sum (self->run, &self->node);
  GString *text = g_string_new (nullptr);

  write_name (self->run, &self->node, text);
  g_string_append_printf (text, " [%s]", sum);
  return g_string_free (text, false);
}

static void
add_goal_test (const Listing *self, guint indent)
{
  const Space *space = self->run->space;
  g_autofree char *yes = g_strdup_printf (_ ("yes, cost %s"), cost_text (self->node.g).text);
  /* An iteration comes again to the goals that those before it counted. */
  const char *answer = self->at_goal ? yes : self->is_goal ? _ ("not a new way") : _ ("no");

  if (self->options->test_on_generate)
    return;
  if (space->target == TARGET_ONE_PATH) {
    add (self, indent, self->begun, answer, _ ("if n is a goal: return its path"));
    return;
  }
  add (self, indent, self->begun, answer,
       space->target == TARGET_WALKS ? _ ("if n is a goal: count it")
                                     : _ ("if n is a goal: count it, and go no deeper"));
  add (self, indent + 1, self->at_goal, ordinal_text (search_count_found (self->run->search, self->step)).text,
       _ ("if it is the %s: return its path"), ordinal_text (space->k).text);
}

/* The step after the one that generates a goal selects it, and runs this line alone. */
static void
add_early_test (const Listing *self, guint indent)
{
  bool returns = self->solved && self->node.parent != NO_NODE;
  g_autofree char *cost = g_strdup_printf (_ ("cost %s"), cost_text (self->node.g).text);

  if (!self->options->test_on_generate)
    return;
  add (self, indent, self->n_children > 0, self->made_goal ? _ ("yes") : _ ("no"),
       run_is_iterative (self->run) ? _ ("if s is a goal:") : _ ("if s was opened and is a goal:"));
  add (self, indent + 1, returns, cost, _ ("select it, and return its path"));
}

static void
add_start_test (const Listing *self)
{
  if (self->options->test_on_generate)
    add (self, 0, self->step == 1, self->solved ? _ ("yes") : _ ("no"), _ ("if the start is a goal: return it"));
}

static void
add_loop (const Listing *self, guint indent)
{
  const Space *space = self->run->space;
  bool iterative = run_is_iterative (self->run);
  g_autofree char *count =
    g_strdup_printf (ngettext ("%u successor", "%u successors", self->n_successors), self->n_successors);

  if (space->target == TARGET_WALKS)
    add (self, indent, self->expanded, count,
         iterative ? _ ("for each successor s, under %u times on the path:")
                   : _ ("for each successor s, selected under %u times:"),
         space->k + !!space->skip_empty_walk);
  else if (space->target == TARGET_ONE_PATH && !iterative)
    add (self, indent, self->expanded, count, _ ("for each successor s of n:"));
  else if (space->ops->dense || space->ops->undo == nullptr)
    add (self, indent, self->expanded, count, _ ("for each successor s not on n’s path:"));
  else
    add (self, indent, self->expanded, count, _ ("for each successor s but n’s parent:"));
}

static void
add_new_cost (const Listing *self, guint indent)
{
  g_autofree char *value = g_strdup_printf ("g(n) = %s", cost_text (self->node.g).text);

  add (self, indent, self->n_successors > 0, value, _ ("g′ ← g(n) + cost(n, s)"));
}

static void
add_branch (const Listing *self, guint indent, Fate fate, const char *condition, const char *action)
{
  add (self, indent, self->counts[fate] > 0, self->names[fate]->str, "%s", condition);
  add (self, indent + 1, self->counts[fate] > 0, nullptr, "%s", action);
}

static void
add_selection (const Listing *self, bool lit)
{
  static const char *const keys[] = { [PRIORITY_G] = "g", [PRIORITY_H] = "f", [PRIORITY_G_PLUS_H] = "f" };
  Algorithm algorithm = self->options->algorithm;
  g_autofree char *node = describe_node (self);

  if (algorithm == ALGORITHM_BFS || algorithm == ALGORITHM_DFS) {
    add (self, 1, lit, node,
         algorithm == ALGORITHM_BFS ? _ ("n ← the oldest open node") : _ ("n ← the newest open node"));
    return;
  }

  NodeId rivals[2];
  bool tied = search_list_rivals (self->run->search, rivals, 2) == 2 &&
              search_get_node (self->run->search, rivals[1]).f == self->node.f;
  add (self, 1, lit, node, _ ("n ← the open node of least %s"), keys[algorithm_get_info (algorithm)->priority]);
  add (self, 3, lit && tied, nullptr, "(%s)", narrate_ties (self->run));
}

static void
add_duplicates (const Listing *self)
{
  if (self->run->space->target != TARGET_ONE_PATH || self->options->algorithm == ALGORITHM_BFS)
    return;
  if (self->options->algorithm == ALGORITHM_DFS && self->options->no_reopen) {
    add_branch (self, 2, FATE_IMPROVED, _ ("else if s is open:"), _ ("make it the newest, with n as its parent"));
    return;
  }
  add_branch (self, 2, FATE_IMPROVED, _ ("else if s is open and g′ < g(s):"), _ ("give it g′, and n as its parent"));
  if (!self->options->no_reopen)
    add_branch (self, 2, FATE_REOPENED, _ ("else if s is closed and g′ < g(s):"), _ ("reopen it with g′"));
}

static void
list_best_first (const Listing *self)
{
  bool one_path = self->run->space->target == TARGET_ONE_PATH;
  bool selects = self->begun && !(self->solved && self->options->test_on_generate);
  bool keeps_g = run_get_priority (self->run) != PRIORITY_DEPTH || (one_path && !self->options->no_reopen);
  g_autofree char *start = describe_node (self);
  g_autofree char *priority = describe_priority (self);
  g_autofree char *opening = g_strdup_printf (_ ("open it, with %s"), priority);
  guint n_skipped = self->n_successors - self->n_children;

  add (self, 0, !self->begun, start, _ ("open ← {start}"));
  add_start_test (self);
  add (self, 0, selects, nullptr, _ ("while open is not empty:"));
  add_selection (self, selects);
  add (self, 1, selects, nullptr, _ ("move n from open to closed"));
  add_goal_test (self, 1);
  add_loop (self, 1);
  if (keeps_g)
    add_new_cost (self, 2);
  add_branch (self, 2, FATE_NEW, one_path ? _ ("if s is new:") : _ ("if s may be on a wanted way:"), opening);
  add_duplicates (self);
  add (self, 2, n_skipped > 0, count_text (n_skipped).text, _ ("else, or at a dead end: skip s"));
  add_early_test (self, 2);
  add (self, 0, self->failed, nullptr, _ ("return failure"));
}

static void
list_depth_first (const Listing *self)
{
  bool informed = run_is_informed (self->run);
  bool at_start = self->begun && self->node.parent == NO_NODE;
  bool visits = self->begun && !(self->solved && self->options->test_on_generate);
  guint iteration = search_count_layers (self->run->search, self->step);
  NumberText bound = cost_text (run_get_bound (self->run));
  g_autofree char *node = describe_node (self);
  g_autofree char *priority = describe_priority (self);
  g_autofree char *number = g_strdup_printf (_ ("iteration %u"), iteration);

  add (self, 0, !self->begun, bound.text, informed ? _ ("bound ← f(start)") : _ ("bound ← 0"));
  add_start_test (self);
  add (self, 0, at_start, number, _ ("repeat:"));
  add (self, 1, at_start, nullptr, _ ("visit(start)"));
  add (self, 1, self->failed, nullptr, _ ("if nothing was cut off: return failure"));
  add (self, 1, at_start && iteration > 1, bound.text,
       informed ? _ ("bound ← the least f that was cut off") : _ ("bound ← bound + 1"));
  add (self, 0, visits, node, _ ("visit(n):"));
  add_goal_test (self, 1);
  add_loop (self, 1);
  if (informed)
    add_new_cost (self, 2);
  add (self, 2, self->n_children > 0, nullptr, "%s", priority);
  add_early_test (self, 2);
  add_branch (self, 2, FATE_PRUNED, informed ? _ ("if f(s) > bound:") : _ ("if depth(s) > bound:"), _ ("cut s off"));
  add_branch (self, 2, FATE_NEW, _ ("else:"), _ ("visit(s), in its turn"));
}

GArray *
pseudocode_list (const Run *run)
{
  Listing self = { g_array_new (false, false, sizeof (CodeLine)), run, search_get_options (run->search),
                   search_get_shown (run->search) };

  g_array_set_clear_func (self.lines, line_clear);
  for (Fate fate = 0; fate < N_FATES; fate++)
    self.names[fate] = g_string_new (nullptr);
  survey (&self);
  if (run_is_iterative (run))
    list_depth_first (&self);
  else
    list_best_first (&self);
  for (Fate fate = 0; fate < N_FATES; fate++)
    g_string_free (self.names[fate], true);
  return self.lines;
}
