/* Pacman layouts with the dots that are left. */
#pragma once

#include "draw/painter.h"

extern const Painter all_dots_painter;
