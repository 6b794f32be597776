/* The map of a grid. */
#pragma once

#include "draw/painter.h"

extern const Painter grid_painter;
