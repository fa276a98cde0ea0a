// The text files that make up the optimiser: the built-in ones, overlaid by the user's.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace whittle {

struct SourceFile {
  std::string path;   ///< In the catalog, as `rewrites/prelude.pdll`; empty for a loose file.
  std::string origin; ///< What messages call it: the path on disk, or `path` if it is built in.
  std::string text;
};

struct EmbeddedText {
  std::string_view name;
  std::string_view text;
};

/// What the build put in the binary: the catalog's files by path, and their PDL by cache key.
llvm::ArrayRef<EmbeddedText> builtInFiles();
llvm::ArrayRef<EmbeddedText> builtInPdl();

class Catalog {
public:
  explicit Catalog(llvm::ArrayRef<EmbeddedText> builtIn);

  /// Adds a folder's `rewrites/` and `transform_scripts/`, replacing files of the same path.
  llvm::Error overlay(llvm::StringRef folder);

  const SourceFile *find(llvm::StringRef path) const;

  /// The files whose path starts and ends so, in order of path.
  std::vector<const SourceFile *> list(llvm::StringRef prefix, llvm::StringRef suffix) const;

  /// A file on disk: the catalog's own entry if it was overlaid from there, or else a loose file.
  llvm::Expected<const SourceFile *> open(llvm::StringRef diskPath);

  /// The file that `name` means in `from`: one beside it, or else one under `rewrites/`.
  /// Null if there is none.
  llvm::Expected<const SourceFile *> resolve(const SourceFile &from, llvm::StringRef name);

private:
  std::map<std::string, SourceFile, std::less<>> files;
  std::map<std::string, SourceFile> loose;
};

} // namespace whittle
