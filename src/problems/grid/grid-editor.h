/* Painting maps, for a way between two cells and for Pacman's dots alike. A place is a cell of the map. Space
 * lies beyond the map, and its number is that of the nearest cell. */
#pragma once

#include "problems/editor.h"

extern const Editor grid_editor;
extern const Editor all_dots_editor;
