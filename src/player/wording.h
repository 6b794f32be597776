/* A text of a document with its translations, as a key file has them: `text=` and `text[zh_CN]=`. In a value, \n is a
 * line break and \\ a backslash. */
#pragma once

#include "problems/groups.h"

typedef struct Wording Wording;

/* `group` may be null, and need not have the key. */
Wording *wording_read (const Group *group, const char *key);
void wording_write (const Wording *self, GString *out);
void wording_free (Wording *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Wording, wording_free)

/* In the first of the user's languages that it has, or else untranslated. Never null. */
const char *wording_get (const Wording *self);
/* Replaces what wording_get() gives, and leaves the other languages alone. */
void wording_set (Wording *self, const char *text);
