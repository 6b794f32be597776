/* The kind `rotation` in a document. */
#pragma once

#include "problems/archive.h"

extern const Archivist rotation_archivist;
