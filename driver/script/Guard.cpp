#include "script/Guard.h"

#include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/TilingInterface.h"
#include "llvm/Support/SaveAndRestore.h"

#include <mutex>

using namespace mlir;
using namespace mlir::transform;

using Methods = TransformOpInterface::Concept;

static thread_local Operation *running = nullptr;

/// Each op's own methods. They are the same in every context.
static Methods ownMethods(OperationName name) {
  static std::mutex mutex;
  static DenseMap<TypeID, Methods> saved;
  std::scoped_lock lock(mutex);
  return saved.try_emplace(name.getTypeID(), *name.getInterface<TransformOpInterface>())
      .first->second;
}

/// For each size or number of threads that a tiling op is given, whether it asks for a loop.
static SmallVector<bool> loopsAskedFor(Operation *op, TransformState &state) {
  SmallVector<bool> asked;
  ValueRange handles = op->getOperands().drop_front();
  auto takeHandle = [&] {
    Value handle = handles.front();
    handles = handles.drop_front();
    if (!isa<TransformParamTypeInterface>(handle.getType()))
      return asked.append(llvm::range_size(state.getPayloadOps(handle)), true);
    for (Attribute size : state.getParams(handle))
      asked.push_back(!isZeroInteger(size));
  };
  for (StringRef key : {"static_num_threads", "static_tile_sizes", "num_threads", "tile_sizes"}) {
    SmallVector<int64_t> sizes;
    if (auto dense = op->getAttrOfType<DenseI64ArrayAttr>(key))
      sizes.assign(dense.asArrayRef());
    else if (auto list = op->getAttrOfType<ArrayAttr>(key))
      sizes = extractFromIntegerArrayAttr<int64_t>(list);
    for (int64_t size : sizes)
      ShapedType::isDynamic(size) && !handles.empty() ? takeHandle() : asked.push_back(size != 0);
    if (llvm::is_contained(asked, true))
      break;
  }
  // One handle may hold the whole list.
  if (asked.empty() && !handles.empty())
    takeHandle();
  return asked;
}

/// These ops return loops without looking whether they made them.
static DiagnosedSilenceableFailure checkLoops(Operation *op, TransformState &state) {
  StringRef name = op->getName().getStringRef();
  bool fuses = name == "transform.structured.fuse";
  if (!fuses && name != "transform.structured.tile_using_forall" &&
      !name.starts_with("transform.structured.tile_reduction_using_for"))
    return DiagnosedSilenceableFailure::success();
  SmallVector<bool> asked = loopsAskedFor(op, state);
  for (Operation *target : state.getPayloadOps(op->getOperand(0))) {
    auto tileable = dyn_cast<TilingInterface>(target);
    if (!tileable)
      continue;
    size_t rank = tileable.getLoopIteratorTypes().size();
    size_t made = llvm::count(ArrayRef(asked).take_front(rank), true);
    // `fuse` has a result for each loop, unless one scf.forall holds them all.
    size_t needed = fuses ? op->getNumResults() - 1 : 1;
    if (made >= needed)
      continue;
    DiagnosedSilenceableFailure error = emitSilenceableFailure(op);
    error << "these sizes make " << (made ? "too few loops" : "no loop") << " of a '"
          << target->getName() << "' with " << rank << " dimensions";
    error.attachNote(target->getLoc()) << "the op to tile";
    return error;
  }
  return DiagnosedSilenceableFailure::success();
}

/// An upstream op that the entry point applies itself, so that verifying after each stays cheap.
static bool isStepOfSchedule(Operation *op) {
  auto sequence = dyn_cast_if_present<SymbolOpInterface>(op->getParentOp());
  return sequence && sequence.getName() == "__transform_main" && !isa<CallOpInterface>(op) &&
         !op->getName().getStringRef().starts_with("transform.whittle.") &&
         doesModifyPayload(cast<TransformOpInterface>(op));
}

static DiagnosedSilenceableFailure applyGuarded(const Methods *methods, Operation *op,
                                                TransformRewriter &rewriter,
                                                TransformResults &results, TransformState &state) {
  llvm::SaveAndRestore current(running, op);
  if (DiagnosedSilenceableFailure checked = checkLoops(op, state); !checked.succeeded())
    return checked;
  auto apply = ownMethods(op->getName()).apply;
  if (!isStepOfSchedule(op))
    return apply(methods, op, rewriter, results, state);
  // Some ops fail without a word, or name only the program's line.
  bool isNamed = false;
  ScopedDiagnosticHandler watch(op->getContext(), [&](Diagnostic &problem) {
    isNamed |= op->getLoc() == problem.getLocation() || op->getNumRegions() > 0;
    return failure();
  });
  DiagnosedSilenceableFailure result = apply(methods, op, rewriter, results, state);
  if (result.isDefiniteFailure() && !isNamed)
    emitError(op->getLoc()) << "upstream's '" << op->getName() << "' failed";
  if (result.succeeded() && failed(verify(state.getTopLevel())))
    return emitDefiniteFailure(op) << "upstream's '" << op->getName() << "' left invalid IR";
  return result;
}

// The interpreter has no hook around an op, so this takes the place of the op's `apply`.
void whittle::guardTransform(OperationName name) {
  (void)ownMethods(name);
  name.getInterface<TransformOpInterface>()->apply = applyGuarded;
}

bool whittle::blameRunningTransform(raw_ostream &out) {
  auto place = running ? dyn_cast<FileLineColLoc>(running->getLoc()) : nullptr;
  if (!place)
    return false;
  StringRef name = running->getName().getStringRef();
  out << place.getFilename().getValue() << ":" << place.getLine() << ":" << place.getColumn()
      << ": error: ";
  if (name.starts_with("transform.whittle."))
    out << "internal error: the compiler faulted in '" << name << "'";
  else
    out << "upstream's '" << name << "' faulted, and may not support these ops or options";
  return true;
}
