#include "verify/Check.h"

#include "verify/Meaning.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

FailureOr<std::vector<Tensor>> verifier::runChecked(ModuleOp program, const Signature &signature,
                                                    ArrayRef<Tensor> arguments) {
  auto function = program.lookupSymbol<func::FuncOp>(signature.name);
  if (!function)
    return emitError(signature.location) << "--check runs only a func.func";
  Circuit circuit;
  Data given;
  std::vector<Parameter> parameters = signature.results;
  for (auto [argument, parameter] : llvm::zip(arguments, signature.arguments)) {
    if (argument.size() > mostElements)
      return function.emitError("--check takes no argument of more than 2^24 elements");
    given.push_back(datumOf(circuit, argument));
    if (parameter.kind == Parameter::Kind::MemRef)
      parameters.push_back(parameter);
  }
  Meaning meaning(circuit, std::numeric_limits<int64_t>::max() / 2);
  Data results = meaning.run(function, std::move(given));
  if (meaning.stoppedAt)
    return emitError(meaning.stoppedAt->getLoc())
           << "'" << meantName(meaning.stoppedAt) << "' " << meaning.why;

  std::vector<Tensor> tensors;
  for (auto [number, result, parameter] : llvm::enumerate(results, parameters)) {
    Tensor &tensor = tensors.emplace_back();
    if (llvm::Error error = Tensor::create(parameter.type.element, result.shape).moveInto(tensor))
      return function.emitError(llvm::toString(std::move(error)));
    for (auto [position, lane] : llvm::enumerate(result)) {
      tensor.set(int64_t(position), lane.bits.value);
      if (lane.poison.is(0))
        continue;
      InFlightDiagnostic error = function.emitError() << "result " << number;
      if (!result.shape.empty())
        error << " at " << describePosition(int64_t(position), result.shape);
      error << (lane.isUnset ? " was never written" : " is poison");
      if (meaning.firstUnset)
        error.attachNote(meaning.firstUnset->getLoc())
            << "the first read of what nothing has written";
      if (meaning.firstPoison && !lane.isUnset)
        error.attachNote(meaning.firstPoison->getLoc()) << "the first op to make poison";
      return error;
    }
  }
  return tensors;
}
