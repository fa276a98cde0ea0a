catalog_sources = files('Catalog.cpp', 'Pdll.cpp', 'PdllText.cpp')
engine_sources += catalog_sources
embed_sources = catalog_sources + files('Embed.cpp', '../support/Files.cpp', '../support/Limits.cpp',
  '../support/Toolchain.cpp')
