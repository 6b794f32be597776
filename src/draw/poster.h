/* The panes of the window as one picture, with a title and the legend. */
#pragma once

#include "draw/pane.h"
#include "player/player.h"

/* It borrows all of this. */
typedef struct {
  const char *title;
  guint n_lanes;
  /* The poster gives each its camera. The runs are painted at the steps that they show. */
  Scene scenes[MAX_LANES];
  Pane *panes[MAX_LANES];
} Poster;

void poster_paint (const Poster *self, const Canvas *canvas, Rect area);
/* The area in which each pane is as large as `pane`. */
Rect poster_measure (const Poster *self, Rect pane);
