#include "timing/Profile.h"

#include "jit/Isolate.h"

#include <atomic>
#include <chrono>
#include <csignal>
#include <sys/time.h>

using namespace llvm;
using namespace whittle;

// Only the child process, which runs one program, touches these. A signal handler takes no
// argument.
static std::atomic<uint64_t> running, total;
static MutableArrayRef<uint64_t> samples;

int64_t whittle::runningKernelAddress() { return reinterpret_cast<int64_t>(&running); }

static void takeSample(int) {
  ++samples[running < samples.size() ? running.load() : 0];
  ++total;
}

Expected<std::vector<double>> whittle::profile(const Executable &executable,
                                               const Signature &signature,
                                               ArrayRef<Tensor> arguments, double seconds,
                                               size_t kernels) {
  constexpr timeval period{0, 200};
  constexpr uint64_t fewestSamples = 500;
  Expected<Call> call = executable.prepare(signature, arguments);
  if (!call)
    return call.takeError();
  std::vector<uint64_t> counts(kernels + 1);
  Expected<std::string> written = runIsolated([&](raw_ostream &out) {
    int status = (*call)();
    samples = counts;
    std::signal(SIGALRM, takeSample);
    itimerval timer{period, period}, stopped{};
    setitimer(ITIMER_REAL, &timer, nullptr);
    auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    while (status == Success && (total < fewestSamples || std::chrono::steady_clock::now() < end))
      status = (*call)();
    setitimer(ITIMER_REAL, &stopped, nullptr);
    out.write(reinterpret_cast<const char *>(counts.data()), counts.size() * sizeof(uint64_t));
    return executable.explain(status, *call);
  });
  if (!written)
    return written.takeError();
  written->copy(reinterpret_cast<char *>(counts.data()), counts.size() * sizeof(uint64_t));
  std::vector<double> shares(counts.begin(), counts.end());
  double all = sum_of(shares);
  for (double &share : shares)
    share /= all;
  return shares;
}
