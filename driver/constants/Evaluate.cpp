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
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/ThreadPool.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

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
  /// Computes each job's results into `memory`.
  LogicalResult run(const Options &outer, StringRef script);
  StringRef bytesOf(Value result) const;

  std::vector<Job> jobs;
  std::shared_ptr<char> memory;
  /// For each result of an op that was added, the job's result that has its value.
  llvm::MapVector<Value, Value> computedBy;

private:
  LogicalResult copy(Operation *op, Job &job, Block &body, IRMapping &mapping);
  llvm::Error allocate(bool inFile);
  llvm::Error call(const Job &job, const Executable &executable, const Signature &signature) const;
  llvm::Error callAll(const Executable &executable, ArrayRef<Signature> signatures) const;

  DenseMap<Value, size_t> offsets;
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

static size_t sizeOf(Value result) {
  auto type = cast<ShapedType>(result.getType());
  unsigned bits = ElementType::get(type.getElementType()).value_or(ElementType()).storageBits;
  return llvm::divideCeil(type.getNumElements() * bits, 8);
}

StringRef Plan::bytesOf(Value result) const {
  return {memory.get() + offsets.at(result), sizeOf(result)};
}

/// The memory is shared with the child process that fills it.
llvm::Error Plan::allocate(bool inFile) {
  size_t size = Tensor::alignment;
  for (const Job &job : jobs)
    for (Value result : job.op->getResults()) {
      offsets[result] = size;
      size = llvm::SaturatingAdd(size, llvm::alignTo(sizeOf(result), Tensor::alignment));
    }
  int file = -1;
  if (inFile) {
    SmallString<128> path;
    if (std::error_code cause = llvm::sys::fs::createTemporaryFile("whittle", "", file, path))
      return makeError("cannot make a temporary file: " + cause.message());
    unlink(path.c_str());
    // A full disk would otherwise be a signal, at some write.
    if (int cause = posix_fallocate(file, 0, off_t(size)))
      return close(file), makeError("cannot put " + Twine(size) + " bytes in '" + path +
                                    "': " + llvm::sys::StrError(cause));
  }
  void *start = mmap(nullptr, size, PROT_READ | PROT_WRITE,
                     MAP_SHARED | (inFile ? 0 : MAP_ANONYMOUS), file, 0);
  if (inFile)
    close(file);
  if (start == MAP_FAILED)
    return makeError("cannot allocate " + Twine(size) + " bytes");
  memory.reset(static_cast<char *>(start), [size](char *data) { munmap(data, size); });
  return llvm::Error::success();
}

llvm::Error Plan::call(const Job &job, const Executable &executable,
                       const Signature &signature) const {
  std::vector<Tensor> arguments(job.inputs.size());
  for (auto [input, parameter, argument] : llvm::zip(job.inputs, signature.arguments, arguments))
    if (offsets.contains(input))
      argument = Tensor::view(parameter.type, bytesOf(input).data());
    else if (llvm::Error error =
                 toTensor(listedElements(input), parameter.type.element).moveInto(argument))
      return error;
  llvm::Expected<Call> call = executable.prepare(signature, arguments);
  if (llvm::Error error = call ? executable.explain((*call)(), *call) : call.takeError())
    return error;
  for (auto [result, tensor] : llvm::zip(job.op->getResults(), call->results))
    llvm::copy(tensor.bytes(), memory.get() + offsets.at(result));
  return llvm::Error::success();
}

/// Jobs that pass results to each other, as those of one weight do, run in order on one thread.
llvm::Error Plan::callAll(const Executable &executable, ArrayRef<Signature> signatures) const {
  llvm::IntEqClasses related(jobs.size());
  DenseMap<Operation *, unsigned> numbers;
  for (auto [number, job] : llvm::enumerate(jobs)) {
    numbers[job.op] = number;
    for (Value input : job.inputs)
      if (offsets.contains(input))
        related.join(number, numbers.at(input.getDefiningOp()));
  }
  related.compress();
  std::vector<SmallVector<const Job *>> chains(related.getNumClasses());
  for (auto [number, job] : llvm::enumerate(jobs))
    chains[related[number]].push_back(&job);

  std::mutex mutex;
  std::string problem;
  size_t done = 0;
  MLIRContext &context = *jobs.front().op->getContext();
  llvm::DefaultThreadPool pool;
  for (const auto &chain : chains)
    pool.async([&] {
      for (const Job *job : chain)
        if (llvm::Error error = call(*job, executable, signatures[job->function])) {
          std::scoped_lock lock(mutex);
          problem = llvm::toString(std::move(error));
          return;
        }
      std::scoped_lock lock(mutex);
      Progress::announce(context,
                         "evaluating constants: " + Twine(++done) + " of " + Twine(chains.size()));
    });
  pool.wait();
  Progress::announce(context, "");
  return problem.empty() ? llvm::Error::success() : makeError(problem);
}

LogicalResult Plan::run(const Options &outer, StringRef script) {
  auto fail = [&](llvm::Error error) -> LogicalResult {
    return emitError(jobs.front().op->getLoc())
           << "while evaluating constants: " << llvm::toString(std::move(error));
  };
  // A session of its own, as this code is for the host, whatever the program is for.
  Options options;
  options.catalogs = outer.catalogs;
  options.numerics = Numerics::Strict;
  options.threads = 1;
  options.evaluate = outer.evaluate;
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
  if (llvm::Error error = allocate(outer.mapConstants))
    return fail(std::move(error));
  llvm::Expected<std::string> ran =
      runIsolated([&](raw_ostream &) { return callAll(*executable, *signatures); });
  return ran ? success() : fail(ran.takeError());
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
  if (failed(plan.run(outer, script)))
    return failure();

  DenseMap<Value, TypedAttr> constants;
  for (const Job &job : plan.jobs)
    for (Value result : job.op->getResults()) {
      auto type = cast<ShapedType>(result.getType());
      StringRef bytes = plan.bytesOf(result);
      constants[result] = outer.mapConstants ? toElementsInPlace(type, bytes, plan.memory)
                                             : toElements(type, bytes);
    }
  for (auto [result, same] : plan.computedBy) {
    rewriter.setInsertionPoint(result.getDefiningOp());
    rewriter.replaceAllUsesWith(
        result, arith::ConstantOp::create(rewriter, result.getLoc(), constants[same]));
  }
  return success();
}
