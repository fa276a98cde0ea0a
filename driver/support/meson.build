engine_sources += files('Files.cpp', 'Json.cpp', 'Limits.cpp', 'ParameterFile.cpp',
  'Progress.cpp', 'Suggest.cpp', 'Target.cpp', 'Toolchain.cpp')
