program_sources += files('Annotations.cpp', 'ArmIntrinsics.cpp', 'Bench.cpp', 'Blame.cpp',
  'Cases.cpp', 'Check.cpp', 'Circuit.cpp', 'Comparison.cpp', 'Compute.cpp', 'ControlOps.cpp',
  'Cycles.cpp', 'Draft.cpp', 'Examples.cpp', 'Execution.cpp', 'Finding.cpp', 'Firings.cpp',
  'Float.cpp', 'FloatOps.cpp', 'ImportedOps.cpp', 'Instances.cpp', 'IntegerOps.cpp',
  'Interpretation.cpp', 'Judge.cpp', 'LinalgOps.cpp', 'Meaning.cpp', 'Memory.cpp', 'OwnOps.cpp',
  'Prover.cpp', 'Refinement.cpp', 'Report.cpp', 'Scalar.cpp', 'Search.cpp', 'ShapeOps.cpp',
  'Sketch.cpp', 'SketchAround.cpp', 'SketchOps.cpp', 'Solver.cpp', 'SolverTest.cpp', 'Stages.cpp',
  'Terms.cpp', 'Variations.cpp', 'VectorOps.cpp', 'Verify.cpp', 'Vocabulary.cpp', 'Workers.cpp',
  'X86Intrinsics.cpp')
