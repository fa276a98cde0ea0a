#include "verify/Meaning.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

constexpr int64_t maxLanes = 256;

std::optional<unsigned> whittle::verifier::widthOf(Type type) {
  // A buffer's element may be a vector.
  Type element = getElementTypeOrSelf(getElementTypeOrSelf(type));
  if (auto quantized = dyn_cast<quant::QuantizedType>(element))
    element = quantized.getStorageType();
  unsigned width = element.isIndex()        ? 64
                   : element.isIntOrFloat() ? element.getIntOrFloatBitWidth()
                                            : 0;
  if (std::optional<Format> format = formatOf(element))
    return layoutOf(*format).width;
  return width > 0 && width <= 64 ? std::optional(width) : std::nullopt;
}

std::optional<Format> whittle::verifier::formatOf(Type type) {
  auto element = dyn_cast<FloatType>(getElementTypeOrSelf(type));
  if (!element || element.getWidth() > 64)
    return std::nullopt;
  return llvm::APFloat::SemanticsToEnum(element.getFloatSemantics());
}

std::optional<size_t> whittle::verifier::laneCount(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (!widthOf(type) || isa<BaseMemRefType>(type))
    return std::nullopt;
  if (!shaped)
    return 1;
  if (!shaped.hasStaticShape() || shaped.getNumElements() > maxLanes ||
      (isa<VectorType>(type) && cast<VectorType>(type).isScalable()))
    return std::nullopt;
  return shaped.getNumElements();
}

StringRef whittle::verifier::meantName(Operation *op) {
  StringRef name = op->getName().getStringRef();
  if (name == "whittle.hidden")
    return op->getAttrOfType<StringAttr>("hides").getValue();
  if (name.starts_with("arith.") || name.starts_with("memref."))
    return name;
  return llvm::StringSwitch<StringRef>(name)
      .Cases({"index.constant", "index.bool.constant"}, "arith.constant")
      .Case("index.add", "arith.addi")
      .Case("index.sub", "arith.subi")
      .Case("index.mul", "arith.muli")
      .Case("index.divs", "arith.divsi")
      .Case("index.divu", "arith.divui")
      .Case("index.ceildivs", "arith.ceildivsi")
      .Case("index.ceildivu", "arith.ceildivui")
      .Case("index.floordivs", "arith.floordivsi")
      .Case("index.rems", "arith.remsi")
      .Case("index.remu", "arith.remui")
      .Case("index.maxs", "arith.maxsi")
      .Case("index.maxu", "arith.maxui")
      .Case("index.mins", "arith.minsi")
      .Case("index.minu", "arith.minui")
      .Case("index.shl", "arith.shli")
      .Case("index.shrs", "arith.shrsi")
      .Case("index.shru", "arith.shrui")
      .Case("index.and", "arith.andi")
      .Case("index.or", "arith.ori")
      .Case("index.xor", "arith.xori")
      .Case("index.cmp", "arith.cmpi")
      .Case("index.casts", "arith.index_cast")
      .Case("index.castu", "arith.index_castui")
      .Case("vector.fma", "math.fma")
      .Case("tensor.bitcast", "arith.bitcast")
      .Case("llvm.fpext", "arith.extf")
      .Case("llvm.fptrunc", "arith.truncf")
      .Case("llvm.bitcast", "vector.bitcast")
      .Default(name);
}

bool whittle::verifier::hasFlag(Operation *op, arith::FastMathFlags flag) {
  auto flags = op->getAttrOfType<arith::FastMathFlagsAttr>("fastmath");
  return flags && arith::bitEnumContainsAll(flags.getValue(), flag);
}

Float Meaning::floatAt(Value value, size_t lane) {
  return {values[value][lane].bits, *formatOf(value.getType())};
}

std::optional<Datum> Meaning::constant(Attribute value, Type type) {
  Shape shape(shapeOf(type));
  if (unknowns && unknowns->contains(value))
    return Datum{unknowns->at(value), shape};
  auto laneOf = [&](Attribute element) {
    APInt bits = isa<IntegerAttr>(element) ? cast<IntegerAttr>(element).getValue()
                                           : cast<FloatAttr>(element).getValue().bitcastToAPInt();
    return Lane{circuit.constant(*widthOf(type), bits.getZExtValue()), circuit.truth(false)};
  };
  if (isa<IntegerAttr, FloatAttr>(value))
    return scalar(laneOf(value));
  auto dense = dyn_cast<DenseElementsAttr>(value);
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(value)) {
    unsigned width = *widthOf(type);
    ArrayRef<char> bytes = resource.getData();
    if (width % 8 != 0 || int64_t(bytes.size()) != resource.getNumElements() * width / 8)
      return std::nullopt;
    int64_t next = 0;
    return generate(shape, [&](Index) {
      return Lane{circuit.constant(width, readBits(bytes.data(), next++, width)),
                  circuit.truth(false)};
    });
  }
  if (!dense || !dense.getElementType().isIntOrIndexOrFloat())
    return std::nullopt;
  if (dense.isSplat())
    return filled(shape, laneOf(dense.getSplatValue<Attribute>()));
  auto next = dense.value_begin<Attribute>();
  return generate(shape, [&](Index) { return laneOf(*next++); });
}

std::optional<Word> Meaning::elementwise(Call &call) {
  call.poison = circuit.truth(false);
  for (Lane operand : call.in)
    call.poison = call.poison | operand.poison;
  if (call.name.starts_with("aievec."))
    return aieOp(call);
  if (call.name == "arith.bitcast")
    return call.in[0].bits.resize(*widthOf(call.op->getResult(0).getType()));
  if (call.name == "arith.select") {
    Word condition = call.in[0].bits;
    call.poison = call.in[0].poison | condition.choose(call.in[1].poison, call.in[2].poison);
    return condition.choose(call.in[1].bits, call.in[2].bits);
  }
  bool hasFloat =
      formatOf(call.op->getOperand(0).getType()) || formatOf(call.op->getResult(0).getType());
  return hasFloat ? floatOp(call) : integerOp(call);
}

Meaning::Given Meaning::elementwiseOp(Operation *op, StringRef name) {
  if (op->getNumOperands() == 0 || op->getNumResults() == 0 ||
      (isa<MemRefType>(op->getResult(0).getType()) && name != "arith.select"))
    return std::nullopt;
  SmallVector<const Datum *, 3> in;
  for (Value operand : op->getOperands())
    in.push_back(&values[operand]);
  const Datum &last = *(name == "aievec.srs" ? in.front() : in.back());
  // A select's condition may be one scalar, and its choices then need not be alike.
  if (name == "arith.select" && in[0]->shape.empty() && (last.buffer || in[1]->shape != last.shape))
    return Data{*in[number(in[0]->front()) ? 1 : 2]};
  for (const Datum *operand : in)
    if (!require(operand->shape.empty() || operand->shape == last.shape, "has unequal sizes"))
      return Data();
  Data results(op->getNumResults(), Datum{{}, last.shape});
  for (size_t lane = 0; lane < last.size() && spend(lane > 0); ++lane) {
    Call call{op, name, lane};
    bool isClean = true;
    for (const Datum *operand : in) {
      call.in.push_back((*operand)[operand->shape.empty() ? 0 : lane]);
      isClean &= call.in.back().poison.is(0);
      if (call.in.back().isUnset && !firstUnset)
        firstUnset = op;
    }
    std::optional<Word> bits = elementwise(call);
    if (!bits)
      return std::nullopt;
    if (isClean && call.poison.is(1) && !firstPoison)
      firstPoison = op;
    results[0].push_back({*bits, call.poison});
    if (results.size() == 2)
      results[1].push_back({call.secondBits, call.poison});
  }
  return results;
}

static bool isKnown(Type type) {
  if (auto complex = dyn_cast<ComplexType>(type))
    return formatOf(complex.getElementType()).has_value();
  auto vector = dyn_cast<VectorType>(type);
  return widthOf(type) && !(vector && vector.isScalable()) &&
         !isa<UnrankedMemRefType, UnrankedTensorType>(type);
}

static bool keepsBits(Type from, Type to) {
  return from == to || (!isa<MemRefType>(from) && !isa<MemRefType>(to) &&
                        widthOf(from) == widthOf(to) && shapeOf(from) == shapeOf(to));
}

/// Of a buffer whose elements are vectors, only the plainest uses are known.
static bool misusesVectorBuffer(Operation *op) {
  auto holdsVectors = [](Type type) {
    auto buffer = dyn_cast<MemRefType>(type);
    return buffer && isa<VectorType>(buffer.getElementType());
  };
  return (llvm::any_of(op->getOperandTypes(), holdsVectors) ||
          llvm::any_of(op->getResultTypes(), holdsVectors)) &&
         !llvm::is_contained(
             {"memref.alloc", "memref.alloca", "memref.dealloc", "memref.load", "memref.store"},
             meantName(op));
}

void Meaning::interpret(Operation *op) {
  llvm::SaveAndRestore here(current, op);
  StringRef name = meantName(op), dialect = name.split('.').first;
  Given given;
  if (!spend(1) || !llvm::all_of(op->getResultTypes(), isKnown) || misusesVectorBuffer(op)) {
    given = std::nullopt;
  } else if (name == "builtin.unrealized_conversion_cast" &&
             llvm::all_of_zip(op->getOperandTypes(), op->getResultTypes(), keepsBits)) {
    given = gather(op->getOperands());
  } else if (dialect != "complex" && dialect != "scf" && dialect != "func" &&
             llvm::any_of(op->getResultTypes(), llvm::IsaPred<ComplexType>)) {
    given = std::nullopt;
  } else if (name == "arith.constant") {
    if (std::optional<Datum> value = constant(op->getAttr("value"), op->getResult(0).getType()))
      given = Data{std::move(*value)};
  } else if (dialect == "arith" || dialect == "math" ||
             (dialect == "aievec" && !name.ends_with("_conv") && name != "aievec.filter" &&
              name != "aievec.matmul")) {
    given = elementwiseOp(op, name);
  } else if (name == "ub.poison") {
    Type type = op->getResult(0).getType();
    if (!isa<MemRefType>(type) && !ShapedType::isDynamicShape(shapeOf(type)))
      given = Data{filled(shapeOf(type), poison(type))};
  } else if (dialect == "vector") {
    given = vectorOp(op, name);
  } else if (dialect == "linalg") {
    given = linalgOp(op);
  } else if (dialect == "affine") {
    given = affineOp(op, name);
  } else if (dialect == "memref" || dialect == "bufferization" || dialect == "builtin") {
    given = memoryOp(op, name);
  } else if (dialect == "tensor") {
    given = tensorOp(op, name);
  } else if (dialect == "complex") {
    given = complexOp(op, name);
  } else if (dialect == "tosa") {
    given = tosaOp(op, name);
  } else if (dialect == "quant") {
    given = quantOp(op, name);
  } else if (dialect == "amx") {
    given = tileOp(op, name);
  } else if (dialect == "tm_tensor") {
    given = torchOp(op);
  } else if (std::optional<Lanes> lanes = ownOp(op)) {
    given = Data{Datum{std::move(*lanes), Shape(shapeOf(op->getResult(0).getType()))}};
  } else {
    given = controlOp(op, name);
  }
  if (!given || given->size() != op->getNumResults())
    stop(End::Unknown, "is not known to the interpreter");
  for (unsigned index = 0; index < op->getNumResults() && isRunning(); ++index) {
    Datum &datum = (*given)[index];
    Index sizes = shapeOf(op->getResult(index).getType());
    if (!sizes.empty())
      require(succeeded(verifyCompatibleShape(sizes, datum.shape)),
              "has other sizes than its type");
    values[op->getResult(index)] = std::move(datum);
  }
}

Data Meaning::enter(Region &region, ArrayRef<Datum> arguments) {
  Data passed(arguments);
  for (Block *block = &region.front(); spend(1);) {
    for (auto [argument, datum] : llvm::zip(block->getArguments(), passed))
      values[argument] = std::move(datum);
    for (Operation &op : block->without_terminator())
      if (interpret(&op); !isRunning())
        return {};
    Operation *last = &block->back();
    if (last->getNumSuccessors() == 0)
      return gather(last->getOperands());
    llvm::SaveAndRestore here(current, last);
    StringRef name = meantName(last);
    if (name != "cf.br" && name != "cf.cond_br")
      return stop(End::Unknown, "is not known to the interpreter"), Data();
    unsigned way = name == "cf.cond_br" && !numbers(last->getOperand(0))[0];
    passed = gather(cast<BranchOpInterface>(last).getSuccessorOperands(way).getForwardedOperands());
    block = last->getSuccessor(way);
  }
  return {};
}

Lane Meaning::yielded(Region &region, ArrayRef<Lane> arguments) {
  Data results = enter(region, llvm::map_to_vector<4>(arguments, scalar));
  return isRunning() ? results[0][0] : indexLane(0);
}

Data Meaning::run(func::FuncOp function, Data arguments) {
  current = function;
  for (auto [argument, type] : llvm::zip(arguments, function.getArgumentTypes()))
    if (isa<MemRefType>(type))
      argument = allocate(argument, type);
  Data results = enter(function.getBody(), arguments);
  llvm::copy_if(arguments, std::back_inserter(results),
                [](const Datum &argument) { return argument.buffer != nullptr; });
  // Handing on what is unset is no read.
  llvm::SaveAndRestore unchanged(firstUnset);
  for (Datum &result : results)
    result = contents(result);
  return results;
}

void Meaning::stop(End how, const Twine &what) {
  if (isRunning())
    end = how, stoppedAt = current, why = what.str();
}

void Meaning::forbid(Word condition, const Twine &what) {
  if (condition.is(0) || !isRunning())
    return;
  undefined = undefined | (path & condition);
  if (undefined.is(1))
    stop(End::Undefined, what);
}

bool Meaning::require(bool holds, const Twine &what) {
  if (!holds) {
    forbid(circuit.truth(true), what);
    stop(End::Unknown, "may fail in a branch that depends on data");
  }
  return isRunning();
}

bool Meaning::spend(int64_t steps) {
  if ((fuel -= steps) < 0)
    stop(End::TooLong, "takes too many steps");
  return isRunning();
}

Word Meaning::word(Lane lane) {
  forbid(lane.poison, "depends on poison or on unset memory");
  return lane.bits;
}

Meaning::Words Meaning::words(ValueRange operands) {
  return llvm::map_to_vector<4>(operands, [&](Value value) { return word(values[value][0]); });
}

int64_t Meaning::number(Lane lane) {
  Word bits = word(lane);
  if (!bits.isKnown())
    stop(End::Unknown, "has a size or a bound that depends on data");
  return llvm::SignExtend64(bits.value, bits.width());
}

Shape Meaning::numbers(ValueRange operands) {
  return llvm::map_to_vector<4>(operands, [&](Value value) { return number(values[value][0]); });
}

Shape Meaning::mixed(Index statics, ValueRange dynamics) {
  Shape all(statics), given = numbers(dynamics);
  for (const int64_t *next = given.begin(); int64_t &item : all)
    if (ShapedType::isDynamic(item) && next != given.end())
      item = *next++;
  return all;
}

Data Meaning::gather(ValueRange operands) {
  Data data;
  for (Value operand : operands)
    spend(int64_t(data.emplace_back(values[operand]).size()) / 16);
  return data;
}

void Meaning::forEach(Index shape, function_ref<void(Index)> visit) {
  if (!require(llvm::all_of(shape, [](int64_t size) { return size >= 0; }), "has a negative size"))
    return;
  int64_t count = countElements(shape).value_or(maxElements);
  Shape index(shape.size(), 0);
  for (spend(count); count > 0 && isRunning(); --count) {
    visit(index);
    for (size_t axis = shape.size(); axis-- > 0 && ++index[axis] == shape[axis];)
      index[axis] = 0;
  }
}

Datum Meaning::generate(Index shape, function_ref<Lane(Index)> element) {
  Datum datum{{}, Shape(shape)};
  if (countElements(shape) > mostElements)
    stop(End::TooLong, "makes more than 2^24 elements");
  forEach(shape, [&](Index index) { datum.push_back(element(index)); });
  return datum;
}

Datum Meaning::filled(Index shape, Lane lane) {
  return generate(shape, [&](Index) { return lane; });
}

Datum Meaning::unset(Index shape, Type type) {
  return filled(shape, {poison(type).bits, circuit.truth(true), true});
}

Datum whittle::verifier::datumOf(Circuit &circuit, const Tensor &tensor, bool isKnown) {
  Datum datum{{}, Shape(tensor.shape())};
  unsigned width = tensor.element().width;
  std::optional<Format> format = formatOf(tensor.element().type);
  datum.reserve(tensor.size());
  for (int64_t position = 0; position < tensor.size(); ++position)
    datum.push_back(
        {isKnown ? circuit.constant(width, tensor.get(position)) : circuit.input(width, format),
         circuit.truth(false)});
  return datum;
}

Index whittle::verifier::shapeOf(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped ? shaped.getShape() : Index();
}

Shape whittle::verifier::stridesOf(Index shape) {
  Shape strides(shape.size(), 1);
  for (size_t axis = shape.size(); axis-- > 1;)
    strides[axis - 1] = strides[axis] * shape[axis];
  return strides;
}

int64_t whittle::verifier::positionOf(Index index, Index shape) {
  int64_t position = 0;
  for (auto [step, size] : llvm::zip(index, shape))
    position = position * size + step;
  return position;
}

Shape whittle::verifier::integers(Operation *op, StringRef name) {
  if (auto dense = op->getAttrOfType<DenseI64ArrayAttr>(name))
    return Shape(dense.asArrayRef());
  auto list = op->getAttrOfType<ArrayAttr>(name);
  return list ? llvm::map_to_vector<4>(
                    list, [](Attribute item) { return cast<IntegerAttr>(item).getInt(); })
              : Shape();
}
