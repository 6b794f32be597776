#include "player/quiz.h"

#include "player/narration.h"
#include "player/numbers.h"

#include <glib/gi18n.h>
#include <string.h>

/* Choices are drawn from so many of the first open nodes. */
constexpr int POOL = 64;
/* Where a state is many nodes, its best is looked for among so many. */
constexpr int MOST_SEARCHED = 4096;

Quiz *
quiz_new (void)
{
  Quiz *self = g_new0 (Quiz, 1);

  for (guint lane = 0; lane < MAX_LANES; lane++)
    self->asked[lane] = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, nullptr);
  return self;
}

void
quiz_free (Quiz *self)
{
  for (guint lane = 0; lane < MAX_LANES; lane++)
    g_hash_table_unref (self->asked[lane]);
  g_free (self);
}

/* A depth-first search with nothing waiting starts its next iteration. */
static bool
starts_over (const Run *run)
{
  return run_is_iterative (run) && search_get_counts (run->search).open == 0;
}

static Node
get_next (const Run *run)
{
  guint length;
  NodeId id = search_get_lineage (run->search, &length)[0];

  search_list_open (run->search, &id, 1);
  return search_get_node (run->search, id);
}

static bool
is_state (const Run *run, const Node *node, const void *state)
{
  return memcmp (node->state, state, run->space->state_size) == 0;
}

/* Of a state's nodes, the one that is selected first. */
static NodeId
find_best (const Run *run, const void *state)
{
  if (run_is_iterative (run) || run->space->target != TARGET_ONE_PATH) {
    g_autofree NodeId *ids = g_new (NodeId, MOST_SEARCHED);
    for (guint i = 0, count = search_list_open (run->search, ids, MOST_SEARCHED); i < count; i++) {
      Node node = search_get_node (run->search, ids[i]);
      if (is_state (run, &node, state))
        return node.id;
    }
  }
  return search_find (run->search, state);
}

static char *
explain_void (const Run *run, const Node *node)
{
  g_autofree char *name = narrate_name (run, node);

  if (node->status == NODE_PRUNED)
    return g_strdup_printf (_ ("The search has cut off %s. Pick a node that waits."), name);
  if (run_is_iterative (run))
    return g_strdup_printf (_ ("The search has been to %s. Pick a node that waits."), name);
  return g_strdup_printf (_ ("The search has finished with %s. Pick an open node."), name);
}

static Guess
judge_restart (const Run *run, const void *state, char **reason)
{
  bool right = memcmp (state, run->space->start, run->space->state_size) == 0;

  *reason = g_strdup (right ? _ ("No node waits within the bound, so the search starts over with a larger one.")
                            : _ ("No node waits within this bound. Where does the next iteration begin?"));
  return right ? GUESS_RIGHT : GUESS_WRONG;
}

/* Depth first, the children of one node tie. */
static Guess
judge_by_recency (const Run *run, const Node *node, const Node *next, char **reason)
{
  g_autofree char *name = narrate_name (run, node);
  g_autofree char *choice = narrate_name (run, next);

  if (node->parent != next->parent) {
    *reason = g_strdup_printf (_ ("Step %s generated %s, but a later step has left a node waiting, and depth first "
                                  "takes the newest."),
                               count_text (node->generated_at).text, name);
    return GUESS_WRONG;
  }
  if (node->id == next->id)
    *reason = g_strdup_printf (_ ("Depth first takes %s, since no later step has left a node waiting."), name);
  else
    *reason = g_strdup_printf (_ ("One step generated both %s and the search’s choice, %s. Only the order of "
                                  "successors sets them apart."),
                               name, choice);
  return GUESS_RIGHT;
}

static Guess
judge_by_priority (const Run *run, const Node *node, const Node *next, char **reason)
{
  g_autofree char *name = narrate_name (run, node);
  g_autofree char *choice = narrate_name (run, next);
  g_autofree char *priority = narrate_priority (run, node);

  if (node->f != next->f) {
    *reason = g_strdup_printf (_ ("For %s, %s, but another open node has less."), name, priority);
    return GUESS_WRONG;
  }
  if (node->id == next->id)
    *reason = g_strdup_printf (_ ("For %s, %s, and no open node has less."), name, priority);
  else
    *reason = g_strdup_printf (_ ("For %s, %s ties for the least. The search itself takes %s (%s)."), name, priority,
                               choice, narrate_ties (run));
  return GUESS_RIGHT;
}

static Guess
judge (const Run *run, const void *state, NodeId id, char **reason)
{
  const SearchOptions *options = search_get_options (run->search);

  if (run_shows_end (run)) {
    *reason = g_strdup (_ ("This search has ended."));
    return GUESS_VOID;
  }
  id = id == NO_NODE ? find_best (run, state) : id;
  if (id == NO_NODE) {
    *reason = g_strdup_printf (_ ("That %s is not on the open list."), _ (run->problem->kind->noun));
    return GUESS_VOID;
  }
  if (starts_over (run))
    return judge_restart (run, state, reason);

  Node node = search_get_node (run->search, id);
  Node next = get_next (run);
  if (node.status != NODE_OPEN) {
    *reason = explain_void (run, &node);
    return GUESS_VOID;
  }
  if (options->test_on_generate && !run_is_iterative (run) && run->space->ops->is_goal (run->space, next.state)) {
    *reason = g_strdup (id == next.id ? _ ("The goal is tested when it is generated, so it goes before all others.")
                                      : _ ("Goals are tested when they are generated. What did the last step make?"));
    return id == next.id ? GUESS_RIGHT : GUESS_WRONG;
  }
  if (run_is_iterative (run) || options->algorithm == ALGORITHM_DFS)
    return judge_by_recency (run, &node, &next, reason);
  return judge_by_priority (run, &node, &next, reason);
}

Guess
quiz_guess (Quiz *self, guint lane, const Run *run, const void *state, NodeId id, char **reason)
{
  guint64 step = search_get_shown (run->search);
  Guess guess = judge (run, state, id, reason);

  if (guess != GUESS_VOID && g_hash_table_add (self->asked[lane], g_memdup2 (&step, sizeof step))) {
    self->n_asked++;
    self->n_right += guess == GUESS_RIGHT;
  }
  return guess;
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer data)
{
  const Run *run = data;
  Node first = search_get_node (run->search, *(const NodeId *) a);
  Node second = search_get_node (run->search, *(const NodeId *) b);
  int order = run->space->ops->compare (run->space, first.state, second.state);

  return order ? order : (first.id > second.id) - (first.id < second.id);
}

guint
quiz_list_choices (const Run *run, NodeId *ids, guint most)
{
  NodeId pool[POOL];
  guint n_pooled = run_shows_end (run) ? 0 : search_list_open (run->search, pool, POOL);

  /* The start is the answer, and the rest of the stack stands beside it. */
  if (!run_shows_end (run) && starts_over (run)) {
    const NodeId *lineage = search_get_lineage (run->search, &n_pooled);
    n_pooled = MIN (n_pooled, POOL);
    memcpy (pool, lineage, n_pooled * sizeof *pool);
  }

  guint count = MIN (n_pooled, most);
  for (guint i = 0; i < count; i++)
    ids[i] = pool[i * n_pooled / count];
  g_qsort_with_data (ids, (int) count, sizeof *ids, compare_names, (gpointer) run);
  return count;
}
