/* Boards of sliding tiles. */
#pragma once

#include "draw/painter.h"

extern const Painter tiles_painter;
