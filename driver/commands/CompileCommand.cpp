// whittle compile
#include "abi/Header.h"
#include "abi/Lower.h"
#include "abi/Wrapper.h"
#include "backend/Backend.h"
#include "commands/CallCommand.h"
#include "support/Files.h"
#include "support/Progress.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace whittle;

namespace {

enum class Emit : uint8_t { Shared, Object, Assembly, Llvm, Mlir };

class CompileCommand : public CompilingCommand {
public:
  CompileCommand() : CompilingCommand("compile", "Compile a program's public functions for C") {}

private:
  Exit run(Session &session) override;
  Expected<Emit> checkUsage() const;

  cl::opt<std::string> output{"o", cl::Required, cl::sub(sub), cl::value_desc("OUT"),
                              cl::desc("The file to write")};
  cl::opt<Emit> emit{"emit", cl::sub(sub),
                     cl::desc("What to write (default: by the extension of OUT)"),
                     cl::values(clEnumValN(Emit::Shared, "shared", "A shared library (.so)"),
                                clEnumValN(Emit::Object, "object", "An object file (.o)"),
                                clEnumValN(Emit::Assembly, "asm", "Assembly (.s)"),
                                clEnumValN(Emit::Llvm, "llvm", "Optimised LLVM IR (.ll)"),
                                clEnumValN(Emit::Mlir, "mlir",
                                           "The LLVM dialect, as the script left it (.mlir)"))};
  cl::opt<std::string> header{"header", cl::sub(sub), cl::value_desc("H"),
                              cl::desc("Also write a C header")};
  cl::opt<std::string> prefix{"prefix", cl::sub(sub), cl::value_desc("P"), cl::init("whittle_"),
                              cl::desc("The start of each C name (default: whittle_)")};
};

} // namespace

Expected<Emit> CompileCommand::checkUsage() const {
  if (!all_of(prefix, [](char c) { return isAlnum(c) || c == '_'; }) || isDigit(prefix.c_str()[0]))
    return makeError("--prefix '" + prefix + "' cannot start a C name");
  if (output.getValue() == header.getValue() && output != "-" && output != "/dev/null")
    return makeError("-o and --header both name '" + output + "'");
  for (const std::string &path : {output.getValue(), header.getValue()})
    if (Error error = checkNotProgram(path))
      return error;
  if (emit.getNumOccurrences())
    return emit.getValue();
  auto kind = StringSwitch<std::optional<Emit>>(sys::path::extension(output))
                  .Case(".so", Emit::Shared)
                  .Case(".o", Emit::Object)
                  .Cases({".s", ".S", ".asm"}, Emit::Assembly)
                  .Case(".ll", Emit::Llvm)
                  .Case(".mlir", Emit::Mlir)
                  .Default(std::nullopt);
  if (!kind)
    return makeError("cannot tell what to write to '" + output +
                     "': end it in .so, .o, .s, .ll or .mlir, or give --emit");
  return *kind;
}

static Expected<std::string> generate(const Backend &backend, Translation &translation, Emit kind,
                                      const whittle::Target &target) {
  Module &module = *translation.module;
  backend.optimize(module);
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

Exit CompileCommand::run(Session &session) {
  Expected<Emit> kind = checkUsage();
  if (!kind)
    return report(kind.takeError(), Exit::Usage);
  Progress progress(session.context(), session.options());
  mlir::OwningOpRef<mlir::ModuleOp> program = loadProgram(session);
  auto exports = program ? findExports(*program) : std::nullopt;
  if (!exports || failed(lowerProgram(session, *program, *exports, chosenScript())))
    return Exit::Failed;

  std::vector<OutputFile> files{{output, "", /*executable=*/*kind == Emit::Shared}};
  std::string &code = files.front().contents;
  std::vector<Assertion> assertions;
  if (*kind == Emit::Mlir) {
    raw_string_ostream out(code);
    program->print(out);
  } else {
    Progress::announce(session.context(), "generating code");
    Backend backend(session);
    std::optional<Translation> translation = backend.translate(*program);
    if (!translation ||
        failed(addCFunctions(*translation->module, *exports, prefix, session.target())))
      return Exit::Failed;
    assertions = translation->assertions;
    if (Error error = generate(backend, *translation, *kind, session.target()).moveInto(code))
      return progress.clear(), report(std::move(error));
  }
  progress.clear();
  if (!header.empty())
    files.push_back({header, writeHeader(*exports, prefix, session.target(), assertions)});
  if (Error error = writeFiles(files))
    return report(std::move(error));
  return Exit::Done;
}

std::unique_ptr<Command> whittle::makeCompileCommand() {
  return std::make_unique<CompileCommand>();
}
