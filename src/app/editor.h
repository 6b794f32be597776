/* The text of a lane's script or table. It is applied, and kept as a draft, whenever the typing pauses. */
#pragma once

#include "app/model.h"

#define STARSTEP_TYPE_EDITOR (starstep_editor_get_type ())
G_DECLARE_FINAL_TYPE (StarstepEditor, starstep_editor, STARSTEP, EDITOR, GtkBox)

/* Borrows the model. */
GtkWidget *starstep_editor_new (StarstepModel *model, guint lane);
