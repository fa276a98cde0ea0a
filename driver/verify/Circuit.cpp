#include "verify/Circuit.h"

#include "llvm/ADT/DenseMap.h"

using namespace whittle;
using namespace whittle::verifier;

FloatFormat verifier::layoutOf(Format format) {
  return *FloatFormat::get(llvm::APFloat::EnumToSemantics(format));
}

Word Word::like(uint64_t value) const { return circuit->constant(width(), value); }
Word Word::resize(unsigned width) const { return circuit->add({Gate::Resize, width}, *this); }
Word Word::isNegative() const { return (*this >> like(width() - 1)).resize(1); }

Word Word::signExtend(unsigned width) const {
  Word sign = signBitOf(*this);
  return width <= this->width() ? resize(width) : (*this ^ sign).resize(width) - sign.resize(width);
}

Word Word::choose(Word ifTrue, Word ifFalse) const {
  return circuit->add({Gate::Select, ifTrue.width()}, {*this, ifTrue, ifFalse});
}

Word verifier::binary(Gate gate, Word a, Word b) {
  return a.circuit->add({gate, gate == Gate::Equal || gate == Gate::Below ? 1 : a.width()}, {a, b});
}

Word Circuit::constant(unsigned width, uint64_t value) {
  return add({Gate::Constant, width, {}, 0, value & llvm::maskTrailingOnes<uint64_t>(width)});
}

Word Circuit::input(unsigned width, std::optional<Format> format) {
  return add({Gate::Input,
              width,
              {},
              0,
              inputs++,
              format.has_value(),
              format.value_or(Format::S_IEEEsingle)});
}

static bool isConstant(Word word) { return word.node().gate == Gate::Constant; }

/// Whether every value of one format, and the sign of its NaNs, is one of another.
static bool holds(const FloatFormat &wide, const FloatFormat &narrow) {
  return wide.hasInfinity() && wide.mantissaBits >= narrow.mantissaBits &&
         wide.maxExponent >= narrow.maxExponent &&
         wide.minExponent - int(wide.mantissaBits) <= narrow.minExponent - int(narrow.mantissaBits);
}

std::optional<Word> Circuit::simplify(const Node &node, llvm::ArrayRef<Word> in) {
  if (llvm::all_of(in, isConstant)) {
    std::array<const uint64_t *, 3> columns = {};
    for (auto [index, operand] : llvm::enumerate(in))
      columns[index] = &operand.node().value;
    uint64_t result;
    compute(node, columns, &result, 1);
    return constant(node.width, result);
  }
  auto lastIs = [&](uint64_t value) { return in.back().id == in.back().like(value).id; };
  bool twice = in.size() > 1 && in.back().id == in[in.size() - 2].id;
  Node inner = in[0].node();
  switch (node.gate) {
  case Gate::And:
  case Gate::Or: {
    uint64_t neutral = node.gate == Gate::And ? ~uint64_t(0) : 0;
    if (twice || lastIs(neutral))
      return in[0];
    return lastIs(~neutral) ? std::optional(in[1]) : std::nullopt;
  }
  case Gate::Xor:
    if (isConstant(in[1]) && inner.gate == Gate::Xor && isConstant({this, inner.in[1]}))
      return Word{this, inner.in[0]} ^ (Word{this, inner.in[1]} ^ in[1]);
    [[fallthrough]];
  case Gate::Add:
  case Gate::Sub:
  case Gate::Shl:
  case Gate::Shr:
    return lastIs(0) ? std::optional(in[0]) : std::nullopt;
  case Gate::Equal:
    return twice ? std::optional(truth(true)) : std::nullopt;
  case Gate::Select:
    if (twice || isConstant(in[0]))
      return inner.value ? in[1] : in[2];
    return std::nullopt;
  case Gate::Resize:
    return inner.width == node.width ? std::optional(in[0]) : std::nullopt;
  case Gate::Convert:
    if (inner.gate == Gate::Convert && inner.format == node.from &&
        holds(layoutOf(inner.format), layoutOf(inner.from))) {
      Node direct = node;
      direct.from = inner.from;
      return add(direct, Word{this, inner.in[0]});
    }
    return std::nullopt;
  default:
    return std::nullopt;
  }
}

Word Circuit::add(Node node, llvm::ArrayRef<Word> operands) {
  llvm::SmallVector<Word, 3> in(operands);
  auto rank = [](Word word) { return std::pair(isConstant(word), word.id); };
  bool commutes = (node.gate >= Gate::Add && node.gate <= Gate::FloatMul) || node.gate == Gate::Fma;
  if (commutes && rank(in[1]) < rank(in[0]))
    std::swap(in[0], in[1]);
  node.arity = in.size();
  for (auto [index, operand] : llvm::enumerate(in))
    node.in[index] = operand.id;
  if (std::optional<Word> simpler = in.empty() ? std::nullopt : simplify(node, in))
    return *simpler;
  auto [entry, isNew] = known.try_emplace(node, nodes.size());
  if (isNew)
    nodes.push_back(node);
  return {this, entry->second};
}

Tape Circuit::slice(Word root, std::vector<unsigned> &inputs) const {
  Tape tape;
  llvm::DenseMap<unsigned, unsigned> places;
  auto visit = [&](auto &self, unsigned id) -> unsigned {
    if (auto place = places.find(id); place != places.end())
      return place->second;
    Node node = nodes[id];
    for (unsigned index = 0; index < node.arity; ++index)
      node.in[index] = self(self, node.in[index]);
    if (node.gate == Gate::Input)
      inputs.push_back(std::exchange(node.value, inputs.size()));
    tape.push_back(node);
    return places[id] = tape.size() - 1;
  };
  visit(visit, root.id);
  return tape;
}

std::vector<uint64_t> Circuit::run(llvm::ArrayRef<uint64_t> inputs) const {
  std::vector<uint64_t> values(nodes.size());
  for (auto [node, value] : llvm::zip(nodes, values)) {
    if (node.gate == Gate::Input)
      value = inputs[node.value];
    else
      compute(node, {&values[node.in[0]], &values[node.in[1]], &values[node.in[2]]}, &value, 1);
  }
  return values;
}
