audit_sources = files(
  'audit.c',
  'heat-map.c',
  'samples.c',
  'true-costs.c',
)
audit_dep = declare_dependency(
  link_with: static_library('audit', audit_sources, dependencies: problems_dep),
  dependencies: problems_dep,
)
