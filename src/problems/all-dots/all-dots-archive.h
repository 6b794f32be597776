/* The kind `all-dots` in a document. */
#pragma once

#include "problems/archive.h"

extern const Archivist all_dots_archivist;
