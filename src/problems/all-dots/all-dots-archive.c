#include "problems/all-dots/all-dots-archive.h"

#include "problems/all-dots/all-dots.h"
#include "problems/grid/grid.h"
#include "problems/grid/map-archive.h"

static void
write_problem (const Problem *problem, GString *out)
{
  const AllDots *self = (const AllDots *) problem;
  map_write (self->map, self->cells[self->start->spot], NO_CELL, self->map->goals, out);
}

static Problem *
read_problem (const Stored *stored, GError **error)
{
  guint32 goal;
  g_autoptr (Map) map = map_read (stored, &goal, error);

  return map ? map_vary (map, NO_CELL, dot_goals[EAT_ALL_DOTS].name, stored->keys->head.source, &(ProblemOptions){},
                         error)
             : nullptr;
}

static Problem *
vary (const Problem *problem, const Source *source, const ProblemOptions *options, GError **error)
{
  const AllDots *self = (const AllDots *) problem;
  return map_vary (self->map, self->cells[self->start->spot], dot_goals[EAT_ALL_DOTS].name, source, options, error);
}

const Archivist all_dots_archivist = { &all_dots_kind, "start dots", write_problem, read_problem, vary };
