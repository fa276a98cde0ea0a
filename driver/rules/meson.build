engine_sources += files('Engine.cpp', 'FixedPoint.cpp', 'Trust.cpp', 'Item.cpp', 'Library.cpp',
  'Lift.cpp', 'Lint.cpp', 'Match.cpp', 'Plan.cpp', 'Rewrite.cpp', 'Templates.cpp')
