#include "constants/Named.h"

#include "constants/Elements.h"
#include "support/Files.h"
#include "support/Suggest.h"
#include "values/Array.h"

#include "mlir/IR/AsmState.h"
#include "mlir/IR/DialectResourceBlobManager.h"

#include <map>

using namespace mlir;
using namespace whittle;

namespace {
struct Stored {
  Array array;
  std::shared_ptr<llvm::MemoryBuffer> file;
};
} // namespace

static llvm::Error addFile(StringRef path, std::map<std::string, Stored> &stored) {
  auto read = readFile(path, /*isText=*/false);
  if (!read)
    return read.takeError();
  std::shared_ptr<llvm::MemoryBuffer> file = std::move(*read);
  auto arrays = listSafeTensors(file->getBuffer());
  if (!arrays)
    return llvm::createFileError(path, arrays.takeError());
  for (auto &[name, array] : *arrays)
    stored[name] = {std::move(array), file};
  return llvm::Error::success();
}

static bool holdsSameBytes(const Array &array, const ValueType &type) {
  const ElementType &element = type.element;
  bool isInteger = array.kind == Array::Kind::Signed || array.kind == Array::Kind::Unsigned;
  return array.shape == type.shape && array.bits >= 8 && array.bits == element.width &&
         (element.format ? array.format == element.format : isInteger);
}

/// The constant with its data, which may be `named` itself.
static llvm::Expected<Attribute> fill(DenseResourceElementsAttr named, const Stored &stored,
                                      bool keepPacked) {
  std::optional<ValueType> type = ValueType::get(named.getType());
  if (!type)
    return makeError("its elements are no integers or floats");
  StringRef data = stored.array.data;
  if (holdsSameBytes(stored.array, *type) &&
      llvm::isAddrAligned(llvm::Align(type->element.bytes()), data.data())) {
    named.getRawHandle().getResource()->setBlob(UnmanagedAsmResourceBlob::allocateWithAlign(
        {data.data(), data.size()}, type->element.bytes(),
        [file = stored.file](void *, size_t, size_t) {}));
    return named;
  }
  llvm::Expected<Tensor> tensor = stored.array.toTensor(*type);
  if (!tensor)
    return tensor.takeError();
  auto owner = std::make_shared<Tensor>(std::move(*tensor));
  return keepPacked ? toElementsInPlace(named.getType(), owner->bytes(), owner)
                    : toElements(named.getType(), owner->bytes());
}

LogicalResult whittle::bindNamedWeights(ModuleOp program, ArrayRef<std::string> files,
                                        bool keepPacked) {
  std::map<std::string, Stored> stored;
  for (const std::string &path : files)
    if (llvm::Error error = addFile(path, stored))
      return emitError(UnknownLoc::get(program.getContext())) << llvm::toString(std::move(error));

  // All are found first: one name may be used with two types, and each must be checked.
  SmallVector<std::pair<Operation *, NamedAttribute>> uses;
  program.walk([&](Operation *op) {
    for (NamedAttribute attribute : op->getAttrDictionary())
      if (auto named = dyn_cast<DenseResourceElementsAttr>(attribute.getValue());
          named && !named.getRawHandle().getBlob())
        uses.emplace_back(op, attribute);
  });
  DenseMap<Attribute, Attribute> filled;
  for (auto [op, attribute] : uses) {
    auto named = cast<DenseResourceElementsAttr>(attribute.getValue());
    std::string name = named.getRawHandle().getKey().str();
    auto found = stored.find(name);
    if (found == stored.end())
      return emitError(op->getLoc())
             << "no --weights file holds a tensor '" << name << "'"
             << suggest(name, llvm::to_vector(llvm::make_first_range(stored)));
    Attribute &value = filled[named];
    if (!value)
      if (llvm::Error error = fill(named, found->second, keepPacked).moveInto(value))
        return emitError(op->getLoc())
               << "the weight '" << name << "': " << llvm::toString(std::move(error));
    op->setAttr(attribute.getName(), value);
    // A converted weight keeps its name, for --quantize.
    if (value != named)
      op->setLoc(NameLoc::get(StringAttr::get(op->getContext(), name), op->getLoc()));
  }
  return success();
}
