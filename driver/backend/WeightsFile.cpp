#include "backend/WeightsFile.h"

#include "abi/CpuCheck.h"
#include "abi/Runtime.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace whittle;
namespace endian = support::endian;

constexpr StringLiteral magic = "WHITTLEW";
constexpr uint64_t version = 1, headerBytes = 64;
constexpr StringLiteral baseName = "whittle.weights", loaderName = "whittle.load_weights";

/// Takes the header's first four words as {0} to {3}. It returns values of `Status`, and its flags
/// are Linux's. The first mapping stays for good, as other threads may be reading it.
constexpr StringLiteral loaderSource = R"(
@whittle.weights = global ptr null

declare i32 @open(ptr, i32, ...)
declare i32 @close(i32)
declare i64 @pread(i32, ptr, i64, i64)
declare i64 @lseek(i32, i64, i32)
declare ptr @mmap(ptr, i64, i32, i32, i32, i64)
declare i32 @munmap(ptr, i64)

define internal i32 @whittle.map_weights(i32 %file) nounwind {{
  %header = alloca [4 x i64]
  store [4 x i64] zeroinitializer, ptr %header
  %read = call i64 @pread(i32 %file, ptr %header, i64 32, i64 0)
  %length = call i64 @lseek(i32 %file, i64 0, i32 2) ; SEEK_END
  %words = load [4 x i64], ptr %header
  %magic = extractvalue [4 x i64] %words, 0
  %version = extractvalue [4 x i64] %words, 1
  %declared = extractvalue [4 x i64] %words, 2
  %fingerprint = extractvalue [4 x i64] %words, 3
  %unread = icmp slt i64 %read, 0
  %foreign = icmp ne i64 %magic, {0}
  %other.version = icmp ne i64 %version, {1}
  %cut = icmp ne i64 %length, %declared
  %other.size = icmp ne i64 %length, {2}
  %other.print = icmp ne i64 %fingerprint, {3}
  %other = or i1 %other.size, %other.print
  %s1 = select i1 %other, i32 -7, i32 0
  %s2 = select i1 %cut, i32 -6, i32 %s1
  %s3 = select i1 %other.version, i32 -5, i32 %s2
  %s4 = select i1 %foreign, i32 -4, i32 %s3
  %status = select i1 %unread, i32 -3, i32 %s4
  %fits = icmp eq i32 %status, 0
  br i1 %fits, label %map, label %refuse
refuse:
  ret i32 %status
map:
  %data = call ptr @mmap(ptr null, i64 %length, i32 1, i32 1, i32 %file, i64 0) ; read, shared
  %failed = icmp eq ptr %data, inttoptr (i64 -1 to ptr)
  br i1 %failed, label %unmapped, label %publish
unmapped:
  ret i32 -3
publish:
  %swap = cmpxchg ptr @whittle.weights, ptr null, ptr %data release monotonic
  %first = extractvalue {{ ptr, i1 } %swap, 1
  br i1 %first, label %done, label %again
again:
  call i32 @munmap(ptr %data, i64 %length)
  br label %done
done:
  ret i32 0
}

define i32 @whittle.load_weights(ptr %path) nounwind {{
  %file = call i32 (ptr, i32, ...) @open(ptr %path, i32 526336) ; O_CLOEXEC | O_NONBLOCK
  %failed = icmp slt i32 %file, 0
  br i1 %failed, label %refuse, label %map
refuse:
  ret i32 -3
map:
  %status = call i32 @whittle.map_weights(i32 %file)
  call i32 @close(i32 %file)
  ret i32 %status
}
)";

static void addLoader(Module &module, StringRef header, const whittle::Target &target) {
  auto word = [&](size_t number) { return int64_t(endian::read64le(&header.data()[8 * number])); };
  std::string text = formatv(loaderSource.data(), word(0), word(1), word(2), word(3));
  std::unique_ptr<Module> loader = parseAddition(text, "loader", module);
  for (Function &function : *loader)
    if (!function.isDeclaration())
      useBaselineCpu(function, target);
  Linker::linkModules(module, std::move(loader));
  module.getNamedGlobal(baseName)->setLinkage(GlobalValue::InternalLinkage);
}

/// Points each use of `global` at `offset` in the mapped file.
static Error redirect(GlobalVariable &global, uint64_t offset) {
  GlobalVariable *base = global.getParent()->getNamedGlobal(baseName);
  convertUsersOfConstantsToInstructions({&global});
  DenseMap<Function *, Value *> addresses;
  for (Use &use : make_early_inc_range(global.uses())) {
    auto *user = dyn_cast<Instruction>(use.getUser());
    if (!user)
      return makeError("cannot move '" + global.getName() + "' to a file: a global points to it");
    Value *&address = addresses[user->getFunction()];
    if (!address) {
      BasicBlock &entry = user->getFunction()->getEntryBlock();
      IRBuilder<> builder(&entry, entry.begin());
      address = builder.CreatePtrAdd(builder.CreateLoad(builder.getPtrTy(), base),
                                     builder.getInt64(offset));
    }
    use.set(address);
  }
  global.eraseFromParent();
  return Error::success();
}

static void refuseWithoutWeights(Function &function) {
  BasicBlock &entry = function.getEntryBlock();
  BasicBlock *rest = entry.splitBasicBlock(entry.getFirstNonPHIOrDbgOrAlloca());
  entry.getTerminator()->eraseFromParent();
  auto *refuse = BasicBlock::Create(function.getContext(), "", &function);
  IRBuilder<> builder(&entry);
  LoadInst *base =
      builder.CreateLoad(builder.getPtrTy(), function.getParent()->getNamedGlobal(baseName));
  base->setAtomic(AtomicOrdering::Acquire);
  builder.CreateCondBr(builder.CreateIsNull(base), refuse, rest);
  builder.SetInsertPoint(refuse);
  builder.CreateRet(ConstantInt::getSigned(builder.getInt32Ty(), WeightsNotLoaded));
}

static void addStatusMessages(Module &module, const Twine &name, ArrayRef<Assertion> assertions,
                              const whittle::Target &target) {
  IRBuilder<> builder(module.getContext());
  Function *function =
      Function::Create(FunctionType::get(builder.getPtrTy(), builder.getInt32Ty(), false),
                       GlobalValue::ExternalLinkage, name, module);
  useBaselineCpu(*function, target);
  auto *entry = BasicBlock::Create(module.getContext(), "", function);
  auto returning = [&](const std::string &text) {
    builder.SetInsertPoint(BasicBlock::Create(module.getContext(), "", function));
    return builder.CreateRet(builder.CreateGlobalString(text))->getParent();
  };
  auto *choice = SwitchInst::Create(function->getArg(0), returning("unknown status"), 0, entry);
  for (int status : listStatuses(assertions, /*loadsWeights=*/true))
    choice->addCase(ConstantInt::getSigned(builder.getInt32Ty(), status),
                    returning(describeStatus(status, assertions)));
}

Expected<OutputFile> whittle::moveBlobsToFile(Translation &translation, ArrayRef<Signature> exports,
                                              StringRef prefix, const whittle::Target &target) {
  Module &module = *translation.module;
  for (StringRef name : {loadWeightsName, statusMessageName})
    if (module.getNamedValue((prefix + name).str()))
      return makeError("--weights-out needs the C name '" + prefix + name + "'");

  static constexpr char zeros[Tensor::alignment] = {};
  OutputFile file;
  std::vector<std::pair<GlobalVariable *, uint64_t>> offsets;
  std::vector<support::ulittle64_t> summary;
  uint64_t size = headerBytes;
  for (const Blob &blob : translation.blobs)
    if (GlobalVariable *global = module.getNamedGlobal(blob.symbol)) {
      offsets.emplace_back(global, size);
      size_t padding = offsetToAlignment(blob.data.size(), Align(Tensor::alignment));
      append_values(file.pieces, blob.data, StringRef(zeros, padding));
      size += blob.data.size() + padding;
      summary.emplace_back(size);
      summary.emplace_back(xxh3_64bits(blob.data));
    }
  translation.blobs.clear();
  file.contents = magic;
  file.contents.resize(headerBytes);
  endian::write64le(&file.contents[8], version);
  endian::write64le(&file.contents[16], size);
  endian::write64le(&file.contents[24],
                    xxh3_64bits(StringRef(reinterpret_cast<const char *>(summary.data()),
                                          summary.size() * sizeof(uint64_t))));

  addLoader(module, file.contents, target);
  module.getFunction(loaderName)->setName(prefix + loadWeightsName);
  for (auto [global, offset] : offsets)
    if (Error error = redirect(*global, offset))
      return error;
  for (const Signature &signature : exports)
    refuseWithoutWeights(*module.getFunction(signature.symbol(prefix)));
  addStatusMessages(module, prefix + statusMessageName, translation.assertions, target);
  return file;
}
