// Compiles PDLL to PDL by running `mlir-pdll`, whose parser is in no library.
#pragma once

#include "catalog/PdllText.h"

namespace whittle {

class PdllCompiler {
public:
  /// Results are looked up in `prebuilt`, then in `cacheFolder` unless that is empty.
  PdllCompiler(llvm::ArrayRef<EmbeddedText> prebuilt, std::string cacheFolder)
      : prebuilt(prebuilt), cacheFolder(std::move(cacheFolder)) {}

  /// `WHITTLE_CACHE`, or else a folder in the user's cache.
  static std::string defaultCacheFolder();

  /// PDL bytecode whose locations are in `unitName`s. Safe to call from several threads.
  llvm::Expected<std::string> compile(const PdllUnits &units) const;

private:
  llvm::ArrayRef<EmbeddedText> prebuilt;
  std::string cacheFolder;
};

} // namespace whittle
