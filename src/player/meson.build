player_sources = files(
  'breakpoints.c',
  'conventions.c',
  'document.c',
  'facts.c',
  'findings.c',
  'json-line.c',
  'narration.c',
  'numbers.c',
  'options.c',
  'playback.c',
  'player.c',
  'report.c',
  'roster.c',
  'run.c',
  'trace.c',
)
player_deps = [audit_dep, script_dep, dependency('json-glib-1.0', version: '>= 1.6')]
player_dep = declare_dependency(
  link_with: static_library('player', player_sources, dependencies: player_deps),
  dependencies: player_deps,
)
