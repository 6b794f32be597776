/* What a worksheet's reader needs of the problem and cannot see in a state: a map's cells, or a graph's arcs and h. */
#pragma once

#include "player/run.h"

typedef struct {
  char *caption; /* null for a puzzle, whose start says it all */
  GStrv lines;   /* never null */
  bool is_map;   /* the lines need a fixed pitch, and have only digits, letters, spaces, # and . */
} Statement;

Statement statement_of (const Run *run);
void statement_clear (Statement *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Statement, statement_clear)
