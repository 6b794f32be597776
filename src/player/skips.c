/* Where skips over layers and subtrees lead. */
#include "player/player-private.h"

guint64
skip_find_ahead (const Run *run, Skip skip)
{
  Search *search = run->search;
  guint length;

  if (skip == SKIP_LAYER) {
    guint n_passed = search_count_layers (search, search_get_shown (search));
    return n_passed < search_count_layers (search, STEP_END) ? search_get_layer (search, n_passed).first_step : 0;
  }
  if (search_get_shown (search) == 0)
    return 1;
  search_get_lineage (search, &length);
  return search_find_subtree_end (search, length - MIN (length, skip == SKIP_OUT ? 2 : 1));
}

guint64
skip_find_behind (const Run *run, Skip skip)
{
  Search *search = run->search;
  guint64 shown = search_get_shown (search);
  guint n_begun = shown ? search_count_layers (search, shown - 1) : 0;
  Node node = run_get_current (run);
  NodeId first;

  if (skip == SKIP_LAYER || node.parent == NO_NODE)
    return n_begun ? search_get_layer (search, n_begun - 1).first_step : 0;
  search_get_children (search, node.parent, &first);
  for (NodeId id = node.id; skip == SKIP_OVER && id-- > first;)
    if (search_get_node (search, id).status == NODE_CLOSED)
      return search_find_selection (search, id);
  return node.generated_at;
}
