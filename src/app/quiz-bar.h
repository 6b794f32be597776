/* Predict: takes each pick of a node for a guess, says how it went and keeps the score. It stands in the place of the
 * transport, whose timeline would tell what comes next. */
#pragma once

#include "app/model.h"

#define STARSTEP_TYPE_QUIZ_BAR (starstep_quiz_bar_get_type ())
G_DECLARE_FINAL_TYPE (StarstepQuizBar, starstep_quiz_bar, STARSTEP, QUIZ_BAR, GtkBox)

/* Borrows the model. */
GtkWidget *starstep_quiz_bar_new (StarstepModel *model);
