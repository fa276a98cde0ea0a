engine_sources += files('Session.cpp')
