engine_sources += files('Declarations.cpp', 'Engine.cpp', 'Kernels.cpp', 'FixedPoint.cpp', 'Trust.cpp', 'Item.cpp', 'Library.cpp',
  'Lift.cpp', 'Lint.cpp', 'Match.cpp', 'Plan.cpp', 'Rewrite.cpp', 'Templates.cpp')
