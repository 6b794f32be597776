/* One node at large, for the sidebar: its board or its name, its status, and g + h = f. */
#pragma once

#include "draw/view.h"

double portrait_get_height (const Problem *problem, double width);
/* The selected state, or else the current node. */
void portrait_paint (const Canvas *canvas, const Scene *scene, Rect area);
/* The goal of a problem that has one to show, beside what the heuristic counts. */
void portrait_paint_goal (const Canvas *canvas, const Run *run, Rect area);
