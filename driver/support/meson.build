sources += files('Files.cpp', 'Suggest.cpp', 'Target.cpp')
