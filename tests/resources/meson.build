test('resources/desktop-file', find_program('desktop-file-validate'), args: desktop_file)
test('resources/metainfo', find_program('appstreamcli'), args: ['validate', '--no-net', metainfo_file])
test('resources/test-installed', find_program('test-installed'), args: [meson.project_build_root(), meson.project_source_root()],
  depends: [starstep, starstep_cli, help_files, metainfo_file, mime_file, translations[0]], env: test_env, protocol: 'tap')
test('resources/test-languages', find_program('test-languages'), args: [meson.project_build_root(), meson.project_source_root()],
  depends: [starstep_cli, translations[0]], env: test_env, protocol: 'tap', timeout: 300)
