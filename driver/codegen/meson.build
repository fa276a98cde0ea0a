sources += files('Backend.cpp', 'Blobs.cpp', 'Executable.cpp', 'Export.cpp', 'Failures.cpp', 'Header.cpp',
  'Isolate.cpp', 'Link.cpp', 'Lower.cpp', 'Runtime.cpp', 'Search.cpp', 'Shapes.cpp',
  'Signature.cpp', 'Timing.cpp', 'Translate.cpp', 'Work.cpp', 'Wrapper.cpp')
