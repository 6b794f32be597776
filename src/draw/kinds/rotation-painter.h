/* Boards of the rotation game. */
#pragma once

#include "draw/painter.h"

extern const Painter rotation_painter;
