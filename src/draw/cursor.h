/* The keyboard's pointer in a pane. It goes from target to target, or else loosely, by pixels. Each function works on
 * the pane's last frame, whose size is `area`. */
#pragma once

#include "draw/pane.h"

/* All zero to begin, which is at the current node. */
typedef struct {
  bool is_placed;
  bool is_loose;
  double x;
  double y;
  ClickTarget target; /* under it */
  Camera camera;      /* when it was last put there */
} Cursor;

/* Keeps it on its target after the picture has changed, or else puts it on the nearest. */
void cursor_settle (Cursor *self, Pane *pane, Scene *scene, Rect area);
/* To the next target in a direction, of which one part is 0 and the other -1 or 1. The camera follows. */
void cursor_move (Cursor *self, Pane *pane, Scene *scene, Rect area, int right, int down);
/* The same by a few pixels, within the view. */
void cursor_nudge (Cursor *self, Pane *pane, Scene *scene, Rect area, int right, int down);
typedef void (*CursorMove) (Cursor *self, Pane *pane, Scene *scene, Rect area, int right, int down);
/* To the next target or the previous, in an order that passes them all. */
void cursor_pass (Cursor *self, Pane *pane, Scene *scene, Rect area, int direction);

/* What it is on, in plain text. */
char *cursor_describe (const Cursor *self, const Scene *scene);
void cursor_paint (const Cursor *self, const Canvas *canvas, const Scene *scene, Rect area);
