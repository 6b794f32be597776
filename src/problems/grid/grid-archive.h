/* The kind `grid` in a document. */
#pragma once

#include "problems/archive.h"

extern const Archivist grid_archivist;
