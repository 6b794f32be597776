/* Road maps from a seed: connected, with no crossing, whole costs, and a table of h that is consistent. */
#pragma once

#include "problems/generator.h"

extern const Generator graph_generator;
