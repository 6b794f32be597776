/* A search that pauses between steps and can be asked about any step that it has taken.
 *
 * A step selects one node and expands it; the last step selects the goal. Step 0 is the start alone on the open list.
 * The step *computed* only grows, by search_advance(). The step *shown* is moved freely by search_show(), and the
 * functions of the second half of this file answer for it. Use a search from one thread at a time. */
#pragma once

#include "search/options.h"
#include "search/space.h"

typedef struct Search Search;

/* Every status but the first is final. */
typedef enum { SEARCH_RUNNING, SEARCH_SOLVED, SEARCH_UNSOLVABLE, SEARCH_LIMIT } SearchStatus;

typedef enum {
  LIMIT_NONE,
  LIMIT_STEPS,
  LIMIT_MEMORY,
  LIMIT_RANGE,     /* a cost or a count grew too large to hold exactly */
  LIMIT_HEURISTIC, /* a user's heuristic failed, as the space's `failure` tells */
} SearchLimit;

typedef struct {
  guint64 expanded;
  guint64 generated; /* successors made, duplicates included */
  guint64 reopened;
  guint64 open;   /* depth-first: the children that wait for their turn */
  guint64 closed; /* depth-first: the nodes on the stack */
} SearchCounts;

typedef struct {
  guint64 steps;
  guint64 expanded;
  guint64 generated;
  guint64 reopened;
  guint64 peak;   /* the longest open list, or the deepest stack */
  guint64 memory; /* bytes */
} SearchTotals;

/* A stretch of steps: one f of a best-first search, or one iteration and its bound. */
typedef struct {
  guint64 first_step;
  double f;
} Layer;

/* States from the start to a goal. */
typedef struct {
  guint length; /* one more than the moves */
  guint state_size;
  guint8 *states;
  Cost cost;
} Path;

void path_free (Path *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Path, path_free)

static inline const void *
path_get_state (const Path *self, guint index)
{
  return self->states + (gsize) index * self->state_size;
}

/* Borrows the space until it is freed, and copies the options. The estimate of the start must be prepared. */
Search *search_new (Space *space, const SearchOptions *options);
void search_free (Search *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Search, search_free)

/* Takes at most `budget` steps, in time proportional to it: while a table grows, or a user's heuristic is at work,
 * it may take none.
 * How steps are split among calls never changes the run. */
SearchStatus search_advance (Search *self, guint64 budget);
/* Advances until `step` has been computed or the search has ended. */
SearchStatus search_advance_to (Search *self, guint64 step);

SearchStatus search_get_status (const Search *self);
SearchLimit search_get_limit (const Search *self);
guint64 search_get_steps (const Search *self);
SearchTotals search_get_totals (const Search *self);
/* The options in force, which differ from those given where the algorithm or the space leaves no choice. */
const SearchOptions *search_get_options (const Search *self);
/* Whether theory promises that this search's answer is the cheapest. */
bool search_is_optimal (const Search *self);

/* The paths to a goal found up to `step`: one at most, or up to k. The last is the answer of a solved search. */
guint search_count_found (const Search *self, guint64 step);
guint64 search_get_found_step (const Search *self, guint index);
double search_get_found_cost (const Search *self, guint index);
Path *search_dup_found_path (const Search *self, guint index);

/* The layers that begin at or before `step`. */
guint search_count_layers (const Search *self, guint64 step);
Layer search_get_layer (const Search *self, guint index);
/* For plots: f at a computed step from 1. Once a depth-first run is long, this is the bound instead. */
double search_sample_f (Search *self, guint64 step);

/* Ids stand for nodes of the shown step. Those of a best-first search also hold at every later step. */
typedef guint32 NodeId;
constexpr guint32 NO_NODE = G_MAXUINT32;

typedef enum {
  NODE_OPEN,
  NODE_CLOSED,   /* expanded, or selected as a goal */
  NODE_PRUNED,   /* depth-first: f is over the bound */
  NODE_REPLACED, /* another path to its state has taken its place, or it was dropped */
} NodeStatus;

/* How a node came to be queued. */
typedef enum { ARRIVAL_NEW, ARRIVAL_IMPROVED, ARRIVAL_REOPENED } Arrival;

typedef struct {
  NodeId id;
  NodeId parent;     /* NO_NODE for the start */
  const void *state; /* valid until the search advances or shows another step */
  double g;
  double h; /* 0 if the algorithm uses none; may be infinite */
  double f;
  NodeStatus status;
  guint64 generated_at;
  guint64 selected_at; /* 0 if not yet, and for the finished subtrees of a depth-first search */
} Node;

/* `step` must have been computed. */
void search_show (Search *self, guint64 step);
guint64 search_get_shown (const Search *self);
SearchCounts search_get_counts (Search *self);
/* The node that the shown step selected, or the start at step 0. */
NodeId search_get_current (Search *self);
Node search_get_node (Search *self, NodeId id);
/* Whether the id stands for a node at the shown step. */
bool search_has_node (Search *self, NodeId id);
/* The nodes from the start to the current one. Valid like a node's state. */
const NodeId *search_get_lineage (Search *self, guint *length);
/* A node's children have consecutive ids. Returns how many there are. */
guint search_get_children (Search *self, NodeId id, NodeId *first);
/* The node that stands for a state, or NO_NODE. */
NodeId search_find (Search *self, const void *state);
/* Sets `previous`, if not null, to the node that this one replaced. */
Arrival search_get_arrival (Search *self, NodeId id, NodeId *previous);
/* Writes the first open nodes, in the order in which they would be selected, and returns how many it wrote. */
guint search_list_open (Search *self, NodeId *ids, guint most);
/* The same for the closed nodes, latest first; of a depth-first search, the stack from its top. */
guint search_list_closed (Search *self, NodeId *ids, guint most);
/* As search_list_open(), just before the shown step selected its node. A depth-first search has no such choice: 0. */
guint search_list_rivals (Search *self, NodeId *ids, guint most);
/* The step at or before the shown one that selected the node, finished subtrees included, or 0. */
guint64 search_find_selection (Search *self, NodeId id);
/* Depth-first only: the first step after the subtree of the node at `depth` on the stack, or 0 if not yet computed. */
guint64 search_find_subtree_end (Search *self, guint depth);

/* Best-first only: reports each change to the open and closed sets made by the steps after `from`, up to `to`.
 * h is 0 if the algorithm uses none. The changes to their sizes are -1, 0 or 1. */
typedef void (*ChangeFunc) (const void *state, double g, double h, int open, int closed, gpointer data);
void search_list_changes (const Search *self, guint64 from, guint64 to, ChangeFunc func, gpointer data);

typedef struct {
  NodeStatus status; /* NODE_REPLACED if the state has no node */
  float g;
  float h;
  float f;
  float last_step; /* that queued or closed it */
} Glimpse;

/* search_find() and search_get_node() for many states of a dense space, several times as fast. */
void search_glimpse (Search *self, const guint32 *states, guint n_states, Glimpse *glimpses);
