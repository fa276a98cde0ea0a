// The meaning of integer ops.
#include "verify/Meaning.h"

#include "mlir/Dialect/Index/IR/IndexOps.h"

using namespace mlir;
using namespace whittle::verifier;

static Word absolute(Word x) { return x.isNegative().choose(-x, x); }

static Word shiftSigned(Word x, Word by) {
  Word fill = x.isNegative().signExtend(x.width());
  return ((x ^ fill) >> by) ^ fill;
}

static Word signedHigh(Word a, Word b) {
  return binary(Gate::MulHigh, a, b) - a.isNegative().choose(b, b.like(0)) -
         b.isNegative().choose(a, a.like(0));
}

static arith::CmpIPredicate predicateOf(Operation *op) {
  if (auto indices = dyn_cast<index::CmpOp>(op))
    return *arith::symbolizeCmpIPredicate(stringifyEnum(indices.getPred()));
  return op->getAttrOfType<arith::CmpIPredicateAttr>("predicate").getValue();
}

static Word compare(arith::CmpIPredicate predicate, Word a, Word b) {
  using enum arith::CmpIPredicate;
  if (predicate == eq || predicate == ne)
    return predicate == eq ? equal(a, b) : ~equal(a, b);
  if (llvm::is_contained({sgt, sle, ugt, ule}, predicate))
    std::swap(a, b);
  Word strictly = llvm::is_contained({slt, sle, sgt, sge}, predicate) ? less(a, b) : below(a, b);
  return llvm::is_contained({slt, sgt, ult, ugt}, predicate) ? strictly : ~strictly;
}

static Word countBits(StringRef name, Word x) {
  unsigned width = x.width();
  Word count = x.like(name == "math.ctpop" ? 0 : width);
  for (unsigned step = 0; step < width; ++step) {
    Word bit = (x >> x.like(name == "math.cttz" ? width - 1 - step : step)).resize(1);
    count = name == "math.ctpop" ? count + bit.resize(width)
                                 : bit.choose(x.like(width - 1 - step), count);
  }
  return count;
}

std::optional<Word> Meaning::division(Call &call) {
  StringRef name = call.name;
  Word a = call.in[0].bits, b = call.in[1].bits;
  bool isSigned = name.ends_with("si");
  forbid(equal(b, 0) | call.in[1].poison, "divides by zero or by poison");
  if (isSigned)
    forbid((equal(a, signBitOf(a)) | call.in[0].poison) & equal(~b, 0), "overflows in a division");

  Word x = isSigned ? absolute(a) : a, y = isSigned ? absolute(b) : b;
  Word negative = isSigned ? a.isNegative() ^ b.isNegative() : circuit.truth(false);
  Word quotient = binary(Gate::Div, x, y), rest = binary(Gate::Rem, x, y),
       inexact = ~equal(rest, 0);
  quotient = negative.choose(-quotient, quotient);
  if (call.op->hasAttr("isExact"))
    call.poison = call.poison | inexact;
  if (name.starts_with("arith.rem"))
    return isSigned ? a.isNegative().choose(-rest, rest) : rest;
  if (name.starts_with("arith.ceil"))
    return quotient + (inexact & ~negative).resize(a.width());
  if (name.starts_with("arith.floor"))
    return quotient - (inexact & negative).resize(a.width());
  return quotient;
}

std::optional<Word> Meaning::integerOp(Call &call) {
  StringRef name = call.name;
  Word a = call.in.front().bits, b = call.in.back().bits;
  unsigned width = *widthOf(call.op->getResult(0).getType());
  auto poisonIf = [&](Word condition) { call.poison = call.poison | condition; };
  auto wrapping = [&](Word result, Word signedWrap, Word unsignedWrap) {
    auto flags = call.op->getAttrOfType<arith::IntegerOverflowFlagsAttr>("overflowFlags");
    if (flags && bitEnumContainsAll(flags.getValue(), arith::IntegerOverflowFlags::nsw))
      poisonIf(signedWrap);
    if (flags && bitEnumContainsAll(flags.getValue(), arith::IntegerOverflowFlags::nuw))
      poisonIf(unsignedWrap);
    return result;
  };

  if (name == "arith.addi" || name == "arith.muli")
    if (auto flags = call.op->getAttrOfType<arith::IntegerOverflowFlagsAttr>("overflowFlags");
        !flags || flags.getValue() == arith::IntegerOverflowFlags::none)
      return name == "arith.addi" ? a + b : a * b;
  if (name == "arith.addi")
    return wrapping(a + b, ((a ^ (a + b)) & (b ^ (a + b))).isNegative(), below(a + b, a));
  if (name == "arith.subi")
    return wrapping(a - b, ((a ^ b) & (a ^ (a - b))).isNegative(), below(a, b));
  if (name == "arith.muli")
    return wrapping(a * b, ~equal(signedHigh(a, b), (a * b).isNegative().signExtend(width)),
                    ~equal(binary(Gate::MulHigh, a, b), 0));
  if (name == "arith.addui_extended")
    return call.secondBits = below(a + b, a), a + b;
  if (name == "arith.mului_extended")
    return call.secondBits = binary(Gate::MulHigh, a, b), a * b;
  if (name == "arith.mulsi_extended")
    return call.secondBits = signedHigh(a, b), a * b;
  if (name.contains("div") || name.starts_with("arith.rem"))
    return division(call);

  if (name.starts_with("arith.sh")) {
    poisonIf(below(b.like(width - 1), b));
    if (name == "arith.shli")
      return wrapping(a << b, ~equal(shiftSigned(a << b, b), a), ~equal((a << b) >> b, a));
    if (call.op->hasAttr("isExact"))
      poisonIf(~equal((a >> b) << b, a));
    return name == "arith.shrui" ? a >> b : shiftSigned(a, b);
  }
  if (name == "arith.andi")
    return a & b;
  if (name == "arith.ori")
    return a | b;
  if (name == "arith.xori")
    return a ^ b;

  if (name.starts_with("arith.min") || name.starts_with("arith.max")) {
    Word rising = name.ends_with("si") ? less(a, b) : below(a, b);
    return name.starts_with("arith.min") ? rising.choose(a, b) : rising.choose(b, a);
  }
  if (name == "arith.cmpi")
    return compare(predicateOf(call.op), a, b);

  if (name == "arith.extsi" || name == "arith.index_cast")
    return a.signExtend(width);
  if (name == "arith.extui" || name == "arith.index_castui")
    return a.resize(width);
  if (name == "arith.trunci")
    return wrapping(a.resize(width), ~equal(a.resize(width).signExtend(a.width()), a),
                    ~equal(a.resize(width).resize(a.width()), a));

  if (name == "math.absi")
    return absolute(a);
  if (name == "math.ctpop" || name == "math.ctlz" || name == "math.cttz")
    return countBits(name, a);
  if (name == "math.ipowi") {
    // A negative power is the quotient 1 / a^-b, which only a base of 1 or -1 keeps from zero.
    forbid(b.isNegative() & equal(a, 0), "divides by zero");
    Word power = a.like(1), square = a;
    for (unsigned bit = 0; bit < width; ++bit, square = square * square)
      power = (b >> b.like(bit)).resize(1).choose(power * square, power);
    return (b.isNegative() & ~equal(absolute(a), 1)).choose(a.like(0), power);
  }
  return std::nullopt;
}
