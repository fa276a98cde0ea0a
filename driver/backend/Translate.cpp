#include "backend/Translate.h"

#include "abi/Runtime.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/OpenMP/OpenMPToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Export.h"

using namespace mlir;
using namespace whittle;

bool Translation::usesOpenMP() const {
  return llvm::any_of(*module, [](const llvm::Function &function) {
    return isOpenMPFunction(function.getName()) && !function.use_empty();
  });
}

/// Takes the message out of the `puts` that upstream lowers an assertion to.
static std::string takeMessage(LLVM::CallOp abort, SymbolTable &symbols) {
  auto puts = dyn_cast_or_null<LLVM::CallOp>(abort->getPrevNode());
  if (!puts || puts.getCallee() != "puts" || puts.getArgOperands().size() != 1)
    return "";
  Value text = puts.getArgOperands().front();
  while (auto offset = text.getDefiningOp<LLVM::GEPOp>())
    text = offset.getBase();
  auto address = text.getDefiningOp<LLVM::AddressOfOp>();
  auto global = address ? symbols.lookup<LLVM::GlobalOp>(address.getGlobalName()) : nullptr;
  if (puts->use_empty())
    puts.erase();
  std::string message;
  Attribute value = global ? global.getValueOrNull() : nullptr;
  if (auto string = dyn_cast_or_null<StringAttr>(value))
    message = string.str();
  else if (auto bytes = dyn_cast_or_null<DenseIntElementsAttr>(value))
    for (const APInt &byte : bytes)
      message += char(byte.getZExtValue());
  return StringRef(message).rtrim('\0').str();
}

static std::vector<Assertion> numberAssertions(ModuleOp program, SymbolTable &symbols,
                                               std::vector<Assertion> assertions) {
  auto abort = symbols.lookup<LLVM::LLVMFuncOp>("abort");
  if (!abort || !abort.isExternal())
    return assertions;
  OpBuilder builder(abort);
  auto fail = LLVM::LLVMFuncOp::create(
      builder, abort.getLoc(), runtime::fail,
      LLVM::LLVMFunctionType::get(builder.getType<LLVM::LLVMVoidType>(), {builder.getI32Type()}));
  auto keyOf = [](const Assertion &assertion) {
    return assertion.place + '\0' + assertion.message;
  };
  llvm::StringMap<int64_t> numbers;
  for (auto [number, assertion] : llvm::enumerate(assertions))
    numbers[keyOf(assertion)] = FirstAssertion + int64_t(number);
  program.walk([&](LLVM::CallOp call) {
    if (call.getCallee() != "abort" || !call->use_empty())
      return;
    Assertion assertion{describeLocation(call.getLoc()), takeMessage(call, symbols)};
    // The copies that unrolling and inlining make share a status.
    auto [entry, isNew] =
        numbers.try_emplace(keyOf(assertion), FirstAssertion + int64_t(assertions.size()));
    if (isNew)
      assertions.push_back(std::move(assertion));
    int64_t number = entry->second;
    builder.setInsertionPoint(call);
    Value status = LLVM::ConstantOp::create(builder, call.getLoc(), builder.getI32Type(), number);
    LLVM::CallOp::create(builder, call.getLoc(), fail, status);
    call.erase();
  });
  return assertions;
}

/// A script knows only the team that it planned for. It marks a number where it means the actual
/// one, which the runtime's `function` gives.
static void askRuntime(ModuleOp program, StringRef mark, StringRef function) {
  auto builder = OpBuilder::atBlockEnd(program.getBody());
  auto ask = LLVM::LLVMFuncOp::create(builder, program.getLoc(), function,
                                      LLVM::LLVMFunctionType::get(builder.getI32Type(), {}));
  program.walk([&](LLVM::FreezeOp planned) {
    if (!planned->hasAttr(mark) || !planned.getType().isInteger(32))
      return;
    builder.setInsertionPoint(planned);
    planned->replaceAllUsesWith(LLVM::CallOp::create(builder, planned.getLoc(), ask, ValueRange()));
  });
}

static LogicalResult checkExternals(ModuleOp program, SymbolTable &symbols) {
  auto isUndefined = [&](StringRef name) {
    Operation *symbol = symbols.lookup(name);
    if (auto function = dyn_cast_or_null<LLVM::LLVMFuncOp>(symbol))
      return function.isExternal() && !isProvided(name);
    auto global = dyn_cast_or_null<LLVM::GlobalOp>(symbol);
    return global && global.getLinkage() == LLVM::Linkage::External && !global.getValueOrNull() &&
           !global.getInitializerBlock();
  };
  WalkResult result = program.walk([&](Operation *op) -> WalkResult {
    std::optional<StringRef> name;
    if (auto call = dyn_cast<LLVM::CallOp>(op))
      name = call.getCallee();
    else if (auto address = dyn_cast<LLVM::AddressOfOp>(op))
      name = address.getGlobalName();
    if (!name || !isUndefined(*name))
      return success();
    return emitError(op->getLoc())
           << "'" << *name << "' is declared but not defined, and is no function of libc or libm";
  });
  return failure(result.wasInterrupted());
}

static LogicalResult takeBlobs(ModuleOp program, std::vector<Blob> &blobs, size_t smallestBlob) {
  for (auto global : program.getOps<LLVM::GlobalOp>()) {
    auto elements = dyn_cast_or_null<ElementsAttr>(global.getValueOrNull());
    if (!elements || !elements.getElementType().isIntOrFloat())
      continue;
    unsigned width = elements.getElementType().getIntOrFloatBitWidth();
    if (width < 8 || !llvm::isPowerOf2_32(width))
      continue;
    size_t bytes = elements.getNumElements() * (width / 8);
    ArrayRef<char> data;
    if (auto resource = dyn_cast<DenseResourceElementsAttr>(elements)) {
      if (AsmResourceBlob *blob = resource.getRawHandle().getBlob())
        data = blob->getData();
      else
        return emitError(global.getLoc()) << "the resource '" << resource.getRawHandle().getKey()
                                          << "' has no data; give it with --weights";
      if (data.size() != bytes)
        return emitError(global.getLoc())
               << "the resource '" << resource.getRawHandle().getKey() << "' holds " << data.size()
               << " bytes, but " << elements.getType() << " takes " << bytes;
    } else if (auto dense = dyn_cast<DenseIntOrFPElementsAttr>(elements)) {
      data = dense.getRawData();
    }
    if (data.size() != bytes || bytes < smallestBlob || !global.getConstant())
      continue;
    blobs.push_back({global.getName().str(), {data.data(), data.size()}});
    global.removeValueAttr();
    global.setLinkage(LLVM::Linkage::External);
  }
  return success();
}

std::optional<Translation> whittle::translateProgram(ModuleOp program, const Target &target,
                                                     const llvm::DataLayout &layout,
                                                     size_t smallestBlob,
                                                     ArrayRef<Assertion> numbered) {
  MLIRContext &context = *program.getContext();
  registerBuiltinDialectTranslation(context);
  registerLLVMDialectTranslation(context);
  registerOpenMPDialectTranslation(context);
  program->setAttr(LLVM::LLVMDialect::getDataLayoutAttrName(),
                   StringAttr::get(&context, layout.getStringRepresentation()));
  program->setAttr(LLVM::LLVMDialect::getTargetTripleAttrName(),
                   StringAttr::get(&context, target.triple));

  Translation translation;
  SymbolTable symbols(program);
  if (failed(checkExternals(program, symbols)) ||
      failed(takeBlobs(program, translation.blobs, smallestBlob)))
    return std::nullopt;
  translation.assertions = numberAssertions(program, symbols, numbered);
  askRuntime(program, "team_size", runtime::teamSize);
  askRuntime(program, "thread_number", runtime::threadNumber);
  translation.context = std::make_unique<llvm::LLVMContext>();
  translation.module = translateModuleToLLVMIR(program, *translation.context, "whittle");
  if (!translation.module)
    return std::nullopt;

  // Renaming in two steps lets a program use names that look like the new ones.
  SmallVector<std::pair<llvm::GlobalObject *, std::string>> renamed;
  for (llvm::GlobalObject &object : translation.module->global_objects())
    if (!object.isDeclaration() && !object.getName().starts_with("llvm.")) {
      object.setLinkage(llvm::GlobalValue::InternalLinkage);
      renamed.emplace_back(&object, getInternalName(object.getName()));
    }
  for (Blob &blob : translation.blobs) {
    llvm::GlobalVariable *global = translation.module->getNamedGlobal(blob.symbol);
    global->setAlignment(llvm::Align(Tensor::alignment));
    global->setDSOLocal(false);
    blob.symbol = getInternalName(blob.symbol);
    renamed.emplace_back(global, blob.symbol);
  }
  for (auto &[object, name] : renamed)
    object->setName("");
  for (auto &[object, name] : renamed)
    object->setName(name);
  return translation;
}
