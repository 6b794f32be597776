/* A graph with room for shapes: arcs with their costs, vertices with their values, and what the step changed. */
#pragma once

#include "draw/kinds/graph-labels.h"
#include "draw/kinds/graph-status.h"

/* The sheet must be near. With more than MOST_STROKED_LINKS it needs graph_image_paint() first, since only the links
 * that the search uses are then drawn here. */
void graph_shapes_paint (const Canvas *canvas, const Status *status, const Labels *labels);
