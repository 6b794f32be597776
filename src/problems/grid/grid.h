/* Finding a way between two cells of a map, with four neighbours or eight. A state is a cell of the map. */
#pragma once

#include "problems/grid/map.h"
#include "problems/problem.h"

typedef struct {
  Problem base;
  Map *map;
  guint32 start;
  guint32 goal;
  guint moves; /* 4 or 8 */
} Grid;

extern const ProblemKind grid_kind;
extern const Anatomy grid_anatomy;

/* The named goals of a layout with several dots. The one dot is the last, row by row. */
typedef enum { EAT_ALL_DOTS, EAT_ONE_DOT, N_DOT_GOALS } DotGoal;

extern const Choice dot_goals[N_DOT_GOALS + 1];

Problem *grid_new (Map *map, guint32 start, guint32 goal, guint moves);
/* The ends and moves that the options give, else those of the map. `source` is named in messages. */
Problem *grid_new_with_options (Map *map, const Source *source, const ProblemOptions *options, GError **error);

Space *grid_new_space (const Problem *problem, const RunSpec *spec, GError **error);
