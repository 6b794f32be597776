/* What the user has asked of the desktop, and what is said through it. */
#pragma once

#include "draw/palette.h"

#include <adwaita.h>

/* Light or dark, in usual or high contrast. */
const Palette *desktop_get_palette (void);
/* A choice that agrees with the desktop's goes on following the desktop. */
void desktop_set_dark (bool dark);
bool desktop_allows_motion (void);
/* Has a screen reader say the text, from GTK 4.14 on, unless the widget is hidden or last said the same. */
void desktop_announce (gpointer widget, const char *text);
/* Keeps the sheets for the dark style and for high contrast over style.css while those are on. Call it once. */
void desktop_load_styles (void);
