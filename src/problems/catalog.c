/* The tables of kinds, formats and generators. No other file of this folder includes a kind's headers. */
#include "problems/all-dots/all-dots-archive.h"
#include "problems/graph/graph-archive.h"
#include "problems/graph/graph-editor.h"
#include "problems/graph/graph-formats.h"
#include "problems/graph/graph-generator.h"
#include "problems/grid/grid-archive.h"
#include "problems/grid/grid-editor.h"
#include "problems/grid/grid-formats.h"
#include "problems/grid/grid-generators.h"
#include "problems/knights/knights-archive.h"
#include "problems/knights/knights-editor.h"
#include "problems/knights/knights.h"
#include "problems/pancake/pancake-archive.h"
#include "problems/pancake/pancake-editor.h"
#include "problems/pancake/pancake.h"
#include "problems/rotation/rotation-archive.h"
#include "problems/rotation/rotation-editor.h"
#include "problems/rotation/rotation.h"
#include "problems/tiles/eight-formats.h"
#include "problems/tiles/tiles-archive.h"
#include "problems/tiles/tiles-editor.h"
#include "problems/tiles/tiles-format.h"

static const struct {
  const Archivist *archivist;
  const Editor *editor;
} kinds[] = {
  { &all_dots_archivist, &all_dots_editor }, { &graph_archivist, &graph_editor },
  { &grid_archivist, &grid_editor },         { &knights_archivist, &knights_editor },
  { &pancake_archivist, &pancake_editor },   { &rotation_archivist, &rotation_editor },
  { &tiles_archivist, &tiles_editor },
};

const Format *const *
format_list (void)
{
  static const Format *const formats[] = {
    &archive_format,      &image_format,   &graphml_format,     &dot_format,      &dimacs_format,
    &movingai_format,     &scen_format,    &state_space_format, &pacman_format,   &knights_format,
    &rotation_format,     &pancake_format, &maze_format,        &tiles_format,    &eight_moves_format,
    &eight_length_format, &matrix_format,  &adjacency_format,   &kth_path_format, &kth_walk_format,
    &edges_format,        nullptr,
  };
  return formats;
}

const Generator *const *
generator_list (void)
{
  static const Generator *const generators[] = {
    &maze_generator,    &field_generator,   &pacman_generator,   &graph_generator, &tiles_generator,
    &knights_generator, &pancake_generator, &rotation_generator, nullptr,
  };
  return generators;
}

const Archivist *
archivist_get (guint index)
{
  return index < G_N_ELEMENTS (kinds) ? kinds[index].archivist : nullptr;
}

const Editor *
editor_find (const Problem *problem)
{
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i].editor->kind == problem->kind)
      return kinds[i].editor;
  g_assert_not_reached ();
}
