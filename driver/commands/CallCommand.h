// What the commands that call a compiled function share.
#pragma once

#include "abi/Signature.h"
#include "commands/Command.h"

namespace whittle {

/// A command that compiles `FILE`, by default with the `cpu` script.
class CompilingCommand : public ProgramCommand {
public:
  using ProgramCommand::ProgramCommand;

protected:
  llvm::LogicalResult checkNames(Session &session) override {
    return checkNamesFor(session, chosenScript());
  }
  /// Reads the program and applies `--rewrites`. Returns null after printing diagnostics.
  mlir::OwningOpRef<mlir::ModuleOp> loadProgram(Session &session);
  /// Fails if writing `path` would destroy the program.
  llvm::Error checkNotProgram(llvm::StringRef path) const;
  virtual std::string defaultScript() const { return "cpu"; }
  std::string chosenScript() const { return script.empty() ? defaultScript() : script.getValue(); }
};

class CallCommand : public CompilingCommand {
public:
  using CompilingCommand::CompilingCommand;

protected:
  enum class Missing : uint8_t { IsError, IsRandom };

  llvm::Expected<std::vector<Tensor>> readArguments(const Signature &signature, Missing missing);

  llvm::cl::opt<std::string> function{
      "function", llvm::cl::sub(sub), llvm::cl::value_desc("F"),
      llvm::cl::desc("The function to call (default: main, or the only public one)")};
  llvm::cl::list<std::string> inputs{
      "input", llvm::cl::sub(sub), llvm::cl::value_desc("V"),
      llvm::cl::desc("The next argument: @file.npy, @file.safetensors:name, 2x2xf32=1 2 3 4, "
                     "2x2xf32=@raw.bin or 2x2xf32=random")};
  llvm::cl::opt<uint64_t> seed{"seed", llvm::cl::sub(sub), llvm::cl::value_desc("N"),
                               llvm::cl::desc("The seed of random inputs")};
};

std::unique_ptr<Command> makeRunCommand();
std::unique_ptr<Command> makeBenchCommand();
std::unique_ptr<Command> makeCompileCommand();
std::unique_ptr<Command> makeExplainCommand();
std::unique_ptr<Command> makeTuneCommand();

} // namespace whittle
