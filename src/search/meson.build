search_sources = files(
  'best-first-history.c',
  'best-first-open.c',
  'best-first.c',
  'calendar.c',
  'checkpoint.c',
  'depth-first-history.c',
  'depth-first.c',
  'dive.c',
  'flood.c',
  'heap.c',
  'memory.c',
  'options.c',
  'queue.c',
  'ranking.c',
  'search.c',
  'space.c',
  'state-set.c',
)
search_deps = [glib_dep]
search_dep = declare_dependency(
  link_with: static_library('search', search_sources, dependencies: search_deps),
  dependencies: search_deps,
)
