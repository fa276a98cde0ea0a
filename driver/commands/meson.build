sources += files('Command.cpp', 'List.cpp', 'Opt.cpp')
