script_sources = files(
  'command-estimator.c',
  'condition.c',
  'estimator.c',
  'lua-estimator.c',
  'sandbox.c',
  'user-space.c',
)
lua_dep = dependency('lua5.4', 'lua-5.4', 'lua', version: ['>= 5.4', '< 5.5'])
script_dep = declare_dependency(
  link_with: static_library('script', script_sources, dependencies: [problems_dep, lua_dep]),
  dependencies: problems_dep,
)
