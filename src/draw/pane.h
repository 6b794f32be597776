/* All that a pane shows of its run: the counts, a view, the step's sentence and the head of the open list. */
#pragma once

#include "draw/view.h"

constexpr int PANE_COUNTS_HEIGHT = 42;

typedef struct Pane Pane;

/* A pane serves one run, beside one other. */
Pane *pane_new (const ViewClass *view);
/* For a like run, as the user has arranged the source. It may go to another thread. */
Pane *pane_copy (const Pane *source);
void pane_free (Pane *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Pane, pane_free)

const ViewClass *pane_get_view (const Pane *self);
Camera *pane_get_camera (Pane *self);
/* Leaves this width free at the right of the counts. A copy does not. */
void pane_reserve_corner (Pane *self, double width);

typedef struct {
  Rect heading; /* empty but on a slide */
  Rect counts;
  Rect view;
  Rect iterations; /* empty unless the run has them */
  Rect listing;    /* empty without pseudocode */
  Rect sentence;
  Rect table; /* empty on most slides */
} PaneLayout;

PaneLayout pane_lay_out (const Scene *scene, Rect area);

/* These set the scene's camera to the pane's. `button_width` is left free at the right of the sentence. */
void pane_paint (Pane *self, const Canvas *canvas, Scene *scene, Rect area, double button_width);
/* A click, as of the last frame. If it is on a link, sets `step` to where that leads, and else to 0. */
Pick pane_pick (Pane *self, Scene *scene, double x, double y, guint64 *step);
/* As a view's locate, as of the last frame. */
Site pane_locate (Pane *self, Scene *scene, Rect view_area, double x, double y);
/* As a view's list_targets, with the rows of the table. An array of ClickTarget. */
GArray *pane_list_targets (Pane *self, Scene *scene, Rect view_area, double x, double y);
/* As a view's drag. */
bool pane_drag (Pane *self, Scene *scene, DragPhase phase, double x, double y);

/* The sentence, in Pango markup. */
char *pane_narrate (const Scene *scene);
