backend_sources += files('CpuCheck.cpp', 'Export.cpp', 'Failures.cpp', 'Header.cpp', 'Interface.cpp',
  'Lower.cpp', 'Runtime.cpp', 'Shapes.cpp', 'Signature.cpp', 'Wrapper.cpp')
