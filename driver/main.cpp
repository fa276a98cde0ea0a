#include "Config.h"
#include "commands/CallCommand.h"
#include "script/Guard.h"
#include "support/Files.h"
#include "support/Limits.h"
#include "support/Suggest.h"

#include "mlir/IR/AsmState.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/thread.h"

#include <csignal>
#include <unistd.h>

using namespace whittle;
namespace cl = llvm::cl;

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

[[noreturn]] static void finish(Exit status) {
  llvm::outs().flush();
  if (std::error_code cause = llvm::outs().error())
    status = report(makeError("cannot write to standard output: " + cause.message()));
  // Skipping destructors saves time.
  llvm::sys::Process::Exit(int(status), /*NoCleanup=*/true);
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
  // --help and --version exit from the parser. Handlers run in reverse, so the stream comes first.
  static bool isParsing = true;
  (void)llvm::outs();
  (void)std::atexit([] {
    if (isParsing)
      finish(Exit::Done);
  });
  llvm::BumpPtrAllocator storage;
  llvm::StringSaver saver(storage);
  std::vector<const char *> words = joinFileValues({argv, size_t(argc)}, saver);
  if (!cl::ParseCommandLineOptions(int(words.size()), words.data(),
                                   "A compiler for low-precision tensor programs\n", &llvm::errs()))
    return Exit::Usage;
  isParsing = false;
  for (const auto &command : commands)
    if (command->wasChosen())
      return command->execute();
  return report(makeError("name a command; see 'whittle --help'"), Exit::Usage);
}

/// This LLVM has no assertions, so IR that its verifier lets through can still fault in a pass.
/// Only the backtrace allocates, as the heap may be what broke.
static void reportFault(int) {
  llvm::raw_ostream &out = llvm::errs();
  if (!blameRunningTransform(out))
    out << "whittle: error: internal error: the compiler faulted on this input";
  if (std::getenv("WHITTLE_BACKTRACE")) {
    out << "\n";
    llvm::sys::PrintStackTrace(out);
  } else {
    out << "; WHITTLE_BACKTRACE=1 shows where\n";
  }
  llvm::sys::RunInterruptHandlers();
  _exit(int(Exit::Failed));
}

static void catchFaults() {
  // Without it a backtrace names no function of ours. Debian keeps it off the PATH.
  if (std::getenv("WHITTLE_BACKTRACE"))
    setenv("LLVM_SYMBOLIZER_PATH", WHITTLE_LLVM_BIN "/llvm-symbolizer", /*replace=*/0);
  // The handler has a stack of its own, for the fault that is an overflow.
  static std::array<char, 1U << 18> spare;
  stack_t stack{.ss_sp = spare.data(), .ss_size = spare.size()};
  sigaltstack(&stack, nullptr);
  struct sigaction action{};
  action.sa_handler = reportFault;
  action.sa_flags = SA_ONSTACK;
  for (int number : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP})
    sigaction(number, &action, nullptr);
}

int main(int argc, char **argv) {
  // A closed pipe, or a file past its size limit, is then an ordinary write error.
  for (int number : {SIGPIPE, SIGXFSZ})
    (void)std::signal(number, SIG_IGN);
  Exit status = Exit::Failed;
  llvm::thread(std::optional(stackBytes), [&] {
    catchFaults();
    status = runCommand(argc, argv);
  }).join();
  finish(status);
}
