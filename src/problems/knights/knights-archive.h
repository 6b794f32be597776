/* The kind `knights` in a document. */
#pragma once

#include "problems/archive.h"

extern const Archivist knights_archivist;
