// Which of upstream's folders and patterns may run. transform_scripts/upstream/ says, and why.
#pragma once

#include "mlir/IR/PatternMatch.h"
#include "mlir/Rewrite/FrozenRewritePatternSet.h"

#include <map>

namespace whittle {

struct Rule;

class Trust {
public:
  struct Terms {
    Rule *unless = nullptr;   ///< A predicate for the ops that are not trusted after all.
    bool isEssential = false; ///< Whether it holds for `transform.whittle.plainly` too.
  };

  /// `name` is an op's, or `DIALECT.*`.
  mlir::LogicalResult addFolder(llvm::StringRef name, Terms terms, mlir::Location loc);
  /// `name` is `OWNER/CLASS`, for the op or the dialect that lists it as a canonicalization.
  void addPattern(llvm::StringRef name, mlir::Location loc);

  /// Null for an op whose folder is not trusted.
  const Terms *termsFor(mlir::OperationName name) const;
  /// Null, after an error, if upstream has no pattern of one of the names.
  const mlir::FrozenRewritePatternSet *patterns(mlir::MLIRContext &context);

private:
  llvm::StringMap<Terms> folders;
  std::map<std::string, std::map<std::string, mlir::LocationAttr>> namesByOwner;
  std::optional<mlir::FrozenRewritePatternSet> frozen;
};

/// A pattern's class, without namespaces and template arguments; `canonicalize` for a function.
llvm::StringRef classOf(const mlir::Pattern &pattern);

/// Calls the op's folder, and says whether anything changed.
bool fold(mlir::RewriterBase &rewriter, mlir::Operation *op);

} // namespace whittle
