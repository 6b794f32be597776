problems_sources = files(
  'compass.c',
  'contest.c',
  'format.c',
  'grid/grid-formats.c',
  'grid/grid-space.c',
  'grid/grid.c',
  'grid/map.c',
  'grid/maze.c',
  'grid/movingai.c',
  'grid/pacman.c',
  'problem.c',
  'scanner.c',
  'source.c',
  'spec.c',
  'tiles/board.c',
  'tiles/eight-formats.c',
  'tiles/tiles-conflict.c',
  'tiles/tiles-format.c',
  'tiles/tiles-rows.c',
  'tiles/tiles-space.c',
  'tiles/tiles.c',
)
problems_deps = [search_dep, dependency('gio-2.0')]
problems_dep = declare_dependency(
  link_with: static_library('problems', problems_sources, dependencies: problems_deps),
  dependencies: problems_deps,
)
