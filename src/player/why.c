#include "player/why.h"

#include "player/facts.h"
#include "player/narration.h"
#include "player/numbers.h"

#include <glib/gi18n.h>

/* The nodes ahead of one are counted up to so many. */
constexpr int MOST_AHEAD = 1000;

static void
tell_ties (const Run *run, guint n_by_g, guint n_tied, Why *why, GString *text)
{
  TieBreak rule = search_get_options (run->search)->tie_break;
  guint n_others = n_tied - n_by_g;

  if (n_by_g > 0) {
    g_string_append_printf (text, rule == TIE_HIGH_G ? _ ("%u by a larger g") : _ ("%u by a smaller g"), n_by_g);
    why->tie_break = rule == TIE_HIGH_G ? "low-g" : "high-g";
    why->offer = rule == TIE_HIGH_G ? _ ("Break Ties by Smaller g Instead") : _ ("Break Ties by Larger g Instead");
  }
  if (n_by_g > 0 && n_others > 0)
    g_string_append (text, _ (" and "));
  if (n_others > 0)
    g_string_append_printf (text,
                            rule == TIE_NAME                         ? _ ("%u by name")
                            : rule == TIE_HIGH_G || rule == TIE_LIFO ? _ ("%u by being newer")
                                                                     : _ ("%u by being older"),
                            n_others);
  g_string_append (text, C_ ("end of a sentence", "."));
}

static void
tell_queue (const Run *run, const Node *node, Why *why, GString *text)
{
  const SearchOptions *options = search_get_options (run->search);
  bool by_g = options->tie_break == TIE_HIGH_G || options->tie_break == TIE_LOW_G;
  NodeId ids[MOST_AHEAD];
  guint count = search_list_open (run->search, ids, MOST_AHEAD);
  guint n_ahead = 0;
  guint n_tied = 0;
  guint n_by_g = 0;

  for (; n_ahead < count && ids[n_ahead] != node->id; n_ahead++) {
    Node other = search_get_node (run->search, ids[n_ahead]);
    n_tied += other.f == node->f;
    n_by_g += by_g && other.f == node->f && other.g != node->g;
  }

  NumberText f = cost_text (node->f);
  g_autofree char *ahead = g_strdup_printf (
    n_ahead == MOST_AHEAD ? _ ("<b>%s or more open nodes</b> go first")
                          : ngettext ("<b>%s open node</b> goes first", "<b>%s open nodes</b> go first", n_ahead),
    count_text (n_ahead).text);
  if (n_ahead == 0) {
    g_string_append (text, _ ("It is <b>first</b> on the open list."));
  } else if (options->algorithm == ALGORITHM_BFS || options->algorithm == ALGORITHM_DFS) {
    g_string_append_printf (text,
                            options->algorithm == ALGORITHM_BFS ? _ ("%s, for being queued before it.")
                                                                : _ ("%s, for being queued after it."),
                            ahead);
  } else if (n_tied == 0) {
    g_string_append_printf (text, _ ("Its f = %s is not the least: %s, from f = %s."), f.text, ahead,
                            cost_text (search_get_node (run->search, ids[0]).f).text);
  } else {
    if (n_tied == n_ahead)
      g_string_append_printf (text, _ ("Its f = %s ties for the least, but %s: "), f.text, ahead);
    else
      g_string_append_printf (text, _ ("Its f is %s, and %s: %u by a lower f, and among equals "), f.text, ahead,
                              n_ahead - n_tied);
    tell_ties (run, n_by_g, n_tied, why, text);
  }
}

static void
tell_future (const Run *run, const void *state, NodeId id, Why *why, GString *text)
{
  Node future = facts_foresee (run, state, id);
  SearchStatus status = search_get_status (run->search);
  NumberText last = count_text (search_get_steps (run->search));

  if (future.selected_at > 0) {
    g_string_append_printf (text, _ (" Its turn comes at step %s."), count_text (future.selected_at).text);
  } else if (future.id != NO_NODE && future.status == NODE_REPLACED) {
    g_string_append (text, _ (" Before its turn, another path to it takes its place."));
  } else if (status == SEARCH_RUNNING) {
    g_string_append_printf (text, _ (" It gets no turn in the %s steps computed so far."), last.text);
  } else {
    why->title = run_shows_end (run) ? _ ("Why never expanded?") : why->title;
    g_string_append_printf (text,
                            status == SEARCH_SOLVED ? _ (" It never gets a turn: %s selects the goal at step %s.")
                                                    : _ (" It never gets a turn: %s ends at step %s."),
                            run_get_algorithm_label (run), last.text);
  }
}

static void
tell_in_depth_first (const Run *run, const Node *node, Why *why, GString *text)
{
  double bound = run_get_bound (run);

  if (node == nullptr) {
    g_string_append (text, _ ("It is not a child of any node on the stack, and this search remembers nothing else."));
  } else if (node->status == NODE_PRUNED) {
    why->title = _ ("Why not expanded?");
    g_string_append_printf (
      text,
      node->f > bound
        ? _ ("Its f = <b>%s</b> is over the bound %s. It must wait for an iteration whose bound is that high.")
        : _ ("With f = <b>%s</b> under bound %s, it is still past the problem’s own limit."),
      cost_apart_text (node->f, bound).text, cost_apart_text (bound, node->f).text);
  } else if (node->status == NODE_OPEN) {
    g_string_append (
      text, node->parent == NO_NODE
              ? _ ("The search has not begun.")
              : _ ("It is within the bound, and waits for the subtrees of the moves before it to end without a goal."));
  } else {
    why->title = _ ("Why expanded?");
    g_string_append_printf (text,
                            _ ("Its f = <b>%s</b> is within the bound %s, and the moves before it had led to no goal."),
                            cost_text (node->f).text, cost_text (bound).text);
  }
}

Why
why_of_node (const Run *run, const void *state, NodeId id)
{
  Search *search = run->search;
  guint64 shown = search_get_shown (search);
  Node node = id == NO_NODE ? (Node){ .id = NO_NODE } : search_get_node (search, id);
  Why why = { _ ("Why not expanded yet?") };
  GString *text = g_string_new (nullptr);

  if (run_is_iterative (run)) {
    tell_in_depth_first (run, id == NO_NODE ? nullptr : &node, &why, text);
  } else if (node.selected_at > 0) {
    search_show (search, node.selected_at);

    g_autofree char *sentence = narrate_step (run, nullptr);
    search_show (search, shown);
    why.title = node.selected_at == shown ? _ ("Why selected now?") : _ ("Why selected then?");
    g_string_printf (text, _ ("Step %s. %s"), count_text (node.selected_at).text, sentence);
  } else if (id != NO_NODE && node.status == NODE_REPLACED) {
    why.title = _ ("Why never expanded?");
    g_string_append (text, _ ("Before its turn, another path to it took its place."));
  } else {
    if (id == NO_NODE)
      g_string_append (text, _ ("No expansion so far has put it on the open list."));
    else
      tell_queue (run, &node, &why, text);
    tell_future (run, state, id, &why, text);
  }
  why.text = g_string_free (text, false);
  return why;
}
