sources += files('FloatFormat.cpp')
