// What the catalog declares beside its rules: marks, and aliases for names of earlier releases.
#pragma once

#include "rules/Rule.h"
#include "support/Target.h"

#include "mlir/IR/BuiltinOps.h"

namespace whittle {

/// An attribute by which one rule tells a later one something. rewrites/lib/marks.mlir has the
/// fields.
struct Mark {
  llvm::StringRef type, until;
  mlir::ArrayAttr on;

  bool standsOn(mlir::Operation *op) const;
  bool admits(mlir::Attribute value) const;
};

class Declarations {
public:
  /// Reads them on the first call.
  mlir::LogicalResult load(Catalog &catalog, mlir::MLIRContext &context);

  const Mark *mark(llvm::StringRef name) const;
  /// The selectors that a selector of an earlier release stands for, besides itself.
  std::vector<std::string> aliasesOf(llvm::StringRef selector) const;

  // An unknown name is an error in a shipped file, and a warning in a user's.
  mlir::LogicalResult checkNames(Rule &rule, llvm::function_ref<bool(llvm::StringRef)> isPattern);
  mlir::LogicalResult checkMarks(mlir::Operation *instance, const SourceFile &file);
  mlir::LogicalResult checkFeature(llvm::StringRef name, const SourceFile *file,
                                   mlir::Location loc);

private:
  mlir::LogicalResult checkAttribute(llvm::StringRef name, std::optional<llvm::StringRef> opName,
                                     const SourceFile &file, mlir::Location loc);
  mlir::LogicalResult complain(const SourceFile *file, mlir::Location loc, const llvm::Twine &what);

  std::optional<bool> isLoaded;
  llvm::StringMap<Mark> marks;
  llvm::StringMap<mlir::ArrayAttr> selectors;
  llvm::StringSet<> otherAttributes, features;
  llvm::DenseSet<std::pair<mlir::Location, mlir::StringAttr>> said;
};

} // namespace whittle
