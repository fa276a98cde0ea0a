// The function that tells a caller how large dynamic results will be.
#include "abi/Lower.h"
#include "session/Session.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;
using namespace whittle;

static void returnSizes(func::FuncOp function, unsigned count) {
  OpBuilder builder(function);
  for (auto exit : function.getOps<func::ReturnOp>()) {
    builder.setInsertionPoint(exit);
    SmallVector<Value> sizes;
    for (Value result : exit.getOperands()) {
      auto type = dyn_cast<ShapedType>(result.getType());
      for (int64_t dim = 0; type && dim < type.getRank(); ++dim)
        if (type.isDynamicDim(dim))
          sizes.push_back(isa<RankedTensorType>(type)
                              ? Value(tensor::DimOp::create(builder, exit.getLoc(), result, dim))
                              : memref::DimOp::create(builder, exit.getLoc(), result, dim));
    }
    exit->setOperands(sizes);
  }
  function.removeResAttrsAttr();
  function.setFunctionType(builder.getFunctionType(
      function.getArgumentTypes(), SmallVector<Type>(count, builder.getIndexType())));
}

/// Erases all that the sizes and the control flow do not need, side effects included.
static void keepOnlySizes(func::FuncOp function) {
  SetVector<Operation *> needed;
  for (Block &block : function)
    needed.insert(block.getTerminator());
  for (size_t next = 0; next < needed.size(); ++next)
    needed[next]->walk([&](Operation *op) {
      for (Value operand : op->getOperands())
        if (Operation *producer = operand.getDefiningOp();
            producer && producer->getParentOp() == function)
          needed.insert(producer);
    });
  for (Operation &op : llvm::make_early_inc_range(function.getOps()))
    if (!needed.contains(&op)) {
      op.dropAllDefinedValueUses();
      op.erase();
    }
}

/// An op that looks at data, and not only at sizes and scalars.
static Operation *findDataUse(func::FuncOp function) {
  for (BlockArgument argument : function.getArguments())
    if (isa<ShapedType>(argument.getType()))
      for (Operation *user : argument.getUsers())
        if (!isa<tensor::DimOp, memref::DimOp>(user))
          return user;
  for (Operation &op : function.getOps())
    if (!op.hasTrait<OpTrait::IsTerminator>() && !isMemoryEffectFree(&op))
      return &op;
  return nullptr;
}

LogicalResult whittle::addShapesFunction(Session &session, ModuleOp program,
                                         const Signature &signature) {
  std::string name = signature.shapes().name;
  if (Operation *taken = program.lookupSymbol(name))
    return emitError(taken->getLoc())
           << "the name '" << name << "' is needed for the sizes of '" << signature.name << "'";
  program.getContext()->loadDialect<memref::MemRefDialect, tensor::TensorDialect>();
  OwningOpRef<ModuleOp> scratch = program.clone();
  for (auto other : scratch->getOps<func::FuncOp>())
    other.setPrivate();
  func::FuncOp function = scratch->lookupSymbol<func::FuncOp>(signature.name).clone();
  function.setName(name);
  function.setPublic();
  scratch->push_back(function);
  returnSizes(function, signature.numDynamicResultSizes());
  if (failed(session.runScript(*scratch, "shapes")))
    return failure();

  function = scratch->lookupSymbol<func::FuncOp>(name);
  keepOnlySizes(function);
  if (Operation *use = findDataUse(function))
    return emitError(use->getLoc())
           << "the shape of a result of '" << signature.name << "' depends on data, through '"
           << use->getName() << "'; it must follow from sizes and scalar arguments, so that the "
           << "caller can allocate it";
  function->moveBefore(program.getBody(), program.getBody()->end());
  return success();
}
