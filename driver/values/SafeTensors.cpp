// The .safetensors format: the length of a JSON index, the index, then the tensors' data.
#include "support/Files.h"
#include "support/Json.h"
#include "support/Suggest.h"
#include "values/Array.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace whittle;

static constexpr std::pair<StringLiteral, APFloat::Semantics> floatTypes[] = {
    {"F64", APFloat::S_IEEEdouble},
    {"F32", APFloat::S_IEEEsingle},
    {"F16", APFloat::S_IEEEhalf},
    {"BF16", APFloat::S_BFloat},
    {"F8_E5M2", APFloat::S_Float8E5M2},
    {"F8_E4M3", APFloat::S_Float8E4M3FN},
    {"F8_E5M2FNUZ", APFloat::S_Float8E5M2FNUZ},
    {"F8_E4M3FNUZ", APFloat::S_Float8E4M3FNUZ},
    {"F8_E8M0", APFloat::S_Float8E8M0FNU},
    {"F6_E2M3", APFloat::S_Float6E2M3FN},
    {"F6_E3M2", APFloat::S_Float6E3M2FN},
    {"F4", APFloat::S_Float4E2M1FN},
};

static constexpr size_t lengthBytes = 8;
static constexpr StringLiteral metadataKey = "__metadata__";

static void parseType(StringRef name, Array &array) {
  array.typeName = name;
  for (auto [known, semantics] : floatTypes)
    if (name == known) {
      array.kind = Array::Kind::Float;
      array.format = FloatFormat::get(APFloat::EnumToSemantics(semantics));
      array.bits = array.format->width;
    }
  if (name == "BOOL") {
    array.kind = Array::Kind::Bool;
    array.bits = 8;
  }
  for (unsigned bits : {8, 16, 32, 64})
    if (name == "I" + utostr(bits) || name == "U" + utostr(bits)) {
      array.kind = name.front() == 'I' ? Array::Kind::Signed : Array::Kind::Unsigned;
      array.bits = bits;
    }
}

static Error broken(const Twine &why) {
  return makeError("the .safetensors header is broken: " + why);
}

/// Reads the index, and leaves in `file` the data that follows it.
static Expected<json::Object> takeIndex(StringRef &file) {
  if (file.size() <= lengthBytes || file[lengthBytes] != '{')
    return makeError("this is not a .safetensors file");
  uint64_t length = support::endian::read64le(file.data());
  file = file.drop_front(lengthBytes);
  if (length > file.size())
    return makeError("the .safetensors header is cut short");
  Expected<json::Value> index = parseJson(file.take_front(length));
  if (!index)
    return broken(toString(index.takeError()));
  file = file.drop_front(length);
  return std::move(*index->getAsObject());
}

static std::vector<std::string> namesIn(const json::Object &index) {
  std::vector<std::string> names;
  for (const auto &entry : index)
    if (StringRef(entry.first) != metadataKey)
      names.push_back(entry.first.str());
  sort(names);
  return names;
}

static Expected<Array> parseEntry(const json::Value &entry, StringRef data) {
  std::string type;
  std::vector<int64_t> shape;
  std::vector<uint64_t> offsets;
  json::Path::Root root("tensor");
  json::ObjectMapper fields(entry, root);
  if (!fields || !fields.map("dtype", type) || !fields.map("shape", shape) ||
      !fields.map("data_offsets", offsets))
    return broken(toString(root.getError()));
  if (offsets.size() != 2 || offsets[0] > offsets[1])
    return broken("'data_offsets' is not a range");

  Array array;
  parseType(type, array);
  array.shape.assign(shape.begin(), shape.end());
  array.data = data.slice(offsets[0], offsets[1]);
  if (Error error = array.checkLength())
    return error;
  // A type that is only copied, such as C64, must stay aligned too.
  if (int64_t count = countElements(array.shape).value_or(0); !array.bits && count)
    array.bits = unsigned(std::min<uint64_t>(8 * array.data.size() / count, 1024));
  return array;
}

Expected<Array> whittle::parseSafeTensors(StringRef file, StringRef name) {
  Expected<json::Object> index = takeIndex(file);
  if (!index)
    return index.takeError();
  std::vector<std::string> names = namesIn(*index);
  if (name.empty() && names.size() == 1)
    name = names.front();
  if (is_contained(names, name))
    return parseEntry(*index->get(name), file);
  if (!name.empty())
    return makeError("the file holds no tensor '" + name + "'" + suggest(name, names));
  return makeError("the file holds " + Twine(names.size()) + " tensors" +
                   (names.empty() ? "" : "; add a name, such as ':" + names.front() + "'"));
}

Expected<std::vector<std::pair<std::string, Array>>> whittle::listSafeTensors(StringRef file) {
  Expected<json::Object> index = takeIndex(file);
  if (!index)
    return index.takeError();
  std::vector<std::pair<std::string, Array>> arrays;
  for (const std::string &name : namesIn(*index))
    if (Error error =
            parseEntry((*index)[name], file).moveInto(arrays.emplace_back(name, Array()).second))
      return makeError("'" + name + "': " + toString(std::move(error)));
  return arrays;
}

Expected<std::string> whittle::findShard(StringRef index, StringRef name) {
  Expected<json::Value> parsed = parseJson(index);
  if (!parsed)
    return parsed.takeError();
  const json::Object *root = parsed->getAsObject();
  const json::Object *shards = root ? root->getObject("weight_map") : nullptr;
  if (!shards)
    return makeError("this is not an index of .safetensors files: it has no 'weight_map'");
  if (std::optional<StringRef> shard = shards->getString(name))
    return shard->str();
  return makeError("the index lists no tensor '" + name + "'" + suggest(name, namesIn(*shards)));
}

/// The array may point into `storage`.
static Array toArray(const Tensor &tensor, std::string &storage) {
  const ElementType &element = tensor.element();
  Array array;
  array.shape.assign(tensor.shape());
  array.bits = 8 * element.bytes();
  array.data = tensor.bytes();
  // The format packs sub-byte floats, and has no way to end inside a byte.
  if (tensor.size() * element.storageBits % 8 == 0)
    for (auto [name, semantics] : floatTypes)
      if (element.format == FloatFormat::get(APFloat::EnumToSemantics(semantics))) {
        array.typeName = name;
        return array;
      }
  appendUnpacked(tensor, storage);
  array.data = storage;
  bool isSigned = isStandardType(element) && element.isSigned();
  array.typeName = element.width == 1 ? "BOOL" : (isSigned ? "I" : "U") + utostr(array.bits);
  return array;
}

Expected<std::string>
whittle::writeSafeTensors(ArrayRef<std::pair<std::string, const Tensor *>> tensors,
                          StringRef oldFile) {
  json::Object index;
  if (!oldFile.empty())
    if (Error error = takeIndex(oldFile).moveInto(index))
      return error;
  std::vector<std::pair<std::string, Array>> arrays;
  for (const std::string &name : namesIn(index))
    if (!is_contained(make_first_range(tensors), name))
      if (Error error =
              parseEntry(index[name], oldFile).moveInto(arrays.emplace_back(name, Array()).second))
        return error;
  std::vector<std::string> storage(tensors.size());
  for (auto [tensor, bytes] : zip(tensors, storage))
    arrays.emplace_back(tensor.first, toArray(*tensor.second, bytes));

  // With the widest elements first, every tensor is aligned.
  sort(arrays, [](const auto &a, const auto &b) {
    return std::tie(b.second.bits, a.first) < std::tie(a.second.bits, b.first);
  });
  size_t offset = 0;
  for (const auto &[name, array] : arrays) {
    index[name] = json::Object{{"dtype", array.typeName},
                               {"shape", json::Array(array.shape)},
                               {"data_offsets", json::Array{offset, offset + array.data.size()}}};
    offset += array.data.size();
  }
  std::string file(lengthBytes, '\0');
  raw_string_ostream(file) << json::Value(std::move(index));
  file.resize(alignTo(file.size(), 8), ' ');
  support::endian::write64le(file.data(), file.size() - lengthBytes);
  for (const auto &[name, array] : arrays)
    file += array.data;
  return file;
}
