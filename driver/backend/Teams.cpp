#include "backend/Teams.h"

#include "abi/Runtime.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace whittle;

constexpr StringLiteral forkName = "__kmpc_fork_call";

/// Tells the runtime when each thread starts and ends its share, and when the whole team is done.
static void timeTeam(CallInst *fork, Value *size) {
  Module &module = *fork->getModule();
  IRBuilder<> builder(fork->getNextNode());
  Type *none = builder.getVoidTy();
  FunctionCallee done =
      module.getOrInsertFunction(runtime::teamDone, none, builder.getPtrTy(), size->getType());
  builder.CreateCall(done, {fork->getArgOperand(0), size});

  // The region's second argument points to the thread's number in its team.
  auto *region = cast<Function>(fork->getArgOperand(2));
  FunctionCallee note =
      module.getOrInsertFunction(runtime::noteShare, none, builder.getPtrTy(), builder.getInt1Ty());
  auto noteBefore = [&](Instruction *place, bool ends) {
    IRBuilder<>(place).CreateCall(note, {region->getArg(1), builder.getInt1(ends)});
  };
  noteBefore(region->getEntryBlock().getTerminator(), /*ends=*/false);
  for (BasicBlock &block : *region)
    if (isa<ReturnInst>(block.getTerminator()))
      noteBefore(block.getTerminator(), /*ends=*/true);
}

/// Makes a plain fork of each that has an `if` clause, so that the driver knows only one kind.
/// Gives each one's condition.
static DenseMap<User *, Value *> takeConditions(Module &module) {
  DenseMap<User *, Value *> conditions;
  Function *conditional = module.getFunction("__kmpc_fork_call_if");
  if (!conditional)
    return conditions;
  // Both start with a location, the number of captures and the region.
  FunctionType *type = conditional->getFunctionType();
  FunctionCallee fork = module.getOrInsertFunction(
      forkName, FunctionType::get(type->getReturnType(), type->params().take_front(3), true));
  for (User *user : make_early_inc_range(conditional->users())) {
    auto *call = cast<CallInst>(user);
    IRBuilder<> builder(call);
    SmallVector<Value *> arguments(call->args());
    Value *holds = builder.CreateIsNotNull(arguments[3]);
    arguments.erase(&arguments[3]);
    arguments.truncate(3 + cast<ConstantInt>(arguments[1])->getZExtValue());
    conditions[builder.CreateCall(fork, arguments)] = holds;
    call->eraseFromParent();
  }
  conditional->eraseFromParent();
  return conditions;
}

/// OpenMP takes half a microsecond to start a team of one. A region that claims its own work needs
/// none, so the caller then runs it as a plain function.
static void bypassTeamOfOne(CallInst *fork, Value *size) {
  auto *region = cast<Function>(fork->getArgOperand(2));
  Function *number = fork->getModule()->getFunction(runtime::threadNumber);
  if (!number || none_of(number->users(), [&](User *call) {
        return cast<Instruction>(call)->getFunction() == region;
      }))
    return;
  IRBuilder<> builder(fork);
  Instruction *alone = nullptr, *together = nullptr;
  SplitBlockAndInsertIfThenElse(builder.CreateICmpEQ(size, builder.getInt32(1)), fork, &alone,
                                &together);
  fork->moveBefore(together->getIterator());
  Constant *zero = new GlobalVariable(*fork->getModule(), size->getType(), /*isConstant=*/true,
                                      GlobalValue::PrivateLinkage, builder.getInt32(0));
  SmallVector<Value *> arguments = {zero, zero};
  append_range(arguments, drop_begin(fork->args(), 3));
  IRBuilder<>(alone).CreateCall(region, arguments);
  region->addFnAttr(Attribute::NoInline);
}

void whittle::setTeamSizes(Module &module, unsigned threads) {
  IRBuilder<> builder(module.getContext());
  if (Function *number = module.getFunction(runtime::threadNumber); number->use_empty())
    number->eraseFromParent();
  DenseMap<User *, Value *> conditions = takeConditions(module);
  Function *size = module.getFunction(runtime::teamSize), *fork = module.getFunction(forkName);
  if (size->use_empty() && !fork)
    return size->eraseFromParent();
  if (threads) {
    size->setLinkage(GlobalValue::InternalLinkage);
    builder.SetInsertPoint(BasicBlock::Create(module.getContext(), "", size));
    builder.CreateRet(builder.getInt32(threads));
  }
  if (!fork)
    return;
  Type *integer = builder.getInt32Ty(), *pointer = builder.getPtrTy();
  FunctionCallee self = module.getOrInsertFunction("__kmpc_global_thread_num", integer, pointer);
  FunctionCallee push = module.getOrInsertFunction("__kmpc_push_num_threads", builder.getVoidTy(),
                                                   pointer, integer, integer);
  bool hasOwnSizes = !push.getCallee()->use_empty();
  for (User *user : fork->users()) {
    auto *call = cast<CallInst>(user);
    builder.SetInsertPoint(call);
    // OpenMP ignores a size of 0.
    Value *location = call->getArgOperand(0), *team = builder.getInt32(0);
    if (!hasOwnSizes)
      team = builder.CreateCall(size);
    if (Value *holds = conditions.lookup(call))
      team = builder.CreateSelect(holds, team, builder.getInt32(1));
    if (!threads && !hasOwnSizes)
      timeTeam(call, team);
    bypassTeamOfOne(call, team);
    builder.SetInsertPoint(call);
    builder.CreateCall(push, {location, builder.CreateCall(self, location), team});
  }
}
