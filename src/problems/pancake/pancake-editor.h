/* Setting stacks of pancakes by hand, and making them from a seed. Places count from the top. */
#pragma once

#include "problems/editor.h"
#include "problems/generator.h"

extern const Editor pancake_editor;
extern const Generator pancake_generator;
