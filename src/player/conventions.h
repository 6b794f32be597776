/* The conventions and limits that make a difference to a run, as settings for run_spec_set(). */
#pragma once

#include "player/run.h"

/* An array of Setting. */
GArray *conventions_list (const Run *run);
