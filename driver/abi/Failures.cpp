#include "abi/Failures.h"

#include "abi/Runtime.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace whittle;

/// `__kmpc_fork_call(location, count, region, captures...)`
static constexpr unsigned forkCountOperand = 1, forkRegionOperand = 2;

CallInst *whittle::emitRuntimeCall(IRBuilder<> &builder, StringRef name, Type *result,
                                   ArrayRef<Value *> arguments) {
  auto types = map_to_vector(arguments, [](Value *value) { return value->getType(); });
  Module *module = builder.GetInsertBlock()->getModule();
  return builder.CreateCall(
      module->getOrInsertFunction(name, FunctionType::get(result, types, false)), arguments);
}

void whittle::emitFailure(IRBuilder<> &builder, unsigned status) {
  emitRuntimeCall(builder, runtime::fail, builder.getVoidTy(), builder.getInt32(status));
  builder.CreateUnreachable();
}

Value *whittle::emitRecordedCall(IRBuilder<> &builder, Function *callee,
                                 ArrayRef<Value *> arguments) {
  BasicBlock &entry = builder.GetInsertBlock()->getParent()->getEntryBlock();
  Value *record = IRBuilder<>(&entry, entry.begin())
                      .CreateAlloca(ArrayType::get(builder.getInt64Ty(), runtime::recordWords));
  emitRuntimeCall(builder, runtime::begin, builder.getVoidTy(), record);
  SmallVector<Value *> operands(arguments);
  if (callee->arg_size() > operands.size())
    operands.push_back(record);
  builder.CreateCall(callee, operands);
  emitRuntimeCall(builder, runtime::end, builder.getVoidTy(), record);
  return record;
}

static StringRef getCalleeName(const Value *value) {
  const auto *call = dyn_cast<CallInst>(value);
  return call && call->getCalledFunction() ? call->getCalledFunction()->getName() : "";
}

static bool isFork(const Value *value) { return getCalleeName(value) == "__kmpc_fork_call"; }

static SmallVector<CallInst *> getCalls(Function &function) {
  SmallVector<CallInst *> calls;
  for (Instruction &instruction : instructions(function))
    if (auto *call = dyn_cast<CallInst>(&instruction))
      calls.push_back(call);
  return calls;
}

static SetVector<Function *> findFallible(Module &module) {
  SetVector<Function *> fallible;
  for (auto [name, tracked] : {std::pair<StringRef, StringRef>{"malloc", runtime::malloc},
                               {"aligned_alloc", runtime::alignedAlloc},
                               {"free", runtime::free},
                               {runtime::fail, runtime::fail}})
    if (Function *function = module.getFunction(name)) {
      function->setName(tracked);
      fallible.insert(function);
    }
  // An indirect call always passes a record, so whatever it could reach takes one.
  for (Function &function : module) {
    bool isPointedTo = any_of(function.users(), [&](User *user) {
      return !isOpenMPFunction(getCalleeName(user)) && getCalleeName(user) != function.getName();
    });
    if (!function.isDeclaration() &&
        (isPointedTo || any_of(getCalls(function), std::mem_fn(&CallInst::isIndirectCall))))
      fallible.insert(&function);
  }
  for (size_t next = 0; next < fallible.size(); ++next)
    for (User *user : fallible[next]->users())
      if (auto *call = dyn_cast<CallInst>(user))
        fallible.insert(call->getFunction());
  return fallible;
}

static FunctionType *appendRecord(FunctionType *type) {
  SmallVector<Type *> parameters(type->params());
  parameters.push_back(PointerType::getUnqual(type->getContext()));
  return FunctionType::get(type->getReturnType(), parameters, type->isVarArg());
}

static Function *addRecordParameter(Function *old) {
  Function *function = Function::Create(appendRecord(old->getFunctionType()), old->getLinkage(), "",
                                        old->getParent());
  function->takeName(old);
  function->setAttributes(old->getAttributes());
  function->splice(function->begin(), old);
  for (auto [from, to] : zip(old->args(), function->args()))
    from.replaceAllUsesWith(&to);
  old->replaceAllUsesWith(function);
  old->eraseFromParent();
  return function;
}

static bool isLastAction(Instruction *instruction) {
  Instruction *next = instruction->getNextNode();
  while (next->isLifetimeStartOrEnd() || isa<BranchInst>(next)) {
    if (!isa<BranchInst>(next)) {
      next = next->getNextNode();
      continue;
    }
    BasicBlock *successor = next->getParent()->getSingleSuccessor();
    if (!successor || !successor->getSinglePredecessor())
      return false;
    next = &successor->front();
  }
  return isa<ReturnInst>(next);
}

/// Whether a thread can leave a parallel region early without another waiting for it for ever.
/// Drops the barrier that ends a region, as the join is one too.
static bool allowEarlyExit(Function &region) {
  bool waits = false;
  for (CallInst *call : getCalls(region)) {
    StringRef callee = getCalleeName(call);
    if (callee == "__kmpc_barrier" && isLastAction(call))
      call->eraseFromParent();
    else
      waits |= callee == "__kmpc_barrier" || callee.starts_with("__kmpc_reduce");
  }
  return !waits;
}

/// Gives each thread of a parallel region its own record, which it reports to the parent's.
static Function *makeThreadEntry(Function *region) {
  Function *entry = Function::Create(region->getFunctionType(), GlobalValue::InternalLinkage,
                                     region->getName() + ".thread", region->getParent());
  IRBuilder<> builder(BasicBlock::Create(entry->getContext(), "", entry));
  SmallVector<Value *> arguments(make_pointer_range(entry->args()));
  Value *parent = arguments.pop_back_val();
  Value *record = emitRecordedCall(builder, region, arguments);
  emitRuntimeCall(builder, runtime::report, builder.getVoidTy(), {parent, record});
  Instruction *exit = builder.CreateRetVoid();
  if (!allowEarlyExit(*region)) {
    builder.SetInsertPoint(exit);
    Value *status = emitRuntimeCall(builder, runtime::status, builder.getInt32Ty(), record);
    builder.SetInsertPoint(SplitBlockAndInsertIfThen(builder.CreateIsNotNull(status), exit, true));
    builder.CreateIntrinsic(Intrinsic::trap, {});
  }
  return entry;
}

static void passRecord(CallInst *call, Value *record) {
  IRBuilder<> builder(call);
  SmallVector<Value *> arguments(call->args());
  arguments.push_back(record);
  if (isFork(call)) {
    arguments[forkCountOperand] =
        builder.CreateAdd(arguments[forkCountOperand], builder.getInt32(1));
    arguments[forkRegionOperand] = makeThreadEntry(cast<Function>(arguments[forkRegionOperand]));
    builder.CreateCall(call->getCalledFunction(), arguments);
    emitRuntimeCall(builder, runtime::join, builder.getVoidTy(), record);
  } else {
    call->replaceAllUsesWith(builder.CreateCall(appendRecord(call->getFunctionType()),
                                                call->getCalledOperand(), arguments));
  }
  if (call->getCalledOperand()->getName() != runtime::free) {
    Value *status = emitRuntimeCall(builder, runtime::status, builder.getInt32Ty(), record);
    Instruction *end = SplitBlockAndInsertIfThen(builder.CreateIsNotNull(status), call, true);
    builder.SetInsertPoint(end);
    Type *result = builder.getCurrentFunctionReturnType();
    result->isVoidTy() ? builder.CreateRetVoid()
                       : builder.CreateRet(Constant::getNullValue(result));
    end->eraseFromParent();
  }
  call->eraseFromParent();
}

/// LLVM promotes only the allocas of the entry block, which the checks are about to split.
static void hoistAllocas(BasicBlock &entry) {
  for (Instruction &instruction : make_early_inc_range(entry))
    if (auto *alloca = dyn_cast<AllocaInst>(&instruction);
        alloca && alloca->isStaticAlloca() && alloca != &entry.front())
      alloca->moveBefore(entry.begin());
}

void whittle::propagateFailures(Module &module) {
  SetVector<Value *> fallible;
  for (Function *function : findFallible(module))
    fallible.insert(addRecordParameter(function));

  // Collected first, since the rewriting of a fork may erase calls.
  SmallVector<CallInst *> calls;
  for (Value *value : fallible) {
    auto *function = cast<Function>(value);
    if (function->isDeclaration())
      continue;
    hoistAllocas(function->getEntryBlock());
    for (CallInst *call : getCalls(*function))
      if (call->isIndirectCall() ||
          fallible.contains(isFork(call) ? call->getArgOperand(forkRegionOperand)
                                         : call->getCalledOperand()))
        calls.push_back(call);
  }
  // From the last, so that splitting a long block moves each instruction once.
  for (CallInst *call : reverse(calls))
    passRecord(call, std::prev(call->getFunction()->arg_end()));
}
