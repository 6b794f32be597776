/* The chooser for a file that holds many cases. It hides for a file that holds one. */
#pragma once

#include "app/model.h"

#define STARSTEP_TYPE_CASES (starstep_cases_get_type ())
G_DECLARE_FINAL_TYPE (StarstepCases, starstep_cases, STARSTEP, CASES, GtkBox)

/* Borrows the model. */
void starstep_cases_bind (StarstepCases *self, StarstepModel *model);
