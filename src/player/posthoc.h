/* A search trace for the Posthoc viewer, version 1.4.0, as JSON. */
#pragma once

#include "player/trace.h"

extern const TraceFormat posthoc_format;
