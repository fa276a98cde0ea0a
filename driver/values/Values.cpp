#include "values/Values.h"

#include "support/Files.h"
#include "values/Array.h"
#include "values/Random.h"
#include "values/Text.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace whittle;

static constexpr StringLiteral indexMarker = "index.json:";

/// Splits `file.safetensors:name` or `index.json:name`; nothing for any other path.
static std::optional<std::pair<StringRef, StringRef>> splitSafeTensors(StringRef path) {
  for (StringRef marker : {StringLiteral(".safetensors:"), indexMarker}) {
    if (size_t at = path.find_insensitive(marker); at != StringRef::npos)
      return {{path.take_front(at + marker.size() - 1), path.drop_front(at + marker.size())}};
    if (path.ends_with_insensitive(marker.drop_back()))
      return {{path, ""}};
  }
  return std::nullopt;
}

static bool isIndex(StringRef path) { return path.ends_with_insensitive(indexMarker.drop_back()); }

static Expected<Tensor> readArrayFile(StringRef path, const ValueType &wanted) {
  auto named = splitSafeTensors(path);
  auto file = readFile(named ? named->first : path);
  if (file && named && isIndex(named->first)) {
    Expected<std::string> shard = findShard((*file)->getBuffer(), named->second);
    if (!shard)
      return createFileError(path, shard.takeError());
    SmallString<128> beside = sys::path::parent_path(named->first);
    sys::path::append(beside, *shard);
    file = readFile(beside);
  }
  if (!file)
    return file.takeError();
  StringRef contents = (*file)->getBuffer();
  Expected<Array> array = named ? parseSafeTensors(contents, named->second) : parseNpy(contents);
  Expected<Tensor> tensor = array ? array->toTensor(wanted) : array.takeError();
  if (!tensor)
    return createFileError(path, tensor.takeError());
  return tensor;
}

static Error readRawFile(StringRef path, Tensor &tensor) {
  auto file = readFile(path);
  if (!file)
    return file.takeError();
  StringRef contents = (*file)->getBuffer();
  if (contents.size() != tensor.bytes().size())
    return makeError("'" + path + "' has " + Twine(contents.size()) + " bytes, but " +
                     tensor.type().str() + " takes " + Twine(tensor.bytes().size()));
  copy(contents, tensor.data());
  const ElementType &element = tensor.element();
  if (element.width == element.storageBits)
    return Error::success();
  for (int64_t position = 0; position < tensor.size(); ++position) {
    uint64_t stored = readBits(contents.data(), position, element.storageBits);
    if (stored != tensor.get(position) << element.padding)
      return makeError("'" + path + "': the bits 0x" + utohexstr(stored) + " at " +
                       describePosition(position, tensor.shape()) + " do not fit " + element.str());
  }
  return Error::success();
}

Expected<Tensor> whittle::readValue(StringRef text, const ValueType &wanted, uint64_t seed) {
  if (text.consume_front("@"))
    return readArrayFile(text, wanted);
  if (!text.contains('='))
    return makeError("'" + text + "' is not a value; write @FILE.npy or " + wanted.str() +
                     "=ELEMENTS");
  auto [type, elements] = text.split('=');
  Expected<Shape> shape = parseInlineType(type, wanted);
  if (!shape)
    return shape.takeError();

  bool inFile = elements.consume_front("@");
  if (inFile && (elements.ends_with_insensitive(".npy") || splitSafeTensors(elements)))
    return readArrayFile(elements, {wanted.element, *shape});
  Expected<Tensor> tensor = Tensor::create(wanted.element, *shape);
  if (!tensor)
    return tensor;
  if (inFile) {
    if (Error error = readRawFile(elements, *tensor))
      return error;
  } else if (elements.trim() == "random") {
    fillRandom(*tensor, seed);
  } else if (Error error = parseElements(elements, *tensor)) {
    return error;
  }
  return tensor;
}

static Expected<Destination> parseDestination(StringRef text, size_t number) {
  using Format = Destination::Format;
  if (text == "-")
    return Destination{};
  StringRef path = text;
  if (!path.consume_front("@") || path.empty())
    return makeError("'" + text + "' is not an output; write @PATH, or - to print");
  if (auto named = splitSafeTensors(path)) {
    if (isIndex(named->first))
      return makeError("cannot add to the index '" + named->first + "'; name a .safetensors file");
    if (!json::isUTF8(named->second) || named->second == "__metadata__")
      return makeError("'" + named->second + "' cannot name a tensor");
    return Destination{Format::SafeTensors, named->first.str(),
                       named->second.empty() ? "out" + utostr(number) : named->second.str()};
  }
  bool raw = path.ends_with_insensitive(".bin") || path.ends_with_insensitive(".raw");
  return Destination{raw ? Format::Raw : Format::Npy, path.str()};
}

Expected<std::vector<Destination>> whittle::parseDestinations(ArrayRef<std::string> texts) {
  std::vector<Destination> destinations;
  for (const std::string &text : texts) {
    Expected<Destination> next = parseDestination(text, destinations.size());
    if (!next)
      return next.takeError();
    for (const Destination &earlier : destinations)
      if (!next->path.empty() && next->path != "/dev/null" && earlier.path == next->path &&
          earlier.name == next->name)
        return makeError("two outputs would be saved as '" + text + "'");
    destinations.push_back(std::move(*next));
  }
  return destinations;
}

Error whittle::writeValues(ArrayRef<Tensor> values, ArrayRef<Destination> destinations) {
  using Format = Destination::Format;
  std::vector<OutputFile> files;
  MapVector<StringRef, std::vector<std::pair<std::string, const Tensor *>>> archives;
  std::string printed;
  raw_string_ostream out(printed);
  for (auto [number, value] : enumerate(values)) {
    switch (number < destinations.size() ? destinations[number].format : Format::Print) {
    case Format::Print:
      printTensor(value, out);
      out << '\n';
      break;
    case Format::Npy:
      files.push_back({destinations[number].path, writeNpy(value)});
      break;
    case Format::Raw:
      files.push_back({destinations[number].path, value.bytes().str()});
      break;
    case Format::SafeTensors:
      archives[destinations[number].path].emplace_back(destinations[number].name, &value);
    }
  }
  for (const auto &[path, tensors] : archives) {
    auto old = sys::fs::is_regular_file(path) ? readFile(path) : MemoryBuffer::getMemBuffer("");
    if (!old)
      return old.takeError();
    Expected<std::string> contents = writeSafeTensors(tensors, (*old)->getBuffer());
    if (!contents)
      return makeError("cannot add to '" + path + "': " + toString(contents.takeError()));
    files.push_back({path.str(), std::move(*contents)});
  }
  files.push_back({"-", std::move(printed)});
  return writeFiles(files);
}
