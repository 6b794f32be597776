/* A run's algorithm as pseudocode, under the conventions in force, with the lines that the shown step ran. */
#pragma once

#include "player/run.h"

/* All text is plain. */
typedef struct {
  guint indent;
  char *text;
  bool lit;
  char *value; /* what the line came to in this step, or null */
} CodeLine;

/* An array of CodeLine. A run has the same lines at every step. */
GArray *pseudocode_list (const Run *run);
