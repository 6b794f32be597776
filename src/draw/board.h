/* The large board, as the board view and the sidebar show it. */
#pragma once

#include "draw/view.h"

bool board_exists (const Problem *problem);
/* The state of a scene that stands on the board: a step of the lit path, else the selected state if `prefer_selected`,
 * else the current node. Below it goes the sum that makes h. The board is as large as the area allows. */
void board_paint (const Canvas *canvas, const Scene *scene, Rect area, bool prefer_selected);
/* While editing, when the board shows the start: the site that is `wanted`, or for null the one at a point. */
Site board_find_site (const Scene *scene, Rect area, const Site *wanted, double x, double y, Rect *rect);
/* Adds those sites to an array of ClickTarget. */
void board_list_targets (const Scene *scene, Rect area, GArray *targets);
