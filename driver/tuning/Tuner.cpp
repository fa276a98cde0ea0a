#include "tuning/Tuner.h"

#include "jit/Isolate.h"
#include "rules/Engine.h"
#include "session/Session.h"
#include "support/Files.h"
#include "timing/Timing.h"
#include "values/Compare.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

#include <chrono>
#include <cmath>
#include <set>

using namespace llvm;
using namespace whittle;

namespace {

using Clock = std::chrono::steady_clock;

/// What came of one setting of the parameters.
struct Trial {
  Parameters used;     ///< All that compiling read, with their values.
  uint64_t code = 0;   ///< A hash.
  double seconds = 0;  ///< 0 if the code was that of the best so far.
  std::string mistake; ///< Empty if the results were right.
};

/// Each trial is compiled in a child process, where it cannot crash, hang or change the session.
class Search {
public:
  Search(Session &session, const SearchTask &task, raw_ostream &progress)
      : session(session), task(task), progress(progress) {}

  Expected<Parameters> run();

private:
  double elapsed() const { return std::chrono::duration<double>(Clock::now() - start).count(); }
  raw_ostream &log() { return progress << formatv("[{0,5:f1} s] ", elapsed()); }

  Expected<std::unique_ptr<Executable>> compile(const Parameters &values, StringRef script);
  Error findExpected(StringRef script, unsigned timeLimit);
  std::string findMistake(ArrayRef<Tensor> results) const;
  Error runTrial(const Parameters &values, uint64_t knownCode, raw_ostream &out);
  Expected<Trial> attempt(const Parameters &values, uint64_t knownCode, unsigned timeLimit);
  bool challenge(const std::string &name, int64_t value);

  Session &session;
  const SearchTask &task;
  raw_ostream &progress;
  Clock::time_point start = Clock::now();
  std::string expected; ///< The bytes of the results, end to end.
  Trial best;
};

} // namespace

Expected<std::unique_ptr<Executable>> Search::compile(const Parameters &values, StringRef script) {
  std::string problem;
  mlir::ScopedDiagnosticHandler keepFirst(&session.context(), [&](mlir::Diagnostic &diagnostic) {
    if (!problem.empty() || diagnostic.getSeverity() != mlir::DiagnosticSeverity::Error)
      return;
    problem = describeLocation(diagnostic.getLocation());
    problem += (problem.empty() ? "" : ": ") + diagnostic.str();
  });
  session.addParameters(values);
  if (succeeded(session.applyRules(task.program, task.rewrites)))
    if (auto executable = Executable::compile(session, task.program, task.signature, script))
      return executable;
  return makeError(problem);
}

Error Search::findExpected(StringRef script, unsigned timeLimit) {
  auto work = [&](raw_ostream &out) -> Error {
    auto executable = compile({}, script);
    auto results =
        executable ? (*executable)->run(task.signature, task.arguments) : executable.takeError();
    if (results)
      for (const Tensor &result : *results)
        out << result.bytes();
    return results.takeError();
  };
  return runIsolated(work, timeLimit).moveInto(expected);
}

/// How far in the 2-norm two right results may be apart.
static double allowedError(Numerics mode, const FloatFormat &format) {
  return std::max(mode >= Numerics::Int8 ? 2e-2 : 1e-4, std::ldexp(1, -int(format.mantissaBits)));
}

std::string Search::findMistake(ArrayRef<Tensor> results) const {
  StringRef rest = expected;
  Numerics mode = session.options().numerics;
  for (auto [number, result] : enumerate(results)) {
    Expected<Tensor> right = result.clone();
    if (!right)
      return toString(right.takeError());
    copy(rest.take_front(result.bytes().size()), right->data());
    rest = rest.substr(result.bytes().size());
    const std::optional<FloatFormat> &format = result.element().format;
    bool wrong = mode != Numerics::Strict && format
                     ? !(relativeError(result, *right) <= allowedError(mode, *format))
                     : errorToBool(compareTensors(result, *right));
    if (wrong)
      return formatv("result {0} is wrong, with relative error {1:e1}", number,
                     relativeError(result, *right));
  }
  return "";
}

Error Search::runTrial(const Parameters &values, uint64_t knownCode, raw_ostream &out) {
  auto compiled = compile(values, task.script);
  if (!compiled)
    return compiled.takeError();
  const Executable &executable = **compiled;
  json::Object trial{{"used", toJson(session.rules().usedParameters())},
                     {"code", executable.hash()}};
  if (executable.hash() != knownCode) {
    auto results = executable.run(task.signature, task.arguments);
    if (!results)
      return results.takeError();
    trial["mistake"] = findMistake(*results);
    double seconds = std::min(task.budget / 50, 0.3);
    auto timing = measure(executable, task.signature, task.arguments, {seconds, task.cold});
    if (!timing)
      return timing.takeError();
    // Other work on the machine only ever adds time.
    trial["seconds"] = timing->minimum;
  }
  out << json::Value(std::move(trial));
  return Error::success();
}

Expected<Trial> Search::attempt(const Parameters &values, uint64_t knownCode, unsigned timeLimit) {
  auto text =
      runIsolated([&](raw_ostream &out) { return runTrial(values, knownCode, out); }, timeLimit);
  if (!text)
    return text.takeError();
  json::Value written = cantFail(json::parse(*text));
  json::Path::Root root;
  json::ObjectMapper fields(written, root);
  Trial trial;
  if (!fields.map("used", trial.used) || !fields.map("code", trial.code) ||
      !fields.mapOptional("seconds", trial.seconds) ||
      !fields.mapOptional("mistake", trial.mistake))
    return root.getError();
  return trial;
}

/// Returns whether the change is kept.
bool Search::challenge(const std::string &name, int64_t value) {
  // A smaller gain is within the noise.
  constexpr double margin = 0.97;
  Parameters values = best.used;
  values[name] = value;
  auto timeLimit = [&] { return unsigned(std::max(0.0, task.budget - elapsed())) + 1; };
  Expected<Trial> trial = attempt(values, best.code, timeLimit());
  std::string mistake = trial ? trial->mistake : toString(trial.takeError());
  bool wins = mistake.empty() && trial->seconds > 0 &&
              (!best.mistake.empty() || trial->seconds < margin * best.seconds);
  // The machine may have been busier when the best was timed.
  if (wins && best.mistake.empty())
    if (auto again = expectedToOptional(attempt(best.used, 0, timeLimit()))) {
      best.seconds = std::min(best.seconds, again->seconds);
      wins = trial->seconds < margin * best.seconds;
    }

  log() << name << "=" << value << ": ";
  if (!trial && elapsed() >= task.budget)
    progress << "unfinished\n";
  else if (!mistake.empty())
    progress << "rejected: " << mistake << "\n";
  else if (trial->seconds == 0)
    progress << "the same code\n";
  else
    progress << formatSeconds(trial->seconds) << (wins ? ", the best so far\n" : "\n");
  if (wins)
    best = std::move(*trial);
  return wins;
}

Expected<Parameters> Search::run() {
  auto space = session.parameters(task.script);
  if (failed(space))
    return makeError("cannot load the script '" + task.script + "'");
  if (Error error = findExpected("reference", unsigned(std::max(task.budget / 4, 3.0)))) {
    std::string cause = toString(std::move(error));
    if (Error second = findExpected(task.script, 0))
      return second;
    log() << "checking against the defaults, as 'reference' gave no result: " << cause << "\n";
  }
  if (Error error = attempt({}, 0, 0).moveInto(best))
    return error;
  log() << "defaults: " << (best.mistake.empty() ? formatSeconds(best.seconds) : best.mistake)
        << "\n";

  std::set<Parameters> tried{best.used};
  for (bool improved = true; std::exchange(improved, false);)
    for (const ScriptParameter &parameter : *space)
      for (int64_t value : parameter.candidates) {
        if (!best.used.contains(parameter.name) ||
            session.options().params.contains(parameter.name))
          break;
        Parameters values = best.used;
        values[parameter.name] = value;
        if (elapsed() < task.budget && tried.insert(values).second)
          improved |= challenge(parameter.name, value);
      }

  if (!best.mistake.empty())
    return makeError("no setting that was tried is right: with the defaults, " + best.mistake);
  if (elapsed() >= task.budget)
    log() << "the budget is spent\n";
  else if (tried.size() == 1)
    log() << "compiling this program reads no parameter that has other candidates\n";
  log() << "best of " << tried.size() << ": " << formatSeconds(best.seconds) << "\n";
  Parameters found = session.options().params;
  for (const ScriptParameter &parameter : *space)
    if (!parameter.candidates.empty() && best.used.contains(parameter.name))
      found.emplace(parameter.name, best.used[parameter.name]);
  return found;
}

Expected<Parameters> whittle::searchParameters(Session &session, const SearchTask &task,
                                               raw_ostream &progress) {
  return Search(session, task, progress).run();
}
