#include "player/narration.h"

#include "player/numbers.h"
#include "player/why.h"

#include <glib/gi18n.h>

/* Ties are counted among so many of the first open nodes. */
constexpr int MOST_TIES = 100;
constexpr int LONGEST_NAME = 48;

static const SearchOptions *
options_of (const Run *run)
{
  return search_get_options (run->search);
}

static NumberText
weight_text (const Run *run)
{
  return exact_text (run_get_weight (run));
}

char *
narrate_method (const Run *run)
{
  g_autofree char *heuristic = run_dup_heuristic_label (run);

  if (!run_is_informed (run))
    return g_strdup (run_get_algorithm_label (run));
  if (options_of (run)->weight != WEIGHT_ONE)
    return g_strdup_printf (_ ("%s with %s × %s"), run_get_algorithm_label (run), weight_text (run).text, heuristic);
  return g_strdup_printf (_ ("%s with %s"), run_get_algorithm_label (run), heuristic);
}

const char *
narrate_ties (const Run *run)
{
  static const char *const ties[N_TIE_BREAKS] = {
    [TIE_HIGH_G] = N_ ("ties: larger g, then newest"),
    [TIE_LOW_G] = N_ ("ties: smaller g, then oldest"),
    [TIE_FIFO] = N_ ("ties: oldest"),
    [TIE_LIFO] = N_ ("ties: newest"),
    [TIE_NAME] = N_ ("ties: by name"),
  };

  if (options_of (run)->algorithm == ALGORITHM_BFS)
    return _ ("first in, first out");
  if (options_of (run)->algorithm == ALGORITHM_DFS)
    return _ ("last in, first out, so the last successor goes first");
  return _ (ties[options_of (run)->tie_break]);
}

char *
narrate_conventions (const Run *run)
{
  const SearchOptions *options = options_of (run);
  g_autofree char *moves = run->problem->kind->describe_moves (run->problem, &run->spec);
  GString *text = g_string_new (moves);

  if (!run_is_iterative (run))
    g_string_append_printf (text, " · %s", narrate_ties (run));
  g_string_append_printf (
    text, " · %s", options->test_on_generate ? _ ("goal tested when generated") : _ ("goal tested when selected"));
  if (!run_is_iterative (run) && run->space->target == TARGET_ONE_PATH)
    g_string_append_printf (text, " · %s", options->no_reopen ? _ ("never reopens") : _ ("reopens"));
  return g_string_free (text, false);
}

char *
narrate_cost (const Run *run, double cost)
{
  if (run->space->uniform && (space_get_rules (run->space)->ops->unit_cost || run->problem->kind->get_cell))
    return g_strdup_printf (ngettext ("%s move", "%s moves", (gulong) cost), count_text ((guint64) cost).text);
  return g_strdup_printf (_ ("cost %s"), cost_text (cost).text);
}

char *
narrate_unsolvable (const Run *run)
{
  const Problem *problem = run->problem;
  guint n_found = search_count_found (run->search, G_MAXUINT64);

  if (run->verdict == VERDICT_NOT_OPTIMAL)
    return g_strdup_printf (_ ("The heuristic has wrongly ruled out every path: a cost of %s is possible."),
                            cost_text (run->best_cost).text);
  if (why_is_in_doubt (run))
    return g_strdup (_ ("No path leads to the goal, unless the heuristic has wrongly ruled one out."));

  char *reason = problem->kind->explain_unsolvable ? problem->kind->explain_unsolvable (problem) : nullptr;

  if (reason)
    return reason;
  if (n_found > 0)
    return g_strdup_printf (
      ngettext ("There is only %s way to the goal.", "There are only %s ways to the goal.", n_found),
      count_text (n_found).text);
  return g_strdup (_ ("No path leads from the start to the goal."));
}

/* Without the folders of the script's path. */
static char *
tell_failure (const Run *run)
{
  const char *message = run->space->failure->message;
  g_autofree char *label = run_dup_heuristic_label (run);

  return g_str_has_prefix (message, run->spec.heuristic)
           ? g_strconcat (label, message + strlen (run->spec.heuristic), nullptr)
           : g_strdup (message);
}

char *
narrate_limit (const Run *run)
{
  g_autofree char *size = g_format_size_full (options_of (run)->max_memory, G_FORMAT_SIZE_IEC_UNITS);
  NumberText steps = count_text (search_get_steps (run->search));

  switch (search_get_limit (run->search)) {
  case LIMIT_HEURISTIC:
    return tell_failure (run);
  case LIMIT_STEPS:
    return g_strdup_printf (_ ("The limit of %s steps was reached."), steps.text);
  case LIMIT_MEMORY:
    return g_strdup_printf (run_is_iterative (run)
                              ? _ ("Memory ran out after %s steps, with a budget of %s.")
                              : _ ("Memory ran out after %s steps, with a budget of %s. IDA* needs almost none."),
                            steps.text, size);
  default:
    return g_strdup_printf (_ ("After %s steps a cost or a count is too large to hold exactly."), steps.text);
  }
}

char *
narrate_sum (const Run *run, const Node *node)
{
  if (run_get_priority (run) != PRIORITY_G_PLUS_H)
    return g_strdup (cost_text (node->f).text);
  if (options_of (run)->weight != WEIGHT_ONE)
    return g_strdup_printf ("%s + %s × %s = %s", cost_text (node->g).text, weight_text (run).text,
                            cost_text (node->h).text, cost_text (node->f).text);
  return g_strdup_printf ("%s + %s = %s", cost_text (node->g).text, cost_text (node->h).text, cost_text (node->f).text);
}

char *
narrate_name (const Run *run, const Node *node)
{
  g_autofree char *name = problem_format_state (run->problem, node->state, STATE_FOR_PEOPLE);

  if (g_utf8_strlen (name, -1) > LONGEST_NAME)
    return g_strdup_printf (_ ("this %s"), _ (run->problem->kind->noun));
  return g_markup_printf_escaped ("<b>%s</b>", name);
}

char *
narrate_priority (const Run *run, const Node *node)
{
  g_autofree char *sum = narrate_sum (run, node);
  g_autofree char *last = g_strdup (cost_text (node->f).text);

  sum[strlen (sum) - strlen (last)] = '\0';
  if (run_get_priority (run) == PRIORITY_DEPTH)
    return g_strdup_printf (_ ("depth <b>%s</b>"), last);
  if (run_get_priority (run) == PRIORITY_G_PLUS_H)
    return g_strdup_printf ("f = %s<b>%s</b>", sum, last);
  return g_strdup_printf ("%s = <b>%s</b>", run_get_priority (run) == PRIORITY_G ? "g" : "h", last);
}

static const char *
tell_tie_winner (const Run *run, const Node *chosen, const Node *runner_up)
{
  switch (options_of (run)->tie_break) {
  case TIE_HIGH_G:
    return chosen->g != runner_up->g ? _ ("the larger g wins") : _ ("the larger g wins, then the newest");
  case TIE_LOW_G:
    return chosen->g != runner_up->g ? _ ("the smaller g wins") : _ ("the smaller g wins, then the oldest");
  case TIE_FIFO:
    return _ ("the oldest wins");
  case TIE_LIFO:
    return _ ("the newest wins");
  default:
    return _ ("the first by name wins");
  }
}

static void
tell_ties (const Run *run, const Node *node, GString *text)
{
  NodeId rivals[MOST_TIES];
  guint n_rivals = search_list_rivals (run->search, rivals, MOST_TIES);
  guint n_ties = 1;

  while (n_ties < n_rivals && search_get_node (run->search, rivals[n_ties]).f == node->f)
    n_ties++;
  if (n_ties == 1)
    return;

  Node runner_up = search_get_node (run->search, rivals[1]);
  g_string_append_printf (text, n_ties == MOST_TIES ? _ ("; %u or more tie, and %s") : _ ("; %u tie, and %s"), n_ties,
                          tell_tie_winner (run, node, &runner_up));
}

/* What the step did to nodes that were already known. */
static void
tell_revisits (const Run *run, const Node *node, GString *text)
{
  NodeId first;
  guint n_children = search_get_children (run->search, node->id, &first);

  for (NodeId id = first; id < first + n_children && options_of (run)->algorithm != ALGORITHM_DFS; id++) {
    NodeId previous;
    Arrival arrival = search_get_arrival (run->search, id, &previous);
    if (arrival == ARRIVAL_NEW)
      continue;

    Node child = search_get_node (run->search, id);
    g_autofree char *name = narrate_name (run, &child);
    g_string_append_printf (text,
                            arrival == ARRIVAL_REOPENED ? _ (" It reopens %s: g falls from %s to %s.")
                                                        : _ (" It improves %s: g falls from %s to %s."),
                            name, cost_text (search_get_node (run->search, previous).g).text, cost_text (child.g).text);
    return;
  }
}

static void
tell_best_first_choice (const Run *run, const Node *node, GString *text)
{
  Search *search = run->search;
  guint64 step = search_get_shown (search);
  g_autofree char *priority = narrate_priority (run, node);

  search_show (search, step - 1);
  guint64 n_open = search_get_counts (search).open;
  search_show (search, step);

  if (n_open == 1) {
    g_string_append_printf (text, _ ("it is the only open node, with %s"), priority);
  } else if (options_of (run)->algorithm == ALGORITHM_BFS) {
    g_string_append_printf (
      text,
      _ (
        "queued at step %s, it has waited longest of %s open nodes; every %s shallower than depth <b>%s</b> is closed"),
      count_text (node->generated_at).text, count_text (n_open).text, _ (run->problem->kind->noun),
      cost_text (node->f).text);
  } else if (options_of (run)->algorithm == ALGORITHM_DFS) {
    g_string_append_printf (text, _ ("queued at step %s, it is the newest of %s open nodes, at %s"),
                            count_text (node->generated_at).text, count_text (n_open).text, priority);
  } else {
    g_string_append_printf (text, _ ("%s is the least of %s open nodes"), priority, count_text (n_open).text);
    tell_ties (run, node, text);
  }
  g_string_append (text, C_ ("end of a sentence", "."));
  tell_revisits (run, node, text);
}

static void
tell_depth_first_choice (const Run *run, const Node *node, GString *text)
{
  Search *search = run->search;
  guint n_iterations = run_get_iteration (run);
  NumberText bound = cost_text (run_get_bound (run));
  g_autofree char *priority = narrate_priority (run, node);
  NodeId first;
  guint n_children = search_get_children (search, node->id, &first);
  guint n_pruned = 0;

  for (NodeId id = first; id < first + n_children; id++)
    n_pruned += search_get_node (search, id).status == NODE_PRUNED;

  if (node->parent != NO_NODE)
    g_string_append_printf (text, _ ("%s is within bound %s"), priority, bound.text);
  else if (n_iterations > 1)
    g_string_append_printf (text,
                            _ ("iteration %u starts over with bound <b>%s</b>, the least that the last one cut off"),
                            n_iterations, bound.text);
  else
    g_string_append_printf (text, _ ("the first bound is the start’s own %s"), priority);

  if (n_children == 0)
    g_string_append (text, _ ("; it has no children, so the search backs up."));
  else if (n_pruned == n_children && n_children <= 2)
    g_string_append (text, n_children == 1 ? _ ("; its only child is pruned.") : _ ("; both children are pruned."));
  else if (n_pruned == n_children)
    g_string_append_printf (text, _ ("; all %u children are pruned."), n_children);
  else if (n_pruned > 0)
    g_string_append_printf (
      text, ngettext ("; %u of its %u children is pruned.", "; %u of its %u children are pruned.", n_pruned), n_pruned,
      n_children);
  else
    g_string_append (text, _ ("; no child is pruned."));
}

static void
tell_work (const Run *run, const Run *other, GString *text)
{
  guint64 expanded = search_get_totals (run->search).expanded;
  bool compare = other && search_get_status (other->search) == search_get_status (run->search) &&
                 search_get_status (run->search) != SEARCH_LIMIT;
  bool same = compare && g_str_equal (run_get_algorithm_label (run), run_get_algorithm_label (other));

  g_string_append_printf (text, ngettext (" %s expanded <b>%s</b> node", " %s expanded <b>%s</b> nodes", expanded),
                          run_get_algorithm_label (run), count_text (expanded).text);
  if (compare)
    /* Translators: follows “A* expanded 12 nodes”, with the other algorithm and its count. */
    g_string_append_printf (text, _ (", %s %s"), same ? _ ("the other pane") : run_get_algorithm_label (other),
                            count_text (search_get_totals (other->search).expanded).text);
  g_string_append (text, C_ ("end of a sentence", "."));
}

/* The k-th way found may be cheaper than the k-th shortest as well as dearer. */
static void
tell_rank (const Run *run, GString *text)
{
  NumberText rank = ordinal_text (run->space->k);

  if (run->verdict == VERDICT_NOT_OPTIMAL)
    g_string_append_printf (text, _ (", but <b>the %s shortest costs %s</b>."), rank.text,
                            cost_apart_text (run->best_cost, run_get_cost (run)).text);
  else if (run->verdict == VERDICT_OPTIMAL)
    g_string_append_printf (text, _ (", as for the %s shortest."), rank.text);
  else
    g_string_append_printf (text, _ (". It need not be the %s shortest."), rank.text);
}

static void
tell_answer (const Run *run, const Run *other, GString *text)
{
  g_autofree char *cost = narrate_cost (run, run_get_cost (run));
  bool comparable =
    other && search_get_status (other->search) == SEARCH_SOLVED && other->spec.corners == run->spec.corners;

  if (run->space->target != TARGET_ONE_PATH)
    g_string_append_printf (text,
                            search_is_optimal (run->search) ? _ ("Found the %s shortest way to the goal: <b>%s</b>")
                                                            : _ ("Found the %s way to the goal: <b>%s</b>"),
                            ordinal_text (run->space->k).text, cost);
  else
    g_string_append_printf (text, _ ("Reached the goal: <b>%s</b>"), cost);

  if (run->space->target != TARGET_ONE_PATH && search_is_optimal (run->search))
    g_string_append (text, C_ ("end of a sentence", "."));
  else if (run->space->target != TARGET_ONE_PATH)
    tell_rank (run, text);
  else if (run->verdict == VERDICT_NOT_OPTIMAL)
    g_string_append_printf (text, _ (", which is <b>not optimal: %s is possible</b>."),
                            cost_apart_text (run->best_cost, run_get_cost (run)).text);
  else if (search_is_optimal (run->search) || run->verdict == VERDICT_OPTIMAL ||
           (comparable && search_is_optimal (other->search) && run_get_cost (other) == run_get_cost (run)))
    g_string_append (text, _ (", which is optimal."));
  else if (comparable && run_get_cost (other) < run_get_cost (run))
    g_string_append_printf (text, _ (", but %s is possible."), cost_text (run_get_cost (other)).text);
  else
    g_string_append (text, _ (", which need not be optimal."));
  if (run->problem->published)
    g_string_append_printf (text, _ (" The published length is %s."), run->problem->published);
}

static void
tell_end (const Run *run, const Run *other, GString *text)
{
  SearchStatus status = search_get_status (run->search);

  if (status == SEARCH_SOLVED) {
    tell_answer (run, other, text);
  } else {
    g_autofree char *reason = status == SEARCH_LIMIT ? narrate_limit (run) : narrate_unsolvable (run);
    g_autofree char *markup = g_markup_printf_escaped (C_ ("two sentences", "<b>%s</b> %s"),
                                                       status == SEARCH_LIMIT  ? _ ("Stopped.")
                                                       : why_is_in_doubt (run) ? _ ("No path found.")
                                                                               : _ ("Unsolvable."),
                                                       reason);
    g_string_append (text, markup);
  }
  if (status != SEARCH_LIMIT && search_get_steps (run->search) > 0)
    tell_work (run, other, text);
}

char *
narrate_step (const Run *run, const Run *other)
{
  Search *search = run->search;
  guint64 step = search_get_shown (search);
  Node node = run_get_current (run);
  g_autofree char *name = narrate_name (run, &node);
  guint n_found = search_count_found (search, step);
  GString *text = g_string_new (nullptr);

  if (run->waiting) {
    g_string_append (text, _ ("Waiting for the heuristic’s first answers…"));
  } else if (run_shows_end (run)) {
    tell_end (run, other, text);
  } else if (step == 0) {
    g_autofree char *priority = narrate_priority (run, &node);
    g_string_printf (text, _ ("The search begins with only the start open: %s, with %s."), name, priority);
  } else if (n_found > 0 && search_get_found_step (search, n_found - 1) == step) {
    g_string_printf (
      text, _ ("Selects the goal %s: the <b>%s</b> way to it, of cost <b>%s</b>. The search goes on to the %s."), name,
      ordinal_text (n_found).text, cost_text (node.g).text, ordinal_text (run->space->k).text);
  } else {
    g_string_printf (text, _ ("Expands %s: "), name);
    if (run_is_iterative (run))
      tell_depth_first_choice (run, &node, text);
    else
      tell_best_first_choice (run, &node, text);
  }
  return g_string_free (text, false);
}

char *
narrate_move (const Run *run, const Path *path, guint index)
{
  const Problem *problem = run->problem;
  g_autoptr (GString) move = g_string_new (nullptr);
  NumberText total = count_text (path->length - 1);

  if (index == 0)
    return g_strdup_printf (ngettext ("The start, <b>%s</b> move from the goal.",
                                      "The start, <b>%s</b> moves from the goal.", path->length - 1),
                            total.text);
  if (problem->kind->write_move)
    problem->kind->write_move (problem, path_get_state (path, index - 1), path_get_state (path, index),
                               STATE_FOR_PEOPLE, move);
  else
    problem->kind->write_state (problem, path_get_state (path, index), STATE_FOR_PEOPLE, move);
  return g_markup_printf_escaped (problem->kind->write_move ? _ ("Move <b>%s</b> of %s: <b>%s</b>.")
                                                            : _ ("Move <b>%s</b> of %s: to <b>%s</b>."),
                                  count_text (index).text, total.text, move->str);
}
