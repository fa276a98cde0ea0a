// whittle explain
#include "abi/Lower.h"
#include "commands/CallCommand.h"
#include "commands/KernelTable.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace whittle;

namespace {
class ExplainCommand : public CompilingCommand {
public:
  ExplainCommand() : CompilingCommand("explain", "Say how each kernel is compiled, and why") {}

private:
  void adjust(Options &options) const override { options.reportKernels = true; }
  Exit run(Session &session) override;

  cl::opt<bool> asJson{"json", cl::sub(sub), cl::desc("Print JSON")};
};
} // namespace

static void print(const json::Object &kernel) {
  auto list = [&](StringRef field) {
    return map_to_vector(*kernel.getArray(field),
                         [](const json::Value &item) { return *item.getAsString(); });
  };
  outs() << titleOf(kernel) << "\n  kind          " << *kernel.getString("kind")
         << (*kernel.getBoolean("int8") ? ", in 8-bit dot products" : "") << "\n  vectors       "
         << (*kernel.getBoolean("vectorized") ? itostr(*kernel.getInteger("vector_bits")) + " bits"
                                              : "none")
         << "\n";
  if (!list("instructions").empty())
    outs() << "  instructions  " << join(list("instructions"), ", ") << "\n";
  outs() << "  threads       " << *kernel.getInteger("threads") << "\n  scratch       "
         << *kernel.getInteger("scratch_bytes") << " bytes\n";
  for (StringRef reason : list("reasons"))
    outs() << "  - " << reason << "\n";
}

Exit ExplainCommand::run(Session &session) {
  mlir::OwningOpRef<mlir::ModuleOp> program = loadProgram(session);
  auto exports = program ? findExports(*program) : std::nullopt;
  if (!exports || failed(lowerProgram(session, *program, *exports, chosenScript())))
    return Exit::Failed;
  json::Array kernels;
  for (auto &[number, kernel] : describeKernels(session))
    kernels.push_back(std::move(kernel));
  if (asJson)
    outs() << formatv("{0:2}\n", json::Value(std::move(kernels)));
  else if (kernels.empty())
    outs() << "The script reported no kernel. Only linalg ops that `cpu` compiles are reported.\n";
  else
    for (const json::Value &kernel : kernels)
      print(*kernel.getAsObject());
  return Exit::Done;
}

std::unique_ptr<Command> whittle::makeExplainCommand() {
  return std::make_unique<ExplainCommand>();
}
