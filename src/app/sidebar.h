/* The pages beside the panes, and their tabs. */
#pragma once

#include "app/model.h"

/* Fills an empty vertical box. The window's action "page", whose state is a page's name, is to call the second. */
void sidebar_fill (GtkBox *sidebar, StarstepModel *model);
void sidebar_show_page (GtkBox *sidebar, const char *name);
bool sidebar_has_page (const char *name);
