/* The half of the graph's archivist that writes. */
#pragma once

#include "problems/archive.h"

void graph_write (const Problem *problem, GString *out);
