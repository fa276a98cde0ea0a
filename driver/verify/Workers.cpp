#include "verify/Workers.h"

#include "codegen/Isolate.h"

#include "llvm/Support/Parallel.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/thread.h"

#include <atomic>

using namespace llvm;
using namespace whittle;
using namespace whittle::verifier;

constexpr unsigned stackBytes = 1U << 28;

std::vector<JobResult> verifier::runJobs(size_t count, unsigned workers, unsigned timeLimit,
                                         function_ref<std::string(size_t)> job) {
  std::vector<JobResult> results(count);
  std::atomic<size_t> next = 0;
  // These threads only fork and wait, so no child inherits a lock or half-made IR.
  auto work = [&] {
    for (size_t index; (index = next++) < count;) {
      auto run = [&](raw_ostream &out) {
        parallel::strategy = hardware_concurrency(1); // A child has none of LLVM's pool.
        out << job(index);
        return Error::success();
      };
      if (Error error = runIsolated(run, timeLimit).moveInto(results[index].output)) {
        std::string message = toString(std::move(error));
        StringRef how = StringRef(message).split(": ").first;
        results[index].crash = how.consume_front("the compiled code ") ? how : StringRef(message);
      }
    }
  };
  std::vector<llvm::thread> threads;
  while (threads.size() < std::min<size_t>(workers, count))
    threads.emplace_back(std::optional(stackBytes), work);
  for (llvm::thread &thread : threads)
    thread.join();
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
