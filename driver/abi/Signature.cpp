#include "abi/Signature.h"

#include "support/Suggest.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace whittle;

unsigned Parameter::numDynamicSizes() const {
  return llvm::count_if(type.shape, ShapedType::isDynamic);
}

/// Why the ABI cannot pass a type, or nothing.
static StringRef findObstacle(Type type) {
  if (auto shaped = dyn_cast<ShapedType>(type); shaped && !shaped.hasRank())
    return "it has no rank";
  std::optional<ValueType> value = ValueType::get(type);
  if (!value)
    return "elements must be integers or floats of at most 64 bits";
  if (auto memref = dyn_cast<MemRefType>(type)) {
    if (!memref.getLayout().isIdentity())
      return "it is strided, and data must be dense and row-major";
    if (memref.getMemorySpace())
      return "it has a memory space";
  }
  if (auto tensor = dyn_cast<RankedTensorType>(type); tensor && tensor.getEncoding())
    return "it has an encoding";
  if (auto vector = dyn_cast<VectorType>(type); vector && vector.isScalable())
    return "it is scalable";
  llvm::erase_if(value->shape, ShapedType::isDynamic);
  if (!countElements(value->shape))
    return "it has more than 2^56 elements";
  return "";
}

std::optional<Signature> Signature::get(Operation *op) {
  auto function = cast<func::FuncOp>(op);
  Signature signature{function.getName().str(), function.getLoc()};
  auto convert = [&](TypeRange types, StringRef role, std::vector<Parameter> &parameters) {
    for (auto [number, type] : llvm::enumerate(types)) {
      if (StringRef obstacle = findObstacle(type); !obstacle.empty()) {
        emitError(signature.location) << "cannot pass " << type << " as " << role << " " << number
                                      << " of '" << signature.name << "': " << obstacle;
        return false;
      }
      parameters.push_back({isa<RankedTensorType>(type) ? Parameter::Kind::Tensor
                            : isa<MemRefType>(type)     ? Parameter::Kind::MemRef
                            : isa<VectorType>(type)     ? Parameter::Kind::Vector
                                                        : Parameter::Kind::Scalar,
                            *ValueType::get(type)});
    }
    return true;
  };
  if (!convert(function.getArgumentTypes(), "argument", signature.arguments) ||
      !convert(function.getResultTypes(), "result", signature.results))
    return std::nullopt;
  return signature;
}

unsigned Signature::numDynamicResultSizes() const {
  unsigned count = 0;
  for (const Parameter &result : results)
    count += result.numDynamicSizes();
  return count;
}

Signature Signature::shapes() const {
  Parameter size{Parameter::Kind::Scalar, *ValueType::get(IndexType::get(location.getContext()))};
  return {name + ".shapes", location, arguments, std::vector(numDynamicResultSizes(), size)};
}

std::string Signature::symbol(StringRef prefix) const {
  std::string symbol = prefix.str() + name;
  std::replace_if(symbol.begin(), symbol.end(), std::not_fn(llvm::isAlnum), '_');
  return symbol;
}

static SmallVector<func::FuncOp> findPublicFunctions(ModuleOp program) {
  SmallVector<func::FuncOp> functions;
  for (auto function : program.getOps<func::FuncOp>())
    if (function.isPublic() && !function.isExternal())
      functions.push_back(function);
  if (!functions.empty())
    return functions;
  for (Operation &op : program)
    if (op.getName().getDialectNamespace() == "spirv") {
      emitError(op.getLoc())
          << "cannot compile '" << op.getName()
          << "' for a CPU; SPIR-V can only be rewritten, or compiled to a .spv file";
      return functions;
    }
  emitError(program.getLoc()) << "the program has no public 'func.func' at its top level";
  return functions;
}

std::optional<std::vector<Signature>> whittle::findExports(ModuleOp program) {
  std::vector<Signature> signatures;
  for (func::FuncOp function : findPublicFunctions(program)) {
    std::optional<Signature> signature = Signature::get(function);
    if (!signature)
      return std::nullopt;
    signatures.push_back(std::move(*signature));
  }
  return signatures.empty() ? std::nullopt : std::optional(std::move(signatures));
}

std::optional<Signature> whittle::findEntry(ModuleOp program, StringRef name) {
  auto named = program.lookupSymbol<func::FuncOp>(name.empty() ? "main" : name);
  if (named && !named.isExternal())
    return Signature::get(named);
  SmallVector<func::FuncOp> functions = findPublicFunctions(program);
  if (functions.empty())
    return std::nullopt;
  if (name.empty() && functions.size() == 1)
    return Signature::get(functions.front());

  auto names = llvm::map_to_vector(functions, [](func::FuncOp f) { return f.getName().str(); });
  if (name.empty())
    emitError(program.getLoc()) << "there is no 'main'; choose with --function among "
                                << llvm::join(names, ", ");
  else
    emitError(program.getLoc()) << "the program defines no function '" << name << "'"
                                << suggest(name, names);
  return std::nullopt;
}

std::string whittle::describeLocation(mlir::Location location) {
  auto at = location->findInstanceOf<mlir::FileLineColLoc>();
  return at ? at.getFilename().str() + ":" + std::to_string(at.getLine()) + ":" +
                  std::to_string(at.getColumn())
            : "";
}

std::vector<int> whittle::listStatuses(ArrayRef<Assertion> assertions, bool loadsWeights) {
  auto all = llvm::seq<int>(loadsWeights ? OtherWeights : WrongCpu,
                            FirstAssertion + int(assertions.size()));
  return {all.begin(), all.end()};
}

std::string whittle::describeStatus(int status, ArrayRef<Assertion> assertions) {
  constexpr const char *fixed[] = {"the weights file was written for another library",
                                   "the weights file is cut short, or has bytes added",
                                   "the weights file has another version of the format",
                                   "the file is not a weights file",
                                   "the weights file cannot be opened or mapped",
                                   "the weights have not been loaded",
                                   "this CPU lacks instructions that the code needs",
                                   "success",
                                   "a size is negative or too large",
                                   "the compiled code could not allocate memory"};
  if (status < FirstAssertion)
    return fixed[status - OtherWeights];
  const auto &[place, message] = assertions[status - FirstAssertion];
  return "assertion failed" + (place.empty() ? "" : " at " + place) + ": " + message;
}

std::vector<Signature> whittle::withShapeFunctions(ArrayRef<Signature> exports) {
  std::vector<Signature> all = exports;
  for (const Signature &signature : exports)
    if (signature.numDynamicResultSizes())
      all.push_back(signature.shapes());
  return all;
}
