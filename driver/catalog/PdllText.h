// What is read from, or mended in, PDLL text before `mlir-pdll` sees it.
#pragma once

#include "catalog/Catalog.h"

namespace whittle {

/// Ends a name of the library that a user's file has taken for itself.
constexpr llvm::StringLiteral yieldedSuffix = "__shipped";

/// `mlir-pdll` knows only builtin attributes and types. Others travel through it as hex after this
/// prefix, in a string or a tensor's encoding, and the loader parses them.
constexpr llvm::StringLiteral literalPrefix = "whittle.literal:";

/// A rule file and all that it includes, ready to compile. Unit 0 is the file itself.
struct PdllUnits {
  std::vector<const SourceFile *> sources;
  std::vector<std::string> texts; ///< With includes renamed by `unitName`, and literals quoted.
  std::string key;                ///< A hash of all the texts.
};

std::string unitName(size_t index);

/// Reads each header once, however many files include it.
class PdllReader {
public:
  explicit PdllReader(Catalog &catalog) : catalog(catalog) {}
  llvm::Expected<PdllUnits> gatherUnits(const SourceFile &file);

private:
  /// A literal to quote, or an include.
  struct Edit {
    llvm::StringRef token;
    std::string quoted;
    const char *includeStart = nullptr;
  };
  llvm::Error scan(const SourceFile &file);
  llvm::Error gather(const SourceFile &file, PdllUnits &units);

  Catalog &catalog;
  std::map<const SourceFile *, std::vector<Edit>> edits;
};

/// The names of the patterns that a file defines, without compiling it.
std::vector<std::string> patternNames(const SourceFile &file);

} // namespace whittle
