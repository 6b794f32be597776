/* The map of a graph. */
#pragma once

#include "draw/painter.h"

extern const Painter graph_painter;
