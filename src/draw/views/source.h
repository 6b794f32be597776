/* The view that leaves room for a heuristic's text, and shows under it what the last move did to g and h. */
#pragma once

#include "draw/view.h"

extern const ViewClass source_view;

/* The part of the view's area that is left for the text. */
Rect source_view_get_room (Rect area);
