/* Boards of sliding tiles as people write them. docs/formats.md has the rules. */
#pragma once

#include "problems/format.h"
#include "problems/tiles/board.h"

extern const Format tiles_format;

/* The problem from `start` to the goal that the options name, or else to `goal`. */
Problem *tiles_new_with_options (const Board *start, const Board *goal, const ProblemOptions *options, GError **error);
