backend_sources += files('Elements.cpp', 'Evaluate.cpp', 'Format.cpp', 'Named.cpp', 'Recipe.cpp')
