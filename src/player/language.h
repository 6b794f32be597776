/* The user's language, for both programs. */
#pragma once

/* Call it first in main(). The translations are the installed ones, or those in $STARSTEP_LOCALE_DIR. */
void language_init (void);
