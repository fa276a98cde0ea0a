#include "jit/Isolate.h"

#include "support/Files.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"

#include <csignal>
#include <cstring>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace whittle;

/// Unusual, so as not to be taken for the status of a program that calls `exit`.
enum ChildStatus : uint8_t { WroteResult = 101, WroteError = 102 };

static StringRef explain(int signal) {
  switch (signal) {
  case SIGSEGV:
  case SIGBUS:
    return "an access out of bounds, or a stack overflow";
  case SIGFPE:
    return "an integer division by zero, or one that overflows";
  case SIGILL:
  case SIGTRAP:
    return "undefined behaviour, or an instruction that this CPU lacks";
  case SIGKILL:
    return "it was stopped from outside, perhaps for using too much memory";
  default:
    return "it may have written out of bounds";
  }
}

[[noreturn]] static void runChild(function_ref<Error(raw_ostream &)> work, int file,
                                  unsigned timeLimit) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  sys::Process::PreventCoreFiles();
  // The driver's own handlers would report a bug in the compiler.
  for (int number = 1; number < NSIG; ++number)
    std::signal(number, SIG_DFL);
  alarm(timeLimit);
  raw_fd_ostream out(file, /*shouldClose=*/false);
  Error error = work(out);
  ChildStatus status = error ? WroteError : WroteResult;
  if (error) {
    out.seek(0);
    (void)sys::fs::resize_file(file, 0);
    out << toString(std::move(error));
  }
  out.flush();
  std::fflush(stdout);
  _exit(out.has_error() ? 1 : status);
}

Expected<std::string> whittle::runIsolated(function_ref<Error(raw_ostream &)> work,
                                           unsigned timeLimit) {
  int file = memfd_create("whittle", MFD_CLOEXEC);
  pid_t child = file < 0 ? -1 : fork();
  if (child == 0)
    runChild(work, file, timeLimit);
  int status = 0;
  if (child < 0 || sys::RetryAfterSignal(-1, waitpid, child, &status, 0) < 0) {
    Error error = makeError("cannot start a process: " + sys::StrError());
    close(file);
    return error;
  }
  auto written = MemoryBuffer::getOpenFile(file, "", -1, /*RequiresNullTerminator=*/false);
  close(file);

  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
    return makeError("stopped after " + Twine(timeLimit) + " s");
  if (WIFSIGNALED(status))
    return makeError(Twine("the compiled code crashed (") + strsignal(WTERMSIG(status)) +
                     "): " + explain(WTERMSIG(status)));
  if (written && WEXITSTATUS(status) == WroteResult)
    return (*written)->getBuffer().str();
  if (written && WEXITSTATUS(status) == WroteError)
    return makeError((*written)->getBuffer());
  return makeError("the compiled code ended the process, with status " +
                   Twine(WEXITSTATUS(status)));
}
