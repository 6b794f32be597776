/* The layout of the panes: side by side, or one above the other where the room is narrow. All are of one size. */
#pragma once

#include <gtk/gtk.h>

void pane_row_install (GtkWidget *widget);
