#include "draw/view.h"

#include <stdlib.h>

static int
compare_ids (const void *a, const void *b)
{
  return (*(const NodeId *) a > *(const NodeId *) b) - (*(const NodeId *) a < *(const NodeId *) b);
}

Look
scene_get_look (const Scene *scene, const Node *node)
{
  Search *search = scene->run->search;
  guint length;
  const NodeId *lineage = search_get_lineage (search, &length);

  if (node->status == NODE_OPEN)
    return LOOK_OPEN;
  if (node->id == lineage[length - 1])
    return LOOK_CURRENT;
  /* Ids rise along a lineage. */
  if (bsearch (&node->id, lineage, length, sizeof *lineage, compare_ids))
    return LOOK_PATH;
  return node->status == NODE_CLOSED ? LOOK_CLOSED : LOOK_PRUNED;
}
