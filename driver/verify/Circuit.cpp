#include "verify/Circuit.h"

#include "llvm/ADT/DenseMap.h"

using namespace whittle;
using namespace whittle::verifier;

const FloatFormat &verifier::layoutOf(Format format) {
  static const auto layouts = [] {
    std::array<FloatFormat, Format::S_MaxSemantics + 1> all = {};
    for (auto [index, layout] : llvm::enumerate(all))
      layout = FloatFormat::get(llvm::APFloat::EnumToSemantics(Format(index))).value_or(layout);
    return all;
  }();
  return layouts[format];
}

Word Word::resize(unsigned width) const {
  return isKnown() ? circuit->constant(width, value) : circuit->add({Gate::Resize, width}, *this);
}

Word Word::isNegative() const { return (*this >> like(width() - 1)).resize(1); }

Word Word::signExtend(unsigned width) const {
  Word sign = signBitOf(*this);
  return width <= this->width() ? resize(width) : (*this ^ sign).resize(width) - sign.resize(width);
}

Word Word::choose(Word ifTrue, Word ifFalse) const {
  if (isKnown())
    return value ? ifTrue : ifFalse;
  return circuit->add({Gate::Select, ifTrue.width()}, {*this, ifTrue, ifFalse});
}

Word verifier::binary(Gate gate, Word a, Word b) {
  return a.circuit->add({gate, gate == Gate::Equal || gate == Gate::Below ? 1 : a.width()}, {a, b});
}

Word Circuit::word(unsigned id) {
  const Node &node = nodes[id];
  return node.gate == Gate::Constant ? constant(node.width, node.value)
                                     : Word{this, id, node.width};
}

size_t Circuit::Hash::operator()(const Node &node) const {
  return llvm::hash_combine(node.gate, node.width, node.in[0], node.in[1], node.in[2], node.value);
}

unsigned Circuit::intern(const Node &node) {
  auto [entry, isNew] = known.try_emplace(node, nodes.size());
  if (isNew)
    nodes.push_back(node);
  return entry->second;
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

static bool isConstant(Word word) { return word.isKnown(); }

bool verifier::holds(const FloatFormat &wide, const FloatFormat &narrow) {
  return wide.hasInfinity() && wide.mantissaBits >= narrow.mantissaBits &&
         wide.maxExponent >= narrow.maxExponent &&
         wide.minExponent - int(wide.mantissaBits) <= narrow.minExponent - int(narrow.mantissaBits);
}

std::optional<Word> Circuit::simplify(const Node &node, llvm::ArrayRef<Word> in) {
  auto lastIs = [&](uint64_t value) { return in.back() == in.back().like(value); };
  bool twice = in.size() > 1 && in.back() == in[in.size() - 2];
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
    if (isConstant(in[1]) && inner.gate == Gate::Xor && isConstant(word(inner.in[1])))
      return word(inner.in[0]) ^ (word(inner.in[1]) ^ in[1]);
    [[fallthrough]];
  case Gate::Add:
  case Gate::Sub:
  case Gate::Shl:
  case Gate::Shr:
    return lastIs(0) ? std::optional(in[0]) : std::nullopt;
  case Gate::Mul:
    return lastIs(1) ? std::optional(in[0]) : lastIs(0) ? std::optional(in[1]) : std::nullopt;
  case Gate::Equal:
    return twice ? std::optional(truth(true)) : std::nullopt;
  case Gate::Select:
    if (twice || isConstant(in[0]))
      return inner.value ? in[1] : in[2];
    return std::nullopt;
  case Gate::Resize:
    if (inner.gate == Gate::Resize && inner.width >= std::min(node.width, nodes[inner.in[0]].width))
      return word(inner.in[0]).resize(node.width);
    return inner.width == node.width ? std::optional(in[0]) : std::nullopt;
  case Gate::Convert:
    if (inner.gate == Gate::Convert && inner.format == node.from &&
        holds(layoutOf(inner.format), layoutOf(inner.from))) {
      Node direct = node;
      direct.from = inner.from;
      return add(direct, word(inner.in[0]));
    }
    return std::nullopt;
  default:
    return std::nullopt;
  }
}

Word Circuit::add(Node node, llvm::ArrayRef<Word> operands) {
  node.arity = operands.size();
  if (operands.empty())
    return word(intern(node));
  if (llvm::all_of(operands, isConstant)) {
    std::array<const uint64_t *, 3> columns = {};
    for (unsigned index = 0; index < node.arity; ++index)
      columns[index] = &operands[index].value;
    uint64_t result;
    compute(node, columns, &result, 1);
    return constant(node.width, result);
  }
  llvm::SmallVector<Word, 3> in(operands);
  if (commutes(node.gate) && std::pair(in[1].id, in[1].value) < std::pair(in[0].id, in[0].value))
    std::swap(in[0], in[1]);
  if (std::optional<Word> simpler = simplify(node, in))
    return *simpler;
  for (auto [index, operand] : llvm::enumerate(in))
    node.in[index] = idOf(operand);
  return word(intern(node));
}

Tape Circuit::slice(Word root, std::vector<unsigned> &inputs) {
  Tape tape;
  llvm::DenseMap<unsigned, unsigned> places;
  // A long sum is too deep for recursion.
  for (std::vector<unsigned> stack = {idOf(root)}; !stack.empty();) {
    Node node = nodes[stack.back()];
    auto operands = llvm::MutableArrayRef(node.in).take_front(node.arity);
    auto *next = llvm::find_if(operands, [&](unsigned id) { return !places.contains(id); });
    if (next != operands.end()) {
      stack.push_back(*next);
      continue;
    }
    for (unsigned &operand : operands)
      operand = places[operand];
    if (node.gate == Gate::Input)
      inputs.push_back(std::exchange(node.value, inputs.size()));
    places[stack.back()] = tape.size();
    tape.push_back(node);
    stack.pop_back();
  }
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
