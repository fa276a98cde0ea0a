# The binary embeds the catalog. Its sources are installed for users to read and copy.
root = meson.project_source_root()
data = get_option('datadir') / 'whittle'
install_subdir(root / 'rewrites', install_dir: data)
install_subdir(root / 'transform_scripts', install_dir: data)
install_subdir(root / 'docs', install_dir: get_option('datadir') / 'doc' / 'whittle',
  strip_directory: true, exclude_directories: ['examples/__pycache__'])
install_data(root / 'test/workloads/matvec_q4.mlir', install_dir: data / 'examples')

configure_file(input: 'pdll_compile_commands.yml.in', output: 'pdll_compile_commands.yml',
  configuration: {'catalog': get_option('prefix') / data, 'mlir': llvm_include},
  install_dir: data)
