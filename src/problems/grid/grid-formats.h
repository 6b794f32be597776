/* The formats of grids. docs/formats.md has their rules. Each but `scen` leaves a Map as its file's data. */
#pragma once

#include "problems/format.h"
#include "problems/grid/map.h"

extern const Format maze_format;
extern const Format pacman_format;
extern const Format movingai_format;
extern const Format scen_format;
extern const Format image_format;

/* For a Format's read: takes the map, which is null if reading failed, as the file's one case. */
bool grid_file_take_map (ProblemFile *file, Map *map);
Problem *grid_file_get_case (const ProblemFile *file, guint index, const ProblemOptions *options, GError **error);
/* As grid_new_with_options(), but the goal may also be one of `dot_goals`. */
Problem *pacman_new_with_options (Map *map, const Source *source, const ProblemOptions *options, GError **error);
