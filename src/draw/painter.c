#include "draw/painter.h"

#include "draw/kinds/grid-painter.h"
#include "draw/kinds/tiles-painter.h"

const Painter *
painter_find (const Problem *problem)
{
  static const Painter *const painters[] = {
    &grid_painter,
    &tiles_painter,
  };

  for (guint i = 0; i < G_N_ELEMENTS (painters); i++)
    if (painters[i]->kind == problem->kind)
      return painters[i];
  g_assert_not_reached ();
}
