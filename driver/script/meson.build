foreach kind, suffix : {'op-decls': 'h', 'op-defs': 'cpp'}
  generated += custom_target(input: 'TransformOps.td', output: 'TransformOps.' + suffix + '.inc',
    depfile: 'TransformOps.' + suffix + '.d', command: tblgen_command + ['-gen-' + kind])
endforeach
engine_sources += files('Graphs.cpp', 'Guard.cpp', 'KernelOps.cpp', 'RegionOps.cpp', 'Retype.cpp', 'Script.cpp',
  'TransformOps.cpp')
