// Gives the big constants, which LLVM has seen only as declarations, their bytes.
#include "backend/Backend.h"

#include "llvm/IR/Constants.h"
#include "llvm/Object/ObjectFile.h"

using namespace llvm;
using namespace whittle;

static void define(GlobalVariable &global, Constant *bytes) {
  global.replaceInitializer(bytes);
  global.setLinkage(GlobalValue::InternalLinkage);
  // Placed past the code and the small data, blobs can add up to more than 2 GB.
  if (global.getParent()->getTargetTriple().isX86())
    global.setCodeModel(CodeModel::Large);
}

void whittle::embedBlobs(Translation &translation) {
  for (const Blob &blob : translation.blobs)
    if (GlobalVariable *global = translation.module->getNamedGlobal(blob.symbol))
      define(*global,
             ConstantDataArray::getString(*translation.context, blob.data, /*AddNull=*/false));
}

/// Writes each of the blobs where its symbol lies.
static Error fillIn(Code &code, StringMap<StringRef> blobs) {
  auto file = object::ObjectFile::createObjectFile({code, "the object file"});
  if (!file)
    return file.takeError();
  for (const object::SymbolRef &symbol : (*file)->symbols()) {
    auto blob = blobs.find(cantFail(symbol.getName()));
    if (blob == blobs.end())
      continue;
    object::SectionRef section = *cantFail(symbol.getSection());
    StringRef room = cantFail(section.getContents())
                         .substr(cantFail(symbol.getAddress()) - section.getAddress());
    if (room.size() < blob->second.size())
      break;
    copy(blob->second, code.begin() + (room.data() - code.data()));
    blobs.erase(blob);
  }
  if (!blobs.empty())
    return createStringError("the object file has no room for '" + blobs.begin()->first() + "'");
  return Error::success();
}

Expected<Code> whittle::emitObjectWithBlobs(const Backend &backend, Translation &translation) {
  StringMap<StringRef> blobs;
  for (const Blob &blob : translation.blobs)
    if (GlobalVariable *global = translation.module->getNamedGlobal(blob.symbol)) {
      Type *bytes = ArrayType::get(Type::getInt8Ty(*translation.context), blob.data.size());
      define(*global, ConstantAggregateZero::get(bytes));
      // Or else instruction selection may read the zeros, or share them among constants.
      global->setExternallyInitialized(true);
      global->setUnnamedAddr(GlobalValue::UnnamedAddr::None);
      blobs[blob.symbol] = blob.data;
    }
  Expected<Code> code = backend.emitObject(*translation.module);
  if (!code)
    return code;
  if (Error error = fillIn(*code, std::move(blobs)))
    return error;
  return code;
}
