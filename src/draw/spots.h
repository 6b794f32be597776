/* The boxes of the nodes in a frame, for clicks. */
#pragma once

#include "draw/view.h"

typedef struct {
  Rect box;
  NodeId node;
} Spot;

/* `spots` is an array of Spot, or null. Returns NO_NODE if the point is in none. */
NodeId spots_find (const GArray *spots, double x, double y);
/* Makes the array, or empties it. */
void spots_reset (GArray **spots);
void spots_add (GArray *spots, Rect box, NodeId node);
/* Adds those that are in the area to an array of ClickTarget. */
void spots_list (const GArray *spots, Rect area, bool are_fixed, GArray *targets);
/* Nothing if the node is NO_NODE, or has gone since the frame. */
Pick pick_node (const Scene *scene, NodeId node);
