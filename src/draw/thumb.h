/* A node as it stands in a tree or on a stack: its small board or its name, with its values beside it. */
#pragma once

#include "draw/view.h"

typedef struct {
  double width;
  double height;
} Size;

/* At scale 1. */
Size thumb_get_size (const Problem *problem);
/* The room that thumb_paint_sum() needs for the nodes of this run, at scale 1. */
double thumb_get_sum_width (const Run *run);

/* A state on its frame, at any size down to a dot. */
void thumb_paint_state (const Canvas *canvas, const Problem *problem, const void *state, Rect box, Look look);
/* The same for a node, with the halo of the current one and the ring of the selected one. */
void thumb_paint (const Canvas *canvas, const Scene *scene, const Node *node, Rect box, Look look);
/* "4+9=13", from `x` on. */
void thumb_paint_sum (const Canvas *canvas, const Run *run, const Node *node, double x, double y, double size,
                      Look look);
