/* The parts of a drawn graph, as its editor counts them. */
#pragma once

#include "draw/kinds/graph-labels.h"

/* Both are as of the last frame. */
Site graph_sites_locate (const Sheet *sheet, const Labels *labels, double x, double y);
Outline graph_sites_outline (const Sheet *sheet, const Labels *labels, Site site);
/* As a painter's `pin`. */
Problem *graph_sites_pin (const Problem *problem);
Problem *graph_sites_take_drag (const Problem *problem);
/* Adds the vertices on screen to an array of ClickTarget, or of very many those around the point. */
void graph_sites_list (const Sheet *sheet, const Labels *labels, bool with_links, double x, double y, GArray *targets);
