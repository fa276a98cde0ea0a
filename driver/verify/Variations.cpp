#include "verify/Variations.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace whittle;

constexpr size_t mostNeighbours = 24, mostDraws = 64;
constexpr int64_t longestConstant = 1024;

/// Ops that take and give the same types, and so may stand for each other.
constexpr StringRef families[] = {
    "arith.addi arith.subi arith.muli arith.andi arith.ori arith.xori arith.maxsi arith.minsi",
    "arith.shli arith.shrui arith.shrsi arith.divui arith.remui arith.divsi",
    "arith.addf arith.subf arith.mulf arith.maximumf",
    "arith.extsi arith.extui",
    "arith.sitofp arith.uitofp",
};

/// The body of a named op, such as `linalg.matmul`, follows from its name.
static bool hasImpliedBody(Operation *op) {
  StringRef name = op->getName().getStringRef();
  return name.consume_front("linalg.") && name != "generic" && name != "map" && name != "reduce";
}

static bool isMarkedLoop(Operation *op) {
  return op->getName().getStringRef() == "scf.for" && !op->getDiscardableAttrs().empty();
}

/// A loop with a mark counts from 0 by 1.
static bool isFixed(OpOperand &operand) {
  return isMarkedLoop(operand.getOwner()) &&
         llvm::is_contained({0U, 2U}, operand.getOperandNumber());
}

/// The nearest ops first, by operands, uses and nesting.
static SmallVector<Operation *> neighboursOf(Operation *root) {
  llvm::SetVector<Operation *> found;
  auto add = [&](Operation *op) {
    if (op && !op->hasTrait<OpTrait::IsIsolatedFromAbove>() && !matchPattern(op, m_Constant()) &&
        !hasImpliedBody(op->getParentOp()))
      found.insert(op);
  };
  add(root);
  for (size_t next = 0; next < found.size() && found.size() < mostNeighbours; ++next) {
    Operation *op = found[next];
    for (Value operand : op->getOperands())
      add(operand.getDefiningOp());
    for (Region &region : op->getRegions())
      for (Block &block : region)
        add(block.empty() ? nullptr : &block.back());
    llvm::for_each(op->getUsers(), add);
    add(op->getParentOp());
  }
  return SmallVector<Operation *>(found.getArrayRef().take_front(mostNeighbours));
}

namespace {
struct Variation {
  size_t below(size_t count) { return random() % count; }
  int64_t near(int64_t number) {
    return std::array{number + 1, number - 1, number * 2, number / 2}[below(4)];
  }
  AffineMap vary(AffineMap map);
  Attribute vary(Attribute attr);
  bool changeConstant();
  bool changeTable(memref::GetGlobalOp read);
  bool changeAttribute();
  bool changeOperand();
  bool changeType();
  bool changeName();
  bool writeBefore();

  Operation *op;
  std::mt19937 &random;
  OpBuilder builder{op};
};
} // namespace

AffineMap Variation::vary(AffineMap map) {
  SmallVector<AffineExpr> results(map.getResults());
  if (results.empty())
    return map;
  AffineExpr &result = results[below(results.size())];
  SmallVector<AffineExpr> leaves;
  result.walk([&](AffineExpr part) {
    if (!isa<AffineBinaryOpExpr>(part))
      leaves.push_back(part);
  });
  AffineExpr leaf = leaves[below(leaves.size())];
  if (auto number = dyn_cast<AffineConstantExpr>(leaf))
    result = result.replace(
        leaf, builder.getAffineConstantExpr(std::max<int64_t>(near(number.getValue()), 1)));
  else if (results.size() > 1 && below(2))
    std::swap(result, results[below(results.size())]);
  else
    result = result.replace(leaf, map.getNumDims() > 0 && below(2)
                                      ? builder.getAffineDimExpr(below(map.getNumDims()))
                                      : leaf.floorDiv(2));
  return AffineMap::get(map.getNumDims(), map.getNumSymbols(), results, map.getContext());
}

Attribute Variation::vary(Attribute attr) {
  if (auto number = dyn_cast<IntegerAttr>(attr); number && number.getValue().getBitWidth() <= 64)
    return IntegerAttr::get(
        number.getType(),
        APInt(64, near(number.getValue().getSExtValue())).trunc(number.getValue().getBitWidth()));
  if (auto real = dyn_cast<FloatAttr>(attr); real && real.getValue().isFinite())
    return FloatAttr::get(real.getType(), real.getValueAsDouble() + 1);
  if (auto splat = dyn_cast<SplatElementsAttr>(attr))
    return DenseElementsAttr::get(splat.getType(), vary(splat.getSplatValue<Attribute>()));
  if (auto table = dyn_cast<DenseElementsAttr>(attr); table && !table.empty()) {
    auto items = llvm::to_vector(table.getValues<Attribute>());
    return DenseElementsAttr::get(table.getType(),
                                  cast<ArrayAttr>(vary(builder.getArrayAttr(items))).getValue());
  }
  if (auto map = dyn_cast<AffineMapAttr>(attr))
    return AffineMapAttr::get(vary(map.getValue()));
  if (auto list = dyn_cast<DenseI64ArrayAttr>(attr); list && !list.empty()) {
    SmallVector<int64_t> items(list.asArrayRef());
    if (int64_t &item = items[below(items.size())]; below(4) == 0 || ShapedType::isDynamic(item))
      std::swap(item, items[below(items.size())]);
    else
      item = std::max<int64_t>(near(item), 0);
    return builder.getDenseI64ArrayAttr(items);
  }
  if (auto list = dyn_cast<ArrayAttr>(attr); list && !list.empty()) {
    SmallVector<Attribute> items(list.getValue());
    Attribute &item = items[below(items.size())];
    item = vary(item);
    return builder.getArrayAttr(items);
  }
  return attr;
}

bool Variation::changeConstant() {
  SmallVector<std::pair<OpOperand *, TypedAttr>> constants;
  for (OpOperand &operand : op->getOpOperands())
    if (auto constant = operand.get().getDefiningOp<arith::ConstantOp>())
      constants.emplace_back(&operand, constant.getValue());
  if (constants.empty())
    return false;
  auto [operand, value] = constants[below(constants.size())];
  if (isFixed(*operand))
    return false;
  auto changed = cast<TypedAttr>(vary(value));
  if (changed != value)
    operand->set(arith::ConstantOp::create(builder, op->getLoc(), changed));
  return changed != value;
}

/// The op reads a changed copy of its table.
bool Variation::changeTable(memref::GetGlobalOp read) {
  auto table = SymbolTable::lookupNearestSymbolFrom<memref::GlobalOp>(read, read.getNameAttr());
  if (!table || !table.getConstantInitValue())
    return false;
  Attribute changed = vary(table.getConstantInitValue());
  std::string name = (table.getName() + "_" + Twine(size_t(hash_value(changed)))).str();
  if (!SymbolTable::lookupSymbolIn(table->getParentOp(), name)) {
    auto copy = cast<memref::GlobalOp>(OpBuilder(table).clone(*table));
    copy.setName(name);
    copy.setInitialValueAttr(changed);
  }
  read.setName(name);
  return true;
}

bool Variation::changeAttribute() {
  if (auto read = dyn_cast<memref::GetGlobalOp>(op))
    return changeTable(read);
  NamedAttrList own;
  op->getName().populateInherentAttrs(op, own);
  own.erase("operandSegmentSizes");
  if (own.empty())
    return false;
  NamedAttribute chosen = own.getAttrs()[below(own.getAttrs().size())];
  Attribute changed = vary(chosen.getValue());
  op->setAttr(chosen.getName(), changed);
  op->removeDiscardableAttr(linalg::LinalgDialect::kMemoizedIndexingMapsAttrName);
  return changed != chosen.getValue();
}

/// To a value of the same type from earlier in the block.
bool Variation::changeOperand() {
  if (op->getNumOperands() == 0)
    return false;
  OpOperand &operand = op->getOpOperand(below(op->getNumOperands()));
  if (isFixed(operand))
    return false;
  SmallVector<Value> others(op->getBlock()->getArguments());
  for (Operation &earlier : llvm::make_range(op->getBlock()->begin(), op->getIterator()))
    llvm::append_range(others, earlier.getResults());
  llvm::erase_if(others, [&](Value other) {
    return other == operand.get() || other.getType() != operand.get().getType();
  });
  if (!others.empty())
    operand.set(others[below(others.size())]);
  return !others.empty();
}

/// An operand becomes a constant that is longer or shorter, or has other elements.
bool Variation::changeType() {
  if (op->getNumOperands() == 0)
    return false;
  OpOperand &operand = op->getOpOperand(below(op->getNumOperands()));
  auto type = dyn_cast<ShapedType>(operand.get().getType());
  if (!isa_and_nonnull<VectorType, RankedTensorType>(type) || !type.hasStaticShape() ||
      !type.getElementType().isIntOrFloat() || type.getNumElements() > longestConstant)
    return false;
  SmallVector<int64_t> shape(type.getShape());
  Type element = type.getElementType();
  if (!shape.empty() && below(3)) {
    int64_t &size = shape[below(shape.size())];
    size = std::max<int64_t>(near(size), 1) << 2 * below(2);
  } else if (isa<FloatType>(element)) {
    element = std::array<Type, 3>{builder.getF16Type(), builder.getBF16Type(),
                                  builder.getF32Type()}[below(3)];
  } else {
    element = builder.getIntegerType(4 << below(5));
  }
  type = type.clone(shape, element);
  SmallVector<Attribute> items;
  for (unsigned width = element.getIntOrFloatBitWidth();
       int64_t(items.size()) < type.getNumElements();)
    items.push_back(isa<FloatType>(element)
                        ? Attribute(builder.getFloatAttr(element, double(below(64)) / 8 - 4))
                        : builder.getIntegerAttr(element, APInt(64, random()).zextOrTrunc(width)));
  operand.set(
      arith::ConstantOp::create(builder, op->getLoc(), DenseElementsAttr::get(type, items)));
  return true;
}

bool Variation::changeName() {
  StringRef name = op->getName().getStringRef();
  for (StringRef family : families) {
    SmallVector<StringRef> names;
    family.split(names, ' ');
    if (llvm::erase(names, name); names.size() > family.count(' '))
      continue;
    Operation *other =
        builder.create(op->getLoc(), builder.getStringAttr(names[below(names.size())]),
                       op->getOperands(), op->getResultTypes());
    op->replaceAllUsesWith(other);
    std::exchange(op, other)->erase();
    return true;
  }
  return false;
}

/// To the place that an earlier load of the block has read.
bool Variation::writeBefore() {
  SmallVector<memref::LoadOp> loads;
  for (Operation &earlier : llvm::make_range(op->getBlock()->begin(), op->getIterator()))
    if (auto load = dyn_cast<memref::LoadOp>(earlier); load && load.getType().isIntOrFloat())
      loads.push_back(load);
  // A loop with a mark and a result is a sum, which only reads.
  if (loads.empty() || (isMarkedLoop(op->getParentOp()) && op->getParentOp()->getNumResults() > 0))
    return false;
  memref::LoadOp load = loads[below(loads.size())];
  Value one = arith::ConstantOp::create(builder, op->getLoc(), builder.getOneAttr(load.getType()));
  memref::StoreOp::create(builder, op->getLoc(), one, load.getMemRef(), load.getIndices());
  return true;
}

Operation *verifier::varyAround(Operation *root, size_t reach, std::mt19937 &random) {
  constexpr std::array changes = {&Variation::changeConstant,  &Variation::changeConstant,
                                  &Variation::changeAttribute, &Variation::changeAttribute,
                                  &Variation::changeAttribute, &Variation::changeAttribute,
                                  &Variation::changeName,      &Variation::changeName,
                                  &Variation::changeOperand,   &Variation::changeType};
  if (auto named = dyn_cast<linalg::LinalgOp>(root);
      named && hasImpliedBody(root) && random() % 2) {
    IRRewriter rewriter(root);
    if (FailureOr<linalg::GenericOp> generic = linalg::generalizeNamedOp(rewriter, named);
        succeeded(generic))
      root = *generic;
  }
  SmallVector<Operation *> ops = neighboursOf(root);
  for (unsigned count = 0; count < mostDraws && !ops.empty(); ++count) {
    // Nearer ops are likelier.
    Operation *chosen = ops[random() % (1 + random() % std::min(ops.size(), reach))];
    Variation variation{chosen, random};
    if (random() % 32 ? (variation.*changes[random() % changes.size()])() : variation.writeBefore())
      return chosen == root ? variation.op : root;
  }
  return nullptr;
}

void verifier::shortenLoopsAround(Operation *root, function_ref<bool()> isFit) {
  for (Operation *loop = root; (loop = loop->getParentOp());) {
    auto blocks = dyn_cast<scf::ForallOp>(loop);
    if (!isMarkedLoop(loop) && !(blocks && blocks.getDynamicUpperBound().size() == 1))
      continue;
    OpOperand &end = blocks ? blocks.getDynamicUpperBoundMutable()[0] : loop->getOpOperand(1);
    Value usual = end.get();
    if (getConstantIntValue(usual).value_or(0) <= 2)
      continue;
    OpBuilder builder(loop);
    end.set(arith::ConstantIndexOp::create(builder, loop->getLoc(), 2));
    if (!isFit())
      end.set(usual);
  }
}
