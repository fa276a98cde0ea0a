backend_sources += files('Encode.cpp')
