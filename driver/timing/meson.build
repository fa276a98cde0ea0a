backend_sources += files('Profile.cpp', 'Timing.cpp', 'Work.cpp')
