/* What the shapes and colours of the panes mean, in one row. */
#pragma once

#include "draw/view.h"

constexpr int LEGEND_HEIGHT = 32;

/* The names for --shade, by Shade. */
extern const Choice shades[N_SHADES + 1];

typedef struct {
  const ViewClass *view; /* of the pane in use */
  Shade shade;
  bool with_pruned;
  bool with_faults;
  const char *note; /* untranslated, in place of the view's, or null */
} Legend;

/* What does not fit is left out. */
void legend_paint (const Legend *self, const Canvas *canvas, Rect area);
