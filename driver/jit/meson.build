backend_sources += files('Executable.cpp', 'Isolate.cpp')
