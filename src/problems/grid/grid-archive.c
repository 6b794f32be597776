#include "problems/grid/grid-archive.h"

#include "problems/grid/grid.h"
#include "problems/grid/map-archive.h"

static void
write_problem (const Problem *problem, GString *out)
{
  const Grid *self = (const Grid *) problem;

  write_key (out, "moves", "%u", self->moves);
  map_write (self->map, self->start, self->goal, self->map->goals->len > 1 ? self->map->goals : nullptr, out);
}

static Problem *
read_problem (const Stored *stored, GError **error)
{
  ProblemOptions options = { .moves = 4, .guess_ends = true };
  guint32 goal;
  g_autoptr (Map) map = map_read (stored, &goal, error);

  if (map == nullptr || !stored_get_option (stored, "moves", &options, error))
    return nullptr;

  g_autofree char *cell = map_format_cell (map, goal);
  map->moves = options.moves;
  options.goal = goal == NO_CELL ? nullptr : cell;
  return grid_new_with_options (map, stored->keys->head.source, &options, error);
}

static Problem *
vary (const Problem *problem, const Source *source, const ProblemOptions *options, GError **error)
{
  const Grid *self = (const Grid *) problem;
  g_autofree char *goal = problem_format_state (problem, &self->goal, STATE_AS_IN_FILE);

  return map_vary (self->map, problem->guessed & GUESSED_START ? NO_CELL : self->start,
                   problem->guessed & GUESSED_GOAL ? nullptr : goal, source, options, error);
}

const Archivist grid_archivist = { &grid_kind, "moves start goal dots", write_problem, read_problem, vary };
