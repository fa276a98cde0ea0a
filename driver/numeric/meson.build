engine_sources += files('FloatFormat.cpp')
