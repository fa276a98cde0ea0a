#include "abi/CpuCheck.h"

#include "abi/Failures.h"
#include "support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace whittle;

namespace {

enum Source : uint8_t { Eax, Ebx, Ecx, Edx, Xcr0, Auxv };

/// A word of flags: a register of a `cpuid` leaf, the state that the OS saves, or
/// `getauxval(leaf)`.
struct Word {
  StringLiteral architecture;
  Source source;
  uint32_t leaf, subleaf;
  StringLiteral bits; ///< Each is an LLVM feature and a bit that it needs.
};

} // namespace

/// In the order of asking: `xgetbv` traps unless bit 27 of the first is set.
static constexpr Word words[] = {
    {"x86_64", Ecx, 1, 0,
     "sse3:0 ssse3:9 fma:12 sse4.1:19 sse4.2:20 movbe:22 popcnt:23 avx:27 avx:28 f16c:29"},
    {"x86_64", Xcr0, 0, 0, "avx:1 avx:2 avx512f:5 avx512f:6 avx512f:7 egpr:19"},
    {"x86_64", Ebx, 7, 0,
     "bmi:3 avx2:5 bmi2:8 avx512f:16 avx512dq:17 adx:19 avx512ifma:21 avx512cd:28 avx512bw:30 "
     "avx512vl:31"},
    {"x86_64", Ecx, 7, 0,
     "avx512vbmi:1 avx512vbmi2:6 gfni:8 avx512vnni:11 avx512bitalg:12 avx512vpopcntdq:14"},
    {"x86_64", Edx, 7, 0, "avx512fp16:23"},
    {"x86_64", Eax, 7, 1, "avxvnni:4 avx512bf16:5 avxifma:23"},
    {"x86_64", Edx, 7, 1, "avxvnniint8:4 avxneconvert:5 avxvnniint16:10 avx10.2:19 egpr:21"},
    {"x86_64", Ecx, 0x80000001, 0, "lzcnt:5 sse4a:6 xop:11 fma4:16 tbm:21"},
    {"aarch64", Auxv, 16, 0,
     "lse:8 fullfp16:10 rdm:12 complxnum:14 rcpc:15 sha3:17 dotprod:20 sve:22 fp16fml:23"},
    {"aarch64", Auxv, 26, 0, "sve2:1 i8mm:13 bf16:14"},
    {"riscv64", Auxv, 16, 0, "v:21"},
};

/// The bits of a word that the target needs. Adds their features to `names`.
static uint32_t findNeeded(const Word &word, const Target &target, std::set<std::string> &names) {
  uint32_t mask = 0;
  for (StringRef entry : split(word.bits, ' '))
    if (auto [name, bit] = entry.split(':'); target.has(word.architecture) && target.has(name)) {
      mask |= 1U << std::stoi(bit.str());
      names.insert(name.str());
    }
  return mask;
}

std::set<std::string> whittle::getNeededFeatures(const Target &target) {
  std::set<std::string> names;
  for (const Word &word : words)
    findNeeded(word, target, names);
  return names;
}

Expected<std::vector<whittle::Target>> whittle::rankCpus(StringRef list) {
  // The width of the vectors matters more than any number of other features.
  auto merit = [](const Target &target) {
    return std::tuple(target.has("avx512f"), target.has("avx2"), getNeededFeatures(target).size());
  };
  std::vector<Target> targets;
  for (StringRef name : split(list, ',')) {
    if (name.trim().empty())
      return makeError("--cpu '" + list + "' has an empty name");
    Expected<Target> target = Target::create(name.trim(), 1);
    if (!target)
      return target.takeError();
    for (const Target &earlier : targets) {
      std::string both = "'" + earlier.cpu + "' and '" + target->cpu + "'";
      if (earlier.triple != target->triple)
        return makeError(both + " are of different architectures, and so need a library each");
      if (earlier.cpu == target->cpu || getNeededFeatures(earlier) == getNeededFeatures(*target))
        return makeError(both + " need the same instructions, so one would never run; name one");
    }
    auto place =
        find_if(targets, [&](const Target &other) { return merit(other) < merit(*target); });
    targets.insert(place, std::move(*target));
  }
  return targets;
}

static Value *emitRead(IRBuilder<> &builder, const Word &word) {
  Type *i32 = builder.getInt32Ty();
  if (word.source == Auxv)
    return builder.CreateTrunc(
        emitRuntimeCall(builder, "getauxval", builder.getInt64Ty(), builder.getInt64(word.leaf)),
        i32);
  auto ask = [&](StringRef instruction, uint32_t leaf, unsigned result) {
    auto *type = FunctionType::get(StructType::get(i32, i32, i32, i32), {i32, i32}, false);
    auto *code = InlineAsm::get(type, instruction, "={ax},={bx},={cx},={dx},{ax},{cx}",
                                /*hasSideEffects=*/true);
    return builder.CreateExtractValue(
        builder.CreateCall(code, {builder.getInt32(leaf), builder.getInt32(word.subleaf)}), result);
  };
  if (word.source == Xcr0)
    return ask("xgetbv", 0, Eax);
  // A leaf past the last gives another leaf's flags.
  Value *last = ask("cpuid", word.leaf & 0x80000000, Eax);
  Value *flags = ask("cpuid", word.leaf, word.source);
  return builder.CreateSelect(builder.CreateICmpUGE(last, builder.getInt32(word.leaf)), flags,
                              builder.getInt32(0));
}

bool whittle::usesTiles(const Function &function) {
  return any_of(instructions(function), [](const Instruction &instruction) {
    return instruction.getType()->isX86_AMXTy();
  });
}

bool whittle::usesTiles(const Module &module) {
  return any_of(module, [](const Function &function) { return usesTiles(function); });
}

Function *whittle::addCpuCheck(Module &module, const Target &target) {
  IRBuilder<> builder(module.getContext());
  Function *check = Function::Create(FunctionType::get(builder.getInt1Ty(), false),
                                     GlobalValue::InternalLinkage, "whittle.cpu_fits", module);
  useBaselineCpu(*check, target);
  auto addBlock = [&] { return BasicBlock::Create(module.getContext(), "", check); };
  BasicBlock *entry = addBlock(), *fits = addBlock(), *lacks = addBlock(), *next = addBlock();
  auto *passed =
      new GlobalVariable(module, builder.getInt8Ty(), /*isConstant=*/false,
                         GlobalValue::InternalLinkage, builder.getInt8(0), "whittle.cpu_passed");
  builder.SetInsertPoint(entry);
  LoadInst *known = builder.CreateLoad(builder.getInt8Ty(), passed);
  known->setAtomic(AtomicOrdering::Monotonic);
  builder.CreateCondBr(builder.CreateIsNotNull(known), fits, next);
  std::set<std::string> names;
  for (const Word &word : words)
    if (uint32_t mask = findNeeded(word, target, names)) {
      builder.SetInsertPoint(std::exchange(next, addBlock()));
      Value *present = builder.CreateAnd(emitRead(builder, word), mask);
      builder.CreateCondBr(builder.CreateICmpEQ(present, builder.getInt32(mask)), next, lacks);
    }
  if (target.has("amx-tile") && usesTiles(module)) {
    builder.SetInsertPoint(std::exchange(next, addBlock()));
    Type *i64 = builder.getInt64Ty();
    auto *call = InlineAsm::get(FunctionType::get(i64, {i64, i64, i64}, false), "syscall",
                                "={ax},{ax},{di},{si},~{cx},~{r11}", /*hasSideEffects=*/true);
    Value *error =
        builder.CreateCall(call, {builder.getInt64(archPrctl), builder.getInt64(requestState),
                                  builder.getInt64(tileState)});
    builder.CreateCondBr(builder.CreateIsNull(error), next, lacks);
  }
  builder.SetInsertPoint(next);
  builder.CreateStore(builder.getInt8(1), passed)->setAtomic(AtomicOrdering::Monotonic);
  builder.CreateBr(fits);
  for (BasicBlock *exit : {fits, lacks})
    ReturnInst::Create(module.getContext(), builder.getInt1(exit == fits), exit);
  return check;
}

void whittle::useBaselineCpu(Function &function, const Target &target) {
  bool isRiscV = target.has("riscv64");
  function.addFnAttr("target-cpu", target.has("x86_64") ? "x86-64"
                                   : isRiscV            ? "generic-rv64"
                                                        : "generic");
  // RISC-V's calling convention depends on its floats.
  function.addFnAttr("target-features", isRiscV && target.has("d") ? "+d" : "");
}
