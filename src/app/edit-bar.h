/* The tools of the problem's kind, what can be typed, a hint, and undo. It shows while editing is on. */
#pragma once

#include "app/editing.h"

#define STARSTEP_TYPE_EDIT_BAR (starstep_edit_bar_get_type ())
G_DECLARE_FINAL_TYPE (StarstepEditBar, starstep_edit_bar, STARSTEP, EDIT_BAR, GtkBox)

/* Borrows `editing`. */
GtkWidget *starstep_edit_bar_new (StarstepEditing *editing);
