/* What a Flatpak changes. It sees none of the user's files but those chosen in a dialog, which the document portal
 * lends to it, each alone in a folder of its own. Outside a Flatpak every answer here is false or null. */
#pragma once

#include <glib.h>

bool flatpak_is_running (void);
/* Whether the file comes through the portal, which does not tell of changes made outside. */
bool flatpak_lends (const char *path);
/* Whether the portal also hides the files that lie beside it. The path may be null. */
bool flatpak_lends_alone (const char *path);
/* Whether a file written there would vanish with the sandbox. */
bool flatpak_forgets (const char *path);

/* The sentences that say why a file may be out of reach, and how to share its folder. */
const char *flatpak_get_advice (void);
/* Adds them to an error that has been set, unless `error` is null. */
void flatpak_advise (GError **error);
