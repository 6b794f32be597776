/* Chooses which nodes of a search tree to show, and where. Each depth holds as many as fit its width: the path to
 * the current node always, then the subtrees nearest to it. The others are folded. */
#pragma once

#include "draw/view.h"

typedef struct {
  NodeId id;
  guint parent; /* an index into the places; the first is its own */
  guint depth;
  bool on_path;
  guint n_children;  /* in the search */
  guint first_shown; /* of its children, as an index into the places */
  guint n_shown;
  double x;    /* in slots, from the middle */
  double rail; /* how far down to its children, from 0 to 1, the line that joins them runs */
} Place;

typedef struct {
  guint first_depth; /* above it, only the path is laid out */
  guint last_depth;
  guint capacity;     /* slots in a row */
  GHashTable *chosen; /* NodeId to TreeChoice, where the user has folded or unfolded a node */
} TreeRequest;

typedef enum { TREE_UNFOLDED = 1, TREE_FOLDED } TreeChoice;

/* Fills an array of Place, depth by depth and from left to right. */
void tree_layout (const Scene *scene, const TreeRequest *request, GArray *places);
