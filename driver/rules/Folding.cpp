#include "rules/Folding.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

bool whittle::isSafeToFold(Operation *op) {
  StringRef dialect = op->getName().getDialectNamespace();
  // The compiler's libm need not agree with the code that we generate.
  if (dialect == "math")
    return false;
  // Upstream takes quantizing and dequantizing for inverses.
  if (dialect == "quant")
    return op->getName().stripDialect() == "scast";
  // Upstream takes (a - b) + b, a + 0, a * 1 and log(exp(a)) for a.
  if (dialect == "complex")
    return !llvm::is_contained<StringRef>({"add", "sub", "mul", "div", "exp", "log"},
                                          op->getName().stripDialect());
  if (dialect != "arith" || isa<arith::ConstantOp, arith::BitcastOp, arith::SelectOp>(op))
    return true;
  // Upstream merges a narrowing into the conversion before it, and so rounds once too seldom.
  if (isa<arith::TruncFOp, arith::ScalingExtFOp, arith::ScalingTruncFOp>(op))
    return false;
  // APFloat mishandles the corners of floats that IEEE 754 does not define.
  auto isExotic = [](Type type) {
    auto element = dyn_cast<FloatType>(getElementTypeOrSelf(type));
    return element && !element.isF16() && !element.isBF16() && !element.isF32() && !element.isF64();
  };
  return llvm::none_of(op->getOperandTypes(), isExotic) &&
         llvm::none_of(op->getResultTypes(), isExotic);
}

bool whittle::foldSafely(RewriterBase &rewriter, Operation *op) {
  SmallVector<OpFoldResult> folded;
  if (op->hasTrait<OpTrait::ConstantLike>() || !isSafeToFold(op) || failed(op->fold(folded)))
    return false;
  if (folded.empty()) {
    rewriter.modifyOpInPlace(op, [] {});
    return true;
  }
  rewriter.setInsertionPoint(op);
  SmallVector<Value> values;
  for (auto [result, type] : llvm::zip(folded, op->getResultTypes())) {
    if (auto value = dyn_cast<Value>(result)) {
      values.push_back(value);
      continue;
    }
    Operation *constant = op->getDialect()->materializeConstant(rewriter, cast<Attribute>(result),
                                                                type, op->getLoc());
    if (!constant)
      return false; // Constants made so far are dead, and are collected as such.
    values.push_back(constant->getResult(0));
  }
  rewriter.replaceOp(op, values);
  return true;
}

FrozenRewritePatternSet whittle::canonicalizationPatterns(MLIRContext &context) {
  RewritePatternSet patterns(&context);
  for (Dialect *dialect : context.getLoadedDialects())
    dialect->getCanonicalizationPatterns(patterns);
  for (RegisteredOperationName op : context.getRegisteredOperations())
    op.getCanonicalizationPatterns(patterns, &context);
  return patterns;
}
