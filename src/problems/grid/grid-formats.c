#include "problems/grid/grid-formats.h"

#include "problems/grid/grid.h"

bool
grid_file_take_map (ProblemFile *file, Map *map)
{
  file->data = map;
  file->free_data = (GDestroyNotify) map_unref;
  file->n_cases = 1;
  return map != nullptr;
}

Problem *
grid_file_get_case (const ProblemFile *file, guint index, const ProblemOptions *options, GError **error)
{
  return grid_new_with_options (file->data, file->source, options, error);
}
