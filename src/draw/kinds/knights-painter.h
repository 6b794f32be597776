/* Boards of knights. */
#pragma once

#include "draw/painter.h"

extern const Painter knights_painter;
