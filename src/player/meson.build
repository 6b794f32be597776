player_sources = files(
  'json-line.c',
  'narration.c',
  'numbers.c',
  'options.c',
  'player.c',
  'report.c',
  'run.c',
  'trace.c',
)
player_deps = [problems_dep, dependency('json-glib-1.0', version: '>= 1.6')]
player_dep = declare_dependency(
  link_with: static_library('player', player_sources, dependencies: player_deps),
  dependencies: player_deps,
)
