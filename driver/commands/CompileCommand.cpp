// whittle compile
#include "abi/Header.h"
#include "abi/Interface.h"
#include "abi/Lower.h"
#include "abi/Wrapper.h"
#include "backend/Backend.h"
#include "backend/Versions.h"
#include "backend/WeightsFile.h"
#include "commands/CallCommand.h"
#include "graph/Encode.h"
#include "support/Files.h"
#include "support/Progress.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace whittle;

namespace {

enum class Emit : uint8_t { Shared, Object, Assembly, Llvm, Mlir, Spirv };

/// In bytes. Smaller constants, such as tables, stay in the code, where LLVM can fold them.
constexpr size_t smallestWeight = 2048;

class CompileCommand : public CompilingCommand {
public:
  CompileCommand() : CompilingCommand("compile", "Compile a program's public functions for C") {}

private:
  void adjust(Options &options) const override { options.mapConstants = !weightsOut.empty(); }
  Exit run(Session &session) override;
  Expected<Emit> checkUsage() const;
  std::optional<Translation> translate(Session &session, mlir::ModuleOp program,
                                       ArrayRef<Signature> exports, StringRef cPrefix,
                                       ArrayRef<Assertion> numbered);
  std::optional<Translation> translateForEach(Session &session, mlir::ModuleOp program,
                                              ArrayRef<Signature> exports);
  /// A user's rules may ask about the CPU. Without them, weights are quantized once for all CPUs.
  bool preparesForEach() const { return !cpus.empty() && !rewrites.empty(); }
  std::optional<Emit> chosenKind() const;
  std::string defaultScript() const override {
    return chosenKind() == Emit::Spirv ? "graph" : "cpu";
  }
  Exit writeGraph(Session &session);

  cl::opt<std::string> output{"o", cl::Required, cl::sub(sub), cl::value_desc("OUT"),
                              cl::desc("The file to write")};
  cl::opt<Emit> emit{
      "emit", cl::sub(sub), cl::desc("What to write (default: by the extension of OUT)"),
      cl::values(clEnumValN(Emit::Shared, "shared", "A shared library (.so)"),
                 clEnumValN(Emit::Object, "object", "An object file (.o)"),
                 clEnumValN(Emit::Assembly, "asm", "Assembly (.s)"),
                 clEnumValN(Emit::Llvm, "llvm", "Optimised LLVM IR (.ll)"),
                 clEnumValN(Emit::Mlir, "mlir", "The LLVM dialect, as the script left it (.mlir)"),
                 clEnumValN(Emit::Spirv, "spirv", "A SPIR-V graph (.spv)"))};
  cl::opt<std::string> constants{
      "constants", cl::sub(sub), cl::value_desc("DIR"),
      cl::desc("Save a graph's large constants as DIR/ID.npy, and not in the module")};
  cl::opt<std::string> header{"header", cl::sub(sub), cl::value_desc("H"),
                              cl::desc("Also write a C header")};
  cl::opt<std::string> interface{"interface", cl::sub(sub), cl::value_desc("JSON"),
                                 cl::desc("Also write what the header says as JSON")};
  cl::opt<std::string> weightsOut{"weights-out", cl::sub(sub), cl::value_desc("FILE"),
                                  cl::desc("Write the weights to a file that the library maps")};
  cl::opt<std::string> prefix{"prefix", cl::sub(sub), cl::value_desc("P"), cl::init("whittle_"),
                              cl::desc("The start of each C name (default: whittle_)")};
};

} // namespace

Expected<Emit> CompileCommand::checkUsage() const {
  if (!all_of(prefix, [](char c) { return isAlnum(c) || c == '_'; }) || isDigit(prefix.c_str()[0]))
    return makeError("--prefix '" + prefix + "' cannot start a C name");
  const std::pair<StringRef, StringRef> outputs[] = {{"-o", output},
                                                     {"--header", header},
                                                     {"--interface", interface},
                                                     {"--weights-out", weightsOut}};
  for (auto [number, named] : enumerate(outputs)) {
    auto [option, path] = named;
    for (auto [earlier, other] : ArrayRef(outputs).take_front(number))
      if (path == other && !is_contained({"", "-", "/dev/null"}, path))
        return makeError(earlier + " and " + option + " both name '" + path + "'");
    if (Error error = checkNotProgram(path))
      return error;
    for (const std::string &source : weights)
      if (sys::fs::equivalent(path, source))
        return makeError("writing '" + path + "' would overwrite the weights that it is made from");
  }
  std::optional<Emit> kind = chosenKind();
  if (!kind)
    return makeError("cannot tell what to write to '" + output +
                     "': end it in .so, .o, .s, .ll, .mlir or .spv, or give --emit");
  if (kind == Emit::Spirv && (!header.empty() || !interface.empty() || prefix.getNumOccurrences()))
    return makeError("a SPIR-V graph has no C interface: drop --header, --interface and --prefix");
  if (kind == Emit::Spirv && !weightsOut.empty())
    return makeError("a SPIR-V graph's weights are saved by --constants, not --weights-out");
  if (kind != Emit::Spirv && !constants.empty())
    return makeError("--constants is for a SPIR-V graph");
  return *kind;
}

std::optional<Emit> CompileCommand::chosenKind() const {
  if (emit.getNumOccurrences())
    return emit.getValue();
  return StringSwitch<std::optional<Emit>>(sys::path::extension(output))
      .Case(".so", Emit::Shared)
      .Case(".o", Emit::Object)
      .Cases({".s", ".S", ".asm"}, Emit::Assembly)
      .Case(".ll", Emit::Llvm)
      .Case(".mlir", Emit::Mlir)
      .Case(".spv", Emit::Spirv)
      .Default(std::nullopt);
}

Exit CompileCommand::writeGraph(Session &session) {
  mlir::OwningOpRef<mlir::ModuleOp> program = loadProgram(session);
  if (!program || failed(session.runScript(*program, chosenScript())))
    return Exit::Failed;
  std::optional<EncodedGraphs> graphs = encodeGraphs(*program, !constants.empty());
  if (!graphs)
    return Exit::Failed;
  std::vector<OutputFile> files;
  files.push_back({output, std::move(graphs->module)});
  for (auto &[id, array] : graphs->constants)
    files.push_back({constants + "/" + std::to_string(id) + ".npy", std::move(array)});
  if (!constants.empty())
    if (std::error_code problem = sys::fs::create_directories(constants))
      return report(makeError("cannot make '" + constants + "': " + problem.message()));
  if (Error error = writeFiles(files))
    return report(std::move(error));
  return Exit::Done;
}

static Expected<std::string> generate(const Backend &backend, Translation &translation, Emit kind,
                                      const whittle::Target &target) {
  Module &module = *translation.module;
  if (kind == Emit::Llvm || kind == Emit::Assembly)
    embedBlobs(translation);
  if (kind == Emit::Llvm) {
    std::string text;
    raw_string_ostream(text) << module;
    return text;
  }
  Expected<Code> code = kind == Emit::Assembly ? backend.emitAssembly(module)
                                               : emitObjectWithBlobs(backend, translation);
  if (!code)
    return code.takeError();
  if (kind != Emit::Shared)
    return std::string(*code);
  return linkSharedLibrary(std::move(*code), target, translation.usesOpenMP());
}

/// Lowers the program, which is used up, to optimised LLVM IR with its C functions.
std::optional<Translation> CompileCommand::translate(Session &session, mlir::ModuleOp program,
                                                     ArrayRef<Signature> exports, StringRef cPrefix,
                                                     ArrayRef<Assertion> numbered) {
  if (failed(lowerProgram(session, program, exports, chosenScript())))
    return std::nullopt;
  Progress::announce(session.context(), "generating code");
  Backend backend(session);
  bool sharesWeights = !weightsOut.empty() || !cpus.empty();
  std::optional<Translation> translation =
      backend.translate(program, sharesWeights ? smallestWeight : Backend::usualBlob, numbered);
  if (!translation ||
      failed(addCFunctions(*translation->module, exports, cPrefix, session.target())))
    return std::nullopt;
  backend.optimize(*translation->module);
  return translation;
}

/// Each CPU has a session of its own. They share one context, and so the program's weights.
std::optional<Translation> CompileCommand::translateForEach(Session &session,
                                                            mlir::ModuleOp program,
                                                            ArrayRef<Signature> exports) {
  auto fail = [&](Error error) {
    mlir::emitError(mlir::UnknownLoc::get(&session.context())) << toString(std::move(error));
    return std::nullopt;
  };
  std::vector<Version> versions;
  std::vector<Assertion> assertions;
  for (const whittle::Target &cpu : cpus) {
    Options options = session.options();
    options.cpu = spell(cpu);
    options.params["cpus"] = int64_t(cpus.size());
    auto own = Session::create(std::move(options), &session.context());
    if (!own)
      return fail(own.takeError());
    mlir::OwningOpRef<mlir::ModuleOp> copy = program.clone();
    if (preparesForEach() && failed(prepare(**own, *copy)))
      return std::nullopt;
    auto translation =
        translate(**own, *copy, exports, getVersionPrefix(versions.size()), assertions);
    if (!translation)
      return std::nullopt;
    assertions = translation->assertions;
    versions.push_back({cpu, std::move(*translation)});
  }
  Expected<Translation> whole = joinVersions(std::move(versions), exports, prefix);
  if (!whole)
    return fail(whole.takeError());
  return std::move(*whole);
}

Exit CompileCommand::run(Session &session) {
  Expected<Emit> kind = checkUsage();
  if (!kind)
    return report(kind.takeError(), Exit::Usage);
  if (*kind == Emit::Mlir && !cpus.empty())
    return report(makeError("--emit=mlir takes one CPU, not a list"), Exit::Usage);
  if (*kind == Emit::Spirv)
    return writeGraph(session);
  Progress progress(session.context(), session.options());
  mlir::OwningOpRef<mlir::ModuleOp> program =
      preparesForEach() ? session.readProgram(file) : loadProgram(session);
  auto exports = program ? findExports(*program) : std::nullopt;
  if (!exports)
    return Exit::Failed;

  std::vector<OutputFile> files{{output, "", /*executable=*/*kind == Emit::Shared}};
  std::string &code = files.front().contents;
  std::vector<Assertion> assertions;
  bool loadsWeights = !weightsOut.empty();
  OutputFile weightsFile;
  if (*kind == Emit::Mlir) {
    if (loadsWeights)
      return report(makeError("--weights-out needs code, and cannot go with --emit=mlir"),
                    Exit::Usage);
    if (failed(lowerProgram(session, *program, *exports, chosenScript())))
      return Exit::Failed;
    raw_string_ostream out(code);
    program->print(out);
  } else {
    std::optional<Translation> translation =
        cpus.empty() ? translate(session, *program, *exports, prefix, {})
                     : translateForEach(session, *program, *exports);
    if (!translation)
      return Exit::Failed;
    assertions = translation->assertions;
    Backend backend(session);
    if (loadsWeights)
      if (Error error = moveBlobsToFile(*translation, *exports, prefix, session.target())
                            .moveInto(weightsFile))
        return progress.clear(), report(std::move(error));
    if (Error error = generate(backend, *translation, *kind, session.target()).moveInto(code))
      return progress.clear(), report(std::move(error));
  }
  progress.clear();
  if (!header.empty())
    files.push_back({header, writeHeader(*exports, prefix,
                                         cpus.empty() ? ArrayRef(session.target()) : ArrayRef(cpus),
                                         assertions, loadsWeights)});
  if (!interface.empty())
    files.push_back({interface, writeInterface(*exports, prefix, assertions, loadsWeights)});
  weightsFile.path = weightsOut;
  if (loadsWeights)
    files.push_back(std::move(weightsFile));
  if (Error error = writeFiles(files))
    return report(std::move(error));
  return Exit::Done;
}

std::unique_ptr<Command> whittle::makeCompileCommand() {
  return std::make_unique<CompileCommand>();
}
