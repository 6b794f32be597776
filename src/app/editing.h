/* A window's workbench, tied to its model: each change is searched at once, and whatever else brings a problem is
 * followed. "changed" is emitted when a getter may answer anew. "displaced" gives the problem and the name of edited
 * work whose place another file or case has taken. */
#pragma once

#include "app/model.h"
#include "player/workbench.h"

#define STARSTEP_TYPE_EDITING (starstep_editing_get_type ())
G_DECLARE_FINAL_TYPE (StarstepEditing, starstep_editing, STARSTEP, EDITING, GObject)

/* Borrows the model. */
StarstepEditing *starstep_editing_new (StarstepModel *model);
/* null until the model has a problem. Call starstep_editing_report() after driving it. */
Workbench *starstep_editing_get_workbench (StarstepEditing *self);
/* Tells what came of a call on the workbench. `error` is null if it went well. */
void starstep_editing_report (StarstepEditing *self, const GError *error);
/* Why the last thing could not be done, or null. */
const char *starstep_editing_get_trouble (StarstepEditing *self);

bool starstep_editing_is_on (StarstepEditing *self);
void starstep_editing_set_on (StarstepEditing *self, bool on);
/* Makes a change of what has been dragged in a view without a tool, unless that would end a game of Predict. */
void starstep_editing_take_drag (StarstepEditing *self);
/* The pointer is at this pixel of a lane's stage. */
void starstep_editing_hover (StarstepEditing *self, guint lane, Site site, double x, double y);
