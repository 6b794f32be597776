/* A button that names a setting and its value, with a menu of the others. Its property "title" is the name. */
#pragma once

#include <adwaita.h>

#define STARSTEP_TYPE_CHOOSER (starstep_chooser_get_type ())
G_DECLARE_FINAL_TYPE (StarstepChooser, starstep_chooser, STARSTEP, CHOOSER, AdwBin)

/* Shows the value, and returns the menu, emptied for the caller to fill. */
GMenu *starstep_chooser_reset (StarstepChooser *self, const char *value);
/* Without it, the value has all the room. */
void starstep_chooser_show_title (StarstepChooser *self, bool shown);
