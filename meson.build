project('starstep', 'c',
  version: '1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  # c2x is C23, by the only name that Meson knows before 1.4.
  default_options: ['c_std=c2x', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.starstep.Starstep'
datadir = get_option('datadir')
gnome = import('gnome')
i18n = import('i18n')

cc = meson.get_compiler('c')
if cc.get_id() == 'gcc' and cc.version().version_compare('< @0@'.format(get_option('oldest_gcc')))
  error('Starstep needs GCC @0@, and this is @1@. Name a newer one in CC.'.format(get_option('oldest_gcc'), cc.version()))
endif

add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-DSTARSTEP_VERSION="@0@"'.format(meson.project_version()),
  '-DSTARSTEP_APP_ID="@0@"'.format(app_id),
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    # A state is read as words in one place and as bytes in another.
    '-fno-strict-aliasing',
    '-fno-math-errno',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
  ),
  language: 'c',
)

if get_option('fuzz')
  # GLib's containers call every destructor as a function of void *, which clang's check of function types forbids.
  add_project_arguments('-fsanitize=fuzzer-no-link', '-fno-sanitize=function', language: 'c')
endif

subdir('resources')
subdir('src')

# Declared here so that both programs land at the top of the build folder.
starstep = executable('starstep', app_main, dependencies: app_dep, install: true)
starstep_cli = executable('starstep-cli', cli_sources, dependencies: draw_dep, install: true)

subdir('resources/help')

if get_option('tests')
  subdir('tests')
endif
if get_option('fuzz')
  subdir('tests/fuzz')
endif
