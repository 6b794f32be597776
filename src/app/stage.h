/* The picture of a pane, which the mouse and the touchpad pan, zoom and click. With the focus it has a cursor. */
#pragma once

#include "app/model.h"
#include "draw/cursor.h"

#define STARSTEP_TYPE_STAGE (starstep_stage_get_type ())
G_DECLARE_FINAL_TYPE (StarstepStage, starstep_stage, STARSTEP, STAGE, GtkDrawingArea)

/* Borrows the model. */
void starstep_stage_bind (StarstepStage *self, StarstepModel *model, guint lane);
/* Must be called when the runs have changed. The camera stays if `keep_camera` and the view is the same. */
void starstep_stage_set_view (StarstepStage *self, const ViewClass *view, bool keep_camera);
const ViewClass *starstep_stage_get_view (StarstepStage *self);
Pane *starstep_stage_copy_pane (StarstepStage *self);
Site starstep_stage_locate (StarstepStage *self, double x, double y);
/* Call gtk_widget_queue_draw() after moving it. */
Camera *starstep_stage_get_camera (StarstepStage *self);
/* The widget is laid over the right end of the sentence, which makes room for it while it is visible. */
void starstep_stage_set_buttons (StarstepStage *self, GtkWidget *buttons);
PaneLayout starstep_stage_lay_out (StarstepStage *self);
/* As pane_reserve_corner(). */
void starstep_stage_reserve_corner (StarstepStage *self, double width);
/* Zooms around the cursor, if there is one. */
void starstep_stage_zoom (StarstepStage *self, double factor);
void starstep_stage_click (StarstepStage *self, double x, double y);
/* Gives a screen reader the step's sentence, and what the cursor is on. */
void starstep_stage_tell (StarstepStage *self);

const Cursor *starstep_stage_get_cursor (StarstepStage *self);
/* `move` is cursor_move or cursor_nudge. */
void starstep_stage_move_cursor (StarstepStage *self, CursorMove move, int right, int down);
void starstep_stage_pass_cursor (StarstepStage *self, int direction);
