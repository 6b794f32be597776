/* A view is one way to picture a run at the step that it shows. A frame costs what is on screen, not what is in the
 * search. A view may keep what it likes between frames, but its picture depends only on the scene and the camera. */
#pragma once

#include "audit/audit.h"
#include "draw/camera.h"
#include "draw/sketch.h"
#include "draw/target.h"
#include "player/run.h"

/* What the colour of a closed node stands for. */
typedef enum {
  SHADE_F,
  SHADE_G,
  SHADE_H,
  SHADE_AGE,
  SHADE_DIFFERENCE, /* whether the other run has closed it too */
  N_SHADES,
} Shade;

/* How a pane is set out for teaching. All zero is the usual way. */
typedef struct {
  bool slide;      /* large type, and no table */
  bool pseudocode; /* beside the view */
  bool predicting; /* the table has nodes to choose from, and not their order */
} Manner;

typedef struct {
  const Run *run;
  const Run *other; /* of the other pane, on the same problem, or null */
  Camera *camera;
  Shade shade;
  /* The state that the user has clicked, or null, and its node in this run, or NO_NODE. */
  const void *selected_state;
  NodeId selected;
  /* If not null, a path to light instead of the one to the current node, and how many of its moves have been made. */
  const Path *lit;
  double lit_moves;
  /* From 0 to 1 while the move that led to the current node is animated. */
  double progress;
  /* Whether the picture may tell of steps that have been computed but come after the one shown. */
  bool foresight;
  Manner manner;
  /* null unless the problem is being edited. */
  const Sketch *sketch;
  bool has_pointer; /* the sketch's is in this pane */
  /* Calling this asks for another frame. If it is null there is just this one, and a view must finish its work now. */
  void (*redraw) (gpointer data);
  gpointer redraw_data;
  /* If not null, the audit of the run's heuristic, whose faults are marked. */
  const Audit *audit;
  /* If not null, Pango markup that says why the search paused here, in place of the step's sentence. */
  const char *alert;
} Scene;

/* What is under the pointer. */
typedef struct {
  const void *state; /* null for nothing; valid until the next call on the view or the search */
  NodeId node;       /* NO_NODE if the state is not a node, or if any of its nodes will do */
} Pick;

typedef enum { DRAG_BEGIN, DRAG_MOVE, DRAG_END } DragPhase;

/* A view's own struct, of `size` bytes, starts out zeroed and serves one run. */
typedef struct {
  const char *name;  /* for --view; "map" for the view that is a kind's own */
  const char *label; /* untranslated */
  const char *note;  /* untranslated: how to read it, for the legend */
  gsize size;
  bool uses_camera;
  bool uses_shade;
  bool has_walls; /* for the legend */
  bool has_space; /* things can be put anywhere in it */
  bool on_inset;  /* it is painted on a panel, not straight on the card */
  /* The area is already clipped. */
  void (*paint) (gpointer self, const Canvas *canvas, const Scene *scene, Rect area);

  /* The rest is optional. Points are in pixels, as of the last frame. */
  bool (*suits) (const Run *run);
  void (*clear) (gpointer self); /* the run may be gone by then */
  /* Makes a zeroed view look as the user has arranged `source`, for a like run. It may then go to another thread. */
  void (*copy) (gpointer self, gconstpointer source);
  /* A click. The view may also act on it. */
  Pick (*pick) (gpointer self, const Scene *scene, double x, double y);
  /* At DRAG_BEGIN, returns whether the view takes the drag. Otherwise it pans. */
  bool (*drag) (gpointer self, const Scene *scene, DragPhase phase, double x, double y);
  /* Both or neither, for a view in which the problem can be edited. A site to outline may be gone from the problem. */
  Site (*locate) (gpointer self, const Scene *scene, Rect area, double x, double y);
  Outline (*outline) (gpointer self, const Scene *scene, Rect area, Site site);
  /* Adds what `pick` or, while editing, `locate` can hit. Of very many, those around the point will do. */
  void (*list_targets) (gpointer self, const Scene *scene, Rect area, double x, double y, GArray *targets);
} ViewClass;

/* How a node of the shown step looks. */
Look scene_get_look (const Scene *scene, const Node *node);
/* Whether the user has clicked the node, or its state in the other pane. */
bool scene_is_selected (const Scene *scene, const Node *node);

/* In plain text, a state and how its node looks. `id` is NO_NODE if it has none. */
char *scene_describe (const Scene *scene, const void *state, NodeId id);

/* Whether there are faults to mark at all. */
bool scene_has_faults (const Scene *scene);
/* Marks a state at a point if it is at fault: solid where h > h*, and hollow where h only drops too fast. */
void scene_mark_fault (const Scene *scene, const Canvas *canvas, const void *state, double x, double y, double size);

/* The colour of a closed node at a place from 0 to 1 between the least value on screen and the greatest. */
Colour shade_get_colour (const Palette *palette, double place);
/* For SHADE_DIFFERENCE. */
Colour shade_get_difference (const Palette *palette, bool closed_in_both);

/* The value that a shade stands for. For the difference it is f. */
static inline float
shade_get_value (Shade shade, const Glimpse *glimpse)
{
  if (shade == SHADE_G)
    return glimpse->g;
  if (shade == SHADE_H)
    return glimpse->h;
  return shade == SHADE_AGE ? glimpse->last_step : glimpse->f;
}
