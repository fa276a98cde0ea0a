#include "constants/Recipe.h"

#include "constants/Format.h"
#include "support/Files.h"
#include "support/Json.h"
#include "support/Suggest.h"

#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/Matchers.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/GlobPattern.h"

#include <deque>

using namespace mlir;
using namespace whittle;

/// On the program, while the script sees only weights that a pattern has named.
constexpr StringLiteral chosenMark = "whittle.chosen";
constexpr StringLiteral numberName = "set_aside";

namespace {
struct Choice {
  std::string format, pattern;
  std::optional<llvm::GlobPattern> glob; ///< None for the plain format.

  /// A pattern matches whole parts of a name, which dots separate.
  bool matches(StringRef name) const {
    for (StringRef tail = name; !tail.empty(); tail = tail.split('.').second)
      for (size_t end = 1; end <= tail.size(); ++end)
        if ((end == tail.size() || tail[end] == '.') && glob && glob->match(tail.take_front(end)))
          return true;
    return false;
  }
};

/// Holds constants out of a script's sight. A cast of nothing stands for each.
class Shelf {
public:
  void add(Operation *constant, size_t choice) {
    OpBuilder builder(constant);
    auto standIn = UnrealizedConversionCastOp::create(builder, constant->getLoc(),
                                                      constant->getResultTypes(), ValueRange());
    standIn->setAttr(numberName, builder.getIndexAttr(int64_t(held.size())));
    constant->replaceAllUsesWith(standIn);
    constant->remove();
    held.emplace_back(constant, choice);
  }

  void restore(ModuleOp program, size_t choice) {
    program.walk([&](UnrealizedConversionCastOp standIn) {
      auto number = standIn->getAttrOfType<IntegerAttr>(numberName);
      if (!number || held[number.getInt()].second != choice)
        return;
      standIn->replaceAllUsesWith(OpBuilder(standIn).clone(**held[number.getInt()].first));
      standIn.erase();
    });
  }

private:
  std::vector<std::pair<OwningOpRef<Operation *>, size_t>> held;
};
} // namespace

static bool namesPattern(StringRef item) {
  return item.contains('=') && !llvm::sys::fs::is_regular_file(item);
}

/// Appends the items that a recipe file lists.
static llvm::Error readRecipe(StringRef path, std::vector<std::string> &items) {
  llvm::Expected<std::string> text = readText(path);
  if (!text)
    return text.takeError();
  llvm::Expected<llvm::json::Value> file = parseJson(*text);
  if (!file)
    return llvm::createFileError(path, file.takeError());
  llvm::json::Path::Root root;
  llvm::json::ObjectMapper fields(*file, root);
  int64_t version = 0;
  if (!fields || !fields.map("version", version) || version != 1)
    return makeError("'" + path + "' is not a recipe of version 1");
  std::vector<std::string> listed;
  if (!fields.map("quantize", listed))
    return makeError("the recipe '" + path + "' needs \"quantize\", a list of strings");
  llvm::append_range(items, listed);
  return llvm::Error::success();
}

/// The patterns in their order, and then any plain format.
static FailureOr<std::deque<Choice>> parse(Session &session, ArrayRef<std::string> given) {
  Location nowhere = UnknownLoc::get(&session.context());
  std::vector<std::string> items;
  for (StringRef item : given)
    if (namesPattern(item) || !item.ends_with(".json"))
      items.emplace_back(item);
    else if (llvm::Error error = readRecipe(item, items))
      return emitError(nowhere) << llvm::toString(std::move(error));
  std::deque<Choice> choices; // A glob points into its pattern.
  std::optional<std::string> plain;
  for (StringRef item : items) {
    if (item.starts_with("best:"))
      return emitError(nowhere) << "'" << item
                                << "' must run the model, so only the Python package "
                                << "takes it; give --quantize the recipe that it saves";
    if (!namesPattern(item)) {
      if (plain && *plain != item)
        return emitError(nowhere) << "--quantize gives both '" << *plain << "' and '" << item
                                  << "' for all weights; write PATTERN=FORMAT for some of them";
      plain = item;
      continue;
    }
    auto [pattern, format] = item.split('=');
    Choice &choice = choices.emplace_back(Choice{format.str(), pattern.str(), std::nullopt});
    if (llvm::Error error = llvm::GlobPattern::create(choice.pattern, 256).moveInto(choice.glob))
      return emitError(nowhere) << "--quantize '" << item
                                << "': " << llvm::toString(std::move(error));
  }
  if (plain)
    choices.push_back({*plain, "", std::nullopt});
  return choices;
}

LogicalResult whittle::checkRecipe(Session &session, ArrayRef<std::string> items) {
  auto choices = parse(session, items);
  return success(succeeded(choices) && llvm::all_of(*choices, [&](const Choice &choice) {
                   return succeeded(checkFormatName(session, choice.format));
                 }));
}

/// Weights, and the codes and scales that earlier formats have made of them.
static SmallVector<Operation *> findMatrices(ModuleOp program) {
  SmallVector<Operation *> found;
  program.walk([&](Operation *op) {
    ElementsAttr value;
    if (matchPattern(op, m_Constant(&value)) && isa<TensorType>(value.getType()) &&
        value.getShapedType().getRank() >= 2 && !isa<SplatElementsAttr>(value))
      found.push_back(op);
  });
  return found;
}

/// Its resource's key, and the names in its location.
static std::vector<std::string> namesOf(Operation *constant) {
  std::vector<std::string> names;
  if (DenseResourceElementsAttr resource; matchPattern(constant, m_Constant(&resource)))
    names.push_back(resource.getRawHandle().getKey().str());
  constant->getLoc()->walk([&](Location part) {
    if (auto named = dyn_cast<NameLoc>(part))
      names.push_back(named.getName().str());
    return WalkResult::advance();
  });
  return names;
}

LogicalResult whittle::applyRecipe(Session &session, ModuleOp program,
                                   ArrayRef<std::string> items) {
  auto choices = parse(session, items);
  if (failed(choices) || choices->empty())
    return choices;
  if (!choices->front().glob)
    return quantizeWeights(session, program, choices->front().format);

  Shelf shelf;
  size_t done = choices->size();
  std::vector<bool> isUsed(done), hasTurn(done);
  std::vector<std::string> known;
  for (Operation *constant : findMatrices(program)) {
    std::vector<std::string> names = namesOf(constant);
    auto first = llvm::find_if(*choices, [&](const Choice &choice) {
      return !choice.glob || llvm::any_of(names, [&](StringRef n) { return choice.matches(n); });
    });
    // Patterns of one format share a turn, as each turn runs the script on the whole program.
    auto turn = std::find_if(choices->begin(), first, [&](const Choice &choice) {
      return first != choices->end() && first->glob && choice.format == first->format;
    });
    shelf.add(constant, turn - choices->begin());
    if (first != choices->end())
      isUsed[first - choices->begin()] = hasTurn[turn - choices->begin()] = true;
    llvm::append_range(known, names);
  }
  for (auto [choice, used] : llvm::zip(*choices, isUsed))
    if (choice.glob && !used)
      return emitError(UnknownLoc::get(program.getContext()))
             << "--quantize: no matrix is left whose name matches '" << choice.pattern << "'"
             << (known.empty() ? "; the program names none"
                               : "; the names are like '" + known.front() + "'")
             << suggest(choice.pattern, known);

  for (auto [number, choice] : llvm::enumerate(*choices)) {
    if (!hasTurn[number])
      continue;
    shelf.restore(program, number);
    if (choice.glob)
      program->setAttr(chosenMark, UnitAttr::get(program.getContext()));
    if (failed(quantizeWeights(session, program, choice.format)))
      return failure();
    program->removeAttr(chosenMark);
    for (Operation *constant : findMatrices(program))
      shelf.add(constant, done);
  }
  shelf.restore(program, done);
  return success();
}
