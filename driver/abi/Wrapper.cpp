#include "abi/Wrapper.h"

#include "abi/CpuCheck.h"
#include "abi/Failures.h"
#include "abi/Runtime.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace whittle;
using Kind = Parameter::Kind;

namespace {

/// Builds the function that checks a C caller's sizes and then runs the lowered body.
class CheckedFunction {
public:
  CheckedFunction(Module &module, const Signature &signature)
      : module(module), signature(signature), builder(module.getContext()) {}

  /// `shapes` is the checked function that gives the sizes of the dynamic results, if any.
  Function *build(Function *shapes);

private:
  void declare();
  void require(Value *condition);
  void describeBuffer(const Parameter &parameter, Value *data, ArrayRef<Value *> &dynamicSizes);
  SmallVector<Value *> findResultSizes(Function *shapes, ArrayRef<Value *> arguments);
  bool callBody();

  Module &module;
  const Signature &signature;
  IRBuilder<> builder;
  Function *function = nullptr;
  BasicBlock *badSizes = nullptr;
  SmallVector<Value *> expanded; ///< The body's operands, with a whole descriptor for each buffer.
  SmallVector<Value *> bare;     ///< The same with only a pointer for each.
};

} // namespace

static std::string getCheckedName(const Signature &signature) {
  return "checked." + signature.name;
}

std::string whittle::getPackedName(const Signature &signature) {
  return "packed." + signature.name;
}

void CheckedFunction::declare() {
  SmallVector<Type *> types;
  SmallVector<unsigned> unaliased;
  auto addPointer = [&](bool mayAlias) {
    if (!mayAlias)
      unaliased.push_back(types.size());
    types.push_back(builder.getPtrTy());
  };
  for (const Parameter &argument : signature.arguments) {
    const ElementType &element = argument.type.element;
    if (argument.kind != Kind::Scalar)
      addPointer(argument.kind == Kind::MemRef);
    else if (element.type.isF32() || element.type.isF64())
      types.push_back(element.type.isF32() ? builder.getFloatTy() : builder.getDoubleTy());
    else
      types.push_back(builder.getIntNTy(8 * element.bytes()));
    types.append(argument.numDynamicSizes(), builder.getInt64Ty());
  }
  for (size_t count = signature.results.size(); count--;)
    addPointer(/*mayAlias=*/false);

  function = Function::Create(FunctionType::get(builder.getVoidTy(), types, false),
                              GlobalValue::InternalLinkage, getCheckedName(signature), module);
  // Inlining would weaken `noalias` to metadata.
  function->addFnAttr(Attribute::NoInline);
  for (unsigned number : unaliased)
    function->addParamAttr(number, Attribute::NoAlias);
}

void CheckedFunction::require(Value *condition) {
  auto *next = BasicBlock::Create(module.getContext(), "", function);
  builder.CreateCondBr(condition, next, badSizes);
  builder.SetInsertPoint(next);
}

/// Takes the sizes that it needs from the front of `dynamicSizes`.
void CheckedFunction::describeBuffer(const Parameter &parameter, Value *data,
                                     ArrayRef<Value *> &dynamicSizes) {
  SmallVector<Value *> sizes;
  for (int64_t size : parameter.type.shape)
    sizes.push_back(mlir::ShapedType::isDynamic(size) ? dynamicSizes.consume_front()
                                                      : builder.getInt64(size));
  SmallVector<Value *> strides(sizes.size());
  Value *count = builder.getInt64(1);
  for (size_t dim = sizes.size(); dim--;) {
    strides[dim] = count;
    if (isa<Constant>(count) && isa<Constant>(sizes[dim])) {
      count = builder.CreateMul(count, sizes[dim]);
      continue;
    }
    require(builder.CreateIsNotNeg(sizes[dim]));
    Value *product =
        builder.CreateBinaryIntrinsic(Intrinsic::smul_with_overflow, count, sizes[dim]);
    require(builder.CreateNot(builder.CreateExtractValue(product, 1)));
    count = builder.CreateExtractValue(product, 0);
  }
  require(builder.CreateICmpSLE(count, builder.getInt64(maxElements)));
  bare.push_back(data);
  append_values(expanded, data, data, builder.getInt64(0));
  append_range(expanded, sizes);
  append_range(expanded, strides);
}

SmallVector<Value *> CheckedFunction::findResultSizes(Function *shapes,
                                                      ArrayRef<Value *> arguments) {
  if (!shapes)
    return {};
  IRBuilder<> entry(&function->getEntryBlock(), function->getEntryBlock().begin());
  SmallVector<Value *> operands(arguments);
  for (unsigned count = signature.numDynamicResultSizes(); count--;)
    operands.push_back(entry.CreateAlloca(builder.getInt64Ty()));
  builder.CreateCall(shapes, operands);
  return map_to_vector(drop_begin(operands, arguments.size()), [&](Value *slot) -> Value * {
    return builder.CreateLoad(builder.getInt64Ty(), slot);
  });
}

bool CheckedFunction::callBody() {
  Function *body = module.getFunction(getInternalName(getBodyName(signature.name)));
  if (!body)
    return false;
  SmallVector<Value *> &operands = body->arg_size() == bare.size() ? bare : expanded;
  if (body->arg_size() != operands.size())
    return false;
  for (auto [operand, parameter] : zip(operands, body->args())) {
    Type *type = parameter.getType();
    if (operand->getType()->isIntegerTy() && (type->isIntegerTy() || type->isFloatingPointTy()))
      operand = builder.CreateBitCast(
          builder.CreateZExtOrTrunc(operand, builder.getIntNTy(type->getScalarSizeInBits())), type);
    if (operand->getType() != type)
      return false;
  }
  body->removeFnAttr(Attribute::NoInline);
  body->addFnAttr(Attribute::AlwaysInline);
  builder.CreateCall(body, operands);
  return true;
}

Function *CheckedFunction::build(Function *shapes) {
  declare();
  auto *entry = BasicBlock::Create(module.getContext(), "", function);
  badSizes = BasicBlock::Create(module.getContext(), "bad_sizes", function);
  builder.SetInsertPoint(badSizes);
  emitFailure(builder, BadSizes);
  builder.SetInsertPoint(entry);

  SmallVector<Value *> parameters(make_pointer_range(function->args()));
  ArrayRef<Value *> rest = parameters;
  for (const Parameter &argument : signature.arguments) {
    Value *first = rest.consume_front();
    if (argument.kind != Kind::Scalar) {
      describeBuffer(argument, first, rest);
      continue;
    }
    bare.push_back(first);
    expanded.push_back(first);
  }
  SmallVector<Value *> resultSizes =
      findResultSizes(shapes, ArrayRef(parameters).drop_back(rest.size()));
  ArrayRef<Value *> unusedSizes = resultSizes;
  for (auto [result, data] : zip(signature.results, rest))
    describeBuffer(result, data, unusedSizes);
  if (!callBody()) {
    mlir::emitError(signature.location)
        << "the script removed '" << signature.name << "' or changed its parameters";
    return nullptr;
  }
  builder.CreateRetVoid();
  return function;
}

/// Returns the signatures of all the checked functions, each of which now takes a record.
static std::optional<std::vector<Signature>> addCheckedFunctions(Module &module,
                                                                 ArrayRef<Signature> exports) {
  std::vector<Signature> all;
  for (const Signature &signature : exports) {
    Function *shapes = nullptr;
    if (signature.numDynamicResultSizes()) {
      shapes = CheckedFunction(module, all.emplace_back(signature.shapes())).build(nullptr);
      if (!shapes)
        return std::nullopt;
    }
    if (!CheckedFunction(module, all.emplace_back(signature)).build(shapes))
      return std::nullopt;
  }
  propagateFailures(module);
  return all;
}

static void emitReturnStatus(IRBuilder<> &builder, Value *record) {
  builder.CreateRet(emitRuntimeCall(builder, runtime::status, builder.getInt32Ty(), record));
}

mlir::LogicalResult whittle::addCFunctions(Module &module, ArrayRef<Signature> exports,
                                           StringRef prefix, const Target &target) {
  auto all = addCheckedFunctions(module, exports);
  if (!all)
    return mlir::failure();
  IRBuilder<> builder(module.getContext());
  Function *cpuFits = addCpuCheck(module, target);
  for (const Signature &signature : *all) {
    std::string symbol = signature.symbol(prefix);
    if (module.getNamedValue(symbol) || isProvided(symbol))
      return mlir::emitError(signature.location)
             << "'" << signature.name << "' would get the C name '" << symbol
             << "', which is taken; rename it or use another --prefix";
    Function *checked = module.getFunction(getCheckedName(signature));
    Function *function =
        Function::Create(FunctionType::get(builder.getInt32Ty(),
                                           checked->getFunctionType()->params().drop_back(), false),
                         GlobalValue::ExternalLinkage, symbol, module);
    useBaselineCpu(*function, target);
    auto addBlock = [&] { return BasicBlock::Create(module.getContext(), "", function); };
    BasicBlock *entry = addBlock(), *call = addBlock(), *refuse = addBlock();
    builder.SetInsertPoint(entry);
    builder.CreateCondBr(builder.CreateCall(cpuFits), call, refuse);
    builder.SetInsertPoint(refuse);
    builder.CreateRet(ConstantInt::getSigned(builder.getInt32Ty(), WrongCpu));
    builder.SetInsertPoint(call);
    SmallVector<Value *> arguments(make_pointer_range(function->args()));
    emitReturnStatus(builder, emitRecordedCall(builder, checked, arguments));
  }
  linkRuntime(module);
  return mlir::success();
}

mlir::LogicalResult whittle::addPackedFunctions(Module &module, ArrayRef<Signature> exports) {
  auto all = addCheckedFunctions(module, exports);
  if (!all)
    return mlir::failure();
  IRBuilder<> builder(module.getContext());
  auto *type =
      FunctionType::get(builder.getInt32Ty(), {builder.getPtrTy(), builder.getPtrTy()}, false);
  for (const Signature &signature : *all) {
    Function *checked = module.getFunction(getCheckedName(signature));
    Function *function =
        Function::Create(type, GlobalValue::ExternalLinkage, getPackedName(signature), module);
    builder.SetInsertPoint(BasicBlock::Create(module.getContext(), "", function));
    SmallVector<Value *> arguments;
    for (Type *parameter : checked->getFunctionType()->params().drop_back())
      arguments.push_back(builder.CreateLoad(
          parameter,
          builder.CreateConstGEP1_64(builder.getInt64Ty(), function->getArg(0), arguments.size())));
    Value *record = emitRecordedCall(builder, checked, arguments);
    builder.CreateStore(emitRuntimeCall(builder, runtime::peak, builder.getInt64Ty(), record),
                        function->getArg(1));
    emitReturnStatus(builder, record);
  }
  linkRuntime(module);
  return mlir::success();
}
