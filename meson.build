project('whittle', 'cpp',
  version: '0.1.0',
  meson_version: '>= 1.0',
  # LLVM's packages are built without assertions, and the link fails unless we match them.
  default_options: ['cpp_std=c++20', 'buildtype=custom', 'optimization=1', 'debug=false',
                    'cpp_eh=none', 'b_ndebug=true', 'warning_level=2'])

cpp = meson.get_compiler('cpp')
python = find_program('python3')
llvm_config = find_program('llvm-config-22')
llvm_include = run_command(llvm_config, '--includedir', check: true).stdout().strip()
llvm_lib = run_command(llvm_config, '--libdir', check: true).stdout().strip()
llvm_bin = run_command(llvm_config, '--bindir', check: true).stdout().strip()

add_project_arguments('-Wno-unused-parameter', '-Wno-missing-field-initializers',
  cpp.get_supported_arguments('-fpch-instantiate-templates'), language: 'cpp')
if cpp.get_id() == 'clang'
  # Without a timestamp, ccache can reuse the precompiled header.
  add_project_arguments('-Xclang', '-fno-pch-timestamp', language: 'cpp')
endif

mlir = declare_dependency(
  compile_args: ['-isystem', llvm_include],
  dependencies: [cpp.find_library('MLIR', dirs: llvm_lib), cpp.find_library('LLVM', dirs: llvm_lib)])

subdir('driver')
subdir('driver/packaging')
subdir('test')

# Editors look for this file at the top of the build folder.
configure_file(input: 'driver/packaging/pdll_compile_commands.yml.in',
  output: 'pdll_compile_commands.yml',
  configuration: {'catalog': meson.project_source_root(), 'mlir': llvm_include})
