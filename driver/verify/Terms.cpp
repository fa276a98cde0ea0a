#include "verify/Terms.h"

#include "llvm/Support/xxhash.h"

#include <cmath>

using namespace whittle;
using namespace whittle::verifier;
using llvm::ArrayRef;

constexpr uint64_t prime = -uint64_t(59);
constexpr long double unbounded = std::numeric_limits<long double>::infinity();

static uint64_t plus(uint64_t a, uint64_t b) { return a >= prime - b ? a - (prime - b) : a + b; }
static uint64_t negative(uint64_t a) { return a ? prime - a : 0; }
static uint64_t times(uint64_t a, uint64_t b) { return __uint128_t(a) * b % prime; }
static uint64_t power(uint64_t base, uint64_t exponent) {
  uint64_t result = 1;
  for (; exponent; exponent /= 2, base = times(base, base))
    result = exponent % 2 ? times(result, base) : result;
  return result;
}
static uint64_t residue(int64_t x) { return x < 0 ? negative(-uint64_t(x)) : x; }
static long double twoTo(unsigned exponent) { return std::ldexp(1.0L, int(exponent)); }

/// An unknown, which is the same for the same words.
static uint64_t atom(ArrayRef<uint64_t> words) {
  return llvm::xxh3_64bits({reinterpret_cast<const uint8_t *>(words.data()), words.size() * 8}) %
         prime;
}

static uint64_t both(uint64_t a, uint64_t b) {
  auto [low, high] = std::minmax(a, b);
  return low == 0 || (low ^ high) == 1 ? 0
         : low == 1 || low == high     ? high
                                       : atom({low, high, 0}) * 2;
}

Terms::Term Terms::termOf(Word word) {
  if (word.isKnown()) {
    int64_t value =
        word.width() > 1 ? llvm::SignExtend64(word.value, word.width()) : int64_t(word.value);
    return {{residue(value), (long double)value, (long double)value},
            atom({word.width(), residue(value)})};
  }
  while (terms.size() <= word.id) {
    Number number = derive(terms.size());
    if (!(number.least >= -twoTo(64) && number.most < twoTo(64)))
      number = {number.value, -unbounded, unbounded};
    terms.push_back({number, atom({circuit[terms.size()].width, number.value})});
  }
  return terms[word.id];
}

Terms::Bits Terms::bitsOf(Word word) {
  Bits bits;
  Term term = termOf(word);
  if (auto known = wires.find(term.id); known != wires.end())
    return known->second;
  for (unsigned place = 0; place < word.width(); ++place) {
    bool isSmall = place > 0 && term.least >= -twoTo(place - 1) && term.most < twoTo(place - 1);
    bits.push_back(word.isKnown()                                ? word.value >> place & 1
                   : term.least >= 0 && term.most < twoTo(place) ? 0
                   : isSmall                                     ? bits.back()
                                                                 : atom({term.id, place, 1}) * 2);
  }
  origins.try_emplace(atom(bits), term);
  return wires[term.id] = bits;
}

/// The number that bits spell.
static auto sumOf(ArrayRef<uint64_t> bits, bool isSigned) {
  uint64_t value = 0;
  long double least = 0, most = 0;
  // Copies of the sign add nothing, and would only widen the bounds.
  while (isSigned && bits.size() > 1 && bits.back() == bits.end()[-2])
    bits = bits.drop_back();
  for (auto [place, bit] : llvm::enumerate(bits)) {
    bool isSign = isSigned && place + 1 == bits.size();
    uint64_t unknown = bit < 2 ? 0 : atom(bit & ~uint64_t(1));
    uint64_t part = times(bit & 1 ? plus(1, negative(unknown)) : unknown, uint64_t(1) << place);
    value = plus(value, isSign ? negative(part) : part);
    long double weight = bit == 0 ? 0 : isSign ? -twoTo(place) : twoTo(place);
    least += bit == 1 || isSign ? weight : 0;
    most += bit == 1 || !isSign ? weight : 0;
  }
  return std::tuple(value, least, most);
}

Terms::Number Terms::numberOf(Word word, bool isSigned) {
  Term term = termOf(word);
  long double end = twoTo(word.width() - isSigned);
  if (term.least >= (isSigned ? -end : 0) && term.most < end)
    return term;
  return std::make_from_tuple<Number>(sumOf(bitsOf(word), isSigned));
}

Terms::Number Terms::fromBits(const Bits &bits) {
  auto origin = origins.find(atom(bits));
  return origin != origins.end()
             ? origin->second
             : std::make_from_tuple<Number>(
                   sumOf(bits, bits.size() > 1 &&
                                   llvm::all_of(bits, [](uint64_t bit) { return bit < 2; })));
}

/// The bits of a gate that only moves and combines bits.
std::optional<Terms::Bits> Terms::rewire(const Node &node, ArrayRef<Word> in) {
  bool isShift = (node.gate == Gate::Shl || node.gate == Gate::Shr) && in[1].isKnown();
  bool isLogic = node.gate == Gate::And || node.gate == Gate::Or || node.gate == Gate::Xor;
  // This is how a sign is extended.
  bool isOffset = node.gate == Gate::Sub && in[1].isKnown() && llvm::isPowerOf2_64(in[1].value) &&
                  termOf(in[0]).least >= 0 && termOf(in[0]).most < 2.0L * in[1].value;
  if (!isShift && !isLogic && !isOffset && node.gate != Gate::Resize)
    return std::nullopt;
  Bits bits = bitsOf(in[0]);
  if (isLogic)
    for (Bits other = bitsOf(in[1]); auto [a, b] : llvm::zip(bits, other))
      a = node.gate == Gate::Xor   ? a ^ b
          : node.gate == Gate::And ? both(a, b)
                                   : both(a ^ 1, b ^ 1) ^ 1;
  uint64_t amount = std::min<uint64_t>(in.back().value, node.width);
  if (isShift && node.gate == Gate::Shl)
    bits.insert(bits.begin(), amount, 0);
  if (isShift && node.gate == Gate::Shr)
    bits.erase(bits.begin(), bits.begin() + amount);
  if (isOffset) {
    bits.truncate(llvm::Log2_64(in[1].value) + 1);
    bits.back() ^= 1;
  }
  bits.resize(node.width, isOffset ? bits.back() : 0);
  return bits;
}

uint64_t Terms::realOf(Word word, Format format) {
  const FloatFormat &layout = layoutOf(format);
  if (double value = layout.decode(word.value); word.isKnown() && std::isfinite(value)) {
    int exponent;
    auto digits = int64_t(std::ldexp(std::frexp(value, &exponent), 53));
    exponent -= 53;
    return times(residue(digits), power(exponent < 0 ? prime / 2 + 1 : 2, std::abs(exponent)));
  }
  uint64_t id = idOf(word);
  if (auto known = reals.find({id, format}); known != reals.end())
    return known->second;
  Node node = word.node();
  if (node.gate == Gate::Xor && layout.hasInfinity() && circuit.word(node.in[1]).is(layout.signBit))
    return negative(realOf(circuit.word(node.in[0]), format));
  return atom({id, uint64_t(format), 2});
}

/// What a float gate would give if it did not round. A narrowing has no such value.
std::optional<uint64_t> Terms::deriveReal(const Node &node, ArrayRef<Word> in) {
  auto real = [&](unsigned index) { return realOf(in[index], node.format); };
  switch (node.gate) {
  case Gate::FloatAdd:
    return plus(real(0), real(1));
  case Gate::FloatMul:
    return times(real(0), real(1));
  case Gate::Fma:
    return plus(times(real(0), real(1)), real(2));
  case Gate::FloatDiv:
    return real(1) ? std::optional(times(real(0), power(real(1), prime - 2))) : std::nullopt;
  case Gate::Convert:
    if (holds(layoutOf(node.format), layoutOf(node.from)))
      return realOf(in[0], node.from);
    return std::nullopt;
  case Gate::FromUnsigned: {
    // `fromInteger` gives a signed number as a choice between it and its negative.
    bool isSigned = !in[1].is(0);
    Node size = in[0].node();
    Word whole = isSigned && size.gate == Gate::Select ? circuit.word(size.in[2]) : in[0];
    if (isSigned && (whole.isNegative() != in[1] || in[1].choose(-whole, whole) != in[0]))
      return std::nullopt;
    Number number = numberOf(whole, isSigned);
    const FloatFormat &layout = layoutOf(node.format);
    bool fits = std::max(-number.least, number.most) <= twoTo(layout.mantissaBits + 1);
    return layout.hasInfinity() && (fits || node.width >= 32) ? std::optional(number.value)
                                                              : std::nullopt;
  }
  default:
    return std::nullopt;
  }
}

Terms::Number Terms::derive(unsigned id) {
  const Node node = circuit[id];
  if (node.gate == Gate::Constant)
    return termOf(circuit.word(id));
  auto in = llvm::map_to_vector<3>(ArrayRef(node.in).take_front(node.arity),
                                   [&](unsigned operand) { return circuit.word(operand); });
  auto opaque = [&](uint64_t value) { return Number{value, 0, twoTo(node.width) - 1}; };
  std::optional<Bits> bits = rewire(node, in);
  std::optional<Number> number;
  Number a, b;
  if (node.arity > 0)
    a = termOf(in.front()), b = termOf(in.back());
  switch (node.gate) {
  case Gate::Input:
    for (unsigned place = 0; place < node.width && !node.isFloat; ++place)
      (bits ? *bits : bits.emplace()).push_back(atom({node.value, place, 3}) * 2);
    break;
  case Gate::Add:
    number = {plus(a.value, b.value), a.least + b.least, a.most + b.most};
    break;
  case Gate::Sub:
    number = {plus(a.value, negative(b.value)), a.least - b.most, a.most - b.least};
    break;
  case Gate::Mul: {
    auto [least, most] =
        std::minmax({a.least * b.least, a.least * b.most, a.most * b.least, a.most * b.most});
    bool isBounded = a.most < unbounded && b.most < unbounded;
    number = {times(a.value, b.value), isBounded ? least : -unbounded, most};
    break;
  }
  case Gate::Resize:
    if (node.width > in[0].width())
      number = numberOf(in[0], false);
    else if (Gate inner = in[0].node().gate;
             inner == Gate::Add || inner == Gate::Mul ||
             (a.least >= -twoTo(node.width - 1) && a.most < twoTo(node.width)))
      number = a;
    break;
  case Gate::Xor:
    if (long double half = twoTo(node.width - 1);
        in[1] == signBitOf(in[0]) && a.least >= -half && a.most < half)
      number = {plus(a.value, in[1].value), a.least + half, a.most + half};
    break;
  case Gate::Below:
    a = numberOf(in[0], false), b = numberOf(in[1], false);
    if (a.most < b.least || a.least >= b.most)
      return termOf(circuit.truth(a.most < b.least));
    break;
  case Gate::Equal:
    if (a.value == b.value)
      return termOf(circuit.truth(true));
    break;
  case Gate::Select:
    if (Number first = termOf(in[1]); a.least == a.most || first.value == b.value)
      return std::fmod(a.least, 2) != 0 ? first : b;
    break;
  default:
    break;
  }
  if (bits) {
    number = number ? *number : fromBits(*bits);
    wires.try_emplace(atom({node.width, number->value}), *bits);
    origins.try_emplace(atom(*bits), *number);
  }
  if (number)
    return *number;
  if (std::optional<uint64_t> real = regroups ? deriveReal(node, in) : std::nullopt) {
    uint64_t value = atom({*real, uint64_t(node.format), 4});
    reals[{atom({node.width, value}), node.format}] = *real;
    return opaque(value);
  }
  llvm::SmallVector<uint64_t, 12> parts;
  for (Word operand : in)
    parts.push_back(regroups && node.gate == Gate::Convert ? realOf(operand, node.from)
                                                           : idOf(operand));
  if (commutes(node.gate) && parts[0] > parts[1])
    std::swap(parts[0], parts[1]);
  llvm::append_values(parts, uint64_t(node.gate), node.width, node.value, uint64_t(node.format),
                      uint64_t(node.from), uint64_t(node.mode));
  return opaque(atom(parts));
}

bool Terms::areAlike(Word a, Word b, std::optional<Format> format) {
  return a == b || idOf(a) == idOf(b) ||
         (regroups && format && realOf(a, *format) == realOf(b, *format));
}
