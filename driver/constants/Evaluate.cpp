#include "constants/Evaluate.h"

#include "constants/Elements.h"
#include "jit/Executable.h"
#include "jit/Isolate.h"
#include "session/Session.h"
#include "support/Files.h"
#include "support/Progress.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace whittle;

namespace {
/// One call that gives the results of `op`.
struct Job {
  Operation *op;
  size_t function;
  SmallVector<Value> inputs; ///< Constants, and results of earlier jobs.
};

/// The calls that compute some ops, and the functions that they need. Large constants are
/// arguments, so a model's many weights of one shape share a function.
class Plan {
public:
  explicit Plan(Location loc) : functions(ModuleOp::create(loc)) {}

  /// Ops come in the order of the program.
  LogicalResult add(Operation *op);
  /// The bytes of each job's results, end to end.
  FailureOr<std::string> run(Options options, StringRef script);

  std::vector<Job> jobs;
  /// For each result of an op that was added, the job's result that has its value.
  llvm::MapVector<Value, Value> computedBy;

private:
  LogicalResult copy(Operation *op, Job &job, Block &body, IRMapping &mapping);
  llvm::Error call(const Executable &executable, ArrayRef<Signature> signatures, raw_ostream &out);

  OwningOpRef<ModuleOp> functions;
  llvm::StringMap<size_t> functionByText;
  std::map<std::pair<size_t, std::vector<const void *>>, Operation *> calls;
};
} // namespace

static ElementsAttr listedElements(Value value) {
  ElementsAttr elements;
  return matchPattern(value, m_Constant(&elements)) && listsElements(elements) ? elements : nullptr;
}

LogicalResult Plan::copy(Operation *op, Job &job, Block &body, IRMapping &mapping) {
  if (!isMemoryEffectFree(op))
    return emitError(op->getLoc()) << "cannot evaluate '" << op->getName() << "': it has effects";
  SetVector<Value> used(llvm::from_range, op->getOperands());
  getUsedValuesDefinedAbove(op->getRegions(), used);
  for (Value value : used) {
    if (mapping.contains(value))
      continue;
    if (computedBy.contains(value) || listedElements(value)) {
      mapping.map(value, body.addArgument(value.getType(), value.getLoc()));
      job.inputs.push_back(computedBy.contains(value) ? computedBy[value] : value);
    } else if (!value.getDefiningOp()) {
      return emitError(op->getLoc())
             << "cannot evaluate '" << op->getName() << "': it depends on an argument";
    } else if (failed(copy(value.getDefiningOp(), job, body, mapping))) {
      return failure();
    }
  }
  body.push_back(op->clone(mapping));
  return success();
}

LogicalResult Plan::add(Operation *op) {
  for (Type type : op->getResultTypes())
    if (auto value = ValueType::get(type); !isa<TensorType>(type) || !value || !value->isStatic())
      return emitError(op->getLoc()) << "cannot make a constant of type " << type;
  OpBuilder builder(op->getContext());
  OwningOpRef function(func::FuncOp::create(op->getLoc(), "part", builder.getFunctionType({}, {})));
  Block &body = *function->addEntryBlock();
  Job job{op, 0, {}};
  IRMapping mapping;
  if (failed(copy(op, job, body, mapping)))
    return failure();
  ValueRange results = body.back().getResults();
  builder.setInsertionPointToEnd(&body);
  func::ReturnOp::create(builder, op->getLoc(), results);
  function->setType(builder.getFunctionType(body.getArgumentTypes(), results.getTypes()));

  std::string text;
  llvm::raw_string_ostream out(text);
  function->print(out, OpPrintingFlags().printGenericOpForm().useLocalScope());
  auto [known, isNew] = functionByText.try_emplace(text, functionByText.size());
  job.function = known->second;
  if (isNew) {
    function->setName("part" + std::to_string(job.function));
    functions->push_back(function.release());
  }

  // Two functions of a program may each hold the same weights.
  std::vector<const void *> identities;
  for (Value input : job.inputs)
    identities.push_back(listedElements(input) ? listedElements(input).getAsOpaquePointer()
                                               : input.getAsOpaquePointer());
  auto [first, isFirst] = calls.try_emplace({job.function, identities}, op);
  for (auto [result, same] : llvm::zip(op->getResults(), first->second->getResults()))
    computedBy[result] = same;
  if (isFirst)
    jobs.push_back(std::move(job));
  return success();
}

llvm::Error Plan::call(const Executable &executable, ArrayRef<Signature> signatures,
                       raw_ostream &out) {
  DenseMap<Value, Tensor> computed;
  DenseMap<Value, unsigned> readers;
  for (const Job &job : jobs)
    for (Value input : job.inputs)
      ++readers[input];
  for (const Job &job : jobs) {
    const Signature &signature = signatures[job.function];
    std::vector<Tensor> arguments(job.inputs.size());
    for (auto [input, parameter, argument] : llvm::zip(job.inputs, signature.arguments, arguments))
      if (llvm::Error error =
              (computed.contains(input) ? computed[input].clone()
                                        : toTensor(listedElements(input), parameter.type.element))
                  .moveInto(argument))
        return error;
    llvm::Expected<Call> call = executable.prepare(signature, arguments);
    if (llvm::Error error = call ? executable.explain((*call)(), *call) : call.takeError())
      return error;
    for (auto [result, tensor] : llvm::zip(job.op->getResults(), call->results)) {
      out << tensor.bytes();
      if (readers.contains(result))
        computed[result] = std::move(tensor);
    }
  }
  return llvm::Error::success();
}

FailureOr<std::string> Plan::run(Options options, StringRef script) {
  auto fail = [&](llvm::Error error) -> LogicalResult {
    return emitError(jobs.front().op->getLoc())
           << "while evaluating constants: " << llvm::toString(std::move(error));
  };
  // A session of its own, as this code is for the host, whatever the program is for.
  auto session = Session::create(std::move(options));
  if (!session)
    return fail(session.takeError());
  std::string text;
  llvm::raw_string_ostream out(text);
  AsmState state(*functions, OpPrintingFlags().enableDebugInfo().printGenericOpForm());
  functions->getOperation()->print(out, state);
  OwningOpRef<ModuleOp> program =
      (*session)->parseProgram(llvm::MemoryBuffer::getMemBufferCopy(text, "constants"));
  auto signatures = program ? findExports(*program) : std::nullopt;
  auto executable =
      signatures ? Executable::compile(**session, *program, *signatures, script) : nullptr;
  if (!executable)
    return fail(makeError("their ops did not compile"));
  llvm::Expected<std::string> bytes =
      runIsolated([&](raw_ostream &results) { return call(*executable, *signatures, results); });
  if (!bytes)
    return fail(bytes.takeError());
  return std::move(*bytes);
}

LogicalResult whittle::evaluateConstants(ArrayRef<Operation *> ops, StringRef script,
                                         const Options &outer, RewriterBase &rewriter) {
  if (ops.empty())
    return success();
  Progress::announce(*rewriter.getContext(), "evaluating " + Twine(ops.size()) + " constants");
  Plan plan(ops.front()->getLoc());
  for (Operation *op : ops)
    if (failed(plan.add(op)))
      return failure();
  Options options;
  options.catalogs = outer.catalogs;
  options.numerics = Numerics::Strict;
  options.threads = 1;
  options.evaluate = outer.evaluate;
  FailureOr<std::string> bytes = plan.run(std::move(options), script);
  if (failed(bytes))
    return failure();

  DenseMap<Value, TypedAttr> constants;
  StringRef rest = *bytes;
  for (const Job &job : plan.jobs)
    for (Value result : job.op->getResults()) {
      auto type = cast<ShapedType>(result.getType());
      unsigned bits = ElementType::get(type.getElementType()).value_or(ElementType()).storageBits;
      size_t size = llvm::divideCeil(type.getNumElements() * bits, 8);
      constants[result] = toElements(type, rest.take_front(size));
      rest = rest.drop_front(size);
    }
  for (auto [result, same] : plan.computedBy) {
    rewriter.setInsertionPoint(result.getDefiningOp());
    rewriter.replaceAllUsesWith(
        result, arith::ConstantOp::create(rewriter, result.getLoc(), constants[same]));
  }
  return success();
}
