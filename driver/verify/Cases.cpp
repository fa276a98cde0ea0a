// The inputs of an example function.
#include "verify/Cases.h"

#include "jit/Isolate.h"
#include "values/Random.h"
#include "verify/Meaning.h"
#include "verify/Search.h"
#include "verify/Workers.h"

#include "mlir/IR/Matchers.h"
#include "llvm/ADT/StringExtras.h"

#include <cmath>

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

constexpr unsigned secondsToRun = 20;
constexpr int64_t largestArgument = 1 << 22;

/// Whether a float addition is only a step of elementwise work, which every mode keeps exact.
static bool isElementwise(Operation *op) {
  if (op->getParentOp()->getName().getDialectNamespace() == "linalg")
    return op->getParentOp()->getName().getStringRef() == "linalg.map" ||
           op->getBlock()->getArguments().back().use_empty();
  return isa<TensorType>(op->getResult(0).getType());
}

void Cases::study(Operation *op) {
  StringRef name = meantName(op), dialect = name.split('.').first;
  std::optional<Format> format =
      op->getNumResults() ? formatOf(op->getResultTypes()[0]) : std::nullopt;
  bool isAddition = llvm::is_contained({"arith.addf", "arith.subf", "math.fma"}, name);
  bool isWhole = dialect == "tosa" || name == "linalg.softmax";
  if (format && (isAddition ? !isElementwise(op)
                            : isWhole || name.ends_with("reduction") || name == "vector.contract" ||
                                  name == "vector.outerproduct" || name == "vector.scan")) {
    hasSum = true;
    sumPrecision = std::max(sumPrecision, std::ldexp(1, -int(layoutOf(*format).mantissaBits)));
  }
  auto flags = op->getAttrOfType<arith::FastMathFlagsAttr>("fastmath");
  isApproximate |= (format && isWhole) || libraryFunction(name) ||
                   (flags && flags.getValue() != arith::FastMathFlags::none);
  hasMask |= name == "arith.cmpi";
  ignoresZeroSign |=
      name.ends_with("numf") ||
      (op->hasAttr("kind") && StringRef(spell(op->getAttr("kind"))).contains("numf"));
  floatsMatter |= name.starts_with("arith.fpto") || name == "quant.qcast" ||
                  hasFlag(op, arith::FastMathFlags::nnan) ||
                  hasFlag(op, arith::FastMathFlags::ninf);

  auto overflow = op->getAttrOfType<arith::IntegerOverflowFlagsAttr>("overflowFlags");
  bool isPartial = dialect == "arith" && !format &&
                   (name.contains("div") || name.contains(".rem") || name.contains(".sh"));
  integersMatter |=
      (isPartial && !matchPattern(op->getOperand(1), m_Constant())) ||
      (name.starts_with("arith.index_cast") && !isa<IndexType>(op->getOperand(0).getType())) ||
      (overflow && overflow.getValue() != arith::IntegerOverflowFlags::none);
}

Cases::Cases(ModuleOp program, Signature given, bool isInterpreted)
    : signature(std::move(given)), original(program.lookupSymbol<func::FuncOp>(signature.name)),
      isInterpreted(isInterpreted) {
  SetVector<Operation *> functions;
  functions.insert(program.lookupSymbol(signature.name));
  for (size_t index = 0; index < functions.size(); ++index)
    functions[index]->walk([&](Operation *op) {
      study(op);
      if (auto call = dyn_cast<func::CallOp>(op))
        functions.insert(program.lookupSymbol(call.getCallee()));
    });

  if (isInterpreted)
    return;
  using enum Kind;
  for (auto [kind, size] : {std::pair(Moderate, 3),
                            {Moderate, 1},
                            {Moderate, 19},
                            {Moderate, 64},
                            {Moderate, 37},
                            {Moderate, 0},
                            {Nans, 5},
                            {Nans, 33},
                            {Nans, 17},
                            {Infinities, 9},
                            {Sparse, 7},
                            {Sparse, 35},
                            {Wild, 2},
                            {Wild, 21}})
    list.push_back({kind, size, list.size()});
}

bool Cases::isIndex(const Parameter &parameter) {
  return parameter.kind == Parameter::Kind::Scalar && parameter.type.element.type.isIndex();
}

Index Cases::meantSizes() const {
  auto sizes = original->getAttrOfType<DenseI64ArrayAttr>(sizesAttribute);
  return sizes ? sizes.asArrayRef() : Index();
}

std::vector<Parameter> Cases::outputs() const {
  std::vector<Parameter> all = signature.results;
  llvm::copy_if(signature.arguments, std::back_inserter(all), [](const Parameter &parameter) {
    return parameter.kind == Parameter::Kind::MemRef;
  });
  return all;
}

std::string Cases::describe(const Case &sample) const {
  std::vector<std::string> parts;
  std::vector<Tensor> inputs = llvm::cantFail(arguments(sample));
  for (auto [input, parameter] : llvm::zip(inputs, signature.arguments))
    if (isIndex(parameter) || !parameter.type.isStatic())
      parts.push_back(isIndex(parameter) ? "index=" + std::to_string(int64_t(input.get(0)))
                                         : input.type().str());
  return llvm::join(parts, ", ");
}

void Cases::disturb(Tensor &tensor, const Case &sample, bool isChosen) const {
  const ElementType &element = tensor.element();
  const std::optional<FloatFormat> &format = element.format;
  Kind kind = sample.kind;
  if (tensor.size() == 0 || (!isInterpreted && (isa<IndexType>(element.type) ||
                                                (format ? floatsMatter : integersMatter))))
    return;
  std::mt19937_64 random(sample.seed * 1000 + tensor.size() + element.width + tensor.get(0));
  auto somewhere = [&] { return int64_t(random() % tensor.size()); };
  for (int64_t position = 0; position < tensor.size() && kind == Kind::Small; ++position)
    tensor.set(position, format ? format->encode(double(random() % 3)) : random() % 3);
  for (int64_t position = 0; position < tensor.size() && kind == Kind::Signed && !format;
       ++position)
    tensor.set(position, random() % 19 - 9);
  if (kind == Kind::Nans && format && !format->hasZero && tensor.size() > 2)
    tensor.set(somewhere(), 0);
  if (kind == Kind::Nans && format && isChosen)
    tensor.set(somewhere(), format->nan());
  if (kind == Kind::Infinities && format && format->hasInfinity() && isChosen)
    tensor.set(somewhere(), format->infinity(random() % 2));
  // Narrow integers are already any value; the extreme ones find sums that saturate.
  if (kind == Kind::Infinities && !format && element.width <= 8)
    for (int64_t position = 0; position < tensor.size(); ++position)
      tensor.set(position, (uint64_t(1) << (element.width - 1)) - (random() % 8 == 0));
  if (kind < Kind::Sparse)
    return;
  std::vector<uint64_t> corners = cornersOf(element.width, format);
  for (int64_t position = 0; position < tensor.size(); ++position)
    if (kind == Kind::Wild || random() % 8 == 0)
      tensor.set(position, random() % 2 ? corners[random() % corners.size()]
                                        : awkwardWord(element.width, format, random));
}

llvm::Expected<std::vector<Tensor>> Cases::arguments(const Case &sample) const {
  size_t floats = llvm::count_if(signature.arguments, [](const Parameter &parameter) {
    return parameter.type.element.format.has_value();
  });
  std::vector<Tensor> tensors;
  size_t floatsSeen = 0;
  const int64_t *next = sample.sizes.begin();
  for (const Parameter &parameter : signature.arguments) {
    Shape shape = parameter.type.shape;
    for (int64_t &size : shape)
      if (ShapedType::isDynamic(size))
        size = sample.sizes.empty() ? sample.dynamicSize : *next++;
    if (countElements(shape).value_or(maxElements) > largestArgument)
      return llvm::createStringError("an argument has more than 2^22 elements");
    Tensor &tensor = tensors.emplace_back();
    if (llvm::Error error = Tensor::create(parameter.type.element, shape).moveInto(tensor))
      return error;
    fillRandom(tensor, sample.seed * 100 + tensors.size());
    disturb(tensor, sample, tensor.element().format && floatsSeen++ == sample.seed % floats);
    if (isIndex(parameter) && !sample.sizes.empty())
      tensor.set(0, *next++);
    for (int64_t position = 0; position < tensor.size() && !sample.codes.empty(); ++position)
      tensor.set(position, sample.codes[tensors.size() - 1][position]);
  }
  return tensors;
}

std::string verifier::encode(Index shape, ArrayRef<uint64_t> codes, ArrayRef<uint64_t> poison) {
  std::vector<uint64_t> words = {shape.size()};
  llvm::append_range(words, shape);
  llvm::append_range(words, llvm::concat<const uint64_t>(codes, poison));
  return {reinterpret_cast<const char *>(words.data()), words.size() * sizeof(uint64_t)};
}

static std::string encodeTensor(const Tensor &tensor) {
  return encode(tensor.shape(), llvm::map_to_vector(llvm::seq(tensor.size()),
                                                    [&](int64_t at) { return tensor.get(at); }));
}

std::vector<Outcome> Cases::run(const Executable &executable) const {
  auto failure = [](llvm::Error error) { return pack({"!" + llvm::toString(std::move(error))}); };
  auto call = [&](size_t number) -> Outcome {
    llvm::Expected<std::vector<Tensor>> inputs = arguments(list[number]);
    if (!inputs)
      return failure(inputs.takeError());
    llvm::Expected<Call> prepared = executable.prepare(signature, *inputs);
    if (llvm::Error error =
            prepared ? executable.explain((*prepared)(), *prepared) : prepared.takeError())
      return failure(std::move(error));
    std::vector<std::string> parts = {""};
    llvm::append_range(parts, llvm::map_range(prepared->results, encodeTensor));
    for (auto [parameter, input] : llvm::zip(signature.arguments, *inputs))
      if (parameter.kind == Parameter::Kind::MemRef)
        parts.push_back(encodeTensor(input));
    return pack(parts);
  };
  auto callAll = [&](size_t first, size_t end) {
    return runIsolated(
        [&](llvm::raw_ostream &out) {
          for (size_t number = first; number < end; ++number)
            out << pack(call(number));
          return llvm::Error::success();
        },
        secondsToRun);
  };

  // A process costs more than a call, so the cases share one unless that crashes.
  llvm::Expected<std::string> all = callAll(0, list.size());
  if (all)
    return unpack(*all);
  Outcome crash = failure(all.takeError());
  std::vector<Outcome> outcomes(list.size(), crash);
  for (size_t number = 0; number < list.size() && !StringRef(crash).contains("ran for"); ++number) {
    llvm::Expected<std::string> one = callAll(number, number + 1);
    outcomes[number] = one ? unpack(*one).front() : failure(one.takeError());
  }
  return outcomes;
}
