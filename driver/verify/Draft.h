// Builds one program in the shape of a rule's match side.
#pragma once

#include "verify/Vocabulary.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace whittle::verifier {

/// Something that the match side leaves open.
struct Slot {
  enum class Kind : uint8_t {
    Type,
    Name,
    Origin, ///< What is behind a value: an argument, a constant, another value or an op.
    Constant,
    Lanes, ///< Which lanes of a constant differ from the others.
    Mode,  ///< A predicate or a rounding mode.
    // These seldom matter, so they are not tried with every mix of the others.
    Flags,
    Setting, ///< The shape, and whether inner values are used elsewhere.
  };
  uint64_t key;
  Kind kind;
  unsigned size;
};

/// What fills each slot, by its key. What is missing is 0.
using Choices = std::map<uint64_t, unsigned>;

struct Draft {
  mlir::OwningOpRef<mlir::func::FuncOp> function;
  mlir::Operation *root = nullptr;
  unsigned faults = 0; ///< How many ops are invalid. The function is complete only if none is.
  std::vector<Slot> slots;
  Choices choices; ///< Those that were used.
  /// Constants that stand for any value, and those that were picked from the vocabulary.
  std::vector<mlir::TypedAttr> unknowns;
  std::vector<std::pair<uint64_t, mlir::TypedAttr>> picked;
  bool hasUnequalLanes = false;
};

/// An op's result type, a colon and its operand types, or nothing if it cannot be drafted.
/// `r` is the result's type and `e` its element; `a` and `b` are any others and `c` is i1, in the
/// result's shape.
llvm::StringRef formOf(mlir::OperationName op);

/// Whether the ops of the match side are all of kinds that can be drafted.
bool canDraft(const Rule &rule);

/// `marks` picks among the sets of bits that mark unknown constants.
Draft draft(const Rule &rule, const Vocabulary &vocabulary, const Choices &choices,
            unsigned marks = 0);

} // namespace whittle::verifier
