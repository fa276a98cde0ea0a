#include "backend/Versions.h"

#include "abi/CpuCheck.h"
#include "abi/Runtime.h"
#include "support/Files.h"

#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Linker/Linker.h"

using namespace llvm;
using namespace whittle;

std::string whittle::getVersionPrefix(size_t number) {
  return "whittle_version" + std::to_string(number) + "_";
}

/// Renames a version's blobs so that the linker takes equal bytes, and only those, for one global.
static void shareBlobs(Translation &version, std::vector<Blob> &shared,
                       DenseMap<StringRef, size_t> &numbers) {
  for (const Blob &blob : version.blobs) {
    GlobalVariable *global = version.module->getNamedGlobal(blob.symbol);
    if (!global)
      continue;
    auto [number, isNew] = numbers.try_emplace(blob.data, shared.size());
    if (isNew)
      shared.push_back({"shared." + std::to_string(number->second), blob.data});
    const std::string &symbol = shared[number->second].symbol;
    if (GlobalVariable *equal = version.module->getNamedGlobal(symbol)) {
      global->replaceAllUsesWith(equal);
      global->eraseFromParent();
    } else {
      global->setName(symbol);
    }
  }
}

/// Each version has a context of its own, and only bitcode passes between contexts.
static Error linkInto(Module &whole, const Module &part) {
  SmallString<0> bitcode;
  raw_svector_ostream out(bitcode);
  WriteBitcodeToFile(part, out);
  auto copy = parseBitcodeFile({bitcode, "version"}, whole.getContext());
  if (!copy)
    return copy.takeError();
  if (Linker::linkModules(whole, std::move(*copy)))
    return makeError("cannot join the versions for the CPUs");
  return Error::success();
}

namespace {

/// Builds the functions that run on any CPU of the architecture, and choose among the versions.
class Dispatcher {
public:
  Dispatcher(Module &module, ArrayRef<Version> versions)
      : module(module), versions(versions), builder(module.getContext()), choose(addChooser()) {}

  /// Defines a C function that returns `each` of the chosen version, or else `otherwise`.
  Error define(const std::string &name, FunctionType *type, Constant *otherwise,
               function_ref<Value *(const Version &, Function *)> each);
  Value *forward(Function *from, const std::string &to);
  Value *addText(StringRef text) { return builder.CreateGlobalString(text); }

private:
  Function *start(FunctionType *type, GlobalValue::LinkageTypes linkage, const Twine &name);
  BasicBlock *addBlock(Function *function) {
    return BasicBlock::Create(module.getContext(), "", function);
  }
  Function *addChooser();

  Module &module;
  ArrayRef<Version> versions;
  IRBuilder<> builder;
  Function *choose;
};

} // namespace

Function *Dispatcher::start(FunctionType *type, GlobalValue::LinkageTypes linkage,
                            const Twine &name) {
  Function *function = Function::Create(type, linkage, name, module);
  useBaselineCpu(*function, versions.front().target);
  function->addFnAttr(Attribute::NoUnwind);
  builder.SetInsertPoint(addBlock(function));
  return function;
}

/// It gives the number, from 1, of the first version that fits, and remembers it. It runs on first
/// use and not as a constructor, which another constructor's call might come before.
Function *Dispatcher::addChooser() {
  Type *i32 = builder.getInt32Ty();
  auto *chosen = new GlobalVariable(module, i32, /*isConstant=*/false, GlobalValue::InternalLinkage,
                                    builder.getInt32(0), "whittle.chosen");
  Function *function =
      start(FunctionType::get(i32, false), GlobalValue::InternalLinkage, "whittle.choose");
  auto returnIf = [&](Value *condition, Value *number, bool isNew) {
    BasicBlock *found = addBlock(function), *next = addBlock(function);
    builder.CreateCondBr(condition, found, next);
    builder.SetInsertPoint(found);
    if (isNew)
      builder.CreateStore(number, chosen)->setAtomic(AtomicOrdering::Monotonic);
    builder.CreateRet(number);
    builder.SetInsertPoint(next);
  };
  LoadInst *known = builder.CreateLoad(i32, chosen);
  known->setAtomic(AtomicOrdering::Monotonic);
  returnIf(builder.CreateIsNotNull(known), known, /*isNew=*/false);
  for (auto [number, version] : enumerate(versions))
    returnIf(builder.CreateCall(addCpuCheck(module, version.target)), builder.getInt32(number + 1),
             /*isNew=*/true);
  builder.CreateRet(builder.getInt32(0));
  return function;
}

Error Dispatcher::define(const std::string &name, FunctionType *type, Constant *otherwise,
                         function_ref<Value *(const Version &, Function *)> each) {
  if (module.getNamedValue(name) || isProvided(name))
    return makeError("the C name '" + name +
                     "' is taken; rename the function or use another --prefix");
  Function *function = start(type, GlobalValue::ExternalLinkage, name);
  SwitchInst *choice = builder.CreateSwitch(builder.CreateCall(choose), addBlock(function));
  builder.SetInsertPoint(choice->getDefaultDest());
  builder.CreateRet(otherwise);
  for (auto [number, version] : enumerate(versions)) {
    builder.SetInsertPoint(addBlock(function));
    choice->addCase(builder.getInt32(number + 1), builder.GetInsertBlock());
    builder.CreateRet(each(version, function));
  }
  return Error::success();
}

Value *Dispatcher::forward(Function *from, const std::string &to) {
  Function *callee = module.getFunction(to);
  callee->setLinkage(GlobalValue::InternalLinkage);
  return builder.CreateCall(callee, SmallVector<Value *>(make_pointer_range(from->args())));
}

Expected<Translation> whittle::joinVersions(std::vector<Version> versions,
                                            ArrayRef<Signature> exports, StringRef prefix) {
  std::vector<Blob> blobs;
  DenseMap<StringRef, size_t> numbers;
  for (Version &version : versions)
    shareBlobs(version.translation, blobs, numbers);
  // Each version has numbered its assertions on from those of the one before.
  Translation whole = std::move(versions.back().translation);
  whole.blobs = std::move(blobs);
  Module &module = *whole.module;
  for (const Version &version : drop_end(versions))
    if (Error error = linkInto(module, *version.translation.module))
      return error;

  Dispatcher dispatcher(module, versions);
  for (const Signature &signature : withShapeFunctions(exports)) {
    auto nameIn = [&](const Version &version) {
      return signature.symbol(getVersionPrefix(&version - versions.data()));
    };
    FunctionType *type = module.getFunction(nameIn(versions.front()))->getFunctionType();
    if (Error error = dispatcher.define(signature.symbol(prefix), type,
                                        ConstantInt::getSigned(type->getReturnType(), WrongCpu),
                                        [&](const Version &version, Function *from) {
                                          return dispatcher.forward(from, nameIn(version));
                                        }))
      return error;
  }
  auto *text = PointerType::getUnqual(module.getContext());
  if (Error error = dispatcher.define(
          (prefix + chosenCpuName).str(), FunctionType::get(text, false),
          ConstantPointerNull::get(text), [&](const Version &version, Function *) {
            return dispatcher.addText(version.target.cpu);
          }))
    return error;
  return whole;
}
