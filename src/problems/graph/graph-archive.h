/* The kind `graph` in a document. */
#pragma once

#include "problems/archive.h"

extern const Archivist graph_archivist;

/* Its `write`. */
void graph_write (const Problem *problem, GString *out);
