// The meaning of float ops, and of their `fastmath` flags.
#include "verify/Meaning.h"

#include "llvm/ADT/StringSwitch.h"

#include <cmath>

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;
using Flag = arith::FastMathFlags;
using Mode = llvm::RoundingMode;

template <double (*Function)(double)>
static double unary(double x, double) {
  return Function(x);
}

LibraryFunction whittle::verifier::libraryFunction(StringRef name) {
  return llvm::StringSwitch<LibraryFunction>(name)
      .Case("math.acos", unary<::acos>)
      .Case("math.acosh", unary<::acosh>)
      .Case("math.asin", unary<::asin>)
      .Case("math.asinh", unary<::asinh>)
      .Case("math.atan", unary<::atan>)
      .Case("math.atan2", ::atan2)
      .Case("math.atanh", unary<::atanh>)
      .Case("math.cbrt", unary<::cbrt>)
      .Case("math.cos", unary<::cos>)
      .Case("math.cosh", unary<::cosh>)
      .Case("math.erf", unary<::erf>)
      .Case("math.erfc", unary<::erfc>)
      .Case("math.exp", unary<::exp>)
      .Case("math.exp2", unary<::exp2>)
      .Case("math.expm1", unary<::expm1>)
      .Case("math.log", unary<::log>)
      .Case("math.log10", unary<::log10>)
      .Case("math.log1p", unary<::log1p>)
      .Case("math.log2", unary<::log2>)
      .Case("math.powf", ::pow)
      .Case("math.sin", unary<::sin>)
      .Case("math.sinh", unary<::sinh>)
      .Case("math.tan", unary<::tan>)
      .Case("math.tanh", unary<::tanh>)
      .Default(nullptr);
}

static Float callLibrary(LibraryFunction function, ArrayRef<Float> in) {
  return arithmetic({.gate = Gate::Library, .value = llvm::bit_cast<uint64_t>(function)}, in);
}

static Mode roundingOf(Operation *op) {
  auto mode = op->getAttrOfType<arith::RoundingModeAttr>("roundingmode");
  return llvm::StringSwitch<Mode>(mode ? stringifyEnum(mode.getValue()) : "")
      .Case("downward", Mode::TowardNegative)
      .Case("upward", Mode::TowardPositive)
      .Case("toward_zero", Mode::TowardZero)
      .Case("to_nearest_away", Mode::NearestTiesToAway)
      .Default(Mode::NearestTiesToEven);
}

static Word compare(Operation *op, Float a, Float b) {
  StringRef name =
      stringifyEnum(op->getAttrOfType<arith::CmpFPredicateAttr>("predicate").getValue());
  Word unordered = a.isNan() | b.isNan(), holds = unordered.like(0);
  if (name == "true" || name == "false")
    return unordered.like(name == "true");
  if (name == "ord" || name == "uno")
    return name == "uno" ? unordered : ~unordered;
  if (name[1] == 'l' || name[1] == 'n')
    holds = holds | less(a, b);
  if (name[1] == 'g' || name[1] == 'n')
    holds = holds | less(b, a);
  if (name.contains('e') && name[1] != 'n')
    holds = holds | equal(a, b);
  return name[0] == 'u' ? holds | unordered : holds;
}

/// The op behind an operand, if it has this name and both ops have the flag.
static Operation *partner(Operation *op, unsigned operand, StringRef name, Flag flag) {
  Operation *inner = op->getOperand(operand).getDefiningOp();
  return inner && meantName(inner) == name && hasFlag(inner, flag) && hasFlag(op, flag) ? inner
                                                                                        : nullptr;
}

/// Lets a sum take in a product under `contract`, and a sum or a product be regrouped under
/// `reassoc`.
Float Meaning::regroup(Call &call, ArrayRef<Float> in, Float plain) {
  bool isProduct = call.name == "arith.mulf", isDifference = call.name == "arith.subf";
  for (unsigned side : {0, 1}) {
    auto operandOf = [&](Operation *op, unsigned index) {
      return floatAt(op->getOperand(index), call.lane);
    };
    Float other = in[1 - side];
    if (Operation *product = partner(call.op, side, "arith.mulf", Flag::contract);
        product && !isProduct) {
      Float factor = operandOf(product, 0);
      if (isDifference)
        (side ? factor : other) = (side ? factor : other).negated();
      plain = pick(choose(call.op, Fuse + side),
                   arithmetic({Gate::Fma}, {factor, operandOf(product, 1), other}), plain);
    }
    if (Operation *inner = partner(call.op, side, call.name, Flag::reassoc);
        inner && !isDifference) {
      Float far = operandOf(inner, side), near = operandOf(inner, 1 - side);
      plain = pick(choose(call.op, Rotate + side),
                   isProduct ? far * (near * other) : far + (near + other), plain);
    }
  }
  return plain;
}

Float Meaning::divide(Call &call, Float a, Float b) {
  if (hasFlag(call.op, Flag::nsz))
    b = pick(choose(call.op, OperandZero) & b.isZero(), b.negated(), b);
  if (hasFlag(call.op, Flag::arcp))
    return pick(choose(call.op, Reciprocal), a * (b.like(1) / b), a / b);
  return a / b;
}

std::optional<Float> Meaning::floatArithmetic(Call &call, ArrayRef<Float> in) {
  StringRef name = call.name;
  Float a = in.front(), b = in.back();
  // What a negative number would be in a format without a sign is nobody's promise.
  if (!layoutOf(a.format).signBit && (name == "arith.negf" || name == "math.copysign"))
    return std::nullopt;
  if (name == "math.copysign" && hasFlag(call.op, Flag::nsz))
    b = pick(choose(call.op, OperandZero) & b.isZero(), b.negated(), b);

  if (name == "arith.addf")
    return regroup(call, in, a + b);
  if (name == "arith.subf")
    return regroup(call, in, subtract(a, b));
  if (name == "arith.mulf")
    return regroup(call, in, a * b);
  if (name == "arith.divf")
    return divide(call, a, b);
  if (name == "arith.remf")
    return callLibrary(::fmod, in);
  if (name == "math.fma")
    return arithmetic({Gate::Fma}, in);
  if (name == "math.sqrt")
    return arithmetic({Gate::Sqrt}, a);
  if (name == "math.rsqrt") {
    Float wide = layoutOf(a.format).width < 32 ? a.convert(Format::S_IEEEsingle) : a;
    return (wide.like(1) / arithmetic({Gate::Sqrt}, wide)).convert(a.format);
  }
  if (name == "arith.negf")
    return a.negated();
  if (name == "math.absf")
    return a.absolute();
  if (name == "math.copysign")
    return a.withSign(b.sign());

  auto extreme = [](Float x, Float y, bool least) {
    return pick(below(x.rank(), y.rank()), least ? x : y, least ? y : x);
  };
  auto orNan = [&](Float x, Float y, bool least) {
    return pick(x.isNan(), x, pick(y.isNan(), y, extreme(x, y, least)));
  };
  bool least = name.starts_with("arith.min");
  if (name.ends_with("imumf"))
    return orNan(a, b, least);
  if (name.ends_with("numf")) {
    // Of two zeros, either may be the result.
    Word swap = choose(call.op, Shortcut) & a.isZero() & b.isZero();
    Float number = pick(swap, extreme(a, b, !least), extreme(a, b, least));
    return pick(a.isNan(), b, pick(b.isNan(), a, number));
  }
  if (name == "math.clampf") {
    call.poison = call.poison | less(b, in[1]);
    return orNan(orNan(a, b, true), in[1], false);
  }

  Mode mode = llvm::StringSwitch<Mode>(name)
                  .Case("math.floor", Mode::TowardNegative)
                  .Case("math.ceil", Mode::TowardPositive)
                  .Case("math.trunc", Mode::TowardZero)
                  .Case("math.round", Mode::NearestTiesToAway)
                  .Case("math.roundeven", Mode::NearestTiesToEven)
                  .Default(Mode::Invalid);
  if (mode != Mode::Invalid)
    return arithmetic({.gate = Gate::RoundToWhole, .mode = mode}, a);
  if (name == "math.sincos") {
    call.secondBits = callLibrary(unary<::cos>, a).bits;
    return callLibrary(unary<::sin>, a);
  }
  if (LibraryFunction function = libraryFunction(name))
    return callLibrary(function, in);
  return std::nullopt;
}

std::optional<Word> Meaning::conversion(Call &call) {
  StringRef name = call.name;
  Operation *op = call.op;
  Type type = op->getResult(0).getType();
  if (name.ends_with("itofp"))
    return fromInteger(call.in[0].bits, name == "arith.sitofp", *formatOf(type)).bits;
  Float x = floatAt(op->getOperand(0), call.lane);
  if (name.starts_with("arith.fpto")) {
    Word fits, whole = toInteger(x, *widthOf(type), name == "arith.fptosi", fits);
    call.poison = call.poison | ~fits;
    return whole;
  }
  if (name == "math.fpowi") {
    Float wide = x.convert(Format::S_IEEEdouble);
    Float power = callLibrary(::pow, {wide, fromInteger(call.in[1].bits, true, wide.format)});
    return power.convert(layoutOf(x.format).width < 64 ? Format::S_IEEEsingle : x.format)
        .convert(x.format)
        .bits;
  }

  Format to = *formatOf(type);
  if (name.starts_with("arith.scaling")) {
    Float scale =
        floatAt(op->getOperand(1), call.lane).convert(Format::S_Float8E8M0FNU, Mode::TowardZero);
    scale = call.steps.emplace_back(scale.convert(name == "arith.scaling_extf" ? to : x.format));
    if (name == "arith.scaling_extf")
      return (call.steps.emplace_back(x.convert(to)) * scale).bits;
    x = call.steps.emplace_back(divide(call, x, scale));
  }
  Float result = x.convert(to, roundingOf(op));
  Operation *narrowing = partner(op, 0, "arith.truncf", Flag::contract);
  if (name == "arith.extf" && narrowing && narrowing->getOperand(0).getType() == type)
    result = pick(choose(op, Shortcut), floatAt(narrowing->getOperand(0), call.lane), result);
  return result.bits;
}

std::optional<Word> Meaning::floatOp(Call &call) {
  StringRef name = call.name;
  Operation *op = call.op;
  SmallVector<Float> floats;
  for (auto [lane, type] : llvm::zip(call.in, op->getOperandTypes()))
    if (std::optional<Format> format = formatOf(type))
      floats.push_back({lane.bits, *format});

  // Widening is exact, so it keeps the order.
  bool orders = name == "arith.cmpf" || name == "math.clampf" || name.starts_with("arith.min") ||
                name.starts_with("arith.max");
  for (Float &value : floats)
    if (orders && value.bits.width() < 32)
      value = value.convert(Format::S_IEEEsingle);

  std::optional<Word> bits;
  if (name.ends_with("extf") || name.ends_with("truncf") || name.ends_with("itofp") ||
      name.starts_with("arith.fpto") || name == "math.fpowi") {
    bits = conversion(call);
  } else if (name == "arith.cmpf") {
    bits = compare(op, floats[0], floats[1]);
  } else if (name.consume_front("math.is")) {
    Float x = floats[0];
    FloatFormat layout = layoutOf(x.format);
    Word finite = ~x.isNan() & ~x.isInfinite();
    Word small = below(x.magnitude(), x.bits.like(uint64_t(layout.hasZero) << layout.mantissaBits));
    bits = llvm::StringSwitch<Word>(name)
               .Case("nan", x.isNan())
               .Case("inf", x.isInfinite())
               .Case("finite", finite)
               .Default(finite & ~small);
  } else if (std::optional<Float> result = floatArithmetic(call, floats)) {
    bits = result->convert(*formatOf(op->getResult(0).getType())).bits;
  }

  std::optional<Format> format = formatOf(op->getResult(0).getType());
  if (bits && format) {
    Float result = floats.emplace_back(Float{*bits, *format});
    if (hasFlag(op, Flag::nsz))
      bits = pick(choose(op, ResultZero) & result.isZero(), result.negated(), result).bits;
  }
  llvm::append_range(floats, call.steps);
  if (!hasFlag(op, Flag::nnan) && !hasFlag(op, Flag::ninf))
    return bits;
  for (Float value : floats) {
    // A format that lacks NaN or infinity only disguises one that the op has made.
    Node node = value.bits.node();
    bool isMade = llvm::none_of(call.in, [&](Lane lane) { return lane.bits == value.bits; });
    if (isMade && node.gate == Gate::Convert && !layoutOf(node.format).hasInfinity()) {
      Float exact{circuit.word(node.in[0]), node.from};
      call.poison = call.poison | (exact.isNan() & circuit.truth(hasFlag(op, Flag::nnan))) |
                    (exact.isInfinite() & circuit.truth(hasFlag(op, Flag::ninf)));
    }
    if (hasFlag(op, Flag::nnan))
      call.poison = call.poison | value.isNan();
    if (hasFlag(op, Flag::ninf))
      call.poison = call.poison | value.isInfinite();
  }
  return bits;
}
