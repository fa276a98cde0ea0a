#include "commands/Command.h"

#include "abi/CpuCheck.h"
#include "constants/Evaluate.h"
#include "constants/Format.h"
#include "constants/Named.h"
#include "constants/Recipe.h"
#include "jit/Executable.h"
#include "support/Files.h"
#include "support/ParameterFile.h"

#include "llvm/Support/Process.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace whittle;

Exit whittle::report(Error error, Exit status) {
  WithColor::error(errs(), "whittle") << toString(std::move(error)) << "\n";
  return status;
}

struct Command::SharedOptions {
  explicit SharedOptions(cl::SubCommand &sub) : sub(sub) {}
  Expected<Options> read() const;

  cl::SubCommand &sub;
  cl::list<std::string> catalogs{
      "catalog", cl::sub(sub), cl::value_desc("DIR"),
      cl::desc("A folder of rules and scripts to add to the built-in ones")};
  cl::list<std::string> params{"param", cl::sub(sub), cl::value_desc("NAME=VALUE"),
                               cl::desc("Sets a script's parameter")};
  cl::opt<std::string> paramsFile{"params", cl::sub(sub), cl::value_desc("PARAMS"),
                                  cl::desc("Sets parameters from a file that 'tune' wrote")};
  cl::opt<Numerics> numerics{
      "numerics", cl::sub(sub), cl::init(Numerics::Relaxed), cl::desc("How exact results must be"),
      cl::values(clEnumValN(Numerics::Strict, "strict", "The bits of running the IR op by op"),
                 clEnumValN(Numerics::Relaxed, "relaxed", "Float sums may be reordered (default)"),
                 clEnumValN(Numerics::Int8, "int8", "Activations may also be quantized"),
                 clEnumValN(Numerics::Fast, "fast", "Masked terms may also be skipped"))};
  cl::opt<std::string> cpu{"cpu", cl::sub(sub), cl::value_desc("NAME"),
                           cl::desc("The CPU to compile for, or a list (default: this one)")};
  cl::opt<unsigned> threads{"threads", cl::sub(sub), cl::value_desc("N"),
                            cl::desc("Threads that the code uses (default: one a core)")};
  cl::list<std::string> disabled{"disable", cl::sub(sub), cl::value_desc("RULE"),
                                 cl::CommaSeparated, cl::desc("Never applies this rule")};
  cl::list<std::string> whyNot{"why-not", cl::sub(sub), cl::value_desc("RULE"), cl::CommaSeparated,
                               cl::desc("Says where and why this rule does not match")};
  cl::opt<bool> ruleStats{"rule-stats", cl::sub(sub), cl::desc("Counts each rule's firings")};
  cl::opt<bool> trace{"trace", cl::sub(sub), cl::desc("Prints a diff for each firing")};
  cl::opt<bool> printStages{"print-stages", cl::sub(sub),
                            cl::desc("Prints the IR after each sequence that the script includes")};
  cl::opt<bool> timeStages{"time-stages", cl::sub(sub),
                           cl::desc("Prints the time of each sequence that the script includes")};
  cl::opt<bool> requireStages{
      "require-stages", cl::sub(sub),
      cl::desc("Fails if an optional stage does, and does not go on without it")};
  cl::opt<uint64_t> maxRewrites{"max-rewrites", cl::sub(sub), cl::value_desc("N"),
                                cl::desc("Fails if one set of rules fires more often than this")};
};

Expected<Options> Command::SharedOptions::read() const {
  Options options;
  options.evaluate = evaluateConstants;
  append_range(options.catalogs, catalogs);
  options.numerics = numerics;
  options.cpu = cpu;
  if (threads.getNumOccurrences() > 0 && (threads < 1 || threads > maxThreads))
    return makeError("--threads must be from 1 to " + Twine(maxThreads));
  options.threads = threads;
  for (StringRef param : params)
    if (!options.setParam(param))
      return makeError("--param takes NAME=INTEGER, not '" + param + "'");
  options.disabled = {disabled.begin(), disabled.end()};
  options.whyNot = {whyNot.begin(), whyNot.end()};
  options.ruleStats = ruleStats;
  options.trace = trace;
  options.printStages = printStages;
  options.timeStages = timeStages;
  options.requireStages = requireStages || sys::Process::GetEnv("WHITTLE_REQUIRE_STAGES") == "1";
  if (maxRewrites.getNumOccurrences() > 0)
    options.maxRewrites = maxRewrites;
  return options;
}

Command::Command(StringRef name, StringRef summary)
    : sub(name, summary), shared(std::make_unique<SharedOptions>(sub)) {}

Command::~Command() = default;

Exit Command::execute() {
  Expected<Options> options = shared->read();
  if (!options)
    return report(options.takeError(), Exit::Usage);
  if (shared->paramsFile.getNumOccurrences() > 0) {
    Expected<Parameters> tuned = readParameterFile(shared->paramsFile);
    if (!tuned)
      return report(tuned.takeError());
    // What --param has set stays.
    options->params.merge(*tuned);
  }
  if (StringRef(options->cpu).contains(',')) {
    if (Error error = rankCpus(options->cpu).moveInto(cpus))
      return report(std::move(error));
    auto runs =
        find_if(cpus, [](const whittle::Target &cpu) { return !errorToBool(checkHostRuns(cpu)); });
    options->cpu = spell(runs == cpus.end() ? cpus.front() : *runs);
  }
  adjust(*options);
  auto session = Session::create(std::move(*options));
  if (!session)
    return report(session.takeError());
  return failed(checkNames(**session)) ? Exit::Failed : run(**session);
}

LogicalResult Command::checkNames(Session &) { return success(); }

LogicalResult ProgramCommand::checkNames(Session &session) {
  return checkNamesFor(session, script);
}

LogicalResult ProgramCommand::checkNamesFor(Session &session, StringRef chosenScript) {
  if (failed(checkRecipe(session, recipe)))
    return failure();
  return session.checkNames(rewrites, chosenScript);
}

LogicalResult ProgramCommand::prepare(Session &session, mlir::ModuleOp program) {
  if (!weights.empty() &&
      failed(bindNamedWeights(program, weights, session.options().mapConstants)))
    return failure();
  if (failed(session.applyRules(program, rewrites)))
    return failure();
  return failed(applyRecipe(session, program, recipe)) ? failure()
                                                       : decodeRecords(session, program);
}
