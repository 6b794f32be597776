/* The controls beside a graph: a strip that steps through the reverse pass, and the list of the paths found so far. */
#pragma once

#include "draw/view.h"
#include "problems/graph/graph-problem.h"

/* All zero to begin. */
typedef struct {
  /* The user's choice between the search and the reverse pass, which holds until another step is shown. */
  enum { TAB_BY_STEP, TAB_SEARCH, TAB_REVERSE } tab;

  guint64 tab_step;
  /* How many vertices the reverse pass has yet to settle. */
  guint32 n_unsettled;

  /* The path that is lit, from 1, or 0, and the page of the list, from 1, or 0 for that of the latest path. */
  guint lit_number;
  Path *lit;
  guint page;
  GHashTable *routes; /* by index, a path in words */

  /* As of the last frame. */
  GArray *buttons;
  Rect slider;
  Rect strip;
  Rect list;
} Panel;

void panel_clear (Panel *self);
/* Gives a zeroed panel the user's choices in another. */
void panel_copy (Panel *self, const Panel *source);
/* Takes its room out of `area`, and paints there. */
void panel_paint (Panel *self, const Canvas *canvas, const Scene *scene, Rect *area);
/* After painting: the reverse pass if that is to be shown, or null. */
const Distances *panel_get_reverse (const Panel *self, const Scene *scene);

/* Whether the point is on the panel, which then acts on the click. */
bool panel_click (Panel *self, const Scene *scene, double x, double y);
/* Moves the slider's knob to `x`. */
void panel_slide (Panel *self, const Scene *scene, double x);
/* Adds its buttons to an array of ClickTarget. */
void panel_list_targets (const Panel *self, GArray *targets);
