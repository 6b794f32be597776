player_sources = files(
  'breakpoints.c',
  'conventions.c',
  'document.c',
  'errand.c',
  'facts.c',
  'findings.c',
  'json-line.c',
  'narration.c',
  'numbers.c',
  'options.c',
  'playback.c',
  'player.c',
  'posthoc.c',
  'pseudocode.c',
  'quiz.c',
  'quoting.c',
  'report.c',
  'roster.c',
  'run.c',
  'step-table.c',
  'trace.c',
)
player_deps = [audit_dep, script_dep, dependency('json-glib-1.0', version: '>= 1.6')]
player_dep = declare_dependency(
  link_with: static_library('player', player_sources, dependencies: player_deps),
  dependencies: player_deps,
)
