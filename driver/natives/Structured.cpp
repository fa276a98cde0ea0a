// Linalg ops as loop nests on tensors: what they read, and one computed inside another.
#include "natives/Structured.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tensor/Utils/Utils.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace whittle;
using linalg::LinalgOp;

static Attribute loopKinds(Site &site, LinalgOp op) {
  return site.builder.getStrArrayAttr(
      llvm::map_to_vector(op.getIteratorTypesArray(), utils::stringifyIteratorType));
}

/// Whether no two iterations touch the same element.
static bool isIndexedInFull(LinalgOp op, OpOperand &use) {
  AffineMap map = op.getMatchingIndexingMap(&use);
  return llvm::all_of(llvm::enumerate(op.getStaticLoopRanges()), [&](auto loop) {
    return loop.value() == 1 ||
           map.getResultPosition(getAffineDimExpr(loop.index(), op->getContext()));
  });
}

static Values indexedInFull(Site &, LinalgOp op, Values values) {
  for (OpOperand &use : op->getOpOperands())
    if (!isIndexedInFull(op, use))
      llvm::erase(values, use.get());
  return values;
}

static Values largestInputs(Site &, LinalgOp op) {
  auto sizeOf = [&](OpOperand *use) {
    if (isIndexedInFull(op, *use))
      return HUGE_VAL;
    double size = 1;
    for (int64_t extent : op.getShape(use))
      size *= ShapedType::isDynamic(extent) ? INT32_MAX : double(extent);
    return size;
  };
  double most = 0;
  for (OpOperand *use : op.getDpsInputOperands())
    most = std::max(most, sizeOf(use));
  Values largest;
  for (OpOperand *use : op.getDpsInputOperands())
    if (sizeOf(use) == most && isa<ShapedType>(use->get().getType()))
      largest.push_back(use->get());
  return largest;
}

/// The linalg op behind `value`, if each of its iterations gives one element and does nothing else.
static LinalgOp elementwiseProducer(Value value) {
  auto op = value.getDefiningOp<LinalgOp>();
  bool fits =
      op && op.hasPureTensorSemantics() && op.getNumReductionLoops() == 0 &&
      op.getIndexingMapMatchingResult(cast<OpResult>(value)).isPermutation() &&
      llvm::all_of(*op.getBlock(), [](Operation &inner) { return isMemoryEffectFree(&inner); });
  return fits ? op : nullptr;
}

/// From the position of an element of a producer's result to the iteration that gives it.
static AffineMap iterationOf(Value result) {
  return inversePermutation(
      result.getDefiningOp<LinalgOp>().getIndexingMapMatchingResult(cast<OpResult>(result)));
}

Values whittle::copyBody(Site &site, LinalgOp op, IRMapping &mapping,
                         function_ref<Value(unsigned)> indexOfLoop) {
  for (Operation &inner : op.getBlock()->without_terminator()) {
    if (auto index = dyn_cast<linalg::IndexOp>(inner))
      mapping.map(index.getResult(), indexOfLoop(index.getDim()));
    else
      site.builder.clone(inner, mapping);
  }
  return llvm::map_to_vector<4>(op.getBlock()->getTerminator()->getOperands(),
                                [&](Value value) { return mapping.lookupOrDefault(value); });
}

Value whittle::applyMap(Site &site, AffineMap map, unsigned result,
                        ArrayRef<OpFoldResult> operands) {
  return getValueOrCreateConstantIndexOp(
      site.builder, site.loc,
      affine::makeComposedFoldedAffineApply(site.builder, site.loc, map.getSubMap(result),
                                            operands));
}

SmallVector<OpFoldResult> whittle::loopIndices(Site &site, unsigned first, unsigned count) {
  SmallVector<OpFoldResult> indices;
  for (unsigned loop : llvm::seq(first, first + count))
    indices.push_back(linalg::IndexOp::create(site.builder, site.loc, loop).getResult());
  return indices;
}

static Value elementAt(Site &site, Value tensor, Values position) {
  LinalgOp op = elementwiseProducer(tensor);
  if (!op || position.size() != op.getNumLoops())
    return nullptr;
  SmallVector<OpFoldResult> iteration = applyPermutationMap<OpFoldResult>(
      iterationOf(tensor), getAsOpFoldResult(ValueRange(position)));
  IRMapping mapping;
  for (OpOperand *use : op.getOpOperandsMatchingBBargs()) {
    if (!op.payloadUsesValueFromOperand(use))
      continue;
    AffineMap map = op.getMatchingIndexingMap(use);
    Values indices;
    for (unsigned result : llvm::seq(map.getNumResults()))
      indices.push_back(applyMap(site, map, result, iteration));
    mapping.map(op.getMatchingBlockArgument(use),
                op.isScalar(use)
                    ? use->get()
                    : tensor::ExtractOp::create(site.builder, site.loc, use->get(), indices));
  }
  return copyBody(site, op, mapping, [&](unsigned loop) {
    return getValueOrCreateConstantIndexOp(site.builder, site.loc, iteration[loop]);
  })[cast<OpResult>(tensor).getResultNumber()];
}

namespace {
/// A tensor and how the loops index it.
using Access = std::pair<Value, AffineMap>;

/// A consumer in which one input is computed where it is read.
struct Fusion {
  Fusion(LinalgOp consumer, Value fused) : consumer(consumer), fused(fused) {
    for (OpOperand *use : consumer.getDpsInputOperands()) {
      AffineMap map = consumer.getMatchingIndexingMap(use);
      if (use->get() != fused)
        inputs.insert({use->get(), map});
      else
        for (OpOperand *inner : producerReads())
          if (isa<ShapedType>(inner->get().getType()))
            inputs.insert(through(inner, map));
    }
    llvm::append_range(maps, llvm::make_second_range(inputs));
    for (OpOperand &init : consumer.getDpsInitsMutable())
      maps.push_back(consumer.getMatchingIndexingMap(&init));
  }

  LinalgOp producer() const { return fused.getDefiningOp<LinalgOp>(); }
  SmallVector<OpOperand *> producerReads() const {
    return llvm::filter_to_vector(producer().getOpOperandsMatchingBBargs(), [&](OpOperand *use) {
      return producer().payloadUsesValueFromOperand(use);
    });
  }
  Access through(OpOperand *inner, AffineMap outer) const {
    return {inner->get(),
            producer().getMatchingIndexingMap(inner).compose(iterationOf(fused)).compose(outer)};
  }
  /// Each loop must take its size from some operand.
  bool isBounded() {
    return consumer.getNumLoops() == 0 ||
           inversePermutation(concatAffineMaps(maps, fused.getContext()));
  }
  void buildBody(Site &site, ValueRange arguments);

  LinalgOp consumer;
  Value fused;
  SetVector<Access> inputs;
  SmallVector<AffineMap> maps;
};
} // namespace

void Fusion::buildBody(Site &site, ValueRange arguments) {
  DenseMap<Access, Value> read;
  for (auto [access, argument] : llvm::zip(inputs, arguments))
    read[access] = argument;
  SmallVector<OpFoldResult> indices;
  if (producer().hasIndexSemantics() || consumer.hasIndexSemantics())
    indices = loopIndices(site, 0, consumer.getNumLoops());

  IRMapping outer;
  for (OpOperand *use : consumer.getOpOperandsMatchingBBargs()) {
    AffineMap map = consumer.getMatchingIndexingMap(use);
    Value &element = read[{use->get(), map}];
    if (consumer.isDpsInit(use)) {
      outer.map(consumer.getMatchingBlockArgument(use),
                arguments[inputs.size() + use->getOperandNumber() - consumer.getNumDpsInputs()]);
      continue;
    }
    if (!element) {
      IRMapping inner;
      for (OpOperand *source : producerReads())
        inner.map(producer().getMatchingBlockArgument(source),
                  isa<ShapedType>(source->get().getType()) ? read.at(through(source, map))
                                                           : source->get());
      element = copyBody(site, producer(), inner, [&](unsigned loop) {
        return applyMap(site, iterationOf(fused).compose(map), loop, indices);
      })[cast<OpResult>(fused).getResultNumber()];
    }
    outer.map(consumer.getMatchingBlockArgument(use), element);
  }
  linalg::YieldOp::create(
      site.builder, site.loc,
      copyBody(site, consumer, outer, [&](unsigned loop) { return cast<Value>(indices[loop]); }));
}

static bool canFuse(LinalgOp op, Value input) {
  return op.hasPureTensorSemantics() && llvm::is_contained(op.getDpsInputs(), input) &&
         elementwiseProducer(input) && Fusion(op, input).isBounded();
}

static Values fusableInputs(Site &, LinalgOp op) {
  return llvm::filter_to_vector<4>(op.getDpsInputs(),
                                   [&](Value input) { return canFuse(op, input); });
}

Values whittle::createGeneric(Site &site, ValueRange inputs, ValueRange inits,
                              ArrayRef<AffineMap> maps, ArrayRef<utils::IteratorType> kinds,
                              function_ref<void(ValueRange)> body) {
  auto generic = linalg::GenericOp::create(site.builder, site.loc, inits.getTypes(), inputs, inits,
                                           maps, kinds);
  OpBuilder::InsertionGuard guard(site.builder);
  Block *block = site.builder.createBlock(&generic.getRegion());
  for (Type type : generic->getOperandTypes())
    block->addArgument(isa<RankedTensorType>(type) ? getElementTypeOrSelf(type) : type, site.loc);
  body(block->getArguments());
  return generic->getResults();
}

static std::optional<Values> fuseInput(Site &site, LinalgOp op, Value input) {
  if (!canFuse(op, input))
    return std::nullopt;
  Fusion fusion(op, input);
  return createGeneric(site, llvm::to_vector(llvm::make_first_range(fusion.inputs)),
                       op.getDpsInits(), fusion.maps, op.getIteratorTypesArray(),
                       [&](ValueRange arguments) { fusion.buildBody(site, arguments); });
}

void whittle::addStructuredNatives(NativeTable &table) {
  addIterationNatives(table);
  addPieceNatives(table);
  table.query("IteratorsOf", loopKinds);
  table.query("InsOf",
              [](Site &, DestinationStyleOpInterface op) { return Values(op.getDpsInputs()); });
  table.query("OutsOf",
              [](Site &, DestinationStyleOpInterface op) { return Values(op.getDpsInits()); });
  table.query("DestinationsOf", [](Site &, Values results) -> std::optional<Values> {
    for (Value &result : results) {
      auto op = result.getDefiningOp<DestinationStyleOpInterface>();
      if (!op)
        return std::nullopt;
      result = op.getTiedOpOperand(cast<OpResult>(result))->get();
    }
    return results;
  });
  table.query("IndexingOf", [](Site &, LinalgOp op, Value operand) -> Attribute {
    SetVector<AffineMap> maps;
    for (OpOperand &use : op->getOpOperands())
      if (use.get() == operand)
        maps.insert(op.getMatchingIndexingMap(&use));
    return maps.size() == 1 ? AffineMapAttr::get(maps.front()) : nullptr;
  });
  table.query("ArgumentFor", [](Site &, LinalgOp op, Value operand) -> Value {
    for (OpOperand *use : op.getOpOperandsMatchingBBargs())
      if (use->get() == operand)
        return op.getMatchingBlockArgument(use);
    return nullptr;
  });
  table.query("PartlyOverwritten", [](Site &, LinalgOp op) {
    return llvm::filter_to_vector<4>(ValueRange(op->getResults()), [&](Value result) {
      OpOperand *init = op.getDpsInitOperand(cast<OpResult>(result).getResultNumber());
      return !op.payloadUsesValueFromOperand(init) &&
             !op.getMatchingIndexingMap(init).isPermutation();
    });
  });
  table.query("IndexedInFull", indexedInFull);
  table.query("LargestInputs", largestInputs);
  table.query("IsComputedByElement",
              [](Site &, Value value) { return bool(elementwiseProducer(value)); });
  table.query("FusableInputs", fusableInputs);
  table.action("EmptyLike", [](Site &site, TypedValue<RankedTensorType> like) -> Value {
    site.loc.getContext()->loadDialect<tensor::TensorDialect>();
    return tensor::EmptyOp::create(site.builder, site.loc, like.getType(),
                                   tensor::createDynamicDimValues(site.builder, site.loc, like));
  });
  table.action("SetDestination", [](Site &site, OpResult result, Value destination) {
    auto op = dyn_cast<DestinationStyleOpInterface>(result.getOwner());
    if (op)
      site.builder.modifyOpInPlace(op, [&] { op.getTiedOpOperand(result)->set(destination); });
    return bool(op);
  });
  table.action("ComputeElement", elementAt);
  table.action("FuseInput", fuseInput);
}
