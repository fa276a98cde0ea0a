#include "values/Array.h"

#include "support/Files.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace whittle;

bool whittle::isStandardType(const ElementType &element) {
  if (element.format)
    return element.type.isF16() || element.type.isF32() || element.type.isF64();
  return element.width == 1 || element.width == 8 * element.bytes();
}

void whittle::appendUnpacked(const Tensor &tensor, std::string &out) {
  const ElementType &element = tensor.element();
  if (element.width == 8 * element.bytes()) {
    out += tensor.bytes();
    return;
  }
  for (int64_t position = 0; position < tensor.size(); ++position)
    for (unsigned byte = 0; byte < element.bytes(); ++byte)
      out += char(tensor.get(position) << element.padding >> 8 * byte);
}

static std::string describe(const Array &array) {
  return array.typeName + " array of shape (" + join(map_range(array.shape, itostr), ", ") + ")";
}

Error Array::checkLength() const {
  std::optional<int64_t> count = countElements(shape);
  if (!count)
    return makeError("the header describes an impossible " + describe(*this));
  uint64_t needed = divideCeil(uint64_t(*count) * bits, 8);
  if (needed == data.size() || kind == Kind::Other)
    return Error::success();
  return makeError(Twine(data.size() < needed ? "the data is cut short" : "the data is too long") +
                   ": the " + describe(*this) + " takes " + Twine(needed) + " bytes, not " +
                   Twine(data.size()));
}

namespace {

/// Visits an array's elements in row-major order, whatever order it is stored in.
class ElementReader {
public:
  explicit ElementReader(const Array &array) : array(array), indices(array.shape.size()) {
    int64_t stride = 1;
    for (int64_t size : array.shape)
      strides.push_back(std::exchange(stride, int64_t(uint64_t(stride) * size)));
  }

  uint64_t next() {
    uint64_t bits = readBits(array.data.data(), position, array.bits);
    advance();
    return array.bigEndian ? byteswap(bits) >> (64 - array.bits) : bits;
  }

private:
  void advance() {
    if (!array.columnMajor) {
      ++position;
      return;
    }
    for (size_t dim = indices.size(); dim--;) {
      position += strides[dim];
      if (++indices[dim] < array.shape[dim])
        return;
      position -= strides[dim] * std::exchange(indices[dim], 0);
    }
  }

  const Array &array;
  Shape indices, strides;
  int64_t position = 0;
};

enum class Reading : uint8_t { Integers, Floats, RawBits };

} // namespace

static Expected<Reading> chooseReading(const Array &array, const ValueType &wanted) {
  using Kind = Array::Kind;
  const ElementType &element = wanted.element;
  std::string takes = "an integer array";
  if (!element.format) {
    if (is_contained({Kind::Bool, Kind::Signed, Kind::Unsigned}, array.kind))
      return Reading::Integers;
    // ml_dtypes saves int2, int4 and their unsigned forms as a void byte each.
    if (array.kind == Kind::Void && array.bits == 8 && is_contained({2U, 4U}, element.width))
      return Reading::Integers;
  } else if (array.kind == Kind::Float) {
    return Reading::Floats;
  } else if (isStandardType(element)) {
    takes = "a float array";
  } else {
    if (is_contained({Kind::Unsigned, Kind::Void}, array.kind) && array.bits == 8 * element.bytes())
      return Reading::RawBits;
    takes = "a float array, or raw bits as uint" + utostr(8 * element.bytes());
  }
  return makeError("the array holds " + array.typeName + ", but " + element.str() + " takes " +
                   takes);
}

Expected<Tensor> Array::toTensor(const ValueType &wanted) const {
  Expected<Reading> reading = chooseReading(*this, wanted);
  if (!reading)
    return reading.takeError();
  if (!wanted.admits(shape))
    return makeError("the " + describe(*this) + " does not have the shape of " + wanted.str());
  const ElementType &element = wanted.element;
  Expected<Tensor> tensor = Tensor::create(element, shape);
  if (!tensor)
    return tensor;

  bool sameCodes =
      bits == element.width && (*reading != Reading::Floats || format == element.format);
  if (sameCodes && !bigEndian && !columnMajor && kind != Kind::Bool) {
    copy(data, tensor->data());
    return tensor;
  }

  ElementReader reader(*this);
  for (int64_t position = 0; position < tensor->size(); ++position) {
    uint64_t code = reader.next();
    auto misfit = [&](const Twine &value) {
      return makeError("the " + typeName + " value " + value + " at " +
                       describePosition(position, shape) + " does not fit " + element.str());
    };
    if (*reading == Reading::Floats) {
      if (!sameCodes)
        code = element.format->convert(*format, code);
    } else if (*reading == Reading::RawBits) {
      if (code & ~(maskTrailingOnes<uint64_t>(element.width) << element.padding))
        return misfit("0x" + utohexstr(code));
      code >>= element.padding;
    } else if (kind == Kind::Bool) {
      code = code != 0;
    } else if (int64_t value = SignExtend64(code, bits); kind != Kind::Unsigned && value < 0) {
      if (!isIntN(element.width, value))
        return misfit(Twine(value));
      code = value;
    } else if (!isUIntN(element.width, code)) {
      return misfit(Twine(code));
    }
    tensor->set(position, code);
  }
  return tensor;
}
