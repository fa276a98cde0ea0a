backend_sources += files('Array.cpp', 'Compare.cpp', 'Npy.cpp', 'Random.cpp', 'SafeTensors.cpp',
  'Tensor.cpp', 'Text.cpp', 'Values.cpp')
