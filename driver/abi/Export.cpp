// The half of the ABI wrapper that a script must see, so that results are computed in place.
#include "abi/Lower.h"
#include "abi/Runtime.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using namespace whittle;
using Kind = Parameter::Kind;

/// LLVM packs a vector of `i1`, to which the ABI gives a byte each.
static bool isMask(const Parameter &parameter) {
  return parameter.kind == Kind::Vector && parameter.type.element.width == 1;
}

/// A quantized type crosses the ABI as the integers that store it.
static Type getStoredType(Type type) {
  return type.replace([](quant::QuantizedType quantized) { return quantized.getStorageType(); });
}

static Value reinterpret(ImplicitLocOpBuilder &builder, Value value, Type type) {
  return value.getType() == type ? value : quant::StorageCastOp::create(builder, type, value);
}

static MemRefType getBufferType(const Parameter &parameter, Type stored) {
  Type element = getElementTypeOrSelf(stored);
  return MemRefType::get(parameter.type.shape,
                         isMask(parameter) ? IntegerType::get(element.getContext(), 8) : element);
}

static SmallVector<Value> getOrigin(ImplicitLocOpBuilder &builder, const Parameter &parameter) {
  return SmallVector<Value>(parameter.type.shape.size(),
                            arith::ConstantIndexOp::create(builder, 0));
}

static Value readArgument(ImplicitLocOpBuilder &builder, const Parameter &parameter, Value buffer,
                          Type type) {
  if (parameter.kind == Kind::Tensor)
    return bufferization::ToTensorOp::create(builder, type, buffer, /*restrict=*/true,
                                             /*writable=*/false);
  Type element = getElementTypeOrSelf(buffer);
  Value padding = arith::ConstantOp::create(builder, builder.getZeroAttr(element));
  Value vector = vector::TransferReadOp::create(
      builder, VectorType::get(parameter.type.shape, element), buffer,
      getOrigin(builder, parameter), padding, SmallVector<bool>(parameter.type.shape.size(), true));
  return isMask(parameter) ? arith::TruncIOp::create(builder, type, vector) : vector;
}

static void writeResult(ImplicitLocOpBuilder &builder, const Parameter &parameter, Value value,
                        Value buffer) {
  switch (parameter.kind) {
  case Kind::Scalar:
    memref::StoreOp::create(builder, value, buffer, ValueRange());
    return;
  case Kind::Vector:
    if (isMask(parameter))
      value = arith::ExtUIOp::create(
          builder, VectorType::get(parameter.type.shape, builder.getI8Type()), value);
    vector::TransferWriteOp::create(builder, value, buffer, getOrigin(builder, parameter),
                                    SmallVector<bool>(parameter.type.shape.size(), true));
    return;
  case Kind::Tensor:
    bufferization::MaterializeInDestinationOp::create(builder, TypeRange(), value, buffer,
                                                      /*restrict=*/true, /*writable=*/true);
    return;
  case Kind::MemRef:
    memref::CopyOp::create(builder, value, buffer);
  }
}

/// Brings all returns to one, as a `restrict` buffer may be named only once.
static func::ReturnOp mergeReturns(func::FuncOp function) {
  auto returns = llvm::to_vector(function.getOps<func::ReturnOp>());
  if (returns.size() == 1)
    return returns.front();
  OpBuilder builder(function);
  Block *exit =
      builder.createBlock(&function.getBody(), function.end(), function.getResultTypes(),
                          SmallVector<Location>(function.getNumResults(), function.getLoc()));
  auto merged = func::ReturnOp::create(builder, function.getLoc(), exit->getArguments());
  for (func::ReturnOp op : returns) {
    builder.setInsertionPoint(op);
    cf::BranchOp::create(builder, op.getLoc(), exit, op.getOperands());
    op.erase();
  }
  return merged;
}

static void takeBuffers(func::FuncOp function, const Signature &signature) {
  Block &entry = function.front();
  auto builder = ImplicitLocOpBuilder::atBlockBegin(function.getLoc(), &entry);
  for (auto [parameter, argument] : llvm::zip(signature.arguments, entry.getArguments())) {
    if (parameter.kind == Kind::Scalar || parameter.kind == Kind::MemRef)
      continue;
    Type type = argument.getType();
    auto uses = llvm::to_vector(llvm::make_pointer_range(argument.getUses()));
    Type stored = getStoredType(type);
    argument.setType(getBufferType(parameter, stored));
    Value value = reinterpret(builder, readArgument(builder, parameter, argument, stored), type);
    for (OpOperand *use : uses)
      use->set(value);
  }

  func::ReturnOp exit = mergeReturns(function);
  builder.setInsertionPoint(exit);
  builder.setLoc(exit.getLoc());
  for (auto [parameter, value] : llvm::zip(signature.results, exit.getOperands())) {
    Type stored = getStoredType(value.getType());
    writeResult(builder, parameter, reinterpret(builder, value, stored),
                entry.addArgument(getBufferType(parameter, stored), function.getLoc()));
  }
  exit->setOperands({});

  function.removeArgAttrsAttr();
  function.removeResAttrsAttr();
  function->removeAttr("llvm.emit_c_interface");
  function.setFunctionType(builder.getFunctionType(entry.getArgumentTypes(), {}));
  function.setPublic();
}

void whittle::exportFunctions(ModuleOp program, ArrayRef<Signature> exports) {
  program.getContext()
      ->loadDialect<arith::ArithDialect, bufferization::BufferizationDialect,
                    cf::ControlFlowDialect, memref::MemRefDialect, vector::VectorDialect>();
  for (auto function : program.getOps<func::FuncOp>()) {
    function.setPrivate();
    auto name = StringAttr::get(program.getContext(), getBodyName(function.getName()));
    if (!function.isExternal() && name != function.getNameAttr() &&
        succeeded(SymbolTable::replaceAllSymbolUses(function, name, program)))
      function.setSymNameAttr(name);
  }

  // Callers within the program get a copy with the original signature.
  SymbolTable symbols(program);
  DenseSet<StringAttr> referenced;
  program.walk([&](Operation *op) {
    for (NamedAttribute attribute : op->getAttrs())
      if (auto reference = dyn_cast<FlatSymbolRefAttr>(attribute.getValue()))
        referenced.insert(reference.getAttr());
  });
  for (const Signature &signature : exports) {
    auto function = symbols.lookup<func::FuncOp>(getBodyName(signature.name));
    if (referenced.contains(function.getNameAttr()))
      (void)SymbolTable::replaceAllSymbolUses(function, symbols.insert(function.clone()), program);
  }
  for (const Signature &signature : exports)
    takeBuffers(symbols.lookup<func::FuncOp>(getBodyName(signature.name)), signature);
}
