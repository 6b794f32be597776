/* The user's language, for both programs. */
#pragma once

#include <locale.h>

/* Call it first in main(). The translations are the installed ones, or those in $STARSTEP_LOCALE_DIR. */
void language_init (void);

/* Between these two the calling thread speaks English, as it must in what programs read. */
[[nodiscard]] locale_t language_suspend (void);
void language_resume (locale_t language);
