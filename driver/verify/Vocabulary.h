// What programs for a rule are made of: the usual types, ops and attributes, and its own literals.
#pragma once

#include "rules/Rule.h"

namespace whittle::verifier {

/// Loads the dialects that programs for a rule may use.
void loadDialects(mlir::MLIRContext &context);

struct Vocabulary {
  Vocabulary(const Rule &rule, RuleEngine &engine);

  /// Candidate `index` of `constantCount()`. It means the same for all types: 1, the largest, ...
  mlir::TypedAttr constant(mlir::Type type, unsigned index) const;
  unsigned constantCount() const;

  // Each list starts with the plainest.
  llvm::SetVector<mlir::Type> elements;
  llvm::SetVector<mlir::Type> shapes; ///< As types of i1.
  llvm::SetVector<mlir::OperationName> ops;
  std::vector<mlir::OperationName> structuredOps;
  /// The element types and the possible sizes among the rule's literals.
  std::vector<mlir::Type> ownElements;
  std::vector<int64_t> lengths;
  bool looksBehind = false;  ///< Whether a guard may ask what makes or uses a value.
  bool looksOutward = false; ///< Whether one asks what op lies around another.
  /// The values of an attribute, by its name. Null leaves it out.
  llvm::StringMap<llvm::SetVector<mlir::Attribute>> attributes;
  /// What a guard may want to find behind a value: the ops that the rule names, and those that its
  /// predicates match.
  llvm::SetVector<mlir::OperationName> namedOps;
  llvm::SetVector<mlir::Operation *> patterns;
  /// Whether the rule cannot see what a constant holds, so that any one stands for all.
  bool isBlind() const { return !inspectsValues && !(bindsConstant && computesOnAttributes); }
  /// Whether all that it asks of a constant or a length is that it be one of some literals.
  bool isPinned() const { return !computesFreely && !(bindsConstant && computesOnAttributes); }
  /// Whether it speaks of `arith` or `math`, and not of loops and bodies.
  bool looksScalar() const { return namesArithmetic && !asksAboutRegions; }

private:
  void study(mlir::Operation *op, const Rule &rule);
  void gather(const Rule &rule, RuleEngine &engine);
  void gather(mlir::Attribute literal, const Rule &rule, RuleEngine &engine);
  void addShape(llvm::ArrayRef<int64_t> sizes);

  mlir::MLIRContext *context;
  bool inspectsValues = false, bindsConstant = false, computesOnAttributes = false;
  bool namesArithmetic = false, asksAboutRegions = false, computesFreely = false,
       readsWidth = false;
  std::vector<int64_t> limits; ///< The literals that `Lt` and `Le` are given.
  llvm::SetVector<mlir::Attribute> numbers;
  llvm::DenseSet<const Rule *> visited;
  std::vector<std::string> ruleNames;
};

} // namespace whittle::verifier
