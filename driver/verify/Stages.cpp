#include "verify/Stages.h"

#include "abi/Lower.h"
#include "verify/Firings.h"
#include "verify/Verify.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

/// The interpreter's steps, for each function after each stage.
constexpr int64_t fuelForStage = 100'000;

namespace {
/// The first compilation finds the stage, and a second one the rule.
class StageCheck : Watcher {
public:
  StageCheck(Session &session, ModuleOp source, std::vector<Signature> exports)
      : Watcher(session.rules()), session(session), source(source), exports(std::move(exports)) {}
  LogicalResult run(ArrayRef<std::string> selectors, StringRef script);

  std::vector<Entry> entries;

private:
  void beforeFiring(const Rule &rule, Operation *root) override;
  void afterFiring(const Rule &rule) override;
  void afterStage(StringRef stage, Operation *program) override;
  Finding compareWithSource(ModuleOp program);
  Finding runMachineCode(const Executable &executable);
  bool isWrong(ModuleOp program);

  Session &session;
  ModuleOp source, current;
  std::vector<Signature> exports;
  std::optional<OperationFingerPrint> last;
  std::optional<Judge> accuser; ///< Holds the input that shows the fault.
  const Signature *accused = nullptr;
  unsigned stages = 0, lastRight = 0, firstWrong = 0;
  bool seeksRule = false;
};
} // namespace

Finding StageCheck::compareWithSource(ModuleOp program) {
  Finding all;
  for (const Signature &signature : exports) {
    func::FuncOp function = functionIn(program, signature);
    if (!function || all.verdict == Verdict::Refuted)
      continue;
    accuser.emplace(source, signature, session.options().numerics, nullptr).triesLarge = false;
    Finding finding = accuser->compare(functionIn(source, signature), function, fuelForStage);
    finding.programs = finding.verdict == Verdict::Tested;
    if (finding.verdict == Verdict::Refuted)
      accused = &signature, finding.counterexample["function"] = asUtf8(signature.name);
    all.absorb(finding);
  }
  return all;
}

void StageCheck::afterStage(StringRef stage, Operation *op) {
  auto program = dyn_cast<ModuleOp>(op);
  // Scripts that only declare things, and those that work out sizes, run on other modules.
  if (!program || llvm::none_of(exports, [&](const Signature &signature) {
        return functionIn(program, signature);
      }))
    return;
  ++stages;
  if (accused || std::exchange(last, OperationFingerPrint(op)) == last)
    return;
  Finding finding = compareWithSource(program);
  (finding.verdict == Verdict::Tested ? lastRight : firstWrong) = stages;
  if (finding.verdict == Verdict::Tested)
    finding.method =
        llvm::formatv("interpreted {0} of {1} functions", finding.programs, exports.size());
  if (finding.verdict == Verdict::Unchecked)
    finding.verdict = Verdict::Skipped;
  entries.push_back({stage.str(), "", 0, "", finding});
}

bool StageCheck::isWrong(ModuleOp program) {
  func::FuncOp function = functionIn(program, *accused);
  return function &&
         accuser->compareAgain(functionIn(source, *accused), function).verdict == Verdict::Refuted;
}

void StageCheck::beforeFiring(const Rule &, Operation *root) {
  current = seeksRule && stages >= lastRight && stages < firstWrong ? programOf(root) : nullptr;
  // Then something between the rules has done it.
  if (current && isWrong(current))
    current = nullptr, seeksRule = false;
}

void StageCheck::afterFiring(const Rule &rule) {
  if (!current || !isWrong(current))
    return;
  entries.back().finding.counterexample["rule"] = asUtf8(keyOf(rule));
  seeksRule = false;
}

Finding StageCheck::runMachineCode(const Executable &executable) {
  Finding all;
  for (const Signature &signature : exports) {
    Cases cases(source, signature);
    std::string obstacle;
    std::optional<std::vector<Outcome>> wanted = cases.interpretAll(obstacle);
    Finding finding =
        wanted ? cases.compare(*wanted, cases.run(executable), session.options().numerics)
               : Finding{Verdict::Unchecked, "none", {}, "@" + signature.name + ": " + obstacle};
    finding.counterexample["function"] = asUtf8(signature.name);
    if (all = finding; all.verdict != Verdict::Tested)
      return all;
  }
  all.method = "ran it";
  return all;
}

LogicalResult StageCheck::run(ArrayRef<std::string> selectors, StringRef script) {
  auto rewrite = [&](ModuleOp program) {
    stages = 0;
    LogicalResult result = session.applyRules(program, selectors);
    if (succeeded(result) && !selectors.empty())
      afterStage("--rewrites", program);
    return result;
  };
  OwningOpRef<ModuleOp> program = source.clone();
  if (failed(rewrite(*program)))
    return failure();
  std::unique_ptr<Executable> executable;
  bool canRun = !llvm::errorToBool(checkHostEmulates(session.target()));
  bool isCompiled = canRun ? (executable = Executable::compile(session, *program, exports, script,
                                                               /*mayEmulate=*/true)) != nullptr
                           : succeeded(lowerProgram(session, *program, exports, script));
  if (!accused && executable)
    entries.push_back({"machine code", "", 0, "", runMachineCode(*executable)});
  if (!accused)
    return success(isCompiled);
  FirstError reportedAlready(&session.context());
  seeksRule = true;
  if (program = source.clone(); succeeded(rewrite(*program)) && seeksRule)
    (void)lowerProgram(session, *program, exports, script);
  entries.back().finding.counterexample.try_emplace("rule",
                                                    "none; an upstream transform or folder");
  return success();
}

LogicalResult verifier::verifyProgram(Session &session, StringRef path,
                                      ArrayRef<std::string> selectors, StringRef script,
                                      bool asJson, llvm::raw_ostream &out) {
  OwningOpRef<ModuleOp> source = session.readProgram(path);
  std::optional<std::vector<Signature>> exports = source ? findExports(*source) : std::nullopt;
  if (!exports)
    return failure();
  if (llvm::any_of(*exports,
                   [&](const Signature &signature) { return !functionIn(*source, signature); }))
    return source->emitError("--program checks only func.func");
  StageCheck check(session, *source, *exports);
  if (failed(check.run(selectors, script)))
    return failure();
  if (check.entries.empty())
    return source->emitError(
        "the interpreter cannot run this program; 'whittle run --check' says why");
  for (Entry &entry : check.entries)
    entry.file = path;
  asJson ? printJson(check.entries, out) : printText(check.entries, out, "stage");
  return success(check.entries.back().finding.verdict == Verdict::Tested);
}
