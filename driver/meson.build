tblgen_command = [find_program(llvm_bin / 'mlir-tblgen'), '-I', llvm_include, '@INPUT@',
                  '-o', '@OUTPUT@', '-d', '@DEPFILE@', '--write-if-changed']
generated = []
engine_sources = []
backend_sources = []
program_sources = []

configure_file(output: 'Config.h', configuration: {
  'WHITTLE_VERSION': '"' + meson.project_version() + '"',
  'WHITTLE_LLVM_BIN': '"' + llvm_bin + '"',
  'WHITTLE_LLVM_INCLUDE': '"' + llvm_include + '"',
  'WHITTLE_LLVM_LIB': '"' + llvm_lib + '"',
})

# Includes point up this list. The engine applies rules and scripts to IR.
subdir('support')
subdir('numeric')
subdir('dialect')
subdir('catalog')
subdir('rules')
subdir('natives')
subdir('script')
subdir('session')
# The back end makes code of the result, and runs it.
subdir('values')
subdir('abi')
subdir('backend')
subdir('jit')
subdir('timing')
subdir('tuning')
subdir('constants')
subdir('graph')
# The program.
subdir('verify')
subdir('commands')

# The build compiles the catalog with the same code that compiles a user's files.
embed = executable('whittle-embed', embed_sources, dependencies: mlir)
built_in = custom_target(output: 'BuiltIn.cpp', build_always_stale: true,
  command: [embed, meson.project_source_root(), '@PRIVATE_DIR@', '@OUTPUT@'])

engine = static_library('whittle-engine', engine_sources, generated, built_in,
  cpp_pch: 'pch/Upstream.h', dependencies: mlir)
backend = static_library('whittle-backend', backend_sources, generated,
  cpp_pch: 'pch/Upstream.h', dependencies: mlir, link_with: engine)

whittle = executable('whittle', program_sources, generated, 'main.cpp',
  cpp_pch: 'pch/Upstream.h', link_with: [backend, engine],
  dependencies: [mlir, cpp.find_library('z3')],
  # The wheel holds this very file, with LLVM's libraries in ../lib.
  build_rpath: '$ORIGIN/../lib', install: true, install_rpath: llvm_lib)

shared_module('WhittlePlugin', 'plugin/Plugin.cpp', generated, link_with: [backend, engine],
  dependencies: mlir, link_args: '-Wl,--no-undefined',
  install: true, install_dir: 'lib' / 'whittle', install_rpath: llvm_lib)
