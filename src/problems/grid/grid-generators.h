/* Maps from a seed. On each of them the goal, or every dot, can be reached. */
#pragma once

#include "problems/generator.h"

extern const Generator maze_generator;
extern const Generator field_generator;
extern const Generator pacman_generator;
