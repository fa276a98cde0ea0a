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
  bool isShipped = false; ///< Whether it is one of ours, unchanged.
};

/// A built-in file that a user's has replaced stays under this folder. An older copy may lack a
/// rule, template, sequence or parameter that our other files need.
constexpr llvm::StringLiteral replacedFolder = "~replaced/";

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

  /// The files whose path starts and ends so, in order of path. Replaced files come last, if at
  /// all.
  std::vector<const SourceFile *> list(llvm::StringRef prefix, llvm::StringRef suffix,
                                       bool withReplaced = false) const;

  /// The file that messages call `origin`, if any.
  const SourceFile *withOrigin(llvm::StringRef origin) const;

  /// Whether a user's file has replaced one of ours.
  bool isChanged() const { return changed; }

  /// A file on disk: the catalog's own entry if it was overlaid from there, or else a loose file.
  llvm::Expected<const SourceFile *> open(llvm::StringRef diskPath);

  /// The file that `name` means in `from`: one beside it, or else one under `rewrites/`.
  /// Null if there is none.
  llvm::Expected<const SourceFile *> resolve(const SourceFile &from, llvm::StringRef name);

private:
  std::map<std::string, SourceFile, std::less<>> files;
  std::map<std::string, SourceFile> loose;
  bool changed = false;
};

} // namespace whittle
