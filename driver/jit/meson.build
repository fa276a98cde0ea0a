backend_sources += files('Emulator.cpp', 'Executable.cpp', 'Isolate.cpp')
