#include "draw/spots.h"

NodeId
spots_find (const GArray *spots, double x, double y)
{
  for (guint i = 0; spots && i < spots->len; i++)
    if (rect_contains (g_array_index (spots, Spot, i).box, x, y))
      return g_array_index (spots, Spot, i).node;
  return NO_NODE;
}

void
spots_reset (GArray **spots)
{
  if (*spots == nullptr)
    *spots = g_array_new (false, false, sizeof (Spot));
  g_array_set_size (*spots, 0);
}

void
spots_add (GArray *spots, Rect box, NodeId node)
{
  Spot spot = { box, node };
  g_array_append_val (spots, spot);
}

void
spots_list (const GArray *spots, Rect area, bool are_fixed, GArray *targets)
{
  for (guint i = 0; spots && i < spots->len; i++) {
    const Spot *spot = &g_array_index (spots, Spot, i);
    if (rect_contains (area, rect_middle_x (spot->box), rect_middle_y (spot->box)))
      targets_add (targets, (ClickTarget){ CLICK_NODE, spot->node, spot->box, 2, are_fixed });
  }
}

Pick
pick_node (const Scene *scene, NodeId node)
{
  Search *search = scene->run->search;

  if (node == NO_NODE || !search_has_node (search, node))
    return (Pick){ nullptr, NO_NODE };
  return (Pick){ search_get_node (search, node).state, node };
}
