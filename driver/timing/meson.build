backend_sources += files('Timing.cpp', 'Work.cpp')
