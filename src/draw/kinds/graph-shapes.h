/* A graph with room for shapes: arcs with their costs, vertices with their values, and what the step changed. */
#pragma once

#include "draw/kinds/graph-labels.h"
#include "draw/kinds/graph-status.h"

/* A sheet with more links needs graph_image_paint() first, since only those in use are drawn here. */
#define MOST_STROKED_LINKS 400

/* The sheet must be near. */
void graph_shapes_paint (const Canvas *canvas, const Status *status, const Labels *labels);
