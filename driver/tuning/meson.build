backend_sources += files('Tuner.cpp')
