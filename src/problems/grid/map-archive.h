/* A map in a document, for the kinds that are played on one. */
#pragma once

#include "problems/archive.h"
#include "problems/grid/map.h"

/* The ends and the dots are drawn on the map where they hide nothing, and are otherwise keys. `goal` may be NO_CELL,
 * and `dots` null. */
void map_write (const Map *self, guint32 start, guint32 goal, const GArray *dots, GString *out);
/* The map's goals are the dots or, if there are none, the goal. Sets `goal` to that or NO_CELL. */
Map *map_read (const Stored *stored, guint32 *goal, GError **error);
/* Either kind, as the options ask of a Pacman layout. They default to `start`, and to `goal` unless that is null. */
Problem *map_vary (Map *self, guint32 start, const char *goal, const Source *source, const ProblemOptions *options,
                   GError **error);
