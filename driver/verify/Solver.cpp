// Hands a tape to Z3. Conversions are spelt in bits, since Z3 knows only IEEE's formats.
#include "verify/Search.h"

#include <ctime>
#include <z3++.h>

using namespace whittle;
using namespace whittle::verifier;
using llvm::RoundingMode;
using z3::expr;
using Specials = FloatFormat::Specials;

/// Z3 does not count all its work in steps, so a clock stands behind them.
constexpr unsigned stepsPerMillisecond = 400, spareMilliseconds = 1000;
/// Z3 multiplies products out, which for repeated squaring never ends.
constexpr unsigned highestDegree = 8;
constexpr unsigned exponentBits = 14;

static unsigned widthOf(const expr &word) { return word.get_sort().bv_size(); }
static expr like(const expr &word, uint64_t value) {
  uint64_t mask = llvm::maskTrailingOnes<uint64_t>(std::min(widthOf(word), 64U));
  return word.ctx().bv_val(value & mask, widthOf(word));
}
static expr resize(const expr &word, unsigned width) {
  return width > widthOf(word) ? zext(word, width - widthOf(word)) : word.extract(width - 1, 0);
}
static expr asWord(const expr &truth) {
  return ite(truth, truth.ctx().bv_val(1, 1), truth.ctx().bv_val(0, 1));
}

/// Rounds `significand * 2^exponent`, where the exponent is at least `leastExponent`.
static expr encode(const FloatFormat &to, RoundingMode mode, const expr &negative, expr significand,
                   const expr &exponent, int leastExponent) {
  z3::context &z3 = negative.ctx();
  auto code = [&](uint64_t value) { return z3.bv_val(value, to.width); };
  auto bySign = [&](auto of) { return ite(negative, code(of(true)), code(of(false))); };
  unsigned length = widthOf(significand);
  expr isZero = significand == 0, top = exponent + int(length - 1);
  // Leading zeros come only with the least exponent. Where that is subnormal anyway, they may stay.
  int leastTop = leastExponent + int(length - 1);
  bool normalizes = !to.hasZero || leastTop > to.minExponent;
  for (unsigned step = normalizes ? llvm::bit_floor(length - 1) : 0; step > 0; step /= 2) {
    expr isShort = significand.extract(length - 1, length - step) == 0;
    significand = ite(isShort, shl(significand, like(significand, step)), significand);
    top = ite(isShort, top - int(step), top);
  }

  // Below the kept digits lie the rounding digit, and room for all that a subnormal shifts out.
  unsigned digits = to.mantissaBits + 1, room = std::max(length, digits) + 2;
  bool mayBeSmall = (normalizes ? leastExponent : leastTop) < to.minExponent;
  expr isSmall = mayBeSmall ? top < to.minExponent : z3.bool_val(false);
  expr gap = ite(isSmall, to.minExponent - top, like(top, 0));
  expr wide = concat(significand, z3.bv_val(0, digits + room - length));
  wide = lshr(wide, resize(ite(gap > int(digits), like(gap, digits + 1), gap), digits + room));
  expr kept = wide.extract(digits + room - 1, room), half = wide.extract(room - 1, room - 1) == 1;
  expr rest = wide.extract(room - 2, 0) != 0, odd = kept.extract(0, 0) == 1;
  bool nearest = mode == RoundingMode::NearestTiesToEven || mode == RoundingMode::NearestTiesToAway;
  expr outward = mode == RoundingMode::TowardNegative   ? negative
                 : mode == RoundingMode::TowardPositive ? !negative
                                                        : z3.bool_val(nearest);
  expr up = mode == RoundingMode::NearestTiesToEven ? half && (rest || odd)
            : nearest                               ? half
                                                    : outward && (half || rest);

  unsigned size = to.width + 1;
  expr field = ite(isSmall, like(top, 0), top - to.minExponent) - int(!to.hasZero);
  expr magnitude = shl(resize(sext(field, 64), size), int(to.mantissaBits)) + resize(kept, size) +
                   resize(asWord(up), size);
  expr result = resize(magnitude, to.width) | ite(negative, code(to.signBit), code(0));
  if (to.specials == Specials::NanNegativeZero)
    result = ite(magnitude == 0, code(0), result);
  expr overflow = ite(outward, bySign([&](bool sign) { return to.infinity(sign); }),
                      bySign([&](bool sign) { return to.largest | (sign ? to.signBit : 0); }));
  result =
      ite(top > to.maxExponent || ugt(magnitude, like(magnitude, to.largest)), overflow, result);
  if (!to.hasZero)
    result = ite(isSmall, code(0), result);
  if (!to.signBit)
    result = ite(negative, code(to.nan()), result);
  return ite(isZero, bySign([&](bool sign) { return to.encode(sign ? -0.0 : 0.0); }), result);
}

static expr convert(const FloatFormat &to, const FloatFormat &from, RoundingMode mode,
                    const expr &code) {
  z3::context &z3 = code.ctx();
  unsigned digits = from.mantissaBits;
  expr magnitude = code & like(code, ~from.signBit), negative = code != magnitude;
  expr isNan = ugt(magnitude, like(code, from.largest + from.hasInfinity()));
  if (from.specials == Specials::NanNegativeZero) {
    isNan = code == like(code, from.signBit);
    negative = negative && !isNan;
  }
  expr field = resize(lshr(magnitude, int(digits)), exponentBits);
  expr isNormal = field != 0 || z3.bool_val(!from.hasZero), significand = asWord(isNormal);
  if (digits > 0)
    significand = concat(significand, code.extract(digits - 1, 0));
  expr exponent =
      ite(isNormal, field - int(from.hasZero), field) + (from.minExponent - int(digits));
  auto bySign = [&](uint64_t minus, uint64_t plus) {
    return ite(negative, z3.bv_val(minus, to.width), z3.bv_val(plus, to.width));
  };
  uint64_t minusInfinity = to.signBit ? to.infinity(true) : to.nan();
  return ite(
      isNan, bySign(to.nan(true), to.nan()),
      ite(ugt(magnitude, like(code, from.largest)), bySign(minusInfinity, to.infinity()),
          encode(to, mode, negative, significand, exponent, from.minExponent - int(digits))));
}

static expr roundingMode(z3::context &z3, RoundingMode mode) {
  return {z3, mode == RoundingMode::TowardZero          ? Z3_mk_fpa_rtz(z3)
              : mode == RoundingMode::TowardPositive    ? Z3_mk_fpa_rtp(z3)
              : mode == RoundingMode::TowardNegative    ? Z3_mk_fpa_rtn(z3)
              : mode == RoundingMode::NearestTiesToAway ? Z3_mk_fpa_rna(z3)
                                                        : Z3_mk_fpa_rne(z3)};
}

/// Z3's own `fp.fma` is wrong for some inputs (its issue 10608). In a wider sort the product is
/// exact, and a sum that is rounded to odd may be rounded again without harm.
static expr fuse(llvm::ArrayRef<expr> in) {
  z3::context &z3 = in[0].ctx();
  z3::sort sort = in[0].get_sort(),
           wide = z3.fpa_sort(sort.fpa_ebits() + 3, 2 * sort.fpa_sbits() + 2);
  expr nearest = roundingMode(z3, RoundingMode::NearestTiesToEven);
  auto convert = [&](const expr &x, const z3::sort &to) {
    return expr(z3, Z3_mk_fpa_to_fp_float(z3, nearest, x, to));
  };
  expr product(z3, Z3_mk_fpa_mul(z3, nearest, convert(in[0], wide), convert(in[1], wide)));
  expr addend = convert(in[2], wide);
  auto sum = [&](RoundingMode mode) {
    return expr(z3, Z3_mk_fpa_add(z3, roundingMode(z3, mode), product, addend));
  };
  expr up = sum(RoundingMode::TowardPositive), down = sum(RoundingMode::TowardNegative);
  expr isOdd = expr(z3, Z3_mk_fpa_to_ieee_bv(z3, down)).extract(0, 0) == 1;
  return convert(ite(isOdd && !expr(z3, Z3_mk_fpa_is_nan(z3, down)), down, up), sort);
}

static expr arithmetic(const Node &node, llvm::ArrayRef<expr> words) {
  z3::context &z3 = words[0].ctx();
  FloatFormat format = layoutOf(node.format);
  z3::sort sort = z3.fpa_sort(format.width - 1 - format.mantissaBits, format.mantissaBits + 1);
  std::vector<expr> in;
  for (const expr &word : words)
    in.emplace_back(z3, Z3_mk_fpa_to_fp_bv(z3, word, sort));
  expr mode = roundingMode(z3, node.mode);
  expr result =
      node.gate == Gate::Fma
          ? fuse(in)
          : expr(z3, node.gate == Gate::FloatAdd   ? Z3_mk_fpa_add(z3, mode, in[0], in[1])
                     : node.gate == Gate::FloatMul ? Z3_mk_fpa_mul(z3, mode, in[0], in[1])
                     : node.gate == Gate::FloatDiv ? Z3_mk_fpa_div(z3, mode, in[0], in[1])
                     : node.gate == Gate::Sqrt     ? Z3_mk_fpa_sqrt(z3, mode, in[0])
                                                   : Z3_mk_fpa_round_to_integral(z3, mode, in[0]));
  expr isNan(z3, Z3_mk_fpa_is_nan(z3, result)), bits(z3, Z3_mk_fpa_to_ieee_bv(z3, result));
  return ite(isNan, like(bits, format.nan()), bits);
}

static expr translate(z3::context &z3, const Node &node, int id, llvm::ArrayRef<expr> in) {
  switch (node.gate) {
  case Gate::Input:
    return z3.constant(z3.int_symbol(id), z3.bv_sort(node.width));
  case Gate::Constant:
    return z3.bv_val(node.value, node.width);
  case Gate::Add:
    return in[0] + in[1];
  case Gate::Sub:
    return in[0] - in[1];
  case Gate::Mul:
    return in[0] * in[1];
  case Gate::MulHigh:
    return (zext(in[0], node.width) * zext(in[1], node.width))
        .extract(2 * node.width - 1, node.width);
  case Gate::Div:
    return udiv(in[0], in[1]);
  case Gate::Rem:
    return urem(in[0], in[1]);
  case Gate::And:
    return in[0] & in[1];
  case Gate::Or:
    return in[0] | in[1];
  case Gate::Xor:
    return in[0] ^ in[1];
  case Gate::Shl:
    return shl(in[0], in[1]);
  case Gate::Shr:
    return lshr(in[0], in[1]);
  case Gate::Equal:
    return asWord(in[0] == in[1]);
  case Gate::Below:
    return asWord(ult(in[0], in[1]));
  case Gate::Select:
    return ite(in[0] == 1, in[1], in[2]);
  case Gate::Resize:
    return resize(in[0], node.width);
  case Gate::Convert:
    return convert(layoutOf(node.format), layoutOf(node.from), node.mode, in[0]);
  case Gate::FromUnsigned:
    return encode(layoutOf(node.format), node.mode, in[1] == 1, in[0], z3.bv_val(0, exponentBits),
                  0);
  default:
    return arithmetic(node, in);
  }
}

/// Any code but a NaN that arithmetic does not give. What holds for it holds for the true result.
static expr anyResult(z3::context &z3, const Node &node, int id) {
  FloatFormat format = layoutOf(node.format);
  expr code = z3.constant(z3.int_symbol(id), z3.bv_sort(node.width));
  return ite(ugt(code & like(code, ~format.signBit), like(code, format.infinity())),
             like(code, format.nan()), code);
}

static bool isArithmetic(const Node &node) {
  return node.isFloat &&
         !llvm::is_contained({Gate::Input, Gate::Convert, Gate::FromUnsigned}, node.gate);
}

/// The degree of a node as a polynomial, given those of the nodes before it.
static unsigned degreeOf(const Node &node, llvm::ArrayRef<unsigned> degrees) {
  if (node.gate == Gate::Mul)
    return degrees[node.in[0]] + degrees[node.in[1]];
  if (node.gate == Gate::Add || node.gate == Gate::Sub)
    return std::max(degrees[node.in[0]], degrees[node.in[1]]);
  return node.gate != Gate::Constant;
}

struct Solver::State {
  Answer solve(const Tape &tape, int64_t &budget, bool blursArithmetic);
  z3::context z3;
  int64_t steps = 0; ///< Z3 counts them over the context's life.
};

Solver::Solver() = default;
Solver::~Solver() = default;

Solver::Answer Solver::solve(const Tape &tape, int64_t &budget) {
  if (!state)
    state = std::make_unique<State>();
  // Arithmetic is dear, and often the same on both sides.
  if (llvm::any_of(tape, isArithmetic))
    if (Answer answer = state->solve(tape, budget, true); answer.isSettled || budget <= 0)
      return answer;
  return state->solve(tape, budget, false);
}

Solver::Answer Solver::State::solve(const Tape &tape, int64_t &budget, bool blursArithmetic) {
  std::clock_t start = std::clock();
  std::vector<expr> words;
  std::vector<unsigned> degrees;
  for (const Node &node : tape) {
    std::vector<expr> in;
    for (unsigned index = 0; index < node.arity; ++index)
      in.push_back(words[node.in[index]]);
    bool isBlurred = node.gate == Gate::Library || (blursArithmetic && isArithmetic(node));
    int id = int(words.size());
    unsigned degree = degreeOf(node, degrees);
    degrees.push_back(degree > highestDegree ? 1 : degree);
    if (degree > highestDegree)
      words.push_back(z3.constant(z3.int_symbol(id), z3.bv_sort(node.width)));
    else
      words.push_back(isBlurred ? anyResult(z3, node, id) : translate(z3, node, id, in));
  }

  z3::params polynomials(z3);
  polynomials.set("som", true);
  z3::tactic tactic = with(z3::tactic(z3, "simplify"), polynomials);
  for (const char *next : {"fpa2bv", "simplify", "ackermannize_bv", "bit-blast", "sat"})
    tactic = tactic & z3::tactic(z3, next);
  z3::solver solver = tactic.mk_solver();
  solver.set("rlimit", unsigned(budget));
  solver.set("timeout", unsigned(budget / stepsPerMillisecond + spareMilliseconds));
  solver.add(words.back() == 1);
  z3::check_result result = solver.check();

  z3::stats statistics = solver.statistics();
  int64_t earlier = steps;
  for (unsigned index = 0; index < statistics.size(); ++index)
    if (statistics.key(index) == "rlimit count" && statistics.is_uint(index))
      steps = statistics.uint_value(index);
  int64_t milliseconds = (std::clock() - start) * 1000 / CLOCKS_PER_SEC;
  budget -= std::max(steps - earlier, milliseconds * stepsPerMillisecond);
  if (result != z3::sat)
    return {result == z3::unsat};

  Witness witness;
  z3::model model = solver.get_model();
  for (auto [node, word] : llvm::zip(tape, words))
    if (node.gate == Gate::Input)
      witness.push_back(model.eval(word, /*model_completion=*/true).get_numeral_uint64());
  // The model may rest on a result that a blurred gate does not have.
  return confirms(tape, witness) ? Answer{true, witness} : Answer();
}
