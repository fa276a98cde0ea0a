#include "verify/Workers.h"

#include "jit/Isolate.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Parallel.h"
#include "llvm/Support/raw_ostream.h"

#include <atomic>
#include <csignal>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace whittle;
using namespace whittle::verifier;

/// Runs the next job until none is left, and writes each one's number, output and crash.
[[noreturn]] static void work(std::atomic<size_t> &next, size_t count, unsigned timeLimit,
                              function_ref<std::string(size_t)> job, int file) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  parallel::strategy = hardware_concurrency(1); // A child has none of LLVM's pool.
  raw_fd_ostream results(file, /*shouldClose=*/false, /*unbuffered=*/true);
  for (size_t index; (index = next++) < count;) {
    std::string output, crash;
    auto run = [&](raw_ostream &out) -> Error {
      out << job(index);
      return Error::success();
    };
    if (Error error = runIsolated(run, timeLimit).moveInto(output)) {
      std::string message = toString(std::move(error));
      StringRef how = StringRef(message).split(": ").first;
      crash = how.consume_front("the compiled code ") ? how : StringRef(message);
    }
    results << pack({std::to_string(index), output, crash});
  }
  _exit(0);
}

// The workers are processes, since the child of a thread may reuse the other threads' stacks.
std::vector<JobResult> verifier::runJobs(size_t count, unsigned workers, unsigned timeLimit,
                                         function_ref<std::string(size_t)> job) {
  std::vector<JobResult> results(count, {"", "got no process to run in"});
  void *shared = mmap(nullptr, sizeof(std::atomic<size_t>), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED)
    return results;
  auto *next = new (shared) std::atomic<size_t>(0);
  std::vector<std::pair<pid_t, int>> children;
  while (children.size() < std::min<size_t>(workers, count)) {
    int file = memfd_create("whittle", MFD_CLOEXEC);
    pid_t child = file < 0 ? -1 : fork();
    if (child == 0)
      work(*next, count, timeLimit, job, file);
    children.emplace_back(child, file);
  }
  for (auto [child, file] : children) {
    if (child > 0)
      sys::RetryAfterSignal(-1, waitpid, child, nullptr, 0);
    auto written = MemoryBuffer::getOpenFile(file, "", -1, /*RequiresNullTerminator=*/false);
    std::vector<std::string> parts = unpack(written ? (*written)->getBuffer() : "");
    for (size_t at = 0; at + 3 <= parts.size(); at += 3)
      results[std::stoul(parts[at])] = {parts[at + 1], parts[at + 2]};
    close(file);
  }
  munmap(shared, sizeof(std::atomic<size_t>));
  return results;
}

std::string verifier::pack(ArrayRef<std::string> parts) {
  std::string packed;
  for (const std::string &part : parts)
    packed += std::to_string(part.size()) + ":" + part;
  return packed;
}

std::vector<std::string> verifier::unpack(StringRef packed) {
  std::vector<std::string> parts;
  for (size_t size; !packed.consumeInteger(10, size); packed = packed.substr(size + 1))
    parts.push_back(packed.substr(1, size).str());
  return parts;
}
