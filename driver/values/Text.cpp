#include "values/Text.h"

#include "support/Files.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"

#include <charconv>
#include <cmath>

using namespace llvm;
using namespace whittle;

/// Integers of one width hold the same codes, whichever sign they are written with.
static bool namesType(StringRef name, const ElementType &element) {
  if (name == element.str())
    return true;
  std::string width = utostr(element.width);
  return !element.format && (name == "i" + width || name == "si" + width || name == "ui" + width);
}

Expected<Shape> whittle::parseInlineType(StringRef text, const ValueType &wanted) {
  Shape shape;
  StringRef rest = text = text.trim();
  while (!rest.empty() && isDigit(rest.front()))
    if (rest.consumeInteger(10, shape.emplace_back()) || !rest.consume_front("x"))
      return makeError("'" + text + "' is not a shape and a type, such as 2x3xf32");
  if (rest.starts_with("?"))
    return makeError("'" + text + "' needs a number for each size");
  if (!namesType(rest, wanted.element) || !wanted.admits(shape))
    return makeError("expected " + wanted.str() + ", not " + text);
  return shape;
}

static Expected<uint64_t> parseInteger(StringRef word, const ElementType &element) {
  if (element.width == 1 && (word == "true" || word == "false"))
    return word == "true";
  StringRef digits = word;
  bool negative = digits.consume_front("-");
  if (!negative)
    digits.consume_front("+");
  APInt magnitude;
  unsigned radix = digits.consume_front_insensitive("0x") ? 16 : 10;
  if (digits.getAsInteger(radix, magnitude))
    return makeError("'" + word + "' is not an integer");
  uint64_t limit = negative ? uint64_t(1) << (element.width - 1) : maxUIntN(element.width);
  if (magnitude.ugt(limit))
    return makeError(word + " does not fit " + element.str());
  return negative ? -magnitude.getZExtValue() : magnitude.getZExtValue();
}

static Expected<uint64_t> parseFloat(StringRef word, const ElementType &element) {
  // As in MLIR, a hexadecimal integer gives the bits.
  if (word.starts_with_insensitive("0x") && !word.contains_insensitive('p'))
    return parseInteger(word, element);

  // Rounding to odd first keeps a second, narrower rounding right.
  bool narrows = element.width < 64;
  APFloat value(APFloat::IEEEdouble());
  std::string lower = word.lower();
  if (StringRef name = StringRef(lower).ltrim("+-"); name == "inf" || name == "infinity")
    return element.format->infinity(word.front() == '-');
  auto status = value.convertFromString(lower, narrows ? RoundingMode::TowardZero
                                                       : RoundingMode::NearestTiesToEven);
  // APFloat takes an exponent with no digits.
  if (!status || StringRef("e+-").contains(lower.back())) {
    consumeError(status.takeError());
    return makeError("'" + word + "' is not a number");
  }
  uint64_t bits = value.bitcastToAPInt().getZExtValue();
  if (narrows && (*status & APFloat::opInexact))
    bits |= 1;
  return element.format->encode(llvm::bit_cast<double>(bits));
}

Error whittle::parseElements(StringRef text, Tensor &tensor) {
  SmallVector<StringRef> words;
  SplitString(text, words, " \t\r\n,[]");
  if (words.size() != 1 && int64_t(words.size()) != tensor.size())
    return makeError(tensor.type().str() + " takes " + Twine(tensor.size()) +
                     (tensor.size() == 1 ? " value" : " values, or one for all") + ", not " +
                     Twine(words.size()));
  uint64_t last = 0;
  for (auto [position, word] : enumerate(words)) {
    auto parse = tensor.element().format ? parseFloat : parseInteger;
    if (Error error = parse(word, tensor.element()).moveInto(last))
      return error;
    if (words.size() > 1)
      tensor.set(int64_t(position), last);
  }
  if (words.size() == 1 && last)
    for (int64_t position = 0; position < tensor.size(); ++position)
      tensor.set(position, last);
  return Error::success();
}

std::string whittle::formatElement(const ElementType &element, uint64_t code) {
  if (!element.format)
    return element.isSigned() ? itostr(SignExtend64(code, element.width)) : utostr(code);
  double value = element.format->decode(code);
  if (std::isnan(value))
    return "nan";
  bool moderate = value == 0 || (std::abs(value) >= 1e-4 && std::abs(value) < 1e16);
  auto style = moderate ? std::chars_format::fixed : std::chars_format::scientific;
  char text[32];
  return {text, element.width == 64 ? std::to_chars(text, std::end(text), value, style).ptr
                                    : std::to_chars(text, std::end(text), float(value), style).ptr};
}

void whittle::printTensor(const Tensor &tensor, raw_ostream &out) {
  out << tensor.type().str() << '=';
  for (int64_t position = 0; position < tensor.size(); ++position)
    out << (position ? " " : "") << formatElement(tensor.element(), tensor.get(position));
}
