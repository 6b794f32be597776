/* The panes of the window as one picture, with a title and the legend. */
#pragma once

#include "draw/view.h"
#include "player/player.h"

typedef struct {
  const char *title;
  const ViewClass *views[MAX_LANES];
  Shade shade;
} Poster;

void poster_paint (const Poster *self, const Canvas *canvas, const Player *player, Rect area);
