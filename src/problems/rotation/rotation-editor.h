/* Setting boards of the rotation game by hand, and making them from a seed. A place is a cell, and a link is a move. */
#pragma once

#include "problems/editor.h"
#include "problems/generator.h"

extern const Editor rotation_editor;
extern const Generator rotation_generator;
