sources += files('Command.cpp', 'List.cpp', 'Opt.cpp', 'Verify.cpp')
sources += files('Bench.cpp', 'CallCommand.cpp', 'Compile.cpp', 'Run.cpp', 'Tune.cpp')
