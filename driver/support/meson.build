sources += files('Files.cpp', 'Limits.cpp', 'Suggest.cpp', 'Target.cpp')
