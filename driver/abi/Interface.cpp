#include "abi/Interface.h"

#include "mlir/IR/BuiltinTypes.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace whittle;

static json::Array describe(ArrayRef<Parameter> parameters) {
  constexpr const char *kinds[] = {"scalar", "vector", "tensor", "memref"};
  json::Array all;
  for (const Parameter &parameter : parameters) {
    json::Array shape;
    for (int64_t size : parameter.type.shape)
      shape.push_back(mlir::ShapedType::isDynamic(size) ? json::Value(nullptr) : size);
    all.push_back(json::Object{{"kind", kinds[int(parameter.kind)]},
                               {"element", parameter.type.element.str()},
                               {"bits", parameter.type.element.storageBits},
                               {"shape", std::move(shape)}});
  }
  return all;
}

static std::string asText(const std::string &bytes) {
  return json::isUTF8(bytes) ? bytes : json::fixUTF8(bytes);
}

std::string whittle::writeInterface(ArrayRef<Signature> exports, StringRef prefix,
                                    ArrayRef<Assertion> assertions, bool loadsWeights) {
  json::Object functions, statuses;
  for (const Signature &signature : exports) {
    json::Object function{{"symbol", signature.symbol(prefix)},
                          {"arguments", describe(signature.arguments)},
                          {"results", describe(signature.results)}};
    if (signature.numDynamicResultSizes())
      function["shapes"] = signature.shapes().symbol(prefix);
    functions[asText(signature.name)] = std::move(function);
  }
  for (int status : listStatuses(assertions, loadsWeights))
    statuses[std::to_string(status)] = asText(describeStatus(status, assertions));
  json::Object interface{{"functions", std::move(functions)}, {"statuses", std::move(statuses)}};
  if (loadsWeights)
    interface["load_weights"] = (prefix + loadWeightsName).str();
  return formatv("{0:2}\n", json::Value(std::move(interface)));
}
