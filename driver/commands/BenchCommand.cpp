// whittle bench
#include "commands/CallCommand.h"
#include "commands/KernelTable.h"
#include "support/Files.h"
#include "timing/Profile.h"
#include "timing/Timing.h"
#include "timing/Work.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

#include <chrono>

using namespace llvm;
using namespace whittle;

namespace {

struct Figures {
  Timing timing;
  std::optional<double> operations;
  double compileSeconds = 0;
  json::Array kernels; ///< With their shares of the time, the largest first.

  double billionsPerSecond(double count) const { return count / timing.median / 1e9; }
};

class BenchCommand : public CallCommand {
public:
  BenchCommand() : CallCommand("bench", "Time a function") {}

private:
  void adjust(Options &options) const override { options.reportKernels = wantsProfile; }
  Exit run(Session &session) override;
  void printText(const Session &session, const Signature &signature, const Figures &figures) const;
  void printJson(const Session &session, const Signature &signature, const Figures &figures) const;

  cl::opt<bool> cold{
      "cold", cl::sub(sub),
      cl::desc("Rotate copies of the inputs through 256 MB, so that no cache holds them")};
  cl::opt<double> seconds{"seconds", cl::sub(sub), cl::init(1), cl::value_desc("S"),
                          cl::desc("How long to keep calling (default: 1)")};
  cl::opt<bool> wantsProfile{"profile", cl::sub(sub),
                             cl::desc("Also give each kernel's share of the time")};
  cl::opt<bool> asJson{"json", cl::sub(sub), cl::desc("Print JSON")};
};

} // namespace

void BenchCommand::printText(const Session &session, const Signature &signature,
                             const Figures &figures) const {
  const Timing &timing = figures.timing;
  unsigned threads = session.target().threads;
  outs() << formatv("{0} on {1}, {2} thread{3}, {4}, {5} inputs\n", signature.name,
                    session.target().cpu, threads, threads == 1 ? "" : "s",
                    toString(session.options().numerics), cold ? "cold" : "warm");
  outs() << formatv("  median     {0} of {1} calls\n", formatSeconds(timing.median), timing.calls);
  outs() << formatv("  minimum    {0}\n", formatSeconds(timing.minimum));
  outs() << formatv("  memory     {0:f2} GB/s\n", figures.billionsPerSecond(double(timing.bytes)));
  if (figures.operations)
    outs() << formatv("  compute    {0:f2} GFLOP/s\n",
                      figures.billionsPerSecond(*figures.operations));
  else
    outs() << "  compute    unknown GFLOP/s: no linalg arithmetic of a known size\n";
  outs() << formatv("  allocated  {0} bytes at most\n", timing.peakBytes);
  outs() << formatv("  compiled   in {0}\n", formatSeconds(figures.compileSeconds));
  double rest = 1;
  for (const json::Value &kernel : figures.kernels) {
    double share = *kernel.getAsObject()->getNumber("share");
    outs() << formatv("  {0,6:p1}     {1}\n", share, titleOf(*kernel.getAsObject()));
    rest -= share;
  }
  if (wantsProfile)
    outs() << formatv("  {0,6:p1}     outside the kernels\n", std::max(rest, 0.0));
}

void BenchCommand::printJson(const Session &session, const Signature &signature,
                             const Figures &figures) const {
  const Timing &timing = figures.timing;
  json::Value rate = nullptr;
  if (figures.operations)
    rate = figures.billionsPerSecond(*figures.operations);
  outs() << formatv("{0:2}\n",
                    json::Value(json::Object{
                        {"function", json::isUTF8(signature.name) ? signature.name
                                                                  : json::fixUTF8(signature.name)},
                        {"cpu", session.target().cpu},
                        {"threads", session.target().threads},
                        {"numerics", toString(session.options().numerics)},
                        {"cold", cold.getValue()},
                        {"calls", timing.calls},
                        {"median_ms", timing.median * 1e3},
                        {"min_ms", timing.minimum * 1e3},
                        {"bytes", timing.bytes},
                        {"gb_per_s", figures.billionsPerSecond(double(timing.bytes))},
                        {"flops", figures.operations},
                        {"gflop_per_s", std::move(rate)},
                        {"peak_allocated_bytes", timing.peakBytes},
                        {"compile_ms", figures.compileSeconds * 1e3},
                        {"kernels", json::Array(figures.kernels)},
                    }));
}

static Expected<json::Array> profileKernels(Session &session, const Executable &executable,
                                            const Signature &signature, ArrayRef<Tensor> arguments,
                                            double seconds) {
  std::map<size_t, json::Object> described = describeKernels(session);
  Expected<std::vector<double>> shares = profile(executable, signature, arguments, seconds,
                                                 described.empty() ? 0 : described.rbegin()->first);
  if (!shares)
    return shares.takeError();
  auto numbers = to_vector(make_first_range(described));
  sort(numbers,
       [&](size_t a, size_t b) { return std::tie((*shares)[b], a) < std::tie((*shares)[a], b); });
  json::Array kernels;
  for (size_t number : numbers) {
    described[number]["share"] = (*shares)[number];
    kernels.push_back(std::move(described[number]));
  }
  return kernels;
}

Exit BenchCommand::run(Session &session) {
  if (!(seconds >= 0 && seconds <= 3600))
    return report(makeError("--seconds must be from 0 to 3600"), Exit::Usage);
  // Before --quantize runs a script, which gives each parameter its default.
  if (wantsProfile)
    session.addParameters({{"profile_address", runningKernelAddress()}});
  mlir::OwningOpRef<mlir::ModuleOp> program = loadProgram(session);
  std::optional<Signature> signature = program ? findEntry(*program, function) : std::nullopt;
  if (!signature)
    return Exit::Failed;
  Expected<std::vector<Tensor>> arguments = readArguments(*signature, Missing::IsRandom);
  if (!arguments)
    return report(arguments.takeError());

  Figures figures;
  figures.operations = countOperations(session, *program, *signature, *arguments);
  auto start = std::chrono::steady_clock::now();
  auto executable = Executable::compile(session, *program, *signature, chosenScript());
  if (!executable)
    return Exit::Failed;
  figures.compileSeconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  if (Error error =
          measure(*executable, *signature, *arguments, {seconds, cold}).moveInto(figures.timing))
    return report(std::move(error));
  if (wantsProfile)
    if (Error error = profileKernels(session, *executable, *signature, *arguments, seconds)
                          .moveInto(figures.kernels))
      return report(std::move(error));
  asJson ? printJson(session, *signature, figures) : printText(session, *signature, figures);
  return Exit::Done;
}

std::unique_ptr<Command> whittle::makeBenchCommand() { return std::make_unique<BenchCommand>(); }
