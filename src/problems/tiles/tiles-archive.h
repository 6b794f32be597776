/* The kind `tiles` in a document. */
#pragma once

#include "problems/archive.h"

extern const Archivist tiles_archivist;
