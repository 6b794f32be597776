#include "draw/view.h"

#include <stdlib.h>
#include <string.h>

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

gboolean
scene_is_selected (const Scene *scene, const Node *node)
{
  if (scene->selected != NO_NODE)
    return node->id == scene->selected;
  return scene->selected_state && memcmp (scene->selected_state, node->state, scene->run->space->state_size) == 0;
}

Colour
shade_get_colour (const Palette *palette, double place)
{
  return colour_mix (palette->ramp_low, palette->ramp_high, place);
}

Colour
shade_get_difference (const Palette *palette, gboolean closed_in_both)
{
  return closed_in_both ? palette->rule : palette->ramp_high;
}

gboolean
scene_has_faults (const Scene *scene)
{
  return scene->audit && scene->audit->counterexamples->len > 0;
}

void
scene_mark_fault (const Scene *scene, const Canvas *canvas, const void *state, double x, double y, double size)
{
  Fault faults = audit_get_faults (scene->audit, state);

  if (faults)
    canvas_paint_fault (canvas, x, y, size);
  if (faults == FAULT_DROP)
    canvas_fill_disc (canvas, x, y + 0.15 * size, 0.19 * size, canvas->palette->card);
}
