// `whittle list`: the rules, with where they are written and what they claim; or the formats.
#include "commands/Command.h"
#include "constants/Format.h"
#include "rules/Engine.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace whittle;
namespace cl = llvm::cl;

namespace {
class ListCommand : public Command {
public:
  ListCommand() : Command("list", "List rules, or weight formats") {}

private:
  static std::string text(const std::string &s) {
    return llvm::json::isUTF8(s) ? s : llvm::json::fixUTF8(s);
  }

  Exit listFormats(Session &session) {
    auto all = sizesOfFormats(session, selectors);
    if (!all)
      return Exit::Failed;
    llvm::json::Array objects;
    for (const FormatSizes &format : *all) {
      double bits = double(format.recordBits) / double(format.record);
      objects.push_back(llvm::json::Object{{"name", text(format.name)},
                                           {"bits", bits},
                                           {"group", format.group},
                                           {"record", format.record}});
      if (!asJson)
        llvm::outs() << llvm::formatv(
            "{0,-12} {1,7:f4} bits a weight, groups of {2}, records of {3}\n", format.name, bits,
            format.group, format.record);
    }
    if (asJson)
      llvm::outs() << llvm::formatv("{0:2}\n", llvm::json::Value(std::move(objects)));
    return Exit::Done;
  }

  Exit run(Session &session) override {
    if (formats)
      return listFormats(session);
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
  cl::opt<bool> formats{"formats", cl::sub(sub),
                        cl::desc("Lists the named formats, or all of them")};
  cl::opt<bool> asJson{"json", cl::sub(sub), cl::desc("Prints an array with one object a rule")};
};
} // namespace

std::unique_ptr<Command> whittle::makeListCommand() { return std::make_unique<ListCommand>(); }
