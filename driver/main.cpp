#include "Config.h"
#include "commands/CallCommand.h"
#include "support/Files.h"
#include "support/Suggest.h"

#include "mlir/IR/AsmState.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/StringSaver.h"

#include <csignal>

using namespace whittle;
namespace cl = llvm::cl;

/// Upstream walks IR and affine expressions by recursion. Only the pages in use cost memory.
constexpr unsigned stackBytes = 1U << 30;

/// Turns `--input @file` into `--input=@file`, which LLVM does not take for a file of options.
static std::vector<const char *> joinFileValues(llvm::ArrayRef<char *> words,
                                                llvm::StringSaver &saver) {
  std::vector<const char *> joined;
  for (llvm::StringRef word : words) {
    llvm::StringRef option = joined.empty() ? "" : joined.back();
    if (word.starts_with("@") && option.starts_with("-") && !option.contains('='))
      joined.back() = saver.save(option + "=" + word).data();
    else
      joined.push_back(word.data());
  }
  return joined;
}

static Exit runCommand(int argc, char **argv) {
  // Never destroyed: LLVM's option tables point into them until the process ends.
  auto &commands = *new std::vector<std::unique_ptr<Command>>;
  for (auto make : {
           makeOptCommand,
           makeRunCommand,
           makeBenchCommand,
           makeCompileCommand,
           makeExplainCommand,
           makeTuneCommand,
           makeVerifyCommand,
           makeListCommand,
       })
    commands.push_back(make());
  mlir::registerAsmPrinterCLOptions();
  cl::HideUnrelatedOptions(llvm::ArrayRef<const cl::OptionCategory *>());
  cl::SetVersionPrinter([](llvm::raw_ostream &out) { out << "whittle " WHITTLE_VERSION "\n"; });

  std::vector<std::string> names;
  names.reserve(commands.size());
  for (const auto &command : commands)
    names.push_back(command->name().str());
  if (argc > 1 && argv[1][0] != '-' && !llvm::is_contained(names, argv[1]))
    return report(
        makeError(llvm::Twine("unknown command '") + argv[1] + "'" + suggest(argv[1], names)),
        Exit::Usage);
  llvm::BumpPtrAllocator storage;
  llvm::StringSaver saver(storage);
  std::vector<const char *> words = joinFileValues({argv, size_t(argc)}, saver);
  if (!cl::ParseCommandLineOptions(int(words.size()), words.data(),
                                   "A compiler for low-precision tensor programs\n", &llvm::errs()))
    return Exit::Usage;
  for (const auto &command : commands)
    if (command->wasChosen())
      return command->execute();
  return report(makeError("name a command; see 'whittle --help'"), Exit::Usage);
}

int main(int argc, char **argv) {
  // A closed pipe is then an ordinary write error.
  (void)std::signal(SIGPIPE, SIG_IGN);
  Exit status = Exit::Failed;
  // This LLVM has no assertions, so IR that its verifier lets through can still fault in a pass.
  llvm::CrashRecoveryContext::Enable();
  llvm::CrashRecoveryContext guard;
  guard.DumpStackAndCleanupOnFailure = llvm::sys::Process::GetEnv("WHITTLE_BACKTRACE").has_value();
  if (!guard.RunSafelyOnThread([&] { status = runCommand(argc, argv); }, stackBytes))
    status = report(makeError("internal error: the compiler faulted on this input; --time-stages "
                              "shows how far it came, and WHITTLE_BACKTRACE=1 where"));
  llvm::outs().flush();
  // Skipping destructors saves time, and is the only safe way out after a fault.
  llvm::sys::Process::Exit(llvm::outs().has_error() ? int(Exit::Failed) : int(status),
                           /*NoCleanup=*/true);
}
