backend_sources += files('Backend.cpp', 'Blobs.cpp', 'Link.cpp', 'Teams.cpp', 'Translate.cpp', 'Versions.cpp', 'WeightsFile.cpp')
