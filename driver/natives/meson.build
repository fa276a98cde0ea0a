engine_sources += files('Addresses.cpp', 'Analysis.cpp', 'Attributes.cpp', 'Calls.cpp',
  'Editing.cpp', 'Enumeration.cpp', 'Formats.cpp', 'Groups.cpp', 'Indexing.cpp', 'Iterations.cpp',
  'Lanes.cpp', 'Loops.cpp', 'Natives.cpp', 'Ops.cpp', 'Outlining.cpp', 'Pieces.cpp', 'Quantized.cpp',
  'Ranges.cpp', 'Retired.cpp', 'SizeSources.cpp', 'Sizes.cpp', 'Structured.cpp', 'Surroundings.cpp', 'Types.cpp')
