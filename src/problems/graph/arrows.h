/* Edges that are typed with an arrow, as in "A -> B 3". */
#pragma once

#include "problems/fields.h"
#include "problems/source.h"

typedef enum { ARROW_NONE, ARROW_ONE_WAY, ARROW_TWO_WAY } Arrow;

bool text_has_arrow (const char *text);
/* Sets the fields to FROM TO COST. ARROW_NONE if the line is no such edge, or could be more than one. */
Arrow arrow_split (Fields *fields, const char *text);
/* The first of the top lines that is such an edge, or is meant as one if most are. NO_LINE if there is none. */
guint source_find_arrow (const Source *source);
