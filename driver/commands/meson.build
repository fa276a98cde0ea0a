sources += files('Command.cpp', 'List.cpp', 'Opt.cpp')
sources += files('CallCommand.cpp', 'Compile.cpp', 'Run.cpp')
