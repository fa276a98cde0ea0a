tblgen_command = [find_program(llvm_bin / 'mlir-tblgen'), '-I', llvm_include, '@INPUT@',
                  '-o', '@OUTPUT@', '-d', '@DEPFILE@', '--write-if-changed']
sources = []
dependencies = [mlir]

configure_file(output: 'Config.h', configuration: {
  'WHITTLE_VERSION': '"' + meson.project_version() + '"',
  'WHITTLE_LLVM_BIN': '"' + llvm_bin + '"',
  'WHITTLE_LLVM_INCLUDE': '"' + llvm_include + '"',
  'WHITTLE_LLVM_LIB': '"' + llvm_lib + '"',
})

# Includes point up this list.
subdir('support')
subdir('numeric')
subdir('values')
subdir('dialect')
subdir('catalog')
subdir('rules')
subdir('natives')
subdir('script')
subdir('session')
subdir('codegen')
subdir('constants')
subdir('verify')
subdir('commands')

# The build compiles the catalog with the same code that compiles a user's files.
embed = executable('whittle-embed', embed_sources, dependencies: mlir)
sources += custom_target(output: 'BuiltIn.cpp', build_always_stale: true,
  command: [embed, meson.project_source_root(), '@PRIVATE_DIR@', '@OUTPUT@'])

whittle = executable('whittle', sources, 'main.cpp',
  cpp_pch: 'pch/Upstream.h',
  dependencies: dependencies,
  install: true, install_rpath: llvm_lib)
