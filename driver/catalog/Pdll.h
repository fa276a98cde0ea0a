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

  /// PDL text whose locations are in `unitName`s. Safe to call from several threads.
  llvm::Expected<std::string> compile(const PdllUnits &units) const;

private:
  llvm::ArrayRef<EmbeddedText> prebuilt;
  std::string cacheFolder;
};

/// Puts each file's own name in place of its `unitName`, escaped if `text` is MLIR.
std::string restoreNames(llvm::StringRef text, const PdllUnits &units, bool escape);

} // namespace whittle
