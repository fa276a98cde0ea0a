sources += files('Command.cpp', 'List.cpp', 'Opt.cpp')
sources += files('Bench.cpp', 'CallCommand.cpp', 'Compile.cpp', 'Run.cpp', 'Tune.cpp')
