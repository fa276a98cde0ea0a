#include "timing/Work.h"

#include "session/Session.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;
using namespace whittle;

static void fixShapes(func::FuncOp function, ArrayRef<Tensor> arguments) {
  function.getContext()->loadDialect<memref::MemRefDialect, tensor::TensorDialect>();
  OpBuilder builder = OpBuilder::atBlockBegin(&function.front());
  for (auto [argument, value] : llvm::zip(function.getArguments(), arguments)) {
    auto type = dyn_cast<ShapedType>(argument.getType());
    if (!type || type.hasStaticShape())
      continue;
    argument.setType(type.clone(value.shape()));
    Operation *cast =
        isa<MemRefType>(type)
            ? memref::CastOp::create(builder, argument.getLoc(), type, argument).getOperation()
            : tensor::CastOp::create(builder, argument.getLoc(), type, argument);
    argument.replaceAllUsesExcept(cast->getResult(0), cast);
  }
  function.setFunctionType(
      builder.getFunctionType(function.front().getArgumentTypes(), function.getResultTypes()));
}

/// NaN if it is not known.
static double countIterations(linalg::LinalgOp op) {
  double count = 1;
  for (int64_t length : op.getStaticLoopRanges())
    count *= ShapedType::isDynamic(length) ? NAN : double(length);
  for (auto loop = op->getParentOfType<LoopLikeOpInterface>(); loop;
       loop = loop->getParentOfType<LoopLikeOpInterface>()) {
    std::optional<APInt> trips = loop.getStaticTripCount();
    count *= trips ? trips->roundToDouble() : NAN;
  }
  return count;
}

/// Conversions do not count, and in a reduction neither does what only prepares one operand.
static double countArithmetic(linalg::LinalgOp op) {
  DenseSet<Value> onSum;
  for (BlockArgument sum : op.getRegionOutputArgs())
    onSum.insert(sum);
  DenseSet<Operation *> counted;
  auto count = [&](Operation *step) {
    if (step && step->getBlock() == op.getBlock() && step->getNumOperands() > 0 &&
        step->hasTrait<OpTrait::Elementwise>() && !isa<CastOpInterface>(step))
      counted.insert(step);
  };
  for (Operation &step : op.getBlock()->without_terminator()) {
    if (op.getNumReductionLoops() == 0) {
      count(&step);
    } else if (llvm::any_of(step.getOperands(), [&](Value v) { return onSum.contains(v); })) {
      for (Value result : step.getResults())
        onSum.insert(result);
      count(&step);
      for (Value term : step.getOperands())
        count(term.getDefiningOp());
    }
  }
  return counted.size();
}

std::optional<double> whittle::countOperations(Session &session, ModuleOp program,
                                               const Signature &signature,
                                               ArrayRef<Tensor> arguments) {
  // The count is an extra, and what is wrong with the program is for compiling it to say.
  ScopedDiagnosticHandler quiet(program.getContext(), [](Diagnostic &) {});
  OwningOpRef<ModuleOp> scratch = program.clone();
  auto function = scratch->lookupSymbol<func::FuncOp>(signature.name);
  function.setPublic();
  fixShapes(function, arguments);
  if (failed(session.runScript(*scratch, "shapes")))
    return std::nullopt;
  double reductions = 0, others = 0;
  function.walk([&](linalg::LinalgOp op) {
    if (double each = countArithmetic(op); each > 0)
      (op.getNumReductionLoops() ? reductions : others) += each * countIterations(op);
  });
  double total = reductions == 0 ? others : reductions;
  return total > 0 ? std::optional(total) : std::nullopt;
}
