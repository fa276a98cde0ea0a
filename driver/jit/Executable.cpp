#include "jit/Executable.h"

#include "abi/CpuCheck.h"
#include "abi/Lower.h"
#include "backend/Backend.h"
#include "jit/Emulator.h"
#include "jit/Isolate.h"
#include "session/Session.h"
#include "support/Files.h"
#include "support/Progress.h"
#include "support/Toolchain.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/ExecutionEngine/Orc/AbsoluteSymbols.h"
#include "llvm/ExecutionEngine/Orc/ExecutionUtils.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/xxhash.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;
using namespace whittle;

struct Executable::State {
  Error load(const Backend &backend, Translation &translation, ArrayRef<Signature> exports);
  Error emulate(const Backend &backend, Translation &translation, ArrayRef<Signature> exports,
                const whittle::Target &target);
  Error defineBlobs(ArrayRef<Blob> blobs);

  uint64_t hash = 0;
  std::string linkErrors;
  std::vector<std::unique_ptr<WritableMemoryBuffer>> realigned;
  std::unique_ptr<orc::LLJIT> jit;
  std::optional<Emulator> emulator;
  StringMap<PackedFunction> functions; ///< Null under the emulator.
  std::vector<Assertion> assertions;
};

Executable::Executable() : state(std::make_unique<State>()) {}
Executable::~Executable() = default;

Error whittle::checkHostRuns(const whittle::Target &target) {
  auto refuse = [&](const Twine &why) {
    return makeError("cannot run code for " + target.cpu + " here: " + why +
                     "; 'whittle compile' can still build it");
  };
  if (target.triple != sys::getProcessTriple())
    return refuse("it is another architecture");
  StringMap<bool> host = sys::getHostCPUFeatures();
  std::vector<std::string> missing;
  for (const std::string &name : getNeededFeatures(target))
    if (host.contains(name) && !host[name])
      missing.push_back(name);
  return missing.empty() ? Error::success() : refuse("this CPU lacks " + join(missing, ", "));
}

Error whittle::checkHostEmulates(const whittle::Target &target) {
  if (!errorToBool(checkHostRuns(target)))
    return Error::success();
  if (Error error = Emulator::check(target))
    return makeError("cannot emulate " + target.cpu + " here: " + toString(std::move(error)));
  return Error::success();
}

Error Executable::State::defineBlobs(ArrayRef<Blob> blobs) {
  orc::SymbolMap symbols;
  for (const Blob &blob : blobs) {
    const char *data = blob.data.data();
    if (!isAddrAligned(Align(Tensor::alignment), data)) {
      auto &aligned = realigned.emplace_back(WritableMemoryBuffer::getNewUninitMemBuffer(
          blob.data.size(), "", Align(Tensor::alignment)));
      if (!aligned)
        return makeError("cannot allocate " + Twine(blob.data.size()) + " bytes for a constant");
      copy(blob.data, aligned->getBufferStart());
      data = aligned->getBufferStart();
    }
    symbols[jit->mangleAndIntern(blob.symbol)] = {orc::ExecutorAddr::fromPtr(data),
                                                  JITSymbolFlags::Exported};
  }
  return jit->getMainJITDylib().define(orc::absoluteSymbols(std::move(symbols)));
}

Error Executable::State::load(const Backend &backend, Translation &translation,
                              ArrayRef<Signature> exports) {
  if (usesTiles(*translation.module) && !requestTiles())
    return makeError("this machine grants no AMX tiles; use --param matrix_tile=0");
  backend.optimize(*translation.module);
  Expected<Code> object = backend.emitObject(*translation.module);
  if (!object)
    return object.takeError();
  hash = xxh3_64bits(object->str());
  if (Error error =
          orc::LLJITBuilder().setPlatformSetUp(orc::setUpInactivePlatform).create().moveInto(jit))
    return error;
  jit->getExecutionSession().setErrorReporter(
      [this](Error error) { linkErrors += toString(std::move(error)); });
  if (translation.usesOpenMP()) {
    // Any release of the runtime will do, and Debian allows only one.
    std::string own = toolchainPath(ToolchainFolder::Lib, "libomp.so.5");
    auto openMP = orc::DynamicLibrarySearchGenerator::Load(
        sys::fs::exists(own) ? own.c_str() : "libomp.so.5", '\0');
    if (!openMP)
      return openMP.takeError();
    jit->getMainJITDylib().addGenerator(std::move(*openMP));
  }
  if (Error error = defineBlobs(translation.blobs))
    return error;
  if (Error error = jit->addObjectFile(MemoryBuffer::getMemBufferCopy(*object)))
    return error;

  for (const Signature &signature : withShapeFunctions(exports)) {
    Expected<orc::ExecutorAddr> address = jit->lookup(getPackedName(signature));
    if (!address) {
      std::string cause = toString(address.takeError());
      return makeError("cannot link the compiled code: " +
                       (linkErrors.empty() ? cause : linkErrors));
    }
    functions[signature.name] = address->toPtr<PackedFunction>();
  }
  return Error::success();
}

Error Executable::State::emulate(const Backend &backend, Translation &translation,
                                 ArrayRef<Signature> exports, const whittle::Target &target) {
  std::vector<std::string> names;
  for (const Signature &signature : withShapeFunctions(exports)) {
    names.push_back(getPackedName(signature));
    functions[signature.name] = nullptr;
  }
  return Emulator::link(backend, translation, target, std::move(names)).moveInto(emulator);
}

int Call::emulate() {
  std::vector<Emulator::Buffer> pointed;
  pointed.reserve(buffers.size());
  for (auto [word, bytes] : buffers)
    pointed.push_back({word, {bit_cast<char *>(words[word]), bytes}});
  return emulator->call(name, words, pointed);
}

std::unique_ptr<Executable> Executable::compile(Session &session, mlir::ModuleOp program,
                                                ArrayRef<Signature> exports, StringRef script,
                                                bool mayEmulate) {
  auto fail = [&](Error error) {
    mlir::emitError(exports.front().location) << toString(std::move(error));
    return nullptr;
  };
  const whittle::Target &target = session.target();
  if (Error error = mayEmulate ? checkHostEmulates(target) : checkHostRuns(target))
    return fail(std::move(error));
  Progress progress(session.context(), session.options());
  if (failed(lowerProgram(session, program, exports, script)))
    return nullptr;
  Progress::announce(session.context(), "generating code");
  Backend backend(session);
  std::optional<Translation> translation = backend.translate(program);
  if (!translation || failed(addPackedFunctions(*translation->module, exports)))
    return nullptr;
  std::unique_ptr<Executable> executable(new Executable);
  State &state = *executable->state;
  if (Error error = errorToBool(checkHostRuns(target))
                        ? state.emulate(backend, *translation, exports, target)
                        : state.load(backend, *translation, exports))
    return fail(std::move(error));
  state.assertions = std::move(translation->assertions);
  return executable;
}

void Call::addPointer(const Tensor &tensor) {
  buffers.emplace_back(words.size(), tensor.bytes().size());
  words.push_back(reinterpret_cast<uintptr_t>(tensor.bytes().data()));
}

void Call::addBuffer(const Parameter &parameter, const Tensor &tensor) {
  addPointer(tensor);
  for (auto [declared, size] : zip(parameter.type.shape, tensor.shape()))
    if (mlir::ShapedType::isDynamic(declared))
      words.push_back(size);
}

Expected<Call> Executable::bind(const Signature &signature, ArrayRef<Tensor> arguments,
                                ArrayRef<Tensor> resultSizes) const {
  Call call;
  call.function = state->functions.lookup(signature.name);
  call.emulator = state->emulator ? &*state->emulator : nullptr;
  call.name = getPackedName(signature);
  if (!state->functions.contains(signature.name) || arguments.size() != signature.arguments.size())
    return makeError("no function '" + signature.name + "' of " + Twine(arguments.size()) +
                     " arguments was compiled");
  for (auto [parameter, argument] : zip(signature.arguments, arguments)) {
    if (parameter.type.element.type != argument.element().type ||
        !parameter.type.admits(argument.shape()))
      return makeError("expected " + parameter.type.str() + ", not " + argument.type().str());
    if (parameter.numDynamicSizes())
      call.sizes +=
          "\n  argument " + utostr(call.firstWords.size()) + " is " + argument.type().str();
    call.firstWords.push_back(call.words.size());
    if (parameter.kind == Parameter::Kind::Scalar)
      call.words.push_back(argument.get(0) << argument.element().padding);
    else
      call.addBuffer(parameter, argument);
  }
  for (const Parameter &parameter : signature.results) {
    Shape shape = parameter.type.shape;
    for (int64_t &size : shape)
      if (mlir::ShapedType::isDynamic(size))
        size = int64_t(resultSizes.consume_front().get(0));
    if (Error error =
            Tensor::create(parameter.type.element, shape).moveInto(call.results.emplace_back()))
      return makeError("result " + Twine(call.results.size() - 1) + ": " +
                       toString(std::move(error)));
    call.addPointer(call.results.back());
  }
  return call;
}

Expected<Call> Executable::prepare(const Signature &signature, ArrayRef<Tensor> arguments) const {
  if (!signature.numDynamicResultSizes())
    return bind(signature, arguments, {});
  Expected<std::vector<Tensor>> sizes = run(signature.shapes(), arguments);
  if (!sizes)
    return sizes.takeError();
  return bind(signature, arguments, *sizes);
}

uint64_t Executable::hash() const { return state->hash; }

Error Executable::explain(int status, const Call &call) const {
  if (status == Success)
    return Error::success();
  return makeError(describeStatus(status, state->assertions) + call.sizes);
}

Expected<std::vector<Tensor>>
Executable::run(const Signature &signature, ArrayRef<Tensor> arguments, unsigned timeLimit) const {
  Expected<Call> call = prepare(signature, arguments);
  if (!call)
    return call.takeError();
  SmallVector<const Tensor *> memrefs;
  for (auto [parameter, argument] : zip(signature.arguments, arguments))
    if (parameter.kind == Parameter::Kind::MemRef)
      memrefs.push_back(&argument);

  Expected<std::string> written = runIsolated(
      [&](raw_ostream &out) {
        if (Error error = explain((*call)(), *call))
          return error;
        for (const Tensor &result : call->results)
          out << result.bytes();
        for (const Tensor *memref : memrefs)
          out << memref->bytes();
        return Error(Error::success());
      },
      timeLimit);
  if (!written)
    return written.takeError();

  std::vector<Tensor> values = std::move(call->results);
  for (const Tensor *memref : memrefs)
    if (Error error =
            Tensor::create(memref->element(), memref->shape()).moveInto(values.emplace_back()))
      return error;
  StringRef rest = *written;
  for (Tensor &value : values) {
    copy(rest.take_front(value.bytes().size()), value.data());
    rest = rest.substr(value.bytes().size());
  }
  return values;
}
