// What the subcommands share.
#pragma once

#include "session/Session.h"

#include "llvm/Support/CommandLine.h"

namespace whittle {

enum class Exit : uint8_t { Done = 0, Failed = 1, Usage = 2 };

/// Prints "whittle: error: ..." and returns `status`.
Exit report(llvm::Error error, Exit status = Exit::Failed);

/// A subcommand. Options are members, declared with `cl::sub(sub)`.
class Command {
public:
  Command(llvm::StringRef name, llvm::StringRef summary);
  virtual ~Command();

  llvm::StringRef name() const { return sub.getName(); }
  bool wasChosen() const { return bool(sub); }
  /// Makes a session from the shared options, and calls `run`.
  Exit execute();

protected:
  /// Sets what the command itself asks of the session.
  virtual void adjust(Options &options) const {}
  virtual Exit run(Session &session) = 0;
  /// The name that `--cpu` takes for it. Only the host has features beside its CPU's own.
  static std::string spell(const Target &cpu) { return cpu.features.empty() ? cpu.cpu : "native"; }
  /// Reports misspelt rule and parameter names, before any work is done.
  virtual llvm::LogicalResult checkNames(Session &session);

  llvm::cl::SubCommand sub;
  /// What `--cpu` names if it is a list, best first. The session is then for the one that this
  /// machine would run or, if there is none, for the best.
  std::vector<Target> cpus;

private:
  struct SharedOptions;
  std::unique_ptr<SharedOptions> shared;
};

/// A subcommand that takes `FILE`, `--rewrites` and `--script`.
class ProgramCommand : public Command {
public:
  using Command::Command;

protected:
  llvm::LogicalResult checkNames(Session &session) override;
  llvm::LogicalResult checkNamesFor(Session &session, llvm::StringRef chosenScript);
  /// What comes before the script: `--weights`, `--rewrites`, and then `--quantize`.
  llvm::LogicalResult prepare(Session &session, mlir::ModuleOp program);

  llvm::cl::opt<std::string> file{llvm::cl::Positional, llvm::cl::Required, llvm::cl::sub(sub),
                                  llvm::cl::desc("FILE")};
  llvm::cl::list<std::string> rewrites{
      "rewrites", llvm::cl::sub(sub), llvm::cl::value_desc("SEL"),
      llvm::cl::desc("Rules to apply first: a .pdll file, a catalog folder or file, or a rule")};
  llvm::cl::list<std::string> weights{
      "weights", llvm::cl::sub(sub), llvm::cl::value_desc("FILE"),
      llvm::cl::desc("A .safetensors file with the weights that the program only names")};
  llvm::cl::list<std::string> recipe{
      "quantize", llvm::cl::sub(sub), llvm::cl::value_desc("[PATTERN=]FORMAT"),
      llvm::cl::desc("Stores the constant weights of matrix products in a format, such as q4")};
  llvm::cl::opt<std::string> script{"script", llvm::cl::sub(sub), llvm::cl::value_desc("S"),
                                    llvm::cl::desc("The name or path of a Transform script")};
};

std::unique_ptr<Command> makeOptCommand();
std::unique_ptr<Command> makeListCommand();
std::unique_ptr<Command> makeVerifyCommand();

} // namespace whittle
