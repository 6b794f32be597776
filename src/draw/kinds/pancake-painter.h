/* Stacks of pancakes. */
#pragma once

#include "draw/painter.h"

extern const Painter pancake_painter;
