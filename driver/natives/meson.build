sources += files('Attributes.cpp', 'Editing.cpp', 'Natives.cpp', 'Ops.cpp', 'Search.cpp', 'Types.cpp')
sources += files('Groups.cpp', 'Structured.cpp')
sources += files('Indexing.cpp', 'Ranges.cpp')
sources += files('Sizes.cpp')
