// Runs an example's cases in the interpreter.
#include "verify/Cases.h"
#include "verify/Workers.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;
using End = Meaning::End;

/// Where the interpreter is the standard for machine code: its steps for one case, and for all.
constexpr int64_t fuelForCase = 1'500'000, fuelForAll = 4'000'000;

Cases::Run Cases::interpret(func::FuncOp function, Circuit &circuit, Data arguments,
                            ArrayRef<Tensor> inputs, int64_t fuel) const {
  size_t given = arguments.size(), results = signature.results.size();
  bool takesResults = function.getNumArguments() > given;
  Run shapes{End::Ran};
  if (takesResults && signature.numDynamicResultSizes() > 0) {
    shapes = interpret(original, circuit,
                       llvm::map_to_vector<1>(
                           inputs, [&](const Tensor &input) { return datumOf(circuit, input); }),
                       inputs, fuel);
    if (shapes.end != End::Ran)
      return shapes;
  }
  for (size_t number = 0; takesResults && number < results; ++number) {
    const ValueType &type = signature.results[number].type;
    Shape shape = type.isStatic() ? type.shape : shapes.results[number].shape;
    if (countElements(shape) > fuel)
      return {End::TooLong, "a result is too large"};
    arguments.push_back({Lanes(*countElements(shape), {circuit.constant(type.element.width, 0),
                                                       circuit.truth(true), true}),
                         shape});
  }
  auto fits = [](Type type, const Datum &argument) {
    return !isa<UnrankedTensorType, UnrankedMemRefType>(type) &&
           succeeded(verifyCompatibleShape(shapeOf(type), argument.shape)) && widthOf(type) &&
           (argument.empty() || argument[0].bits.width() == widthOf(type));
  };
  if (!llvm::all_of_zip(function.getArgumentTypes(), arguments, fits) ||
      function.getNumResults() != (takesResults ? 0 : results))
    return {End::Unknown, "its arguments have changed their types"};

  Meaning meaning(circuit, fuel);
  Data all = meaning.run(function, std::move(arguments));
  Run run{meaning.end,
          "",
          shapes.steps + fuel - std::max<int64_t>(meaning.fuel, 0),
          {},
          meaning.undefined};
  if (meaning.stoppedAt) {
    run.why = ("'" + meantName(meaning.stoppedAt) + "' " + meaning.why).str();
    return run;
  }
  // What `Meaning` adds to the results is every memref, and tensors may have become such.
  auto *first = takesResults ? all.end() - results : all.begin();
  run.results.assign(first, first + results);
  auto *next = all.begin() + function.getNumResults();
  for (auto [parameter, type] : llvm::zip(signature.arguments, function.getArgumentTypes())) {
    if (parameter.kind == Parameter::Kind::MemRef)
      run.results.push_back(*next);
    next += isa<MemRefType>(type);
  }
  return run;
}

std::pair<Cases::Run, Outcome> Cases::interpret(func::FuncOp function, const Case &sample,
                                                int64_t fuel) const {
  int64_t elements = 0;
  std::optional<std::vector<Tensor>> inputs = llvm::expectedToOptional(arguments(sample));
  for (const Tensor &input : inputs ? ArrayRef(*inputs) : ArrayRef<Tensor>())
    elements += input.size();
  Circuit circuit;
  Run run{End::TooLong, "its arguments are too large"};
  if (inputs && elements < fuel)
    run = interpret(function, circuit,
                    llvm::map_to_vector<1>(
                        *inputs, [&](const Tensor &input) { return datumOf(circuit, input); }),
                    *inputs, fuel);
  std::vector<std::string> parts = {run.end == End::Ran ? "" : "!" + run.why};
  for (const Datum &result : std::exchange(run.results, {})) {
    std::vector<uint64_t> codes, poison;
    for (Lane lane : result) {
      if (!lane.poison.is(0))
        poison.push_back(codes.size());
      codes.push_back(lane.bits.value);
    }
    parts.push_back(encode(result.shape, codes, poison));
  }
  return {run, pack(parts)};
}

std::optional<std::vector<Outcome>> Cases::interpretAll(std::string &obstacle) const {
  std::vector<Outcome> outcomes;
  int64_t fuel = fuelForAll;
  bool hasRun = false;
  for (const Case &sample : original ? ArrayRef(list) : ArrayRef<Case>()) {
    auto [run, outcome] =
        interpret(original, sample, std::clamp(fuel, fuelForCase / 10, fuelForCase));
    fuel -= run.steps;
    hasRun |= run.end == End::Ran;
    if (run.end != End::Ran)
      obstacle = run.why;
    if (run.end == End::Unknown || (run.end == End::TooLong && !hasRun))
      return std::nullopt;
    outcomes.push_back(outcome);
  }
  return hasRun ? std::optional(outcomes) : std::nullopt;
}
