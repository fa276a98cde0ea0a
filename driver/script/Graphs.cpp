// transform.whittle.make_graphs: the interface of a SPIR-V graph, around a function's body.
#include "dialect/SpvGraph.h"
#include "script/TransformOps.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVDialect.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::script;
using spirv::Capability;
using spirv::Extension;

namespace {
/// One SPIR-V module, and what its types ask of a device.
class GraphModule {
public:
  GraphModule(RewriterBase &rewriter, Location loc)
      : rewriter(rewriter),
        module(spirv::ModuleOp::create(rewriter, loc, spirv::AddressingModel::Logical,
                                       spirv::MemoryModel::Vulkan)) {}

  void add(func::FuncOp function);
  LogicalResult finish();

private:
  Type convert(Type type);

  RewriterBase &rewriter;
  spirv::ModuleOp module;
  SetVector<Capability> capabilities{llvm::from_range,
                                     ArrayRef{Capability::Shader, Capability::VulkanMemoryModel,
                                              Capability::TensorsARM, Capability::GraphARM}};
  SetVector<Extension> extensions{llvm::from_range,
                                  ArrayRef{Extension::SPV_ARM_tensors, Extension::SPV_ARM_graph}};
};
} // namespace

/// A graph's integers have no sign, and its tensors have an axis at least.
static spirv::TensorArmType inGraph(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor || !tensor.hasStaticShape() || tensor.getNumElements() == 0 || tensor.getEncoding())
    return nullptr;
  Type element = tensor.getElementType();
  if (element.isInteger())
    element = IntegerType::get(type.getContext(), element.getIntOrFloatBitWidth());
  if (!isa<spirv::ScalarType>(element))
    return nullptr;
  return spirv::TensorArmType::get(tensor.getRank() ? tensor.getShape() : ArrayRef<int64_t>{1},
                                   element);
}

static LogicalResult check(Operation *target) {
  auto function = dyn_cast<func::FuncOp>(target);
  if (!function || !function.getBody().hasOneBlock() || function.getNumResults() == 0)
    return emitError(target->getLoc()) << "a graph is a function of one block that has results";
  for (BlockArgument argument : function.getArguments())
    if (!inGraph(argument.getType()))
      return emitError(argument.getLoc())
             << "a graph takes only tensors of numbers, of static sizes above 0, and not "
             << argument.getType();
  for (Operation &op : function.front())
    if (!isa<func::ReturnOp>(op) &&
        (!spv_graph::encodingOf(&op) || !inGraph(op.getResultTypes().front())))
      return op.emitOpError("cannot be part of a graph");
  return success();
}

Type GraphModule::convert(Type type) {
  spirv::TensorArmType tensor = inGraph(type);
  auto element = cast<spirv::SPIRVType>(tensor.getElementType());
  SmallVector<ArrayRef<Capability>> capabilityChoices;
  element.getCapabilities(capabilityChoices);
  for (ArrayRef<Capability> choice : capabilityChoices)
    capabilities.insert(choice.front());
  SmallVector<ArrayRef<Extension>> extensionChoices;
  element.getExtensions(extensionChoices);
  for (ArrayRef<Extension> choice : extensionChoices)
    extensions.insert(choice.front());
  return tensor;
}

/// The arguments and then the results are the bindings of descriptor set 0.
void GraphModule::add(func::FuncOp function) {
  Block &body = function.front();
  for (Value argument : body.getArguments())
    argument.setType(convert(argument.getType()));
  for (Operation &op : body.without_terminator())
    op.getResult(0).setType(convert(op.getResult(0).getType()));
  Operation *end = body.getTerminator();
  SmallVector<Type> inputs(body.getArgumentTypes()), outputs(end->getOperandTypes());

  Location loc = function.getLoc();
  rewriter.setInsertionPointToEnd(module.getBody());
  SmallVector<Attribute> interface;
  for (auto [role, types] : {std::pair(".input", &inputs), std::pair(".output", &outputs)})
    for (auto [number, type] : llvm::enumerate(*types))
      interface.push_back(SymbolRefAttr::get(spirv::GlobalVariableOp::create(
          rewriter, loc, spirv::PointerType::get(type, spirv::StorageClass::UniformConstant),
          (function.getName() + role + Twine(number)).str(), /*descriptorSet=*/0,
          /*binding=*/interface.size())));
  spirv::GraphEntryPointARMOp::create(rewriter, loc, function.getName(),
                                      rewriter.getArrayAttr(interface));
  auto graph = spirv::GraphARMOp::create(rewriter, loc, function.getName(),
                                         GraphType::get(rewriter.getContext(), inputs, outputs),
                                         ArrayRef<NamedAttribute>(), /*entry_point=*/true);
  graph.getBody().takeBody(function.getBody());
  rewriter.setInsertionPoint(end);
  rewriter.replaceOpWithNewOp<spirv::GraphOutputsARMOp>(end, end->getOperands());
  rewriter.eraseOp(function);
}

LogicalResult GraphModule::finish() {
  module.setVceTripleAttr(spirv::VerCapExtAttr::get(spirv::Version::V_1_5,
                                                    capabilities.getArrayRef(),
                                                    extensions.getArrayRef(), module.getContext()));
  return verify(module);
}

Outcome MakeGraphsOp::apply(transform::TransformRewriter &rewriter, transform::TransformResults &,
                            transform::TransformState &state) {
  auto functions = llvm::to_vector(state.getPayloadOps(getTarget()));
  if (functions.empty())
    return Outcome::success();
  if (!llvm::all_of(functions, [](Operation *op) { return succeeded(check(op)); }))
    return Outcome::definiteFailure();
  rewriter.getContext()->loadDialect<spirv::SPIRVDialect>();
  rewriter.setInsertionPoint(functions.front());
  GraphModule module(rewriter, functions.front()->getLoc());
  for (Operation *function : functions)
    module.add(cast<func::FuncOp>(function));
  return succeeded(module.finish()) ? Outcome::success() : Outcome::definiteFailure();
}
