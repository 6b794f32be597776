/* Nodes as the rows of a table: their place in a list, their state, g, h and f, and a note if there is room. */
#pragma once

#include "draw/view.h"

constexpr int TABLE_ROW_HEIGHT = 23;

/* In a narrow table a long name needs a line of its own, which a row of this height gives it. */
double table_get_roomy_height (const Run *run);

void table_paint_header (const Canvas *canvas, const Run *run, Rect row, const char *place, const char *note);
void table_paint_row (const Canvas *canvas, const Scene *scene, Rect row, NodeId id, const char *place);
