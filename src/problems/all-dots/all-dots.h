/* Pacman eats every dot of a layout, in any order, moving four ways. A state is his cell and the dots left. */
#pragma once

#include "problems/compass.h"
#include "problems/grid/map.h"

constexpr int ALL_DOTS_MAX = 1000;
/* Of dots times floor cells, for which distances are kept. */
constexpr int ALL_DOTS_MAX_DISTANCES = 16 << 20;
constexpr guint16 NO_DOT = G_MAXUINT16;
constexpr guint32 NO_WAY = G_MAXUINT32;

/* Floor cells are numbered row by row as `spots`. A state takes the problem's `state_size` bytes. */
typedef struct {
  guint32 spot;
  guint32 left[]; /* a bit for each dot */
} DotsState;

typedef struct {
  Problem base;
  Map *map;
  guint n_spots;
  guint n_dots;
  guint32 *cells;     /* by spot */
  guint32 *spots;     /* by cell of the map; NO_CELL for a wall */
  guint16 *dots;      /* by spot, the dot that it has at first or NO_DOT */
  guint32 *dot_spots; /* by dot */
  guint32 *distances; /* through the maze, by spot and then by dot; NO_WAY if there is none */
  guint state_size;
  DotsState *start;
} AllDots;

typedef enum { DOTS_SPANNING_TREE, DOTS_FARTHEST, DOTS_ZERO, N_DOTS_HEURISTICS } DotsHeuristic;

extern const ProblemKind all_dots_kind;
extern const Anatomy all_dots_anatomy;
/* By DotsHeuristic. */
extern const Choice all_dots_heuristics[N_DOTS_HEURISTICS + 1];

/* The dots are the map's goals. Fails past the limits, and `source` is then named. */
Problem *all_dots_new (Map *map, guint32 start, const Source *source, GError **error);
/* The first dot that walls keep Pacman from, or NO_DOT. */
guint all_dots_find_unreachable (const AllDots *self);

static inline bool
dots_state_has (const DotsState *self, guint dot)
{
  return self->left[dot / 32] >> dot % 32 & 1;
}

static inline guint32
all_dots_get_distance (const AllDots *self, guint32 spot, guint dot)
{
  return self->distances[(gsize) spot * self->n_dots + dot];
}

/* The neighbour of a spot, or NO_CELL if that is a wall. */
static inline guint32
all_dots_step (const AllDots *self, guint32 spot, Heading heading)
{
  return self->spots[self->cells[spot] + heading_dy (heading) * (int) self->map->pitch + heading_dx (heading)];
}

/* The way from a state to its successor. */
Heading all_dots_find_heading (const AllDots *self, const DotsState *from, const DotsState *to);

/* Of the dots left; NO_DOT if there are none. */
guint all_dots_find_nearest (const AllDots *self, const DotsState *state);
guint all_dots_find_farthest (const AllDots *self, const DotsState *state);
/* The length of a shortest tree that joins the dots left. Sets `parents`, unless null, for each of them but the root.
 */
Cost all_dots_span (const AllDots *self, const DotsState *state, guint16 *parents);

Space *all_dots_new_space (const Problem *problem, const RunSpec *spec, GError **error);
