// `whittle list`: the rules, with where they are written and what they claim.
#include "commands/Command.h"
#include "rules/Engine.h"

#include "llvm/Support/JSON.h"

using namespace whittle;
namespace cl = llvm::cl;

namespace {
class ListCommand : public Command {
public:
  ListCommand() : Command("list", "List rules") {}

private:
  Exit run(Session &session) override {
    auto rules =
        session.rules().library().select(selectors, mlir::UnknownLoc::get(&session.context()));
    if (failed(rules))
      return Exit::Failed;
    if (!asJson) {
      for (const Rule *rule : *rules)
        llvm::outs() << rule->name << "  " << rule->where() << "  " << toString(rule->numerics)
                     << "\n    " << rule->summary() << "\n";
      return Exit::Done;
    }
    auto text = [](const std::string &s) {
      return llvm::json::isUTF8(s) ? s : llvm::json::fixUTF8(s);
    };
    llvm::json::OStream json(llvm::outs(), 2);
    json.array([&] {
      for (const Rule *rule : *rules)
        json.object([&] {
          json.attribute("name", text(rule->name));
          json.attribute("file", text(rule->file->origin));
          json.attribute("line", rule->line);
          json.attribute("summary", text(rule->summary()));
          json.attribute("numerics", toString(rule->numerics));
        });
    });
    llvm::outs() << "\n";
    return Exit::Done;
  }

  cl::list<std::string> selectors{cl::Positional, cl::sub(sub), cl::desc("[SEL]...")};
  cl::opt<bool> asJson{"json", cl::sub(sub), cl::desc("Prints an array with one object a rule")};
};
} // namespace

std::unique_ptr<Command> whittle::makeListCommand() { return std::make_unique<ListCommand>(); }
