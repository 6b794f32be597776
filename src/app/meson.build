app_sources = files(
  'card.c',
  'cases.c',
  'chooser.c',
  'compare-page.c',
  'dialogs.c',
  'examples.c',
  'export-dialog.c',
  'export-job.c',
  'fact-grid.c',
  'form.c',
  'lists-page.c',
  'magnifier.c',
  'model.c',
  'quiz-bar.c',
  'setup-page.c',
  'sidebar.c',
  'stage.c',
  'state-page.c',
  'tables-bar.c',
  'transport.c',
  'widgets.c',
  'window-actions.c',
  'window-files.c',
  'window-keys.c',
  'window-teaching.c',
  'window.c',
)
app_main = files('main.c')
app_deps = [draw_dep, dependency('gtk4', version: '>= 4.8'), dependency('libadwaita-1', version: '>= 1.2')]
# Linked whole, since nothing refers to the resources by name.
app_dep = declare_dependency(
  link_whole: static_library('app', app_sources, resources, dependencies: app_deps),
  dependencies: app_deps,
)
