/* Gets the tables of a heuristic that a pane has been given, on a thread, and shows how far that has come. Meanwhile
 * the pane runs with the default heuristic, which Cancel makes it keep. Hidden at other times. */
#pragma once

#include "app/model.h"

#define STARSTEP_TYPE_TABLES_BAR (starstep_tables_bar_get_type ())
G_DECLARE_FINAL_TYPE (StarstepTablesBar, starstep_tables_bar, STARSTEP, TABLES_BAR, GtkBox)

/* Borrows the model. */
void starstep_tables_bar_bind (StarstepTablesBar *self, StarstepModel *model);
