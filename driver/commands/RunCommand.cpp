// whittle run
#include "commands/CallCommand.h"
#include "jit/Executable.h"
#include "support/Files.h"
#include "values/Compare.h"
#include "values/Values.h"
#include "verify/Check.h"

using namespace llvm;
using namespace whittle;

namespace {

class RunCommand : public CallCommand {
public:
  RunCommand() : CallCommand("run", "Compile a program in memory and call a function") {}

private:
  Exit run(Session &session) override;
  Expected<std::vector<Tensor>> readExpected(const Signature &signature);
  bool matches(ArrayRef<Tensor> results, ArrayRef<Tensor> expected);
  FailureOr<std::vector<Tensor>> compileAndRun(Session &session, mlir::ModuleOp program,
                                               const Signature &signature,
                                               ArrayRef<Tensor> arguments);

  cl::list<std::string> outputs{
      "output", cl::sub(sub), cl::value_desc("@PATH"),
      cl::desc("Where the next result goes: @file.npy, @file.safetensors:name, @raw.bin, or -")};
  cl::list<std::string> expectations{"expect", cl::sub(sub), cl::value_desc("V"),
                                     cl::desc("What the next result must be")};
  cl::opt<bool> emulate{"emulate", cl::sub(sub),
                        cl::desc("Run under qemu if this machine cannot run code for --cpu")};
  cl::opt<bool> check{
      "check", cl::sub(sub),
      cl::desc("Interpret the program, and stop at a bad access, a race or poison")};
  cl::opt<double> tolerance{
      "tolerance", cl::sub(sub), cl::value_desc("T"),
      cl::desc("Let a float differ from --expect by T * max(1, |expected|) (default: same bits)")};
};

} // namespace

Expected<std::vector<Tensor>> RunCommand::readExpected(const Signature &signature) {
  std::vector<Parameter> results = signature.results;
  copy_if(signature.arguments, std::back_inserter(results),
          [](const Parameter &argument) { return argument.kind == Parameter::Kind::MemRef; });
  for (const cl::list<std::string> *list : {std::addressof(outputs), std::addressof(expectations)})
    if (list->size() > results.size())
      return makeError("'" + signature.name + "' gives " + Twine(results.size()) +
                       (results.size() == 1 ? " result" : " results") + ", but got " +
                       Twine(list->size()) + " --" + list->ArgStr);
  std::vector<Tensor> expected(expectations.size());
  for (auto [number, text] : enumerate(expectations))
    if (Error error = readValue(text, results[number].type).moveInto(expected[number]))
      return makeError("--expect for result " + Twine(number) + ": " + toString(std::move(error)));
  return expected;
}

bool RunCommand::matches(ArrayRef<Tensor> results, ArrayRef<Tensor> expected) {
  std::optional<double> allowed;
  if (tolerance.getNumOccurrences())
    allowed = tolerance;
  bool same = true;
  for (auto [number, want] : enumerate(expected))
    if (Error error = compareTensors(results[number], want, allowed)) {
      report(makeError("result " + Twine(number) +
                       " does not match --expect: " + toString(std::move(error))));
      same = false;
    }
  return same;
}

FailureOr<std::vector<Tensor>> RunCommand::compileAndRun(Session &session, mlir::ModuleOp program,
                                                         const Signature &signature,
                                                         ArrayRef<Tensor> arguments) {
  auto executable = Executable::compile(session, program, signature, chosenScript(), emulate);
  if (!executable)
    return failure();
  Expected<std::vector<Tensor>> results = executable->run(signature, arguments);
  if (!results)
    return report(results.takeError()), failure();
  return std::move(*results);
}

Exit RunCommand::run(Session &session) {
  Expected<std::vector<Destination>> destinations = parseDestinations(outputs);
  if (!destinations)
    return report(destinations.takeError(), Exit::Usage);
  for (const Destination &destination : *destinations)
    if (Error error = checkNotProgram(destination.path))
      return report(std::move(error), Exit::Usage);
  if (!(tolerance >= 0))
    return report(makeError("--tolerance must be 0 or more"), Exit::Usage);

  mlir::OwningOpRef<mlir::ModuleOp> program = loadProgram(session);
  std::optional<Signature> signature = program ? findEntry(*program, function) : std::nullopt;
  if (!signature)
    return Exit::Failed;
  Expected<std::vector<Tensor>> arguments = readArguments(*signature, Missing::IsError);
  if (!arguments)
    return report(arguments.takeError());
  Expected<std::vector<Tensor>> expected = readExpected(*signature);
  if (!expected)
    return report(expected.takeError());

  FailureOr<std::vector<Tensor>> results =
      check ? verifier::runChecked(*program, *signature, *arguments)
            : compileAndRun(session, *program, *signature, *arguments);
  if (failed(results) || !matches(*results, *expected))
    return Exit::Failed;
  if (Error error = writeValues(*results, *destinations))
    return report(std::move(error));
  return Exit::Done;
}

std::unique_ptr<Command> whittle::makeRunCommand() { return std::make_unique<RunCommand>(); }
