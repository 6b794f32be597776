/* What the widgets of a window share: the document, the selection and whatever is moving. They show it, and learn of
 * changes from its one signal, "changed", which gives a set of Change. Changes of step come once a frame. */
#pragma once

#include "app/inspector.h"
#include "draw/view.h"
#include "player/document.h"
#include "player/playback.h"

#include <adwaita.h>

typedef enum {
  CHANGE_PROBLEM = 1 << 0,
  CHANGE_RUNS = 1 << 1, /* the old ones are gone */
  CHANGE_PICTURE = 1 << 2,
  CHANGE_DETAILS = 1 << 3, /* as the picture, but only a few times a second while the search runs fast */
  CHANGE_FILE = 1 << 7,    /* the same problem and runs now go by another file */
  CHANGE_EDIT = 1 << 8,    /* with CHANGE_PROBLEM: the new problem is an edit of the old */
} Change;

#define STARSTEP_TYPE_MODEL (starstep_model_get_type ())
G_DECLARE_FINAL_TYPE (StarstepModel, starstep_model, STARSTEP, MODEL, GObject)

/* The window's frames pace the model. It must be disposed of before the window is. */
StarstepModel *starstep_model_new (GtkWidget *window);
/* `callback` takes the widget and the changes, for as long as the widget lives. */
void starstep_model_watch (StarstepModel *self, GCallback callback, gpointer widget);
/* Calls `refresh` with the widget when it comes on screen, and while it is there, whenever details change. */
void starstep_model_watch_details (StarstepModel *self, GCallback refresh, gpointer widget);

/* Emits "failed", for the window to tell the user. */
void starstep_model_fail (StarstepModel *self, const char *message);

const Document *starstep_model_get_document (StarstepModel *self);
Player *starstep_model_get_player (StarstepModel *self);
Inspector *starstep_model_get_inspector (StarstepModel *self);
/* The active lane, unless only the other uses a heuristic. */
guint starstep_model_get_informed_lane (StarstepModel *self);

/* As the document's. */
bool starstep_model_open (StarstepModel *self, ProblemFile *file, const Options *options, GError **error);
bool starstep_model_replace_problem (StarstepModel *self, Problem *problem, guint64 step, GError **error);
/* As the document's. A draft for the same file keeps the step, and plays on if the search was playing. */
void starstep_model_adopt (StarstepModel *self, Draft *draft);
void starstep_model_set_file (StarstepModel *self, ProblemFile *file);
/* These emit "failed", with a message, if the change cannot be made. */
void starstep_model_set_case (StarstepModel *self, guint index);
void starstep_model_set_problem_option (StarstepModel *self, const char *key, const char *value);
void starstep_model_set_spec (StarstepModel *self, guint lane, const RunSpec *spec);
void starstep_model_set_run_option (StarstepModel *self, guint lane, const char *key, const char *value);
void starstep_model_set_lanes (StarstepModel *self, guint n_lanes);
void starstep_model_start_from (StarstepModel *self, const void *state);

/* Gives the lane the script or table of that name and text, and the other lane too if it has one of that name. */
bool starstep_model_set_heuristic (StarstepModel *self, guint lane, const char *name, const char *text, GError **error);
void starstep_model_set_breakpoints (StarstepModel *self, const Breakpoints *breakpoints);

/* Also makes the lane the active one. While the problem wants a start or a goal, the pick is taken for that.
 * Otherwise a pick of a state emits "picked", with the lane and the pick's node. */
void starstep_model_select (StarstepModel *self, guint lane, Pick pick);
/* "start" or "goal" if the next pick will set it, else null. */
const char *starstep_model_get_wanted_end (StarstepModel *self);
void starstep_model_keep_guessed_ends (StarstepModel *self);

/* Borrows what scenes are to show of editing, or null. */
void starstep_model_set_sketch (StarstepModel *self, const Sketch *sketch);

Shade starstep_model_get_shade (StarstepModel *self);
void starstep_model_set_shade (StarstepModel *self, Shade shade);
Manner starstep_model_get_manner (StarstepModel *self);
void starstep_model_set_manner (StarstepModel *self, Manner manner);

/* Whether the solution is playing or, if none is open, the search is playing or on its way to a step. */
bool starstep_model_is_playing (StarstepModel *self);
/* The solution that is being played in the active lane, or null. Call starstep_model_wake() after changing it. */
Playback *starstep_model_get_playback (StarstepModel *self);
/* Plays the solution of a lane that shows it, until the step or the active lane changes or the playback is closed. */
void starstep_model_open_playback (StarstepModel *self, guint lane);
void starstep_model_close_playback (StarstepModel *self);
void starstep_model_wake (StarstepModel *self);

/* All of a scene but its camera and its way to redraw. Valid until the next change. */
Scene starstep_model_get_scene (StarstepModel *self, guint lane);
Canvas starstep_model_get_canvas (StarstepModel *self, cairo_t *cr);
