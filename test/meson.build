test('lit', find_program(meson.project_source_root() / 'dev'),
  args: ['test', '--no-build'],
  env: {'WHITTLE_BUILD': meson.project_build_root()},
  depends: whittle, timeout: 0, verbose: true)
