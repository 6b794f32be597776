#include "draw/painter.h"

#include "draw/kinds/all-dots-painter.h"
#include "draw/kinds/graph-painter.h"
#include "draw/kinds/grid-painter.h"
#include "draw/kinds/knights-painter.h"
#include "draw/kinds/pancake-painter.h"
#include "draw/kinds/rotation-painter.h"
#include "draw/kinds/tiles-painter.h"

const Painter *
painter_find (const Problem *problem)
{
  static const Painter *const painters[] = {
    &graph_painter,   &grid_painter,     &all_dots_painter, &knights_painter,
    &pancake_painter, &rotation_painter, &tiles_painter,
  };

  for (guint i = 0; i < G_N_ELEMENTS (painters); i++)
    if (painters[i]->kind == problem->kind)
      return painters[i];
  g_assert_not_reached ();
}
