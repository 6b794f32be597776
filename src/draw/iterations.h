/* A bar for each iteration of a depth-first search: how many nodes it selects, by its bound. */
#pragma once

#include "draw/view.h"

void iterations_paint (const Canvas *canvas, const Scene *scene, Rect area);
/* The first step of the iteration whose bar is at `x` in that area, or 0. */
guint64 iterations_pick (const Scene *scene, Rect area, double x);
