/* The mouse on a stage while editing. The first button uses the tool wherever it can act, and the others pan. */
#pragma once

#include "app/editing.h"
#include "app/stage.h"

/* Borrows `editing` for as long as the stage lives. */
void edit_pointer_attach (StarstepStage *stage, guint lane, StarstepEditing *editing);
