// `whittle verify`: says of each rule whether it is true.
#include "commands/Command.h"
#include "support/Files.h"
#include "verify/Search.h"
#include "verify/Stages.h"
#include "verify/Verify.h"

#include "llvm/Support/FileSystem.h"

using namespace whittle;
using namespace whittle::verifier;
namespace cl = llvm::cl;

namespace {
class VerifyCommand : public Command {
public:
  VerifyCommand() : Command("verify", "Prove, test or refute rules") {}

private:
  llvm::LogicalResult checkNames(Session &session) override {
    return session.checkNames(rewrites, script);
  }

  Exit run(Session &session) override {
    if (!(solver >= 0))
      return report(makeError("--solver-effort must not be negative"), Exit::Usage);
    if (solverTests > 0)
      return testSolver(solverTests, llvm::outs()) ? Exit::Done : Exit::Failed;
    if (program.empty() ? !rewrites.empty() || script.getNumOccurrences() : !selectors.empty())
      return report(makeError(program.empty() ? "--rewrites and --script need --program"
                                              : "--program takes rules by --rewrites"),
                    Exit::Usage);
    if (!program.empty())
      return succeeded(verifyProgram(session, program, rewrites, script, asJson, llvm::outs()))
                 ? Exit::Done
                 : Exit::Failed;
    auto entries = verifyRules(session, selectors, {exhaustive, solver});
    if (failed(entries))
      return Exit::Failed;
    asJson ? printJson(*entries, llvm::outs()) : printText(*entries, llvm::outs());
    llvm::outs().flush();

    Exit status = Exit::Done;
    for (const Entry &entry : *entries) {
      if (entry.finding.verdict >= Verdict::Unchecked)
        status = Exit::Failed;
      if (entry.finding.verdict != Verdict::Refuted || testFolder.empty())
        continue;
      (void)llvm::sys::fs::create_directories(testFolder); // Writing reports what is wrong.
      if (llvm::Error error = writeFile(testFolder + "/" + entry.name + ".mlir",
                                        reproducer(entry, session.options())))
        return report(std::move(error));
    }
    return status;
  }

  cl::list<std::string> selectors{cl::Positional, cl::sub(sub), cl::desc("[SEL]...")};
  cl::opt<bool> asJson{"json", cl::sub(sub), cl::desc("Prints an array with one object a rule")};
  cl::opt<bool> exhaustive{"exhaustive", cl::sub(sub),
                           cl::desc("Sweeps up to 2^32 inputs where the solver gives no answer")};
  cl::opt<double> solver{"solver-effort", cl::sub(sub), cl::init(1), cl::value_desc("FACTOR"),
                         cl::desc("Multiplies the solver's limit; 0 leaves the solver out")};
  cl::opt<std::string> program{
      "program", cl::sub(sub), cl::value_desc("FILE"),
      cl::desc("Checks one compilation, stage by stage, in place of rules")};
  cl::list<std::string> rewrites{"rewrites", cl::sub(sub), cl::value_desc("SEL"),
                                 cl::desc("With --program: rules to apply first")};
  cl::opt<std::string> script{"script", cl::sub(sub), cl::init("cpu"), cl::value_desc("S"),
                              cl::desc("With --program: the name or path of a Transform script")};
  cl::opt<unsigned> solverTests{
      "test-solver", cl::sub(sub), cl::value_desc("N"),
      cl::desc("Compares each of the solver's operations with the evaluator, on N inputs")};
  cl::opt<std::string> testFolder{
      "save-tests", cl::sub(sub), cl::value_desc("DIR"),
      cl::desc("Writes DIR/RULE.mlir, a lit test, for each refuted rule")};
};
} // namespace

std::unique_ptr<Command> whittle::makeVerifyCommand() { return std::make_unique<VerifyCommand>(); }
