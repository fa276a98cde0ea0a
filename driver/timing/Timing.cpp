#include "timing/Timing.h"

#include "jit/Isolate.h"

#include "mlir/IR/BuiltinTypes.h"
#include "llvm/Support/Format.h"

#include <chrono>
#include <numeric>

using namespace llvm;
using namespace whittle;

namespace {

/// Copies of a call's buffer arguments, which calls take in turn.
class Rotation {
public:
  Error fill(const Signature &signature, ArrayRef<Tensor> arguments) {
    constexpr int64_t coldBytes = 256 << 20;
    for (auto [number, argument] : enumerate(arguments))
      if (signature.arguments[number].kind != Parameter::Kind::Scalar) {
        offsets.emplace_back(number, stride);
        stride += int64_t(alignTo(argument.bytes().size(), Tensor::alignment));
      }
    if (stride == 0)
      return Error::success();
    copies = divideCeilSigned(coldBytes, stride);
    // A stride through the copies that hardware prefetchers cannot follow, and that visits all.
    for (step = copies * 5 / 8 + 1; std::gcd(step, copies) != 1;)
      ++step;
    auto byte = ElementType::get(mlir::IntegerType::get(signature.location.getContext(), 8));
    if (Error error = Tensor::create(*byte, {copies, stride}).moveInto(arena))
      return error;
    for (int64_t count = 0; count < copies; ++count) {
      current = (current + step) % copies;
      for (auto [number, offset] : offsets)
        copy(arguments[number].bytes(), arena.data() + current * stride + offset);
    }
    return Error::success();
  }

  void advance(Call &call) {
    if (copies == 0)
      return;
    current = (current + step) % copies;
    for (auto [number, offset] : offsets)
      call.redirect(number, arena.data() + current * stride + offset);
  }

private:
  Tensor arena;
  SmallVector<std::pair<unsigned, int64_t>> offsets;
  int64_t stride = 0, copies = 0, step = 0, current = 0;
};

} // namespace

static Expected<Timing> timeCalls(const Executable &executable, Call &call, Rotation &rotation,
                                  double seconds) {
  using Clock = std::chrono::steady_clock;
  // A sample is a batch of calls, long enough that reading the clock does not count.
  constexpr double shortestSample = 20e-6;
  constexpr size_t fewestSamples = 3;
  int status = Success;
  auto sample = [&](uint64_t batch) {
    Clock::time_point start = Clock::now();
    for (; batch && status == Success; --batch) {
      rotation.advance(call);
      status = call();
    }
    return std::chrono::duration<double>(Clock::now() - start).count();
  };

  uint64_t batch = 1;
  if (sample(batch) < 100 * shortestSample)
    while (status == Success && sample(batch) < shortestSample)
      batch *= 2;
  std::vector<double> samples;
  for (double spent = 0; status == Success && (spent < seconds || samples.size() < fewestSamples);)
    spent += samples.emplace_back(sample(batch));
  if (Error error = executable.explain(status, call))
    return error;
  sort(samples);
  return Timing{samples[samples.size() / 2] / double(batch), samples.front() / double(batch),
                samples.size() * batch, call.peakBytes()};
}

Expected<Timing> whittle::measure(const Executable &executable, const Signature &signature,
                                  ArrayRef<Tensor> arguments, const TimingOptions &options) {
  Expected<Call> call = executable.prepare(signature, arguments);
  if (!call)
    return call.takeError();
  Expected<std::string> written = runIsolated([&](raw_ostream &out) -> Error {
    Rotation rotation;
    if (options.cold)
      if (Error error = rotation.fill(signature, arguments))
        return error;
    Expected<Timing> timing = timeCalls(executable, *call, rotation, options.seconds);
    if (timing)
      out.write(reinterpret_cast<const char *>(&*timing), sizeof(Timing));
    return timing.takeError();
  });
  if (!written)
    return written.takeError();
  Timing timing;
  written->copy(reinterpret_cast<char *>(&timing), sizeof(Timing));
  for (const Tensor &tensor : concat<const Tensor>(arguments, call->results))
    timing.bytes += tensor.bytes().size();
  return timing;
}

std::string whittle::formatSeconds(double seconds) {
  const char *units[] = {"s", "ms", "us", "ns"};
  size_t unit = 0;
  for (; seconds < 1 && unit + 1 < std::size(units); ++unit)
    seconds *= 1000;
  std::string text;
  raw_string_ostream(text) << format("%.*f %s", seconds < 10 ? 2 : seconds < 100, seconds,
                                     units[unit]);
  return text;
}
