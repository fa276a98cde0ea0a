foreach name, file : {'AIEVec': 'AIEVec.td', 'SpvGraph': 'SpvGraph.td',
                      'TMTensor': 'TMTensor.td', 'Whittle': 'Whittle.td'}
  foreach kind, suffix : {'op-decls': 'Ops.h', 'op-defs': 'Ops.cpp',
                          'dialect-decls': 'Dialect.h', 'dialect-defs': 'Dialect.cpp'}
    generated += custom_target(input: file, output: name + suffix + '.inc',
      depfile: name + suffix + '.d', command: tblgen_command + ['-gen-' + kind])
  endforeach
endforeach
engine_sources += files('AIEVec.cpp', 'Registry.cpp', 'SpvGraph.cpp', 'TMTensor.cpp', 'Whittle.cpp')
