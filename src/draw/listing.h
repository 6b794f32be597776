/* The pseudocode of a run, with the lines that the shown step ran lit, and their values beside them. */
#pragma once

#include "draw/view.h"

void listing_paint (const Canvas *canvas, const Run *run, Rect area);
