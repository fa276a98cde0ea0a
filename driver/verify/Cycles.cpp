#include "verify/Cycles.h"

#include "jit/Isolate.h"
#include "rules/Engine.h"
#include "verify/Finding.h"

#include "mlir/Parser/Parser.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;

constexpr unsigned seconds = 20;

/// The selectors of each `transform.whittle.apply` that takes the rule in.
static std::set<std::vector<std::string>> stagesOf(const Rule &rule, Catalog &catalog) {
  std::set<std::vector<std::string>> stages;
  StringRef path = rule.file->path;
  if (!path.consume_front("rewrites/") || !path.consume_back(".pdll"))
    return stages;
  for (const SourceFile *script : catalog.list("transform_scripts/", ".mlir"))
    for (StringRef rest = script->text;
         !(rest = rest.split("transform.whittle.apply [").second).empty();) {
      std::vector<std::string> selectors;
      for (StringRef item : llvm::split(rest.split(']').first, ','))
        selectors.push_back(item.trim().trim('"').str());
      if (llvm::any_of(selectors, [&](StringRef selector) {
            return selector == rule.name || selector == path ||
                   path.starts_with(selector.rtrim('/').str() + "/");
          }))
        stages.insert(selectors);
    }
  return stages;
}

std::string verifier::findCycle(Session &session, Rule &rule, StringRef programs) {
  MLIRContext &context = session.context();
  std::set<std::vector<std::string>> stages = stagesOf(rule, session.catalog());
  if (stages.empty())
    stages.emplace();
  // These programs are not what a stage expects, so all else that goes wrong in it means nothing.
  auto work = [&](llvm::raw_ostream &out) {
    for (const std::vector<std::string> &selectors : stages) {
      FirstError error(&context);
      OwningOpRef<ModuleOp> program = parseSourceString<ModuleOp>(programs, &context);
      FailureOr<std::vector<Rule *>> rules = std::vector{&rule};
      if (!selectors.empty())
        rules = session.rules().library().select(selectors, UnknownLoc::get(&context));
      if (!program || failed(rules) || succeeded(session.rules().apply(*program, *rules)))
        continue;
      std::string message = error.take();
      if (StringRef firing = StringRef(message).split("still firing: ").second;
          firing.contains("'" + rule.name + "'")) {
        out << "it never reaches a fixed point; still firing: " << firing;
        break;
      }
    }
    return llvm::Error::success();
  };
  return llvm::expectedToOptional(runIsolated(work, seconds)).value_or("");
}
