program_sources += files('BenchCommand.cpp', 'CallCommand.cpp', 'Command.cpp',
  'CompileCommand.cpp', 'ExplainCommand.cpp', 'KernelTable.cpp',
  'ListCommand.cpp', 'OptCommand.cpp', 'RunCommand.cpp', 'TuneCommand.cpp',
  'VerifyCommand.cpp')
