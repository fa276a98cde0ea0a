// whittle tune
#include "commands/CallCommand.h"
#include "support/Files.h"
#include "tuning/Tuner.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace whittle;

namespace {

class TuneCommand : public CallCommand {
public:
  TuneCommand() : CallCommand("tune", "Search a script's parameters for the fastest code") {}

private:
  Exit run(Session &session) override;

  cl::opt<std::string> output{"o", cl::Required, cl::sub(sub), cl::value_desc("PARAMS"),
                              cl::desc("The parameter file to write, for --params")};
  cl::opt<double> budget{"budget", cl::sub(sub), cl::init(30), cl::value_desc("SECONDS"),
                         cl::desc("How long to search (default: 30)")};
  cl::opt<bool> cold{"cold", cl::sub(sub), cl::desc("Time with inputs that no cache holds")};
};

} // namespace

Exit TuneCommand::run(Session &session) {
  if (!(budget > 0 && budget <= 1e6))
    return report(makeError("--budget must be more than 0 seconds, and at most 1000000"),
                  Exit::Usage);
  if (Error error = checkNotProgram(output))
    return report(std::move(error), Exit::Usage);
  // A mistyped path should not cost the whole search.
  if (StringRef folder = sys::path::parent_path(output);
      !folder.empty() && !sys::fs::is_directory(folder))
    return report(makeError("cannot write '" + output + "': there is no folder '" + folder + "'"));
  mlir::OwningOpRef<mlir::ModuleOp> program = session.readProgram(file);
  std::optional<Signature> signature = program ? findEntry(*program, function) : std::nullopt;
  if (!signature)
    return Exit::Failed;
  Expected<std::vector<Tensor>> arguments = readArguments(*signature, Missing::IsRandom);
  if (!arguments)
    return report(arguments.takeError());

  Expected<Parameters> found = searchParameters(
      session, {*program, *signature, *arguments, rewrites, chosenScript(), cold, budget}, errs());
  if (!found)
    return report(found.takeError());
  if (Error error = writeParameterFile(output, *found,
                                       {{"program", file},
                                        {"function", signature->name},
                                        {"script", chosenScript()},
                                        {"cpu", session.target().cpu},
                                        {"threads", utostr(session.target().threads)},
                                        {"numerics", toString(session.options().numerics).str()}}))
    return report(std::move(error));
  return Exit::Done;
}

std::unique_ptr<Command> whittle::makeTuneCommand() { return std::make_unique<TuneCommand>(); }
