/* What a document says besides its problem and what options can say. A plain value, whose strings are interned and are
 * null where it says nothing. */
#pragma once

#include "player/breakpoints.h"

/* By their names. */
typedef struct {
  const char *views[2]; /* of the left pane and the right, which is the main one */
  const char *shade;
  const char *page; /* of the sidebar, or "none" if that is hidden */
} Looks;

typedef struct {
  bool is_document; /* all else is zero if not */
  RunSpec left;
  Looks looks;
  Breakpoints breakpoints;
  guint stop; /* of a lesson, from 0 */
} Staging;
