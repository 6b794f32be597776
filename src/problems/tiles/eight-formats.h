/* The two contest formats of the 8-puzzle. docs/contests.md has their rules. */
#pragma once

#include "problems/format.h"

extern const Format eight_moves_format;
extern const Format eight_length_format;
