/* What the two engines have in common. For this layer and its templates only. */
#pragma once

#include "search/search.h"

/* Each member does what the function of the same name in search.h says. */
typedef struct {
  void (*advance) (Search *self, guint64 until);
  void (*free) (Search *self);
  SearchTotals (*get_totals) (const Search *self);
  Path *(*dup_found_path) (const Search *self, guint index);
  guint (*count_layers) (const Search *self, guint64 step);
  Layer (*get_layer) (const Search *self, guint index);
  double (*sample_f) (Search *self, guint64 step);
  SearchCounts (*get_counts) (Search *self);
  NodeId (*get_current) (Search *self);
  Node (*get_node) (Search *self, NodeId id);
  bool (*has_node) (Search *self, NodeId id);
  const NodeId *(*get_lineage) (Search *self, guint *length);
  guint (*get_children) (Search *self, NodeId id, NodeId *first);
  NodeId (*find) (Search *self, const void *state);
  guint (*list_open) (Search *self, NodeId *ids, guint most);
  guint (*list_closed) (Search *self, NodeId *ids, guint most);
  guint64 (*find_selection) (Search *self, NodeId id);
  /* The state that the next step of a running search selects. */
  const void *(*peek) (Search *self);
} SearchClass;

typedef struct {
  guint64 step;
  Cost cost;
} Found;

struct Search {
  const SearchClass *class;
  Space *space;
  SearchOptions options;

  /* f = g * g_factor + h * h_factor, in units of which f_unit make 1. Where f is the depth, h holds the depth. */
  Cost g_factor;
  Cost h_factor;
  Cost f_unit;
  /* Up to this, g and h fit their fields and f cannot overflow. */
  Cost max_value;
  bool informed;
  bool by_depth;
  /* How many goals end the search, and how often one state may be selected or lie on a path. */
  guint32 n_wanted;
  guint32 max_visits;

  SearchStatus status;
  SearchLimit limit;
  guint64 steps;
  guint64 shown;
  GArray *found; /* of Found */
};

void search_init (Search *self, const SearchClass *class, Space *space, const SearchOptions *options);
void search_stop_at (Search *self, SearchLimit limit);
/* The h that the start is stored with. Ends the search if it shows that there is nothing to do. */
Cost search_estimate_start (Search *self);
/* Fills in a node's g, h and f. */
void search_set_values (const Search *self, Node *node, Cost g, Cost h);
Path *path_new (guint length, guint state_size, Cost cost);

Search *best_first_new (Space *space, const SearchOptions *options);
Search *depth_first_new (Space *space, const SearchOptions *options);

TEMPLATE Cost
search_priority (const Search *self, Cost g, Cost h)
{
  return g * self->g_factor + h * self->h_factor;
}

/* The h to store with `next`, the successor of `state` by `move`. */
TEMPLATE Cost
search_estimate_child (const Search *self, const SpaceOps *ops, const void *state, Cost h, guint32 move,
                       const void *next)
{
  if (G_LIKELY (self->informed))
    return ops->estimate_after ? ops->estimate_after (self->space, state, h, move) : ops->estimate (self->space, next);
  return self->by_depth ? h + 1 : 0;
}

/* Whether no solution passes through a node with these values. */
TEMPLATE bool
search_is_dead_end (const Search *self, Cost g, Cost h)
{
  Cost limit = self->space->cost_limit;
  return h == COST_INFINITE || (limit > 0 && g + (self->informed ? h : 0) > limit);
}
