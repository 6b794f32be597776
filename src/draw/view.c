#include "draw/view.h"

#include "player/numbers.h"

#include <glib/gi18n.h>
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

bool
scene_is_selected (const Scene *scene, const Node *node)
{
  if (scene->selected != NO_NODE)
    return node->id == scene->selected;
  return scene->selected_state && memcmp (scene->selected_state, node->state, scene->run->space->state_size) == 0;
}

char *
scene_describe (const Scene *scene, const void *state, NodeId id)
{
  const Run *run = scene->run;
  g_autofree char *name = problem_format_state (run->problem, state, STATE_FOR_PEOPLE);

  if (id == NO_NODE)
    return g_strdup_printf (run_is_iterative (run) ? _ ("%s: not on the stack") : _ ("%s: not reached"), name);

  Node node = search_get_node (run->search, id);
  const char *looks[N_LOOKS] = {
    [LOOK_OPEN] = _ ("open"),
    [LOOK_CLOSED] = _ ("closed"),
    [LOOK_PATH] = _ ("on the path"),
    [LOOK_CURRENT] = _ ("current"),
    [LOOK_PRUNED] = node.status == NODE_PRUNED ? _ ("pruned") : _ ("replaced"),
  };
  return g_strdup_printf (_ ("%s: %s, g = %s, f = %s"), name, looks[scene_get_look (scene, &node)],
                          cost_text (node.g).text, cost_text (node.f).text);
}

Colour
shade_get_colour (const Palette *palette, double place)
{
  return colour_mix (palette->ramp_low, palette->ramp_high, place);
}

Colour
shade_get_difference (const Palette *palette, bool closed_in_both)
{
  return closed_in_both ? palette->rule : palette->ramp_high;
}

bool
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
