#include "verify/Meaning.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using namespace whittle::verifier;

constexpr int64_t maxLanes = 256;

std::optional<unsigned> whittle::verifier::widthOf(Type type) {
  Type element = getElementTypeOrSelf(type);
  unsigned width = element.isIndex()                ? 64
                   : element.isSignlessIntOrFloat() ? element.getIntOrFloatBitWidth()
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

std::optional<Lanes> Meaning::constant(Attribute value, Type type) {
  if (auto unknown = unknowns.find(value); unknown != unknowns.end())
    return unknown->second;
  SmallVector<Attribute> elements = {value};
  if (auto dense = dyn_cast<DenseElementsAttr>(value))
    elements = llvm::to_vector(dense.getValues<Attribute>());
  Lanes lanes;
  for (Attribute element : elements) {
    if (!isa<IntegerAttr, FloatAttr>(element))
      return std::nullopt;
    APInt bits = isa<IntegerAttr>(element) ? cast<IntegerAttr>(element).getValue()
                                           : cast<FloatAttr>(element).getValue().bitcastToAPInt();
    lanes.push_back({circuit.constant(*widthOf(type), bits.getZExtValue()), circuit.truth(false)});
  }
  return lanes;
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

bool Meaning::interpret(Operation *op) {
  if (op->getNumResults() == 0 || op->getNumRegions() > 0 ||
      !llvm::all_of(op->getResultTypes(), laneCount))
    return false;
  StringRef name = meantName(op);
  Type type = op->getResult(0).getType();
  std::optional<Lanes> lanes;
  if (name == "arith.constant") {
    lanes = constant(op->getAttr("value"), type);
  } else if (name == "ub.poison") {
    lanes.emplace(*laneCount(type), Lane{circuit.constant(*widthOf(type), 0), circuit.truth(true)});
  } else if (llvm::is_contained({"arith", "math", "aievec"}, name.split('.').first)) {
    Lanes second;
    lanes.emplace();
    for (size_t lane = 0; lane < *laneCount(type); ++lane) {
      Call call{op, name, lane};
      // A select's condition may be one scalar.
      for (Value operand : op->getOperands())
        call.in.push_back(values[operand][lane % values[operand].size()]);
      std::optional<Word> bits = elementwise(call);
      if (!bits)
        return false;
      lanes->push_back({*bits, call.poison});
      second.push_back({call.secondBits, call.poison});
    }
    if (op->getNumResults() == 2)
      values[op->getResult(1)] = second;
  } else if (op->getNumResults() == 1 && op->getNumOperands() > 0) {
    lanes = name.starts_with("whittle.") ? ownOp(op) : vectorOp(op);
  }
  if (lanes)
    values[op->getResult(0)] = *lanes;
  return lanes.has_value();
}

Operation *Meaning::run(func::FuncOp function, ArrayRef<Lanes> arguments) {
  for (auto [argument, lanes] : llvm::zip(function.getArguments(), arguments))
    values[argument] = lanes;
  for (Operation &op : function.front()) {
    if (isa<func::ReturnOp>(op))
      for (Value result : op.getOperands())
        results.push_back(values[result]);
    else if (!interpret(&op))
      return &op;
  }
  return nullptr;
}
