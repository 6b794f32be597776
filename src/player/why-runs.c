/* The explanations that are about whole runs. */
#include "player/narration.h"
#include "player/numbers.h"
#include "player/why.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

constexpr int STEPS_AT_ONCE = 64;

/* A state of the best path, with the costs of that path before and after it. */
typedef struct {
  const void *state;
  double g;
  double rest;
} Waypoint;

static bool
exceeds (double a, double b)
{
  return a > b + 1e-9 * MAX (b, 1);
}

bool
why_is_in_doubt (const Run *run)
{
  const Space *space = run->space;

  if (search_get_status (run->search) == SEARCH_UNSOLVABLE)
    return run_is_informed (run) && !space->admissible && !space->unsolvable;
  return search_get_status (run->search) == SEARCH_SOLVED && !search_is_optimal (run->search);
}

/* The node is on the open list with its best g, or in a depth-first search, was never let through. */
static char *
tell_held_back (const Run *run, Waypoint point, double h)
{
  const SearchOptions *options = search_get_options (run->search);
  double weight = run_get_weight (run);
  double f = point.g + weight * h;
  NumberText answer = cost_text (run_get_cost (run));
  bool outbid =
    run_get_priority (run) == PRIORITY_G_PLUS_H && exceeds (weight * h, point.rest) && !exceeds (run_get_cost (run), f);

  if (isinf (h))
    return g_strdup_printf (_ ("It lies on a best path, but was <b>ruled out by its overestimate</b>: h = ∞, where the "
                               "true cost is %s."),
                            cost_text (point.rest).text);
  if (outbid && exceeds (h, point.rest))
    return g_strdup_printf (_ ("It lies on a best path, but was <b>held back by its overestimate</b>: h = %s, where "
                               "the true cost is %s. With f = %s it lost to a goal of cost %s."),
                            cost_apart_text (h, point.rest).text, cost_apart_text (point.rest, h).text,
                            cost_text (f).text, answer.text);
  if (outbid)
    return g_strdup_printf (_ ("It lies on a best path, but was <b>held back by the weight</b>: %s × %s is over the "
                               "true cost, %s. With f = %s it lost to a goal of cost %s."),
                            cost_text (weight).text, cost_text (h).text, cost_text (point.rest).text,
                            cost_text (f).text, answer.text);
  if (options->algorithm == ALGORITHM_GREEDY)
    return g_strdup_printf (_ ("It lies on a best path, but was <b>passed over for its h = %s</b>. Greedy search takes "
                               "the node that looks nearest the goal, whatever the way to it has cost."),
                            cost_text (h).text);
  if (options->algorithm == ALGORITHM_DFS)
    return g_strdup (_ ("It lies on a best path, but was <b>left waiting</b>. DFS takes the newest node, and keeps the "
                        "first goal that it comes upon."));
  if (options->algorithm == ALGORITHM_BFS)
    return g_strdup (_ ("It lies on a best path, but was <b>left waiting</b>. BFS goes by the number of moves, not by "
                        "their cost, and reached the goal in fewer."));
  if (options->test_on_generate)
    return g_strdup (_ ("It lies on a best path, but the search took the first goal that it <b>generated</b>, without "
                        "waiting for this node’s turn."));
  return nullptr;
}

static double
recall_h (const Run *run, const void *state)
{
  return run_is_informed (run) ? run_estimate (run, state) : 0;
}

/* The first node of the best path that was not expanded with its best g is to blame. */
static char *
blame_best_first (const Run *run, Waypoint point, guint64 *step)
{
  NodeId id = search_find (run->search, point.state);

  if (id == NO_NODE)
    return tell_held_back (run, point, recall_h (run, point.state));

  Node node = search_get_node (run->search, id);
  if (!exceeds (node.g, point.g))
    return node.status == NODE_OPEN ? tell_held_back (run, point, node.h) : nullptr;
  *step = node.selected_at ? node.selected_at : node.generated_at;
  if (run->spec.search.algorithm == ALGORITHM_BFS)
    return g_strdup_printf (
      _ ("BFS keeps the first way to it, which has the fewest moves but costs %s where %s is possible."),
      cost_text (node.g).text, cost_text (point.g).text);
  return g_strdup_printf (node.selected_at
                            ? _ ("It lies on a best path, but was <b>closed too early</b>, with g = %s where %s is "
                                 "possible, and was never reopened.")
                            : _ ("It lies on a best path, but was left with g = %s where %s is possible."),
                          cost_apart_text (node.g, point.g).text, cost_apart_text (point.g, node.g).text);
}

/* The first node that no bound below the answer's cost lets through is to blame. */
static char *
blame_depth_first (const Run *run, Waypoint point)
{
  double h = recall_h (run, point.state);
  double weight = run_get_weight (run);

  if (!exceeds (weight * h, point.rest) || exceeds (run_get_cost (run), point.g + weight * h))
    return nullptr;
  return tell_held_back (run, point, h);
}

/* Where no node's f is to blame, the first that is not on the answer's path stands for the way not taken. */
static void
blame_parting (const Run *run, Cause *cause)
{
  const Path *best = run->best_path;
  g_autoptr (Path) own = run_dup_solution (run);
  guint i = 0;

  while (i + 1 < MIN (own->length, best->length) &&
         memcmp (path_get_state (own, i), path_get_state (best, i), best->state_size) == 0)
    i++;
  cause->state = path_get_state (best, i);
  if (run->spec.search.algorithm == ALGORITHM_IDDFS)
    cause->text = g_strdup (_ ("A best path turns off to it. Iterative deepening <b>goes by the number of moves</b>, "
                               "not by their cost, and keeps the first goal that it comes upon."));
  else if (run->spec.search.test_on_generate)
    cause->text = g_strdup (_ ("A best path turns off to it, but the search took the first goal that it "
                               "<b>generated</b>, whatever its cost."));
  else
    cause->text = g_strdup (_ ("A best path turns off to it, but <b>the bound had passed the best cost</b>, and the "
                               "search took the first goal within it."));
}

bool
why_not_optimal (const Run *run, Cause *cause)
{
  const Path *path = run->best_path;
  const Space *space = run->space;
  guint64 shown = search_get_shown (run->search);
  g_autofree void *next = g_malloc (space->state_size);
  Cost g = 0;

  *cause = (Cause){ .step = search_get_steps (run->search) };
  if (run->verdict != VERDICT_NOT_OPTIMAL || space->target != TARGET_ONE_PATH)
    return false;
  search_show (run->search, cause->step);
  for (guint i = 0; i < path->length && cause->text == nullptr; i++) {
    if (i > 0)
      g +=
        space->ops->apply (space, cause->state, space_find_move (space, cause->state, path_get_state (path, i)), next);
    cause->state = path_get_state (path, i);

    Waypoint point = { cause->state, (double) g / (double) space->unit };
    point.rest = MAX (round ((run->best_cost - point.g) * 1e9) / 1e9, 0);
    cause->text = run_is_iterative (run) ? blame_depth_first (run, point) : blame_best_first (run, point, &cause->step);
  }
  if (cause->text == nullptr && run_is_iterative (run) && search_get_status (run->search) == SEARCH_SOLVED)
    blame_parting (run, cause);
  search_show (run->search, shown);
  return cause->text != nullptr;
}

static const void *
show_selection (const Run *run, guint64 step)
{
  search_show (run->search, step);
  return run_get_current (run).state;
}

Parting
why_find_parting (const Run *first, const Run *second, guint64 *step, gint64 deadline)
{
  const Run *runs[] = { first, second };
  guint64 shown[] = { search_get_shown (first->search), search_get_shown (second->search) };
  Parting parting = PARTING_UNKNOWN;

  while (parting == PARTING_UNKNOWN && !first->waiting && !second->waiting && g_get_monotonic_time () < deadline) {
    guint n_ended = 0;
    guint n_behind = 0;

    for (guint i = 0; i < 2; i++) {
      if (search_get_steps (runs[i]->search) >= *step)
        continue;
      n_ended += search_get_status (runs[i]->search) != SEARCH_RUNNING;
      n_behind++;
      search_advance (runs[i]->search, STEPS_AT_ONCE);
    }
    if (n_behind > n_ended)
      continue;
    if (n_ended > 0)
      parting = n_ended == 2 ? PARTING_NONE : PARTING_FOUND;
    else if (memcmp (show_selection (first, *step), show_selection (second, *step), first->space->state_size) != 0)
      parting = PARTING_FOUND;
    else
      ++*step;
  }
  for (guint i = 0; i < 2; i++)
    search_show (runs[i]->search, shown[i]);
  return parting;
}

/* A board's line may then break only after the slash that ends a row. */
static char *
name_in_whole_rows (const Problem *problem, const void *state)
{
  GString *name = g_string_new (nullptr);

  problem->kind->write_state (problem, state, STATE_FOR_PEOPLE, name);
  if (strstr (name->str, " / ")) {
    g_string_replace (name, " ", "\u00a0", 0);
    g_string_replace (name, "/\u00a0", "/ ", 0);
  }
  return g_string_free (name, false);
}

/* Why a run took its own node at the step, and not the state that the other took, which is null if that had ended. */
static char *
tell_choice (const Run *run, guint64 step, const void *rejected)
{
  Search *search = run->search;
  g_autofree char *method = narrate_method (run);

  if (search_get_steps (search) < step)
    return g_markup_printf_escaped (_ ("%s has ended."), method);

  g_autofree char *name = name_in_whole_rows (run->problem, show_selection (run, step));
  double f = run_get_current (run).f;
  bool restarts = run_get_current (run).parent == NO_NODE;
  search_show (search, step - 1);

  NodeId id = rejected ? search_find (search, rejected) : NO_NODE;
  Node other = id == NO_NODE ? (Node){ .status = NODE_REPLACED } : search_get_node (search, id);
  Algorithm algorithm = run->spec.search.algorithm;
  g_autofree char *reason = nullptr;
  if (restarts)
    reason = g_strdup (_ ("a new iteration begins"));
  else if (other.status == NODE_PRUNED)
    reason = g_strdup_printf (_ ("the other’s choice has f = %s, over its bound"), cost_text (other.f).text);
  else if (run_is_iterative (run))
    reason = g_strdup (_ ("it is the next move within its bound"));
  else if (other.status != NODE_OPEN)
    reason = g_strdup (rejected ? _ ("the other’s choice is not on its open list") : _ ("it has not ended yet"));
  else if (algorithm == ALGORITHM_BFS || algorithm == ALGORITHM_DFS)
    reason = g_strdup (algorithm == ALGORITHM_BFS ? _ ("it was queued before the other’s choice")
                                                  : _ ("it was queued after the other’s choice"));
  else if (other.f == f)
    reason = g_strdup_printf (_ ("both choices have f = %s, and it wins the tie"), cost_text (f).text);
  else
    reason = g_strdup_printf (_ ("it has f = %s, and the other’s choice %s"), cost_apart_text (f, other.f).text,
                              cost_apart_text (other.f, f).text);
  return g_markup_printf_escaped (_ ("%s takes <b>%s</b>: %s."), method, name, reason);
}

char *
why_parted (const Run *first, const Run *second, guint64 step)
{
  const Run *runs[] = { first, second };
  GString *text = g_string_new (nullptr);
  guint64 shown[] = { search_get_shown (first->search), search_get_shown (second->search) };

  g_string_printf (text, _ ("They first differ at <b>step %s</b>."), count_text (step).text);
  for (guint i = 0; i < 2; i++) {
    const Run *other = runs[1 - i];
    g_autofree char *choice =
      tell_choice (runs[i], step, search_get_steps (other->search) < step ? nullptr : show_selection (other, step));
    g_string_append_printf (text, "\n%s", choice);
  }
  for (guint i = 0; i < 2; i++)
    search_show (runs[i]->search, shown[i]);
  return g_string_free (text, false);
}
