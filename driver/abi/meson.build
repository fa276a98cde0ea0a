backend_sources += files('Export.cpp', 'Failures.cpp', 'Header.cpp', 'Lower.cpp', 'Runtime.cpp',
  'Shapes.cpp', 'Signature.cpp', 'Wrapper.cpp')
