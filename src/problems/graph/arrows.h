/* Edges that are typed with an arrow, as in "A -> B 3". */
#pragma once

#include "problems/fields.h"
#include "problems/source.h"

typedef enum { ARROW_NONE, ARROW_ONE_WAY, ARROW_TWO_WAY } Arrow;

bool text_has_arrow (const char *text);
/* Sets the fields to FROM TO COST. ARROW_NONE if the line is no such edge, or could be more than one. */
Arrow arrow_split (Fields *fields, const char *text);

typedef enum { ARROWS_NONE, ARROWS_SOME, ARROWS_THROUGHOUT } ArrowUse;

/* Of the top lines. ARROWS_SOME if any is such an edge, or if most are meant as one. */
ArrowUse source_get_arrow_use (const Source *source);
