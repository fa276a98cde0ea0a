// NumPy's .npy format: a magic string, a version, a Python dictionary, then the data.
#include "support/Files.h"
#include "values/Array.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace whittle;

static constexpr StringLiteral magic = "\x93NUMPY";

/// The text that `pattern`'s group matches in the value of `key`.
static std::optional<StringRef> findEntry(StringRef header, StringRef key, StringRef pattern) {
  SmallVector<StringRef, 2> groups;
  if (!Regex(("['\"]" + key + "['\"] *: *" + pattern).str()).match(header, &groups))
    return std::nullopt;
  return groups[1];
}

/// Reads a type such as `<f4`. One that no argument can take keeps the kind `Other`.
static void parseType(StringRef descriptor, Array &array) {
  using Kind = Array::Kind;
  array.typeName = "'" + descriptor.str() + "'";
  array.bigEndian = descriptor.starts_with(">");
  descriptor = descriptor.ltrim("<>|=");
  unsigned bytes = 0;
  if (descriptor.empty() || descriptor.drop_front().getAsInteger(10, bytes) || bytes > 32)
    return;
  array.bits = 8 * bytes;
  auto [kind, name] = StringSwitch<std::pair<Kind, StringRef>>(descriptor.take_front())
                          .Case("b", {Kind::Bool, "bool"})
                          .Case("i", {Kind::Signed, "int"})
                          .Case("u", {Kind::Unsigned, "uint"})
                          .Case("V", {Kind::Void, "void"})
                          .Case("f", {Kind::Float, "float"})
                          .Case("c", {Kind::Other, "complex"})
                          .Default({Kind::Other, ""});
  if (!name.empty())
    array.typeName = kind == Kind::Bool ? name.str() : name.str() + utostr(array.bits);
  if (bytes > 8 || !isPowerOf2_32(bytes))
    return;
  array.kind = kind;
  // `f1` is how ml_dtypes saves float8_e5m2.
  if (kind == Kind::Float)
    array.format = FloatFormat::get(bytes == 1   ? APFloat::Float8E5M2()
                                    : bytes == 2 ? APFloat::IEEEhalf()
                                    : bytes == 4 ? APFloat::IEEEsingle()
                                                 : APFloat::IEEEdouble());
}

static Expected<Array> parseHeader(StringRef header) {
  Array array;
  auto type = findEntry(header, "descr", "['\"]([!#-&(-~]*)['\"]");
  auto order = findEntry(header, "fortran_order", "(True|False)");
  auto shape = findEntry(header, "shape", "\\(([^)]*)\\)");
  if (!type && findEntry(header, "descr", "(\\[)"))
    return makeError("the array holds records, not numbers");
  if (!type || !order || !shape)
    return makeError("the .npy header is broken: it needs 'descr', 'fortran_order' and 'shape'");
  parseType(*type, array);
  array.columnMajor = *order == "True";
  for (StringRef rest = shape->trim(); !rest.empty();) {
    auto [size, tail] = rest.split(',');
    // Python 2 wrote long integers as `3L`.
    if (size.trim().rtrim('L').getAsInteger(10, array.shape.emplace_back()))
      return makeError("the .npy header is broken: its shape is not a list of sizes");
    rest = tail.trim();
  }
  return array;
}

Expected<Array> whittle::parseNpy(StringRef file) {
  if (file.starts_with("PK"))
    return makeError("this is a zip archive, such as .npz; save the array alone with numpy.save");
  if (file.empty())
    return makeError("the file is empty");
  if (!magic.starts_with(file.take_front(magic.size())))
    return makeError("this is not a .npy file; for raw bytes, write SHAPExTYPE=@FILE");
  auto cutShort = [] { return makeError("the .npy header is cut short"); };
  if (file.size() < magic.size() + 6)
    return cutShort();
  file = file.drop_front(magic.size());
  unsigned version = uint8_t(file.front());
  if (version < 1 || version > 3)
    return makeError(".npy version " + Twine(version) + " is not known");
  unsigned lengthBytes = version == 1 ? 2 : 4;
  uint64_t length = readBits(file.data() + 2, 0, 8 * lengthBytes);
  file = file.drop_front(2 + lengthBytes);
  if (length > file.size())
    return cutShort();

  Expected<Array> array = parseHeader(file.take_front(length));
  if (!array)
    return array;
  array->data = file.drop_front(length);
  if (Error error = array->checkLength())
    return error;
  return array;
}

std::string whittle::writeNpy(const Tensor &tensor) {
  const ElementType &element = tensor.element();
  char kind = 'u';
  if (isStandardType(element))
    kind = element.format ? 'f' : element.width == 1 ? 'b' : element.isSigned() ? 'i' : 'u';
  std::string header = std::string("{'descr': '") + (element.bytes() == 1 ? '|' : '<') + kind +
                       utostr(element.bytes()) + "', 'fortran_order': False, 'shape': (" +
                       join(map_range(tensor.shape(), itostr), ", ") +
                       (tensor.shape().size() == 1 ? ",), }" : "), }");
  size_t preamble = magic.size() + 4;
  header.resize(alignTo(preamble + header.size() + 1, 64) - preamble, ' ');
  header.back() = '\n';
  std::string file = magic.str() + '\1' + '\0' + char(header.size()) + char(header.size() >> 8);
  file += header;
  appendUnpacked(tensor, file);
  return file;
}
