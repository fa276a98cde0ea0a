#include "backend/Teams.h"

#include "abi/Runtime.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace whittle;

/// Tells the runtime when each thread starts and ends its share, and when the whole team is done.
static void timeTeam(CallInst *fork, Value *size) {
  Module &module = *fork->getModule();
  IRBuilder<> builder(fork->getNextNode());
  Type *none = builder.getVoidTy();
  builder.CreateCall(module.getOrInsertFunction(runtime::teamDone, none, size->getType()), size);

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

void whittle::setTeamSizes(Module &module, unsigned threads) {
  IRBuilder<> builder(module.getContext());
  Function *size = module.getFunction(runtime::teamSize),
           *fork = module.getFunction("__kmpc_fork_call");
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
  if (!push.getCallee()->use_empty())
    return;
  for (User *user : fork->users()) {
    auto *call = cast<CallInst>(user);
    builder.SetInsertPoint(call);
    Value *location = call->getArgOperand(0), *team = builder.CreateCall(size);
    builder.CreateCall(push, {location, builder.CreateCall(self, location), team});
    if (!threads)
      timeTeam(call, team);
  }
}
