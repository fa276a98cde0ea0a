program_sources += files('Annotations.cpp', 'Bench.cpp', 'Blame.cpp', 'Cases.cpp', 'Circuit.cpp',
  'Comparison.cpp', 'Compute.cpp', 'Draft.cpp', 'Examples.cpp', 'Execution.cpp', 'Finding.cpp',
  'Float.cpp', 'FloatOps.cpp', 'Instances.cpp', 'IntegerOps.cpp', 'Meaning.cpp', 'Refinement.cpp',
  'Report.cpp', 'Scalar.cpp', 'Search.cpp', 'Solver.cpp', 'VectorOps.cpp', 'Verify.cpp',
  'Vocabulary.cpp', 'Workers.cpp', 'ControlOps.cpp', 'LinalgOps.cpp', 'Memory.cpp', 'OwnOps.cpp', 'ShapeOps.cpp')
