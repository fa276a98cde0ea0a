sources += files('Files.cpp', 'Limits.cpp', 'Suggest.cpp', 'Target.cpp')
sources += files('Json.cpp', 'ParameterFile.cpp')
sources += files('Progress.cpp')
