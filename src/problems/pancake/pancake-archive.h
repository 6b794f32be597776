/* The kind `pancake` in a document. */
#pragma once

#include "problems/archive.h"

extern const Archivist pancake_archivist;
