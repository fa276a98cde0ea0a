#include "backend/Backend.h"

#include "abi/CpuCheck.h"
#include "backend/Teams.h"
#include "session/Session.h"
#include "support/Files.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

#include <chrono>
#include <mutex>

using namespace llvm;
using namespace whittle;

/// Prints, when it goes out of scope, a line like those of a script's stages.
static auto timeStage(const Session &session, StringRef name) {
  return scope_exit([&session, name, start = std::chrono::steady_clock::now()] {
    std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    if (session.options().timeStages)
      errs() << format("%8.1f ms  ", taken.count()) << name << "\n";
  });
}

Backend::Backend(const Session &session) : session(session) {
  static std::once_flag backends;
  std::call_once(backends, [] {
    InitializeAllTargets();
    InitializeAllAsmPrinters();
    InitializeAllAsmParsers();
    // As is x86's default. Arm's also schedules downward, and hoists loads until registers spill.
    if (cl::Option *direction = cl::getRegisteredOptions().lookup("misched-prera-direction"))
      direction->addOccurrence(0, direction->ArgStr, "bottomup");
  });
  const whittle::Target &target = session.target();
  TargetOptions options;
  // Fuses only where the IR permits it: `llvm.fmuladd`, and the `contract` flag.
  options.AllowFPOpFusion = FPOpFusion::Standard;
  options.MCOptions.AsmVerbose = true;
  Triple triple(target.triple);
  if (triple.isRISCV64() && target.has("d"))
    options.MCOptions.ABIName = "lp64d";
  std::string ignored;
  machine.reset(TargetRegistry::lookupTarget(triple, ignored)
                    ->createTargetMachine(triple, target.cpu, target.features, options, Reloc::PIC_,
                                          std::nullopt, CodeGenOptLevel::Default));
}

Backend::~Backend() = default;

std::optional<Translation> Backend::translate(mlir::ModuleOp program, size_t smallestBlob,
                                              ArrayRef<Assertion> numbered) const {
  auto timer = timeStage(session, "LLVM: translate");
  auto translation = translateProgram(program, session.target(), machine->createDataLayout(),
                                      smallestBlob, numbered);
  if (translation)
    setTeamSizes(*translation->module, session.options().threads);
  return translation;
}

/// For AVX-512, LLVM 22 merges a truncation into a masked store and then, if the mask has one lane,
/// stores that lane untruncated, over its neighbours. Its own loop vectorizer makes such stores.
static void scalarizeOneLaneStores(Function &function) {
  for (Instruction &instruction : make_early_inc_range(instructions(function))) {
    auto *store = dyn_cast<IntrinsicInst>(&instruction);
    if (!store || store->getIntrinsicID() != Intrinsic::masked_store)
      continue;
    Value *lanes = store->getArgOperand(0);
    auto *mask = dyn_cast<Constant>(store->getArgOperand(2));
    auto *type = dyn_cast<FixedVectorType>(lanes->getType());
    if (!mask || !type || type->getScalarSizeInBits() % 8 != 0)
      continue;
    auto active = to_vector(make_filter_range(seq(type->getNumElements()), [&](unsigned lane) {
      return isa_and_nonnull<ConstantInt>(mask->getAggregateElement(lane)) &&
             mask->getAggregateElement(lane)->isOneValue();
    }));
    if (active.size() != 1)
      continue;
    IRBuilder<> builder(store);
    builder.CreateAlignedStore(
        builder.CreateExtractElement(lanes, active.front()),
        builder.CreateConstGEP1_32(type->getElementType(), store->getArgOperand(1), active.front()),
        Align(1));
    store->eraseFromParent();
  }
}

/// Strength reduction builds addresses anew, and leaves inside the innermost loop all that depends
/// on a division by a variable, in case that is by zero. It cannot see one behind a `freeze`.
static void hideDivisions(Function &function) {
  for (Instruction &instruction : instructions(function)) {
    if (!instruction.isIntDivRem() || isa<Constant>(instruction.getOperand(1)))
      continue;
    Value *frozen = IRBuilder<>(instruction.getNextNode()).CreateFreeze(&instruction);
    instruction.replaceUsesWithIf(frozen, [&](Use &use) { return use.getUser() != frozen; });
  }
}

/// LLVM's code sets up AMX's tiles for itself, and then releases them. Some libraries, as ggml, set
/// them up only once for each thread and would then crash. So a wrapper puts back what it found.
static void keepTileSetUp(Function &function) {
  if (!usesTiles(function))
    return;
  Function *wrapper =
      Function::Create(function.getFunctionType(), function.getLinkage(), "", function.getParent());
  wrapper->copyAttributesFrom(&function);
  wrapper->setMemoryEffects(MemoryEffects::unknown());
  function.replaceAllUsesWith(wrapper);
  wrapper->takeName(&function);
  function.setName(wrapper->getName() + ".tiles");
  function.setLinkage(GlobalValue::InternalLinkage);
  IRBuilder<> builder(BasicBlock::Create(function.getContext(), "", wrapper));
  Value *setUp = builder.CreateAlloca(ArrayType::get(builder.getInt8Ty(), 64));
  auto move = [&](StringRef instruction) {
    auto *type = FunctionType::get(builder.getVoidTy(), setUp->getType(), false);
    builder.CreateCall(InlineAsm::get(type, instruction, "r,~{memory}", /*hasSideEffects=*/true),
                       setUp);
  };
  move("sttilecfg ($0)");
  CallInst *call =
      builder.CreateCall(&function, SmallVector<Value *>(make_pointer_range(wrapper->args())));
  call->setCallingConv(function.getCallingConv());
  move("ldtilecfg ($0)");
  call->getType()->isVoidTy() ? builder.CreateRetVoid() : builder.CreateRet(call);
}

void Backend::optimize(Module &module) const {
  auto timer = timeStage(session, "LLVM: optimise");
  for (Function &function : module) {
    if (function.isDeclaration())
      continue;
    // With no `min-legal-vector-width`, vectors keep whatever width the IR gives them.
    if (!function.hasFnAttribute("target-cpu")) {
      function.addFnAttr("target-cpu", machine->getTargetCPU());
      function.addFnAttr("target-features", machine->getTargetFeatureString());
    }
    // Buffers are kept off the stack, but huge vectors spill there. See docs/c-abi.md.
    function.addFnAttr("warn-stack-size", "49152");
    // A large frame must hit the stack's guard page, and not jump over it.
    function.addFnAttr("probe-stack", "inline-asm");
    function.addFnAttr(Attribute::NoUnwind);
  }

  PipelineTuningOptions tuning;
  tuning.LoopVectorization = true;
  tuning.SLPVectorization = false;
  PassBuilder builder(machine.get(), tuning);
  LoopAnalysisManager loops;
  FunctionAnalysisManager functions;
  CGSCCAnalysisManager components;
  ModuleAnalysisManager modules;
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(components);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, components, modules);
  // LLVM warns when it cannot follow a loop's hints, which a user can do nothing about.
  module.getContext().setDiagnosticHandlerCallBack([](const DiagnosticInfo *, void *) {});
  builder.buildPerModuleDefaultPipeline(OptimizationLevel::O2).run(module, modules);
  for (Function &function : module) {
    scalarizeOneLaneStores(function);
    hideDivisions(function);
  }
  for (Function *function : to_vector(make_pointer_range(module)))
    keepTileSetUp(*function);
}

static Expected<Code> emit(TargetMachine &machine, Module &module, CodeGenFileType type) {
  std::string errors;
  module.getContext().setDiagnosticHandlerCallBack(
      [](const DiagnosticInfo *diagnostic, void *text) {
        if (const auto *frame = dyn_cast<DiagnosticInfoStackSize>(diagnostic))
          errs() << "whittle: warning: a function takes " << frame->getStackSize() / 1024
                 << " KB of stack, so a call may need more than 128 KB; use smaller vectors\n";
        if (diagnostic->getSeverity() != DS_Error)
          return;
        raw_string_ostream out(*static_cast<std::string *>(text));
        DiagnosticPrinterRawOStream printer(out);
        diagnostic->print(printer << "\n  ");
      },
      &errors);
  Code code;
  raw_svector_ostream out(code);
  legacy::PassManager passes;
  if (machine.addPassesToEmitFile(passes, out, nullptr, type))
    errors = " the target cannot write such a file";
  else
    passes.run(module);
  module.getContext().setDiagnosticHandlerCallBack(nullptr);
  if (!errors.empty())
    return makeError("cannot generate code for " + machine.getTargetCPU() + ":" + errors);
  return code;
}

Expected<Code> Backend::emitObject(Module &module) const {
  auto timer = timeStage(session, "LLVM: generate code");
  return emit(*machine, module, CodeGenFileType::ObjectFile);
}

Expected<Code> Backend::emitAssembly(Module &module) const {
  return emit(*machine, module, CodeGenFileType::AssemblyFile);
}
