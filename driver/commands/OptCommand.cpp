// `whittle opt`: applies rules, then a script, and prints the IR.
#include "commands/Command.h"
#include "support/Files.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Support/ToolUtilities.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace whittle;
namespace cl = llvm::cl;

namespace {
class OptCommand : public ProgramCommand {
public:
  OptCommand() : ProgramCommand("opt", "Apply rules and a script, and print the IR") {}

private:
  Exit run(Session &session) override;
  LogicalResult transform(Session &session, std::unique_ptr<llvm::MemoryBuffer> input,
                          raw_ostream &out);
  LogicalResult process(Session &session, std::unique_ptr<llvm::MemoryBuffer> input,
                        raw_ostream &out);

  cl::opt<std::string> output{"o", cl::sub(sub), cl::init("-"), cl::value_desc("OUT"),
                              cl::desc("Where to write the IR")};
  cl::opt<bool> split{"split-input-file", cl::sub(sub),
                      cl::desc("Treats the parts between '// -----' lines as separate programs")};
  cl::opt<bool> verifyDiagnostics{"verify-diagnostics", cl::sub(sub),
                                  cl::desc("Checks diagnostics against expected-* comments")};
  cl::opt<bool> allowUnregistered{"allow-unregistered-dialect", cl::sub(sub),
                                  cl::desc("Accepts ops of unknown dialects")};
  cl::opt<bool> emitBytecode{"emit-bytecode", cl::sub(sub), cl::desc("Writes bytecode, not text")};
};
} // namespace

LogicalResult OptCommand::transform(Session &session, std::unique_ptr<llvm::MemoryBuffer> input,
                                    raw_ostream &out) {
  OwningOpRef<ModuleOp> program = session.parseProgram(std::move(input));
  if (!program || failed(prepare(session, *program)))
    return failure();
  if (!script.empty() && (failed(session.runScript(*program, script)) || failed(verify(*program))))
    return failure();
  if (emitBytecode)
    return writeBytecodeToFile(*program, out);
  AsmState state(*program);
  program->getOperation()->print(out, state);
  out << "\n";
  return success();
}

LogicalResult OptCommand::process(Session &session, std::unique_ptr<llvm::MemoryBuffer> input,
                                  raw_ostream &out) {
  if (!verifyDiagnostics)
    return transform(session, std::move(input), out);
  llvm::SourceMgr expectations;
  expectations.AddNewSourceBuffer(
      llvm::MemoryBuffer::getMemBufferCopy(input->getBuffer(), input->getBufferIdentifier()), {});
  SourceMgrDiagnosticVerifierHandler verifier(expectations, &session.context());
  (void)transform(session, std::move(input), out);
  return verifier.verify();
}

Exit OptCommand::run(Session &session) {
  session.context().allowUnregisteredDialects(allowUnregistered);
  auto input = readFile(file);
  if (!input)
    return report(input.takeError());
  std::string text;
  llvm::raw_string_ostream out(text);
  bool ok = true;
  if (split && !isBytecode(**input)) {
    StringRef whole = (*input)->getBuffer(), name = (*input)->getBufferIdentifier();
    session.sources().AddNewSourceBuffer(std::move(*input), {});
    for (StringRef part : llvm::split(whole, kDefaultSplitMarker)) {
      if (part.data() != whole.data())
        out << kDefaultSplitMarker << "\n";
      // Blank lines keep the locations those of the whole file.
      std::string padded(whole.take_front(part.data() - whole.data()).count('\n'), '\n');
      padded += part.data() == whole.data() ? part : part.ltrim('-');
      ok &= succeeded(process(session, llvm::MemoryBuffer::getMemBufferCopy(padded, name), out));
    }
  } else {
    ok = succeeded(process(session, std::move(*input), out));
  }
  if (ok || output == "-")
    if (llvm::Error error = writeFile(output, text))
      return report(std::move(error));
  return ok ? Exit::Done : Exit::Failed;
}

std::unique_ptr<Command> whittle::makeOptCommand() { return std::make_unique<OptCommand>(); }
