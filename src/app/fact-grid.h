/* A table of facts. */
#pragma once

#include <gtk/gtk.h>

#define STARSTEP_TYPE_FACT_GRID (starstep_fact_grid_get_type ())
G_DECLARE_FINAL_TYPE (StarstepFactGrid, starstep_fact_grid, STARSTEP, FACT_GRID, GtkBox)

/* Takes an array of Fact. The signal "link" gives the address of a link that is clicked. */
void starstep_fact_grid_show (StarstepFactGrid *self, GArray *facts);
