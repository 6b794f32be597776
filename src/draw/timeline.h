/* f against step for each run, with the layers, the goals and the step shown. */
#pragma once

#include "draw/canvas.h"
#include "player/player.h"

void timeline_paint (const Canvas *canvas, const Player *player, Rect area);
/* The step at a point of that area, and the lane there. */
guint64 timeline_pick (const Player *player, Rect area, double x, double y, guint *lane);
/* "Step 104 of 316" */
void timeline_paint_counter (const Canvas *canvas, const Player *player, Rect area);
