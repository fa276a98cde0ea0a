// Sharing among the ops of a long function: one copy of equal code, and of equal buffers.
#include "natives/Natives.h"
#include "rules/Kernels.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SHA256.h"

using namespace mlir;
using namespace whittle;

/// Views that differ only in where they start can share code.
static Value withAnyOffset(Site &site, Value value) {
  auto type = dyn_cast<MemRefType>(value.getType());
  auto layout = type ? dyn_cast<StridedLayoutAttr>(type.getLayout()) : nullptr;
  if (!layout || ShapedType::isDynamic(layout.getOffset()))
    return value;
  MemRefType general = MemRefType::Builder(type).setLayout(
      StridedLayoutAttr::get(type.getContext(), ShapedType::kDynamic, layout.getStrides()));
  return memref::CastOp::create(site.builder, site.loc, general, value);
}

/// Whether an op stays valid when a buffer that it uses gets a dynamic offset.
static bool takesAnyOffset(Operation *op) {
  if (auto view = dyn_cast<memref::SubViewOp>(op))
    return ShapedType::isDynamic(view.getType().getStridesAndOffset().second);
  return isa<linalg::LinalgOp, memref::DimOp>(op);
}

/// A name that two functions share if, and only if, they hold the same code under the same plan. It
/// starts with the op and the sizes of its loops, for profilers to show.
static std::string nameOfCode(func::FuncOp function, Operation *op) {
  NamedAttrList tags = tagsOf(op->getLoc());
  tags.erase(idTag);
  StringRef written = nameIn(tags.erase(opTag)).value_or(op->getName().getStringRef());
  std::string name = ("kernel_" + written.split('.').second).str(), text;
  linalg::LinalgOp loops;
  op->walk([&](linalg::LinalgOp last) { loops = last; });
  if (loops)
    for (auto [index, size] : llvm::enumerate(loops.getStaticLoopRanges()))
      name += (index ? "x" : "_") + (size < 0 ? "N" : std::to_string(size));
  llvm::raw_string_ostream out(text);
  function.print(out << tags.getDictionary(op->getContext()),
                 OpPrintingFlags().printGenericOpForm().useLocalScope());
  auto hash = llvm::SHA256::hash(llvm::arrayRefFromStringRef(text));
  return name + "_" + llvm::toHex(ArrayRef(hash).take_front(12), /*LowerCase=*/true);
}

static std::optional<Values> outline(Site &site, Operation *op, Attribute copied) {
  auto program = op->getParentOfType<ModuleOp>();
  if (!program || op->hasTrait<OpTrait::IsTerminator>())
    return std::nullopt;
  op->getContext()->loadDialect<func::FuncDialect>();
  OpBuilder inside(op->getContext());
  OwningOpRef function(func::FuncOp::create(op->getLoc(), "", inside.getFunctionType({}, {})));
  Block &body = *function->addEntryBlock();
  inside.setInsertionPointToEnd(&body);

  SetVector<Value> used(llvm::from_range, op->getOperands());
  getUsedValuesDefinedAbove(op->getRegions(), used);
  Values arguments;
  IRMapping mapping;
  for (Value value : used) {
    Operation *source = value.getDefiningOp();
    if (source && source->getNumOperands() == 0 && passes(site, source, copied)) {
      inside.clone(*source, mapping);
      continue;
    }
    bool takesAny = llvm::all_of(value.getUsers(), [&](Operation *user) {
      return !op->isProperAncestor(user) || takesAnyOffset(user);
    });
    arguments.push_back(takesAny ? withAnyOffset(site, value) : value);
    mapping.map(value, body.addArgument(arguments.back().getType(), value.getLoc()));
  }
  func::ReturnOp::create(inside, op->getLoc(), inside.clone(*op, mapping)->getResults());
  function->setType(inside.getFunctionType(body.getArgumentTypes(), op->getResultTypes()));
  function->setPrivate();
  function->setNoInline(true);
  // Lowering drops the attribute above, and a profiler needs the symbol.
  function.get()->setAttr("passthrough", inside.getStrArrayAttr({"noinline"}));

  std::string name = nameOfCode(*function, op);
  if (!program.lookupSymbol(name)) {
    function->setName(name);
    program.push_back(function.release());
  }
  return Values(func::CallOp::create(site.builder, site.loc, name, op->getResultTypes(), arguments)
                    .getResults());
}

static Value nextOfType(Site &site, Operation *op, Type type, Attribute test) {
  while ((op = op->getNextNode()))
    if (op->getNumResults() == 1 && op->getResult(0).getType() == type && passes(site, op, test))
      return op->getResult(0);
  return nullptr;
}

void whittle::addOutliningNatives(NativeTable &table) {
  table.action("Outline", outline);
  table.query("NextOfType", nextOfType);
}
