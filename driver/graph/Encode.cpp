#include "graph/Encode.h"

#include "constants/Elements.h"
#include "dialect/SpvGraph.h"
#include "natives/Natives.h"
#include "values/Array.h"

#include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"
#include "mlir/Target/SPIRV/SPIRVBinaryUtils.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace whittle;
using spirv::Opcode;

using Id = uint32_t;
using Words = SmallVector<uint32_t>;

/// SPIR-V's limits on an instruction's words, and on the IDs that every reader must take.
constexpr size_t maxWords = 0xFFFF;
constexpr Id maxBound = 0x3FFFFF;
/// Zero points, shifts and the like are read when the graph is built, so they stay in the module.
constexpr int64_t largestInlineConstant = 32;

static StringRef bytesOf(ArrayRef<uint32_t> words) {
  return {reinterpret_cast<const char *>(words.data()), words.size() * sizeof(uint32_t)};
}

static Words withText(Words words, StringRef text) {
  spirv::encodeStringLiteralInto(words, text);
  return words;
}

namespace {
/// The first fault is reported at the op in hand, and the output is then dropped.
class Encoder {
public:
  explicit Encoder(bool constantsApart) : constantsApart(constantsApart) {}
  std::optional<EncodedGraphs> run(spirv::ModuleOp module);

private:
  Id fail(const Twine &why) {
    if (!std::exchange(hasFailed, true))
      current->emitOpError(why);
    return 0;
  }
  void emit(Words &section, Opcode opcode, ArrayRef<uint32_t> operands);
  Id declare(Opcode opcode, Id type, ArrayRef<uint32_t> operands);
  Id idOf(StringRef symbol) { return symbols.try_emplace(symbol, bound++).first->second; }
  Id typeOf(Type type);
  Id scalar(Type type, uint64_t bits);
  Id word(int64_t number) { return scalar(IntegerType::get(current->getContext(), 32), number); }
  Id words(Id type, ArrayRef<int64_t> numbers);
  Id attribute(Attribute attr);
  Id nest(ArrayRef<int64_t> shape, Type element, function_ref<uint64_t()> next, bool isSplat);
  Id constant(ShapedType type, ElementsAttr values);
  Id compute(Operation &op);
  void addGraph(spirv::GraphARMOp graph);
  void addVariable(spirv::GlobalVariableOp variable);

  bool constantsApart, hasFailed = false;
  Operation *current = nullptr;
  Id bound = 1, instructions = bound++;
  uint32_t nextGraphConstant = 0;
  Words names, decorations, globals, entryPoints, graphs;
  llvm::StringMap<Id> declared, symbols;
  DenseMap<Type, Id> types;
  DenseMap<Value, Id> values;
  EncodedGraphs result;
};
} // namespace

void Encoder::emit(Words &section, Opcode opcode, ArrayRef<uint32_t> operands) {
  if (operands.size() >= maxWords)
    fail("is too long for one SPIR-V instruction");
  section.push_back(spirv::getPrefixedOpcode(operands.size() + 1, opcode));
  llvm::append_range(section, operands);
}

/// A constant of a type or, if `type` is 0, a type. Each is declared once.
Id Encoder::declare(Opcode opcode, Id type, ArrayRef<uint32_t> operands) {
  Words all = {uint32_t(opcode), type};
  llvm::append_range(all, operands);
  auto [entry, isNew] = declared.try_emplace(bytesOf(all), bound);
  if (!isNew)
    return entry->second;
  all[0] = type;
  all[1] = bound++;
  emit(globals, opcode, ArrayRef(all).drop_front(type == 0));
  return entry->second;
}

Id Encoder::typeOf(Type type) {
  if (Id known = types.lookup(type))
    return known;
  Id id = 0;
  auto tensor = dyn_cast<spirv::TensorArmType>(type);
  if (type.isInteger(1)) {
    id = declare(Opcode::OpTypeBool, 0, {});
  } else if (type.isInteger()) {
    id = declare(Opcode::OpTypeInt, 0, {type.getIntOrFloatBitWidth(), 0});
  } else if (type.isBF16()) {
    id = declare(Opcode::OpTypeFloat, 0, {16, uint32_t(spirv::FPEncoding::BFloat16KHR)});
  } else if (type.isFloat()) {
    id = declare(Opcode::OpTypeFloat, 0, type.getIntOrFloatBitWidth());
  } else if (auto pointer = dyn_cast<spirv::PointerType>(type)) {
    id = declare(Opcode::OpTypePointer, 0,
                 {uint32_t(pointer.getStorageClass()), typeOf(pointer.getPointeeType())});
  } else if (tensor && tensor.hasStaticShape()) {
    Id rank = word(tensor.getRank());
    Id sizes =
        declare(Opcode::OpTypeArray, 0, {typeOf(IntegerType::get(type.getContext(), 32)), rank});
    id = declare(Opcode::OpTypeTensorARM, 0,
                 {typeOf(tensor.getElementType()), rank, words(sizes, tensor.getShape())});
  } else {
    return fail("has a type that is no static tensor");
  }
  return types[type] = id;
}

Id Encoder::scalar(Type type, uint64_t bits) {
  if (type.isInteger(1))
    return declare(bits ? Opcode::OpConstantTrue : Opcode::OpConstantFalse, typeOf(type), {});
  return declare(Opcode::OpConstant, typeOf(type), uint32_t(bits));
}

Id Encoder::words(Id type, ArrayRef<int64_t> numbers) {
  return declare(Opcode::OpConstantComposite, type, llvm::map_to_vector(numbers, [&](int64_t n) {
                   return llvm::isInt<32>(n) ? word(n) : fail("has a size of over 32 bits");
                 }));
}

/// An instruction takes its attributes as constants, and a list as a tensor of i32.
Id Encoder::attribute(Attribute attr) {
  if (auto integer = dyn_cast<IntegerAttr>(attr))
    return scalar(integer.getType(), integer.getValue().getZExtValue());
  if (auto real = dyn_cast<FloatAttr>(attr))
    return scalar(real.getType(), real.getValue().bitcastToAPInt().getZExtValue());
  auto narrow = dyn_cast<DenseI32ArrayAttr>(attr);
  auto list = narrow ? llvm::to_vector_of<int64_t>(narrow.asArrayRef())
                     : llvm::to_vector(cast<DenseI64ArrayAttr>(attr).asArrayRef());
  if (list.empty())
    return fail("has an empty list");
  Type i32 = IntegerType::get(attr.getContext(), 32);
  return words(typeOf(spirv::TensorArmType::get(int64_t(list.size()), i32)), list);
}

/// A constant tensor lists its slices along the first axis, each a constant itself.
Id Encoder::nest(ArrayRef<int64_t> shape, Type element, function_ref<uint64_t()> next,
                 bool isSplat) {
  if (shape.empty())
    return scalar(element, next());
  if (size_t(shape.front()) + 3 > maxWords || bound > maxBound)
    return fail("is too large to stand in a SPIR-V module; --constants saves it apart");
  Words slices;
  for (int64_t index = 0; index < shape.front() && !hasFailed; ++index)
    slices.push_back(isSplat && index ? slices.front()
                                      : nest(shape.drop_front(), element, next, isSplat));
  return declare(Opcode::OpConstantComposite, typeOf(spirv::TensorArmType::get(shape, element)),
                 slices);
}

Id Encoder::constant(ShapedType type, ElementsAttr given) {
  if (!isa<DenseResourceElementsAttr>(given))
    given = denseElements(given);
  std::optional<ElementType> element = ElementType::get(type.getElementType());
  if (!given || !element)
    return fail("has values that cannot be read");
  bool isApart = constantsApart && type.getNumElements() > largestInlineConstant;
  auto splat = dyn_cast<SplatElementsAttr>(given);
  uint64_t repeated = 0;
  if (splat) {
    repeated = element->format ? splat.getSplatValue<APFloat>().bitcastToAPInt().getZExtValue()
                               : splat.getSplatValue<APInt>().getZExtValue();
    if (!isApart)
      return nest(type.getShape(), element->type, [&] { return repeated; }, /*isSplat=*/true);
  }
  llvm::Expected<Tensor> tensor =
      splat ? Tensor::create(*element, type.getShape()) : toTensor(given, *element);
  if (!tensor)
    return fail("cannot be read: " + llvm::toString(tensor.takeError()));
  int64_t position = 0;
  if (!isApart)
    return nest(type.getShape(), element->type, [&] { return tensor->get(position++); }, false);
  while (splat && position < tensor->size())
    tensor->set(position++, repeated);
  result.constants[nextGraphConstant] = writeNpy(*tensor);
  return declare(Opcode::OpGraphConstantARM, typeOf(type), nextGraphConstant++);
}

Id Encoder::compute(Operation &op) {
  if (auto supplied = dyn_cast<spirv::GraphConstantARMOp>(op))
    return declare(Opcode::OpGraphConstantARM, typeOf(supplied.getType()),
                   supplied.getGraphConstantId());
  const spv_graph::Encoding *encoding = spv_graph::encodingOf(&op);
  if (!encoding)
    return fail("cannot be written as part of a graph");
  auto type = cast<ShapedType>(op.getResult(0).getType());
  if (encoding->opcode < 0)
    return constant(type, op.getAttrOfType<ElementsAttr>("values"));

  Id id = bound++;
  Words all = {typeOf(type), id, instructions, uint32_t(encoding->opcode)};
  OperandRange rest = op.getOperands();
  for (StringRef name : llvm::split(encoding->layout, ' ')) {
    if (name != "_") {
      all.push_back(attribute(op.getAttr(name)));
    } else if (!rest.empty()) {
      all.push_back(values[rest.front()]);
      rest = rest.drop_front();
    }
  }
  for (Value operand : rest)
    all.push_back(values[operand]);
  emit(graphs, Opcode::OpExtInst, all);
  return id;
}

void Encoder::addGraph(spirv::GraphARMOp graph) {
  if (!graph.getBody().hasOneBlock())
    return void(fail("needs a body of one block"));
  Words signature = {graph.getNumArguments()};
  for (Type type : llvm::concat<const Type>(graph.getArgumentTypes(), graph.getResultTypes()))
    signature.push_back(typeOf(type));
  emit(graphs, Opcode::OpGraphARM,
       {declare(Opcode::OpTypeGraphARM, 0, signature), idOf(graph.getName())});
  for (BlockArgument input : graph.getArguments())
    emit(graphs, Opcode::OpGraphInputARM,
         {typeOf(input.getType()), values[input] = bound++, word(input.getArgNumber())});
  for (Operation &op : graph.front()) {
    current = &op;
    if (isa<spirv::GraphOutputsARMOp>(op))
      for (OpOperand &output : op.getOpOperands())
        emit(graphs, Opcode::OpGraphSetOutputARM,
             {values[output.get()], word(output.getOperandNumber())});
    else if (Id id = compute(op); !hasFailed)
      values[op.getResult(0)] = id;
  }
  emit(graphs, Opcode::OpGraphEndARM, {});
}

void Encoder::addVariable(spirv::GlobalVariableOp variable) {
  std::optional<uint32_t> set = variable.getDescriptorSet(), binding = variable.getBinding();
  if (!set || !binding)
    return void(fail("needs a descriptor set and a binding"));
  Id id = idOf(variable.getName());
  emit(names, Opcode::OpName, withText({id}, variable.getName()));
  emit(decorations, Opcode::OpDecorate, {id, uint32_t(spirv::Decoration::DescriptorSet), *set});
  emit(decorations, Opcode::OpDecorate, {id, uint32_t(spirv::Decoration::Binding), *binding});
  emit(globals, Opcode::OpVariable,
       {typeOf(variable.getType()), id, uint32_t(variable.storageClass())});
}

std::optional<EncodedGraphs> Encoder::run(spirv::ModuleOp module) {
  current = module;
  spirv::VerCapExtAttr needs = module.getVceTripleAttr();
  if (!needs)
    return fail("must say which version, capabilities and extensions it 'requires'"), std::nullopt;
  module.walk([&](spirv::GraphConstantARMOp supplied) {
    nextGraphConstant = std::max(nextGraphConstant, supplied.getGraphConstantId() + 1);
  });
  for (Operation &op : module) {
    current = &op;
    if (auto graph = dyn_cast<spirv::GraphARMOp>(op)) {
      addGraph(graph);
    } else if (auto variable = dyn_cast<spirv::GlobalVariableOp>(op)) {
      addVariable(variable);
    } else if (auto entry = dyn_cast<spirv::GraphEntryPointARMOp>(op)) {
      if (!module.lookupSymbol<spirv::GraphARMOp>(entry.getFn()))
        fail("names no graph");
      Words all = withText({idOf(entry.getFn())}, entry.getFn());
      for (auto name : entry.getInterface().getAsRange<SymbolRefAttr>())
        all.push_back(module.lookupSymbol<spirv::GlobalVariableOp>(name.getRootReference())
                          ? idOf(name.getRootReference())
                          : fail("has an interface that names no variable"));
      emit(entryPoints, Opcode::OpGraphEntryPointARM, all);
    } else {
      fail("cannot be written: only graphs and their interfaces can");
    }
  }
  current = module;
  if (entryPoints.empty())
    fail("has no graph that is an entry point");
  if (bound > maxBound)
    fail("has more values than SPIR-V allows; --constants saves the constants apart");
  if (hasFailed)
    return std::nullopt;

  Words head;
  spirv::appendModuleHeader(head, needs.getVersion(), bound);
  for (spirv::Capability capability : needs.getCapabilities())
    emit(head, Opcode::OpCapability, uint32_t(capability));
  for (spirv::Extension extension : needs.getExtensions())
    emit(head, Opcode::OpExtension, withText({}, spirv::stringifyExtension(extension)));
  emit(head, Opcode::OpExtInstImport, withText({instructions}, spv_graph::instructionSet));
  emit(head, Opcode::OpMemoryModel,
       {uint32_t(module.getAddressingModel()), uint32_t(module.getMemoryModel())});
  for (const Words *section : {&head, &names, &decorations, &globals, &entryPoints, &graphs})
    result.module += bytesOf(*section);
  return std::move(result);
}

std::optional<EncodedGraphs> whittle::encodeGraphs(ModuleOp program, bool constantsApart) {
  spirv::ModuleOp module;
  for (Operation &op : program) {
    if (module || !isa<spirv::ModuleOp>(op))
      return op.emitOpError("is no part of a graph; a .spv file holds the one 'spirv.module' that "
                            "the script 'graph' makes of functions with results"),
             std::nullopt;
    module = cast<spirv::ModuleOp>(op);
  }
  if (!module)
    return emitError(program.getLoc()) << "the program has no public function", std::nullopt;
  return Encoder(constantsApart).run(module);
}
