sources += files('Backend.cpp', 'Executable.cpp', 'Export.cpp', 'Failures.cpp', 'Header.cpp',
  'Isolate.cpp', 'Link.cpp', 'Lower.cpp', 'Runtime.cpp', 'Shapes.cpp', 'Signature.cpp',
  'Translate.cpp', 'Wrapper.cpp')
