#include "verify/Firings.h"

#include "abi/Runtime.h"
#include "jit/Isolate.h"
#include "rules/Engine.h"
#include "verify/Annotations.h"
#include "verify/Instances.h"
#include "verify/Variations.h"
#include "verify/Vocabulary.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Iterators.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace whittle;
using namespace whittle::verifier;
using End = Execution::End;

/// The interpreter's steps: for all the functions of a file, of a variant, and for one firing.
constexpr int64_t fuelForFile = 250'000, fuelForVariant = 10'000, fuelForFiring = 30'000;
constexpr int64_t fuelForVariations = 300'000, fuelForOverlooked = 1'000'000;
/// A long function gets fewer variations, which together have at most this many ops.
constexpr int64_t mostVariations = 500, opsInVariations = 40'000;
constexpr unsigned mostChanges = 3;
constexpr int64_t solverSteps = 1'500'000;
constexpr unsigned variants = 10, mostFunctionsWatched = 3, mostFunctionsEnlarged = 3;

ModuleOp verifier::programOf(Operation *op) {
  while (op->getParentOp())
    op = op->getParentOp();
  return dyn_cast<ModuleOp>(op);
}

func::FuncOp verifier::functionIn(ModuleOp program, const Signature &signature) {
  auto function = program.lookupSymbol<func::FuncOp>(getBodyName(signature.name));
  return function ? function : program.lookupSymbol<func::FuncOp>(signature.name);
}

/// Says in a finding what it is about. An example's file and function name it, unless it is made
/// up.
static Finding attribute(Finding finding, const Recipe &recipe, func::FuncOp source,
                         bool isMadeUp) {
  std::string name =
      isMadeUp ? spell(source) : recipe.example->origin + " @" + source.getName().str();
  if (auto sizes = finding.covers.extract(""))
    finding.covers[name] = sizes.mapped();
  finding.programs = finding.verdict != Verdict::Unchecked;
  for (Type type : llvm::concat<const Type>(source.getArgumentTypes(), source.getResultTypes()))
    finding.addType(spell(getElementTypeOrSelf(type)));
  if (finding.verdict != Verdict::Refuted)
    return finding;
  finding.counterexample["types"] = spell(source.getFunctionType());
  recipe.describe(finding);
  finding.method = "interpreter";
  if (!isMadeUp) {
    finding.counterexample["function"] = asUtf8(source.getName());
    return finding;
  }
  if (size_t start = finding.reason.find("rule '"); start != std::string::npos)
    finding.reason.erase(0, start);
  finding.counterexample.erase("example");
  finding.counterexample["program"] = asUtf8(name);
  finding.program = SymbolTable::getSymbolUses(source).value_or(SymbolTable::UseRange({})).empty()
                        ? name
                        : spell(programOf(source));
  return finding;
}

/// The same, for one firing on IR that is not the example's own.
static Finding ofFiring(Finding finding, const Recipe &recipe, func::FuncOp source,
                        func::FuncOp before, func::FuncOp after) {
  // Running the example need not show the fault.
  finding.runArguments.clear();
  finding = attribute(finding, recipe, source, /*isMadeUp=*/false);
  if (finding.verdict == Verdict::Refuted)
    finding.counterexample["matched"] = asUtf8(spell(before)),
    finding.counterexample["rewritten"] = asUtf8(spell(after));
  return finding;
}

/// Fires a rule at each op that the program has now, but not at those it makes, and collects the
/// functions in which it did. If it fails, that is in the last of them.
static LogicalResult fireEverywhere(Rule &rule, RuleEngine &engine, ModuleOp program,
                                    llvm::SetVector<StringAttr> &changed) {
  struct Tracker : RewriterBase::Listener {
    void notifyOperationErased(Operation *op) override { erased.insert(op); }
    DenseSet<Operation *> erased;
  } tracker;
  std::vector<std::pair<Operation *, StringAttr>> ops;
  for (Operation &function : program)
    function.walk([&, name = function.getAttrOfType<StringAttr>("sym_name")](Operation *op) {
      ops.emplace_back(op, name);
    });
  IRRewriter rewriter(program.getContext(), &tracker);
  for (auto [op, function] : ops) {
    FailureOr<bool> fired =
        tracker.erased.contains(op) ? FailureOr<bool>(false) : engine.fire(rule, op, rewriter);
    if (failed(fired) || *fired)
      changed.insert(function);
    if (failed(fired))
      return failure();
  }
  for (StringAttr name : std::vector(changed.begin(), changed.end()))
    if (Operation *function = name ? program.lookupSymbol(name) : nullptr;
        function && failed(verify(function)))
      return changed.remove(name), changed.insert(name), failure();
  return verify(program);
}

/// An example with one number, all numbers of one value, or one element type changed.
static std::string variantOf(StringRef text, std::mt19937 &random) {
  const std::pair<StringRef, StringRef> types[] = {{"f32", "f64"}, {"f32", "f16"}, {"f32", "bf16"},
                                                   {"i32", "i8"},  {"i32", "i64"}, {"i8", "i16"}};
  std::vector<StringRef> places;
  std::string replacement;
  if (random() % 4 == 0) {
    auto [from, to] = types[random() % std::size(types)];
    for (size_t at = 0; (at = text.find(from, at)) != StringRef::npos; at += from.size())
      places.push_back(text.substr(at, from.size()));
    replacement = to;
  } else {
    for (size_t at = 1; at < text.size(); ++at)
      if (llvm::isDigit(text[at]) && StringRef(" x<[(").contains(text[at - 1]))
        places.push_back(text.substr(at).take_while(llvm::isDigit));
    uint64_t number = 0;
    StringRef chosen = places.empty() ? "" : places[random() % places.size()];
    bool changesAll = random() % 3;
    llvm::erase_if(places, [&](StringRef place) {
      return changesAll ? place != chosen : place.data() != chosen.data();
    });
    chosen.getAsInteger(10, number);
    replacement =
        std::to_string(std::array{number + 1, number * 2, number - (number > 0)}[random() % 3]);
  }
  std::string result;
  for (const char *next = text.begin();
       StringRef place : llvm::concat<const StringRef>(places, std::array{text.take_back(0)})) {
    result += std::string(next, place.begin()) + (place.empty() ? "" : replacement);
    next = place.end();
  }
  return result;
}

/// A rewrite may leave behind an op that only served to build another. The engine erases it next.
static func::FuncOp withoutDeadOps(func::FuncOp function, Operation *spared = nullptr) {
  function.getBody().walk<WalkOrder::PostOrder, ReverseIterator>([&](Operation *op) {
    if (isOpTriviallyDead(op) && !(spared && op->isAncestor(spared)))
      op->erase();
  });
  return function;
}

/// A private function may be a contract with the rule, as a weight format's are.
static bool hasContract(const Recipe &recipe) {
  return StringRef(recipe.example->text).contains("func.func private");
}

/// An example satisfies every guard, so only changed IR can show that one is missing. Gives a
/// refutation, or nothing. `source` is the example as it was written.
static Finding tryVariations(const Recipe &recipe, Rule &rule, ModuleOp source,
                             const Signature &signature, Operation *usualRoot) {
  RuleEngine &engine = recipe.session->rules();
  func::FuncOp usual = functionIn(programOf(usualRoot), signature);
  if (Annotations notes = Annotations::of(rule); hasContract(recipe) || notes.assumes ||
                                                 notes.correctsUpstream ||
                                                 !usual->isProperAncestor(usualRoot))
    return {};
  IRRewriter rewriter(usual);
  auto copy = [&](func::FuncOp from, Operation *&root) {
    IRMapping mapping;
    rewriter.setInsertionPoint(usual);
    auto made = cast<func::FuncOp>(rewriter.clone(*from, mapping));
    made.setName((from.getName() + "_").str());
    root = mapping.lookup(root);
    return OwningOpRef(made);
  };
  OwningOpRef<func::FuncOp> brief = copy(usual, usualRoot);
  shortenLoopsAround(usualRoot, [&] { return engine.matches(rule, usualRoot); });
  Judge judge(source, signature, recipe.session->options().numerics, nullptr);
  judge.triesLarge = false;
  std::mt19937 random;
  std::set<size_t> tried, outcomes;
  int64_t size = 0;
  usual.walk([&](Operation *) { ++size; });
  std::array<int64_t, 2> fuel = {fuelForVariations, fuelForOverlooked};
  for (int64_t count = 0; count < std::min(mostVariations, opsInVariations / size); ++count) {
    Operation *root = usualRoot;
    OwningOpRef<func::FuncOp> before = copy(*brief, root);
    // A change that has been tried takes another, since some faults need two at once.
    bool isNew = count == 0, isValid = true;
    for (unsigned depth = 0; depth < mostChanges && isValid && !isNew; ++depth) {
      // Guards ask most about the nearest ops, so those get the fuel first.
      root = varyAround(root, 1 + count * count / 1024, random);
      isValid = root && succeeded(verify(*before));
      isNew = isValid && tried.insert(digestOf(withoutDeadOps(*before, root))).second;
    }
    if (!isNew || isOpTriviallyDead(root) || !engine.matches(rule, root))
      continue;
    OwningOpRef<func::FuncOp> after = copy(*before, root);
    rewriter.setInsertionPoint(root);
    // A firing that fails is an error or a warning, and no wrong answer.
    if (!engine.fire(rule, root, rewriter).value_or(false) || failed(verify(*after)))
      continue;
    // A rule that makes the same of two programs has overlooked their difference. Few variations
    // are such, so they have fuel of their own. The first pass only notes what is usual.
    bool isOverlooked = !outcomes.insert(digestOf(withoutDeadOps(*after))).second;
    if (count == 0 || fuel[isOverlooked] <= 0)
      continue;
    before->walk([](scf::ForOp loop) {
      if (loop->hasAttr("parallel"))
        loop->setAttr(claimsParallel, UnitAttr::get(loop.getContext()));
    });
    Finding finding = judge.glance(*before, *after, fuel[isOverlooked]);
    // A changed sum may cancel, which magnifies the rounding that such a rule is allowed.
    if (finding.verdict == Verdict::Refuted && !finding.cancelsWholly &&
        !(finding.isRelative && rule.numerics >= Numerics::Int8)) {
      finding.reason += ", in a variation of the IR that it fired on";
      return ofFiring(finding, recipe, functionIn(source, signature), *before, *after);
    }
  }
  return {};
}

/// The interpreter trusts its input, which no stage has checked. So each such judgement has a
/// process of its own.
static Finding judgeApart(MLIRContext *context, function_ref<Finding()> work) {
  llvm::Expected<std::string> output = runIsolated([&](llvm::raw_ostream &out) {
    FirstError quiet(context);
    out << toJSON(work());
    return llvm::Error::success();
  });
  llvm::Expected<Finding> finding =
      output ? llvm::json::parse<Finding>(*output) : output.takeError();
  return finding ? *finding
                 : Finding{Verdict::Unchecked, "none", {}, llvm::toString(finding.takeError())};
}

namespace {
struct DirectCheck {
  /// Returns the functions that are left to compile.
  std::vector<Signature> run(ModuleOp program, std::vector<Signature> exports, int64_t fuel,
                             bool isMadeUp);
  void vary(ModuleOp source, const Signature &signature, Finding &finding);

  const Recipe &recipe;
  Rule &rule;
  Execution &execution;
  Lemmas lemmas{solverSteps};
  std::array<unsigned, 2> enlarged = {}; ///< Functions with only indices, and with dynamic sizes.
  unsigned varied = 0;
};
} // namespace

void DirectCheck::vary(ModuleOp source, const Signature &signature, Finding &finding) {
  Finding other = judgeApart(source.getContext(), [&] {
    Operation *root = nullptr;
    functionIn(source, signature).walk([&](Operation *op) {
      root = !root && recipe.session->rules().matches(rule, op) ? op : root;
    });
    return root ? tryVariations(recipe, rule, source, signature, root) : Finding();
  });
  if (other.verdict == Verdict::Refuted)
    finding.absorb(other);
}

std::vector<Signature> DirectCheck::run(ModuleOp program, std::vector<Signature> exports,
                                        int64_t fuel, bool isMadeUp) {
  OwningOpRef<ModuleOp> source = program.clone();
  FirstError error(program.getContext());
  llvm::SetVector<StringAttr> changed;
  bool isValid = succeeded(fireEverywhere(rule, recipe.session->rules(), program, changed));
  if (changed.empty())
    return {};
  execution.fired = {keyOf(rule)};
  if (recipe.onlyFires)
    return {};
  Finding &finding = execution.judged[keyOf(rule)];
  if (!isValid) {
    auto function = changed.back() ? source->lookupSymbol<func::FuncOp>(changed.back()) : nullptr;
    finding = attribute({Verdict::Refuted, "", {}, error.take()}, recipe,
                        function ? function : functionIn(*source, exports[0]), isMadeUp);
    return {};
  }
  bool changedCallee = llvm::any_of(changed, [&](StringAttr name) {
    auto function = name ? source->lookupSymbol<func::FuncOp>(name) : nullptr;
    return !function || (!recipe.isSketch && !SymbolTable::symbolKnownUseEmpty(function, *source));
  });
  llvm::erase_if(exports, [&](const Signature &signature) {
    return !functionIn(program, signature) ||
           (!changedCallee &&
            !changed.contains(StringAttr::get(program.getContext(), signature.name)));
  });
  std::vector<Signature> left;
  for (const Signature &signature : exports) {
    if (finding.verdict == Verdict::Refuted)
      return {};
    Judge judge(*source, signature, recipe.session->options().numerics, &lemmas);
    bool isDynamic = llvm::any_of(
        signature.arguments, [](const Parameter &argument) { return !argument.type.isStatic(); });
    judge.triesLarge = judge.hasSizes() && enlarged[isDynamic]++ < mostFunctionsEnlarged;
    func::FuncOp before = functionIn(*source, signature);
    Finding one =
        judge.compare(before, functionIn(program, signature), fuel / int64_t(exports.size()));
    if (one.verdict == Verdict::Unchecked)
      left.push_back(signature);
    finding.absorb(attribute(one, recipe, before, isMadeUp));
    if (!isMadeUp && one.verdict == Verdict::Tested && varied++ < mostFunctionsWatched)
      vary(*source, signature, finding);
  }
  return left;
}

void verifier::judgeDirectly(const Recipe &recipe, ModuleOp program,
                             std::vector<Signature> &exports, Execution &execution) {
  FirstError error(program.getContext());
  // Natives count on the dialects that a script would have loaded.
  loadDialects(*program.getContext());
  FailureOr<Rule *> rule = ruleFor(*recipe.session, keyOf(*recipe.first), /*asScriptsDo=*/false);
  if (failed(rule))
    execution = {End::Failed, error.take()};
  if (!rule.value_or(nullptr))
    return exports.clear();
  std::deque<Native> natives;
  if (recipe.onlyFires)
    assumeFeatures(**rule, natives);
  DirectCheck check{recipe, **rule, execution};
  exports = check.run(program, exports, fuelForFile, recipe.isSketch);
  if (recipe.isSketch)
    return exports.clear();
  if (hasContract(recipe))
    return;

  std::mt19937 random;
  std::set<std::string> seen = {recipe.example->text};
  for (unsigned count = 0;
       count < variants && execution.judged[keyOf(**rule)].verdict == Verdict::Tested; ++count) {
    std::string text = variantOf(recipe.example->text, random);
    OwningOpRef<ModuleOp> variant =
        seen.insert(text).second
            ? parseSourceString<ModuleOp>(text, ParserConfig(program.getContext(), false))
            : nullptr;
    if (!variant)
      continue;
    // Only what has changed, and is still valid, shows anything new.
    std::vector<Signature> functions;
    for (auto function : llvm::make_early_inc_range(variant->getOps<func::FuncOp>())) {
      if (failed(verify(function)))
        function.erase();
      else if (auto signature = function.isPublic() ? Signature::get(function) : std::nullopt;
               signature && seen.insert(spell(function)).second)
        functions.push_back(*signature);
    }
    if (!functions.empty() && succeeded(verify(*variant)))
      check.run(*variant, functions, fuelForVariant, /*isMadeUp=*/true);
  }
}

FiringWatcher::FiringWatcher(const Recipe &recipe, ModuleOp source, ArrayRef<Signature> exports,
                             Execution &execution)
    : Watcher(recipe.session->rules()), recipe(recipe), source(source), exports(exports),
      execution(execution) {}

void FiringWatcher::beforeFiring(const Rule &rule, Operation *root) {
  if (isVarying)
    return;
  earlier = nullptr;
  std::set<const Signature *> &done = seen[&rule];
  if (done.size() >= mostFunctionsWatched || !recipe.watched.contains(keyOf(rule)) ||
      !(program = programOf(root)))
    return;
  Operation *owner = root == program ? root : program.getBody()->findAncestorOpInBlock(*root);
  function = llvm::find_if(exports, [&](const Signature &signature) {
    func::FuncOp body = functionIn(program, signature);
    return body && (body == owner || !isa<SymbolOpInterface>(owner) || owner == program ||
                    !SymbolTable::symbolKnownUseEmpty(owner, body));
  });
  if (function == exports.end() || !done.insert(function).second)
    return;
  IRMapping mapping;
  earlier = cast<ModuleOp>(program->clone(mapping));
  earlierRoot = mapping.lookup(root);
}

void FiringWatcher::afterFiring(const Rule &rule) {
  if (!earlier || isVarying)
    return;
  if (recipe.varies) {
    Finding varied = judgeApart(program.getContext(), [&] {
      isVarying = true;
      Rule *own = ruleFor(*recipe.session, keyOf(rule), /*asScriptsDo=*/true).value_or(nullptr);
      return own ? tryVariations(recipe, *own, source, *function, earlierRoot) : Finding();
    });
    if (varied.verdict == Verdict::Refuted)
      execution.judged.try_emplace(keyOf(rule), varied);
    return;
  }
  Finding judged = judgeApart(program.getContext(), [&] {
    func::FuncOp before = functionIn(*earlier, *function), after = functionIn(program, *function);
    Finding finding;
    Lemmas lemmas(solverSteps);
    Judge judge(source, *function, recipe.session->options().numerics, &lemmas);
    judge.triesLarge = false;
    if (after && succeeded(verify(*earlier)) && succeeded(verify(program)))
      finding = judge.compare(withoutDeadOps(before), withoutDeadOps(after), fuelForFiring);
    return ofFiring(finding, recipe, functionIn(source, *function), before, after);
  });
  execution.judged[keyOf(rule)].absorb(judged);
}
