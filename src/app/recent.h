/* The files that were opened last, kept in the user's state folder and shared by all windows. A list that cannot be
 * read or written is an empty one, and none is kept if the desktop's privacy settings say so. */
#pragma once

#include <gtk/gtk.h>

void recent_add (const char *path);
void recent_clear (void);
/* Replaces the menu's items. `open_action` takes a file's URI. */
void recent_fill_menu (GMenu *menu, const char *open_action, const char *clear_action);
