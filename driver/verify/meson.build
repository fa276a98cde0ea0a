program_sources += files('Annotations.cpp', 'Bench.cpp', 'Blame.cpp', 'Cases.cpp', 'Check.cpp',
  'Circuit.cpp', 'Comparison.cpp', 'Compute.cpp', 'ControlOps.cpp', 'Draft.cpp', 'Examples.cpp',
  'Execution.cpp', 'Finding.cpp', 'Float.cpp', 'FloatOps.cpp', 'ImportedOps.cpp', 'Instances.cpp',
  'IntegerOps.cpp', 'LinalgOps.cpp', 'Meaning.cpp', 'Memory.cpp', 'OwnOps.cpp', 'Refinement.cpp',
  'Report.cpp', 'Scalar.cpp', 'Search.cpp', 'ShapeOps.cpp', 'Solver.cpp', 'SolverTest.cpp',
  'VectorOps.cpp', 'Verify.cpp', 'Vocabulary.cpp', 'Workers.cpp', 'X86Intrinsics.cpp')
