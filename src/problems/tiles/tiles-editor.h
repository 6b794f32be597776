/* Setting boards of sliding tiles by hand, and making them from a seed. A place is a cell. */
#pragma once

#include "problems/editor.h"
#include "problems/generator.h"

extern const Editor tiles_editor;
extern const Generator tiles_generator;
