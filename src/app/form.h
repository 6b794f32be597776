/* Settings as rows, each with a drop-down or a field. The signal "set" gives the key and the value of a change. */
#pragma once

#include <gtk/gtk.h>

#define STARSTEP_TYPE_FORM (starstep_form_get_type ())
G_DECLARE_FINAL_TYPE (StarstepForm, starstep_form, STARSTEP, FORM, GtkBox)

/* Takes an array of Setting. Rows that stay keep their widgets, and so the focus. */
void starstep_form_show (StarstepForm *self, GArray *settings);
