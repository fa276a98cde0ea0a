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

static Expected<const json::Value *> findTensor(const json::Object &index, StringRef name) {
  std::vector<std::string> names;
  for (const auto &entry : index)
    if (entry.first != "__metadata__")
      names.push_back(entry.first.str());
  sort(names);
  if (is_contained(names, name))
    return index.get(name);
  if (!name.empty())
    return makeError("the file holds no tensor '" + name + "'" + suggest(name, names));
  if (names.size() == 1)
    return index.get(names.front());
  return makeError("the file holds " + Twine(names.size()) + " tensors" +
                   (names.empty() ? "" : "; add a name, such as ':" + names.front() + "'"));
}

Expected<Array> whittle::parseSafeTensors(StringRef file, StringRef name) {
  if (file.size() <= lengthBytes || file[lengthBytes] != '{')
    return makeError("this is not a .safetensors file");
  uint64_t length = support::endian::read64le(file.data());
  file = file.drop_front(lengthBytes);
  if (length > file.size())
    return makeError("the .safetensors header is cut short");
  auto broken = [](const Twine &why) {
    return makeError("the .safetensors header is broken: " + why);
  };
  Expected<json::Value> index = parseJson(file.take_front(length));
  if (!index)
    return broken(toString(index.takeError()));
  Expected<const json::Value *> entry = findTensor(*index->getAsObject(), name);
  if (!entry)
    return entry.takeError();

  std::string type;
  std::vector<int64_t> shape;
  std::vector<uint64_t> offsets;
  json::Path::Root root("tensor");
  json::ObjectMapper fields(**entry, root);
  if (!fields || !fields.map("dtype", type) || !fields.map("shape", shape) ||
      !fields.map("data_offsets", offsets))
    return broken(toString(root.getError()));
  if (offsets.size() != 2 || offsets[0] > offsets[1])
    return broken("'data_offsets' is not a range");

  Array array;
  parseType(type, array);
  array.shape.assign(shape.begin(), shape.end());
  array.data = file.drop_front(length).slice(offsets[0], offsets[1]);
  if (array.kind != Array::Kind::Other)
    if (Error error = array.checkLength())
      return error;
  return array;
}

/// Appends the tensor's data, and returns the name of its type.
static std::string appendTensor(const Tensor &tensor, std::string &data) {
  const ElementType &element = tensor.element();
  // The format packs sub-byte floats, and has no way to end inside a byte.
  if (tensor.size() * element.storageBits % 8 == 0)
    for (auto [name, semantics] : floatTypes)
      if (element.format == FloatFormat::get(APFloat::EnumToSemantics(semantics))) {
        data += tensor.bytes();
        return name.str();
      }
  appendUnpacked(tensor, data);
  if (element.width == 1)
    return "BOOL";
  return (isStandardType(element) && element.isSigned() ? "I" : "U") + utostr(8 * element.bytes());
}

std::string whittle::writeSafeTensors(ArrayRef<std::pair<std::string, const Tensor *>> tensors) {
  // With the widest elements first, every tensor is aligned.
  auto ordered = to_vector(tensors);
  sort(ordered, [](const auto &a, const auto &b) {
    return std::pair(b.second->element().bytes(), a.first) <
           std::pair(a.second->element().bytes(), b.first);
  });
  json::Object index;
  std::string data;
  for (const auto &[name, tensor] : ordered) {
    size_t begin = data.size();
    std::string type = appendTensor(*tensor, data);
    index[name] = json::Object{{"dtype", type},
                               {"shape", json::Array(tensor->shape())},
                               {"data_offsets", json::Array{begin, data.size()}}};
  }
  std::string file(lengthBytes, '\0');
  raw_string_ostream(file) << json::Value(std::move(index));
  file.resize(alignTo(file.size(), 8), ' ');
  support::endian::write64le(file.data(), file.size() - lengthBytes);
  return file + data;
}
