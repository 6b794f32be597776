# Each layer is a static library that depends on just the layers below it.
glib_dep = declare_dependency(
  include_directories: include_directories('.'),
  dependencies: [dependency('glib-2.0', version: '>= 2.74'), cc.find_library('m', required: false)],
)

subdir('search')
subdir('problems')
subdir('script')
subdir('audit')
subdir('player')
subdir('draw')
subdir('cli')
subdir('app')
