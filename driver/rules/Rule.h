// A loaded PDLL pattern.
#pragma once

#include "catalog/Catalog.h"
#include "rules/Native.h"
#include "support/Options.h"

#include "mlir/Dialect/PDL/IR/PDLOps.h"

namespace whittle {

/// A pseudo-op of the match side: its first operand, which is known, must match its second.
constexpr llvm::StringLiteral isOpName = "whittle.is";
/// Creating the op `template.NAME` inlines the template `@NAME`.
constexpr llvm::StringLiteral templatePrefix = "template.";

/// One step of a match, after the root and what its operands lead to are bound.
struct Step {
  enum class Kind : uint8_t {
    Call,  ///< `op` is a constraint.
    Is,    ///< `op` is a `whittle.is`.
    Users, ///< `op` is an op to look for among the users of `through`.
  };
  Kind kind;
  mlir::Operation *op;
  mlir::Value through;
  // Of a call, what is the same in every match.
  bool bindsOp = false, isNegated = false;
  llvm::SmallVector<Item, 0> literals; ///< One for each argument, and empty for a variable.
};

struct Rule {
  std::string name;
  const SourceFile *file = nullptr; ///< Where it is written.
  unsigned line = 0;
  std::string comment; ///< The comment above it, without the slashes.
  Numerics numerics = Numerics::Strict;
  /// A predicate calls `matchOnly`. Other rules and scripts ask whether it matches; it never fires.
  bool isPredicate = false;
  std::vector<std::string> parameters; ///< Those that it reads.

  mlir::pdl::PatternOp pattern;
  mlir::pdl::OperationOp root;
  std::optional<mlir::OperationName> rootName;
  std::vector<Step> steps;
  llvm::DenseMap<mlir::Operation *, const Native *> natives;
  llvm::DenseMap<mlir::Attribute, Rule *> predicates; ///< Those that it has asked about so far.

  bool disabled = false;
  bool explained = false;
  uint64_t tried = 0;
  uint64_t fired = 0;

  /// The comment's first sentence.
  std::string summary() const;
  /// "file:line".
  std::string where() const { return file->origin + ":" + std::to_string(line); }
};

/// Parses quoted literals, and checks ops, attributes and natives. Fills in `natives`,
/// `numerics` and `isPredicate`.
mlir::LogicalResult lint(Rule &rule, const NativeTable &natives);

/// Fills in `root`, `rootName` and `steps`, and checks that every variable gets bound.
mlir::LogicalResult plan(Rule &rule);

/// Reports an op name that no dialect has, with the nearest one.
mlir::LogicalResult checkOpName(llvm::StringRef name, mlir::Location loc);

} // namespace whittle
