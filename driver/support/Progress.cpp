#include "support/Progress.h"

#include "mlir/IR/Action.h"

using namespace mlir;
using namespace whittle;

namespace {
struct Step : tracing::ActionImpl<Step> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Step)
  static constexpr StringLiteral tag = "whittle-step";
  Step(ArrayRef<IRUnit> units, std::string name) : ActionImpl(units), name(std::move(name)) {}
  std::string name;
};
} // namespace

Progress::Progress(MLIRContext &context, const Options &options) : context(context) {
  if (!llvm::errs().has_colors() || options.trace || options.printStages || options.timeStages ||
      context.hasActionHandler())
    return;
  context.registerActionHandler([this](function_ref<void()> work, const tracing::Action &action) {
    if (const auto *step = dyn_cast<Step>(&action))
      show(step->name);
    work();
  });
  beforeDiagnostics.emplace(&context, [this](Diagnostic &) { return clear(), failure(); });
}

Progress::~Progress() {
  clear();
  if (beforeDiagnostics)
    context.registerActionHandler(nullptr);
}

void Progress::announce(MLIRContext &context, const Twine &step) {
  if (context.hasActionHandler())
    context.executeAction<Step>([] {}, {}, step.str());
}

void Progress::show(StringRef step) {
  auto seconds = (std::chrono::steady_clock::now() - start) / std::chrono::seconds(1);
  if (seconds < 1)
    return;
  clear();
  if (step.empty())
    return;
  // A line that wrapped could not be wiped.
  constexpr size_t longest = 72;
  llvm::errs() << ("whittle: " + Twine(seconds) + " s, " + step).str().substr(0, longest);
  isShown = true;
}

void Progress::clear() {
  if (std::exchange(isShown, false))
    llvm::errs() << "\r\033[K";
}
