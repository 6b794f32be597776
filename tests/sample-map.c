#include "sample-map.h"

#include "problems/grid/grid.h"
#include "support.h"

void
assert_map (const char *text, const char *options, const char *picture)
{
  g_autoptr (Problem) problem = load (text, options);
  g_autoptr (GString) drawn = g_string_new (nullptr);
  const Grid *grid = (const Grid *) problem;

  g_assert_true (problem->kind == &grid_kind);
  for (guint y = 0; y < grid->map->height; y++) {
    g_string_append (drawn, y > 0 ? "/" : "");
    for (guint x = 0; x < grid->map->width; x++) {
      guint32 cell = map_cell (grid->map, x, y);
      g_string_append_c (drawn, cell == grid->start  ? 'S'
                                : cell == grid->goal ? 'G'
                                                     : "#.23456789"[grid->map->costs[cell]]);
    }
  }
  g_assert_cmpstr (drawn->str, ==, picture);
}
