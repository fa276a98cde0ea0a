sources += files('Session.cpp')
