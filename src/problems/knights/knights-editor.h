/* Setting boards of knights by hand, and making them from a seed. A place is a square. */
#pragma once

#include "problems/editor.h"
#include "problems/generator.h"

extern const Editor knights_editor;
extern const Generator knights_generator;
